package notation

import (
	"fmt"

	"github.com/eightqueens/queens/solver"
)

// Kind is what is wrong with a board.
type Kind int

// The kinds of [Finding].
const (
	Conflicted Kind = iota // two queens attack each other
	WrongCount             // no queens attack each other, but some row has none
	Duplicate              // the board was given before or, with CheckOptions.Unique, one of its family
	WrongSize              // the board's size is none of Report.Sizes
	OffStart               // a solution lacks a queen of CheckOptions.Start, or has one on a blocked square
)

// String returns a name such as "too-few-queens".
func (k Kind) String() string {
	return nameOf(k, "conflict", "too-few-queens", "duplicate", "wrong-size", "off-task")
}

// Finding is a fault of one board. An invalid board that is given again has
// two: why it is invalid, then that it is a duplicate.
type Finding struct {
	Kind      Kind
	Board     int             // an index into Reading.Boards
	Queens    int             // how many the board has
	Conflict  solver.Conflict // if Conflicted, the first, in the order of [solver.Board.Conflicts]
	Conflicts uint64          // if Conflicted, the number of pairs that attack each other
	Square    solver.Square   // if OffStart, the first square at fault
	Earlier   int             // if Duplicate, the index of the original
}

// String returns a phrase such as "board 3: r1c1 and r4c4 share a diagonal". It counts boards from 1.
func (f Finding) String() string {
	why := f.Kind.String()
	switch f.Kind {
	case Conflicted:
		why = f.Conflict.String()
	case Duplicate:
		why = fmt.Sprint("a duplicate of board ", f.Earlier+1)
	case OffStart:
		why = fmt.Sprint("it departs from the start on ", f.Square)
	case WrongCount, WrongSize:
	}
	return fmt.Sprintf("board %d: %s", f.Board+1, why)
}

// A Bug is a usual mistake in a program, which its output gives away.
type Bug int

// The bugs that [Check] knows.
const (
	DiagonalUnchecked     Bug = iota // many boards have conflicts, all on lines down and to the right
	AntiDiagonalUnchecked            // many boards have conflicts, all on lines down and to the left
	OnePerFamily                     // the solutions are just one of each family
	SameBoard                        // every board is the same
	ColumnUnchecked                  // many boards have conflicts, all in columns (or, drawn sideways, all in rows)
	PreviousRowOnly                  // each queen is tested against the one before it alone
	LineSkipped                      // a row, a column, or one column of one row is never tried: see Report.Skipped
	NoneFound                        // the text says that there is no solution, where there are some
)

// String returns a name such as "diagonal-unchecked".
func (b Bug) String() string {
	return nameOf(b, "diagonal-unchecked", "anti-diagonal-unchecked", "one-per-family", "same-board",
		"column-unchecked", "previous-row-only", "line-skipped", "none-found")
}

// TotalKind is what the total that a text states turns out to be.
type TotalKind int

// The meanings of a stated total.
const (
	NoTotal          TotalKind = iota // the text states none
	TotalOfSolutions                  // the number of solutions
	TotalOfFamilies                   // the number of families, and no two solutions given are of one
	TotalOfOne                        // 1, beside the only board: a program that stops at its first solution. With CheckOptions.Some, the number of boards.
	TotalUnjudged                     // unknown, because the size or its number of solutions is
	TotalWrong                        // none of these
)

// String returns a name such as "families".
func (k TotalKind) String() string {
	return nameOf(k, "none", "solutions", "families", "one-board", "unchecked", "wrong")
}

// nameOf returns the name of a constant, from those of all its type in order.
func nameOf[T ~int](value T, names ...string) string {
	if value < 0 || int(value) >= len(names) {
		return fmt.Sprintf("%T(%d)", value, int(value))
	}
	return names[value]
}

// Report is what [Check] found. Its figures are sums over all of Sizes.
type Report struct {
	Size       int // of most boards
	Boards     int // Valid + Invalid
	Valid      int // boards that are solutions of one of Sizes, duplicates included
	Invalid    int
	Duplicates int // boards, valid or not, that repeat an earlier one
	Distinct   int // different solutions among the valid boards
	Unreadable int // lines that start as a board and cannot be read

	// Sizes has each size whose boards were judged, smallest first. A text
	// with no boards has none, unless CheckOptions.All asks for boards.
	Sizes []SizeReport

	Findings []Finding // in line order, up to CheckOptions.MaxFindings

	Counted   bool              // whether Solutions, Missing and Absent are known
	Solutions uint64            // how many exist
	Missing   uint64            // how many were not given
	Absent    []solver.Solution // the first of those, as drawn, in the order that the text's lists would have
	// Incomplete means that CheckOptions.All was set and solutions are missing.
	Incomplete bool

	// Sorted means that the boards of each size are in lexicographic order as lists:
	// of each row's column, or of each column's row if Reading.ByColumn. Boards that
	// are no such list have no place in the order.
	Sorted   bool
	Unsorted int // unless Sorted, the index of the first board out of order

	Totals []JudgedTotal // every total that the text states, in order
	// Total is TotalWrong if any of Totals is, and otherwise the kind of the total for Size.
	Total TotalKind

	// OffSize means that CheckOptions.OneSize was set, and the text holds only totals of other sizes.
	OffSize bool

	Bugs []Bug
	// Skipped is what LineSkipped never tries. Its Col is -1 for a whole row, and its Row for a whole column.
	Skipped solver.Square

	Options CheckOptions // those that it was made with
	Crashed bool         // see Reading.CrashLine
}

// SizeReport is what [Check] found among the boards of one size.
type SizeReport struct {
	Size     int
	Boards   int
	Distinct int // different solutions

	Known     bool   // whether Solutions and Missing are
	Published bool   // they come from a published total, not from a count
	Solutions uint64 // how many exist
	Missing   uint64 // how many were not given
}

// JudgedTotal is a total that a text states, beside the truth.
type JudgedTotal struct {
	Count
	Kind      TotalKind
	Solutions uint64 // how many exist, if Known
	Known     bool
	Published bool // Solutions is a published total, not a count
}

// OK reports whether there is no fault. A crash (Reading.CrashLine) is one. Order is
// never one, and neither is a partial list unless CheckOptions.All was set.
func (r *Report) OK() bool {
	faultyBoards := len(r.Findings) > 0 || r.Unreadable > 0
	return !faultyBoards && !r.Incomplete && r.Total != TotalWrong && !r.Crashed && !r.OffSize
}

// String gives the main figures, each after its name.
func (r *Report) String() string {
	text := fmt.Sprintf("boards: %d, valid: %d, invalid: %d, duplicates: %d, unreadable: %d", r.Boards, r.Valid, r.Invalid, r.Duplicates, r.Unreadable)
	if r.Counted {
		text += fmt.Sprint(", missing: ", r.Missing)
	}
	return fmt.Sprintf("%s, total: %v, ok: %t", text, r.Total, r.OK())
}
