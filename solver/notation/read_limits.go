package notation

import "runtime"

// The most boards in a text, readable or not, and the most rows of grids, squares
// or lone numbers. They bound the memory of a Read, however short the text's lines.
var maxBoards, maxParts = limits()

// Numbers in lists take little memory, so there may be this many times maxParts.
const listedPerPart = 6

func limits() (boards, parts int) {
	if runtime.GOOS == "js" {
		return 500_000, 2_000_000 // size 14 has 365,596 solutions
	}
	return 3_000_000, MaxQueens + MaxQueens/5 // size 15 has 2,279,184
}

// within reports whether n is within a limit. If not, it ends the Read.
func (r *reader) within(n, limit int) bool {
	if n > limit && r.err == nil {
		r.err = &Error{Fault: TooMany, Want: limit}
	}
	return r.err == nil
}
