package puzzle

import (
	"context"
	"strconv"

	"github.com/eightqueens/queens/solver"
)

// Rule is a way of reasoning.
type Rule int

// The rules.
const (
	// OnlySquare is easy: a line has one square left, so that takes a queen.
	OnlySquare Rule = iota
	// Smothers is medium: a queen on some square would attack every remaining square of a line, and
	// leave that line with no queen. So the square is crossed out.
	Smothers
	// Confined is hard: the remaining squares of two or three lines lie within as many crossing
	// lines, whose other squares therefore take no queen.
	Confined
	// Chain is hard: a queen on a square would force one to three others, and leave a line empty.
	Chain
)

// String returns the name of the rule's constant.
func (r Rule) String() string {
	if r < OnlySquare || r > Chain {
		return "Rule(" + strconv.Itoa(int(r)) + ")"
	}
	return [...]string{"OnlySquare", "Smothers", "Confined", "Chain"}[r]
}

// Deduction is one use of a rule, with all that is needed to explain it.
type Deduction struct {
	Rule Rule
	// Columns is set if Lines are columns and Within are rows. Otherwise it is the reverse.
	Columns bool
	// Lines is the line with one square left (OnlySquare), the line that would be left with
	// none (Smothers and Chain), or the confined lines (Confined).
	Lines []int
	// Within is, for Confined, the crossing lines that hold all the remaining squares of Lines.
	Within []int
	// Squares is the remaining squares of Lines, before the deduction.
	Squares []solver.Square
	// Targets is, for OnlySquare, the square that takes a queen. For the other rules it is the
	// squares that cannot take one, of which Chain has exactly one.
	Targets []solver.Square
	// Forced is, for Chain, the queens that a queen on the target would force, in order.
	Forced []solver.Square
}

// Deduce returns the easiest next deduction on a board of any size, where the player has crossed out
// some squares. Among equals it prefers one that leads to a queen, then one that is simple and does much.
// The deduction holds for every solution that fits b and avoids the crosses, however many there are.
//
// There is none, and ok is false, if no rule applies, queens are in conflict, or some line is already
// empty. A cross under a queen is ignored, and one off the board gives [solver.ErrSquare].
func Deduce(ctx context.Context, b solver.Board, crosses []solver.Square) (d Deduction, ok bool, err error) {
	g, ok, err := readBoard(b, crosses)
	if err != nil || !ok {
		return d, false, err
	}
	r := reasoner{ctx: ctx, wantBest: true}
	if !r.next(&g, Hard) {
		return d, false, r.err
	}
	s := &r.best
	d = Deduction{Rule: s.rule, Columns: s.axis == columns, Lines: s.lines.list(), Within: s.within.list()}
	for _, line := range d.Lines {
		d.Squares = s.axis.appendSquares(d.Squares, line, g.open[s.axis][line])
	}
	for line, places := range s.targets {
		d.Targets = s.axis.appendSquares(d.Targets, line, places)
	}
	d.Forced = append(d.Forced, s.forced[:s.length]...)
	return d, true, nil
}

func (s set) list() (members []int) {
	for ; s != 0; s = s.rest() {
		members = append(members, s.first())
	}
	return members
}

func (a axis) appendSquares(to []solver.Square, line int, places set) []solver.Square {
	for ; places != 0; places = places.rest() {
		to = append(to, a.square(line, places.first()))
	}
	return to
}
