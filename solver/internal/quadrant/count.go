package quadrant

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/eightqueens/queens/solver/internal/kernel"
)

const (
	// MaxSize is the largest board.
	MaxSize = 27
	// smallestShared is the smallest board that is worth a second thread.
	smallestShared = 13
	// stepTicks is the progress that one step of a plan makes.
	stepTicks = 1 << 24
)

// tuning is the choices that change no result.
type tuning struct {
	loops *loops
	// batchSize is the number of halves at which a list is closed and joined.
	// It bounds a thread's memory.
	batchSize int
	// cachedHalf is the largest corner whose placements are all kept once listed.
	cachedHalf int
}

func bestTuning() tuning {
	if runtime.GOARCH == "wasm" {
		return tuning{quickestLoops(), 1 << 16, 9}
	}
	return tuning{quickestLoops(), 1 << 21, 10}
}

// Job is a count, or one part of it.
type Job struct {
	Size        int // from 1 to MaxSize
	Part, Parts int // Part is from 0 to Parts-1
	Threads     int // at least 1
	Ledger      *Ledger
	// Report, if not nil, is given the share that is done, often and on the
	// goroutine that called Sum.
	Report func(done float64)
}

// Ledger keeps the finished work of one job, so that a count that was stopped
// can go on. It is safe for concurrent use, and its zero value is empty.
type Ledger struct {
	mu    sync.Mutex
	steps uint64 // all steps before this one are in sum
	sum   uint64
	ahead []entry // for the steps from there on
}

type entry struct {
	sum  uint64
	done bool
}

func (l *Ledger) enter(step, sum uint64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if step < l.steps {
		return // another call did it too
	}
	for uint64(len(l.ahead)) <= step-l.steps {
		l.ahead = append(l.ahead, entry{})
	}
	l.ahead[step-l.steps] = entry{sum, true}
	for len(l.ahead) > 0 && l.ahead[0].done {
		l.steps, l.sum, l.ahead = l.steps+1, l.sum+l.ahead[0].sum, l.ahead[1:]
	}
}

func (l *Ledger) read() (steps, sum uint64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.steps, l.sum
}

// Sum returns the job's share of Scale times the number of solutions.
func (j Job) Sum(m *kernel.Meter) uint64 { return j.sum(m, bestTuning()) }

func (j Job) sum(m *kernel.Meter, t tuning) uint64 {
	c := &crew{Job: j, tuning: t, plan: newPlan(j.Size, j.Part, j.Parts, t.cachedHalf)}
	finished, _ := j.Ledger.read()
	c.steps.Store(finished)
	c.ticks.Store(finished * stepTicks)
	if runtime.GOARCH != "wasm" && j.Threads > 1 && j.Size >= smallestShared {
		c.workTogether(m)
	} else {
		c.work(m, c.report)
	}
	_, sum := j.Ledger.read()
	return sum
}

// crew is what the threads of one job share.
type crew struct {
	Job
	tuning       tuning
	plan         *plan
	steps, ticks atomic.Uint64 // taken, and done
}

func (c *crew) report() {
	if c.Report != nil {
		c.Report(float64(c.ticks.Load()) / stepTicks / float64(c.plan.rounds))
	}
}

// workTogether works beside other threads. Only this one polls m and reports.
func (c *crew) workTogether(m *kernel.Meter) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	finished := make(chan struct{})
	for range c.Threads - 1 {
		go func() {
			c.work(kernel.NewMeter(ctx), func() {})
			finished <- struct{}{}
		}()
	}
	c.work(m, c.report)
	for working := c.Threads - 1; working > 0; {
		if m.Poll() {
			c.report()
		} else {
			stop()
		}
		select {
		case <-finished:
			working--
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// work takes steps of the plan until none is left.
func (c *crew) work(m *kernel.Meter, report func()) {
	w := &worker{tuning: c.tuning, meter: m, block: new(block)}
	w.advance = func(share float64) {
		if m.Err() == nil {
			c.ticks.Add(uint64(share * stepTicks))
			report()
		}
	}
	for m.Spend(kernel.GridCost) {
		step := c.steps.Add(1) - 1
		if step >= c.plan.rounds {
			return
		}
		var sum uint64
		if t, dealt := c.plan.task(step); dealt {
			sum = w.count(t)
		}
		if m.Err() == nil {
			c.Ledger.enter(step, sum)
		}
	}
}
