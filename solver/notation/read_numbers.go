package notation

import "strings"

// integer reads the digits from i. A value too large for any board stays too large.
func (s *scanner) integer(i int) (value, end int) {
	for end = i; end < len(s.text) && isDigit(s.text[end]); end++ {
		if value < 10*MaxQueens {
			value = 10*value + int(s.text[end]-'0')
		}
	}
	return value, end
}

// number scans a number that starts at start and has its digits from i.
func (s *scanner) number(start, i int) int {
	value, end := s.integer(i)
	if start < i {
		value = -value
	}
	n := number{value: int32(value), start: int32(start), end: int32(end), line: s.line, gap: s.gap}
	var dotted gap
	if s.at(end) == ',' && isDigit(s.at(end+1)) && s.inDecimalCommaTable() {
		s.interrupt(plainWord)
		_, end = s.integer(end + 1)
		return end
	}
	if c := s.at(end); c != ' ' && c != ',' && isDigit(s.at(end+1)) {
		if after := s.dateOrTime(i, end); after > end {
			s.interrupt(plainWord)
			return after
		}
		if _, after := s.integer(end + 1); c == '/' && s.at(after) == ':' && len(s.run.numbers) == 0 { // a label, as in "1/92:"
			s.interrupt(plainWord)
			return after
		}
		if c == '.' {
			if whole, after := s.scientific(i); after > i {
				n.value, n.end = int32(whole), n.start+1
				s.extendRun(n)
				s.gap = 0
				return after
			}
			fraction, after := s.integer(end + 1)
			if fraction != 0 || len(s.run.numbers) > 0 && s.gap&dotGap == 0 {
				s.interrupt(plainWord)
				return after
			}
			end, dotted = after, dotGap
		}
	}
	s.extendRun(n)
	s.lineNumbers++
	s.gap = dotted
	return end
}

// inDecimalCommaTable reports whether semicolons or tabs alone have parted the
// run so far, so that a comma is a decimal point.
func (s *scanner) inDecimalCommaTable() bool {
	n := s.run.numbers
	return (s.gap == semicolonGap || s.gap == tabGap) && len(n) > 3 && n[len(n)-1].gap == s.gap && n[len(n)-2].gap == s.gap
}

// scientific reads a whole number written as 1.200e+01 from i, if one is there, and returns its end.
func (s *scanner) scientific(i int) (value, end int) {
	_, e := s.integer(i + 2)
	if s.at(i+1) != '.' || s.at(e)|0x20 != 'e' || s.at(e+1) != '+' || s.at(i-1) == '-' {
		return 0, i
	}
	places, end := s.integer(e + 2)
	if places > min(7, e-i-2) || !only(s.text[i+2+places:e], "0") {
		return 0, i
	}
	value = int(s.text[i] - '0')
	for _, c := range s.text[i+2:][:places] {
		value = 10*value + int(c-'0')
	}
	return value, end
}

// dateOrTime returns the end of a 10:45:25, 2024-12-25 or 25/12/2024 whose first number spans from..to.
func (s *scanner) dateOrTime(from, to int) int {
	sep := s.at(to)
	_, second := s.integer(to + 1)
	if strings.IndexByte(":-/.", sep) < 0 || s.at(second) != sep || !isDigit(s.at(second+1)) {
		return to
	}
	_, third := s.integer(second + 1)
	if s.at(third) == sep && isDigit(s.at(third+1)) || s.at(from-1) == sep && isDigit(s.at(from-2)) {
		return to
	}
	if sep != ':' && sep != '.' && to-from != 4 && third-second != 5 {
		return to
	}
	if c := s.at(third); (c == '.' || c == ',' && isDigit(s.at(third+3))) && isDigit(s.at(third+1)) {
		_, third = s.integer(third + 1)
	}
	return third
}

func (s *scanner) dots(i int) int {
	end := len(s.text) - len(strings.TrimLeft(s.text[i:], "."))
	switch {
	case end-i == 1:
		s.gap |= dotGap
	case end-i == 2 && isDigit(s.at(end)): // a range
		s.endRun(sizeWord)
		_, end = s.integer(end)
	case len(s.run.numbers) > 1 || len(s.run.numbers) == 1 && s.run.opened:
		s.run.fault = CutShort
	case len(s.open) > 0 && s.holdsBoards(s.open[len(s.open)-1]) || s.markCount() > s.lineMarks+1:
		s.reject(place{s.line, s.line}, CutShort, 0, 0)
	}
	return end
}
