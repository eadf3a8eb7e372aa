package kernel

const (
	// PlainRows is the most free rows that a walk gives to the plain search.
	PlainRows = 11
	// batchRows is the most free rows that are listed in one batch, which takes a few milliseconds.
	batchRows = 13
)

// Walker visits solutions in lexicographic order.
//
// Filling rows from the top finds out very late that a low row or a column
// cannot be served. So while many rows are free, the walker enters a subtree
// only once Complete has shown a solution in it.
type Walker struct {
	Meter    *Meter
	Proofs   *Proofs
	Backward bool
	Narrow   Narrower // may be nil
	// Visit gets each solution, valid until it returns, and reports whether to go on.
	Visit func(cols []int) bool

	list    func(*Meter, *Grid, func([]int) bool) bool // List, in a program that walks in batches
	cols    []int
	witness []int // the last solution from Complete, which often serves again
}

// WalkInBatches is a forward Walk that is quicker over many solutions, but slower to the first.
func (w *Walker) WalkInBatches(g Grid) bool {
	w.list = List
	return w.Walk(g)
}

// Walk visits the solutions of a settled grid and reports whether it got to the end.
func (w *Walker) Walk(g Grid) bool {
	if !w.Meter.Spend(GridCost) {
		return false
	}
	if g.Free() <= PlainRows {
		return w.finish(&g)
	}
	if w.witness == nil || !g.Admits(w.witness) {
		if w.witness = w.Proofs.Complete(w.Meter, g, w.Narrow); w.witness == nil {
			return w.Meter.Err() == nil
		}
	}
	if w.list != nil && g.Free() <= batchRows && CanMeet(&g) {
		batch := g // keeps g off the heap
		return w.list(w.Meter, &batch, w.Visit)
	}
	row := g.FirstFree()
	for open := g.Open[row]; open != 0; {
		child := g
		child.Place(row, Take(&open, w.Backward))
		if child.Settle() && w.Narrow.apply(&child) && !w.Walk(child) {
			return false
		}
	}
	return w.Meter.Err() == nil
}

// plain is the classic bitmask search over a grid's free rows, top to bottom.
// Three masks carry the columns attacked in the current row: from straight
// above, and along each diagonal.
type plain struct {
	meter *Meter
	last  int
	rows  [MaxSize]freeRow
}

type freeRow struct {
	open  uint32
	index uint8
	gap   uint8 // distance from the free row above
}

func newPlain(m *Meter, g *Grid) plain {
	p := plain{meter: m, last: -1}
	above := 0
	for rows := g.freeRows; rows != 0; rows &= rows - 1 {
		row := lowest(rows)
		p.last++
		p.rows[p.last] = freeRow{g.Open[row], uint8(row), uint8(row - above)}
		above = row
	}
	return p
}

func (w *Walker) finish(g *Grid) bool {
	if w.cols == nil {
		w.cols = make([]int, g.Size)
	}
	g.queens(w.cols)
	if g.freeRows == 0 {
		return w.Visit(w.cols)
	}
	p := newPlain(w.Meter, g)
	return w.fill(&p, 0, p.rows[0].open, 0, 0, 0)
}

func (w *Walker) fill(p *plain, depth int, open, cols, down, anti uint32) bool {
	row := p.rows[depth&31].index
	if depth == p.last {
		w.cols[row] = lowest(open)
		return w.Meter.Spend(GridCost) && w.Visit(w.cols)
	}
	if !w.Meter.Spend(2) {
		return false
	}
	next := p.rows[(depth+1)&31]
	for open != 0 {
		col := Take(&open, w.Backward)
		bit := uint32(1) << (col & 31)
		c, d, a := cols|bit, (down|bit)<<(next.gap&31), (anti|bit)>>(next.gap&31)
		if below := next.open &^ (c | d | a); below != 0 {
			w.cols[row] = col
			if !w.fill(p, depth+1, below, c, d, a) {
				return false
			}
		}
	}
	return true
}
