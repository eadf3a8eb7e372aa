package steps

import (
	"errors"
	"fmt"
	"math"

	"github.com/eightqueens/queens/solver"
)

// Trace is a search that can be stopped at any step and moved to any other. It
// is not safe for concurrent use.
type Trace struct {
	algorithm definition
	cost      int // the effort of one step
	now       moment
	saved     checkpoints
	history   history
	furthest  uint64
	complete  bool // furthest is the last step
	solutions []Solution
}

// MaxSolutions is how many solutions a Trace keeps.
const MaxSolutions = 1000

// Solution is a board that a search found.
type Solution struct {
	Step   uint64 // the index of its Found step
	Queens []solver.Square
}

// New returns a's search of start, at step 0. The queens of start stay, and their
// lines are not searched; if they conflict, step 1 is Done. The trait MovesStart is the
// exception. The error wraps ErrAlgorithm, ErrTuning, ErrStart, or solver.ErrSize for the zero Board.
func New(a Algorithm, start solver.Board, o Options) (*Trace, error) {
	if _, err := solver.NewBoard(start.Size()); err != nil {
		return nil, err
	}
	algorithm, ok := a.definition()
	if !ok {
		return nil, fmt.Errorf("%w %q: choose from %v", ErrAlgorithm, a, Algorithms())
	}
	o.First = o.First || algorithm.Repairs
	var err error
	if o.Tuning, err = o.Tuning.checked(a); err != nil {
		return nil, err
	}
	p := newProblem(start, o)
	if algorithm.MovesStart {
		if p, err = newMovingProblem(start, o); err != nil {
			return nil, err
		}
	}
	t := &Trace{algorithm: algorithm, cost: algorithm.cost(p.size)}
	t.now.state = state{problem: p, board: p.given, line: p.lineOf(p.openAfter(none))}
	const usualNodes = 256 // saves growing the tree in the first steps
	t.now.tree.nodes = append(make([]node, 0, usualNodes), node{size: 1})
	t.now.searcher = algorithm.traced(&t.now.state)
	t.saved.gap = checkpointEvery
	t.saved.offer(&t.now)
	t.history.gap = 1
	t.plot()
	return t, nil
}

// Step returns the current step, which the caller may keep.
func (t *Trace) Step() Step {
	step := t.now.describe()
	t.now.searcher.describe(&t.now.state, &step)
	if t.now.ended() || t.neverBegins() {
		step.Variables = nil
	}
	if step.Event == Done || t.neverBegins() || t.algorithm.WholeBoards && step.Event == Start {
		step.Board = nil
	}
	return step
}

// neverBegins reports whether the listing refuses the starting position, and ends before its search.
func (t *Trace) neverBegins() bool {
	return t.now.clash || t.algorithm.Repairs && t.now.hasBlockedRow()
}

// Tree returns the search tree at the current step, in preorder with the root
// first. So that memory stays bounded, a finished subtree of more than 32 nodes has
// only its top node, whose Size counts the rest. MinConflicts has no tree:
// below its root are the latest 64 queens that it placed or moved. The other
// local searches have the root alone; see [Trace.History].
func (t *Trace) Tree() []Node {
	if r, ok := t.now.searcher.(repairer); ok {
		return r.history(&t.now.state)
	}
	return t.now.tree.describe(t.now.problem)
}

// Solutions returns those of the steps that the trace has been to, in order, up to
// MaxSolutions of them. The caller must not change them.
func (t *Trace) Solutions() []Solution { return t.solutions }

// Known returns the furthest step that the trace has been to, and whether that
// is the last of the search.
func (t *Trace) Known() (furthest uint64, isLast bool) {
	return t.furthest, t.complete
}

// Seek moves to the step of an index, before or after the current one, or to the
// last step if there are fewer. If effort runs out first, it returns false from
// some step before index, and the next call goes on from there.
func (t *Trace) Seek(index uint64, effort int) (arrived bool) {
	if from := t.saved.nearest(index); index < t.now.index || from.index > t.now.index {
		t.now.set(from)
	}
	return t.run(index, 0, effort)
}

// Advance moves forward to the next step with one of the events, or to the last
// step. It returns false if effort runs out first.
func (t *Trace) Advance(effort int, until ...Event) (arrived bool) {
	var events uint
	for _, e := range until {
		events |= 1 << uint(e)
	}
	return t.run(math.MaxUint64, events, effort)
}

// run steps until it comes to index, to an event whose bit is set in events, or to the end.
func (t *Trace) run(index uint64, events uint, effort int) (arrived bool) {
	s := &t.now.state
	events |= 1<<Done | 1<<GaveUp
	arrived = s.index == index || s.ended()
	for ; !arrived && effort > 0; effort -= t.cost {
		s.index++
		if s.clash || s.First && s.event == Found {
			s.done()
		} else {
			t.now.searcher.step(s)
		}
		if s.event == Found && s.index > t.furthest && len(t.solutions) < MaxSolutions {
			t.solutions = append(t.solutions, Solution{s.index, s.describe().Queens})
		}
		if t.algorithm.Repairs && s.index > t.furthest {
			t.plot()
		}
		if s.index%checkpointEvery == 0 {
			t.saved.offer(&t.now)
		}
		isWanted := events>>(s.event&31)&1 != 0
		arrived = s.index == index || isWanted
	}
	t.furthest = max(t.furthest, s.index)
	t.complete = t.complete || s.ended()
	return arrived
}

// MarshalJSON always fails, so that a Trace is never stored as if it were empty.
func (Trace) MarshalJSON() ([]byte, error) {
	return nil, errors.New("a Trace cannot be stored: store what New was given, and the index to Seek")
}
