package notation

import (
	"strings"
	"unicode/utf8"
)

// softBreak stands for a line's end inside a list. Normalised text has no other use for it.
const softBreak = "\r"

// normalise ends every line with "\n", puts ASCII for its look-alikes, and drops
// what cannot be seen.
func normalise(text string) string {
	i := 0
	for i < len(text) && (text[i]-' ' < 0x7F-' ' || text[i] == '\n' || text[i] == '\t') {
		i++
	}
	if i == len(text) {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	out.WriteString(text[:i])
	for i < len(text) {
		c, width := utf8.DecodeRuneInString(text[i:])
		i += width
		switch {
		case c == '\r':
			// Text mode on Windows turns "\r\n" into "\r\r\n".
			if !strings.HasPrefix(text[i:], "\n") && !strings.HasPrefix(text[i:], "\r\n") {
				out.WriteByte('\n')
			}
		case c == 0x1B && strings.HasPrefix(text[i:], "["): // a terminal's colour
			i = min(len(text), len(text)-len(strings.TrimLeft(text[i+1:], decimalDigits+";?"))+1)
		case c == '…':
			out.WriteString("...")
		case !invisible(c):
			out.WriteRune(lookAlike(c))
		}
	}
	return out.String()
}

func invisible(c rune) bool {
	return c < ' ' && c != '\n' && c != '\t' || 0x7F <= c && c < 0xA0 || c == 0xAD || c == 0xFEFF ||
		0x200B <= c && c <= 0x200F || 0x202A <= c && c <= 0x202E || 0x2060 <= c && c <= 0x2069 || // joiners, direction
		0xFE00 <= c && c <= 0xFE0F || 0x1F3FB <= c && c <= 0x1F3FF // variants of an emoji
}

func lookAlike(c rune) rune {
	switch {
	case c < utf8.RuneSelf:
		return c
	case '！' <= c && c <= '～':
		return c - '！' + '!'
	case c == 0xA0 || c == 0x3000 || c == 0x202F || 0x2000 <= c && c <= 0x200A:
		return ' '
	}
	for _, set := range [...]string{
		"[【〔〖「『", "]】〕〗」』", "(〈《⟨", ")〉》⟩", ",、", ".。", `"“”`, "'‘’", "-‐‑–—−─━═┄┈╌", "|│┃║┆┊╎¦", ">→⇒",
	} {
		if strings.ContainsRune(set, c) {
			return rune(set[0])
		}
	}
	if '┌' <= c && c <= '╰' { // the corners and junctions of boxes
		return '+'
	}
	return c
}

// foldBrackets joins the lines of each innermost square bracket with soft
// breaks, so that a list is on one line however it was wrapped or indented.
func foldBrackets(text string) string {
	var folded []byte
	for at := 0; ; {
		open := strings.IndexByte(text[at:], '[')
		if open < 0 {
			break
		}
		at += open + 1
		end, broken := at, false
		for ; end < len(text); end++ {
			c := text[end]
			if c == '[' || c == ']' || c == '(' || c == '{' || c == ':' {
				break
			}
			broken = broken || c == '\n'
		}
		if broken && end < len(text) && text[end] == ']' {
			if folded == nil {
				folded = []byte(text)
			}
			copy(folded[at:], strings.ReplaceAll(text[at:end], "\n", softBreak))
		}
		at = end
	}
	if folded == nil {
		return text
	}
	return string(folded)
}
