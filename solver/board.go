package solver

import (
	"iter"
	"slices"
	"strconv"

	"github.com/eightqueens/queens/solver/internal/kernel"
)

// MaxSize is the size of the largest board.
const MaxSize = 32

// maxCountable is the largest empty board that a count is started on. Larger
// ones would never finish, and their totals soon outgrow a uint64.
const maxCountable = 27

// Board is a size, a set of queens and a set of blocked squares. Any number of
// queens may stand anywhere but on a blocked square. Attacks pass through
// blocked squares and other queens.
//
// Boards are immutable and comparable with ==. They print as grids, and survive encoding/json.
// The zero Board has size 0, and
// searching it gives [ErrSize].
type Board struct {
	size            int
	queens, blocked squareSet
}

// squareSet has bit c of element r set for the square in row r, column c.
type squareSet [MaxSize]uint32

func (set *squareSet) has(sq Square) bool { return set[sq.Row]>>sq.Col&1 != 0 }
func (set *squareSet) add(sq Square)      { set[sq.Row] |= 1 << sq.Col }
func (set *squareSet) remove(sq Square)   { set[sq.Row] &^= 1 << sq.Col }

func (set *squareSet) list() []Square {
	var squares []Square
	for row, cols := range set {
		for cols != 0 {
			squares = append(squares, Square{row, kernel.PopBit(&cols, false)})
		}
	}
	return squares
}

// NewBoard returns an empty board of size × size squares.
func NewBoard(size int) (Board, error) {
	if err := checkSize(size); err != nil {
		return Board{}, err
	}
	return Board{size: size}, nil
}

// WithQueens returns b with queens added; naming a queen twice is harmless.
// On an error it returns b unchanged.
func (b Board) WithQueens(squares ...Square) (Board, error) {
	next := b
	for _, sq := range squares {
		if err := b.checkSquare(sq); err != nil {
			return b, err
		}
		if b.blocked.has(sq) {
			return b, sq.blockedError()
		}
		next.queens.add(sq)
	}
	return next, nil
}

// WithBlocked returns b with blocked squares added; naming one twice is
// harmless. On an error it returns b unchanged.
func (b Board) WithBlocked(squares ...Square) (Board, error) {
	next := b
	for _, sq := range squares {
		if err := b.checkSquare(sq); err != nil {
			return b, err
		}
		if b.queens.has(sq) {
			return b, fail(ErrSquare, sq.String()+" holds a queen, so it cannot be blocked")
		}
		next.blocked.add(sq)
	}
	return next, nil
}

// Without returns b with those squares empty, whether they held a queen or were blocked.
// A square that is off the board is harmless.
func (b Board) Without(squares ...Square) Board {
	for _, sq := range squares {
		if b.checkSquare(sq) == nil {
			b.queens.remove(sq)
			b.blocked.remove(sq)
		}
	}
	return b
}

// Safe reports whether a queen can be added on a square with no conflict:
// it is on the board, empty, not blocked, and attacked by no queen.
func (b Board) Safe(sq Square) bool {
	if b.checkSquare(sq) != nil || b.queens.has(sq) || b.blocked.has(sq) {
		return false
	}
	return !slices.ContainsFunc(b.Queens(), func(queen Square) bool {
		_, attacks := queen.Attacks(sq)
		return attacks
	})
}

// Size returns the number of rows, which is also the number of columns.
func (b Board) Size() int { return b.size }

// Queens returns the queens in reading order.
func (b Board) Queens() []Square { return b.queens.list() }

// Blocked returns the blocked squares in reading order.
func (b Board) Blocked() []Square { return b.blocked.list() }

// Conflicts yields every pair of queens that attack each other, in reading
// order of A and then of B.
func (b Board) Conflicts() iter.Seq[Conflict] { return conflictsAmong(b.Queens()) }

func conflictsAmong(queens []Square) iter.Seq[Conflict] {
	return func(yield func(Conflict) bool) {
		for i, first := range queens {
			for _, second := range queens[i+1:] {
				if line, ok := first.Attacks(second); ok && !yield(Conflict{first, second, line}) {
					return
				}
			}
		}
	}
}

// Solution returns the board's queens as a solution, if they are one.
func (b Board) Solution() (Solution, bool) {
	queens := b.Queens()
	if b.size == 0 || len(queens) != b.size {
		return nil, false
	}
	for range b.Conflicts() {
		return nil, false
	}
	s := make(Solution, b.size)
	for _, queen := range queens {
		s[queen.Row] = queen.Col
	}
	return s, true
}

// grid returns the board as a settled grid, and false if settling shows that the
// board has no solution.
func (b Board) grid() (kernel.Grid, bool) {
	g := kernel.NewGrid(b.size)
	for row := range b.size {
		g.Restrict(row, ^b.blocked[row])
	}
	for _, queen := range b.Queens() {
		if !g.Place(queen.Row, queen.Col) {
			return g, false
		}
	}
	alive := g.Settle()
	return g, alive
}

func (b Board) isEmpty() bool { return b == Board{size: b.size} }

// describe names the board in an error.
func (b Board) describe() string {
	if b.isEmpty() {
		return "the empty " + dimensions(b.size) + " board"
	}
	return "this " + dimensions(b.size) + " board"
}

func dimensions(size int) string { return strconv.Itoa(size) + "x" + strconv.Itoa(size) }

func checkSize(size int) error { return checkSizeUpTo(size, MaxSize) }

func checkSizeUpTo(size, largest int) error {
	if size < 1 || size > largest {
		return fail(ErrSize, strconv.Itoa(size)+" is not from 1 to "+strconv.Itoa(largest))
	}
	return nil
}

func (b Board) checkSquare(sq Square) error {
	if err := checkSize(b.size); err != nil {
		return err
	}
	return sq.checkOn(b.size)
}

func (sq Square) checkOn(size int) error {
	if min(sq.Row, sq.Col) < 0 || max(sq.Row, sq.Col) >= size {
		return fail(ErrSquare, sq.String()+" is off the "+dimensions(size)+" board")
	}
	return nil
}

func (sq Square) blockedError() error {
	return fail(ErrSquare, sq.String()+" is blocked, so no queen can stand there")
}

func (b Board) checkCountable() error {
	if b.isEmpty() && b.size > maxCountable {
		return fail(ErrTooLarge, b.describe()+" is above the limit of size "+strconv.Itoa(maxCountable))
	}
	return checkSize(b.size)
}

func (b Board) noSolution() error { return cannotComplete(b.describe(), b.Queens()) }

func cannotComplete(board string, queens []Square) error {
	return fail(ErrNoSolution, board+" cannot be completed"+becauseOfConflict(queens))
}

// becauseOfConflict returns a clause that names the first conflict among some queens, or "" if there is none.
func becauseOfConflict(queens []Square) string {
	for conflict := range conflictsAmong(queens) {
		return ", because " + conflict.String()
	}
	return ""
}
