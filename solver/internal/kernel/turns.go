package kernel

// CountFamilies returns the number of families on an empty board that has
// total solutions. By Burnside's lemma it is the mean number of solutions that
// each of the eight symmetries leaves unchanged. Above size 1 no reflection
// leaves any, and the two quarter turns leave the same ones.
func CountFamilies(m *Meter, size int, total uint64) uint64 {
	if size == 1 {
		return total
	}
	g := NewGrid(size)
	if size%2 == 1 {
		g.Place(size/2, size/2) // a turn maps the middle row's queen to itself
	}
	return (total + countTurned(m, &g, 2) + 2*countTurned(m, &g, 1)) / 8
}

// countTurned counts the solutions unchanged by one or two quarter turns,
// placing each queen together with its images.
func countTurned(m *Meter, g *Grid, quarters int) (total uint64) {
	if g.freeRows == 0 {
		return 1
	}
	top := g.FirstFree()
	for open := g.Open[top]; open != 0 && m.Spend(GridCost); {
		child, fits := *g, true
		row, col := top, Take(&open, false)
		for turn := 0; turn < 4 && fits; turn++ {
			if turn%quarters == 0 {
				fits = child.Place(row, col)
			}
			row, col = col, g.Size-1-row
		}
		if fits {
			total += countTurned(m, &child, quarters)
		}
	}
	return total
}
