package kernel

import (
	"math"
	"math/bits"
)

const (
	// firstAttempt is the number of nodes searched before the first restart.
	firstAttempt = 100
	// narrowDepth is the number of choices up to which a Narrower is applied:
	// it is costly, and says most about the queens of the four borders.
	narrowDepth = 4
)

// Narrower closes squares of a settled grid to skip unwanted solutions. It
// leaves the grid settled, or reports false to skip them all.
type Narrower func(*Grid) bool

// apply works on a copy, so that grids stay off the heap when narrow is nil.
func (narrow Narrower) apply(g *Grid) bool {
	if narrow == nil {
		return true
	}
	narrowed := *g
	alive := narrow(&narrowed)
	*g = narrowed
	return alive
}

// Complete returns one solution of g, or nil if there is none.
//
// It branches on the row or column with the fewest open squares, and tries them
// in random order. One early bad choice can hide a huge barren subtree, so it
// starts afresh after a number of nodes. That number grows fourfold each time,
// so some attempt ends in a solution or a proof.
// All arithmetic is on fixed-width integers: a seed means the same everywhere.
func Complete(m *Meter, g Grid, seed uint64) []int { return complete(m, g, seed, nil) }

func complete(m *Meter, g Grid, seed uint64, narrow Narrower) []int {
	if !m.Spend(GridCost) || !g.Settle() {
		return nil
	}
	c := completer{meter: m, random: seed, narrow: narrow}
	for limit := int64(firstAttempt); ; limit *= 4 {
		c.nodesLeft = limit
		if c.search(&g, 0) || c.nodesLeft >= 0 || m.Err() != nil {
			return c.found
		}
		if limit == firstAttempt && !g.matchable() {
			return nil
		}
	}
}

// line is a row, or MaxSize plus a column.
type line int

// square returns the square at an index along the line.
func (l line) square(index int) (row, col int) {
	if l < MaxSize {
		return int(l), index
	}
	return index, int(l - MaxSize)
}

// tightest returns the free line with the fewest open squares, and those
// squares. Ties go to the most central, whose queens attack the most.
func (g *Grid) tightest() (best line, open uint32) {
	least := math.MaxInt
	consider := func(l line, count int) {
		offset := 2*int(l%MaxSize) + 1 - g.Size
		least = min(least, count<<12|max(offset, -offset)<<6|int(l))
	}
	// Byte k of sums[j] is the number of open squares in column 8k+j.
	var sums [8]uint32
	for rows := g.freeRows; rows != 0; rows &= rows - 1 {
		row := lowest(rows)
		consider(line(row), bits.OnesCount32(g.Open[row]))
		for j := range sums {
			sums[j] += g.Open[row] >> j & 0x01010101
		}
	}
	for cols := g.freeCols; cols != 0; cols &= cols - 1 {
		col := lowest(cols)
		consider(line(MaxSize+col), int(sums[col&7]>>(col&^7)&0xff))
	}
	if best = line(least & 63); best < MaxSize {
		return best, g.Open[best]
	}
	return best, g.rowsOpenAt(int(best - MaxSize))
}

type completer struct {
	meter     *Meter
	narrow    Narrower
	random    uint64
	nodesLeft int64 // negative once the attempt is given up
	found     []int
}

func (c *completer) search(g *Grid, depth int) bool {
	if g.freeRows == 0 {
		c.found = make([]int, g.Size)
		g.queens(c.found)
		return true
	}
	l, open := g.tightest()
	for open != 0 {
		if c.nodesLeft--; c.nodesLeft < 0 || !c.meter.Spend(GridCost) {
			return false
		}
		child := *g
		child.Place(l.square(c.takeRandom(&open)))
		if child.Settle() && (depth >= narrowDepth || c.narrow.apply(&child)) && c.search(&child, depth+1) {
			return true
		}
	}
	return false
}

// takeRandom removes a random bit from a mask and returns its index.
// The generator is SplitMix64, by Steele, Lea and Flood.
func (c *completer) takeRandom(mask *uint32) int {
	c.random += 0x9e3779b97f4a7c15
	z := c.random
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	rest := *mask
	for range (z >> 32) * uint64(bits.OnesCount32(rest)) >> 32 {
		rest &= rest - 1
	}
	*mask &^= rest & -rest
	return lowest(rest)
}
