//go:build !js

package notation

import (
	"io"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/eightqueens/queens/solver"
)

func written(f Format, o Options, boards ...Board) (string, error) {
	var out strings.Builder
	w, err := NewWriter(&out, f, o)
	if err != nil {
		return "", err
	}
	for _, b := range boards {
		if err := w.Write(b); err != nil {
			return "", err
		}
	}
	err = w.Close()
	return out.String(), err
}

func solutionsOf(t testing.TB, size int) (boards []Board) {
	empty, err := solver.NewBoard(size)
	if err != nil {
		t.Fatal(err)
	}
	for s, err := range solver.NewSearch(empty, solver.Options{}).All(t.Context()) {
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, FromSolution(s))
	}
	return boards
}

func TestListOfEightIsTheReference(t *testing.T) {
	got, err := written("list", Options{}, solutionsOf(t, 8)...)
	if want := readFile(t, "../testdata/eight-queens.txt"); got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestSolutionsReadBackWithoutOptions(t *testing.T) {
	for _, size := range []int{1, 4, 5, 6, 7, 8, 9, 10} {
		all := solutionsOf(t, size)
		for _, f := range Formats() {
			for _, base := range []Base{FromOne, FromZero} {
				var o Options
				if f == "digits" && size == 10 && base == FromOne || size == 1 && base == FromZero {
					o.Size = size
				}
				for _, boards := range [][]Board{all, all[:1], all[len(all)/2:][:min(2, len(all)-len(all)/2)]} {
					text, err := written(f, Options{Base: base}, boards...)
					if got := outcome(text, o); err != nil || got != spell(boards) {
						t.Errorf("%s of size %d: %.200q gave %.200s, %v", f, size, text, got, err)
					}
				}
			}
		}
	}
}

// alsoAMatrix reports whether lists of the boards that count from 0 make a square of 0s and 1s.
func alsoAMatrix(boards []Board, o Options) bool {
	return o.Base == FromZero && o.Size > 2 && o.Size <= countIf(boards, func(b Board) bool {
		return !slices.ContainsFunc(slices.Collect(b.Queens()), func(q solver.Square) bool {
			return o.ByColumn && q.Row > 1 || !o.ByColumn && q.Col > 1
		})
	})
}

func TestAnyBoardsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 14).Draw(t, "size")
		o := Options{Size: size, Base: Base(rapid.IntRange(1, 2).Draw(t, "base")), ByColumn: rapid.Bool().Draw(t, "byColumn")}
		index, order := rapid.IntRange(0, size-1), make([]int, size)
		for i := range order {
			order[i] = i
		}
		square := rapid.Custom(func(t *rapid.T) solver.Square {
			return solver.Square{Row: index.Draw(t, "row"), Col: index.Draw(t, "col")}
		})
		two := rapid.SliceOfN(index, 2, 2).Draw(t, "two")
		boards := rapid.SliceOfN(rapid.OneOf(
			rapid.Map(rapid.Permutation(order), func(cols []int) Board { return FromSolution(cols) }),
			rapid.Map(rapid.SliceOfN(index, size, size), func(cols []int) Board { return FromSolution(cols) }),
			rapid.Map(rapid.SliceOfN(rapid.SampledFrom(two), size, size), func(cols []int) Board { return FromSolution(cols) }),
			rapid.Map(rapid.SliceOfN(square, 0, 2*size), func(q []solver.Square) Board { return fromSquares(size, 0, q) }),
		), 1, 5).Draw(t, "boards")
		for _, f := range Formats() {
			if slices.Contains([]Format{"list", "plain", "digits", "json"}, f) && alsoAMatrix(boards, o) {
				continue
			}
			text, err := written(f, o, boards...)
			if err != nil {
				if f == "grid" || !strings.Contains(err.Error(), "cannot hold") {
					t.Fatalf("%s: %v", f, err)
				}
			} else if got := outcome(text, o); got != spell(boards) {
				t.Fatalf("%s %+v: %q\n got %s\nwant %s", f, o, text, got, spell(boards))
			}
		}
	})
}

func TestWriterRefusesWhatItCannotHold(t *testing.T) {
	twoInARow := fromSquares(4, 7, []solver.Square{{Row: 0, Col: 0}, {Row: 0, Col: 1}})
	for _, c := range []struct {
		format Format
		board  Board
		want   string
	}{
		{"list", twoInARow, "line 7: the format list cannot hold a board without exactly one queen in each row"},
		{"squares", twoInARow, "no queen in its last row or column"},
		{"grid", FromSolution(make([]int, 1_000_000)), "larger than 4000"},
		{"fen", FromSolution([]int{0, 2}), "off the board"},
		{"digits", FromSolution([]int{0, 10, 1, 2, 3, 4, 5, 6, 7, 8, 9}), "also spell another"},
		{"png", twoInARow, `unknown format "png"`},
	} {
		if _, err := written(c.format, Options{}, c.board); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.format, err, c.want)
		}
	}
}

func TestSquaresCannotHoldTheSolutionOfASmallerBoard(t *testing.T) {
	b := fromSquares(5, 0, solver.Solution{1, 3, 0, 2}.Squares())
	if text, err := written("squares", Options{Size: 5}, b); err == nil {
		t.Errorf("it wrote %q, which reads back as %s", text, outcome(text, Options{Size: 5}))
	}
}

func TestBoardsWithFewColumnsReadBack(t *testing.T) {
	var boards []Board
	for _, cols := range [][]int{make([]int, 7), {0, 0, 0, 1, 0, 1, 0}, {0, 0, 1, 0, 4, 3, 1}, {5, 4, 3, 0, 1, 2, 6}, make([]int, 7)} {
		boards = append(boards, FromSolution(cols))
	}
	o := Options{Size: 7, Base: FromZero}
	for _, f := range Formats() {
		if text, err := written(f, o, boards...); err != nil || outcome(text, o) != spell(boards) {
			t.Errorf("%s: %v, for\n%s", f, err, text)
		}
	}
}

func TestBoardsOfSizeTwoAreNoTable(t *testing.T) {
	if got := outcome("[1, 1]\n[1, 1]\n[2, 1]\n[1, 1]\n[2, 1]\n", Options{Size: 2, Base: FromOne}); got != "1 1|1 1|2 1|1 1|2 1" {
		t.Error(got)
	}
}

func TestWriteDoesNotAllocate(t *testing.T) {
	b := solutionsOf(t, 8)[0]
	for _, f := range Formats() {
		w, _ := NewWriter(io.Discard, f, Options{ByColumn: true})
		if n := testing.AllocsPerRun(5000, func() { _ = w.Write(b) }); n > 0 {
			t.Errorf("%s: %v allocations a board", f, n)
		}
	}
}
