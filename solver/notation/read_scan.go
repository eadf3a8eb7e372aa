package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// scanner finds what is left after the grids: runs of numbers, squares, FEN and totals.
type scanner struct {
	*reader
	words map[string]sense

	lists  []list
	marks  [ChessSquares + 1][]mark // by form
	lones  []lone
	totals []lone
	mixed  []mixedLine

	text           string // the line
	line           int32
	row            int32 // counts lines as folded
	lineLones      int   // how many lones came before the line
	lineNumbers    int
	lineWords      int
	lineMarks      int
	lineRoles      []sense
	hasSlash       bool
	previous       sense // the word just before, if nothing but punctuation has come since
	phrase         phrase
	gap            gap // since the last number
	afterOpen      bool
	run            run
	lineLists      int
	key            int32 // the number of the board in a keyed table
	axes           bool  // the last role was an x or a y, which only give the order of a pair
	keyed          bool  // a header puts a board's number before each row and column
	open           []bracket
	section        int32 // squares in different sections are on different boards
	half           half
	headedByColumn bool // a header puts the column first
}

// mixedLine is a line of numbers with a few words among them.
type mixedLine struct {
	place
	entries int
}

// bracket is one that is open.
type bracket struct {
	square bool
	marks  int // how many marks had been found when it opened
	items  int // and how many lists
}

// gap is the set of separators between two numbers.
type gap uint16

const (
	spaceGap gap = 1 << iota
	tabGap
	commaGap
	semicolonGap
	barGap
	quoteGap
	colonGap
	dashGap
	dotGap
)

func (r *reader) scan(text string) *scanner {
	s := &scanner{reader: r, words: lexicon()}
	var last place
	for l := range r.lines(text) {
		s.scanLine(l)
		if !only(l.text, " \t") {
			last = place{l.last, l.last}
		}
	}
	if len(s.open) > 0 && s.open[0].square && s.holdsBoards(s.open[0]) && len(r.unreadable)+len(r.boards[Grids]) == 0 {
		r.reject(last, CutShort, 0, 0)
	}
	return s
}

func (s *scanner) scanLine(l textLine) {
	s.text, s.line, s.row = l.text, l.line, s.row+1
	s.lineLones, s.lineWords, s.lineMarks, s.lineRoles = len(s.lones), 0, s.markCount(), s.lineRoles[:0]
	s.previous, s.gap, s.afterOpen, s.lineNumbers = noWord, 0, false, 0
	s.lineLists = len(s.lists)
	s.hasSlash = strings.Contains(l.text, "/")
	for i := 0; i < len(s.text) && s.err == nil; {
		switch c := s.text[i]; {
		case c == ' ':
			s.gap |= spaceGap
			i++
		case c == ',' && len(s.run.numbers) > 1:
			s.gap |= commaGap
			i++
		default:
			i = s.token(i)
			s.stopped()
			s.within(len(s.lones)+s.markCount(), maxParts)
		}
	}
	if len(s.run.numbers) > 1 && s.run.opened {
		s.run.fault = CutShort
	}
	s.endRun(noWord)
	s.endPhrase()
	s.endLine()
}

func (s *scanner) endLine() {
	if start := strings.TrimLeft(s.text, " \t[({\""); s.lineWords > 0 && s.lineNumbers >= 3*s.lineWords && isDigit(start[0]) {
		s.mixed = push(s.mixed, mixedLine{place{s.line, s.line}, s.lineNumbers + s.lineWords})
	}
	for i := s.lineLones; i < len(s.lones); i++ {
		s.lones[i].bare = s.lineWords == 0
	}
	// In "Queen 2 is in column 4", the number without a role is the row.
	if h := s.half; h.role == columnWord && h.line == s.line && len(s.lones) == s.lineLones+1 && s.markCount() == s.lineMarks && !s.axes {
		if row, err := strconv.Atoi(s.lones[s.lineLones].text); err == nil && row <= MaxQueens {
			s.addHalf(rowWord, number{value: int32(row), line: s.line})
		}
	}
	// One pair beside a list is its label, as in "Solution 1/4".
	if pairs := s.marks[Pairs]; s.markCount() == s.lineMarks+1 && len(pairs) > 0 && pairs[len(pairs)-1].row == s.row &&
		slices.ContainsFunc(s.lists[s.lineLists:], func(l list) bool { return l.length() >= 4 }) {
		s.marks[Pairs] = pairs[:len(pairs)-1]
	}
	if s.markCount() > s.lineMarks {
		return
	}
	roles := s.lineRoles
	if len(roles) == 2 && s.lineWords <= 3 && !strings.ContainsAny(s.text, decimalDigits) {
		s.keyed = s.lineWords == 3 && s.previous == roles[1]
		s.headedByColumn = roles[0] == columnWord && roles[1] == rowWord
	}
	if len(s.open) == 0 {
		s.section++
		s.half = half{}
	}
}

// token scans what starts at i, and returns where that ends.
func (s *scanner) token(i int) int {
	c := s.text[i]
	if s.hasSlash && (isDigit(c) || isLetter(c)) {
		if end := s.fen(i); end > i {
			return end
		}
	}
	switch {
	case isDigit(c):
		return s.number(i, i)
	case isLetter(c) || c >= utf8.RuneSelf:
		return s.word(i)
	}
	switch c {
	case '\r':
		s.line++
		s.gap |= spaceGap
	case '\t':
		s.gap |= tabGap
	case ',':
		s.gap |= commaGap
		if len(s.run.numbers) == 0 {
			s.endPhrase()
		}
	case ';':
		s.gap |= semicolonGap
	case '|', '/', '&':
		s.gap |= barGap
	case '"', '\'', '`':
		s.gap |= quoteGap
	case ':', '=':
		s.gap |= colonGap
	case '-', '>':
		if c == '-' && isDigit(s.at(i+1)) && !isDigit(s.at(i-1)) && !isLetter(s.at(i-1)) && s.at(i-1) != '-' {
			return s.number(i, i+1)
		}
		s.gap |= dashGap
	case '.':
		return s.dots(i)
	case '[', '(', '{':
		if end := s.assignment(i); end > i {
			return end
		}
		s.openBracket(c)
	case ']', ')', '}':
		s.closeBracket()
	case '*', '<', '\\':
	case '#':
		s.interrupt(ordinalWord)
	case '_':
		if !isLetter(s.at(i - 1)) {
			s.interrupt(plainWord)
		}
	default:
		s.interrupt(plainWord)
	}
	return i + 1
}

// at returns a byte of the line, or 0 beyond its ends.
func (s *scanner) at(i int) byte {
	if i < 0 || i >= len(s.text) {
		return 0
	}
	return s.text[i]
}

func (s *scanner) word(i int) int {
	if end := s.assignment(i); end > i {
		return end
	}
	if end := s.square(i); end > i {
		return end
	}
	_, width := utf8.DecodeRuneInString(s.text[i:])
	end := i + width
	for width == 1 && isLetter(s.at(end)) && (s.text[end] >= 'a' || s.text[end-1] < 'a' || s.at(end+1) < 'a') { // camelCase is two words
		end++
	}
	meaning := s.senseOf(s.text[i:end])
	if width == 1 && isDigit(s.at(end)) && end-i > 1 && meaning == plainWord { // a name such as int64
		_, end = s.integer(end)
		if s.at(end) == '(' { // NumPy's np.int64(3) is 3
			if _, after := s.integer(end + 1); after > end+1 && s.at(after) == ')' {
				s.number(end+1, end+1)
				return after + 1
			}
		}
	}
	if s.text[i:end] == "np" && s.at(end) == '.' {
		return end + 1
	}
	if axis := strings.IndexByte("xy", s.text[i]|0x20); axis >= 0 && end == i+1 && s.setsShortNumber(end) {
		s.interrupt(rowWord + sense(axis))
		s.axes = true
		return end
	}
	if meaning == rowWord || meaning == columnWord {
		s.axes = false
		s.lineRoles = append(s.lineRoles, meaning)
		if width > 1 && s.gap&^spaceGap == 0 && s.roleAfter(meaning) {
			return end
		}
	}
	s.interrupt(meaning)
	return end
}

// setsShortNumber reports whether a ": 3" or an "=3" starts at i.
func (s *scanner) setsShortNumber(i int) bool {
	from := len(s.text) - len(strings.TrimLeft(s.text[i:], `"' :=`))
	_, end := s.integer(from)
	return end > from && end-from < shortestDigits && hasAny(s.text[i:from], ":=")
}

// interrupt ends the run at a word, or at anything else that a list does not hold.
func (s *scanner) interrupt(meaning sense) {
	run := &s.run
	if n := len(run.numbers); n > 1 && meaning == unitWord && !run.opened {
		run.numbers = run.numbers[:n-1]
	} else if n > 1 && run.opened && run.fault == 0 {
		run.fault = Garbled
	}
	run.torn = true
	s.endRun(meaning)
	s.hear(meaning)
	s.lineWords++
	s.previous, s.gap, s.afterOpen = meaning, 0, false
}

func (s *scanner) openBracket(c byte) {
	s.endRun(noWord)
	s.endPhrase()
	const deepest = 64
	if len(s.open) < deepest {
		s.open = append(s.open, bracket{square: c == '[', marks: s.markCount(), items: len(s.lists)})
	}
	s.gap, s.afterOpen = 0, true
	if s.previous != topicWord {
		s.previous = noWord
	}
}

func (s *scanner) closeBracket() {
	s.run.closed = s.run.opened
	s.endRun(noWord)
	s.endPhrase()
	if n := len(s.open); n > 0 {
		if s.markCount() > s.open[n-1].marks+1 {
			s.section++
		}
		s.open = s.open[:n-1]
	}
	s.previous, s.gap, s.afterOpen = noWord, colonGap, false // "1)" and "[1]" are labels
}

func (s *scanner) holdsBoards(b bracket) bool {
	return len(s.lists) > b.items || s.markCount() > b.marks+1
}
