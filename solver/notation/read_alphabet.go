package notation

import (
	"slices"
	"strings"
)

// alphabet is the symbols of a grid, greatest first, and then zeros.
type alphabet [maxSymbols]rune

func (a *alphabet) has(c rune) bool { return c != 0 && (a[0] == c || a[1] == c || a[2] == c) }

// add reports whether there was room for c.
func (a *alphabet) add(c rune) bool {
	if a.has(c) {
		return true
	}
	if a[maxSymbols-1] != 0 {
		return false
	}
	for i := range a {
		if c > a[i] {
			a[i], c = c, a[i]
		}
	}
	return true
}

func (a *alphabet) symbols() []rune {
	if n := slices.Index(a[:], 0); n >= 0 {
		return a[:n]
	}
	return a[:]
}

func (a *alphabet) spells(cells []rune) bool {
	for _, c := range cells {
		if !a.has(c) {
			return false
		}
	}
	return true
}

// uniform reports whether a row has one symbol throughout.
func uniform(cells []rune) bool { return slices.Equal(cells[1:], cells[:len(cells)-1]) }

func (a *alphabet) numeric() bool {
	return !slices.ContainsFunc(a[:], func(c rune) bool { return c != 0 && !isNumeral(c) })
}

func isNumeral(c rune) bool { return isDigit(c) || c == minusOneCell }

func (a *alphabet) binary() bool { return *a == alphabet{'1', '0'} }

// listable reports whether a row of these symbols is also a list of that size.
func (a *alphabet) listable(size int, base Base) bool {
	low, high := int(a[1]-'0'), int(a[0]-'0')
	return isDigit(a[0]) && isDigit(a[1]) && (base != FromOne && high < size || base != FromZero && low > 0 && high <= size)
}

// style is one way of drawing grids.
type style struct {
	alphabet
	queen rune
	solid bool
	// guessed is a style that no row gave evidence for, so what does not
	// make a whole board in it is no fault.
	guessed bool
}

// usualStyles are tried last, for boards too small or too odd to show their style.
func usualStyles() []style {
	return []style{
		{alphabet: alphabet{'Q', '.'}, queen: 'Q', guessed: true},
		{alphabet: alphabet{'Q', '.'}, queen: 'Q', guessed: true, solid: true},
		{alphabet: alphabet{'-', '*'}, queen: '*', guessed: true},
		{alphabet: alphabet{'1', '0'}, queen: '1', guessed: true},
	}
}

func isQueenGlyph(c rune) bool {
	return c == 'Q' || c > 0xFF && strings.ContainsRune("♛♕👑👸后", c)
}

// evidence returns the style that a strip speaks for: it must mix symbols and
// repeat one, as a row does and a short title does not.
func evidence(s *strip) (st style, ok bool) {
	for _, c := range s.cells() {
		if !st.has(c) {
			st.add(c)
		}
	}
	st.solid = s.solid
	symbols := st.symbols()
	border := st.has('+') && (st.has('-') || st.has('=')) && countIf(s.cells(), func(c rune) bool { return c == '+' }) > 1+len(s.breaks()) ||
		st.has(':') && st.has('-')
	if len(symbols) == maxSymbols && !slices.ContainsFunc(symbols, isQueenGlyph) && !chequered(s.cells()) {
		return st, false
	}
	if len(symbols) == maxSymbols && slices.ContainsFunc(symbols, isNumeral) {
		return st, false
	}
	return st, len(symbols) > 1 && st.widthOf(s) > len(symbols) && !border
}

// chequered reports whether no symbol of a row stands beside itself.
func chequered(cells []rune) bool {
	for i := 1; i < len(cells); i++ {
		if cells[i] == cells[i-1] {
			return false
		}
	}
	return true
}

// tally counts the rows and symbols that speak for a style.
type tally struct {
	style
	rows, cells, width int
	counts             [maxSymbols]int
}

func (t *tally) count(s *strip) {
	for _, c := range s.symbols {
		if at := slices.Index(t.alphabet[:], c); at >= 0 && c != 0 {
			t.counts[at]++
			t.cells++
		}
	}
}

// widthOf counts a strip's cells, with its edges if they are of the style.
func (st style) widthOf(s *strip) int {
	return len(s.cells()) + countIf([]rune{rune(s.lead), rune(s.trail)}, st.has)
}

// electStyles returns the styles that enough strips speak for, the likeliest first.
// Numeric is the number of lines that could be lists.
func electStyles(strips []strip, numeric int) []style {
	const mostTallies = 1 << 16
	var tallies []tally
	index := map[style]int{}
	at := 0
	for i := range strips {
		st, ok := evidence(&strips[i])
		if !ok {
			continue
		}
		if len(tallies) == 0 || tallies[at].style != st {
			if _, known := index[st]; !known {
				if len(tallies) == mostTallies {
					continue
				}
				index[st], tallies = len(tallies), append(tallies, tally{style: st})
			}
			at = index[st]
		}
		t := &tallies[at]
		t.rows += 1 + len(strips[i].breaks())
		t.width = t.widthOf(&strips[i])
		t.count(&strips[i])
	}
	tallies = sortedBy(tallies, func(t tally) int { return -t.cells })
	const mostStyles = 6
	var styles []style
	for _, t := range tallies[:min(len(tallies), mostStyles)] {
		voted := t.cells
		for i := range strips { // the rows with no queen between their edges
			s := &strips[i]
			if s.solid == t.solid && uniform(s.cells()) && t.spells(s.cells()) && t.widthOf(s) == t.width {
				t.count(s)
			}
		}
		queen := pickQueen(t.symbols(), t.counts[:])
		t.queen = t.alphabet[queen]
		if t.numeric() && (4*t.rows < numeric && voted < 16*t.rows && !t.binary() || 3*t.counts[queen] > t.cells) {
			continue
		}
		t.guessed = t.numeric() && (4*t.rows < numeric || voted < 8 || t.rows < 2 || t.rows < 4 && !t.binary()) ||
			!isQueenGlyph(t.queen) && (t.rows < 2 || len(styles) > 0 && t.rows < 3)
		styles = append(styles, t.style)
	}
	return styles
}

// pickQueen returns the index of the symbol that depicts a queen or, failing that, of the rarest.
func pickQueen(symbols []rune, counts []int) int {
	if countIf(symbols, isQueenGlyph) == 1 {
		return slices.IndexFunc(symbols, isQueenGlyph)
	}
	best := 0
	for i, c := range symbols {
		if counts[i] < counts[best] || counts[i] == counts[best] && strings.ContainsRune(".-_0 ", symbols[best]) && c != '0' {
			best = i
		}
	}
	return best
}

func symbolName(c rune) string {
	switch c {
	case trueCell:
		return "true"
	case falseCell:
		return "false"
	case minusOneCell:
		return "-1"
	case blankCell:
		return "a blank"
	}
	return string(c)
}
