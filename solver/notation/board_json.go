package notation

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/eightqueens/queens/solver"
)

// storedBoard is a Board in JSON.
type storedBoard struct {
	Size   int
	Line   int
	Queens []solver.Square
}

// MarshalJSON writes the board's size, line and queens.
func (b Board) MarshalJSON() ([]byte, error) {
	stored := storedBoard{b.Size(), b.line, slices.Collect(b.Queens())}
	if err := stored.check(); err != nil {
		return nil, err
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads what [Board.MarshalJSON] wrote. On an error it leaves b unchanged.
func (b *Board) UnmarshalJSON(data []byte) error {
	var stored *storedBoard
	if err := json.Unmarshal(data, &stored); err != nil || stored == nil {
		return err
	}
	if err := stored.check(); err != nil {
		return err
	}
	*b = fromSquares(stored.Size, stored.Line, stored.Queens)
	return nil
}

func (stored storedBoard) check() error {
	if stored.Size < 0 || stored.Size > MaxQueens {
		return fmt.Errorf("%w: %d is not from 0 to %d", solver.ErrSize, stored.Size, MaxQueens)
	}
	for _, q := range stored.Queens {
		if min(q.Row, q.Col) < 0 || max(q.Row, q.Col) >= stored.Size {
			return fmt.Errorf("%w: %v is off a board of size %d", solver.ErrSquare, q, stored.Size)
		}
	}
	return nil
}

// String gives the board as a [solver.Solution] prints if it has one queen in each row, and otherwise names its queens.
func (b Board) String() string {
	if columns, isList := b.Columns(); isList {
		return columns.String()
	}
	return fmt.Sprintf("%v on a board of size %d", slices.Collect(b.Queens()), b.size)
}
