package kernel

import "slices"

// Census is the number of solutions of a grid under each prefix of its top three or four free rows.
type Census struct {
	Total    uint64
	Rows     []int
	Prefixes []Prefix // in order; only those with solutions
}

// Prefix is the columns of the queens on a census's rows, and the solutions that have them.
type Prefix struct {
	Cols  [quarterRows]uint8
	Count uint32
}

// TakeCensus counts the solutions of a grid that CanMeet. If keep is not nil
// it counts those that keep accepts, and may call it from several goroutines.
func TakeCensus(crew Crew, g *Grid, keep func(cols []int) bool) *Census {
	t := newMeeting(crew.Meter, g, keep == nil && g.Mirrored())
	first := &t.quarters[0]
	var tallies [][]uint32
	t.run(crew, func() visitor {
		tally := make([]uint32, len(first.keys))
		tallies = append(tallies, tally)
		if keep == nil {
			return func(top, _ pair, weight uint32) { tally[top.upper()] += weight }
		}
		cols := make([]int, g.Size, MaxSize)
		g.queens(cols)
		return func(top, bottom pair, _ uint32) {
			if t.write(cols, top, bottom); keep(cols) {
				tally[top.upper()]++
			}
		}
	})
	c := &Census{Rows: first.rows}
	for i, index := range first.inOrder {
		// A weight of 2 is one solution here and one under the mirror image of
		// the prefix, which is as far from the other end of the order.
		image := index
		if t.halved {
			image = first.inOrder[len(first.inOrder)-1-i]
		}
		var twice uint32
		for _, tally := range tallies {
			twice += tally[index] + tally[image]
		}
		if twice > 0 {
			c.Prefixes = append(c.Prefixes, Prefix{first.cols[index], twice / 2})
			c.Total += uint64(twice / 2)
		}
	}
	return c
}

// Compare orders a prefix against that of a full placement.
func (c *Census) Compare(p Prefix, cols []int) int {
	for i, row := range c.Rows {
		if difference := int(p.Cols[i]) - cols[row]; difference != 0 {
			return difference
		}
	}
	return 0
}

// Under returns the census's grid with the queens of one of its prefixes, settled.
func (c *Census) Under(g Grid, p Prefix) Grid {
	for i, row := range c.Rows {
		g.Place(row, int(p.Cols[i]))
	}
	g.Settle()
	return g
}

// Tally returns, by row and column, the number of solutions with a queen on
// each square of a grid that CanMeet.
func Tally(crew Crew, g *Grid) *[MaxSize][MaxSize]uint32 {
	t := newMeeting(crew.Meter, g, g.Mirrored())
	var tallies []*[quarters][]uint32
	t.run(crew, func() visitor {
		tally := new([quarters][]uint32)
		for i := range tally {
			tally[i] = make([]uint32, len(t.quarters[i].keys))
		}
		tallies = append(tallies, tally)
		return func(top, bottom pair, weight uint32) {
			tally[0][top.upper()] += weight
			tally[1][top.lower()] += weight
			tally[2][bottom.upper()] += weight
			tally[3][bottom.lower()] += weight
		}
	})
	counts, total := new([MaxSize][MaxSize]uint32), uint32(0)
	for _, tally := range tallies {
		for i := range tally {
			q := &t.quarters[i]
			for index, count := range tally[i] {
				for j, row := range q.rows {
					counts[row][q.cols[index][j]] += count
				}
				total += count
			}
		}
	}
	for row := range g.Size {
		squares := counts[row][:g.Size]
		if g.freeRows>>row&1 == 0 {
			squares[lowest(g.Open[row])] = total / quarters
		}
		for col := 0; t.halved && col < g.Size/2; col++ {
			mean := (squares[col] + squares[g.Size-1-col]) / 2
			squares[col], squares[g.Size-1-col] = mean, mean
		}
	}
	return counts
}

// List visits in order the solutions of a grid that CanMeet, and reports whether
// it got to the end. It finds them all first, and takes 8 bytes for each.
func List(m *Meter, g *Grid, visit func(cols []int) bool) bool {
	t := newMeeting(m, g, false)
	var places [quarters][]uint16 // of each placement in its quarter's order
	for i := range places {
		places[i] = make([]uint16, len(t.quarters[i].inOrder))
		for place, index := range t.quarters[i].inOrder {
			places[i][index] = uint16(place)
		}
	}
	var found []uint64 // the places of a solution's four quarters, which sort as it does
	t.run(Crew{Meter: m}, func() visitor {
		return func(top, bottom pair, _ uint32) {
			found = append(found, uint64(places[0][top.upper()])<<48|uint64(places[1][top.lower()])<<32|
				uint64(places[2][bottom.upper()])<<16|uint64(places[3][bottom.lower()]))
		}
	})
	slices.Sort(found)
	cols := make([]int, g.Size)
	g.queens(cols)
	for _, rest := range found {
		for i := quarters - 1; i >= 0; i, rest = i-1, rest>>16 {
			t.quarters[i].write(cols, t.quarters[i].inOrder[uint16(rest)])
		}
		if !m.Spend(GridCost) || !visit(cols) {
			return false
		}
	}
	return m.Err() == nil
}
