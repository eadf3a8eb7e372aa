package solver_test

import (
	"math/rand/v2"
	"slices"

	"github.com/eightqueens/queens/solver"
)

// blockedWhere returns an empty board with the squares blocked that closed picks.
func blockedWhere(size int, closed func(row, col int) bool) solver.Board {
	var squares []solver.Square
	for i := range size * size {
		if closed(i/size, i%size) {
			squares = append(squares, solver.Square{Row: i / size, Col: i % size})
		}
	}
	return must(board(size).WithBlocked(squares...))
}

// thinned blocks each square with a chance.
func thinned(random *rand.Rand, size int, chance float64) solver.Board {
	return blockedWhere(size, func(_, _ int) bool { return random.Float64() < chance })
}

// randomMoves plays random safe squares until none is left.
func randomMoves(random *rand.Rand, size int) (moves []solver.Square) {
	for _, i := range random.Perm(size * size) {
		sq := solver.Square{Row: i / size, Col: i % size}
		if !slices.ContainsFunc(moves, func(queen solver.Square) bool { return clash(queen, sq) }) {
			moves = append(moves, sq)
		}
	}
	return moves
}

// randomLegal stops a random game at a random point.
func randomLegal(random *rand.Rand, size int) solver.Board {
	moves := randomMoves(random, size)
	return must(board(size).WithQueens(moves[:random.IntN(len(moves)+1)]...))
}

// packedMoves fills some top rows, each mostly on its first safe square and otherwise on a later one.
func packedMoves(random *rand.Rand, size int) []solver.Square {
	var prefix solver.Solution
	for row := range size/5 + random.IntN(size/2) {
		for col := range size {
			if safe(prefix, solver.Square{Row: row, Col: col}) && random.IntN(5) > 0 {
				prefix = append(prefix, col)
				break
			}
		}
		if len(prefix) == row {
			break
		}
	}
	return prefix.Squares()
}

func packedLeft(random *rand.Rand, size int) solver.Board {
	return must(board(size).WithQueens(packedMoves(random, size)...))
}

// blockedDiagonals blocks about 2N/3 whole diagonals, of either direction.
func blockedDiagonals(random *rand.Rand, size int) solver.Board {
	closed := random.Perm(4*size - 2)[:2*size/3-1+random.IntN(3)]
	return blockedWhere(size, func(row, col int) bool {
		return slices.Contains(closed, row+col) || slices.Contains(closed, 3*size-2+row-col)
	})
}
