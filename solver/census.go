package solver

import (
	"sync"

	"github.com/eightqueens/queens/solver/internal/kernel"
)

// keptCensuses is the number that a Search remembers. Each takes up to 200 KB.
const keptCensuses = 24

// censuses holds the censuses that a Search has taken last. With one at hand, a
// rank is found by adding up its counts and walking under a single prefix.
type censuses struct {
	mu   sync.Mutex
	kept [keptCensuses]*gridCensus
	next int // the place of the oldest
}

type gridCensus struct {
	grid   kernel.Grid
	census *kernel.Census
}

// find returns the census of g, or nil if it is not at hand.
func (c *censuses) find(g *kernel.Grid) *kernel.Census {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, kept := range &c.kept {
		if kept != nil && kept.grid == *g {
			return kept.census
		}
	}
	return nil
}

func (c *censuses) add(g *kernel.Grid, census *kernel.Census) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.kept[c.next] = &gridCensus{*g, census}
	c.next = (c.next + 1) % keptCensuses
}

// canMeet reports whether n is best counted whole, by meeting in the middle.
// The root of a search for families is not: its children can be narrowed.
func (r *run) canMeet(n *node) bool {
	return (r.families == nil || n.depth > 0) && kernel.CanMeet(&n.grid)
}

func (r *run) crew(n *node) kernel.Crew {
	share := n.share
	return kernel.Crew{Meter: r.meter, Threads: r.threads, Advance: func(part float64) { r.advance(part * share) }}
}

// census returns the census of a node that canMeet.
func (r *run) census(n *node) *kernel.Census {
	if c := r.censuses.find(&n.grid); c != nil {
		r.advance(n.share)
		return c
	}
	var keep func([]int) bool
	if r.families != nil {
		keep = r.families.keeps
	}
	grid := n.grid // keeps n off the heap
	c := kernel.TakeCensus(r.crew(n), &grid, keep)
	if r.meter.Err() == nil {
		r.censuses.add(&grid, c)
		r.remember(n, c.Total)
	}
	return c
}
