// Package puzzleset makes a number of different puzzles from one seed, and writes them as text or JSON.
package puzzleset

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"sync"

	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/puzzle"
)

// seedStride keeps the puzzles of one seed apart from those of the next.
const seedStride = 1 << 32

// Request says which puzzles to make.
type Request struct {
	Size, Count int
	Level       puzzle.Level
	Seed        uint64
}

// noPuzzleError is an answer of no, like a board with no solution.
type noPuzzleError string

func (e noPuzzleError) Error() string { return string(e) }
func (noPuzzleError) Unwrap() error   { return solver.ErrNoSolution }

// Generate makes all the puzzles or none. It tells progress the share that is done.
//
// Seeds give the puzzles that play best, but a small board has only some hundreds of those.
// Once seeds give nothing new, the rest come from the list of all puzzles.
func (r Request) Generate(ctx context.Context, progress func(float64)) ([]puzzle.Puzzle, error) {
	var puzzles []puzzle.Puzzle
	seen := map[solver.Board]bool{}
	for _, source := range []iter.Seq2[puzzle.Puzzle, error]{r.seeded(ctx, seen), puzzle.All(ctx, r.Size, r.Level)} {
		for p, err := range source {
			switch {
			case errors.Is(err, puzzle.ErrUnattainable):
				return nil, noPuzzleError(fmt.Sprintf("found no %v puzzle of size %d: try another size or seed", r.Level, r.Size))
			case err != nil:
				return nil, err
			case !seen[p.Board]:
				seen[p.Board] = true
				puzzles = append(puzzles, p)
				progress(float64(len(puzzles)) / float64(r.Count))
			}
			if len(puzzles) == r.Count {
				return puzzles, nil
			}
		}
	}
	return nil, noPuzzleError(fmt.Sprintf("there are only %d different %v puzzles of size %d: ask for fewer, or a larger size",
		len(puzzles), r.Level, r.Size))
}

// seeded yields the puzzle of one seed after another, until too many in a row have been seen.
func (r Request) seeded(ctx context.Context, seen map[solver.Board]bool) iter.Seq2[puzzle.Puzzle, error] {
	return func(yield func(puzzle.Puzzle, error) bool) {
		repeats := 0
		for p, err := range r.ofEachSeed(ctx) {
			repeats++
			if !seen[p.Board] {
				repeats = 0
			}
			if !yield(p, err) || repeats > r.patience() {
				return
			}
		}
	}
}

// ofEachSeed yields the seeds' puzzles in order and without end, while other threads make the next few.
func (r Request) ofEachSeed(ctx context.Context) iter.Seq2[puzzle.Puzzle, error] {
	ahead := min(r.Count, 4*runtime.GOMAXPROCS(0)) // enough that a slow seed leaves no thread idle
	return func(yield func(puzzle.Puzzle, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		var queue []func() (puzzle.Puzzle, error)
		for seed := r.Seed; ; seed += seedStride {
			result := sync.OnceValues(func() (puzzle.Puzzle, error) { return puzzle.Generate(ctx, r.Size, r.Level, seed) })
			go result() //nolint:errcheck // the call below returns the error
			queue = append(queue, result)
			if len(queue) < ahead {
				continue
			}
			if !yield(queue[0]()) {
				return
			}
			queue = queue[1:]
		}
	}
}

// patience returns how many seeds in a row may give nothing new. Changing it changes the puzzles of a seed.
func (r Request) patience() int {
	const usual, plentiful = 300, 300
	if r.Size == puzzle.MinSize && r.Level > puzzle.Easy && r.Count > plentiful {
		return 1 // these seeds are slow, and would take minutes to run dry
	}
	return usual
}
