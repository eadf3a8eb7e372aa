package script

import (
	"regexp"
	"strings"
)

var (
	// Both are anchored at the opening character.
	stringLiteral = regexp.MustCompile(`^(?:"(?:[^"\\\n]|\\(?s:.))*"|'(?:[^'\\\n]|\\(?s:.))*')`)
	regexpLiteral = regexp.MustCompile(`^/(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/`)
	// beforeOperand matches code after which a slash opens a regular expression, not a division.
	beforeOperand = regexp.MustCompile(`(?:^|[(,=:\[!&|?{;>]|\b(?:return|case|typeof|of|in))$`)
)

// mask returns source with its comments and the insides of its string, template and regular
// expression literals turned into spaces, so that a word in them is not taken for code.
// Every byte keeps its offset.
func mask(source string) string {
	code := []byte(source)
	blank := func(from, to int) {
		for i := from; i < to; i++ {
			code[i] = ' '
		}
	}
	var open []bool // the open braces; true for a template's ${
	last := 0       // where the latest code that is not space ends
	for i := 0; i < len(source); {
		rest, length := source[i:], 1
		if n := commentLength(rest); n > 0 {
			blank(i, i+n)
			i += n
			continue
		}
		switch c := rest[0]; {
		case c == ' ' || c == '\t' || c == '\r' || c == '\n':
			i++
			continue
		case c == '"' || c == '\'':
			length = max(1, len(stringLiteral.FindString(rest)))
		case c == '/' && beforeOperand.Match(code[max(0, last-len(" return")):last]):
			length = max(1, len(regexpLiteral.FindString(rest)))
		case c == '{':
			open = append(open, false)
		case c == '}' && len(open) > 0 && !open[len(open)-1]:
			open = open[:len(open)-1]
		case c == '`' || c == '}' && len(open) > 0:
			if c == '}' {
				open = open[:len(open)-1]
			}
			length = templateLength(rest)
			if strings.HasSuffix(rest[:length], "${") {
				open = append(open, true)
			}
		}
		blank(i+1, i+length-1)
		i += length
		last = i
	}
	return string(code)
}

// commentLength returns the length of the comment that starts text, or 0 if none does.
func commentLength(text string) int {
	var end string
	switch {
	case strings.HasPrefix(text, "//"):
		end = "\n"
	case strings.HasPrefix(text, "/*"):
		end = "*/"
	default:
		return 0
	}
	_, after, _ := strings.Cut(text[2:], end)
	return len(text) - len(after)
}

// templateLength returns the length of the stretch of template that starts text, from its opening
// ` or } to its closing ` or ${.
func templateLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case text[i] == '`':
			return i + 1
		case strings.HasPrefix(text[i:], "${"):
			return i + 2
		}
	}
	return len(text)
}
