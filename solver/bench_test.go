package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/eightqueens/queens/solver"
)

// baseline is the plain recursive bitmask count, to compare BenchmarkCount with.
func baseline(all, cols, down, anti uint32) (total uint64) {
	if cols == all {
		return 1
	}
	for open := all &^ (cols | down | anti); open != 0; open &= open - 1 {
		bit := open & -open
		total += baseline(all, cols|bit, (down|bit)<<1, (anti|bit)>>1)
	}
	return total
}

func BenchmarkCount13(b *testing.B) {
	b.Run("baseline", func(b *testing.B) {
		for b.Loop() {
			baseline(1<<13-1, 0, 0, 0)
		}
	})
	for _, name := range []string{"total", "unique"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(solver.NewSearch(board(13), solver.Options{Unique: name == "unique"}).Count(b.Context()))
			}
		})
	}
}

func BenchmarkNth14AfterCount(b *testing.B) {
	s := solver.NewSearch(board(14), solver.Options{})
	total := must(s.Count(b.Context()))
	for i := uint64(0); b.Loop(); i += 7919 {
		must(s.Nth(b.Context(), i%total+1))
	}
}

func BenchmarkFirst32(b *testing.B) {
	for b.Loop() {
		must(solver.NewSearch(board(32), solver.Options{}).First(b.Context()))
	}
}

func BenchmarkComplete32(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		must(solver.Complete(b.Context(), board(32), seed))
	}
}

// BenchmarkFewestToLift32 plays random safe squares until none is left.
func BenchmarkFewestToLift32(b *testing.B) {
	random := rand.New(rand.NewPCG(8, 8))
	for b.Loop() {
		var moves []solver.Square
		for _, i := range random.Perm(32 * 32) {
			sq := solver.Square{Row: i / 32, Col: i % 32}
			if !slices.ContainsFunc(moves, func(queen solver.Square) bool { return clash(queen, sq) }) {
				moves = append(moves, sq)
			}
		}
		if _, _, err := solver.FewestToLift(b.Context(), board(32), moves); err != nil {
			b.Fatal(err)
		}
	}
}
