package form

import (
	"math"
	"slices"
	"strconv"

	"github.com/eightqueens/queens/solver/internal/published"
	"github.com/eightqueens/queens/solver/notation/internal/token"
)

// IsFamilies is like IsTotal for the families of solutions.
func IsFamilies(size int, total uint64) bool {
	return 0 < size && size < len(published.Families) && published.Families[size] == total
}

// IsNearTotal reports whether a number is small enough to be a miscount of that size. Steps and IDs are far larger.
func IsNearTotal(size int, total uint64) bool {
	return size >= len(published.Solutions) || total <= 2*max(published.Solutions[size], Everyday)
}

// Everyday is the largest of the totals that turn up by chance.
const Everyday = 10

// IsTotal reports whether that is known to be the number of solutions of that size.
// It only helps to tell a count from other numbers: nothing is judged by it.
func IsTotal(size int, total uint64) bool {
	return 0 < size && size < len(published.Solutions) && published.Solutions[size] == total
}

// SizeWithTotal returns a size that has that many solutions, or 0.
func SizeWithTotal(total uint64) int { return slices.Index(published.Solutions[1:], total) + 1 }

// amount returns the value of a number that may be too large for a board.
func amount(t *token.Text, n token.Token) uint64 {
	if n.Kind != token.Long {
		return uint64(max(n.Value, 0))
	}
	value, _ := strconv.ParseUint(string(t.AppendDigits(nil, n)), 10, 64) // too large is as wrong as the largest
	return value
}

// readNumber returns the number that tokens begin with, which may be written as 14,200, and how many tokens it takes.
func readNumber(t *token.Text, line int, tokens []token.Token) (s Statement, n int) {
	const group, mostGroups = 3, 6
	first := tokens[0]
	s = Statement{Line: line, Total: amount(t, first)}
	negative := first.Value < 0 || first.Kind == token.Long && t.IsNegative(first)
	if negative || first.IsFraction() || s.Total == math.MaxUint64 {
		return Statement{Line: line, Impossible: true}, 1
	}
	for n = 1; n < min(len(tokens), mostGroups) && first.Digits <= group; n++ {
		next := tokens[n]
		if next.Kind != token.Number || next.Digits != group || next.Gap.Class() != token.Comma || next.Gap.Has(token.Space) {
			break
		}
		s.Total = 1000*s.Total + uint64(next.Value)
	}
	return s, n
}

// countTables proposes that lines of numbers give a size in one column, and its count in another.
func countTables(t *token.Text, _ Options) (all []Proposal) {
	for _, c := range []columns{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 0}} {
		finds := func(yield func(*Find) bool) {
			var f Find
			for line := range t.FreeLines {
				if c.readRow(t, &f, line) && !yield(&f) {
					return
				}
			}
		}
		if c.isTable(t, finds) {
			all = append(all, Proposal{Form: Counts, Finds: finds, Skipped: max(c.count-1, 0)})
		}
	}
	return all
}

// columns says where a table has its sizes and its counts.
type columns struct{ size, count int }

// isTable reports whether sizes rise, and the counts are mostly right, outgrow them or are headed as families.
func (c columns) isTable(t *token.Text, finds func(func(*Find) bool)) bool {
	const mostRows = 1000
	var rows, right, rising int
	var last Find
	for f := range finds {
		rows++
		right += one(IsTotal(f.Size, f.Total))
		rising += one(f.Size > last.Size)
		last = *f
		if rows > mostRows {
			return false
		}
	}
	if !most(rising, rows) || last.Size < token.LongRun && min(rising, last.Size) < token.LongRun-1 {
		return false
	}
	outgrown := last.Size >= token.LongRun && last.Total > uint64(last.Size)
	return most(right, rows) || c.count == 1 && rising == rows && (outgrown || HeadedFamilies(t, last.First))
}

// HeadedFamilies reports whether the header above a table's row has a word such as "unique".
func HeadedFamilies(t *token.Text, row int) bool {
	for line := row - 1; line >= max(row-largestTabled, 0); line-- {
		if tokens := t.On(line); len(tokens) > 0 && !tokens[0].IsNumber() {
			return kindsOf(tokens).has(token.Family, token.Distinct)
		}
	}
	return false
}

const largestTabled = 64

func (c columns) readRow(t *token.Text, f *Find, line int) bool {
	const mostTokens = 16
	tokens := t.On(line)
	if len(tokens) < 2 || len(tokens) > mostTokens || !tokens[0].IsNumber() {
		return false
	}
	size := tokens[c.size]
	if size.Kind != token.Number || size.Value < 1 || size.Value > largestTabled {
		return false
	}
	if word := slices.IndexFunc(tokens, func(n token.Token) bool { return n.Kind >= token.Empty && n.Kind != token.Unit }); word >= 0 {
		remark := word > 1 && tokens[word].Gap.Class() > token.Space && tokens[word].Gap.Class() == tokens[1].Gap.Class()
		if !remark {
			return false
		}
		tokens = tokens[:word]
	}
	// The rows of small sizes look like lists, but the row of the next size follows.
	fits := func(n token.Token) bool { return n.IsNumber() && n.Int() <= len(tokens) }
	if len(tokens) > 2 && count(tokens, fits) == len(tokens) {
		leads := line+1 < len(t.Lines) && len(t.On(line+1)) > 1 && t.On(line + 1)[c.size].Value == size.Value+1
		if !leads || !c.readRow(t, f, line+1) {
			return false
		}
	}
	f.start(line, line, len(tokens))
	f.Size = size.Int()
	commas := tokens[1].Gap.Class() == token.Comma
	for column, rest := 0, tokens; len(rest) > 0; {
		n := 1
		// A 2.0 is a time, unless the size is written so too.
		if rest[0].IsNumber() && (rest[0].Digits > 0 || size.Digits == 0 || rest[0].Value < 0) {
			f.Total = amount(t, rest[0])
			if !commas {
				var number Statement
				number, n = readNumber(t, line, rest)
				f.Total = number.Total
			}
			if column == c.count {
				return n == len(rest) || rest[n].Kind != token.Unit
			}
			column++
		}
		rest = rest[n:]
	}
	return false
}

// BareNumber returns the number that a line holds, if it holds nothing else.
// A number with a point is a time, and -1 is how some say that there is no solution.
func BareNumber(t *token.Text, line int) (s Statement, ok bool) {
	const decoration = token.Colon | token.Mark | token.Dash | token.Close | token.Open
	tokens := t.On(line)
	if len(tokens) == 0 || !tokens[0].IsNumber() || tokens[0].Digits == 0 && tokens[0].Value >= -1 || (tokens[0].Gap | t.Lines[line].Tail).Has(decoration) {
		return s, false
	}
	s, n := readNumber(t, line, tokens)
	s.Certainty = Likely
	return s, n == len(tokens)
}
