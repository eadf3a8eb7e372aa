package app

import (
	"strconv"
	"time"

	"github.com/eightqueens/queens/game/internal/job"
	"github.com/eightqueens/queens/game/internal/position"
	"github.com/eightqueens/queens/game/internal/scene"
	"github.com/eightqueens/queens/game/internal/words"
	"github.com/eightqueens/queens/solver"
)

const hintPatience = 30 * time.Second

// The stages of a hint.
const (
	where = iota + 1
	why
	what
)

// hint is the help that is being given on the current position. Any change to the board ends it.
type hint struct {
	stage int
	query query
	// A hint about a conflict needs no search: it is about this queen, and one that it attacks.
	conflict         bool
	culprit, against solver.Square
}

func (p *play) forgetHint() {
	p.drop(&p.hint.query)
	p.hint = hint{}
}

// ready reports whether the hint has something to say in stages.
func (h *hint) ready() bool {
	return h.conflict || h.query.is(job.Done) && h.query.Advice.Reason != job.Impossible
}

// lifts returns the queens that the hint would take off the board.
func (h *hint) lifts() position.Set {
	if h.conflict {
		return position.SetOf(h.culprit)
	}
	if reason := h.query.Advice.Reason; reason == job.EmptyLine || reason == job.Exhausted {
		return h.query.Advice.Target
	}
	return position.Set{}
}

func (p *play) hintButton() scene.Control {
	h := &p.hint
	control := p.button("hint", words.Hint, p.nextHint)
	switch {
	case !h.ready():
	case h.stage < what:
		control.Label = p.say(words.NextHint)
	case h.lifts().Len() > 0:
		control.Label = p.say(words.LiftIt, h.lifts().Len())
	default:
		control.Label = p.say(words.PlaceIt)
	}
	return control
}

func (p *play) nextHint() {
	h, now := &p.hint, p.history.Now()
	switch {
	case h.query.running():
		h.stage = min(what, h.stage+1)
	case !h.ready():
		p.help.hints++
		p.startHint(job.Advise, where)
	case h.stage < what:
		h.stage++
	case h.lifts().Len() > 0:
		p.move(now.Lift(h.lifts().Squares()...), p.say(words.Lifted, h.lifts().Len()))
	default:
		target := h.query.Advice.Target.Squares()[0]
		p.move(now.Place(target), p.say(words.Placed, p.squareName(target)))
	}
}

// finish completes the board, or else says all that a hint would about why it cannot.
func (p *play) finish() {
	if p.startHint(job.Finish, what); p.hint.conflict {
		p.help.hints++
		p.hint.stage = why
	}
}

func (p *play) startHint(kind job.Kind, stage int) {
	p.forgetHint()
	h, now := &p.hint, p.history.Now()
	h.stage = stage
	// The queen with the most conflicts is the best to lift, and among equals the latest.
	embattled, most := now.Attacks().Embattled.Minus(now.Given), 0
	for _, s := range embattled.Squares() {
		if attackers := now.Attackers(s); len(attackers) > most || len(attackers) == most && h.culprit != p.latest {
			h.conflict, h.culprit, h.against, most = true, s, attackers[0], len(attackers)
		}
	}
	if h.conflict {
		return
	}
	request := job.Request{Kind: kind, Position: now, Number: p.random.Uint64(), Patience: hintPatience}
	p.ask(&h.query, request, func() {
		if found := h.query.Solutions; len(found) > 0 {
			p.putSolution(now, found[0])
		} else if kind == job.Finish && h.ready() {
			p.help.hints++
		}
	})
}

func (p *play) hintMessage() (message, bool) {
	h, now := &p.hint, p.history.Now()
	if m, ok := p.unanswered(&h.query); ok {
		return m, true
	}
	if p.slow(&h.query) != nil {
		return message{advice, p.say(words.NotDecided), p.say(words.StillSearching)}, true
	}
	if h.query.is(job.Done) && h.query.Advice.Reason == job.Impossible {
		return p.impossible(now.Size), true
	}
	if !h.ready() {
		return message{}, false
	}
	title := words.HintStage
	var stages [3]string
	switch {
	case h.conflict:
		stages = [...]string{
			p.say(words.LookAtConflict, p.squareName(h.culprit)),
			p.lang.Sentences(p.conflictSentence(h.culprit, h.against), p.say(words.OneMustGo)),
			p.say(words.LiftConflict, p.squareName(h.culprit), len(now.Attackers(h.culprit))),
		}
	case h.lifts().Len() > 0:
		title, stages = words.DeadEndStage, p.deadEndStages(h.query.Advice)
	default:
		stages = p.placingStages(h.query.Advice)
	}
	return message{advice, p.say(title, h.stage), words.Capital(stages[h.stage-1])}, true
}

func (p *play) placingStages(advice job.Advice) [3]string {
	line, target, marks := p.lineName(advice.Column, advice.Line), advice.Target.Squares()[0], p.history.Now().Marks
	reason := words.SomeViable
	switch {
	case advice.Reason == job.OnlySafe:
		reason = words.OnlySafe
	case advice.Reason == job.OnlyViable:
		reason = words.OnlyViable
	case advice.Reason == job.Viable && advice.Good == advice.Safe.Len():
		reason = words.AllViable
	case advice.Reason == job.Viable:
		reason = words.Viable
	}
	place := p.say(words.PlaceAt, p.squareName(target))
	if marks.Has(target) {
		place = p.lang.Sentences(place, p.say(words.YouCrossedIt))
	}
	return [...]string{p.say(words.LookAtLine, line), p.say(reason, line, advice.Safe.Len(), advice.Good), place}
}

func (p *play) deadEndStages(advice job.Advice) [3]string {
	// With no conflict a row has one queen, so its number names her.
	lift := advice.Target.Squares()
	rows := make([]string, len(lift))
	for i, s := range lift {
		rows[i] = strconv.Itoa(s.Row + 1)
	}
	stages := [...]string{
		p.say(words.DeadEnd, len(lift), p.lang.List(rows)), p.say(words.Exhausted), p.say(words.LiftMany, p.lang.List(rows)),
	}
	if advice.Reason == job.EmptyLine {
		stages[why-1] = p.say(words.EmptyLine, p.lineName(advice.Column, advice.Line))
	}
	if len(lift) == 1 {
		stages[what-1] = p.say(words.LiftOne, p.squareName(lift[0]))
	}
	return stages
}

func (p *play) hintMarks() (marks hintMarks) {
	h, last := &p.hint, p.history.Now().Size-1
	if !h.ready() {
		return marks
	}
	advice, around := h.query.Advice, h.lifts()
	line := [2]solver.Square{{Row: advice.Line}, {Row: advice.Line, Col: last}}
	if advice.Column {
		line = [2]solver.Square{{Col: advice.Line}, {Row: last, Col: advice.Line}}
	}
	switch placing := around.Len() == 0; {
	case h.conflict && h.stage == why:
		around = position.SetOf(h.culprit, h.against)
	case placing && h.stage == what:
		around, marks.ghost = advice.Target, advice.Target
	case placing && h.stage == where:
		marks.spans = append(marks.spans, line)
	case h.stage == why && advice.Reason != job.Exhausted:
		around, marks.spans, marks.circle = position.Set{}, append(marks.spans, line), advice.Safe
	}
	for _, s := range around.Squares() {
		marks.spans = append(marks.spans, [2]solver.Square{s, s})
	}
	return marks
}
