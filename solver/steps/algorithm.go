package steps

import "errors"

// Algorithm names a way to search.
type Algorithm string

// The algorithms, from the plainest to the cleverest.
const (
	Brute        Algorithm = "brute"        // tests every board with one queen a row
	Permutations Algorithm = "permutations" // tests every board with one queen a row and a column
	Loops        Algorithm = "loops"        // backtracks with one nested loop a row
	Recursive    Algorithm = "recursive"    // backtracks with one call a row
	Iterative    Algorithm = "iterative"    // backtracks with an array and a row index
	Bitmask      Algorithm = "bitmask"      // backtracks over three masks of attacked columns
	Forward      Algorithm = "forward"      // crosses out attacked squares, and takes the tightest row first
	MinConflicts Algorithm = "minconflicts" // repairs a full board, one queen at a time
)

// ErrAlgorithm is a name that is not one of Algorithms.
var ErrAlgorithm = errors.New("unknown algorithm")

// Algorithms returns all the algorithms, in the order in which to teach them.
func Algorithms() []Algorithm {
	return []Algorithm{Brute, Permutations, Loops, Recursive, Iterative, Bitmask, Forward, MinConflicts}
}

// Options varies a search.
type Options struct {
	ByColumn bool   // give each column a queen in turn, instead of each row
	First    bool   // stop at the first solution, as MinConflicts always does
	Seed     uint64 // decides the random choices of MinConflicts
}

// Work is what a search has done so far.
type Work struct {
	// Tried counts whole boards for Brute and Permutations, and squares for the
	// rest. Bitmask and Forward try only free squares. MinConflicts tries every
	// square whose conflicts it counts to choose a queen's place.
	Tried      uint64
	Placed     uint64 // queens put down or moved; 0 for Brute and Permutations
	Backtracks uint64 // queens taken back, after a solution too
	Solutions  uint64
}

// A searcher is the variables of one algorithm. It holds no pointers, so a copy
// of it is a checkpoint.
type searcher interface {
	// step runs the algorithm as far as its next event.
	step(s *state)
	// describe adds to a Step what only this algorithm knows.
	describe(s *state, step *Step)
	// copyTo returns a copy, reusing old unless that is nil.
	copyTo(old searcher) searcher
}

// newSearcher returns a at the start of its search, or nil if a is unknown.
func newSearcher(a Algorithm, s *state) searcher {
	switch a {
	case Brute:
		return newBrute(s)
	case Permutations:
		return newPermutations(s)
	case Loops:
		return new(loops)
	case Recursive:
		return newRecursive(s)
	case Iterative:
		return newIterative(s)
	case Bitmask:
		return newBitmask(s)
	case Forward:
		return newForward(s)
	case MinConflicts:
		return newMinConflicts(s)
	}
	return nil
}

// overwrite is the copyTo of every searcher.
func overwrite[T any](old searcher, from *T) *T {
	to, ok := any(old).(*T)
	if !ok {
		to = new(T)
	}
	*to = *from
	return to
}
