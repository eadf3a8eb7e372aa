package notation

import (
	"context"

	"github.com/eightqueens/queens/solver"
)

// quickCountSize is the largest size whose solutions are counted unasked.
const quickCountSize = 14

// fewestTellingBoards is how many boards must fail alike before that is put down to a bug.
const fewestTellingBoards = 3

func (c *checker) search(o solver.Options) (*solver.Search, error) {
	empty, err := solver.NewBoard(c.report.Size)
	if err != nil {
		return nil, err
	}
	return solver.NewSearch(empty, o), nil
}

func (c *checker) count(ctx context.Context, all bool) error {
	if size := c.report.Size; !all && (size < 1 || size > quickCountSize) {
		return nil
	}
	search, err := c.search(solver.Options{})
	if err != nil {
		return err
	}
	c.report.Solutions, err = search.Count(ctx)
	c.report.Counted = err == nil
	return err
}

func (c *checker) findMissing(ctx context.Context, o CheckOptions) error {
	report := c.report
	if !report.Counted {
		return nil
	}
	report.Missing = report.Solutions - uint64(report.Distinct)
	report.Incomplete = o.All && report.Missing > 0
	wanted := min(report.Missing, uint64(max(o.ListMissing, 0)))
	if wanted == 0 {
		return nil
	}
	search, err := c.search(solver.Options{})
	if err != nil {
		return err
	}
	for solution, err := range search.All(ctx) {
		if err != nil {
			return err
		}
		if c.reading.ByColumn {
			solution = solution.Transpose()
		}
		if !c.seen.has(solution) {
			report.Absent = append(report.Absent, solution)
		}
		if uint64(len(report.Absent)) == wanted {
			break
		}
	}
	return nil
}

func (c *checker) judgeTotal(ctx context.Context) error {
	report, total := c.report, c.reading.Total
	switch {
	case c.reading.TotalLine == 0:
		report.Total = NoTotal
	case report.Counted && total == report.Solutions:
		report.Total = TotalOfSolutions
	case total == 1 && report.Boards == 1:
		report.Total = TotalOfOne
	case total < uint64(report.Distinct):
		report.Total = TotalWrong
	case !report.Counted:
		report.Total = TotalUnjudged
	default:
		ofFamilies, err := c.countsFamilies(ctx, total)
		if err != nil {
			return err
		}
		report.Total = TotalWrong
		if ofFamilies {
			report.Total = TotalOfFamilies
		}
	}
	return nil
}

// countsFamilies reports whether n is the number of families, and no two of the
// solutions given are of one.
func (c *checker) countsFamilies(ctx context.Context, n uint64) (bool, error) {
	// Above size 1, a family has two to eight members.
	if all := c.report.Solutions; n > all/2 || n < all/8 {
		return false, nil
	}
	families := make(map[string]bool)
	for _, i := range c.solutions {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		solution, _ := c.reading.Boards[i].Columns()
		family := solution.Canonical().String()
		if families[family] {
			return false, nil
		}
		families[family] = true
	}
	search, err := c.search(solver.Options{Unique: true})
	if err != nil {
		return false, err
	}
	count, err := search.Count(ctx)
	return count == n, err
}

func (c *checker) nameBugs(ctx context.Context) error {
	report := c.report
	different := report.Boards - report.Duplicates

	// A program that skips a direction gets most of its boards wrong, and only along that direction.
	if c.conflicted >= fewestTellingBoards && 2*c.conflicted >= different {
		switch c.attacks {
		case [4]uint64{solver.Diagonal: c.attacks[solver.Diagonal]}:
			report.Bugs = append(report.Bugs, DiagonalUnchecked)
		case [4]uint64{solver.AntiDiagonal: c.attacks[solver.AntiDiagonal]}:
			report.Bugs = append(report.Bugs, AntiDiagonalUnchecked)
		}
	}
	if report.Boards > 1 && different == 1 {
		report.Bugs = append(report.Bugs, SameBoard)
	}
	if report.Counted && report.Distinct > 1 {
		onePerFamily, err := c.countsFamilies(ctx, uint64(report.Distinct))
		if err != nil {
			return err
		}
		if onePerFamily {
			report.Bugs = append(report.Bugs, OnePerFamily)
		}
	}
	return nil
}
