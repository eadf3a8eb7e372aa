// Package puzzle makes and rates N-Queens puzzles, and reasons about them as a person does.
//
// A puzzle is a board with given queens and blocked squares that exactly one solution fits.
// A line is a row or a column. A square remains if it is not blocked, crossed out, taken or attacked.
//
// Calls run on the caller's goroutine. They call their context's Err method about once a
// millisecond or more often, and return any error that it gives.
package puzzle

import (
	"context"
	"errors"
	"slices"

	"github.com/eightqueens/queens/solver"
)

// Level is the hardest kind of deduction that a puzzle needs.
type Level int

// The levels. Each allows the rules of those before it.
const (
	Unrated Level = iota // the rules do not finish the board
	Easy                 // needs only the rule OnlySquare
	Medium               // needs Smothers too
	Hard                 // needs Confined or Chain too
)

// String returns "easy", "medium", "hard" or "unrated".
func (l Level) String() string {
	switch l {
	case Easy:
		return "easy"
	case Medium:
		return "medium"
	case Hard:
		return "hard"
	default:
		return "unrated"
	}
}

// Puzzle is a board with its only solution.
type Puzzle struct {
	Board    solver.Board // its queens are the given ones
	Solution solver.Solution
	Level    Level
}

// String draws the board, under its level. It keeps the solution back.
func (p Puzzle) String() string { return p.Level.String() + "\n" + p.Board.String() }

// Rating says how good a board is as a puzzle.
type Rating struct {
	Solutions int             // 0, 1, or 2 for several
	Solution  solver.Solution // one of them, if there is any
	Level     Level           // Unrated unless there is one solution and the rules reach it
}

// Rate rates a board of any size. One that the rules do not finish is searched with
// [solver.Complete], which can be slow on a large board: give it a deadline.
func Rate(ctx context.Context, b solver.Board) (Rating, error) {
	g, ok, err := readBoard(b, nil)
	if err != nil || !ok {
		return Rating{}, err
	}
	r := reasoner{ctx: ctx}
	for level := Easy; level <= Hard; level++ {
		if r.finish(&g, level) && r.err == nil {
			return Rating{Solutions: 1, Solution: g.solution(), Level: level}, nil
		}
	}
	if r.err != nil {
		return Rating{}, r.err
	}
	return search(ctx, b)
}

// search rates a board that the rules do not finish.
func search(ctx context.Context, b solver.Board) (Rating, error) {
	first, err := solver.Complete(ctx, b, 0)
	if errors.Is(err, solver.ErrNoSolution) {
		return Rating{}, nil
	}
	if err != nil {
		return Rating{}, err
	}
	// Another solution first differs in some row. The last rows are the quickest to try.
	queens := first.Squares()
	for row, q := range slices.Backward(queens) {
		other, err := b.WithBlocked(q)
		if err != nil {
			continue // the queen is given
		}
		other, err = other.WithQueens(queens[:row]...)
		if err != nil {
			return Rating{}, err
		}
		_, err = solver.Complete(ctx, other, 0)
		if err == nil {
			return Rating{Solutions: 2, Solution: first}, nil
		}
		if !errors.Is(err, solver.ErrNoSolution) {
			return Rating{}, err
		}
	}
	return Rating{Solutions: 1, Solution: first}, nil
}
