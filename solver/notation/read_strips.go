package notation

import (
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"
)

// strip is a part of a line that has so few symbols that it may be rows of a grid.
type strip struct {
	place
	start, end  int    // in the text
	cells       []rune // without lead and trail
	breaks      []int  // the cells at which rows start, after the first
	lead, trail rune   // a first or last symbol that may be a coordinate or a bullet, or 0
	solid       bool   // its cells are not spaced
	taken       bool
}

// Cells that are not one character. They are control codes, which normalised text lacks.
const (
	trueCell rune = iota + 1
	falseCell
	longNumber // a coordinate of several digits
	blankCell  = ' '
)

// maxSymbols allows for a queen on a chequered background.
const maxSymbols = 3

// field is a stretch of a line between separators.
type field struct {
	text   string
	closes bool // a bracket or a semicolon follows
}

// findStrips also counts the lines that start with a digit or a bracket and hold three numbers or more.
func (r *reader) findStrips() (strips []strip, numeric int) {
	var fields []field
	for l := range r.lines(r.text) {
		if manyDigits(l.text) {
			numeric++
			if !strings.Contains(l.text, ":") {
				continue
			}
		} else if only(l.text, decimalDigits+" \t,;[]()") && len(l.text) > 4 {
			numeric++
		}
		for from, to := range stripBounds(l.text) {
			fields = splitFields(fields[:0], l.text[from:to])
			if s, ok := parseStrip(fields); ok && !isFEN(strings.TrimSpace(l.text[from:to])) {
				s.place, s.start, s.end = l.place, l.start+from, l.start+to
				strips = append(strips, s)
			}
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

// afterRowIndex skips an index such as R's "[1,]".
func afterRowIndex(part string) int {
	index, rest, ok := strings.Cut(part, "] ")
	if ok && only(index, decimalDigits+" [,") && strings.Count(index, "[") == 1 && !strings.ContainsAny(rest, "[]") &&
		only(strings.Trim(index, " [,"), decimalDigits) && !only(rest, " ") {
		return len(index) + 1
	}
	return 0
}

// splitFields appends the fields of s. A blank between borders, quotes or commas is a field.
func splitFields(fields []field, s string) []field {
	if blanks := blankFields(fields, s); blanks != nil {
		return blanks
	}
	var quote byte
	for i := 0; i < len(s); {
		c := s[i]
		switch {
		case c == '[' && strings.HasPrefix(strings.TrimLeft(s[i+1:], " "), "]") && s[i+1] == ' ':
			fields = append(fields, field{text: " "})
		case c == quote:
			quote = 0
		case (c == '"' || c == '\'') && quote == 0:
			quote = c
			if rest := strings.TrimPrefix(s[i+1:], " "); rest != "" && rest[0] == c {
				fields = append(fields, field{text: " "})
			}
		case c == ']' || c == ')' || c == '}' || c == ';':
			if len(fields) > 0 {
				fields[len(fields)-1].closes = true
			}
		case !separatesCells(c):
			end := i
			for end < len(s) && (!separatesCells(s[end]) || s[end] == '\r' && quote != 0) {
				end++
			}
			fields = append(fields, field{text: strings.ReplaceAll(s[i:end], softBreak, "")})
			i = end - 1
		}
		i++
	}
	return fields
}

func separatesCells(c byte) bool {
	switch c {
	case ' ', '\t', '\r', ',', ';', '|', '/', '"', '\'', '`', '[', ']', '(', ')', '{', '}':
		return true
	}
	return false
}

// blankFields splits a row such as "| |Q| |" or ",Q,,", and returns nil for any other.
func blankFields(fields []field, s string) []field {
	for _, border := range [...]string{"|", ",", ";", "\t"} {
		if strings.Count(s, border) < 2 {
			continue
		}
		row := s
		if border == "|" {
			row = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(s), "|"), "|")
		}
		blanks := 0
		for cell := range strings.SplitSeq(row, border) {
			if cell = strings.Trim(cell, " \t\"*`"); cell == "" {
				blanks++
			} else if utf8.RuneCountInString(cell) > 2 {
				return nil
			}
		}
		if blanks == 0 || blanks == 1 && border != "|" {
			return nil
		}
		blanks = 0
		for cell := range strings.SplitSeq(row, border) {
			if cell = strings.Trim(cell, " \t\"`"); cell == "" {
				cell = " "
				blanks++
			}
			fields = append(fields, field{text: cell})
		}
		if blanks == 0 {
			return nil
		}
		return fields
	}
	return nil
}

// wordCell returns the cell that a whole field stands for, if it stands for one.
func wordCell(s string) (rune, bool) {
	if c, width := utf8.DecodeRuneInString(s); width == len(s) {
		return c, true
	}
	if len(s) == 5 && s[:2] == "**" && s[3:] == "**" && isLetter(s[2]) { // Markdown's bold
		return rune(s[2]), true
	}
	switch s {
	case "True", "true", "TRUE", "Queen", "queen", "皇后":
		return trueCell, true
	case "False", "false", "FALSE", "None", "null", "nil", "Empty", "empty":
		return falseCell, true
	}
	return 0, false
}

// isWholeFloat recognises "1." and "1.0".
func isWholeFloat(f field) bool {
	return len(f.text) > 1 && isDigit(f.text[0]) && f.text[1] == '.' && only(f.text[2:], "0")
}

// edge returns the symbol of a field that may be a coordinate or a bullet, or 0.
// Beside solid rows, only a short number can be told from a row.
func edge(f, neighbour field) rune {
	number := strings.TrimSuffix(f.text, ".")
	_, spaced := wordCell(neighbour.text)
	switch c := rune(f.text[0]); {
	case len(f.text) == 1 && (isDigit(c) || isLetter(c) && c != 'Q' || c == '-' || c == '*' || c == '>'):
		return c
	case number != "" && only(number, decimalDigits) && (spaced || len(f.text) < len(neighbour.text)):
		return longNumber
	}
	return 0
}

func parseStrip(fields []field) (s strip, ok bool) {
	fields = slices.DeleteFunc(fields, func(f field) bool { return f.text == "" })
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
	var symbols alphabet
	for i, f := range fields {
		cell, single := wordCell(f.text)
		if i > 0 && (!single && s.solid || nested && fields[i-1].closes) {
			s.breaks = append(s.breaks, len(s.cells))
		}
		if single {
			if !symbols.add(cell) {
				return s, false
			}
			s.cells = append(s.cells, cell)
			continue
		}
		s.solid = true
		for _, c := range f.text {
			if !symbols.add(c) {
				return s, false
			}
			s.cells = append(s.cells, c)
		}
	}
	return s, len(s.cells) > 0
}
