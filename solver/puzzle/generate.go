package puzzle

import (
	"context"
	"errors"

	"github.com/eightqueens/queens/solver"
)

// MinSize and MaxSize are the least and greatest sizes that Generate makes.
const MinSize, MaxSize = 5, 16

// ErrUnattainable means that no puzzle of a size and level could be made.
var ErrUnattainable = errors.New("no puzzle of that size has that level")

type sizeError struct{}

func (sizeError) Error() string { return "bad board size: puzzles have sizes from 5 to 16" }
func (sizeError) Unwrap() error { return solver.ErrSize }

// Generate makes a puzzle that needs the rules of its level and no harder ones.
func Generate(ctx context.Context, size int, level Level, seed uint64) (Puzzle, error) {
	if size < MinSize || size > MaxSize {
		return Puzzle{}, sizeError{}
	}
	if level < Easy || level > Hard {
		return Puzzle{}, ErrUnattainable
	}
	r, rng := reasoner{ctx: ctx}, random(seed)
	for range 500 {
		solution := rng.solution(size)
		clues := solution.Squares()
		rng.shuffle(clues)
		clues = clues[:size/4]
		for i := range size * size {
			if solution[i/size] != i%size {
				clues = append(clues, rows.square(i/size, i%size))
			}
		}
		rng.shuffle(clues[size/4:])
		solves := func(level Level, without int) bool {
			g := newGrid(size)
			for i, s := range clues {
				if i != without && solution[s.Row] == s.Col {
					g.place(s)
				} else if i != without {
					g.cross(s)
				}
			}
			return r.finish(&g, level)
		}
		for i := len(clues) - 1; i >= 0; i-- {
			if solves(level, i) {
				clues = append(clues[:i], clues[i+1:]...)
			}
		}
		easier := level > Easy && solves(level-1, -1)
		if r.err != nil {
			return Puzzle{}, r.err
		}
		if easier {
			continue
		}
		b, _ := solver.NewBoard(size)
		for _, s := range clues {
			if solution[s.Row] == s.Col {
				b, _ = b.WithQueens(s)
			} else {
				b, _ = b.WithBlocked(s)
			}
		}
		return Puzzle{b, solution, level}, nil
	}
	return Puzzle{}, ErrUnattainable
}
