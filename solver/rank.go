package solver

import (
	"context"
	"slices"
	"strconv"

	"github.com/eightqueens/queens/solver/internal/kernel"
)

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
	if tooLarge == nil && r.countsBack(sol) {
		share := 0.5
		if root := r.root(); r.isKnown(&root) {
			share = 0
		}
		rank = r.total(share)
		rank -= r.countBeside(sol, false, 1-share)
	} else {
		rank = 1 + r.countBeside(sol, true, 1)
	}
	if err := r.meter.Err(); err != nil {
		return 0, err
	}
	r.progress.finish()
	return rank, nil
}

// countsBack reports whether it is less work to rank sol from the end.
func (r *run) countsBack(sol Solution) bool {
	if r.families != nil && r.board.isEmpty() {
		// Canonical solutions crowd into the first columns, and their total needs no walk.
		return 5*sol[0] > len(sol)
	}
	root := r.root()
	return 2*sol[0] >= len(sol) && r.isKnown(&root)
}

// countBeside counts the solutions after sol, or before it if backward, as the
// given share of the call's work. It follows sol down the tree, counting the
// nodes to one side, as far as a node in which one census counts all the rest.
func (r *run) countBeside(sol Solution, backward bool, share float64) (total uint64) {
	var (
		nodes  []node
		holder *node
		sum    float64
	)
	for n, alive := r.root(), true; alive && n.grid.Free() > 0; {
		child, childAlive, siblings := r.fork(&n, sol, backward)
		if r.canMeet(&n) && (len(siblings) > 1 || r.censuses.find(&n.grid) != nil) {
			holder, sum = &n, n.share
			break
		}
		n, alive, nodes = child, childAlive, append(nodes, siblings...)
	}
	for i := range nodes {
		sum += nodes[i].share
	}
	for i := 0; i < len(nodes) && r.meter.Err() == nil; i++ {
		nodes[i].share *= share / sum
		total += r.count(&nodes[i])
	}
	if holder != nil && r.meter.Err() == nil {
		holder.share *= share / sum
		total += r.countWithin(holder, sol, backward)
	}
	return total
}

// countWithin counts the solutions under n that are after sol, or before it if backward.
func (r *run) countWithin(n *node, sol Solution, backward bool) (total uint64) {
	c := r.census(n)
	for _, p := range c.Prefixes {
		if order := c.Compare(p, sol); order == 0 {
			r.walk(&node{grid: c.Under(n.grid, p)}, !backward, func(cols []int) bool {
				if slices.Equal(cols, sol) {
					return false
				}
				total++
				return true
			})
		} else if backward == (order < 0) {
			total += uint64(p.Count)
		}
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
	before, canMeet := k.passed, k.canMeet(n)
	if !known && !canMeet && n.isLeaf(kernel.MaxMeetingRows) && !k.isNear(n) {
		k.each(&node{grid: n.grid}, func([]int) { count++ })
		known = true
		k.remember(n, count)
	}
	switch {
	case known && count < k.rank-k.passed:
		k.pass(count)
		k.advance(n.share)
		return
	case canMeet && (!k.isNear(n) || k.censuses.find(&n.grid) != nil):
		k.seekByCensus(n)
	case canMeet || n.isLeaf(kernel.PlainRows):
		k.seekByWalk(n)
		k.advance(n.share)
	case !k.isBarren(n):
		children := k.children(n, everyColumn, k.backward)
		for i := 0; i < len(children) && k.found == nil && k.meter.Err() == nil; i++ {
			k.seek(&children[i])
		}
	}
	if k.found == nil {
		k.remember(n, k.passed-before)
	}
}

// isNear reports whether so few solutions are left to pass that walking is quicker than counting n.
func (k *seeker) isNear(n *node) bool {
	const nearInLargestCensus = 4096
	return k.rank-k.passed <= nearInLargestCensus>>max(0, kernel.MaxMeetingRows-n.grid.Free())
}

func (k *seeker) seekByCensus(n *node) {
	c := k.census(n)
	for i := 0; i < len(c.Prefixes) && k.found == nil && k.meter.Err() == nil; i++ {
		p := c.Prefixes[i]
		if k.backward {
			p = c.Prefixes[len(c.Prefixes)-1-i]
		}
		if uint64(p.Count) < k.rank-k.passed {
			k.pass(uint64(p.Count))
		} else {
			k.seekByWalk(&node{grid: c.Under(n.grid, p)})
		}
	}
}

func (k *seeker) seekByWalk(n *node) {
	k.walk(n, k.backward, func(cols []int) bool {
		if k.pass(1); k.passed == k.rank {
			k.found = slices.Clone(cols)
		}
		return k.found == nil
	})
}

func (k *seeker) pass(count uint64) {
	k.passed += count
	k.progress.reach(float64(k.passed) / float64(k.rank))
}
