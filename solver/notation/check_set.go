package notation

import "github.com/eightqueens/queens/solver"

// boardSet finds a board among those of a reading that were added. The hash
// only says where to look: boards are always compared in full. It takes 8 bytes
// for a board, where a map would take more than a short line's whole share of memory.
type boardSet struct {
	boards []Board
	slots  []int32 // a board's index plus 1, or 0; a board whose slot is taken has the next free one
}

func newBoardSet(boards []Board) boardSet {
	return boardSet{boards, make([]int32, 2*len(boards)+1)}
}

// hashQueen extends the hash of a board, which starts as its size.
func hashQueen(hash uint64, queen solver.Square) uint64 {
	hash = (hash ^ hash>>29 ^ uint64(queen.Row)<<32 ^ uint64(queen.Col)) * 0xbf58476d1ce4e5b9
	return (hash ^ hash>>32) * 0x94d049bb133111eb
}

// add adds board i, or returns the index of its equal.
func (s boardSet) add(i int, hash uint64) (earlier int, repeated bool) {
	slot := s.find(s.boards[i], hash)
	if *slot != 0 {
		return int(*slot) - 1, true
	}
	*slot = int32(i) + 1
	return 0, false
}

func (s boardSet) has(b Board) bool {
	hash := uint64(b.Size())
	for queen := range b.Queens() {
		hash = hashQueen(hash, queen)
	}
	return *s.find(b, hash) != 0
}

// find returns the slot that holds b, or else the free one that would.
func (s boardSet) find(b Board, hash uint64) *int32 {
	at := int(hash % uint64(len(s.slots)))
	for s.slots[at] != 0 && !s.boards[s.slots[at]-1].equals(b) {
		at = (at + 1) % len(s.slots)
	}
	return &s.slots[at]
}
