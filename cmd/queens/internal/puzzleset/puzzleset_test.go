package puzzleset

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/puzzle"
)

// Size 5 has so few puzzles that seeds alone run dry.
func TestTheSmallestBoardGivesAsManyAsMayBeAskedFor(t *testing.T) {
	const count = 1000
	for level := puzzle.Easy; level <= puzzle.Hard; level++ {
		puzzles, err := Request{Size: 5, Count: count, Level: level, Seed: 1}.Generate(t.Context(), func(float64) {})
		boards := map[solver.Board]bool{}
		for _, p := range puzzles {
			boards[p.Board] = true
			if r, _ := puzzle.Rate(t.Context(), p.Board); r.Level != level || !slices.Equal(r.Solution, p.Solution) {
				t.Fatalf("a %v puzzle is rated %+v:\n%v", level, r, p.Board)
			}
		}
		if err != nil || len(puzzles) != count || len(boards) != count {
			t.Errorf("%v: got %d puzzles, %d of them different, and %v", level, len(puzzles), len(boards), err)
		}
	}
}

func TestPuzzlesComeInTheOrderOfTheirSeeds(t *testing.T) {
	r := Request{Size: 8, Count: 40, Level: puzzle.Hard, Seed: 7}
	puzzles, err := r.Generate(t.Context(), func(float64) {})
	if err != nil || len(puzzles) != r.Count {
		t.Fatalf("got %d puzzles and %v", len(puzzles), err)
	}
	for i, got := range puzzles {
		if want, _ := puzzle.Generate(t.Context(), r.Size, r.Level, r.Seed+uint64(i)<<32); got.Board != want.Board {
			t.Errorf("puzzle %d is\n%v\nwant\n%v", i+1, got.Board, want.Board)
		}
	}
}

func TestTheListHasEveryPuzzleThatASeedGives(t *testing.T) {
	const level = puzzle.Medium
	listed := map[solver.Board]bool{}
	for p, err := range puzzle.All(t.Context(), 5, level) {
		if err != nil || listed[p.Board] {
			t.Fatalf("%v, or a repeat:\n%v", err, p.Board)
		}
		listed[p.Board] = true
	}
	for seed := range uint64(100) {
		if p, _ := puzzle.Generate(t.Context(), 5, level, seed); !listed[p.Board] {
			t.Errorf("the list lacks the puzzle of seed %d:\n%v", seed, p.Board)
		}
	}
	_, err := Request{Size: 5, Count: len(listed) + 1, Level: level}.Generate(t.Context(), func(float64) {})
	if want := fmt.Sprintf("there are only %d ", len(listed)); !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

// BenchmarkPastTheSeeds reports the time for more hard puzzles of size 5 than seeds give, as a multiple of that for 100.
func BenchmarkPastTheSeeds(b *testing.B) {
	generate := func(count int) {
		if _, err := (Request{Size: 5, Count: count, Level: puzzle.Hard}).Generate(b.Context(), func(float64) {}); err != nil {
			b.Fatal(err)
		}
	}
	start := time.Now()
	generate(100)
	hundred := time.Since(start)
	for b.Loop() {
		generate(1000)
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/hundred.Seconds(), "x-hundred")
}
