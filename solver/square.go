package solver

import (
	"strconv"
	"strings"
)

// Square is a place on a board. Row 0 is at the top and column 0 at the left.
type Square struct{ Row, Col int }

// ParseSquare reads a name such as "r2c5", in either case. Names count from 1,
// so that is Square{1, 4}. Rows and columns above [MaxSize] are refused.
func ParseSquare(name string) (Square, error) { return parseSquare(name, MaxSize) }

// ParseLargeSquare is [ParseSquare] for [CompleteLarge]: it takes rows and columns up to [MaxCompleteSize].
func ParseLargeSquare(name string) (Square, error) { return parseSquare(name, MaxCompleteSize) }

func parseSquare(name string, largest int) (Square, error) {
	rest, named := strings.CutPrefix(strings.ToLower(name), "r")
	rowText, colText, split := strings.Cut(rest, "c")
	if !named || !split || !isNumber(rowText) || !isNumber(colText) {
		return Square{}, fail(ErrSquare, strconv.Quote(name)+" is not a name like r2c5 (row 2, column 5)")
	}
	var index [2]int
	for i, text := range [2]string{rowText, colText} {
		number, err := strconv.Atoi(text)
		if err != nil || number < 1 || number > largest {
			part := [2]string{"row", "column"}[i]
			return Square{}, fail(ErrSquare, "the "+part+" of "+strconv.Quote(name)+" is not from 1 to "+strconv.Itoa(largest))
		}
		index[i] = number - 1
	}
	return Square{index[0], index[1]}, nil
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// String returns the square's name, such as "r2c5".
func (a Square) String() string {
	return "r" + strconv.Itoa(a.Row+1) + "c" + strconv.Itoa(a.Col+1)
}

// Attacks reports whether queens on a and b attack each other, and along which
// line. A square does not attack itself.
func (a Square) Attacks(b Square) (Line, bool) {
	down, right := b.Row-a.Row, b.Col-a.Col
	switch {
	case a == b:
		return 0, false
	case down == 0:
		return Row, true
	case right == 0:
		return Column, true
	case down == right:
		return Diagonal, true
	case down == -right:
		return AntiDiagonal, true
	}
	return 0, false
}

// Line is a direction in which a queen attacks.
type Line int

// The four lines through a square.
const (
	Row Line = iota
	Column
	Diagonal     // runs down and to the right
	AntiDiagonal // runs down and to the left
)

// String returns "row", "column", "diagonal" or "anti-diagonal".
func (l Line) String() string {
	if l < Row || l > AntiDiagonal {
		return "Line(" + strconv.Itoa(int(l)) + ")"
	}
	return [...]string{"row", "column", "diagonal", "anti-diagonal"}[l]
}

// Conflict is a pair of queens that attack each other along Line.
// A comes before B in reading order.
type Conflict struct {
	A, B Square
	Line Line
}

// String returns a sentence with no full stop, such as "r1c1 and r4c4 share a diagonal".
// The zero Conflict is "no conflict".
func (c Conflict) String() string {
	if c.A == c.B {
		return "no conflict"
	}
	line := "a diagonal"
	switch c.Line {
	case Row:
		line = "row " + strconv.Itoa(c.A.Row+1)
	case Column:
		line = "column " + strconv.Itoa(c.A.Col+1)
	case Diagonal, AntiDiagonal:
	}
	return c.A.String() + " and " + c.B.String() + " share " + line
}
