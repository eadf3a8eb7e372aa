package solver

import (
	"context"
	"fmt"
	"slices"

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
	if tooLarge == nil && r.ranksFromEnd(sol) {
		share := 0.5 // of the progress, for counting the total
		if root := r.root(); r.isKnown(&root) {
			share = 0
		}
		rank = r.total(share)
		rank -= r.countPast(sol, false, 1-share)
	} else {
		rank = 1 + r.countPast(sol, true, 1)
	}
	if err := r.meter.Err(); err != nil {
		return 0, err
	}
	r.progress.finish()
	return rank, nil
}

// ranksFromEnd reports whether it is less work to rank sol from the end.
func (r *run) ranksFromEnd(sol Solution) bool {
	root := r.root()
	if r.families != nil && r.board.isEmpty() && !r.canMeetInMiddle(&root) {
		// Canonical solutions crowd into the first columns, and their total needs no walk.
		const crowdedShare = 5 // most of them start in the first fifth of the top row
		return crowdedShare*sol[0] > len(sol)
	}
	return 2*sol[0] >= len(sol) && r.isKnown(&root)
}

// countPast counts the solutions after sol, or before it if backward, as the
// given share of the call's work. It follows sol down the tree, counting the
// nodes to one side, until it reaches a node whose prefix counts give the rest.
func (r *run) countPast(sol Solution, backward bool, share float64) (total uint64) {
	var (
		nodes  []node  // those to one side of sol
		last   *node   // the node that is counted by prefix, if any
		shares float64 // of all these nodes
	)
	for n, alive := r.root(), true; alive && n.grid.Free() > 0; {
		child, childAlive, siblings := r.childAndSiblings(&n, sol, backward)
		if r.canMeetInMiddle(&n) && (len(siblings) > 1 || r.prefixCache.find(&n.grid) != nil) {
			last = &n
			shares = n.share
			break
		}
		nodes = append(nodes, siblings...)
		n, alive = child, childAlive
	}
	for i := range nodes {
		shares += nodes[i].share
	}
	for i := 0; i < len(nodes) && r.meter.Err() == nil; i++ {
		nodes[i].share *= share / shares
		total += r.count(&nodes[i])
	}
	if last != nil && r.meter.Err() == nil {
		last.share *= share / shares
		total += r.countPastWithin(last, sol, backward)
	}
	return total
}

// countPastWithin counts the solutions under n that are after sol, or before it if backward.
func (r *run) countPastWithin(n *node, sol Solution, backward bool) (total uint64) {
	c := r.countByPrefix(n)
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
// milliseconds up to size 24 or so, and up to seconds at size 32, where the earliest
// solutions lie far apart.
func (s *Search) Nth(ctx context.Context, rank uint64) (Solution, error) {
	r, err := s.start(ctx)
	if err != nil {
		return nil, err
	}
	if rank == 0 {
		return nil, fail(ErrRank, "ranks count from 1, not 0")
	}
	// No board has more than the empty one, and a count to the end of a large board could take years.
	if total, sequence, ok := PublishedTotal(s.board.size, s.families != nil); ok && rank > total {
		return nil, fail(ErrRank, fmt.Sprintf("asked for %d, and the published total for the empty %s board is %d (OEIS %s)",
			rank, dimensions(s.board.size), total, sequence))
	}
	root := s.root()
	k := seeker{run: r, rank: rank}
	if total, known := s.recall(&root); known && rank <= total && rank > total/2 {
		k.rank = total - rank + 1
		k.backward = true
	}
	if s.alive {
		k.seek(&root)
	}
	if err := r.meter.Err(); err != nil {
		return nil, err
	}
	if k.found == nil {
		why := fmt.Sprintf("asked for %d, and %s has %d", rank, s.board.describe(), k.skipped)
		return nil, fail(ErrRank, why+becauseOfConflict(s.board.Queens()))
	}
	r.progress.finish()
	return k.found, nil
}

// seeker skips solutions until it reaches the one of a rank.
type seeker struct {
	*run
	rank     uint64
	backward bool // rank counts from the end
	skipped  uint64
	found    Solution
}

// seek finds the solution under n, or else skips all of n.
func (k *seeker) seek(n *node) {
	count, known := k.recall(n)
	before := k.skipped
	canMeetInMiddle := k.canMeetInMiddle(n) && !k.isOuterFamily(n)
	if !known && !canMeetInMiddle && n.isLeaf(kernel.MaxMeetInMiddleRows) && !k.isClose(n) {
		k.eachSolution(&node{grid: n.grid}, func([]int) { count++ })
		known = true
		k.remember(n, count)
	}
	switch {
	case known && count < k.rank-k.skipped:
		k.skip(count)
		k.advance(n.share)
		return
	case canMeetInMiddle && (!k.isClose(n) || k.prefixCache.find(&n.grid) != nil):
		k.seekByPrefix(n)
	case canMeetInMiddle || n.isLeaf(kernel.PlainRows):
		k.seekByWalk(n)
		k.advance(n.share)
	case !k.isDeadEnd(n):
		children := k.children(n, everyColumn, k.backward)
		for i := 0; i < len(children) && k.found == nil && k.meter.Err() == nil; i++ {
			k.seek(&children[i])
		}
	}
	if k.found == nil {
		k.remember(n, k.skipped-before)
	}
}

// isClose reports whether so few solutions are left to skip that walking is quicker than counting n.
func (k *seeker) isClose(n *node) bool {
	// A walk over this many solutions costs about as much as the largest count by meeting
	// in the middle. The limit is halved for each free row fewer.
	const longestWalk = 4096
	fewerRows := max(0, kernel.MaxMeetInMiddleRows-n.grid.Free())
	return k.rank-k.skipped <= longestWalk>>fewerRows
}

// isOuterFamily reports whether n is the root of a search for families whose rank is likely
// to lie under the few children at one end. They cost less to count than the root.
func (k *seeker) isOuterFamily(n *node) bool {
	// This is about a quarter of the families of size 16. It is divided by 8 for each free row fewer.
	const outerRanks = 1 << 19
	if k.families == nil || n.depth > 0 || k.prefixCache.find(&n.grid) != nil {
		return false
	}
	return k.rank <= outerRanks>>(3*(kernel.MaxMeetInMiddleRows-n.grid.Free()))
}

func (k *seeker) seekByPrefix(n *node) {
	c := k.countByPrefix(n)
	for i := 0; i < len(c.Prefixes) && k.found == nil && k.meter.Err() == nil; i++ {
		p := c.Prefixes[i]
		if k.backward {
			p = c.Prefixes[len(c.Prefixes)-1-i]
		}
		if uint64(p.Count) < k.rank-k.skipped {
			k.skip(uint64(p.Count))
		} else {
			k.seekByWalk(&node{grid: c.Under(n.grid, p)})
		}
	}
}

func (k *seeker) seekByWalk(n *node) {
	k.walk(n, k.backward, func(cols []int) bool {
		k.skip(1)
		if k.skipped == k.rank {
			k.found = slices.Clone(cols)
		}
		return k.found == nil
	})
}

func (k *seeker) skip(count uint64) {
	k.skipped += count
	k.progress.reach(float64(k.skipped) / float64(k.rank))
}
