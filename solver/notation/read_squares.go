package notation

import (
	"slices"
	"strings"

	"github.com/eightqueens/queens/solver"
)

// mark is one queen, given as a pair, a name or a chess square.
type mark struct {
	place
	a, b         int   // row and column, as written; a chess square's rank and file
	row, section int32 // the scanner's
	enclosed     bool  // in a bracket that may hold more
	bracketed    bool  // in a bracket of its own
	fixed        bool  // a is the row whatever the options say
	torn         bool  // a word follows it, with no bracket between
	first        bool  // no word comes before it on the line
}

// half is a number labelled as a row or a column, waiting for the other.
type half struct {
	role sense
	number
}

// group is the marks of one board.
type group struct {
	form  Form
	marks []mark
}

func (s *scanner) markCount() int {
	return len(s.marks[Pairs]) + len(s.marks[SquareNames]) + len(s.marks[ChessSquares])
}

func (s *scanner) addMark(f Form, m mark) {
	m.row, m.section, m.first = s.row, s.section, s.lineWords == 0
	m.enclosed = len(s.open) > 1 || len(s.open) == 1 && !m.bracketed
	if s.within(len(s.marks[f]), maxParts) {
		s.marks[f] = push(s.marks[f], m)
	}
}

func (s *scanner) addPair(a, b number) {
	m := mark{place: place{a.line, b.line}, a: int(a.value), b: int(b.value), bracketed: s.run.closed, torn: s.run.torn}
	m.fixed = s.headedByColumn || b.gap&colonGap != 0 && (s.run.before == rowWord || s.run.before == columnWord)
	if m.fixed && s.run.before != rowWord {
		m.a, m.b = m.b, m.a
	}
	s.addMark(Pairs, m)
}

// assignment reads the [1] = 2, [1] => 2 or Q1=2 that starts at i as a pair, if
// no more numbers follow to make it the label of a list, and returns its end.
func (s *scanner) assignment(i int) int {
	subscript := s.text[i] == '['
	if !isDigit(s.at(i+1)) || !subscript && s.text[i]|0x20 != 'q' && s.text[i]|0x20 != 'x' {
		return i
	}
	index, at := s.integer(i + 1)
	if subscript && s.at(at) == ']' {
		at++
	} else if subscript {
		return i
	}
	rest, assigned := strings.CutPrefix(strings.TrimLeft(s.text[at:], " "), "=")
	at = len(s.text) - len(strings.TrimLeft(rest, "> "))
	value, end := s.integer(at)
	if !assigned || end == at || end-at >= shortestDigits || isDigit(s.at(len(s.text)-len(strings.TrimLeft(s.text[end:], " \t,;.->")))) {
		return i
	}
	s.endRun(noWord)
	s.addMark(Pairs, mark{place: place{s.line, s.line}, a: index, b: value})
	s.previous, s.gap, s.afterOpen = noWord, 0, false
	return end
}

func (s *scanner) addHalf(role sense, n number) {
	other := s.half
	if other.role == noWord || other.role == role {
		s.half = half{role, n}
		return
	}
	m := mark{place: place{other.line, n.line}, a: int(other.value), b: int(n.value), fixed: !s.axes, bracketed: len(s.open) > 0}
	if role == rowWord {
		m.a, m.b = m.b, m.a
	}
	s.half = half{}
	s.addMark(Pairs, m)
}

// roleAfter gives the number just scanned the role that follows it, as in 第2行.
func (s *scanner) roleAfter(role sense) bool {
	n := len(s.run.numbers)
	if n == 0 {
		return false
	}
	last := s.run.numbers[n-1]
	s.run.numbers = s.run.numbers[:n-1]
	s.endRun(noWord)
	s.addHalf(role, last)
	s.previous = noWord
	return true
}

// square reads the r2c5, e4 or Qe4 that starts at i, if one does, and returns its end.
func (s *scanner) square(i int) int {
	if c := s.at(i - 1); !isLetter(s.text[i]) || isDigit(c) || isLetter(c) || c == '_' {
		return i
	}
	letter := i
	if s.text[i] == 'Q' && isLetter(s.at(i+1)) {
		letter++
	}
	if !isDigit(s.at(letter + 1)) {
		return i
	}
	form, m := ChessSquares, mark{place: place{s.line, s.line}, b: int(s.text[letter]|0x20-'a') + 1}
	var end int
	m.a, end = s.integer(letter + 1)
	if s.text[letter]|0x20 == 'r' && s.at(end)|0x20 == 'c' && isDigit(s.at(end+1)) {
		form = SquareNames
		m.b, end = s.integer(end + 1)
	}
	if isLetter(s.at(end)) || form == ChessSquares && end-letter > len("z26") {
		return i
	}
	s.endRun(noWord)
	s.addMark(form, m)
	s.previous, s.gap, s.afterOpen = noWord, 0, false
	return end
}

// groupMarks gathers the marks of a line, of a bracket, or of successive lines with one each.
func (r *reader) groupMarks(groups []group, f Form, marks []mark) []group {
	alone := func(i int) bool {
		return (i == 0 || marks[i-1].row != marks[i].row) && (i+1 == len(marks) || marks[i+1].row != marks[i].row)
	}
	from := 0
	for i := 1; i <= len(marks) && r.within(len(groups), maxBoards); i++ {
		if i < len(marks) && marks[i].section == marks[i-1].section &&
			(marks[i].row == marks[i-1].row || marks[i].enclosed && marks[i-1].enclosed || alone(i) && alone(i-1)) {
			continue
		}
		groups, from = group{f, marks[from:i]}.divide(groups), i
	}
	return groups
}

func (g group) bounds() (low, high int) {
	low, high = g.marks[0].a, g.marks[0].a
	for _, m := range g.marks {
		low, high = min(low, m.a, m.b), max(high, m.a, m.b)
	}
	return low, high
}

// divide appends g to groups, or else the boards that run together in it, if
// each takes every row or every column once.
func (g group) divide(groups []group) []group {
	low, high := g.bounds()
	size := high - low + 1
	if size < 4 || len(g.marks) <= size || len(g.marks)%size != 0 {
		return push(groups, g)
	}
	parts := groups
	rows, cols := make([]int, size), make([]int, size)
	for marks := range slices.Chunk(g.marks, size) {
		for i, m := range marks {
			rows[i], cols[i] = m.a, m.b
		}
		if !isPermutation(rows) && (g.form == SquareNames || !isPermutation(cols)) {
			return push(groups, g)
		}
		parts = push(parts, group{g.form, marks})
	}
	return parts
}

// convincing reports whether a group is a board on its own showing, unlike
// "i7", a table of counts, or a header such as "q1,q2,q3,q4".
func (g group) convincing() bool {
	low, high := g.bounds()
	if g.form == Pairs && low >= 0 && high <= min(low+1, 2) { // lists of size 2
		return false
	}
	if first := g.marks[0]; first.torn && len(g.marks) > 1 && g.marks[1].row == first.row { // a list with words in it
		return false
	}
	if g.form == SquareNames {
		return len(g.marks) > 1 || g.marks[0].first
	}
	if g.form == ChessSquares && !slices.ContainsFunc(g.marks, func(m mark) bool { return m.b != g.marks[0].b }) {
		return false
	}
	bracketed := g.marks[0].bracketed && len(g.marks) > 3
	return len(g.marks) > 2 && (high <= max(2*len(g.marks), 8) || bracketed || g.form == ChessSquares && len(g.marks) > 3)
}

// siftGroups keeps the convincing groups, and others that start their lines and
// are small enough to be among them. With nothing else to read, it keeps those too.
func (r *reader) siftGroups(groups []group, nothingElse bool) []group {
	var reach [ChessSquares + 1]int
	for _, g := range groups {
		if _, high := g.bounds(); g.convincing() {
			reach[g.form], nothingElse = max(reach[g.form], high), false
		}
	}
	return slices.DeleteFunc(groups, func(g group) bool {
		_, high := g.bounds()
		limit := reach[g.form]
		if nothingElse {
			limit = max(r.options.Size, 2*len(g.marks))
		}
		return !g.convincing() && (!g.marks[0].first || limit == 0 || high > limit)
	})
}

// first returns the number of the group's first row.
func (g group) first(base Base) int {
	if g.form == Pairs {
		return base.first()
	}
	return 1
}

// placeGroups makes boards of groups. One with a queen for each row that it
// reaches has that size, and any other has the usual size if there is one.
func (r *reader) placeGroups(groups []group, base Base) {
	reach := func(g group) int {
		_, high := g.bounds()
		return high + 1 - g.first(base)
	}
	full := func(g group) bool { return reach(g) == len(g.marks) }
	usual := commonest(slices.DeleteFunc(slices.Clone(groups), func(g group) bool { return !full(g) }),
		func(g group) int { return len(g.marks) })
	for _, g := range groups {
		size := reach(g)
		switch {
		case r.options.Size > 0:
			size = r.options.Size
		case usual > 0 && !full(g) && (size < usual || len(g.marks) == usual):
			size = usual
		case size > 2*len(g.marks) && g.form == Pairs && size > 8:
			size = len(g.marks)
		}
		if !r.stopped() {
			r.placeGroup(g, max(size, 1), g.first(base))
		}
	}
}

func (r *reader) placeGroup(g group, size, first int) {
	if max(size, len(g.marks)) > MaxQueens {
		r.reject(g.marks[0].place, TooLarge, 0, MaxQueens)
		return
	}
	for _, m := range g.marks {
		r.hold(m.place)
	}
	queens := make([]solver.Square, len(g.marks))
	for i, m := range g.marks {
		for _, v := range [...]int{m.a, m.b} {
			if v < first || v-first >= size {
				r.reject(m.place, OffTheBoard, v, size)
				return
			}
		}
		q := solver.Square{Row: m.a - first, Col: m.b - first}
		switch {
		case g.form == ChessSquares:
			q.Row = size - 1 - q.Row
		case m.fixed:
			r.labelled = true
		case g.form == Pairs && r.options.ByColumn:
			q.Row, q.Col = q.Col, q.Row
		}
		queens[i] = q
	}
	b := fromSquares(size, 0, queens)
	if b.count() < len(queens) { // dropping a repeated square could hide a fault
		r.reject(g.marks[0].place, RepeatedSquare, 0, 0)
		return
	}
	r.accept(g.form, g.marks[0].place, b)
}
