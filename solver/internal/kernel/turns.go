package kernel

import "math/bits"

// Symmetries is the number of ways to turn and reflect a board.
const Symmetries = 8

// CountSymmetric counts the solutions of an empty board that each symmetry but
// the identity leaves unchanged, and returns one part's share of their sum.
// By Burnside's lemma, the whole sum and the number of solutions add up to
// Symmetries times the number of families. Above size 1 no reflection leaves
// any solution unchanged, and the two quarter turns leave the same ones.
func CountSymmetric(m *Meter, size, part, parts int) uint64 {
	switch {
	case size > 1:
		return countTurned(m, size, 2, part, parts) + 2*countTurned(m, size, 1, part, parts)
	case part == 0:
		return Symmetries - 1
	}
	return 0
}

// taken is the lines that some queens stand on.
type taken struct {
	rows, cols uint32
	down, up   uint64 // by col-row+size-1 and by col+row
}

func (t taken) with(u taken) taken {
	return taken{t.rows | u.rows, t.cols | u.cols, t.down | u.down, t.up | u.up}
}

// turned is a search that places each queen together with its images under a turn.
type turned struct {
	meter  *Meter
	size   int
	open   [MaxSize / 2]uint32 // the squares whose images do not attack each other
	images [MaxSize / 2][MaxSize]taken
	// The nodes at one depth are dealt to the parts in turn.
	dealDepth, part, parts, next int
}

// countTurned counts the solutions unchanged by one or two quarter turns.
func countTurned(m *Meter, size, quarters, part, parts int) uint64 {
	t := &turned{meter: m, size: size, dealDepth: min(size*quarters/4, 4), part: part, parts: parts}
	for row := range size / 2 {
		for col := range size {
			t.addImages(row, col, quarters)
		}
	}
	// Mirror images pair the solutions off, so the top queen can keep to the left.
	t.open[0] &= 1<<(size/2) - 1
	var centre taken
	if size%2 == 1 {
		centre = t.linesOf(size/2, size/2) // a turn maps the middle row's queen to itself
	}
	return 2 * t.count(0, centre)
}

func (t *turned) linesOf(row, col int) taken {
	return taken{1 << row, 1 << col, 1 << (col - row + t.size - 1), 1 << (col + row)}
}

func (t *turned) addImages(row, col, quarters int) {
	var images taken
	for turn, r, c := 0, row, col; turn < 4; turn, r, c = turn+1, c, t.size-1-r {
		if turn%quarters == 0 {
			if t.attacked(r, images)>>c&1 != 0 || images.rows>>r&1 != 0 {
				return
			}
			images = images.with(t.linesOf(r, c))
		}
	}
	t.images[row][col] = images
	t.open[row] |= 1 << col
}

// attacked returns the squares of a free row that are on taken lines.
func (t *turned) attacked(row int, by taken) uint32 {
	return by.cols | uint32(by.down>>((t.size-1-row)&63)|by.up>>(row&63))
}

// count needs to test only one of a queen's images, since the turn leaves the
// queens so far unchanged.
func (t *turned) count(depth int, queens taken) (total uint64) {
	if depth == t.dealDepth {
		mine := t.next == t.part
		if t.next = (t.next + 1) % t.parts; !mine {
			return 0
		}
	}
	row := bits.TrailingZeros32(^queens.rows)
	if row >= t.size {
		return 1
	}
	for open := t.open[row] &^ t.attacked(row, queens); open != 0 && t.meter.Spend(2); open &= open - 1 {
		total += t.count(depth+1, queens.with(t.images[row][bits.TrailingZeros32(open)]))
	}
	return total
}
