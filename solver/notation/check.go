package notation

import (
	"context"
	"slices"

	"github.com/eightqueens/queens/solver"
)

// Kind is what is wrong with a board.
type Kind int

// The kinds of [Finding].
const (
	Conflicted Kind = iota // two queens attack each other
	WrongCount             // no queens attack each other, but some row has none
	Duplicate              // the board was given before
	WrongSize              // the board is not of the size that most are
)

// Finding is a fault of one board. An invalid board that is given again has
// two: why it is invalid, then that it is a duplicate.
type Finding struct {
	Kind      Kind
	Board     int             // an index into Reading.Boards
	Queens    int             // how many the board has
	Conflict  solver.Conflict // if Conflicted, the first, in the order of [solver.Board.Conflicts]
	Conflicts uint64          // if Conflicted, the number of pairs that attack each other
	Earlier   int             // if Duplicate, the index of the original
}

// A Bug is a usual mistake in a program, which its output gives away.
type Bug int

// The bugs that [Check] knows.
const (
	DiagonalUnchecked     Bug = iota // many boards have conflicts, all on lines down and to the right
	AntiDiagonalUnchecked            // many boards have conflicts, all on lines down and to the left
	OnePerFamily                     // the solutions are just one of each family
	SameBoard                        // every board is the same
)

// TotalKind is what the total that a text states turns out to be.
type TotalKind int

// The meanings of a stated total.
const (
	NoTotal          TotalKind = iota // the text states none
	TotalOfSolutions                  // the number of solutions
	TotalOfFamilies                   // the number of families, and no two solutions given are of one
	TotalOfOne                        // 1, beside the only board: a program that stops at its first solution
	TotalUnjudged                     // unknown, because the solutions were not counted
	TotalWrong                        // none of these
)

// CheckOptions says how strict and how detailed [Check] is.
type CheckOptions struct {
	// All requires every solution, and counts them however long that takes.
	// Without it they are counted only where that is quick.
	All bool
	// ListMissing is the most solutions to put in Report.Absent.
	ListMissing int
}

// Report is what [Check] found.
type Report struct {
	Size       int
	Boards     int // Valid + Invalid
	Valid      int // boards that are solutions of size Size, duplicates included
	Invalid    int
	Duplicates int // boards, valid or not, that repeat an earlier one
	Distinct   int // different solutions among the valid boards
	Unreadable int // lines that start as a board and cannot be read

	Findings []Finding // in line order

	Counted   bool              // whether Solutions, Missing and Absent are known
	Solutions uint64            // how many exist
	Missing   uint64            // how many were not given
	Absent    []solver.Solution // the first of those, as drawn, in the order that the text's lists would have
	// Incomplete means that CheckOptions.All was set and solutions are missing.
	Incomplete bool

	// Sorted means that the boards are in lexicographic order as lists: of each
	// row's column, or of each column's row if Reading.ByColumn. Boards that
	// are no such list of Size numbers have no place in the order.
	Sorted   bool
	Unsorted int // unless Sorted, the index of the first board out of order

	Total TotalKind

	Bugs []Bug
}

// OK reports whether there is no fault. Order is never one, and neither is a
// partial list unless CheckOptions.All was set.
func (r *Report) OK() bool {
	return len(r.Findings) == 0 && r.Unreadable == 0 && !r.Incomplete && r.Total != TotalWrong
}

// Check judges the boards of a reading as solutions of size r.Size. Apart from
// counting the solutions, its time and memory are linear in the number of queens.
//
// The error is the context's, or wraps [solver.ErrTooLarge] or [solver.ErrSize]
// if o.All asks for a count beyond the solver's limits. The count reports to
// [solver.WithProgress].
func Check(ctx context.Context, r *Reading, o CheckOptions) (*Report, error) {
	c := checker{
		reading: r,
		report:  &Report{Size: r.Size, Boards: len(r.Boards), Unreadable: len(r.Unreadable), Sorted: true},
		seen:    newBoardSet(r.Boards),
	}
	if err := c.count(ctx, o.All); err != nil {
		return nil, err
	}
	for i := range r.Boards {
		if err := c.checkBoard(ctx, i); err != nil {
			return nil, err
		}
	}
	if err := c.findMissing(ctx, o); err != nil {
		return nil, err
	}
	if err := c.judgeTotal(ctx); err != nil {
		return nil, err
	}
	if err := c.nameBugs(ctx); err != nil {
		return nil, err
	}
	return c.report, nil
}

// checker is the state of one call of Check.
type checker struct {
	reading *Reading
	report  *Report
	scanner conflictScanner
	seen    boardSet

	solutions  []int     // the index of each different solution
	conflicted int       // different boards with conflicts
	attacks    [4]uint64 // their conflicts, by solver.Line

	list, previous []int // the last two boards, as lists
}

func (c *checker) checkBoard(ctx context.Context, i int) error {
	b, report := c.reading.Boards[i], c.report
	scan, err := c.scanner.scan(ctx, b)
	if err != nil {
		return err
	}
	earlier, repeated := c.seen.add(i, scan.hash)

	finding := Finding{Board: i, Queens: scan.queens}
	valid := false
	switch {
	case b.Size() != report.Size:
		finding.Kind = WrongSize
	case scan.conflicts() > 0:
		finding.Kind, finding.Conflict, finding.Conflicts = Conflicted, scan.first, scan.conflicts()
		if !repeated {
			c.conflicted++
			for line, pairs := range scan.attacks {
				c.attacks[line] += pairs
			}
		}
	case scan.queens != report.Size:
		finding.Kind = WrongCount
	default:
		valid = true
	}

	if valid {
		report.Valid++
	} else {
		report.Invalid++
		c.note(finding)
	}
	if repeated {
		report.Duplicates++
		c.note(Finding{Kind: Duplicate, Board: i, Queens: scan.queens, Earlier: earlier})
	} else if valid {
		report.Distinct++
		c.solutions = append(c.solutions, i)
	}
	if report.Sorted && report.Boards > 1 && b.Size() == report.Size && scan.queens == report.Size {
		c.checkOrder(i)
	}
	return nil
}

// note adds a finding. Once there are many, it makes room for all that can
// follow, since growing a long slice needs the old one and the new at once.
func (c *checker) note(f Finding) {
	const many = 1 << 12
	findings := c.report.Findings
	if len(findings) == many {
		findings = append(make([]Finding, 0, many+2*(c.report.Boards-f.Board)), findings...)
	}
	findings = append(findings, f)
	c.report.Findings = findings
}

// checkOrder compares a board that has as many queens as rows with the one before.
func (c *checker) checkOrder(i int) {
	const none = -1
	c.list = slices.Grow(c.list[:0], c.report.Size)[:c.report.Size]
	for position := range c.list {
		c.list[position] = none
	}
	for queen := range c.reading.Boards[i].Queens() {
		position, number := queen.Row, queen.Col
		if c.reading.ByColumn {
			position, number = number, position
		}
		c.list[position] = number
	}
	if slices.Contains(c.list, none) {
		return
	}
	if slices.Compare(c.list, c.previous) < 0 {
		c.report.Sorted, c.report.Unsorted = false, i
	}
	c.list, c.previous = c.previous, c.list
}
