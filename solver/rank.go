package solver

import (
	"context"
	"slices"
	"strconv"
)

// skipRows is the most free rows of a leaf that Nth counts before it looks
// inside. Counting a larger one could take far longer than reaching the rank.
const skipRows = 13

// Rank returns the place of sol in the order, counting from 1, or
// [ErrNotSolution]. It counts the solutions before sol, so early ones are in
// reach at any size, and the last costs about as much as [Search.Count]. It returns
// [ErrTooLarge] for the later half of an empty board above size 27.
func (s *Search) Rank(ctx context.Context, sol Solution) (uint64, error) {
	r, err := s.start(ctx)
	if err != nil {
		return 0, err
	}
	if err := s.checkSolution(sol); err != nil {
		return 0, err
	}
	tooLarge := s.board.checkCountable()
	if tooLarge != nil && 2*sol[0] >= len(sol) {
		return 0, tooLarge
	}
	var rank uint64
	// Canonical solutions crowd into the first columns. Past those it is less
	// work to count back from the total, which needs no walk.
	if s.everyMember != nil && tooLarge == nil && 5*sol[0] > len(sol) {
		rank = r.total(0.5)
		rank -= r.countAll(r.beside(sol, false), 0.5)
	} else {
		rank = 1 + r.countAll(r.beside(sol, true), 1)
	}
	if err := r.meter.Err(); err != nil {
		return 0, err
	}
	r.progress.finish()
	return rank, nil
}

// countAll counts the solutions under nodes, as the given share of the call's work.
func (r *run) countAll(nodes []node, share float64) (total uint64) {
	var sum float64
	for i := range nodes {
		sum += nodes[i].share
	}
	for i := 0; i < len(nodes) && r.meter.Err() == nil; i++ {
		nodes[i].share *= share / sum
		total += r.count(&nodes[i])
	}
	return total
}

// Nth returns the solution of a rank, counting from 1, or [ErrRank]. It counts
// only as far as that rank, so small ranks are within reach at any size:
// milliseconds up to size 24 or so, and seconds at size 32, where the earliest
// solutions lie far apart.
func (s *Search) Nth(ctx context.Context, rank uint64) (Solution, error) {
	r, err := s.start(ctx)
	if err != nil {
		return nil, err
	}
	if rank == 0 {
		return nil, fail(ErrRank, "ranks count from 1, not 0")
	}
	root := s.root()
	k := seeker{run: r, rank: rank}
	if total, known := s.recall(&root); known && rank <= total && rank > total/2 {
		k.rank, k.backward = total-rank+1, true
	}
	if s.alive {
		k.seek(&root)
	}
	if err := r.meter.Err(); err != nil {
		return nil, err
	}
	if k.found == nil {
		return nil, fail(ErrRank, "asked for "+strconv.FormatUint(rank, 10)+
			", and "+s.board.describe()+" has "+strconv.FormatUint(k.passed, 10))
	}
	r.progress.finish()
	return k.found, nil
}

// seeker passes over solutions until it meets the one of a rank.
type seeker struct {
	*run
	rank     uint64
	backward bool // rank counts from the end
	passed   uint64
	found    Solution
}

// seek finds the solution under n, or else passes over all of n.
func (k *seeker) seek(n *node) {
	count, known := k.recall(n)
	if !known && n.isLeaf() && k.families == nil && n.grid.Free() <= skipRows {
		count, known = k.countLeaf(n), true
		k.remember(n, count)
	}
	before := k.passed
	switch {
	case known && count < k.rank-k.passed:
		k.pass(count)
		k.advance(n.share)
		return
	case n.isLeaf():
		k.walk(n, k.backward, func(cols []int) bool {
			if k.pass(1); k.passed == k.rank {
				k.found = slices.Clone(cols)
			}
			return k.found == nil
		})
		k.advance(n.share)
	default:
		children := k.children(n, everyColumn, k.backward)
		for i := 0; i < len(children) && k.found == nil && k.meter.Err() == nil; i++ {
			k.seek(&children[i])
		}
	}
	if k.found == nil {
		k.remember(n, k.passed-before)
	}
}

func (k *seeker) pass(count uint64) {
	k.passed += count
	k.progress.reach(float64(k.passed) / float64(k.rank))
}
