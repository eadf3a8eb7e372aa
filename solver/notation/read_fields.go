package notation

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// field is a stretch of a line between separators.
type field struct {
	text   string
	closes bool // a bracket or a semicolon follows
}

// splitFields appends the fields of s. A blank between borders, quotes or commas is a field.
func splitFields(fields []field, s string) []field {
	if blanks := blankFields(fields, s); blanks != nil {
		return blanks
	}
	var quote byte
	for i := 0; i < len(s) && len(fields) <= maxParts; {
		c := s[i]
		switch {
		case c == '[' && strings.HasPrefix(strings.TrimLeft(s[i+1:], " "), "]") && s[i+1] == ' ':
			fields = push(fields, field{text: " "})
		case c == quote:
			quote = 0
		case (c == '"' || c == '\'') && quote == 0:
			quote = c
			if rest := strings.TrimPrefix(s[i+1:], " "); rest != "" && rest[0] == c {
				fields = push(fields, field{text: " "})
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
			text := s[i:end]
			if quote != 0 {
				text = strings.ReplaceAll(text, softBreak, "")
			}
			fields = push(fields, field{text: text})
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
			if fields = push(fields, field{text: cell}); len(fields) > maxParts {
				return fields
			}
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
	switch s {
	case "True", "true", "TRUE", "Queen", "queen", "皇后":
		return trueCell, true
	case "False", "false", "FALSE", "None", "null", "nil", "Empty", "empty":
		return falseCell, true
	case "-1":
		return minusOneCell, true
	}
	return 0, false
}

// isWholeFloat recognises "1.", "1.0" and "1.0e+00".
func isWholeFloat(f field) bool {
	return len(f.text) > 1 && isDigit(f.text[0]) && f.text[1] == '.' && only(strings.TrimSuffix(f.text[2:], "e+00"), "0")
}

// edge returns the symbol of a field that may be a coordinate or a bullet, or 0.
// Beside solid rows, only a short number can be told from a row.
func edge(f, neighbour field) byte {
	number := strings.TrimSuffix(f.text, ".")
	_, spaced := wordCell(neighbour.text)
	switch c := f.text[0]; {
	case len(f.text) == 1 && (isDigit(c) || isLetter(c) && c|0x20 != 'q' || c == '-' || c == '*' || c == '>'):
		return c
	case number != "" && only(number, decimalDigits) && (spaced || len(f.text) < len(neighbour.text)):
		return byte(longNumber)
	}
	return 0
}

// unbold takes Markdown's bold off cells and coordinates. Alone or among its
// like, **Q** is a row of five.
func unbold(fields []field) {
	const row = len("**Q**")
	if len(fields) < 3 || len(fields[1].text) == row && len(fields[2].text) == row {
		return
	}
	for i, f := range fields {
		if n := len(f.text); n >= row && f.text[:2] == "**" && f.text[n-2:] == "**" && !strings.Contains(f.text[2:n-2], "*") {
			fields[i].text = f.text[2 : n-2]
		}
	}
}

// narrowCells gives one symbol to each cell of a row such as "___|_Q_|___|___",
// whose fields are too short to be rows themselves.
func narrowCells(fields []field) {
	if len(fields) < 4 || !slices.ContainsFunc(fields, func(f field) bool { return len(f.text) > 1 }) {
		return
	}
	queens := 0
	for _, f := range fields {
		switch {
		case len(f.text) > 3 || f.text[0] >= utf8.RuneSelf:
			return
		case strings.Contains(f.text, "Q"):
			queens++
		case !only(f.text, f.text[:1]) || len(f.text) > 1 && isDigit(f.text[0]):
			return
		}
	}
	if queens == 0 || 2*queens > len(fields) {
		return
	}
	for i, f := range fields {
		at := max(0, strings.IndexByte(f.text, 'Q'))
		fields[i].text = f.text[at : at+1]
	}
}
