package job

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/eightqueens/queens/solver"
)

const (
	reportEvery  = 200 * time.Millisecond
	judgeAfter   = 1500 * time.Millisecond // how long a count runs before its pace is trusted
	keptSearches = 6
)

// Answerer answers the occasional jobs.
type Answerer func(context.Context, Request) (Reply, error)

// Runner runs jobs side by side, each in a goroutine.
type Runner struct {
	Occasional Answerer // nil if this runner is sent no such jobs

	reply func(Reply)
	yield func()

	mu       sync.Mutex
	running  map[uint64]context.CancelFunc
	searches []keptSearch // the latest last; each remembers what it has counted
}

type keptSearch struct {
	board  solver.Board
	unique bool
	search *solver.Search
}

// NewRunner returns a runner that calls reply from its goroutines. Searches call yield, if it is not nil,
// every millisecond or so, and then use one thread: it is that thread's chance to read new requests.
func NewRunner(reply func(Reply), yield func()) *Runner {
	return &Runner{reply: reply, yield: yield, running: map[uint64]context.CancelFunc{}}
}

// Submit starts a job, or cancels one.
func (r *Runner) Submit(request Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if request.Kind == Cancel {
		if cancel, ok := r.running[request.ID]; ok {
			cancel()
		}
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	r.running[request.ID] = cancel
	go func() {
		defer cancel()
		reply := r.Answer(ctx, request)
		r.mu.Lock()
		delete(r.running, request.ID)
		r.mu.Unlock()
		if ctx.Err() == nil {
			r.reply(reply)
		}
	}()
}

// Answer runs one job to its end.
func (r *Runner) Answer(ctx context.Context, request Request) Reply {
	reply, err := r.solve(r.watch(ctx, request), request)
	reply.ID = request.ID
	switch {
	case err == nil:
		reply.Status = Done
	case errors.Is(err, solver.ErrNoSolution), errors.Is(err, solver.ErrRank):
		reply.Status = None
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, solver.ErrTooLarge):
		reply.Status = Undecided
	case errors.Is(err, context.Canceled):
		reply.Status = Stopped
	default:
		reply.Status, reply.Error = Failed, err.Error()
	}
	return reply
}

// watch returns a context that reports the job's progress and ends when patience runs out.
func (r *Runner) watch(ctx context.Context, request Request) context.Context {
	var (
		mu       sync.Mutex
		progress float64
		started  = time.Now()
		reported = started
		counts   = request.Kind == Count || request.Kind == Rank || request.Kind == Squares
	)
	ctx = solver.WithProgress(ctx, func(done float64) {
		mu.Lock()
		defer mu.Unlock()
		if progress = done; time.Since(reported) >= reportEvery {
			reported = time.Now()
			r.reply(Reply{ID: request.ID, Status: Working, Progress: done})
		}
	})
	return polled{ctx, func() bool {
		if r.yield != nil {
			r.yield()
		}
		mu.Lock()
		defer mu.Unlock()
		allowed := request.Patience
		if counts {
			allowed = min(allowed, max(judgeAfter, time.Duration(float64(allowed)*progress)))
		}
		return request.Patience > 0 && time.Since(started) > allowed
	}}
}

// polled is a context whose deadline is decided each time that a search asks. A timer would never fire
// in a worker whose one thread is searching.
type polled struct {
	context.Context
	expired func() bool
}

func (p polled) Err() error {
	expired := p.expired()
	if err := p.Context.Err(); err != nil || !expired {
		return err
	}
	return context.DeadlineExceeded
}

func (r *Runner) search(board solver.Board, unique bool) *solver.Search {
	r.mu.Lock()
	defer r.mu.Unlock()
	kept := keptSearch{board: board, unique: unique}
	if i := slices.IndexFunc(r.searches, func(k keptSearch) bool { return k.board == board && k.unique == unique }); i >= 0 {
		kept = r.searches[i]
		r.searches = slices.Delete(r.searches, i, i+1)
	} else {
		options := solver.Options{Unique: unique}
		if r.yield != nil {
			options.Threads = 1
		}
		kept.search = solver.NewSearch(board, options)
	}
	r.searches = append(slices.Delete(r.searches, 0, max(0, len(r.searches)-keptSearches+1)), kept)
	return kept.search
}
