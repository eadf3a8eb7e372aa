package check

import (
	"github.com/eightqueens/queens/internal/words"
	"github.com/eightqueens/queens/solver/notation"
)

// bugAdvice is what to tell the student.
var bugAdvice = map[notation.Bug]words.Text{
	notation.DiagonalUnchecked:     words.BugDiagonal,
	notation.AntiDiagonalUnchecked: words.BugAntiDiagonal,
	notation.OnePerFamily:          words.BugOnePerFamily,
	notation.SameBoard:             words.BugSameBoard,
	notation.ColumnUnchecked:       words.BugColumn,
	notation.PreviousRowOnly:       words.BugPreviousRow,
	notation.LineSkipped:           words.BugSquareSkipped,
	notation.NoneFound:             words.BugNoneFound,
}

func (m *Marking) advice(bug notation.Bug) words.Text {
	skipped := m.Checked.Skipped
	row, column := m.Numbering.Row(skipped.Row, m.Checked.Size), m.Numbering.Column(skipped.Col)
	switch {
	case bug == notation.LineSkipped && skipped.Col < 0:
		return words.BugRowSkipped.With(row)
	case bug == notation.LineSkipped && skipped.Row < 0:
		return words.BugColumnSkipped.With(column)
	}
	return bugAdvice[bug].With(row, column)
}
