package notation

import (
	"math/bits"
	"slices"
	"strings"
)

// strip is a part of a line that has so few symbols that it may be rows of a grid.
type strip struct {
	place
	start, end int32 // in the text
	// symbols holds the lead, the cells and the trail. There is a strip for
	// each line, so to keep it small the breaks are in the spare capacity.
	symbols     []rune
	lead, trail byte // a first or last symbol that may be a coordinate or a bullet, or 0
	solid       bool // its cells are not spaced
	taken       bool
}

// cells returns the symbols without the lead and the trail.
func (s *strip) cells() []rune { return s.symbols[1 : len(s.symbols)-1] }

// breaks returns the indexes in symbols at which rows start, after the first.
func (s *strip) breaks() []int32 { return s.symbols[len(s.symbols):cap(s.symbols)] }

// Cells that are not one character. They are control codes, which normalised text lacks.
const (
	trueCell rune = iota + 1
	falseCell
	minusOneCell
	longNumber // a coordinate of several digits
	blankCell  = ' '
)

// maxSymbols allows for a queen on a chequered background.
const maxSymbols = 3

// findStrips also counts the lines that start with a digit or a bracket and hold three numbers or more.
func (r *reader) findStrips() (strips []strip, numeric int) {
	var fields []field
	rows, narrow := 0, 0
	// Boards of size N have about N different rows, so most strips share their symbols.
	const mostKnown = 1024
	known := map[string]strip{}
	for l := range r.lines(r.text) {
		if manyDigits(l.text) {
			numeric++
			if !strings.Contains(l.text, ":") {
				continue
			}
		} else if len(l.text) > 4 && only(l.text, decimalDigits+" \t,;[]()") {
			numeric++
		}
		for from, to := range stripBounds(l.text) {
			part := l.text[from:to]
			s, ok := known[part]
			if !ok {
				if manyDigits(part) || isFEN(strings.TrimSpace(part)) {
					continue
				}
				if fields = splitFields(fields[:0], part); !r.within(len(fields), maxParts) {
					return nil, 0
				}
				if s, ok = r.parseStrip(fields); !ok {
					continue
				}
				if len(known) < mostKnown {
					known[part] = s
				}
			}
			// Rows too short for a solution make about a board each.
			if rows += 1 + len(s.breaks()); len(part) < 4 {
				narrow++
			}
			if !r.within(rows, maxParts) || !r.within(narrow, maxBoards) {
				return nil, 0
			}
			s.place, s.start, s.end = l.place, int32(l.start+from), int32(l.start+to)
			strips = push(strips, s)
		}
	}
	return strips, numeric
}

// manyDigits is a quick test for more different digits than a row and its coordinates have.
func manyDigits(line string) bool {
	var seen uint
	for i := range len(line) {
		if isDigit(line[i]) {
			if seen |= 1 << (line[i] - '0'); bits.OnesCount(seen) > 6 {
				return true
			}
		}
	}
	return false
}

// stripBounds yields the parts of a line that are left without labels, keys and remarks.
func stripBounds(line string) func(yield func(from, to int) bool) {
	return func(yield func(from, to int) bool) {
		if !hasAny(line, ":=[</(") {
			yield(0, len(line))
			return
		}
		labelled := strings.ContainsFunc(line, func(c rune) bool { return isDigit(c) || c > 0x2FFF || isLetter(c) && c != 'Q' })
		for from := 0; from < len(line); {
			part := line[from:]
			colon := strings.IndexAny(part, ":=")
			last := colon < 0 || !labelled
			if !last {
				part = part[:colon]
			}
			start, end := afterRowIndex(part), len(part)
			open, shut := strings.IndexByte(part[start:], '['), strings.LastIndexByte(part, ']')
			bracketed := open >= 0 && shut > start+open
			if bracketed {
				start, end = start+open, shut+1
			} else {
				for _, remark := range [...]string{" <-", " //", "  ("} {
					if at := strings.Index(part[start:end], remark); at > 0 && !only(part[start:start+at], " ") {
						end = start + at
					}
				}
			}
			if (last || bracketed) && !yield(from+start, from+end) || last {
				return
			}
			from += colon + 1
		}
	}
}

// hasAny is strings.ContainsAny for a few ASCII characters, and quicker on a line.
func hasAny(line, set string) bool {
	for i := range len(set) {
		if strings.IndexByte(line, set[i]) >= 0 {
			return true
		}
	}
	return false
}

// afterRowIndex skips an index such as R's "[1,]".
func afterRowIndex(part string) int {
	index, rest, ok := strings.Cut(part, "] ")
	if ok && only(index, decimalDigits+" [,") && strings.Count(index, "[") == 1 && !strings.ContainsAny(rest, "[]") &&
		only(strings.Trim(index, " [,"), decimalDigits) && !only(rest, " ") {
		return len(index) + 1
	}
	return 0
}

func (r *reader) parseStrip(fields []field) (s strip, ok bool) {
	fields = slices.DeleteFunc(fields, func(f field) bool { return f.text == "" })
	unbold(fields)
	narrowCells(fields)
	if len(fields) > 1 && countIf(fields, isWholeFloat) == len(fields) {
		for i := range fields {
			fields[i].text = fields[i].text[:1]
		}
	}
	closes := countIf(fields, func(f field) bool { return f.closes })
	nested := closes > 1 && 2*closes <= len(fields) || closes == 1 && !fields[0].closes && !fields[len(fields)-1].closes
	if len(fields) > 1 && !nested {
		if s.lead = edge(fields[0], fields[1]); s.lead != 0 {
			fields = fields[1:]
		}
		if n := len(fields); n > 1 && isDigit(fields[n-1].text[0]) {
			if s.trail = edge(fields[n-1], fields[n-2]); s.trail != 0 {
				fields = fields[:n-1]
			}
		}
	}
	var seen alphabet
	var breaks []int32
	length := 1
	for i, f := range fields {
		cell, single := wordCell(f.text)
		if i > 0 && (!single && s.solid || nested && fields[i-1].closes) {
			breaks = append(breaks, int32(length))
		}
		if single {
			if length++; !seen.add(capitalQ(cell)) {
				return s, false
			}
			continue
		}
		if len(fields) > 1 && len(f.text) < shortestDigits && only(f.text, decimalDigits) { // a number, not a row
			return s, false
		}
		s.solid = true
		for _, c := range f.text {
			if length++; !seen.add(capitalQ(c)) {
				return s, false
			}
		}
	}
	if length == 1 {
		return s, false
	}
	s.symbols = r.cells.take(length + 1 + len(breaks))[:1]
	s.symbols[0] = rune(s.lead)
	for _, f := range fields {
		if cell, single := wordCell(f.text); single {
			s.symbols = append(s.symbols, capitalQ(cell))
			continue
		}
		for _, c := range f.text {
			s.symbols = append(s.symbols, capitalQ(c))
		}
	}
	s.symbols = append(s.symbols, rune(s.trail))
	copy(s.breaks(), breaks)
	return s, true
}

func capitalQ(c rune) rune {
	if c == 'q' {
		return 'Q'
	}
	return c
}
