package puzzle

import (
	"context"

	"github.com/eightqueens/queens/solver"
)

// Rule is a way of reasoning.
type Rule int

// The rules.
const (
	// OnlySquare is easy: a line has one square left, so that takes a queen.
	OnlySquare Rule = iota
	// Smothers is medium: a square attacks every remaining square of a line, so it takes no queen.
	Smothers
	// Confined is hard: the remaining squares of two or three lines lie within as many crossing
	// lines, whose other squares therefore take no queen.
	Confined
	// Chain is hard: a queen on a square would force one to three others, and leave a line empty.
	Chain
)

// Deduction is one use of a rule, with all that is needed to explain it.
type Deduction struct {
	Rule    Rule
	Columns bool            // Lines are columns, and Within rows
	Lines   []int           // the line with one square left; the line that would be emptied; or the confined lines
	Within  []int           // Confined: the as many crossing lines that hold all their remaining squares
	Squares []solver.Square // the remaining squares of Lines, now
	Targets []solver.Square // OnlySquare: the one that takes a queen. Otherwise those that cannot (Chain: exactly one)
	Forced  []solver.Square // Chain: the queens that a queen on the target would force, in order
}

// Deduce returns the easiest next deduction on a board of any size, where the player has crossed out
// some squares. Among equals it prefers one that leads to a queen, then one that is simple and does much.
// The deduction holds for every solution that fits b and avoids the crosses, however many there are.
//
// There is none, and ok is false, if no rule applies, queens are in conflict, or some line is already
// empty. A cross under a queen is ignored, and one off the board gives [solver.ErrSquare].
func Deduce(ctx context.Context, b solver.Board, crosses []solver.Square) (d Deduction, ok bool, err error) {
	g, peaceful, err := readBoard(b, crosses)
	if err != nil || !peaceful {
		return d, false, err
	}
	r := reasoner{ctx: ctx, choosy: true}
	if !r.next(&g, Hard) {
		return d, false, r.err
	}
	s := &r.best
	d = Deduction{Rule: s.rule, Columns: s.way == columns, Lines: s.lines.list(), Within: s.within.list()}
	for _, line := range d.Lines {
		d.Squares = s.way.appendSquares(d.Squares, line, g.open[s.way][line])
	}
	for line, places := range s.targets {
		d.Targets = s.way.appendSquares(d.Targets, line, places)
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

func (w way) appendSquares(to []solver.Square, line int, places set) []solver.Square {
	for ; places != 0; places = places.rest() {
		to = append(to, w.square(line, places.first()))
	}
	return to
}
