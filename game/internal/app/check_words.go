package app

import (
	"cmp"

	"github.com/eightqueens/queens/game/internal/job"
	"github.com/eightqueens/queens/game/internal/words"
	"github.com/eightqueens/queens/solver/notation"
)

// remarks gathers sentences.
type remarks struct {
	lang words.Language
	text string
}

func (r *remarks) addIf(condition bool, text words.Text, args ...any) {
	if condition {
		r.text = r.lang.Sentences(r.text, r.lang.Say(text, args...))
	}
}

func (k *check) summary(v *job.Verdict) message {
	if v.Refused {
		return message{warning, k.say(words.NotRead), k.spokenFinding(&v.Findings[0])}
	}
	r := remarks{lang: k.lang}
	r.addIf(true, words.ValidBoards, v.Valid, v.Boards)
	r.addIf(v.Duplicates > 0, words.Repeats, v.Duplicates)
	r.addIf(v.Unreadable > 0, words.Unreadables, v.Unreadable)
	r.addIf(v.Counted && v.Missing == 0 && v.Solutions > 0, words.NoneMissing)
	r.addIf(v.Missing > 0, words.SomeMissing, v.Missing, v.Solutions)
	r.addIf(v.Uncountable, words.Uncountable)
	r.addIf(v.Total == notation.TotalWrong, words.TotalWrong, v.TotalLine, v.Stated, v.Solutions)
	if v.OK {
		return message{cheer, k.say(words.AllCorrect), r.text}
	}
	return message{warning, k.say(words.HasFaults), r.text}
}

// refusal says why a file or a paste was not taken.
func (k *check) refusal(e *Opened) string {
	switch {
	case e.TooLarge:
		return k.say(words.TextTooLarge, MaxText>>20)
	case e.Error == NotText:
		return k.say(words.FaultEncoding)
	}
	return k.say(words.NotOpened, k.cause(e.Error))
}

// details says how the text was read, and what is not a fault.
func (k *check) details(v *job.Verdict) string {
	forms := [...]words.Text{
		notation.Lists: words.AsLists, notation.Digits: words.AsDigits, notation.Pairs: words.AsPairs, notation.Grids: words.AsGrids,
		notation.SquareNames: words.AsSquareNames, notation.ChessSquares: words.AsChess, notation.FEN: words.AsFEN,
	}
	lists := v.Form == notation.Lists || v.Form == notation.Digits
	r := remarks{lang: k.lang}
	r.addIf(k.file != "", words.ReadFile, k.file, k.encoding)
	r.addIf(true, words.ReadAs, k.say(forms[v.Form], v.Queen), v.Size)
	r.addIf(v.Base == notation.FromZero, words.ReadBase, 0)
	r.addIf(v.Base == notation.FromOne, words.ReadBase, 1)
	r.addIf(lists && !v.ByColumn, words.ReadByRow)
	r.addIf(lists && v.ByColumn, words.ListByColumn)
	r.addIf(true, words.PassedOver, v.PassedOver)
	r.addIf(v.Boards > 1 && v.Sorted, words.InOrder)
	r.addIf(!v.Sorted, words.NotInOrder)
	r.addIf(!v.Counted && !v.Uncountable, words.NotCounted)
	r.addIf(v.Total == notation.TotalOfSolutions, words.TotalRight, v.TotalLine, v.Stated)
	r.addIf(v.Total == notation.TotalOfFamilies, words.TotalFamilies, v.TotalLine, v.Stated)
	r.addIf(v.Total == notation.TotalUnjudged, words.TotalUnjudged, v.TotalLine, v.Stated)
	return r.text
}

var bugTexts = [...]words.Text{
	notation.DiagonalUnchecked: words.BugDown, notation.AntiDiagonalUnchecked: words.BugUp,
	notation.OnePerFamily: words.BugFamilies, notation.SameBoard: words.BugSameBoard,
}

var faultTexts = map[notation.Fault]words.Text{
	notation.NoBoards: words.FaultNoBoards, notation.CutShort: words.FaultCutShort, notation.OffTheBoard: words.FaultOffBoard,
	notation.WrongLength: words.FaultLength, notation.Garbled: words.FaultGarbled, notation.NeedBase: words.FaultNeedBase,
	notation.NeedSize: words.FaultNeedSize, notation.TooLarge: words.FaultTooLarge, notation.WrongHeight: words.FaultHeight,
	notation.Ambiguous: words.FaultAmbiguous, notation.BadEncoding: words.FaultEncoding, notation.RepeatedSquare: words.FaultRepeated,
	notation.TooMany: words.FaultTooMany,
}

// findingWords returns where a finding is, if it is anywhere, and what it is.
func (k *check) findingWords(f *job.Finding) (tag, text string) {
	if f.Line > 0 {
		tag = k.say(words.LineTag, f.Line)
	}
	switch f.Kind {
	case job.Unreadable:
		text = k.say(cmp.Or(faultTexts[f.Fault], words.FaultGarbled), f.Got, f.Want)
	case job.Conflicted:
		if text = k.conflictSentence(f.Conflict.A, f.Conflict.B); f.Pairs > 1 {
			text = k.lang.Sentences(k.say(words.FoundPairs, f.Pairs), text)
		}
	case job.WrongCount:
		text = k.say(words.FoundCount, f.Got, f.Size)
	case job.Duplicate:
		text = k.say(words.FoundRepeat, f.Got)
	case job.WrongSize:
		text = k.say(words.FoundSize, f.Size, k.verdict.Size)
	case job.OutOfOrder:
		text = k.say(words.FoundOrder)
	case job.Absent:
		tag, text = k.say(words.MissingTag), f.Excerpt
	case job.Correct:
		text = k.say(words.FoundCorrect)
	}
	return tag, text
}

func (k *check) spokenFinding(f *job.Finding) string {
	tag, text := k.findingWords(f)
	return k.spoken(message{title: tag, body: text})
}
