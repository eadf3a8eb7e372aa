package solver

import "github.com/eightqueens/queens/solver/internal/kernel"

// familyFilter picks from each family the least member that fits a board.
type familyFilter struct {
	// fitting[sym] holds the squares that sym moves onto open squares of the
	// board. A solution's image fits exactly when the solution lies within them.
	fitting [symmetries]squareSet
}

func newFamilyFilter(root *kernel.Grid) *familyFilter {
	f := new(familyFilter)
	for _, sq := range (*squareSet)(&root.Open).list() {
		for sym := range symmetries {
			f.fitting[sym].add(sym.source(root.Size, sq))
		}
	}
	return f
}

// keeps reports whether no lesser image of s fits the board.
func (f *familyFilter) keeps(s []int) bool {
	var rows [MaxSize]int
	for row, col := range s {
		rows[col&(MaxSize-1)] = row
	}
	for sym := identity + 1; sym < symmetries; sym++ {
		from := s
		if sym&transposed != 0 {
			from = rows[:len(s)]
		}
		if sym.isLess(from, s) && f.fitting[sym].holds(s) {
			return false
		}
	}
	return true
}

// isLess reports whether the image of s is less than s, seldom looking beyond
// the top row. If sym transposes, from is the transpose of s, and otherwise s.
func (sym symmetry) isLess(from, s []int) bool {
	last := len(s) - 1
	for row, col := range s {
		if sym&flipped != 0 {
			row = last - row
		}
		image := from[row]
		if sym&mirrored != 0 {
			image = last - image
		}
		if image != col {
			return image < col
		}
	}
	return false
}

func (set *squareSet) holds(s []int) bool {
	var missing uint32
	for row, col := range s {
		missing |= ^set[row] >> (col & (MaxSize - 1))
	}
	return missing&1 == 0
}

// narrow closes squares of a settled grid that only solutions refused by keeps
// use, and reports false if it finds that keeps would refuse them all.
func (f *familyFilter) narrow(m *kernel.Meter, g *kernel.Grid) bool {
	for m.Spend(8 * kernel.GridCost) {
		before := g.Open
		for sym := identity + 1; sym < symmetries; sym++ {
			if !f.narrowBy(sym, g) {
				return false
			}
		}
		if g.Open == before {
			return true
		}
	}
	return false
}

// narrowBy applies the rule that the image under sym is no less than the
// solution, or else does not fit.
func (f *familyFilter) narrowBy(sym symmetry, g *kernel.Grid) bool {
	misfitRows, misfitRow := 0, 0
	for row, open := range g.Open[:g.Size] {
		if open&^f.fitting[sym][row] != 0 {
			misfitRows, misfitRow = misfitRows+1, row
		}
	}
	switch misfitRows {
	case 0:
		return closeLesser(sym, g) && g.Settle()
	case 1:
		if trial := *g; !closeLesser(sym, &trial) {
			return g.Restrict(misfitRow, ^f.fitting[sym][misfitRow]) && g.Settle()
		}
	}
	return true
}

// closeLesser closes the squares that would make the image under sym less than
// the solution, and reports false if it must be less. For the top row, that
// keeps each border queen as far from the corners as the first queen is. Each
// further row counts only while the image is bound to tie on all rows above.
func closeLesser(sym symmetry, g *kernel.Grid) bool {
	for row := range g.Size {
		open := g.Open[row]
		least := kernel.Take(&open, false)
		canTie, canExceed := false, false
		for col := range g.Size {
			switch sq := sym.source(g.Size, Square{row, col}); {
			case !g.IsOpen(sq.Row, sq.Col):
			case col > least:
				canExceed = true
			case col == least:
				canTie = true
			case !g.Restrict(sq.Row, ^(uint32(1) << sq.Col)):
				return false
			}
		}
		if canExceed || !canTie {
			return canExceed
		}
		// The image has its queen at least, so the solution can have none beyond.
		if !g.Restrict(row, 1<<least) {
			return false
		}
	}
	return true
}
