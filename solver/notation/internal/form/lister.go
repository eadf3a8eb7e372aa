package form

import (
	"cmp"
	"iter"
	"slices"

	"github.com/eightqueens/queens/solver/notation/internal/token"
)

// unplaced is what a search leaves in the rows that it has not reached.
const unplaced = -1

// lister reads lists and digit strings. It surveys them all for what is usual,
// and then holds each against that, so that a bad one changes no other.
type lister struct {
	t           *token.Text
	o           Options
	form        Form
	runs        iter.Seq[token.Run]
	values      func(r token.Run, buffer []int) ([]int, Fault)
	front, back int // columns to skip
	guess       bool

	grader Grader
}

// custom is what is usual among the lists of a text.
type custom struct {
	sizes
	lists       int // how many to make room for; many tiny ones are refused
	shortest    int // a shorter run is no list on its own showing
	label       uint32
	bracketed   bool
	first, last int // the lines of the first and last list
	numbered    bool
	base        int
	doubt       bool
}

// sizes is how many boards there are of each size.
type sizes struct {
	usual   int
	boards  tally[int]
	several bool // more than one size has solutions
}

// own reports whether a board of an unusual size really is one, and not a board of the usual size gone wrong.
func (s *sizes) own(t *token.Text, line, size int, grade Grade) bool {
	const crowd = 3 // among this many, one board that is a queen short or over is a slip, even if it is a solution
	if sizeStatedNear(t, line) == size {
		return true
	}
	alone := s.boards.of(size) <= 1
	if grade == Solved {
		return !alone || s.boards.of(s.usual) < crowd || max(size-s.usual, s.usual-size) > 1
	}
	return grade == Permutation && size >= token.LongRun && (s.boards.of(size) >= crowd || s.several)
}

// grade grades a list from the base that suits it.
func (l *lister) grade(values []int) Grade {
	if len(values) == 0 {
		return Unsound
	}
	l.grader.base = one(slices.Min(values) == 1)
	return l.grader.Grade(len(values), values, false)
}

func (l *lister) trim(values []int) []int {
	if len(values) <= l.front+l.back {
		return values
	}
	return values[l.front : len(values)-l.back]
}

// fitting returns how many values could be on a board of that size.
func fitting(values []int, size int) (n int) {
	for _, v := range values {
		n += one(unplaced <= v && v <= size)
	}
	return n
}

// aside reports whether the word before a run says that it is about something else.
func (l *lister) aside(r token.Run) bool {
	kind := kindBefore(l.t, r.From, r.First)
	if kind == token.Word || kind == token.Ordinal { // "time taken", "student id"
		kind = kindBefore(l.t, r.From-1, r.First)
	}
	return kind == token.Measure || kind == token.Topic
}

// survey finds what is usual among the lists of at least that length. It reports whether there are any.
func (l *lister) survey(shortest int) (c custom, found bool) {
	const graded = 4096 // these many lists settle the votes; the rest are only counted
	var lengths, solved tally[int]
	var labels, singles tally[uint32]
	var votes [2]int
	var lists, bracketed int
	var buffer []int
	for r := range l.runs {
		if r.Len() == 1 && (r.Ends || r.Bracketed()) && l.t.Tokens[r.From].Digits < token.LongRun {
			singles.add(r.Label, 1)
		}
		if l.form == Lists && r.Len() < shortest && !r.After.Has(token.Cut) {
			continue
		}
		length, weight := r.Len()-l.front-l.back, 1
		if lists < graded || l.form == Digits || votes[0] == votes[1] {
			var fault Fault
			buffer, fault = l.values(r, buffer)
			values := l.trim(buffer)
			length = len(values)
			if fault != NoFault {
				found = found || len(values) != 1
				continue
			}
			if !l.couldBeList(r, values, shortest) {
				continue
			}
			grade := l.grade(values)
			weight = 2 + 2*int(grade) - 3*one(countsUp(values))
			if grade == Solved {
				solved.add(length, 1)
			}
			votes[0] += weight * one(slices.Contains(values, 0) || values[length-1] == unplaced)
			votes[1] += weight * one(slices.Contains(values, length))
		}
		if lists == 0 {
			c.first = r.First
		}
		c.last = r.Last
		lists++
		bracketed += one(r.Bracketed())
		c.boards.add(length, 1)
		lengths.add(length, weight)
		labels.add(r.Label, weight)
	}
	c.shortest = shortest
	c.usual = cmp.Or(l.o.Size, lengths.winner())
	c.lists = lists * one(c.usual >= token.LongRun)
	c.several = len(solved.keys) > 1
	c.label = labels.winner()
	c.bracketed = most(bracketed, lists)
	c.numbered = singles.of(c.label) >= max(lists-1, 2)
	c.base = one(votes[1] >= votes[0])
	c.doubt = lists > 0 && votes == [2]int{}
	if l.o.BaseGiven {
		c.base, c.doubt = l.o.Base, false
	}
	return c, found || lists > 0
}

func (l *lister) couldBeList(r token.Run, values []int, shortest int) bool {
	switch n := len(values); {
	case n < shortest || l.aside(r) && l.grade(values) != Solved:
		return false
	case n >= token.LongRun:
		return most(fitting(values, max(n, l.o.Size)), n)
	case n == 1 && !r.Bracketed():
		return r.Bare() && (l.o.Size == 1 || l.o.Size == 0 && values[0] == 1 && len(l.t.Tokens) == 1)
	default:
		return (r.Bracketed() || r.Ends && (r.Label == 0 || r.Before.Has(token.Colon))) && fitting(values, max(n, l.o.Size)) == n
	}
}

func (l lister) propose() []Proposal {
	c, found := l.survey(min(token.LongRun, cmp.Or(l.o.Size, token.LongRun)))
	if !found && l.form == Lists && l.front+l.back == 0 && !l.guess {
		c, found = l.survey(1)
	}
	if !found {
		return nil
	}
	finds := func(yield func(*Find) bool) {
		var f Find
		var buffer []int
		for r := range l.runs {
			var fault Fault
			buffer, fault = l.values(r, buffer)
			f.start(r.First, r.Last, max(len(buffer), 1))
			f.Cells = nil // it may be part of the buffer
			if !l.read(&f, &c, r, buffer, fault) {
				continue
			}
			if !yield(&f) {
				return
			}
			if r.After.Has(token.More) {
				f.start(r.Last, r.Last, 1)
				f.fail(CutShort, 0, 0)
				if !yield(&f) {
					return
				}
			}
		}
	}
	return []Proposal{{
		Form: l.form, Finds: finds, Expected: c.lists,
		Base: c.base, Doubt: c.doubt, ByColumn: l.o.ByColumn,
		Guess: l.guess, Skipped: l.front + l.back,
	}}
}

// read fills in the find for a run, and reports whether the run is a board or a fault at all.
func (l *lister) read(f *Find, c *custom, r token.Run, whole []int, fault Fault) bool {
	values := l.trim(whole)
	n := len(values)
	switch {
	case fault != NoFault:
		f.fail(fault, 0, 0)
		return l.form == Digits || fault == NeedSize || !l.aside(r) && most(fitting(values, max(c.usual, 4*n)), n) || r.Label == c.label && n > 1
	case countsUp(whole) && l.isHeader(c, r, whole):
		return false
	case n >= token.LongRun && l.isOdd(c, r, values):
		f.Odd = true
		return n == c.usual || l.form == Lists && l.couldBeList(r, values, n)
	case n == c.usual && r.Label == c.label && n >= token.LongRun && !l.aside(r):
	case n != c.usual && l.garbled(r, c.usual+l.front+l.back):
		f.fail(Garbled, 0, 0)
		return true
	case n == 1 && c.several && r.Bracketed() && values[0] == c.base:
	case n < c.shortest:
		f.fail(WrongLength, n, c.usual)
		return l.isStump(c, r, values)
	case !l.couldBeList(r, values, c.shortest) && (r.Label != c.label || n < token.LongRun || !most(fitting(values, c.usual), n)):
		return false
	case n != c.usual && (l.o.Size > 0 || !c.own(l.t, r.First, n, l.grade(values))):
		f.fail(WrongLength, n, c.usual)
		return true
	}
	l.place(f, values, c.base)
	return true
}

// isOdd reports whether a run that is no solution is unlike the boards, as a student's number or a banner is.
func (l *lister) isOdd(c *custom, r token.Run, values []int) bool {
	n := len(values)
	switch {
	case r.Label == c.label:
		return l.form == Digits && !l.o.BaseGiven && r.First <= c.first && c.lists > 1 && l.grade(values) == Unsound && isStudentNumber(values)
	case l.grade(values) == Solved || l.aside(r):
		return false
	case l.form == Digits && n != c.usual && l.grade(values) == Unsound:
		return true
	case speaksOfBoards(l.t, r.First) || StageOf(l.t, r.First, r.First, true) != Unlabelled:
		return false
	case l.form == Digits:
		return l.t.Lines[r.First].Wordy || r.First <= c.first
	}
	return l.t.Lines[r.First].Wordy && (r.First <= c.first || r.First >= c.last) && (n != c.usual || r.Bracketed() != c.bracketed)
}

// speaksOfBoards reports whether a line has a word that may lead up to a board, as a label or a prompt does.
func speaksOfBoards(t *token.Text, line int) bool {
	return kindsOf(t.On(line)).has(token.Solution, token.Solutions, token.Things, token.State, token.Queen, token.Queens, token.Size, token.Start)
}

// isHeader reports whether a run that counts up stands over the columns of the lists.
func (l *lister) isHeader(c *custom, r token.Run, whole []int) bool {
	if l.front+l.back > 0 {
		return len(whole) != c.usual+l.front+l.back || r.Label != c.label || r.First < c.first
	}
	if c.boards.of(len(whole)) < 2 && len(whole) == c.usual {
		return false
	}
	spreadsheet := whole[0] == 0 && r.First == c.first && !r.Bracketed() && l.t.Tokens[r.To-1].Gap == token.Comma
	marked := !c.bracketed && r.Before.Has(token.Mark) && r.Label == 0 // "#"
	unlike := c.bracketed && !r.Bracketed() || !c.bracketed && r.Label != c.label
	return unlike || marked || spreadsheet && c.boards.of(c.usual) > 2 && l.restSolved()
}

func (l *lister) restSolved() bool {
	return !slices.ContainsFunc(l.sample(), func(row []int) bool { return l.grade(row) != Solved })
}

// isStump reports whether a run too short for a list stands where a list should.
func (l *lister) isStump(c *custom, r token.Run, values []int) bool {
	n := len(values)
	if r.Label != c.label || fitting(values, c.usual) < n && !r.Indexed() || !r.Ends && !r.Bracketed() {
		return false
	}
	if stated := sizeStatedNear(l.t, r.First); stated != 0 && stated != c.usual {
		return false
	}
	among := c.first <= r.First && r.First <= c.last
	switch {
	case r.Len() > 1:
		return true
	case c.several || r.Len() == 1 && c.numbered:
		return false
	case l.form == Digits && n > 1 && n >= c.usual/2:
		return true
	}
	// Outside the lists, one number is more likely the size or a total.
	return among || r.Indexed() || c.bracketed && r.Bracketed() && n == 1
}

// garbled reports whether a run is part of a list of that size in which a word stands for a number or two.
func (l *lister) garbled(r token.Run, size int) bool {
	const mostWords, largest = 2, 64
	from, to := l.t.Span(r.First)
	if l.form != Lists || size > largest || r.Len() == 0 || r.Len() > size || r.To > to || to-from < size {
		return false
	}
	tokens := l.t.Tokens
	gap := tokens[min(r.From+1, to-1)].Gap.Class()
	start, end := r.From, r.To
	for start > from && end-start <= size && tokens[start].Gap.Class() == gap {
		start--
	}
	for end < to && end-start <= size && tokens[end].Gap.Class() == gap {
		end++
	}
	numbers := count(tokens[start:end], func(t token.Token) bool {
		return t.IsNumber() && (t.Int() <= size || l.front+l.back > 0)
	})
	return end-start == size && numbers < size && numbers >= max(size-mostWords, token.LongRun-1)
}

// place makes a board of a list. Rows at its end that a search did not reach are left empty.
func (l *lister) place(f *Find, values []int, base int) {
	f.Size = len(values)
	if f.Size > MaxQueens {
		f.fail(TooLarge, 0, MaxQueens)
		return
	}
	for len(values) > 0 && values[len(values)-1] == unplaced {
		values = values[:len(values)-1]
	}
	f.Scattered = len(values) < f.Size || l.o.ByColumn
	if !f.Scattered {
		f.Cells = values[:0] // in place, as a list may be long
	}
	for i, v := range values {
		switch {
		case v < base || v-base >= f.Size:
			f.fail(OffTheBoard, v, f.Size)
			return
		case l.o.ByColumn:
			f.Cells = append(f.Cells, v-base, i)
		case f.Scattered:
			f.Cells = append(f.Cells, i, v-base)
		default:
			f.Cells = append(f.Cells, v-base)
		}
	}
}
