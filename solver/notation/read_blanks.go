package notation

import (
	"strings"
	"unicode/utf8"
)

// fillBlanks writes dots into grids whose empty squares are spaces, so that they
// can be read as any other. Such a row is one symbol, and its indentation.
func (r *reader) fillBlanks() {
	const fewestRows = 4
	type row struct {
		start, indent, end int32
		queen              rune
	}
	var rows []row
	from := 0 // the first of those on successive lines
	endBlock := func() {
		if len(rows)-from < fewestRows {
			rows = rows[:from]
		}
		from = len(rows)
	}
	for l := range r.lines(r.text) {
		symbol := strings.Trim(l.text, " ")
		queen, width := utf8.DecodeRuneInString(symbol)
		if width != len(symbol) || !isQueenGlyph(queen) && !strings.ContainsRune("q*#@XxOo", queen) {
			endBlock()
		} else if r.within(len(rows), maxParts) {
			rows = push(rows, row{int32(l.start), int32(strings.Index(l.text, symbol)), int32(l.start + len(l.text)), queen})
		}
	}
	if endBlock(); len(rows) == 0 {
		return
	}
	left, right, pitch := rows[0].indent, rows[0].indent, int32(0)
	for _, row := range rows {
		left, right = min(left, row.indent), max(right, row.indent)
		for apart := max(row.indent-rows[0].indent, rows[0].indent-row.indent); apart != 0; { // Euclid's algorithm
			pitch, apart = apart, pitch%apart
		}
	}
	// The spaces of real rows come to about half of their squares.
	if pitch == 0 || int((right-left)/pitch) > 4*len(r.text)/len(rows) {
		return
	}
	var filled strings.Builder
	done := int32(0)
	for _, row := range rows {
		filled.WriteString(r.text[done:row.start])
		filled.WriteString(strings.Repeat(".", int((row.indent-left)/pitch)))
		filled.WriteRune(row.queen)
		filled.WriteString(strings.Repeat(".", int((right-row.indent)/pitch)))
		done = row.end
	}
	r.text = filled.String() + r.text[done:]
}
