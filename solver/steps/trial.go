package steps

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/eightqueens/queens/solver"
)

// MaxTrialSize is the largest board of a [Trial].
const MaxTrialSize = 1000

// Outcome is how one run of a local search went.
type Outcome struct {
	Solved      bool
	Steps       uint64 // moves made or, for Genetic, generations bred
	Restarts    uint64
	Evaluations uint64 // boards whose cost was worked out or, for MinConflicts, squares
}

// Trial runs a search with the trait Repairs from random boards, again and again, and records no steps.
// Its memory does not grow with the runs. It is not safe for concurrent use.
type Trial struct {
	walker    walker
	untilPoll int
}

// NewTrial returns a trial on an empty board. The error wraps ErrAlgorithm, ErrTuning or solver.ErrSize.
func NewTrial(a Algorithm, size int, t Tuning) (*Trial, error) {
	algorithm, _ := a.definition()
	if !algorithm.Repairs {
		return nil, fmt.Errorf("%w %q for a trial: choose from %v", ErrAlgorithm, a, []Algorithm{MinConflicts, HillClimb, Annealing, Genetic})
	}
	if size < 1 || size > MaxTrialSize {
		return nil, fmt.Errorf("%w: a trial takes 1 to %d, not %d", solver.ErrSize, MaxTrialSize, size)
	}
	t, err := t.checked(a)
	if err != nil {
		return nil, err
	}
	return &Trial{walker: walkers[a](walk{Tuning: t, board: newLineCounts(size)})}, nil
}

var walkers = map[Algorithm]func(walk) walker{
	MinConflicts: newRepair, HillClimb: newHillClimb, Annealing: newAnnealing, Genetic: newGenetic,
}

// Run makes the same search as a [Trace] with that seed does. The error is the context's. Like [Measure],
// it calls ctx.Err about every millisecond, and never waits on ctx.Done.
func (t *Trial) Run(ctx context.Context, seed uint64) (Outcome, error) {
	t.walker.begin(seed, nil)
	now := t.walker.common()
	for spent := uint64(0); ; spent = now.Evaluations {
		event := t.walker.next()
		t.untilPoll -= int(now.Evaluations-spent) + len(now.board.queens)
		if t.untilPoll < 0 {
			t.untilPoll = pollEvery
			if err := ctx.Err(); err != nil {
				return Outcome{}, err
			}
		}
		if event == Found || event == GaveUp {
			now.Solved = event == Found
			return now.Outcome, nil
		}
	}
}

// MarshalJSON always fails, so that a Trial is never stored as if it were empty.
func (Trial) MarshalJSON() ([]byte, error) {
	return nil, errors.New("a Trial cannot be stored: store what NewTrial was given")
}

// repair is min-conflicts on an empty board of any size. It draws the same numbers as minConflicts does.
type repair struct {
	walk
	choices []int
}

func newRepair(w walk) walker { return &repair{walk: w} }

func (r *repair) begin(seed uint64, _ []int) {
	r.reset(seed)
	r.board.clear()
	for row := range r.board.queens {
		r.settle(row)
	}
}

func (r *repair) next() Event {
	switch {
	case r.board.cost == 0:
		return Found
	case r.Steps == uint64(movesPerRow*len(r.board.queens)):
		return GaveUp
	}
	r.choices = r.choices[:0]
	for row := range r.board.queens {
		if r.board.attackers(row) > 0 {
			r.choices = append(r.choices, row)
		}
	}
	row := r.choices[r.random.below(len(r.choices))]
	r.board.lift(row)
	r.settle(row)
	r.Steps++
	return Move
}

func (r *repair) settle(row int) {
	fewest := math.MaxInt
	for col := range r.board.queens {
		count := r.board.inLine(row, col)
		if count < fewest {
			r.choices, fewest = r.choices[:0], count
		}
		if count == fewest {
			r.choices = append(r.choices, col)
		}
	}
	r.board.put(row, r.choices[r.random.below(len(r.choices))])
	r.Evaluations += uint64(len(r.board.queens))
}
