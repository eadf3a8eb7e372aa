package solver

import "github.com/eightqueens/queens/solver/internal/published"

// PublishedTotal returns the published number of solutions of an empty board, or of their families if unique,
// and the OEIS sequence that gives it. It has the sizes that take long to count, from 14 to 27.
func PublishedTotal(size int, unique bool) (total uint64, sequence string, ok bool) {
	const smallest = 14
	switch {
	case size < smallest || size >= len(published.Solutions):
		return 0, "", false
	case unique:
		return published.Families[size], "A002562", true
	}
	return published.Solutions[size], "A000170", true
}
