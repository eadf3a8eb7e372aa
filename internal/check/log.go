package check

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/eightqueens/queens/internal/check/local"
	"github.com/eightqueens/queens/internal/check/replay"
	"github.com/eightqueens/queens/internal/words"
	"github.com/eightqueens/queens/solver/notation"
)

func (o Options) forTrace() replay.Options {
	return replay.Options{Size: o.Task.Size, UsualSize: o.Class.Size, Base: o.Reading.Base, ByColumn: o.Reading.ByColumn}
}

func (o Options) forLog() local.Options { return local.Options{Rules: o.Rules, Options: o.forTrace()} }

// isLog reports whether a text is to be marked as the log of a local search.
func isLog(ctx context.Context, text string, o Options) bool {
	asksForAnswer := o.Task.Amount != "" || o.Task.isNarrow()
	mayBe := o.Trace || o.TraceIfLikely && !asksForAnswer
	return o.Rules.Algorithm != "" || mayBe && local.Recognise(ctx, text, o.forLog(), o.Trace)
}

// readLog marks a text as the log of a local search.
func readLog(ctx context.Context, name, text string, o Options) (*Marking, error) {
	m := new(Marking)
	m.File = name
	m.Task = Settled{Task: Task{Size: o.Task.Size}, Search: true, Algorithm: o.Rules.Algorithm}
	l, err := local.Read(ctx, text, o.forLog())
	if failure, ok := errors.AsType[*replay.Error](err); ok {
		m.Task.settleSize(nil, o)
		why := explainTrace(failure)
		why.Text = cmp.Or(logCauses[failure.Cause].With(local.MaxEntries), why.Text)
		m.refuse(why)
		if failure.Cause == replay.NoTrace {
			m.Refusal = &notation.Error{Fault: notation.NoBoards}
		}
		return m, nil
	}
	if err != nil {
		return nil, err
	}
	shown := &notation.Reading{Size: l.Size}
	if l.Stated.Size == l.Size { // any other number there is as likely a setting
		shown.Sizes = []notation.Stated{l.Stated}
	}
	m.Task.settleSize(shown, o)
	m.Task.Algorithm = l.Algorithm
	m.Log, m.Numbering, m.HowRead = l, l.Numbering(), howLogWasRead(l)
	m.Read, m.Size, m.Boards, m.Answered = true, l.Size, len(l.Boards), Task{Size: l.Size}
	faulty := map[uint64]bool{}
	for _, f := range l.Findings {
		faulty[f.Step] = true
		if !slices.Contains(m.Bugs, string(f.Kind)) {
			m.Bugs = append(m.Bugs, string(f.Kind))
		}
	}
	m.Valid, m.Invalid = m.Boards-len(faulty), len(faulty)
	m.listLogFaults(o.Limit)
	m.Verdict, m.Summary = m.logVerdict()
	m.Summary = words.Join(m.Summary, howLogWasJudged(l, o.Rules))
	return m, nil
}

var logCauses = map[replay.Cause]words.Text{replay.NoTrace: words.LogNone, replay.TooLong: words.LogTooLong}

func (m *Marking) listLogFaults(limit int) {
	l := m.Log
	add := func(f local.Finding, isFault bool) {
		m.Findings = append(m.Findings, Finding{
			Kind: Kind(f.Kind), Line: f.Line, Text: f.Text, IsFault: isFault,
			Size: l.Size, Queens: l.Queens(f.Step), Misstep: replay.Finding{Step: f.Step}, Moved: f.Moved,
		})
	}
	for _, f := range first(limit, l.Findings) {
		add(f, true)
	}
	m.Unlisted = uint64(l.Faults - len(m.Findings))
	switch {
	case l.CrashLine > 0:
		m.Findings = append(m.Findings, crash(l.CrashLine))
	case l.Unfinished != nil && !l.CutOff:
		add(*l.Unfinished, false)
	}
}

// logVerdict returns the verdict on a log, and the sentences that give its reason.
func (m *Marking) logVerdict() (Verdict, words.Text) {
	l := m.Log
	last := len(l.Boards) - 1
	crashed := when(l.CrashLine > 0, crash(l.CrashLine).Placed())
	// The moves of a search that nothing names may follow other rules than a climb's.
	certain := slices.IndexFunc(l.Findings, func(f local.Finding) bool {
		return l.Algorithm != "" || f.Kind == local.WrongCost || f.Kind == local.NoBoard
	})
	ending := words.LogEndsAt.With(l.Cost(last, l.Convention))
	if l.Cost(last, local.Pairs) == 0 {
		ending = words.LogEndsSolved
	} else if l.IsClimb() {
		ending = words.LogEndsStuck.With(l.Cost(last, l.Convention))
	}
	switch {
	case l.Size != m.Task.Size:
		return Wrong, words.LogOtherSize.With(l.Size, m.Task.Size)
	case certain >= 0:
		f := l.Findings[certain]
		return Wrong, words.Join(words.SearchGoesWrong.With(f.Line), f.Text, crashed)
	case l.CrashLine > 0:
		return Wrong, crashed
	case l.Faults > 0:
		return Unreadable, words.Join(words.LogUnnamed.With(l.Findings[0].Line), l.Findings[0].Text, words.LogNameIt)
	case l.Sparse:
		return Unreadable, words.LogSparse
	case l.Unfinished != nil && l.CutOff:
		return Incomplete, words.LogCutOff.With(l.Unfinished.Line)
	case l.Unfinished != nil:
		return Incomplete, words.LogUnfinished.With(l.Unfinished.Line)
	case l.Costs == 0 && l.Convention != local.Pairs:
		return Unreadable, words.LogNeedsCosts
	case l.IsClimb():
		return Correct, words.Join(words.LogClimbRight.With(l.Moves, l.Restarts), ending)
	}
	return Correct, words.Join(words.LogBoardsRight.With(len(l.Boards), l.Size), ending)
}

// howLogWasJudged names the convention, and says what was not judged.
func howLogWasJudged(l *local.Log, rules local.Rules) words.Text {
	return words.Join(
		when(l.Costs > 0, words.LogConvention.With(l.Convention.Name())),
		when(l.Costs == 0 && l.IsClimb() && l.Convention == local.Pairs, words.LogNoCosts.With(l.Convention.Name())),
		when(l.Costs == 0 && !l.IsClimb(), words.LogNoCostsJudged),
		when(l.Unjudged > 0, words.LogCostUnjudged.With(l.Unjudged)),
		when(l.Sideways > 0 && !rules.Limited, words.LogAnySideways.With(l.Sideways)),
		when(!l.IsClimb(), words.LogMovesUnjudged),
	)
}

func howLogWasRead(l *local.Log) words.Text {
	return words.Join(
		words.ReadLog.With(len(l.Boards), l.Size),
		when(!l.Drawn, words.ReadBase.With(l.Base)),
		when(l.ByColumn, words.LogByColumn),
	)
}
