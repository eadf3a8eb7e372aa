package replay

import (
	"context"
	"math"
	"strings"

	"github.com/eightqueens/queens/solver/notation"
)

const huge = math.MaxInt8 // stands for every larger number

// A cell is a queen as it was printed: its place in a list and its number, or its row and column.
type cell struct{ at, value int8 }

// A style is what the boards of one print statement have in common.
type style struct {
	label     uint32
	bracketed bool
	action    notation.Action
	form      Form // any but Arrays, which Lists may turn out to be
}

// resembles reports whether two styles differ in their labels at most.
func (s style) resembles(other style) bool {
	return s.bracketed == other.bracketed && s.form == other.form
}

// A board is a notation.Step in less memory.
type board struct {
	line     int32
	from, to int32  // its part of printout.cells
	width    int16  // how many entries it has, empty ones too
	style    uint16 // an index in printout.styles
	packed   bool   // it is one number, taken digit by digit
}

// A printout is all the steps of a text in one form.
type printout struct {
	notation.Remarks
	form          notation.StepForm
	boards        []board
	cells         []cell
	styles        []style
	unterminated  int32 // the last line, if it has no end and so may be cut short
	endsMidLine   bool
	endsInBracket bool
	unread        *Error // where there came to be too many
}

func (p *printout) cellsOf(b board) []cell { return p.cells[b.from:b.to] }

// scan gathers the steps of a text. The caller looks at the context.
func scan(ctx context.Context, text string, form notation.StepForm) *printout {
	const mostStyles = 1000 // a trace has a few; beyond this, a text is prose
	const shortLine = 16
	p := &printout{form: form, unterminated: int32(strings.Count(text, "\n") + 1), endsMidLine: !strings.HasSuffix(text, "\n")}
	lastLine := text[strings.LastIndexAny(text, "\r\n")+1:]
	p.endsInBracket = strings.LastIndexAny(lastLine, "([{") > strings.LastIndexAny(lastLine, ")]}")
	if form != notation.GridSteps {
		p.boards = make([]board, 0, min(int(p.unterminated), len(text)/shortLine, MaxBoards))
	}
	forms := [...]Form{notation.ListSteps: Lists, notation.GridSteps: Grids, notation.MoveSteps: Moves}
	known := map[style]uint16{}
	var index uint16
	narrow := func(n int) int8 { return int8(min(max(n, -1), huge)) }
	p.Remarks, _ = notation.ReadSteps(ctx, text, form, func(step *notation.Step) bool {
		s := style{step.Label, step.Bracketed, step.Action, forms[form]}
		if step.Pairs {
			s.form = Pairs
		}
		if len(p.styles) == 0 || p.styles[index] != s {
			if _, ok := known[s]; !ok {
				if len(p.styles) == mostStyles {
					return true
				}
				known[s] = uint16(len(p.styles))
				p.styles = append(p.styles, s)
			}
			index = known[s]
		}
		from := int32(len(p.cells))
		for _, square := range step.Squares[:min(len(step.Squares), huge)] {
			p.cells = append(p.cells, cell{narrow(square.Row), narrow(square.Col)})
		}
		p.boards = append(p.boards, board{int32(step.Line), from, int32(len(p.cells)), int16(narrow(step.Width)), index, step.Packed})
		if len(p.boards) > 2*MaxBoards {
			p.unread = &Error{Line: step.Line, Cause: TooLong}
		}
		return p.unread == nil
	})
	p.joinLonePairs(known)
	return p
}

// joinLonePairs takes "(0, 2)" for one queen, and not a list of two, where the same statement mostly prints "(0, 2) (1, 0)".
func (p *printout) joinLonePairs(known map[style]uint16) {
	counts := p.counts()
	for i, b := range p.boards {
		if b.width != 2 || b.to-b.from != 2 {
			continue
		}
		s := p.styles[b.style]
		s.form = Pairs
		if pairs, ok := known[s]; ok && counts[pairs] >= counts[b.style] {
			p.cells[b.from] = cell{p.cells[b.from].value, p.cells[b.from+1].value}
			p.boards[i] = board{line: b.line, from: b.from, to: b.from + 1, style: pairs}
		}
	}
}

// counts returns how many boards each style has.
func (p *printout) counts() []int {
	counts := make([]int, len(p.styles))
	for _, b := range p.boards {
		counts[b.style]++
	}
	return counts
}

// withoutCutLine drops an unfinished last line that, numbers aside, is only ever the start of the lines above it.
func withoutCutLine(text string) string {
	frame := func(line string) string {
		return strings.Map(func(r rune) rune {
			if strings.ContainsRune("0123456789,- \t\r\n", r) {
				return -1
			}
			return r
		}, line)
	}
	above := text[:strings.LastIndexByte(text, '\n')+1]
	last, isStart := frame(text[len(above):]), false
	for line := range strings.Lines(above[max(len(above)-sampleLength, 0):]) {
		earlier := frame(line)
		if last == "" || earlier == last {
			return text
		}
		isStart = isStart || strings.HasPrefix(earlier, last)
	}
	if isStart {
		return above
	}
	return text
}
