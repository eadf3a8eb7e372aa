package kernel

import "math/bits"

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

// complete is like Complete, but may skip unwanted solutions. Narrowing is
// costly and says most about the queens of the four borders, so it is applied
// only to those, and only where they have few squares to choose from.
func (narrow Narrower) complete(m *Meter, g *Grid) []int {
	const few = 3
	last := g.Size - 1
	for _, border := range [...]line{0, line(last), MaxSize, line(MaxSize + last)} {
		squares := g.openAlong(border)
		if count := bits.OnesCount32(squares); narrow == nil || count < 2 || count > few {
			continue
		}
		for squares != 0 && m.Spend(GridCost) {
			child := *g
			if child.Place(border.square(Take(&squares, false))) && child.Settle() && narrow.apply(&child) {
				if found := narrow.complete(m, &child); found != nil {
					return found
				}
			}
		}
		return nil
	}
	return Complete(m, *g, 0)
}

func (g *Grid) openAlong(l line) uint32 {
	if l < MaxSize {
		return g.Open[l]
	}
	return g.rowsOpenAt(int(l - MaxSize))
}
