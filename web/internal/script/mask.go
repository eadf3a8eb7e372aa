package script

import (
	"iter"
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
	var code strings.Builder
	for token := range tokens(source) {
		switch {
		case commentLength(token) > 0:
			code.WriteString(strings.Repeat(" ", len(token)))
		case len(token) > 2:
			code.WriteString(token[:1] + strings.Repeat(" ", len(token)-2) + token[len(token)-1:])
		default:
			code.WriteString(token)
		}
	}
	return code.String()
}

// Compact returns source without its comments, indentation and empty lines.
func Compact(source string) string {
	var out strings.Builder
	gap := ""
	for token := range tokens(source) {
		switch {
		case commentLength(token) == 0 && !isSpace(token[0]):
			if out.Len() > 0 {
				out.WriteString(gap)
			}
			out.WriteString(token)
			gap = ""
		case strings.Contains(token, "\n"):
			gap = "\n" // it may end a statement
		case gap == "":
			gap = " "
		}
	}
	return out.String() + "\n"
}

// tokens cuts source into comments, literals, stretches of template and single bytes.
func tokens(source string) iter.Seq[string] {
	return func(yield func(string) bool) {
		var open []bool // the open braces; true for a template's ${
		before := ""    // the end of the latest code that is not space
		for i := 0; i < len(source); {
			rest, length := source[i:], 1
			comment := commentLength(rest)
			switch c := rest[0]; {
			case comment > 0:
				length = comment
			case c == '"' || c == '\'':
				length = max(1, len(stringLiteral.FindString(rest)))
			case c == '/' && beforeOperand.MatchString(before):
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
			if !yield(rest[:length]) {
				return
			}
			i += length
			if comment == 0 && !isSpace(rest[0]) {
				before = source[max(0, i-len(" return")):i]
			}
		}
	}
}

func isSpace(c byte) bool {
	return c == ' ' || c == '\t' || c == '\r' || c == '\n'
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
