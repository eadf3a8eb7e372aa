package check

import (
	"context"
	"slices"

	"github.com/eightqueens/queens/internal/words"
	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation"
)

const (
	// smallestTelling is the least size whose boards do not turn up in any text by chance.
	smallestTelling = 4
	// largestCounted is the largest size whose solutions are counted. Above it, published totals stand in,
	// so that one large board cannot hold up a class.
	largestCounted = 16
)

// judge holds the reading against the task.
func (m *Marking) judge(ctx context.Context, o Options) error {
	m.Answered = answered(m.Reading)
	m.Task.settleAmount(m.Reading, o)
	start, err := m.Task.start()
	if err != nil && m.Task.Size > 0 {
		m.refuse(Finding{Kind: UnreadableLine, Text: words.TaskOffTheBoard.With(m.Task.Size), IsFault: true})
		return nil
	}
	if err := m.check(ctx, start, o); err != nil {
		return err
	}
	if m.Task.AmountFrom != FromOptions && !m.Task.Unique {
		// "12 unique solutions" states the task, where 12 is the number of families.
		if at := slices.IndexFunc(m.Checked.Totals, statesFamilies); at >= 0 {
			m.Task.Unique = true
			m.Task.AmountFrom = FromText
			m.Task.Line = max(m.Task.Line, m.Checked.Totals[at].Line)
			if err := m.check(ctx, start, o); err != nil {
				return err
			}
		}
	}
	if m.refuseImplausible() {
		return nil
	}
	m.Numbering = numberingOf(m.Reading)
	m.Verdict, m.Summary = m.verdict()
	m.Summary = words.Join(m.Summary, m.notJudged())
	m.describe(o.Limit)
	return nil
}

func statesFamilies(t notation.JudgedTotal) bool {
	return t.Kind == notation.TotalOfFamilies && t.MayBeFamilies
}

func (m *Marking) check(ctx context.Context, start solver.Board, o Options) (err error) {
	task, reading := &m.Task, m.Reading
	sizes := sizesOf(reading)
	// A text may go through several sizes, unless one was given or it leaves out the one that is expected.
	isAnswered := sizes[task.Size] || slices.ContainsFunc(reading.Counts, func(c notation.Count) bool {
		return len(reading.Boards) == 0 && c.Size == task.Size
	})
	oneSize := task.Size > 0 && (task.SizeFrom == FromOptions || !isAnswered)
	if oneSize {
		reading.Size = task.Size
	}
	m.Checked, err = notation.Check(ctx, reading, notation.CheckOptions{
		All:         task.Amount == All,
		Quick:       reading.Size > largestCounted || len(sizes) > 1,
		Some:        task.Amount == Some && task.AmountFrom != FromText, // "the first 3" must differ
		Unique:      task.Unique,
		Start:       start,
		OneSize:     oneSize,
		ListMissing: o.Limit,
		MaxFindings: max(o.Limit, 1),
	})
	if err != nil {
		return err
	}
	otherTotal := slices.ContainsFunc(reading.Counts, func(c notation.Count) bool { return c.Size != task.Size })
	task.SeveralSizes = !oneSize && (len(m.Checked.Sizes) > 1 || len(reading.Boards) == 0 && otherTotal)
	return nil
}

// refuseImplausible refuses a reading that is no ground for praise or for blame, and reports whether it did.
func (m *Marking) refuseImplausible() bool {
	r, checked := m.Reading, m.Checked
	asked := m.Task.SizeFrom != FromAnswer && m.Task.Size < smallestTelling
	telling := 0
	for _, b := range r.Boards {
		if (b.Size() >= smallestTelling || asked) && hasQueens(b) {
			telling++
		}
	}
	unread := len(r.Unreadable) - len(m.offTheBoard())
	judged := slices.ContainsFunc(checked.Totals, func(t notation.JudgedTotal) bool { return !isUnjudged(t) })
	switch {
	case r.CrashLine > 0 && telling == 0:
		r.Boards, r.Unreadable = nil, nil // they are scraps of the error message
		m.Checked = &notation.Report{Size: m.Task.Size, Sorted: true}
		return false
	case unread > telling, unread > 0 && unread == telling && checked.Valid == 0:
		m.refuseFor(r.Unreadable[0])
	case telling > 0 || len(r.Unreadable) > 0 || len(r.Boards) == 0 && judged:
		return false
	case len(r.Boards) > 0:
		m.refuse(Finding{Kind: UnreadableLine, Text: words.NoTellingBoard.With(smallestTelling), IsFault: true})
	case len(checked.Totals) == 0:
		m.refuseFor(&notation.Error{Fault: notation.NoBoards})
	case checked.Totals[0].Size == 0:
		m.refuseFor(&notation.Error{Line: checked.Totals[0].Line, Fault: notation.NeedSize})
	default:
		m.refuse(Finding{Kind: UnreadableLine, Text: words.TotalUnknown.With(checked.Totals[0].Size), IsFault: true})
	}
	return true
}

func hasQueens(b notation.Board) bool {
	for range b.Queens() {
		return true
	}
	return false
}

// offTheBoard returns the lines that are certainly boards, and have an entry that no board can have.
func (m *Marking) offTheBoard() []*notation.Error {
	return slices.DeleteFunc(slices.Clone(m.Reading.Unreadable), func(e *notation.Error) bool {
		return !isOffTheBoard(e, len(m.Reading.Boards))
	})
}

// isOffTheBoard tells a board with a bad entry from a line of other numbers: it is among boards, or misses by little.
func isOffTheBoard(e *notation.Error, boards int) bool {
	nearMiss := -1 <= e.Got && e.Got <= e.Want+1
	return e.Fault == notation.OffTheBoard && e.Want >= smallestTelling && (nearMiss || boards > 1)
}

// verdict returns the verdict, and the sentences that give its reason.
func (m *Marking) verdict() (Verdict, words.Text) {
	checked := m.Checked
	var crashed words.Text
	if line := m.Reading.CrashLine; line > 0 {
		crashed = crash(line).Placed()
	}
	if fault := words.Join(m.firstFault(), crashed); fault != (words.Text{}) {
		return Wrong, fault
	}
	if checked.Unreadable > 0 {
		return Unreadable, Explain(m.Reading.Unreadable[0]).Placed()
	}
	if lack := m.lack(); lack != (words.Text{}) {
		return Incomplete, lack
	}
	return Correct, m.praise()
}
