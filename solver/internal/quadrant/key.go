package quadrant

// A key has a bit for each diagonal that a placement uses and that another
// corner could use too. Its low four bytes, the chunks, index a block's tables,
// and the next three hold its class.
type key = uint64

const (
	chunks     = 4
	classBytes = 3
	classShift = 8 * chunks
	// northOnly is the one diagonal that joins the northern corners and misses
	// the south: the one from the top of an odd board's middle column.
	northOnly key = 1 << 56
	// unusedBit is set in no key.
	unusedBit = 63
)

// layout gives the diagonals of one size their bits.
type layout struct {
	size      int
	down, up  [2 * MaxSize]key // by downIndex and upIndex
	classBits int
	// widths is the number of low bits in use in each byte of a key.
	widths [chunks + classBytes]int
}

// newLayout deals out the diagonals from the centre outward: first to the
// class, from its highest bit, and then to the chunks in turn. It leaves out
// the two long diagonals if a queen on the centre has them.
func newLayout(size int, centre bool) layout {
	l := layout{size: size, classBits: classBitsFor(size / 2)}
	dealt := 0
	deal := func() key {
		at := (dealt - l.classBits) % chunks
		if dealt < l.classBits {
			bit := classShift + l.classBits - 1 - dealt
			l.widths[bit/8]++
			dealt++
			return 1 << bit
		}
		l.widths[at]++
		dealt++
		return 1 << (8*at + l.widths[at] - 1)
	}
	long := size - 1
	for away := range size / 2 {
		if away > 0 {
			l.down[long-away], l.up[long-away] = deal(), deal()
		}
		if away > 0 || !centre {
			l.down[long+away], l.up[long+away] = deal(), deal()
		}
	}
	if size%2 == 1 {
		l.down[long-size/2] = northOnly
	}
	return l
}

// classBitsFor weighs the halves that more classes would skip against
// the cost of starting on each class. The chunks must hold the other diagonals.
func classBitsFor(half int) int {
	diagonals := 2 * (2*half - 1)
	return max(0, min(2*half-12, 10), diagonals-8*chunks)
}

func (l *layout) downIndex(row, col int) int { return row - col + l.size - 1 }
func (l *layout) upIndex(row, col int) int   { return row + col }

func (l *layout) keyOf(row, col int) key {
	return l.down[l.downIndex(row, col)] | l.up[l.upIndex(row, col)]
}

func (l *layout) classMask() uint32 { return 1<<l.classBits - 1 }
