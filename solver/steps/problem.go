package steps

import (
	"fmt"
	"math/bits"

	"github.com/eightqueens/queens/solver"
)

const (
	maxSize = solver.MaxSize
	none    = -1 // no row or column
)

// A problem is what stays the same throughout a search. Every algorithm goes by
// row: to go by column the board is transposed here, and again in drawn.
type problem struct {
	Options
	size     int
	starting []solver.Square
	blocked  []solver.Square
	clash    bool // two starting queens attack each other

	rows      []int           // the open rows: those with no starting queen
	given     [maxSize]int    // the column of each row's starting queen, or none
	initial   [maxSize]int    // for the trait MovesStart, the same; no queen is given then
	givenRows uint32          // the set of rows with a starting queen
	usable    [maxSize]uint32 // each row's squares that are not blocked
	possible  [maxSize]uint32 // those of them that no starting queen attacks
}

func newProblem(start solver.Board, o Options) *problem {
	p := &problem{Options: o, size: start.Size()}
	for row := range p.size {
		p.given[row] = none
		p.usable[row] = uint32(uint64(1)<<p.size - 1)
	}
	for _, b := range start.Blocked() {
		b = p.drawn(b.Row, b.Col)
		p.blocked = append(p.blocked, b)
		p.usable[b.Row] &^= 1 << b.Col
	}
	p.possible = p.usable
	for _, q := range start.Queens() {
		q = p.drawn(q.Row, q.Col)
		attackedCols := p.usable[q.Row] &^ p.possible[q.Row]
		if p.given[q.Row] != none || attackedCols>>q.Col&1 != 0 {
			p.clash = true
		}
		p.starting = append(p.starting, q)
		p.given[q.Row] = q.Col
		p.givenRows |= 1 << q.Row
		for row := range p.size {
			p.possible[row] &^= attacked(q.Col, row-q.Row)
		}
	}
	for row := range p.size {
		if p.given[row] == none {
			p.rows = append(p.rows, row)
		}
	}
	return p
}

// newMovingProblem returns the problem of a search that moves its starting queens.
func newMovingProblem(start solver.Board, o Options) (*problem, error) {
	empty, _ := solver.NewBoard(start.Size()) // start has shown that it can be made
	p := newProblem(empty, o)
	p.initial = p.given
	if blocked := start.Blocked(); len(blocked) > 0 {
		return nil, fmt.Errorf("%w: %v is blocked", ErrStart, blocked[0])
	}
	for _, q := range start.Queens() {
		q = p.searched(q)
		if col := p.initial[q.Row]; col != none {
			return nil, fmt.Errorf("%w: %v and %v share one", ErrStart, p.drawn(q.Row, col), p.drawn(q.Row, q.Col))
		}
		p.initial[q.Row] = q.Col
	}
	return p, nil
}

// attacked returns the squares that a queen in col attacks, some rows away.
// Masking a shift count changes no result: it spares the compiler a range check.
func attacked(col, away int) uint32 {
	bit := uint32(1) << (col & 31)
	shift := uint(max(away, -away)) & 31
	return bit | bit<<shift | bit>>shift
}

// openAfter returns the first open row after row, or size if there is none.
func (p *problem) openAfter(row int) int {
	row++
	for row < p.size && p.given[row] != none {
		row++
	}
	return row
}

// openBefore returns the last open row before row, or none.
func (p *problem) openBefore(row int) int {
	row--
	for row >= 0 && p.given[row] != none {
		row--
	}
	return row
}

// lineOf returns row as a Step's Line: the row past the last is none.
func (p *problem) lineOf(row int) int {
	if row == p.size {
		return none
	}
	return row
}

// drawn returns the square on the user's board that the search calls row, col.
func (p *problem) drawn(row, col int) solver.Square {
	if p.ByColumn {
		row, col = col, row
	}
	return solver.Square{Row: row, Col: col}
}

// searched is the inverse of drawn.
func (p *problem) searched(s solver.Square) solver.Square { return p.drawn(s.Row, s.Col) }

// isTestedAgainst reports whether a listing tests the squares of row against the queen of
// another. It does for those above, and for starting queens.
func (p *problem) isTestedAgainst(row, other int) bool {
	return other < row || p.given[other] != none
}

// appendDrawn appends the squares of row that are in cols.
func (p *problem) appendDrawn(squares []solver.Square, row int, cols uint32) []solver.Square {
	for ; cols != 0; cols &= cols - 1 {
		squares = append(squares, p.drawn(row, bits.TrailingZeros32(cols)))
	}
	return squares
}

// names returns what the listing calls the search's row and column.
func (p *problem) names() (row, col string) {
	if p.ByColumn {
		return "col", "row"
	}
	return "row", "col"
}
