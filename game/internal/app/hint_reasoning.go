package app

import (
	"strconv"

	"github.com/eightqueens/queens/game/internal/job"
	"github.com/eightqueens/queens/game/internal/position"
	"github.com/eightqueens/queens/game/internal/words"
	"github.com/eightqueens/queens/solver"
)

func (p *play) linesName(columns bool, lines []int) string {
	numbers := make([]string, len(lines))
	for i, line := range lines {
		numbers[i] = strconv.Itoa(line + 1)
	}
	if columns {
		return p.say(words.ColumnsName, p.lang.List(numbers))
	}
	return p.say(words.RowsName, p.lang.List(numbers))
}

// crossingStages words a deduction that rules squares out.
func (p *play) crossingStages(advice job.Advice) [3]string {
	line, targets := p.lineName(advice.Column, advice.Line), advice.Target.Squares()
	cross := p.say(words.CrossOutMany, len(targets))
	if len(targets) == 1 {
		cross = p.say(words.CrossOutOne, p.squareName(targets[0]))
	}
	switch advice.Reason {
	case job.Confined:
		lines := p.linesName(advice.Column, advice.Lines)
		return [...]string{p.say(words.LookAtLines, lines), p.say(words.Confined, lines, p.linesName(!advice.Column, advice.Within)), cross}
	case job.Chain:
		return [...]string{p.say(words.LookAtChain, p.squareName(targets[0])), p.say(words.Chain, line, len(advice.Forced)), cross}
	default:
		return [...]string{p.say(words.LookAtLeft, line), p.say(words.Smothers, line, len(targets)), cross}
	}
}

func (p *play) mistakeStages(advice job.Advice) [3]string {
	line, square := p.lineName(advice.Column, advice.Line), p.squareName(advice.Target.Squares()[0])
	if advice.Reason == job.WrongQueen {
		return [...]string{p.say(words.LookAtQueen, line), p.say(words.WrongQueenWhy, square), p.say(words.LiftWrongQueen, square)}
	}
	return [...]string{p.say(words.LookAtCross, line), p.say(words.WrongCrossWhy, line), p.say(words.TakeOffCross, square)}
}

func lineSpan(column bool, line, size int) [2]solver.Square {
	if column {
		return [2]solver.Square{{Col: line}, {Row: size - 1, Col: line}}
	}
	return [2]solver.Square{{Row: line}, {Row: line, Col: size - 1}}
}

func (m *hintMarks) outline(squares position.Set) {
	for _, s := range squares.Squares() {
		m.spans = append(m.spans, [2]solver.Square{s, s})
	}
}

// crossingMarks draws a deduction that rules squares out: its lines, what is left of them, and then the squares.
func crossingMarks(advice job.Advice, stage, size int) (marks hintMarks) {
	chain := advice.Reason == job.Chain
	if stage == what || chain {
		marks.outline(advice.Target)
	}
	if stage == why || stage == where && !chain {
		for _, line := range advice.Lines {
			marks.spans = append(marks.spans, lineSpan(advice.Column, line, size))
		}
	}
	switch {
	case chain && stage == where:
		marks.ghost = advice.Target
	case chain && stage == why:
		marks.ghost, marks.order, marks.circle = advice.Target.Union(position.SetOf(advice.Forced...)), advice.Forced, advice.Safe
	case stage == why && advice.Reason == job.Smothers:
		marks.circle, marks.crosses = advice.Safe, advice.Target
		for _, s := range advice.Safe.Squares() {
			marks.rays = append(marks.rays, [2]solver.Square{advice.Target.Squares()[0], s})
		}
	case stage == why:
		marks.circle = advice.Safe
	case stage == what:
		marks.crosses = advice.Target
	}
	return marks
}
