package kernel

import "math/bits"

// firstAttempt is the number of nodes searched before the first restart.
const firstAttempt = 100

// Complete returns one solution of g, or nil if there is none.
//
// It branches on the row or column with the fewest open squares for the
// failures it has caused, and tries the squares in random order. One early bad
// choice can hide a huge barren subtree, so it starts afresh after a number of
// nodes. That number doubles, so some attempt ends in a solution or a proof.
// All arithmetic is on fixed-width integers: a seed means the same everywhere.
func Complete(m *Meter, g Grid, seed uint64) []int {
	if !m.Spend(GridCost) || !g.Settle() {
		return nil
	}
	c := completer{meter: m, random: seed}
	for limit := int64(firstAttempt); ; limit *= 2 {
		c.nodesLeft = limit
		if c.search(&g) || c.nodesLeft >= 0 || m.Err() != nil {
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

// failures counts, for each line, how often every square of it has failed.
type failures [2 * MaxSize]int64

// tightest returns the most constrained free line and its open squares.
func (g *Grid) tightest(failed *failures) (best line, open uint32) {
	bestCount, bestWeight := int64(1), int64(0)
	consider := func(l line, count int64) {
		if weight := failed[l] + 16; count*bestWeight < bestCount*weight {
			best, bestCount, bestWeight = l, count, weight
		}
	}
	// Byte k of sums[j] is the number of open squares in column 8k+j.
	var sums [8]uint32
	for rows := g.freeRows; rows != 0; rows &= rows - 1 {
		row := lowest(rows)
		consider(line(row), int64(bits.OnesCount32(g.Open[row])))
		for j := range sums {
			sums[j] += g.Open[row] >> j & 0x01010101
		}
	}
	for cols := g.freeCols; cols != 0; cols &= cols - 1 {
		col := lowest(cols)
		consider(line(MaxSize+col), int64(sums[col&7]>>(col&^7)&0xff))
	}
	if best < MaxSize {
		return best, g.Open[best]
	}
	return best, g.rowsOpenAt(int(best - MaxSize))
}

type completer struct {
	meter     *Meter
	random    uint64
	nodesLeft int64 // negative once the attempt is given up
	failed    failures
	found     []int
}

func (c *completer) search(g *Grid) bool {
	if g.freeRows == 0 {
		c.found = make([]int, g.Size)
		g.queens(c.found)
		return true
	}
	l, open := g.tightest(&c.failed)
	for open != 0 {
		if c.nodesLeft--; c.nodesLeft < 0 || !c.meter.Spend(GridCost) {
			return false
		}
		child := *g
		child.Place(l.square(c.takeRandom(&open)))
		if child.Settle() && c.search(&child) {
			return true
		}
	}
	c.failed[l]++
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
