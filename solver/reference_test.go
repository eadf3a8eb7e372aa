package solver_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/eightqueens/queens/solver"
)

func lines(path string) []string {
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(must(os.ReadFile(path))), "\r", "")), "\n")
}

func TestPublishedCounts(t *testing.T) {
	for _, line := range lines("testdata/counts.tsv")[2:][:13] {
		var size int
		var total, families uint64
		must(fmt.Sscan(line, &size, &total, &families))
		for unique, want := range map[bool]uint64{false: total, true: families} {
			s := solver.NewSearch(board(size), solver.Options{Unique: unique})
			if counted, listed := must(s.Count(t.Context())), len(collect(s)); counted != want || uint64(listed) != want {
				t.Errorf("size %d, unique %v: counted %d and listed %d, want %d", size, unique, counted, listed, want)
			}
		}
	}
}

func TestEightQueensInOrder(t *testing.T) {
	var got []string
	for _, s := range collect(solver.NewSearch(board(8), solver.Options{})) {
		got = append(got, s.String())
	}
	if want := lines("testdata/eight-queens.txt"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
