package solver

import (
	"fmt"
	"strings"
	"unicode"
)

// The symbols of a board's squares.
const (
	queenSymbol   = 'Q'
	blockedSymbol = '#'
	emptySymbol   = '.'
)

// String draws the board, a row to a line, with Q for a queen and # for a blocked square.
func (b Board) String() string { return b.draw(" ", "\n") }

// MarshalText writes the board on one line, such as ".Q../...Q/..#./....". The zero Board is empty.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.draw("", "/")), nil }

func (b Board) draw(betweenSquares, betweenRows string) string {
	rows := make([]string, b.size)
	squares := make([]string, b.size)
	for row := range rows {
		for col := range squares {
			squares[col] = string(b.symbol(Square{row, col}))
		}
		rows[row] = strings.Join(squares, betweenSquares)
	}
	return strings.Join(rows, betweenRows)
}

func (b Board) symbol(sq Square) rune {
	switch {
	case b.queens.has(sq):
		return queenSymbol
	case b.blocked.has(sq):
		return blockedSymbol
	}
	return emptySymbol
}

// UnmarshalText reads what [Board.MarshalText] or [Board.String] wrote. On an error,
// which wraps [ErrSize] or [ErrSquare], it leaves b unchanged.
func (b *Board) UnmarshalText(text []byte) error {
	rows := strings.FieldsFunc(strings.TrimSpace(string(text)), func(r rune) bool { return r == '/' || r == '\n' })
	if len(rows) > MaxSize {
		return checkSize(len(rows))
	}
	read := Board{size: len(rows)}
	for row, line := range rows {
		symbols := []rune(strings.Join(strings.FieldsFunc(line, unicode.IsSpace), ""))
		if len(symbols) != read.size {
			return fail(ErrSize, fmt.Sprintf("row %d has length %d, on a board of size %d", row+1, len(symbols), read.size))
		}
		for col, symbol := range symbols {
			switch sq := (Square{row, col}); symbol {
			case queenSymbol:
				read.queens.add(sq)
			case blockedSymbol:
				read.blocked.add(sq)
			case emptySymbol:
			default:
				return fail(ErrSquare, fmt.Sprintf("%v is %q, not Q, # or a full stop", sq, symbol))
			}
		}
	}
	*b = read
	return nil
}
