package solver_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/eightqueens/queens/internal/proptest"
	"github.com/eightqueens/queens/solver"
)

// Boards with 10 or more free rows and most squares open are counted by meeting in the middle.
func TestOpenBoardsAgreeWithNaive(t *testing.T) {
	random := proptest.Rand(t)
	for size := 11; size <= 13; size++ {
		pattern := thinned(random, size, float64(size-10)/12).Blocked()
		mirrored := blockedWhere(size, func(row, col int) bool {
			return slices.Contains(pattern, solver.Square{Row: row, Col: min(col, size-1-col)})
		})
		boards := []solver.Board{mirrored, must(board(size).WithBlocked(pattern...))}
		if withQueen, err := mirrored.WithQueens(solver.Square{Row: size / 3, Col: size / 2}); err == nil {
			boards = append(boards, withQueen)
		}
		for _, b := range append(boards, must(board(size+2).WithQueens(randomMoves(random, size+2)[:size-9]...))) {
			checkBoard(t, b, []int{random.IntN(10000), random.IntN(10000)})
		}
	}
}

// Listing is checked against the naive solver above, and shares only the meet-in-the-middle search with these.
func TestRanksFollowTheListOnAnyThreads(t *testing.T) {
	want := map[bool][]solver.Solution{}
	for _, unique := range []bool{false, true} {
		want[unique] = collect(solver.NewSearch(board(13), solver.Options{Unique: unique}))
	}
	searches := map[solver.Options]*solver.Search{}
	rapid.Check(t, func(t *rapid.T) {
		o := solver.Options{Unique: rapid.Bool().Draw(t, "unique"), Threads: rapid.IntRange(0, 2).Draw(t, "threads")}
		if searches[o] == nil || rapid.IntRange(0, 3).Draw(t, "afresh") == 3 {
			searches[o] = solver.NewSearch(board(13), o)
		}
		all := want[o.Unique]
		i := int(rapid.Uint64().Draw(t, "index") * 7919 % uint64(len(all)))
		rank := must(searches[o].Rank(context.Background(), all[i]))
		if got := must(searches[o].Nth(context.Background(), uint64(i+1))); !equal(got, all[i]) || rank != uint64(i+1) {
			t.Fatalf("solution %d is %v of rank %d, want %v", i+1, got, rank, all[i])
		}
	})
}

// Once the total is known, a late family is sought from the end, a child of the root at a time.
func TestLateFamiliesFollowTheList(t *testing.T) {
	o := solver.Options{Unique: true}
	all := collect(solver.NewSearch(board(13), o))
	for fromEnd := 1; fromEnd <= len(all); fromEnd *= 2 {
		s := solver.NewSearch(board(13), o)
		must(s.Count(t.Context()))
		i := len(all) - fromEnd
		if got := must(s.Nth(t.Context(), uint64(i+1))); !equal(got, all[i]) {
			t.Errorf("family %d is %v, want %v", i+1, got, all[i])
		}
	}
}

// The published counts of size 16 check the largest grid that can meet in the middle.
func TestRanksOfSixteenReachThePublishedCounts(t *testing.T) {
	var size int
	var total, families uint64
	must(fmt.Sscan(lines("testdata/counts.tsv")[2:][15], &size, &total, &families))
	for unique, want := range map[bool]uint64{false: total, true: families} {
		s := solver.NewSearch(board(size), solver.Options{Unique: unique})
		if got := must(s.Nth(t.Context(), want)); size != 16 || !equal(got, must(s.Last(t.Context()))) {
			t.Errorf("unique %v: solution %d of size %d is %v, which is not the last", unique, want, size, got)
		}
	}
}
