package notation

import (
	"context"
	"iter"
	"slices"

	"github.com/eightqueens/queens/solver"
)

// CheckOptions says how strict and how detailed [Check] is.
type CheckOptions struct {
	// All requires every solution, and counts them however long that takes.
	// Without it they are counted only where that is quick.
	All bool
	// Quick makes All rely on a published total in place of a long count.
	Quick bool
	// Some makes a repeated solution no fault, and lets a total count the boards that are given.
	Some bool
	// Unique asks for one solution of each family. The figures of solutions are then of families.
	Unique bool
	// Start has the queens that every solution of its size must have, and the squares that none may use.
	// The zero Board asks nothing.
	Start solver.Board
	// OneSize makes any size but Reading.Size a fault. Without it, a text
	// that solves several sizes is judged size by size.
	OneSize bool
	// ListMissing is the most solutions to put in Report.Absent.
	ListMissing int
	// MaxFindings is the most faults to put in Report.Findings, or 0 for all.
	// [Report.AllFindings] gives them all without holding them in memory.
	MaxFindings int
}

// Check judges the boards and the totals of a reading. Apart from counting the
// solutions, which it does once for each size in the life of the program, its
// time and memory are linear in the number of queens.
//
// The error is the context's, or wraps [solver.ErrTooLarge] or [solver.ErrSize]
// if o.All asks for a count beyond the solver's limits, or [solver.ErrSquare] if a board
// from [FromSolution] has a queen off it. The count reports to [solver.WithProgress].
func Check(ctx context.Context, r *Reading, o CheckOptions) (*Report, error) {
	c := checker{
		reading: r,
		options: o,
		report:  &Report{Size: r.Size, Boards: len(r.Boards), Unreadable: len(r.Unreadable), Sorted: true, Options: o, Crashed: r.CrashLine > 0},
		seen:    newBoardSet(r.Boards),
		groups:  make(map[int]*sizeGroup),
	}
	steps := []func(context.Context) error{c.chooseSizes, c.count, c.checkBoards, c.findMissing, c.judgeTotals, c.nameBugs}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	return c.report, nil
}

// checker is the state of one call of Check.
type checker struct {
	reading  *Reading
	options  CheckOptions
	report   *Report
	scanner  conflictScanner
	seen     boardSet
	families map[string]int     // the first board of each, if CheckOptions.Unique
	groups   map[int]*sizeGroup // by size, for each of report.Sizes

	list, previous []int // the last two boards, as lists
}

// sizeGroup is what is known of the boards of one size.
type sizeGroup struct {
	*SizeReport
	solutions  []int32   // the index of each different solution
	invalid    []int32   // the index of each different board that is none
	conflicted int       // different boards with conflicts
	attacks    [4]uint64 // their conflicts, by solver.Line

	familiesChecked bool
	oneOfAFamily    bool // no two solutions are of one family, if familiesChecked
}

// different returns the number of different boards.
func (g *sizeGroup) different() int { return len(g.solutions) + len(g.invalid) }

// AllFindings yields every fault of the boards of the reading that the report
// is of, by going through them again. The error is the context's.
func (r *Report) AllFindings(ctx context.Context, of *Reading) iter.Seq2[Finding, error] {
	return func(yield func(Finding, error) bool) {
		if len(r.Findings) == 0 {
			return
		}
		c := checker{reading: of, options: r.Options, report: &Report{Sizes: slices.Clone(r.Sizes)}, seen: newBoardSet(of.Boards)}
		c.makeGroups()
		var faults []Finding
		for i := range of.Boards {
			scan, err := c.scanner.scan(ctx, of.Boards[i])
			if err != nil {
				yield(Finding{}, err)
				return
			}
			faults = c.appendFaults(faults[:0], i, scan)
			for _, fault := range faults {
				if c.isFault(fault) && !yield(fault, nil) {
					return
				}
			}
		}
	}
}

func (c *checker) checkBoards(ctx context.Context) error {
	var faults []Finding
	for i, b := range c.reading.Boards {
		scan, err := c.scanner.scan(ctx, b)
		if err != nil {
			return err
		}
		faults = c.appendFaults(faults[:0], i, scan)
		c.tally(i, scan, faults)
		for _, fault := range faults {
			if c.isFault(fault) {
				c.note(fault)
			}
		}
	}
	return nil
}

// appendFaults adds why board i is invalid, if it is, and that it is a duplicate, if it is.
func (c *checker) appendFaults(faults []Finding, i int, scan boardScan) []Finding {
	size := c.reading.Boards[i].Size()
	switch {
	case c.groups[size] == nil:
		faults = append(faults, Finding{Kind: WrongSize, Board: i, Queens: scan.queens})
	case scan.conflicts() > 0:
		faults = append(faults, Finding{Kind: Conflicted, Board: i, Queens: scan.queens, Conflict: scan.first, Conflicts: scan.conflicts()})
	case scan.queens != size:
		faults = append(faults, Finding{Kind: WrongCount, Board: i, Queens: scan.queens})
	case size == c.options.Start.Size():
		if square, off := offStart(c.reading.Boards[i], c.options.Start); off {
			faults = append(faults, Finding{Kind: OffStart, Board: i, Queens: scan.queens, Square: square})
		}
	}
	earlier, repeated := c.seen.add(i, scan.hash)
	if c.options.Unique && len(faults) == 0 {
		earlier, repeated = c.addFamily(i)
	}
	if repeated {
		faults = append(faults, Finding{Kind: Duplicate, Board: i, Queens: scan.queens, Earlier: earlier})
	}
	return faults
}

func (c *checker) isFault(f Finding) bool { return f.Kind != Duplicate || !c.options.Some }

// offStart returns the first square on which a solution departs from a start.
func offStart(solution Board, start solver.Board) (square solver.Square, off bool) {
	for _, s := range start.Queens() {
		if solution.cells[s.Row] != s.Col {
			return s, true
		}
	}
	for _, s := range start.Blocked() {
		if solution.cells[s.Row] == s.Col {
			return s, true
		}
	}
	return square, false
}

// addFamily adds the family of solution i, or returns the index of an earlier member.
func (c *checker) addFamily(i int) (earlier int, repeated bool) {
	if c.families == nil {
		c.families = map[string]int{}
	}
	family := familyOf(c.reading.Boards[i].cells)
	if earlier, repeated = c.families[family]; !repeated {
		c.families[family] = i
	}
	return earlier, repeated
}

func familyOf(s solver.Solution) string { return s.Canonical().String() }

// tally adds board i to the figures of the report and of its size.
func (c *checker) tally(i int, scan boardScan, faults []Finding) {
	report := c.report
	valid := len(faults) == 0 || faults[0].Kind == Duplicate
	repeated := len(faults) > 0 && faults[len(faults)-1].Kind == Duplicate
	if valid {
		report.Valid++
	} else {
		report.Invalid++
	}
	if repeated {
		report.Duplicates++
	}

	group := c.groups[c.reading.Boards[i].Size()]
	if group == nil {
		return
	}
	group.Boards++
	if report.Sorted && report.Boards > 1 && scan.queens == group.Size {
		c.checkOrder(i)
	}
	switch {
	case repeated:
	case valid:
		report.Distinct++
		group.Distinct++
		group.solutions = append(group.solutions, int32(i))
	default:
		group.invalid = append(group.invalid, int32(i))
		if scan.conflicts() > 0 {
			group.conflicted++
		}
		for line, pairs := range scan.attacks {
			group.attacks[line] += pairs
		}
	}
}

// note adds a finding. Once there are many, it makes room for all that can
// follow, since growing a long slice needs the old one and the new at once.
func (c *checker) note(f Finding) {
	const many = 1 << 12
	findings := c.report.Findings
	limit := c.options.MaxFindings
	if limit > 0 && len(findings) == limit {
		return
	}
	if limit <= 0 && len(findings) == many {
		findings = slices.Grow(findings, 2*(c.report.Boards-f.Board))
	}
	findings = append(findings, f)
	c.report.Findings = findings
}

// checkOrder compares a board that has as many queens as rows with the one before.
func (c *checker) checkOrder(i int) {
	const none = -1
	board := c.reading.Boards[i]
	c.list = slices.Grow(c.list[:0], board.Size())[:board.Size()]
	for position := range c.list {
		c.list[position] = none
	}
	for queen := range board.Queens() {
		position, number := queen.Row, queen.Col
		if c.reading.ByColumn {
			position, number = number, position
		}
		c.list[position] = number
	}
	if slices.Contains(c.list, none) {
		return
	}
	if len(c.list) == len(c.previous) && slices.Compare(c.list, c.previous) < 0 {
		c.report.Sorted = false
		c.report.Unsorted = i
	}
	c.list, c.previous = c.previous, c.list
}
