package kernel

// plainCountRows is the most free rows that Count gives to the plain search.
const plainCountRows = 12

// Count returns the number of solutions of a settled grid.
func Count(m *Meter, proofs *Proofs, g Grid) uint64 {
	switch free := g.Free(); {
	case free == 0:
		return 1
	case free <= plainCountRows:
		p := newPlain(m, &g)
		return p.count(0, p.rows[0].open, 0, 0, 0)
	case proofs.Complete(m, g, nil) == nil:
		return 0
	}
	var total uint64
	row := g.FirstFree() // as a Walker does, so that the two share proofs
	for open := g.Open[row]; open != 0 && m.Spend(GridCost); {
		child := g
		child.Place(row, Take(&open, false))
		if child.Settle() {
			total += Count(m, proofs, child)
		}
	}
	return total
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

func (p *plain) count(depth int, open, cols, down, anti uint32) (total uint64) {
	if depth == p.last {
		return 1 // one column is left, and it is open
	}
	if !p.meter.Spend(2) {
		return 0
	}
	next := p.rows[(depth+1)&31]
	for ; open != 0; open &= open - 1 {
		bit := open & -open
		c, d, a := cols|bit, (down|bit)<<(next.gap&31), (anti|bit)>>(next.gap&31)
		if below := next.open &^ (c | d | a); below != 0 {
			total += p.count(depth+1, below, c, d, a)
		}
	}
	return total
}
