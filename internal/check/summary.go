package check

import (
	"slices"
	"strconv"

	"github.com/eightqueens/queens/internal/words"
	"github.com/eightqueens/queens/solver/notation"
)

// firstFault says what is most plainly wrong. It is empty if nothing is.
func (m *Marking) firstFault() words.Text {
	checked := m.Checked
	if len(checked.Findings) > 0 {
		return m.faultyBoards()
	}
	if lines := m.offTheBoard(); len(lines) > 0 {
		return Explain(lines[0]).Placed()
	}
	if at := slices.IndexFunc(checked.Totals, m.isWrong); at >= 0 {
		return m.totalFinding(checked.Totals[at]).Placed()
	}
	switch {
	case checked.OffSize:
		return words.OtherSizesOnly.With(checked.Size)
	case m.Task.Sorted && !checked.Sorted:
		return m.outOfOrder().Placed()
	}
	return words.Text{}
}

func (m *Marking) faultyBoards() words.Text {
	checked := m.Checked
	first := m.Fault(checked.Findings[0])
	switch {
	case first.Kind == Duplicate:
		return words.Join(words.SomeRepeated.With(checked.Duplicates), first.Placed())
	case first.Kind == WrongSize || first.Kind == OffTask:
		return words.Join(words.SomeOffTask.With(checked.Invalid, checked.Boards), first.Placed())
	case checked.Boards == 1:
		return words.Join(words.NotASolution, first.Placed())
	}
	return words.Join(words.SomeInvalid.With(checked.Invalid, checked.Boards), first.Placed())
}

// lack says what the task wants that a text with no fault leaves out. It is empty if the task is met.
func (m *Marking) lack() words.Text {
	checked := m.Checked
	rightTotal := slices.ContainsFunc(checked.Totals, func(t notation.JudgedTotal) bool {
		return t.Kind == notation.TotalOfSolutions || t.Kind == notation.TotalOfFamilies && m.Task.Unique
	})
	hasSolutions := slices.ContainsFunc(checked.Totals, func(t notation.JudgedTotal) bool { return t.Solutions > 0 })
	at := slices.IndexFunc(checked.Sizes, lacksSolutions)
	switch amount := m.Task.Amount; {
	case checked.Boards == 0:
		return when(hasSolutions && (amount == One || amount == All), words.Join(m.rightTotals(), words.NoneListed))
	case at < 0 || amount == One || amount == Some || amount == Count && rightTotal:
		return words.Text{}
	case amount == Count:
		return words.NoTotalGiven
	}
	size := checked.Sizes[at]
	if !size.Known {
		return words.SomeOfMany.With(size.Distinct, size.Size)
	}
	return citing(size.Published, words.SomeMissing.With(size.Missing, size.Solutions, size.Size, m.solutionsNoun()))
}

// praise says how a text meets the task.
func (m *Marking) praise() words.Text {
	checked := m.Checked
	if checked.Boards == 0 {
		return m.rightTotals()
	}
	sizes := checked.Sizes
	size, largest := sizes[0], sizes[len(sizes)-1]
	complete := !slices.ContainsFunc(sizes, lacksSolutions)
	switch {
	case len(sizes) > 1 && complete:
		return words.SizesComplete.With(len(sizes), size.Size, largest.Size)
	case len(sizes) > 1:
		return words.SizesSolved.With(len(sizes), size.Size, largest.Size)
	case size.Boards == 1:
		return words.IsASolution.With(size.Size)
	case complete && checked.Duplicates == 0:
		return citing(size.Published, words.EverySolution.With(size.Solutions, size.Size, m.solutionsNoun()))
	}
	said := words.AreSolutions.With(size.Boards, size.Size)
	if m.Task.Amount == Count {
		return words.Join(said, m.rightTotals())
	}
	return said
}

// solutionsNoun names what the figures of a size count.
func (m *Marking) solutionsNoun() words.Text {
	switch {
	case m.Task.Unique:
		return words.NounFamilies
	case m.Task.hasSquares():
		return words.NounFitting
	}
	return words.NounSolutions
}

// rightTotals describes a text with no boards and no wrong total.
func (m *Marking) rightTotals() words.Text {
	right := slices.DeleteFunc(slices.Clone(m.Checked.Totals), isUnjudged)
	if len(right) == 1 {
		return m.totalFinding(right[0]).Text
	}
	published := slices.ContainsFunc(right, func(t notation.JudgedTotal) bool { return t.Published })
	return citing(published, words.TotalsRight.With(len(right)))
}

func lacksSolutions(size notation.SizeReport) bool { return size.Missing > 0 || !size.Known }

// notJudged names what the verdict passes over.
func (m *Marking) notJudged() words.Text {
	const mostNamed = 3
	lines := slices.Clone(m.Reading.Unclear)
	for _, total := range m.Checked.Totals {
		if isUnjudged(total) {
			lines = append(lines, total.Line)
		}
	}
	slices.Sort(lines)
	var named []words.Text
	for _, line := range first(mostNamed, lines) {
		named = append(named, words.Verbatim(strconv.Itoa(line)))
	}
	if rest := len(lines) - len(named); rest > 0 {
		named = append(named, words.OtherLines.With(rest))
	}
	unread := m.Checked.Unreadable - len(m.offTheBoard())
	return words.Join(
		when(unread > 1 || unread > 0 && m.Verdict == Wrong, words.SomeUnreadable.With(unread)),
		when(m.Reading.Steps > 0, words.MovesNotJudged.With(m.Reading.Steps)),
		when(len(lines) > 0, words.NumbersNotJudged.With(len(lines), named)),
	)
}

// describe fills in all that stands behind the verdict, with up to limit findings of each sort.
func (m *Marking) describe(limit int) {
	checked := m.Checked
	m.Read = true
	m.Size = m.Answered.Size
	m.Boards = checked.Boards
	m.Valid = checked.Valid
	m.Invalid = checked.Invalid
	m.Duplicates = checked.Duplicates
	m.Missing, m.MissingKnown = checked.Missing, checked.Counted
	if m.Verdict != Correct {
		for _, bug := range checked.Bugs {
			m.Bugs = append(m.Bugs, bug.String())
			m.Advice = append(m.Advice, m.advice(bug))
		}
	}
	m.Figures = m.figures()
	m.listFindings(limit)
}

// citing labels what rests on a published total, and not on a count.
func citing(published bool, said words.Text) words.Text {
	if published {
		return words.Join(said, words.ByPublished)
	}
	return said
}

// figures gives the counts behind a verdict.
func (m *Marking) figures() (lines []words.Text) {
	const mostSizes = 40 // more than any table of counts has
	checked := m.Checked
	if checked.Boards > 0 {
		lines = append(lines, words.BoardFigures.With(checked.Valid, checked.Invalid, checked.Duplicates))
	}
	for i, size := range checked.Sizes {
		switch {
		case i == mostSizes:
			return append(lines, words.SizesNotListed.With(len(checked.Sizes)-i))
		case size.Known && (m.Task.Amount == All || size.Missing == 0):
			lines = append(lines, citing(size.Published, words.SizeFigures.With(size.Size, size.Distinct, size.Solutions, m.solutionsNoun())))
		case m.Task.Amount == All:
			lines = append(lines, words.SizeUncounted.With(size.Size, size.Distinct))
		}
	}
	if checked.Boards > 1 && checked.Sorted {
		lines = append(lines, words.InOrder)
	}
	if m.eitherBase {
		lines = append(lines, words.EitherBaseHolds)
	}
	if m.Verdict == Incomplete && m.Task.AmountFrom == FromAnswer {
		lines = append(lines, words.SomeWouldDo)
	}
	return lines
}
