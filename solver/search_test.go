package solver_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/eightqueens/queens/internal/proptest"
	"github.com/eightqueens/queens/solver"
)

// polled is a context that is cancelled after a number of calls of Err. Polls
// come at fixed amounts of work, so they measure it without a clock.
type polled struct {
	context.Context
	polls, limit int
	onPoll       func()
}

func allow(polls int) *polled { return &polled{Context: context.Background(), limit: polls} }

func (p *polled) Err() error {
	if p.onPoll != nil {
		p.onPoll()
	}
	p.polls++
	if p.polls > p.limit {
		return context.Canceled
	}
	return nil
}

func errorOf[T any](_ T, err error) error { return err }

// calls returns every kind of search of b. Those that need a solution get from.
func calls(b solver.Board, o solver.Options, from solver.Solution) map[string]func(context.Context) error {
	s := func() *solver.Search { return solver.NewSearch(b, o) }
	return map[string]func(context.Context) error{
		"First":         func(ctx context.Context) error { return errorOf(s().First(ctx)) },
		"Last":          func(ctx context.Context) error { return errorOf(s().Last(ctx)) },
		"Next":          func(ctx context.Context) error { return errorOf(s().Next(ctx, from)) },
		"Previous":      func(ctx context.Context) error { return errorOf(s().Previous(ctx, from)) },
		"Rank":          func(ctx context.Context) error { return errorOf(s().Rank(ctx, from)) },
		"Nth":           func(ctx context.Context) error { return errorOf(s().Nth(ctx, 1000)) },
		"Count":         func(ctx context.Context) error { return errorOf(s().Count(ctx)) },
		"CountBySquare": func(ctx context.Context) error { return errorOf(solver.CountBySquare(ctx, b)) },
		"Complete":      func(ctx context.Context) error { return errorOf(solver.Complete(ctx, b, 1)) },
		"FewestToLift": func(ctx context.Context) error {
			_, _, err := solver.FewestToLift(ctx, b, from.Squares())
			return err
		},
		"All": func(ctx context.Context) error {
			for _, err := range s().All(ctx) {
				if err != nil {
					return err
				}
			}
			return nil
		},
	}
}

func TestEverySearchStopsAtTheFirstFailedPoll(t *testing.T) {
	// Rows packed to the left make a dead end that is slow to prove.
	packed := must(board(32).WithQueens(solver.Solution{0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 7}.Squares()...))
	first := must(solver.NewSearch(board(28), solver.Options{}).First(t.Context()))
	for _, o := range []solver.Options{{}, {Unique: true}} {
		all := calls(packed, o, nil)
		all["Previous"], all["Rank"] = calls(board(28), o, first)["Previous"], calls(board(28), o, first)["Rank"]
		all["Next"] = calls(board(28), solver.Options{}, first.Mirror())["Next"]
		all["FewestToLift"] = func(ctx context.Context) error {
			_, _, err := solver.FewestToLift(ctx, board(32), packed.Queens())
			return err
		}
		for name, call := range all {
			for _, ctx := range []*polled{allow(0), allow(3)} {
				if err := call(ctx); !errors.Is(err, context.Canceled) || ctx.polls != ctx.limit+1 {
					t.Errorf("%s %+v: %v after %d polls, with %d allowed", name, o, err, ctx.polls, ctx.limit)
				}
			}
		}
	}
}

func TestCancelledCountsAddUp(t *testing.T) {
	// Size 17 has too many rows to count in one piece. A board that is done in a few polls leaves no room to cancel.
	const fewestPolls = 12
	random := proptest.Rand(t)
	var b solver.Board
	for polls := 0; polls < fewestPolls; {
		b = thinned(random, 17, 0.5)
		whole := allow(math.MaxInt)
		must(solver.NewSearch(b, solver.Options{}).Count(whole))
		polls = whole.polls
	}
	for _, o := range []solver.Options{{}, {Unique: true}} {
		whole := allow(math.MaxInt)
		want := must(solver.NewSearch(b, o).Count(whole))
		s := solver.NewSearch(b, o)
		polls := whole.polls / 2
		count, err := s.Count(allow(polls))
		attempts := 1
		for ; err != nil && attempts < 100; attempts++ {
			count, err = s.Count(allow(polls))
		}
		if count != want || attempts < 2 {
			t.Errorf("counted %d, %v in %d attempts; want %d in several", count, err, attempts, want)
		}
		// A jump may walk a little, or count one piece again, but not the whole board.
		const shortWalk = 20
		polls = max(polls, shortWalk)
		if rank := must(s.Rank(allow(polls), must(s.Nth(allow(polls), want-5)))); rank != want-5 {
			t.Errorf("rank = %d, want %d", rank, want-5)
		}
	}
}

func TestSearchIsUsableFromItsOwnPoll(t *testing.T) {
	s := solver.NewSearch(board(12), solver.Options{})
	ctx := allow(1000)
	ctx.onPoll = func() { must(s.Nth(t.Context(), uint64(ctx.polls+1))) }
	if count := must(s.Count(ctx)); count != 14200 {
		t.Errorf("count = %d, want 14200", count)
	}
}

func TestConcurrentUse(t *testing.T) {
	s := solver.NewSearch(board(12), solver.Options{})
	var group sync.WaitGroup
	for _, want := range []uint64{1, 5000, 9000, 14200} {
		group.Go(func() {
			rank, count := must(s.Rank(t.Context(), must(s.Nth(t.Context(), want)))), must(s.Count(t.Context()))
			if rank != want || count != 14200 {
				t.Errorf("rank %d of %d, want %d of 14200", rank, count, want)
			}
		})
	}
	group.Wait()
}

func TestEndsOfLargeBoardsAreWithinReach(t *testing.T) {
	const budget = 20000
	for _, o := range []solver.Options{{}, {Unique: true}} {
		for _, b := range []solver.Board{board(24), board(25), board(32, "r30c17", "r20c5", "r25c31")} {
			s := solver.NewSearch(b, o)
			third := must(s.Nth(allow(budget), 3))
			if rank := must(s.Rank(allow(budget), third)); rank != 3 || !fits(third, b) {
				t.Errorf("the third solution %v has rank %d", third, rank)
			}
			last := must(s.Last(allow(budget)))
			if again := must(s.Next(allow(budget), must(s.Previous(allow(budget), last)))); !equal(again, last) {
				t.Errorf("back and forth from %v gave %v", last, again)
			}
		}
	}
}

func TestProgressRisesToOne(t *testing.T) {
	for _, o := range []solver.Options{{}, {Unique: true}} {
		all := calls(board(12), o, must(solver.NewSearch(board(12), o).Last(t.Context())))
		for _, name := range []string{"Count", "Rank", "Nth", "CountBySquare"} {
			var seen []float64
			err := all[name](solver.WithProgress(t.Context(), func(done float64) { seen = append(seen, done) }))
			if err != nil || len(seen) < 10 || !slices.IsSorted(seen) || seen[0] < 0 || seen[len(seen)-1] != 1 {
				t.Errorf("%s %+v: %v, reported %v", name, o, err, seen)
			}
		}
	}
}

func TestCompleteFollowsItsSeed(t *testing.T) {
	b := board(32, "r32c1", "r7c9")
	seen := map[string]bool{}
	for seed := range proptest.Seeds(t, 50) {
		s := must(solver.Complete(allow(100), b, seed))
		if !fits(s, b) || !equal(s, must(solver.Complete(t.Context(), b, seed))) {
			t.Fatalf("seed %d: %v is wrong or does not repeat", seed, s)
		}
		seen[s.String()] = true
	}
	if len(seen) != 50 {
		t.Errorf("50 seeds gave %d solutions", len(seen))
	}
}

func TestCompleteSeesTooFewColumns(t *testing.T) {
	b := board(32)
	for i := range 16 * 17 { // leaves 16 rows with 15 columns
		b = must(b.WithBlocked(solver.Square{Row: i / 17 * 2, Col: i % 17}))
	}
	if _, err := solver.Complete(allow(10), b, 0); !errors.Is(err, solver.ErrNoSolution) {
		t.Errorf("error = %v, want ErrNoSolution", err)
	}
}
