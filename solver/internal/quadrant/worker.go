package quadrant

import (
	"math/bits"

	"github.com/eightqueens/queens/solver/internal/kernel"
)

// worker is one thread's memory, reused from task to task.
type worker struct {
	tuning
	meter *kernel.Meter
	// advance is told of each share of a task that is done.
	advance func(share float64)

	block        *block
	lister       lister
	uncached     [corners]placements
	unsorted     []key
	north, south batch
}

// count returns a task's weighted number of solutions.
func (w *worker) count(t task) (sum uint64) {
	p := t.pass
	north, south := w.sides(t)
	splitPairs := float64(len(north.rows.sets) * len(south.rows.sets))
	if splitPairs == 0 {
		w.advance(1)
		return 0
	}
	for n := 0; n < len(north.rows.sets) && w.meter.Err() == nil; {
		nextNorth := w.fill(&w.north, p, &north, n)
		for s := 0; s < len(south.rows.sets) && w.meter.Err() == nil; {
			nextSouth := w.fill(&w.south, p, &south, s)
			for ties := range w.north {
				sum += w.join(p, w.north[ties].keys, t.ties+ties)
			}
			w.advance(float64((nextNorth-n)*(nextSouth-s)) / splitPairs)
			s = nextSouth
		}
		n = nextNorth
	}
	return sum
}

func (w *worker) sides(t task) (north, south side) {
	p, queens := t.pass, bits.OnesCount32(t.west)
	north = side{
		west: w.placementsOf(p, northWest, t.west),
		east: w.placementsOf(p, northEast, t.east),
		rows: p.splitsBeside(t.west, queens),
	}
	south = side{
		west: w.placementsOf(p, southWest, p.all^t.west),
		east: w.placementsOf(p, southEast, p.all^t.east),
		rows: p.splitsBeside(t.west, p.half-queens),
		cut:  t.cut,
	}
	return north, south
}

// join returns the weighted number of ways to complete the sorted northern
// halves from the southern batch. They have the given number of ties so far.
func (w *worker) join(p *pass, north []key, ties int) (sum uint64) {
	southern := len(w.south[0].keys) + len(w.south[1].keys)
	for southern > 0 && len(north) > 0 && w.meter.Spend(blockSize+southern/8) {
		size := min(len(north), blockSize)
		common := w.block.load(north[:size], &p.layout, w.loops)
		classes := p.classMask() &^ uint32(common>>classShift)
		for more := range w.south {
			if south := &w.south[more]; len(south.keys) > 0 {
				sum += p.weight(ties+more) * w.loops.match(w.block, south.keys, south.starts, classes)
			}
		}
		north = north[size:]
	}
	return sum
}
