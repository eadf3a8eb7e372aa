package job

import (
	"context"
	"errors"
	"slices"

	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/puzzle"
)

func (r *Runner) solve(ctx context.Context, request Request) (reply Reply, err error) {
	if request.Kind.Occasional() && r.Occasional != nil {
		return r.Occasional(ctx, request)
	}
	board := request.Position.Board()
	search := func() *solver.Search { return r.search(board, request.Unique) }
	var found solver.Solution
	switch request.Kind {
	case Advise:
		reply.Advice, err = advise(ctx, request.Position, request.Number)
	case Teach:
		var taught bool
		if reply.Advice, taught, err = teach(ctx, request.Position); !taught && err == nil {
			reply.Advice, err = advise(ctx, request.Position, request.Number)
		}
	case MakePuzzle:
		reply.Puzzle, err = makePuzzle(ctx, request)
	case RatePuzzle:
		var rating puzzle.Rating
		rating, err = puzzle.Rate(ctx, board)
		reply.Number, reply.Level = uint64(rating.Solutions), int(rating.Level)
	case Finish:
		if found, err = complete(ctx, request.Position, request.Number); errors.Is(err, solver.ErrNoSolution) {
			reply.Advice, err = explainDeadEnd(ctx, request.Position)
		}
	case Squares:
		var rows [][]uint64
		rows, err = solver.CountBySquare(ctx, board)
		reply.Counts = slices.Concat(rows...)
	case Count:
		reply.Number, err = search().Count(ctx)
	case Rank:
		reply.Number, err = search().Rank(ctx, request.Solution)
	case Nth:
		reply.Solutions, err = run(ctx, search(), request)
	case Next:
		if found, err = search().Next(ctx, request.Solution); errors.Is(err, solver.ErrNoSolution) {
			reply.Wrapped = true
			found, err = search().First(ctx)
		}
	case Previous:
		if found, err = search().Previous(ctx, request.Solution); errors.Is(err, solver.ErrNoSolution) {
			reply.Wrapped = true
			found, err = search().Last(ctx)
		}
	case Random:
		found, err = solver.Complete(ctx, board, request.Number)
	default:
		err = errGarbled
	}
	if found != nil {
		reply.Solutions = []solver.Solution{found}
	}
	return reply, err
}

// run returns consecutive solutions: as many as were asked for, or as there are.
func run(ctx context.Context, search *solver.Search, request Request) (found []solver.Solution, err error) {
	current := request.Solution
	if current == nil {
		if current, err = search.Nth(ctx, request.Number); err != nil {
			return nil, err
		}
	}
	for found = append(found, current); len(found) < request.Limit; found = append(found, current) {
		if current, err = search.Next(ctx, current); errors.Is(err, solver.ErrNoSolution) {
			break
		} else if err != nil {
			return nil, err
		}
	}
	return found, nil
}
