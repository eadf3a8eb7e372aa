package puzzle

import "github.com/eightqueens/queens/solver"

// random is SplitMix64, by Steele, Lea and Flood. It is here so that no other package can change a seed's puzzle.
type random uint64

func (r *random) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (r *random) below(n int) int { return int(r.next() >> 32 * uint64(n) >> 32) }

func (r *random) shuffle(squares []solver.Square) {
	for i := range squares {
		j := r.below(i + 1)
		squares[i], squares[j] = squares[j], squares[i]
	}
}

// pick returns a member of a set that is not empty.
func (r *random) pick(s set) int {
	for range r.below(s.count()) {
		s = s.rest()
	}
	return s.first()
}

// solution throws queens on the board until they happen to fill it. That takes some tens of
// throws at the largest size.
func (r *random) solution(size int) solver.Solution {
	for {
		g := newGrid(size)
		for !g.solved() {
			most := 1
			for g.narrow(rows, most) == 0 {
				most++
			}
			row := r.pick(g.narrow(rows, most))
			if g.open[rows][row] == 0 {
				break
			}
			g.place(rows.square(row, r.pick(g.open[rows][row])))
		}
		if g.solved() {
			return g.solution()
		}
	}
}
