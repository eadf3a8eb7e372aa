// Package occasional answers the jobs that few players need. It is left out of the worker's download, which
// everyone pays for: in a page, these jobs go to a second worker that runs the game's own program.
package occasional

import (
	"context"
	"errors"

	"github.com/eightqueens/queens/game/internal/job"
	"github.com/eightqueens/queens/solver/steps"
)

// Answer is a job.Answerer.
func Answer(ctx context.Context, request job.Request) (reply job.Reply, err error) {
	switch request.Kind {
	case job.Check:
		reply.Verdict, err = check(ctx, request)
	case job.Measure:
		reply.Measurement, err = measure(ctx, request)
	default:
		err = errors.New("the job is of no known kind")
	}
	return reply, err
}

func measure(ctx context.Context, request job.Request) (job.Measurement, error) {
	options := steps.Options{First: !request.All, Seed: request.Number}
	m, err := steps.Measure(ctx, steps.Algorithm(request.Text), request.Position.Size, options)
	return job.Measurement{
		Size: m.Size, Tried: m.Work.Tried, Placed: m.Work.Placed, Solutions: m.Work.Solutions,
		Time: m.Time, CutOff: m.CutOff, GaveUp: m.GaveUp,
	}, err
}
