package job

import (
	"context"
	"errors"
	"time"

	"github.com/eightqueens/queens/game/internal/position"
	"github.com/eightqueens/queens/solver"
)

// detailBudget bounds the searches that only make a hint's explanation fuller.
const detailBudget = 400 * time.Millisecond

// advise returns the next step from a position that has no conflict and is not solved.
func advise(ctx context.Context, p position.Position, seed uint64) (Advice, error) {
	completion, err := complete(ctx, p, seed)
	if errors.Is(err, solver.ErrNoSolution) {
		return explainDeadEnd(ctx, p)
	} else if err != nil {
		return Advice{}, err
	}
	if advice, found := reason(briefly(ctx), p); found {
		return advice, nil
	}
	advice, _ := tightestLine(p)
	advice.Target = advice.Safe.Minus(advice.Safe.Minus(position.SetOf(completion.Squares()...)))
	if advice.Good = 1; advice.Safe.Len() == 1 {
		advice.Reason = OnlySafe
		return advice, nil
	}
	detail := briefly(ctx)
	for _, square := range advice.Safe.Minus(advice.Target).Squares() {
		switch _, err := solver.Complete(detail, p.Place(square).Board(), seed); {
		case err == nil:
			advice.Good++
		case !errors.Is(err, solver.ErrNoSolution):
			advice.Reason = SomeViable
			return advice, nil
		}
	}
	if advice.Reason = Viable; advice.Good == 1 {
		advice.Reason = OnlyViable
	}
	return advice, nil
}

// complete finds a solution that keeps the player's queens, and if it easily can, avoids their crosses.
func complete(ctx context.Context, p position.Position, seed uint64) (solver.Solution, error) {
	if p.Marks.Len() > 0 {
		obedient := p
		obedient.Blocked = p.Blocked.Union(p.Marks)
		if found, err := solver.Complete(briefly(ctx), obedient.Board(), seed); err == nil {
			return found, nil
		}
	}
	return solver.Complete(ctx, p.Board(), seed)
}

func explainDeadEnd(ctx context.Context, p position.Position) (Advice, error) {
	lift, _, err := solver.FewestToLift(ctx, p.Cleared().Board(), p.Queens.Squares())
	if errors.Is(err, solver.ErrNoSolution) {
		return Advice{Reason: Impossible}, nil
	} else if err != nil {
		return Advice{}, err
	}
	advice, found := tightestLine(p)
	if advice.Reason, advice.Target = Exhausted, position.SetOf(lift...); found && advice.Safe.Len() == 0 {
		advice.Reason = EmptyLine
	}
	return advice, nil
}

// tightestLine returns the row or column without a queen that has the fewest safe squares; a row if they tie.
// It finds none if every line has a queen.
func tightestLine(p position.Position) (best Advice, found bool) {
	fewest := p.Size + 1
	for _, column := range []bool{false, true} {
		safe, queens := p.Safe(), p.AllQueens()
		if column {
			safe, queens = safe.Transpose(), queens.Transpose()
		}
		for line := range p.Size {
			var squares position.Set
			if squares[line] = safe[line]; queens[line] == 0 && squares.Len() < fewest {
				best, fewest = Advice{Column: column, Line: line, Safe: squares}, squares.Len()
			}
		}
	}
	if best.Column {
		best.Safe = best.Safe.Transpose()
	}
	return best, fewest <= p.Size
}

func briefly(ctx context.Context) context.Context {
	started := time.Now()
	return polled{ctx, func() bool { return time.Since(started) > detailBudget }}
}
