package local

import (
	"slices"

	"github.com/eightqueens/queens/solver/notation"
)

// A cost is a number that a log gives for a board.
type cost struct {
	line, board, value int
	word               int32
}

// A column is the numbers that one print statement puts in one place.
type column struct {
	says    notation.Sense
	inline  bool   // they share their lines with boards
	crowded bool   // several lie between two boards, so they are of boards that are not shown
	before  []cost // each given to the board before it
	after   []cost // or to the board after it
}

// statement names the costs of one name that a print statement gives for one board.
type statement struct {
	label  uint32
	word   int32
	boards int // before it on its line
}

// attachCosts decides which numbers are costs, and of which boards.
func (p *printout) attachCosts() {
	last := p.boards[len(p.boards)-1]
	p.concluded = p.isConcluded()
	statements, columns := p.columns()
	var likely []cost
	for _, s := range statements {
		var best *column
		var costs []cost
		most, values := -1, 0
		for _, c := range columns[s] {
			ways := [][]cost{c.before, c.after}
			if len(c.after) > 0 && c.after[0].board == 0 { // it begins above the first board, which settles a tie
				slices.Reverse(ways)
			}
			for _, way := range ways {
				if count, distinct := p.agreement(way); count > most && len(way) > 0 {
					best, costs, most, values = c, way, count, distinct
				}
			}
		}
		const telling = 3 // different values, which a counter or a setting does not share with the costs by chance
		switch {
		case best == nil:
		case !best.crowded && p.isCertain(best, costs, most):
			p.costs = append(p.costs, costs...)
		case !best.crowded && values >= telling && 3*most >= 2*len(costs):
			likely = append(likely, costs...)
		case s.word != 0 && most < len(costs) && p.Unjudged == 0:
			p.Unjudged = costs[0].line
		case most == len(costs) && costs[0].line >= p.boards[0].line:
			p.hints = append(p.hints, costs...)
		}
	}
	costed := map[int]bool{}
	for _, c := range p.costs {
		costed[c.board] = true
	}
	p.costs = append(p.costs, slices.DeleteFunc(likely, func(c cost) bool { return costed[c.board] })...)
	p.CutOff = p.lastLine > last.line+(p.Size-1)*one(p.entries[last.at].GridSize > 0) &&
		!slices.ContainsFunc(p.costs, func(c cost) bool { return c.line == p.lastLine && c.board == len(p.boards)-1 })
}

// isConcluded reports whether words with the last board, or after it, say that the climb is over.
func (p *printout) isConcluded() bool {
	last := len(p.boards) - 1
	isFinal := func(b board) bool { return b.says.Has(notation.SaysEnd) && !b.says.Has(notation.SaysStart) }
	return last > 0 && isFinal(p.boards[last]) && !isFinal(p.boards[last-1]) ||
		slices.ContainsFunc(p.entries[p.boards[last].at+1:], func(e notation.Entry) bool {
			return e.Says.Has(notation.SaysEnd) || e.Says.Has(notation.SaysStart) && !p.mayBeCut(e.Line) && e.Line > p.boards[last].line
		})
}

// mayBeCut reports whether a line is the last, and has no end.
func (p *printout) mayBeCut(line int) bool { return p.openEnded && line == p.lastLine }

// isCertain reports whether numbers are costs even if they are all wrong.
func (p *printout) isCertain(c *column, costs []cost, agreeing int) bool {
	first := costs[0]
	switch {
	case c.says.Has(notation.SaysNothing): // unless they count the steps
		rises := slices.IsSortedFunc(costs, func(a, b cost) int { return a.value - b.value })
		return len(costs) > 1 && 2*len(costs) >= len(p.boards) && first.value > 1 && (2*agreeing >= len(costs) || !rises)
	case c.inline:
		return first.word != 0
	}
	mayHeadLostBoard := len(costs) == 1 && first.line > p.boards[len(p.boards)-1].line &&
		(!p.concluded || p.mayBeCut(first.line) && !c.says.Has(notation.SaysEnd))
	return c.says.Has(notation.SaysCost) && !mayHeadLostBoard
}

// columns sorts the numbers by where they were printed. Of the columns of a statement, one at most is a board's cost.
func (p *printout) columns() (statements []statement, columns map[statement][]*column) {
	columns = map[statement][]*column{}
	onLine := map[statement]int{}
	next, line := 0, 0 // the next board, and the latest line
	for i, e := range p.entries {
		for next < len(p.boards) && p.boards[next].at < i {
			next++
		}
		if _, isBroken := slices.BinarySearch(p.broken, e.Line); !e.IsNumber || isBroken {
			continue
		}
		if e.Line != line {
			clear(onLine)
			line = e.Line
		}
		s := statement{label: e.Label, word: e.Word}
		for s.boards < next && p.boards[next-1-s.boards].line == line {
			s.boards++
		}
		leads := next < len(p.boards) && p.boards[next].line == line
		inline := leads || s.boards > 0
		if e.Says.Has(notation.SaysOther) || e.Word == 0 && !inline && p.mayBeCut(line) {
			continue
		}
		s.label += uint32(one(inline))
		if columns[s] == nil {
			statements = append(statements, s)
		}
		if onLine[s] == len(columns[s]) {
			columns[s] = append(columns[s], &column{says: e.Says, inline: inline})
		}
		c := columns[s][onLine[s]]
		onLine[s]++
		add := func(costs []cost, board int) []cost {
			if board < 0 || board == len(p.boards) || inline && p.boards[board].line != line {
				return costs
			}
			c.crowded = c.crowded || len(costs) > 0 && costs[len(costs)-1].board == board
			return append(costs, cost{line: line, board: board, value: max(e.Number, -e.Number), word: e.Word})
		}
		c.before, c.after = add(c.before, next-1), add(c.after, next)
	}
	return statements, columns
}

// tally counts the costs that are right by each convention.
func (p *printout) tally(costs []cost) (right [conventions]int) {
	for _, c := range costs {
		for convention, value := range p.boards[c.board].costs {
			right[convention] += one(c.value == value)
		}
	}
	return right
}

// agreement returns how many costs are right by the convention that suits them best, and how many values those have.
func (p *printout) agreement(costs []cost) (count, distinct int) {
	right := p.tally(costs)
	count = slices.Max(right[:])
	convention := slices.Index(right[:], count)
	values := map[int]bool{}
	for _, c := range costs {
		if c.value == p.boards[c.board].costs[convention] {
			values[c.value] = true
		}
	}
	return count, len(values)
}

// conventions returns those that most of the stated costs follow.
func (p *printout) conventions() (likeliest []Convention) {
	right := p.tally(p.costs)
	most := slices.Max(right[:])
	switch {
	case len(p.costs) == 0:
		return []Convention{Pairs, Attacked}
	case 2*most < len(p.costs) && most < 3: // they follow none, but for chance
		return []Convention{Pairs}
	}
	for c := range conventions {
		if right[c] == most {
			likeliest = append(likeliest, c)
		}
	}
	return likeliest
}
