package job

import "context"

// Occasional reports whether a kind of job is left out of the worker's download, which everyone pays for.
// In a page, such a job goes to a second worker that runs the game's own program.
func (k Kind) Occasional() bool { return k >= Check }

// Answerer answers the occasional jobs. Only a program that names AnswerOccasional holds their code.
type Answerer func(context.Context, Request) (Reply, error)

// AnswerOccasional is the Answerer.
func AnswerOccasional(ctx context.Context, request Request) (reply Reply, err error) {
	switch request.Kind {
	case Check:
		reply.Verdict, err = check(ctx, request)
	default:
		err = errGarbled
	}
	return reply, err
}
