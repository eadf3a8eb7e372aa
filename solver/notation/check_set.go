package notation

import (
	"slices"

	"github.com/eightqueens/queens/solver"
)

// boardSet finds a board among those of a reading that were added. The hash
// only says where to look: boards are always compared in full.
type boardSet struct {
	boards []Board
	byHash map[uint64]int // a board whose hash is taken has the next free one
}

func newBoardSet(boards []Board) boardSet {
	return boardSet{boards, make(map[uint64]int, len(boards))}
}

// hashQueen extends the hash of a board, which starts as its size.
func hashQueen(hash uint64, queen solver.Square) uint64 {
	hash = (hash ^ hash>>29 ^ uint64(queen.Row)<<32 ^ uint64(queen.Col)) * 0xbf58476d1ce4e5b9
	return (hash ^ hash>>32) * 0x94d049bb133111eb
}

// add adds board i, or returns the index of its equal.
func (s boardSet) add(i int, hash uint64) (earlier int, repeated bool) {
	earlier, free, repeated := s.find(s.boards[i], hash)
	if !repeated {
		s.byHash[free] = i
	}
	return earlier, repeated
}

func (s boardSet) has(solution solver.Solution) bool {
	hash := uint64(len(solution))
	for row, col := range solution {
		hash = hashQueen(hash, solver.Square{Row: row, Col: col})
	}
	_, _, found := s.find(FromSolution(solution), hash)
	return found
}

func (s boardSet) find(b Board, hash uint64) (index int, free uint64, found bool) {
	for ; ; hash++ {
		index, taken := s.byHash[hash]
		if !taken || sameQueens(s.boards[index], b) {
			return index, hash, taken
		}
	}
}

func sameQueens(a, b Board) bool {
	return a.size == b.size && a.scattered == b.scattered && slices.Equal(a.cells, b.cells)
}
