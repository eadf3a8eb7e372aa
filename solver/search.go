package solver

import (
	"context"
	"errors"
	"iter"
	"runtime"
	"slices"
	"strconv"

	"github.com/eightqueens/queens/solver/internal/kernel"
	"github.com/eightqueens/queens/solver/internal/quadrant"
)

// Options chooses which solutions a [Search] covers, and how it runs.
type Options struct {
	// Unique keeps, of each family, only the least member that fits the board.
	// Count then gives the number of families that have a fitting member.
	Unique bool
	// Threads is the most cores that one call may use. 0 or less means all that
	// Go may use. It changes no result.
	Threads int
}

// Search is the solutions that fit one board, in lexicographic order.
//
// It is safe for concurrent use, and holds no lock while it searches. It
// remembers the counts under short prefixes and the dead ends that were slow to
// prove, in a few megabytes at most and even from calls that were cancelled, so
// later calls are quick.
type Search struct {
	board       Board
	threads     int // at least 1
	grid        kernel.Grid
	alive       bool          // false if the board plainly has no solution
	mirrored    bool          // the mirror image of each solution is one too
	families    *familyFilter // nil unless Options.Unique
	memo        memo
	prefixCache prefixCache
	completions kernel.CompletionCache

	checkpoint quadrant.Checkpoint // of the count of an empty board
}

// NewSearch prepares a search of b. The work is done by its methods.
func NewSearch(b Board, o Options) *Search {
	s := &Search{board: b, threads: o.Threads}
	if cores := runtime.GOMAXPROCS(0); s.threads < 1 || s.threads > cores {
		s.threads = cores
	}
	s.grid, s.alive = b.grid()
	if o.Unique {
		s.families = newFamilyFilter(&s.grid)
	} else {
		s.mirrored = s.grid.Mirrored()
	}
	return s
}

// All yields the solutions in order, working at most a few milliseconds ahead of
// the caller, who may keep them. An error comes with a nil Solution and ends the
// sequence; a board with no solution yields nothing.
func (s *Search) All(ctx context.Context) iter.Seq2[Solution, error] {
	return func(yield func(Solution, error) bool) {
		r, err := s.start(ctx)
		if err == nil && s.alive {
			r.walker(func(cols []int) bool {
				// The meter cannot know how long the caller took, so it polls.
				return yield(slices.Clone(cols), nil) && r.meter.Poll()
			}).WalkInBatches(s.grid)
			err = r.meter.Err()
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// First returns the least solution, or [ErrNoSolution].
func (s *Search) First(ctx context.Context) (Solution, error) { return s.firstOrLast(ctx, false) }

// Last returns the greatest solution, or [ErrNoSolution].
func (s *Search) Last(ctx context.Context) (Solution, error) { return s.firstOrLast(ctx, true) }

// Next returns the solution that follows after, or [ErrNoSolution] if that is
// the last. It returns [ErrNotSolution] if after is not one of the search's.
func (s *Search) Next(ctx context.Context, after Solution) (Solution, error) {
	return s.neighbour(ctx, after, false)
}

// Previous returns the solution that precedes before, or [ErrNoSolution] if that
// is the first. It returns [ErrNotSolution] if before is not one of the search's.
func (s *Search) Previous(ctx context.Context, before Solution) (Solution, error) {
	return s.neighbour(ctx, before, true)
}

func (s *Search) firstOrLast(ctx context.Context, backward bool) (Solution, error) {
	r, err := s.start(ctx)
	if err != nil {
		return nil, err
	}
	if s.alive {
		if found, err := r.nearest([]node{s.root()}, backward); found != nil || err != nil {
			return found, err
		}
	}
	return nil, s.board.noSolution()
}

func (s *Search) neighbour(ctx context.Context, from Solution, backward bool) (Solution, error) {
	r, err := s.start(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.checkSolution(from); err != nil {
		return nil, err
	}
	if found, err := r.nearest(r.nodesPast(from, backward), backward); found != nil || err != nil {
		return found, err
	}
	if backward {
		return nil, fail(ErrNoSolution, "none comes before "+from.String())
	}
	return nil, fail(ErrNoSolution, "none comes after "+from.String())
}

// nearest walks the nodes from the last to the first, and returns the first
// solution that it meets, or nil if they hold none.
func (r *run) nearest(nodes []node, backward bool) (Solution, error) {
	var found Solution
	for i := len(nodes) - 1; i >= 0 && found == nil; i-- {
		r.walk(&nodes[i], backward, func(cols []int) bool {
			found = slices.Clone(cols)
			return false
		})
	}
	return found, r.meter.Err()
}

// checkSolution says why sol is not one of the search's solutions.
func (s *Search) checkSolution(sol Solution) error {
	b := s.board
	if because := becauseOfConflict(b.Queens()); because != "" {
		return fail(ErrNotSolution, b.describe()+" has none"+because)
	}
	if len(sol) != b.size {
		return fail(ErrNotSolution, "its size is "+strconv.Itoa(len(sol))+", unlike "+b.describe())
	}
	refuse := func(why string) error { return fail(ErrNotSolution, "in "+sol.String()+", "+why) }
	placed := Board{size: b.size}
	for _, sq := range sol.Squares() {
		if b.checkSquare(sq) != nil {
			return refuse(sq.String() + " is off the board")
		}
		if b.blocked.has(sq) {
			return refuse(sq.String() + " is blocked")
		}
		placed.queens.add(sq)
	}
	for c := range placed.Conflicts() {
		return refuse(c.String())
	}
	for _, queen := range b.Queens() {
		if !placed.queens.has(queen) {
			return refuse("the board's queen on " + queen.String() + " is missing")
		}
	}
	if s.families != nil && !s.families.keeps(sol) {
		return fail(ErrNotSolution, sol.String()+" is not the least of its family that fits the board")
	}
	return nil
}

// MarshalJSON always fails, so that a Search is never stored as if it were empty.
func (*Search) MarshalJSON() ([]byte, error) {
	return nil, errors.New("a Search cannot be stored: store its Board and Options")
}
