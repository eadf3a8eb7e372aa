package notation

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/eightqueens/queens/solver"
)

// backtrack is a student's program, with a switch for each diagonal's test.
func backtrack(size int, diagonal, antiDiagonal bool) (found []solver.Solution) {
	var extend func(cols []int)
	extend = func(cols []int) {
		row := len(cols)
		if row == size {
			found = append(found, slices.Clone(cols))
			return
		}
		for col := range size {
			safe := true
			for r, c := range cols {
				safe = safe && c != col && (!diagonal || r-c != row-col) && (!antiDiagonal || r+c != row+col)
			}
			if safe {
				extend(append(cols, col))
			}
		}
	}
	extend(nil)
	return found
}

func readingOf(lists ...solver.Solution) *Reading {
	r := &Reading{Size: len(lists[0])}
	for _, list := range lists {
		r.Boards = append(r.Boards, FromSolution(list))
	}
	return r
}

func mustCheck(t rapid.TB, r *Reading, o CheckOptions) *Report {
	t.Helper()
	report, err := Check(context.Background(), r, o)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// pairwiseFindings judges a board by looking at every pair of queens and every earlier board.
func pairwiseFindings(r *Reading, i int) (findings []Finding) {
	b := r.Boards[i]
	queens := slices.Collect(b.Queens())
	f := Finding{Board: i, Queens: len(queens)}
	for j, a := range queens {
		for _, z := range queens[j+1:] {
			lines := []bool{a.Row == z.Row, a.Col == z.Col, a.Row-a.Col == z.Row-z.Col, a.Row+a.Col == z.Row+z.Col}
			if line := slices.Index(lines, true); line >= 0 {
				f.Conflicts++
				if f.Conflicts == 1 {
					f.Conflict = solver.Conflict{A: a, B: z, Line: solver.Line(line)}
				}
			}
		}
	}
	switch {
	case b.Size() != r.Size:
		findings = append(findings, Finding{Kind: WrongSize, Board: i, Queens: len(queens)})
	case f.Conflicts > 0:
		findings = append(findings, f)
	case len(queens) != r.Size:
		findings = append(findings, Finding{Kind: WrongCount, Board: i, Queens: len(queens)})
	}
	for j, earlier := range r.Boards[:i] {
		if earlier.Size() == b.Size() && slices.Equal(slices.Collect(earlier.Queens()), queens) {
			return append(findings, Finding{Kind: Duplicate, Board: i, Queens: len(queens), Earlier: j})
		}
	}
	return findings
}

func TestCheckAgreesWithNaiveCode(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(4, 7).Draw(t, "size")
		all := backtrack(size, true, true)
		board := rapid.Custom(func(t *rapid.T) Board {
			if rapid.Bool().Draw(t, "solved") {
				return FromSolution(rapid.SampledFrom(all).Draw(t, "solution"))
			}
			n := rapid.SampledFrom([]int{size, size, size, 2, size + 3}).Draw(t, "size")
			var queens []solver.Square
			for _, at := range rapid.SliceOfN(rapid.IntRange(0, n*n-1), 0, 2*n).Draw(t, "queens") {
				queens = append(queens, solver.Square{Row: at / n, Col: at % n})
			}
			return fromSquares(n, 0, queens)
		})
		r := &Reading{Size: size, Boards: rapid.SliceOfN(board, 1, 30).Draw(t, "boards")}
		got := mustCheck(t, r, CheckOptions{All: true, OneSize: true, ListMissing: 100})

		var findings []Finding
		duplicates, absent := 0, slices.Clone(all)
		for i, b := range r.Boards {
			findings = append(findings, pairwiseFindings(r, i)...)
			cols, _ := b.Columns()
			absent = slices.DeleteFunc(absent, func(s solver.Solution) bool { return slices.Equal(s, cols) })
		}
		for _, f := range findings {
			if f.Kind == Duplicate {
				duplicates++
			}
		}
		if !slices.Equal(got.Findings, findings) {
			t.Errorf("findings %+v, want %+v", got.Findings, findings)
		}
		checkAllFindings(t, r, findings)
		invalid := len(findings) - duplicates
		if got.Duplicates != duplicates || got.Invalid != invalid || got.Valid != len(r.Boards)-invalid {
			t.Errorf("%+v, want %d duplicates and %d invalid", got, duplicates, invalid)
		}
		if got.Missing != uint64(len(absent)) || !slices.EqualFunc(got.Absent, absent, slices.Equal) {
			t.Errorf("%d missing: %v, want %v", got.Missing, got.Absent, absent)
		}
		if want := len(findings)+len(absent) == 0; got.OK() != want {
			t.Errorf("OK is %v", got.OK())
		}
	})
}

// checkAllFindings requires a report that keeps one finding to yield them all.
func checkAllFindings(t *rapid.T, r *Reading, want []Finding) {
	report := mustCheck(t, r, CheckOptions{OneSize: true, MaxFindings: 1})
	var got []Finding
	for finding, err := range report.AllFindings(context.Background(), r) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, finding)
	}
	if len(report.Findings) != min(len(want), 1) || !slices.Equal(got, want) {
		t.Errorf("kept %d findings and yielded %+v, want %+v", len(report.Findings), got, want)
	}
}

func TestCheckComparesBoardsWhoseHashesCollide(t *testing.T) {
	set := newBoardSet(readingOf(solver.Solution{0, 1}, solver.Solution{1, 0}, solver.Solution{1, 0}).Boards)
	set.add(0, 7)
	if _, repeated := set.add(1, 7); repeated {
		t.Error("a different board with the same hash is a duplicate")
	}
	if earlier, repeated := set.add(2, 7); !repeated || earlier != 1 {
		t.Errorf("got %d, %v; want a duplicate of board 1", earlier, repeated)
	}
}

func TestCheckJudgesListsAsWritten(t *testing.T) {
	var drawn []solver.Solution
	for _, list := range backtrack(8, true, true) {
		drawn = append(drawn, list.Transpose())
	}
	r := readingOf(drawn[:52]...)
	if report := mustCheck(t, r, CheckOptions{}); report.Sorted || report.Unsorted != 1 || !report.OK() {
		t.Errorf("by row: %+v", report)
	}
	r.ByColumn = true
	report := mustCheck(t, r, CheckOptions{ListMissing: 30})
	if !report.Sorted || report.Missing != 40 || !reflect.DeepEqual(report.Absent, drawn[52:82]) {
		t.Errorf("by column: %+v", report)
	}
}

func familiesOfEight() []solver.Solution {
	return slices.DeleteFunc(backtrack(8, true, true), func(s solver.Solution) bool { return !slices.Equal(s, s.Canonical()) })
}

func TestCheckNamesBugsOnEvidence(t *testing.T) {
	all := backtrack(8, true, true)
	for name, c := range map[string]struct {
		lists []solver.Solution
		want  []Bug
	}{
		"right":             {all, nil},
		"no diagonal":       {backtrack(6, false, true), []Bug{DiagonalUnchecked}},
		"no anti-diagonal":  {backtrack(4, true, false), []Bug{AntiDiagonalUnchecked}},
		"neither":           {backtrack(5, false, false), nil},
		"one bad board":     {[]solver.Solution{{0, 1, 2, 3}}, nil},
		"a few slips":       {slices.Concat(all, backtrack(8, false, true)[:3]), nil},
		"one per family":    {familiesOfEight(), []Bug{OnePerFamily}},
		"a family short":    {familiesOfEight()[1:], nil},
		"twelve, related":   {append(familiesOfEight()[:11], all[91]), nil},
		"one of one family": {backtrack(6, true, true)[:1], nil},
		"a shared array":    {slices.Repeat([]solver.Solution{{3, 3, 3, 3}}, 2), []Bug{SameBoard}},
	} {
		if got := mustCheck(t, readingOf(c.lists...), CheckOptions{}).Bugs; !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestCheckJudgesTotals(t *testing.T) {
	all := backtrack(8, true, true)
	large, _ := solver.Any(t.Context(), 40, 0)
	uncounted := []solver.Solution{large, large.Mirror()}
	for _, c := range []struct {
		lists []solver.Solution
		total uint64
		want  TotalKind
	}{
		{all, 92, TotalOfSolutions},
		{all[:3], 92, TotalOfSolutions},
		{all, 93, TotalWrong},
		{all, 12, TotalWrong},
		{all[:52], 52, TotalWrong},
		{familiesOfEight(), 12, TotalOfFamilies},
		{familiesOfEight()[:2], 12, TotalOfFamilies},
		{familiesOfEight(), 13, TotalWrong},
		{all[:1], 1, TotalOfOne},
		{uncounted, 1000, TotalUnjudged},
		{uncounted, 1, TotalWrong},
	} {
		r := readingOf(c.lists...)
		r.Counts = []Count{{Line: 1, Size: r.Size, Total: c.total}}
		if got := mustCheck(t, r, CheckOptions{}); got.Total != c.want || got.OK() != (c.want != TotalWrong) {
			t.Errorf("%d boards, total %d: got %v, OK %v; want %v", len(c.lists), c.total, got.Total, got.OK(), c.want)
		}
	}
}

func oneDiagonal(size int) solver.Solution {
	cols := make(solver.Solution, size)
	for row := range cols {
		cols[row] = row
	}
	return cols
}

func TestCheckLargeBoard(t *testing.T) {
	r := readingOf(oneDiagonal(100_000))
	report := mustCheck(t, r, CheckOptions{})
	if report.Counted || report.Findings[0].Conflicts != 100_000*99_999/2 {
		t.Errorf("got %+v", report)
	}
	if _, err := Check(t.Context(), r, CheckOptions{All: true}); !errors.Is(err, solver.ErrSize) {
		t.Errorf("with All: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Check(ctx, r, CheckOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func BenchmarkCheck(b *testing.B) {
	million, _ := solver.Any(b.Context(), 1_000_000, 0)
	empty, _ := solver.NewBoard(14)
	var fourteen []solver.Solution
	for s, err := range solver.NewSearch(empty, solver.Options{}).All(b.Context()) {
		if err != nil {
			b.Fatal(err)
		}
		fourteen = append(fourteen, s)
	}
	for name, r := range map[string]*Reading{
		"million":              readingOf(million),
		"million on one line":  readingOf(oneDiagonal(1_000_000)),
		"every solution of 14": readingOf(fourteen...),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				knownCounts.Clear()
				mustCheck(b, r, CheckOptions{})
			}
		})
	}
}

func TestCheckRefusesAQueenOffTheBoard(t *testing.T) {
	for _, s := range []solver.Solution{{2, 4, 1, 3}, {1, 3, 0, 20}, {-1, 1, 3, 0}} {
		for _, o := range []CheckOptions{{}, {All: true, Unique: true}} {
			reading := &Reading{Boards: []Board{FromSolution(s)}}
			if report, err := Check(t.Context(), reading, o); !errors.Is(err, solver.ErrSquare) {
				t.Errorf("%#v gave %v, %v", s, report, err)
			}
		}
	}
}
