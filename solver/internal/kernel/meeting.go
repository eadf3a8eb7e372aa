package kernel

import (
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	// MaxMeetingRows is the most free rows of a grid that CanMeet accepts.
	MaxMeetingRows = quarters * quarterRows
	minMeetingRows = 10
	// sharedRows is the fewest free rows that are worth a second thread.
	sharedRows = 13
)

// Crew is what a meeting runs on. Meter and Advance are used only on the caller's goroutine.
type Crew struct {
	Meter   *Meter
	Threads int
	Advance func(share float64) // told of each share of the work as it is done; may be nil
}

// meeting finds every solution of a grid by meeting in the middle, an idea
// that comes from Evgeny Kluev's counter for empty boards.
//
// Backtracking spends nearly all its time in the lower rows, on placements that
// come to nothing. A meeting never goes there. It cuts the free rows into four
// quarters and lists the placements of each. Then, for every set of columns that
// the top half might use:
//
//  1. It joins the two top quarters into all top halves on those columns, and
//     the two bottom quarters into all bottom halves on the other columns.
//  2. Any such top and bottom make a solution unless they share a diagonal. It
//     loads the bottoms into a sieve, 256 at a time, and sifts the tops through.
//
// Both steps work on batches, with no branch that depends on the data. Each set
// of columns is a task of its own, so threads share nothing that they write.
// Solutions come in no useful order.
type meeting struct {
	grid     *Grid
	keying   keying
	quarters [quarters]quarter
	// halved skips each set of columns whose mirror image is a lesser one, and
	// gives the solutions of that image a weight of 2.
	halved bool
}

// CanMeet reports whether a settled grid suits TakeCensus, Tally and List.
// With few rows, or under two thirds of their free squares open, Each is quicker.
func CanMeet(g *Grid) bool {
	free, open := g.Free(), 0
	if free < minMeetingRows || free > MaxMeetingRows {
		return false
	}
	for rows := g.freeRows; rows != 0; rows &= rows - 1 {
		open += bits.OnesCount32(g.Open[lowest(rows)])
	}
	return 3*open >= 2*free*free && new(keying).assign(g)
}

func newMeeting(m *Meter, g *Grid, halved bool) *meeting {
	t := &meeting{grid: g, halved: halved}
	t.keying.assign(g)
	for i, rows := 0, g.freeRows; rows != 0; i++ {
		q := &t.quarters[quarterOf(i, g.Free())]
		q.rows = append(q.rows, Take(&rows, false))
	}
	var scratch []placement
	for i := range t.quarters {
		scratch = t.quarters[i].fill(g, &t.keying, scratch)
		m.Spend(len(scratch))
	}
	return t
}

// write puts the queens of a solution's free rows into cols.
func (t *meeting) write(cols []int, top, bottom pair) {
	t.quarters[0].write(cols, top.upper())
	t.quarters[1].write(cols, top.lower())
	t.quarters[2].write(cols, bottom.upper())
	t.quarters[3].write(cols, bottom.lower())
}

// visitor is given one thread's solutions.
type visitor func(top, bottom pair, weight uint32)

// run visits every solution. It calls newVisitor once for each thread, on the caller's goroutine.
func (t *meeting) run(crew Crew, newVisitor func() visitor) {
	sets, next := t.tasks(), new(atomic.Int32)
	take := func() int { return int(next.Add(1)) - 1 }
	if runtime.GOARCH != "wasm" && t.grid.Free() >= sharedRows {
		var helpers sync.WaitGroup
		defer helpers.Wait()
		defer next.Store(int32(len(sets))) // calls the helpers off
		for range crew.Threads - 1 {
			visit := newVisitor()
			helpers.Go(func() {
				w := t.newWorker(visit)
				for task := take(); task < len(sets); task = take() {
					w.meet(sets[task])
				}
			})
		}
	}
	w, reported := t.newWorker(newVisitor()), 0
	for task := take(); task < len(sets) && crew.Meter.Spend(w.meet(sets[task])); task = take() {
		if crew.Advance != nil {
			crew.Advance(float64(task+1-reported) / float64(len(sets)))
			reported = task + 1
		}
	}
}

// tasks returns the sets of columns to try for the top half.
func (t *meeting) tasks() []columnSet {
	all := choices(t.grid.Free(), len(t.quarters[0].rows)+len(t.quarters[1].rows))
	sets := all[:0]
	for _, set := range all {
		if t.weight(set) > 0 {
			sets = append(sets, set)
		}
	}
	return sets
}

func (t *meeting) weight(set columnSet) uint32 {
	switch image := bits.Reverse16(set) >> (MaxMeetingRows - t.grid.Free()); {
	case !t.halved || set == image:
		return 1
	case set < image:
		return 2
	}
	return 0
}

// worker is one thread's working space.
type worker struct {
	*meeting
	visit       visitor
	top, bottom half
	sieve       *sieve
	hits        []hit
}

func (t *meeting) newWorker(visit visitor) *worker {
	w := &worker{meeting: t, visit: visit, sieve: new(sieve)}
	w.top.prepare(&t.quarters[0], &t.quarters[1])
	w.bottom.prepare(&t.quarters[2], &t.quarters[3])
	return w
}

// meet visits the solutions whose top half uses a set of columns, and returns the work done.
func (w *worker) meet(set columnSet) (work int) {
	crossing, weight := w.keying.crossing, w.weight(set)
	work = GridCost + w.top.fill(set, crossing)/16
	tops := w.top.keys
	if len(tops) == 0 {
		return work
	}
	work += w.bottom.fill(columnSet(1<<w.grid.Free()-1)&^set, crossing) / 16
	if len(w.hits) < len(tops) {
		w.hits = make([]hit, cap(tops))
	}
	for first := 0; first < len(w.bottom.keys); first += blockSize {
		w.sieve.load(w.bottom.keys[first:min(first+blockSize, len(w.bottom.keys))], crossing)
		hits := w.hits[:sift(w.sieve, tops, w.hits)]
		w.report(hits, w.bottom.pairs[first:], weight)
		work += GridCost + len(tops)/4 + len(hits)
	}
	return work
}

// report visits the solutions behind the hits on the loaded block of bottoms.
func (w *worker) report(hits []hit, bottoms []pair, weight uint32) {
	for _, h := range hits {
		top, key := w.top.pairs[h>>blockWords], w.top.keys[h>>blockWords]
		for words := uint32(h) % (1 << blockWords); words != 0; words &= words - 1 {
			word := lowest(words)
			for found := w.sieve.agreeing(key, word); found != 0; found &= found - 1 {
				w.visit(top, bottoms[64*word+bits.TrailingZeros64(found)], weight)
			}
		}
	}
}
