package check

import (
	"context"
	"errors"
	"slices"

	"github.com/eightqueens/queens/internal/check/replay"
	"github.com/eightqueens/queens/internal/words"
	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation"
)

// looksLikeTrace reports whether a text that was marked as solutions is rather the steps of a search.
// Moves among boards of another form are only debugging, and the boards are the answer, unless they were read from the moves.
func (m *Marking) looksLikeTrace(ctx context.Context, text string) bool {
	r := m.Reading
	if r != nil && len(r.Boards) > 1 && len(r.Unreadable) == 0 && !slices.ContainsFunc(r.Boards, func(b notation.Board) bool { return !isSolution(b) }) {
		return false
	}
	form, firstLine, ok := replay.Recognise(ctx, text)
	hasAnswer := r != nil && len(r.Boards) > 0 && slices.Contains([]notation.Form{notation.Lists, notation.Digits, notation.Grids}, r.Form)
	if hasAnswer && r.Form == notation.Grids && !slices.ContainsFunc(r.Boards, lacksQueens) {
		return false // a search draws boards that are not full
	}
	return ok && (form != replay.Moves || !hasAnswer || r.Boards[0].Line() == firstLine)
}

func lacksQueens(b notation.Board) bool {
	return len(slices.Collect(b.Queens())) < b.Size()
}

// readTrace marks a text as the trace of a search.
func readTrace(ctx context.Context, name, text string, o Options) (*Marking, error) {
	s, err := replay.Read(ctx, text, o.forTrace())
	if failure, ok := errors.AsType[*replay.Error](err); ok {
		m := new(Marking)
		m.File = name
		m.Task = settleSearch(new(replay.Search), o)
		m.refuse(explainTrace(failure))
		m.Prints = replay.Prints
		return m, nil
	}
	if err != nil {
		return nil, err
	}
	m := &Marking{Report: Report{Search: s, HowRead: howTraceWasRead(s)}}
	m.Result = Result{File: name, Read: true, Size: s.Size, Boards: s.Placements, Invalid: s.Unsafe, Duplicates: s.Repeated}
	m.Valid = m.Boards - m.Invalid - m.Duplicates
	m.Task = settleSearch(s, o)
	m.Answered = Task{Size: s.Shown, Amount: amountSearched(s)}
	m.Numbering = Numbering{FromZero: s.FromZero(), ByColumn: s.ByColumn}
	for _, f := range s.Findings {
		if !slices.Contains(m.Bugs, string(f.Kind)) {
			m.Bugs = append(m.Bugs, string(f.Kind))
		}
	}
	m.listMissteps(o.Limit)
	m.Verdict, m.Summary = m.searchVerdict()
	return m, nil
}

// settleSearch returns the task of a trace. A size that is only guessed is left out.
func settleSearch(s *replay.Search, o Options) Settled {
	task := Settled{Task: o.Task, Search: true}
	var shown *notation.Reading
	if s.Stated.Size > 0 {
		shown = &notation.Reading{Size: s.Stated.Size, Sizes: []notation.Stated{s.Stated}}
	} else if s.Visible && s.Shown >= smallestTelling {
		shown = &notation.Reading{Size: s.Shown}
	}
	task.settleSize(shown, o)
	switch {
	case o.Task.Amount != "":
		task.AmountFrom = FromOptions
	case o.Class.Amount != "":
		task.Amount, task.AmountFrom = o.Class.Amount, FromClass
	}
	return task
}

func amountSearched(s *replay.Search) Amount {
	if s.Ending == replay.Stopped {
		return One
	}
	return All
}

// searchVerdict returns the verdict on a trace, and the sentences that give its reason.
func (m *Marking) searchVerdict() (Verdict, words.Text) {
	s := m.Search
	crashed := when(s.CrashLine > 0, crash(s.CrashLine).Placed())
	switch {
	case s.Faults > 0:
		return Wrong, words.Join(words.SearchGoesWrong.With(s.Findings[0].Line), m.misstep(s.Findings[0]), crashed)
	case s.CrashLine > 0:
		return Wrong, crashed
	case s.Unread != nil && s.Unread.Cause == replay.OffBoard && m.Task.Size > 0:
		return Wrong, explainTrace(s.Unread).Placed()
	case s.Unread != nil:
		m.Prints = replay.Prints
		return Unreadable, explainTrace(s.Unread).Placed()
	case m.Task.Size == 0:
		m.Refusal = &notation.Error{Fault: notation.NeedSize}
		return Unreadable, words.SearchNeedsSize.With(s.Size)
	case s.Ending == replay.CutOff:
		return Incomplete, words.SearchCutOff.With(s.Size, m.Numbering.Square(s.Untried, s.Size))
	case s.Ending == replay.Finished && s.Total.Line > 0 && s.Total.Total != uint64(s.Solutions):
		return Wrong, words.SearchMiscounts.With(s.Solutions, s.Total.Line, s.Total.Total)
	case s.Ending == replay.Finished:
		return Correct, words.SearchRight.With(s.Size, s.Solutions)
	case m.Task.Amount == All || m.Task.Amount == Count:
		return Incomplete, words.SearchStopsEarly.With(s.Size, s.Solutions)
	}
	return Correct, words.SearchSolved.With(s.Size, s.Solutions)
}

// listMissteps lists the faults of a search, each with the board of its step.
func (m *Marking) listMissteps(limit int) {
	s := m.Search
	player := s.Play()
	for _, f := range first(limit, s.Findings) {
		player.Seek(f.Step, len(s.Moves))
		m.Findings = append(m.Findings, Finding{
			Kind: Kind(f.Kind), Line: f.Line, Text: m.misstep(f), IsFault: true,
			Size: s.Size, Queens: slices.Clone(player.Step().Queens), Misstep: f,
		})
	}
	m.Unlisted = uint64(s.Faults - len(m.Findings))
	if s.Unread != nil {
		m.Findings = append(m.Findings, explainTrace(s.Unread))
	}
	if s.CrashLine > 0 {
		m.Findings = append(m.Findings, crash(s.CrashLine))
	}
}

// misstep says what is wrong at one place in a search.
func (m *Marking) misstep(f replay.Finding) words.Text {
	square := func(s solver.Square) words.Text { return m.Numbering.Square(s, m.Size) }
	switch {
	case f.Kind == replay.Skipped:
		return words.SkippedSquare.With(square(f.Square))
	case f.Kind == replay.Repeated:
		return words.RepeatedPlacement.With(square(f.Square))
	case f.Attacker == f.Square:
		return words.OccupiedSquare.With(square(f.Square))
	}
	return words.UnsafePlacement.With(square(f.Square), square(f.Attacker))
}

var traceForms = map[replay.Form]words.Text{
	replay.Lists:  words.AsGrowingLists,
	replay.Arrays: words.AsArrays,
	replay.Pairs:  words.AsPairs,
	replay.Grids:  words.AsDrawings,
	replay.Moves:  words.AsMoves,
}

// howTraceWasRead also says what was allowed for.
func howTraceWasRead(s *replay.Search) words.Text {
	return words.Join(
		words.ReadTrace.With(s.Size, s.Placements, traceForms[s.Form]),
		when(s.Form != replay.Grids, words.ReadBase.With(s.Base)),
		when(s.ByColumn, words.TraceByColumn),
		when(s.Stale, words.TraceStale),
		when(s.Tries, words.TraceTries),
		when(s.LooksAhead, words.TraceLooksAhead),
	)
}

var traceCauses = map[replay.Cause]words.Text{
	replay.NoTrace:  words.TraceNone,
	replay.Gap:      words.TraceGap,
	replay.OffBoard: words.TraceOffBoard,
	replay.Unclear:  words.TraceUnclear,
	replay.Several:  words.TraceSeveral,
	replay.TooLarge: words.TraceTooLarge,
	replay.TooLong:  words.TraceTooLong,
}

// explainTrace says why a trace, or the rest of it, cannot be read.
func explainTrace(e *replay.Error) Finding {
	cause := traceCauses[e.Cause].With(e.Size, replay.MaxSize, replay.MaxBoards)
	return Finding{Kind: UnreadableLine, Line: e.Line, Text: cause, IsFault: true}
}
