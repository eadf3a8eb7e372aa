package solver_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/eightqueens/queens/solver"
)

func TestErrorsNameCauseAndPlace(t *testing.T) {
	ctx := t.Context()
	corner := solver.Square{}
	blocked := must(board(4).WithBlocked(corner))
	search := func(b solver.Board) *solver.Search { return solver.NewSearch(b, solver.Options{}) }
	unique := solver.NewSearch(board(4), solver.Options{Unique: true})
	_, _, liftErr := solver.FewestToLift(ctx, blocked, []solver.Square{corner})
	late := must(solver.Complete(ctx, board(28, "r1c20"), 0))
	for _, c := range []struct {
		got, want error
		text      string
	}{
		{errorOf(solver.NewBoard(0)), solver.ErrSize, "0 is not from 1 to 32"},
		{errorOf(solver.NewBoard(33)), solver.ErrSize, "33"},
		{errorOf(solver.Board{}.WithQueens(corner)), solver.ErrSize, "0"},
		{errorOf(solver.ParseSquare("e4")), solver.ErrSquare, `"e4"`},
		{errorOf(solver.ParseSquare("r1c33")), solver.ErrSquare, "column"},
		{errorOf(board(4).WithQueens(solver.Square{Row: 4})), solver.ErrSquare, "r5c1 is off the 4x4 board"},
		{errorOf(board(4).WithBlocked(solver.Square{Col: -1})), solver.ErrSquare, "r1c0 is off"},
		{errorOf(blocked.WithQueens(corner)), solver.ErrSquare, "r1c1 is blocked"},
		{errorOf(board(4, "r1c1").WithBlocked(corner)), solver.ErrSquare, "r1c1 holds a queen"},
		{liftErr, solver.ErrSquare, "r1c1 is blocked"},
		{errorOf(search(board(3)).First(ctx)), solver.ErrNoSolution, "3x3"},
		{errorOf(search(board(8)).Nth(ctx, 93)), solver.ErrRank, "has 92"},
		{errorOf(search(board(4)).Rank(ctx, nil)), solver.ErrNotSolution, "its size is 0"},
		{errorOf(search(board(4)).Next(ctx, solver.Solution{1, 3, 0, 99})), solver.ErrNotSolution, "r4c100 is off"},
		{errorOf(search(board(4)).Previous(ctx, solver.Solution{0, 1, 2, 3})), solver.ErrNotSolution, "r1c1 and r2c2"},
		{errorOf(search(blocked).Rank(ctx, solver.Solution{0, 1, 2, 3})), solver.ErrNotSolution, "r1c1 is blocked"},
		{errorOf(search(board(4, "r1c3")).Rank(ctx, solver.Solution{1, 3, 0, 2})), solver.ErrNotSolution, "r1c3 is missing"},
		{errorOf(unique.Rank(ctx, solver.Solution{2, 0, 3, 1})), solver.ErrNotSolution, "not the least"},
		{errorOf(search(board(28)).Count(ctx)), solver.ErrTooLarge, "28x28"},
		{errorOf(search(board(28)).Rank(ctx, late)), solver.ErrTooLarge, "28x28"},
		{errorOf(solver.CountBySquare(ctx, board(32))), solver.ErrTooLarge, "32x32"},
	} {
		if !errors.Is(c.got, c.want) || !strings.Contains(c.got.Error(), c.text) {
			t.Errorf("got %q, want %q with %q", c.got, c.want, c.text)
		}
	}
}

func TestZeroBoard(t *testing.T) {
	for _, o := range []solver.Options{{}, {Unique: true}} {
		for name, call := range calls(solver.Board{}, o, nil) {
			if err := call(t.Context()); !errors.Is(err, solver.ErrSize) {
				t.Errorf("%s: %v, want ErrSize", name, err)
			}
		}
	}
	if s, ok := (solver.Board{}).Solution(); ok {
		t.Errorf("the zero board is solved by %v", s)
	}
}

func TestNonPermutationsHaveNoImages(t *testing.T) {
	for _, s := range []solver.Solution{{0, 0}, {-1, 0}, {0, 2}} {
		if s.Rotate() != nil || s.Mirror() != nil || s.Transpose() != nil || s.Canonical() != nil {
			t.Errorf("%v has an image", s)
		}
	}
}

func FuzzParseSquare(f *testing.F) {
	for _, name := range []string{"r2c5", "R32C1", "r02c5", "", "rc", "r0c1", "r+1c1", "r1c1 ", "r1c1c1", "r１c1", "r99999999999999999999c1"} {
		f.Add(name)
	}
	const number = `0*([1-9]|[12][0-9]|3[0-2])`
	valid := regexp.MustCompile(`^[rR]` + number + `[cC]` + number + `$`)
	f.Fuzz(func(t *testing.T, name string) {
		sq, err := solver.ParseSquare(name)
		if match := valid.FindStringSubmatch(name); match == nil {
			if !errors.Is(err, solver.ErrSquare) {
				t.Errorf("%q gave %v, %v; want ErrSquare", name, sq, err)
			}
		} else if err != nil || sq.String() != fmt.Sprintf("r%sc%s", match[1], match[2]) {
			t.Errorf("%q gave %v, %v", name, sq, err)
		}
	})
}

func TestEveryRefusalNamesTheBoardsConflict(t *testing.T) {
	ctx := t.Context()
	board, _ := solver.NewBoard(8)
	board, _ = board.WithQueens(solver.Square{}, solver.Square{Row: 3, Col: 3})
	search, first := solver.NewSearch(board, solver.Options{}), solver.Solution{0, 4, 7, 5, 2, 6, 1, 3}
	errOf := func(_ any, err error) error { return err }
	for name, err := range map[string]error{
		"Complete": errOf(solver.Complete(ctx, board, 0)),
		"First":    errOf(search.First(ctx)),
		"Nth":      errOf(search.Nth(ctx, 1)),
		"Rank":     errOf(search.Rank(ctx, first)),
		"Next":     errOf(search.Next(ctx, first)),
		"Previous": errOf(search.Previous(ctx, first)),
	} {
		if err == nil || !strings.Contains(err.Error(), "r1c1 and r4c4 share a diagonal") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
