package job

import (
	"context"
	"errors"

	"github.com/eightqueens/queens/game/internal/position"
	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/puzzle"
)

// teach returns a puzzle's next hint: a mistake if there is one, and otherwise the easiest deduction.
// It has none for a board that is no proper puzzle, or that needs guessing.
func teach(ctx context.Context, p position.Position) (advice Advice, found bool, err error) {
	rating, err := puzzle.Rate(ctx, p.Cleared().Board())
	if err != nil || rating.Solutions != 1 {
		return advice, false, err
	}
	answer := position.SetOf(rating.Solution.Squares()...)
	if wrong := p.Queens.Minus(answer).Squares(); len(wrong) > 0 {
		return Advice{Reason: WrongQueen, Line: wrong[0].Row, Target: position.SetOf(wrong[0])}, true, nil
	}
	if wrong := p.Marks.Minus(p.Marks.Minus(answer)).Squares(); len(wrong) > 0 {
		return Advice{Reason: WrongCross, Line: wrong[0].Row, Target: position.SetOf(wrong[0])}, true, nil
	}
	deduction, found, err := puzzle.Deduce(ctx, p.Board(), p.Marks.Squares())
	return adviceOf(deduction), found, err
}

// reason returns a deduction for a board in free play, if a few of them force a queen. Crosses there are only
// the player's notes, so it trusts those alone that it has deduced itself.
func reason(ctx context.Context, p position.Position) (first Advice, found bool) {
	const mostSteps = 3
	var ruledOut position.Set
	for steps := 0; steps <= mostSteps; {
		deduction, applies, err := puzzle.Deduce(ctx, p.Board(), ruledOut.Squares())
		if err != nil || !applies {
			break
		}
		advice := adviceOf(deduction)
		if advice.Reason == OnlySafe || advice.Target.Minus(p.Marks).Len() > 0 {
			if steps++; steps == 1 {
				first = advice
			}
		}
		if advice.Reason == OnlySafe {
			return first, true
		}
		ruledOut = ruledOut.Union(advice.Target)
	}
	return Advice{}, false
}

func adviceOf(d puzzle.Deduction) Advice {
	advice := Advice{
		Column: d.Columns, Lines: d.Lines, Within: d.Within, Forced: d.Forced, Good: 1,
		Safe: position.SetOf(d.Squares...), Target: position.SetOf(d.Targets...),
	}
	if len(d.Lines) > 0 {
		advice.Line = d.Lines[0]
	}
	switch d.Rule {
	case puzzle.OnlySquare:
		advice.Reason = OnlySafe
	case puzzle.Smothers:
		advice.Reason = Smothers
	case puzzle.Confined:
		advice.Reason = Confined
	case puzzle.Chain:
		advice.Reason = Chain
	}
	return advice
}

func makePuzzle(ctx context.Context, request Request) (position.Position, error) {
	size := request.Position.Size
	made, err := puzzle.Generate(ctx, size, puzzle.Level(request.Limit), request.Number)
	if errors.Is(err, puzzle.ErrUnattainable) || errors.Is(err, solver.ErrSize) {
		err = solver.ErrNoSolution
	}
	return position.Position{Size: size, Given: position.SetOf(made.Board.Queens()...), Blocked: position.SetOf(made.Board.Blocked()...)}, err
}
