package solver

import (
	"context"
	"math/bits"
	"strconv"

	"github.com/eightqueens/queens/solver/internal/kernel"
)

// MaxAnySize is the size of the largest board that [Any] solves.
const MaxAnySize = 10_000_000

// Any returns some solution of the empty board of a size from 1 to
// [MaxAnySize], in linear memory and, in practice, linear time. A size and a
// seed give the same solution on every platform. Sizes 2 and 3 give
// [ErrNoSolution].
//
// The method is Rok Sosič and Jun Gu's: a greedy random start leaves a few
// queens in conflict, and swaps of two rows' columns then free them.
func Any(ctx context.Context, size int, seed uint64) (Solution, error) {
	if size < 1 || size > MaxAnySize {
		return nil, fail(ErrSize, strconv.Itoa(size)+" is not from 1 to "+strconv.Itoa(MaxAnySize))
	}
	if size <= 3 { // starting afresh for ever could not prove that there is none
		return Complete(ctx, Board{size: size}, seed)
	}
	s := swapper{
		meter:  kernel.NewMeter(ctx),
		random: seed,
		cols:   make(Solution, size),
		down:   make([]uint8, 2*size),
		up:     make([]uint8, 2*size),
	}
	for s.meter.Poll() {
		if attacked, ok := s.start(); ok && s.repair(attacked) {
			return s.cols, nil
		}
	}
	return nil, s.meter.Err()
}

const (
	// maxAttacked keeps the number of queens on any diagonal within a uint8.
	maxAttacked = 250
	// maxDraws is the most random columns tried for one queen.
	maxDraws = 1 << 13
)

// swapper keeps its queens a permutation, so only diagonals can conflict.
type swapper struct {
	meter    *kernel.Meter
	random   uint64
	cols     Solution
	down, up []uint8 // the queens on each diagonal and anti-diagonal
}

// start gives each row a random unused column, a safe one if it finds any. It
// returns the rows for which it found none, and false if those are too many.
func (s *swapper) start() (attacked []int, ok bool) {
	clear(s.down)
	clear(s.up)
	for row := range s.cols {
		s.cols[row] = row
	}
	for row := range s.cols {
		unused := len(s.cols) - row
		other, safe := row, false
		for draws := min(4*unused, maxDraws); draws > 0 && !safe; draws-- {
			if !s.meter.Spend(1) {
				return nil, false
			}
			other = row + s.below(unused)
			safe = s.crossing(row, s.cols[other]) == 0
		}
		s.cols[row], s.cols[other] = s.cols[other], s.cols[row]
		s.put(row)
		if !safe {
			if attacked = append(attacked, row); len(attacked) > maxAttacked {
				return nil, false
			}
		}
	}
	return attacked, true
}

// repair frees each attacked queen by a swap that leaves both queens safe, and
// so harms no other. It reports false if it finds no such swap.
func (s *swapper) repair(attacked []int) bool {
	for _, row := range attacked {
		for draws := min(4*len(s.cols), maxDraws); !s.isSafe(row); draws-- {
			if draws == 0 || !s.meter.Spend(4) {
				return false
			}
			if other := s.below(len(s.cols)); other != row {
				if s.swap(row, other); !s.isSafe(row) || !s.isSafe(other) {
					s.swap(row, other)
				}
			}
		}
	}
	return true
}

// crossing returns the queens on a square's two diagonals, counting one that stands there twice.
func (s *swapper) crossing(row, col int) int {
	return int(s.down[len(s.cols)+col-row]) + int(s.up[col+row])
}

func (s *swapper) isSafe(row int) bool { return s.crossing(row, s.cols[row]) == 2 }

func (s *swapper) put(row int) {
	s.down[len(s.cols)+s.cols[row]-row]++
	s.up[s.cols[row]+row]++
}

func (s *swapper) lift(row int) {
	s.down[len(s.cols)+s.cols[row]-row]--
	s.up[s.cols[row]+row]--
}

func (s *swapper) swap(a, b int) {
	s.lift(a)
	s.lift(b)
	s.cols[a], s.cols[b] = s.cols[b], s.cols[a]
	s.put(a)
	s.put(b)
}

// below returns a random number from 0 to n-1, by Steele, Lea and Flood's SplitMix64.
func (s *swapper) below(n int) int {
	s.random += 0x9e3779b97f4a7c15
	z := s.random
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	scaled, _ := bits.Mul64(z^z>>31, uint64(n))
	return int(scaled)
}
