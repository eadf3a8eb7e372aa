package solver_test

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"testing"

	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation"
	"github.com/eightqueens/queens/solver/puzzle"
	"github.com/eightqueens/queens/solver/steps"
)

func TestValuesSurviveJSON(t *testing.T) {
	ctx := t.Context()
	p, err := puzzle.Generate(ctx, 7, puzzle.Medium, 1)
	if err != nil {
		t.Fatal(err)
	}
	largest, _ := solver.NewBoard(solver.MaxSize)
	largest, _ = largest.WithQueens(solver.Square{Row: 31, Col: 31})
	rating, _ := puzzle.Rate(ctx, p.Board)
	deduction, _, _ := puzzle.Deduce(ctx, p.Board, nil)
	reading, _ := notation.Read(ctx, "[1, 3, 0, 2]\n[0, 2, -1, -1]\n[2, 0, ...\nTotal: 3\nSegmentation fault\n", notation.Options{})
	report, _ := notation.Check(ctx, reading, notation.CheckOptions{All: true, ListMissing: 2})
	trace, _ := steps.New(steps.Recursive, p.Board, steps.Options{ByColumn: true})
	trace.Advance(math.MaxInt, steps.Found)
	measurement, _ := steps.Measure(ctx, steps.Bitmask, 4, steps.Options{})
	for _, value := range []any{
		solver.Board{}, largest, map[solver.Board]int{largest: 1}, solver.Conflict{B: solver.Square{Row: 1, Col: 1}, Line: solver.Diagonal},
		p, rating, deduction, *reading, *report,
		trace.Step(), trace.Tree(), trace.ListingIn(steps.Go, "en"), measurement, steps.DefaultTuning(), steps.Parameters(),
	} {
		data, err := json.Marshal(value)
		back := reflect.New(reflect.TypeOf(value))
		if err := errors.Join(err, json.Unmarshal(data, back.Interface())); err != nil {
			t.Errorf("%T: %v", value, err)
		} else if !reflect.DeepEqual(back.Elem().Interface(), value) {
			t.Errorf("%T came back as\n%+v\nand was\n%+v", value, back.Elem(), value)
		}
	}
	trial, _ := steps.NewTrial(steps.HillClimb, 8, steps.DefaultTuning())
	offTheBoard := notation.FromSolution(solver.Solution{2, 4, 1, 3})
	for _, value := range []any{solver.Merger{}, solver.NewSearch(largest, solver.Options{}), trace, *trace, trial, offTheBoard} {
		if data, err := json.Marshal(value); err == nil {
			t.Errorf("a %T is lost as %s", value, data)
		}
	}
}

func TestABoardRefusesWhatIsNoBoard(t *testing.T) {
	before, _ := solver.NewBoard(3)
	for text, want := range map[string]error{`"Q./."`: solver.ErrSize, `"Q./.x"`: solver.ErrSquare, `"Q."`: solver.ErrSize} {
		b := before
		if err := json.Unmarshal([]byte(text), &b); !errors.Is(err, want) || b != before {
			t.Errorf("%s gave %v and\n%v", text, err, b)
		}
	}
	if err := json.Unmarshal([]byte("{}"), &before); err == nil {
		t.Error("an object was taken for a board")
	}
}

func FuzzBoardText(f *testing.F) {
	f.Add(".Q../...Q/..#./....")
	f.Add("Q .\r\n# .\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		var b, again solver.Board
		if b.UnmarshalText([]byte(text)) != nil {
			return
		}
		if err := again.UnmarshalText([]byte(b.String())); err != nil || again != b {
			t.Errorf("%q is drawn as\n%v\nwhich gives %v", text, b, err)
		}
	})
}
