package form

import (
	"cmp"
	"slices"
	"strings"

	"github.com/eightqueens/queens/solver/notation/internal/token"
)

// Certainty is how plainly a text says that a number is a total of solutions.
type Certainty int

// The certainties.
const (
	Doubtful Certainty = iota // "Lab: 4"
	Echo                      // "Enter N: 8": the size that was typed or, if that is not shown, the total
	Rest                      // "and 89 more"
	Likely                    // "8 queens: 92", "92 placements", or a number alone
	Denial                    // "No solution"
	Tally                     // "Count: 92"
	Distinct                  // "12 unique solutions"
	Certain                   // "92 solutions"
)

// Statement is a number that may be a total.
type Statement struct {
	Line       int
	Size       int // if the line gives one
	Total      uint64
	Impossible bool // it is negative, a fraction or too large, and Total is 0
	Certainty  Certainty
	worded     bool // as no file's name or command is: "92 solutions", "Total: 92"
}

// Sentence is what a line says in words.
type Sentence struct {
	Size   int  // the last that it states
	Shown  int  // how many solutions it says are listed
	Asks   bool // it is a prompt for the size, and has no answer
	Spells bool // it has a word where a total belongs
	Totals []Statement
}

// kinds is a set of kinds of word.
type kinds uint64

func setOf(all ...token.Kind) (set kinds) {
	for _, k := range all {
		set |= 1 << k
	}
	return set
}

// kindsOf returns the kinds of the words that begin a line.
func kindsOf(tokens []token.Token) (set kinds) {
	const longest = 256
	for _, word := range tokens[:min(len(tokens), longest)] {
		set |= 1 << word.Kind
	}
	return set
}

func (s kinds) has(all ...token.Kind) bool { return s&setOf(all...) != 0 }

// clauseEnd is the punctuation beyond which words say nothing about a number.
const clauseEnd = token.Comma | token.Semicolon | token.Pipe

// ReadSentence returns what a line says.
func ReadSentence(t *token.Text, line int) (s Sentence) {
	const mostTotals = 1024 // on one line, before its last
	tokens := t.On(line)
	m := mention{tokens: tokens}
	counted := false // the next "solutions" is the noun of the last total
	aside := false   // within the brackets of a prompt: "(4 to 12)"
	for i := 0; i < len(tokens); i++ {
		word := tokens[i]
		aside = aside && !word.Gap.Has(token.Close) || s.Asks && word.Gap.Has(token.Open) && !word.Gap.Has(token.Colon)
		if aside {
			continue
		}
		if word.Gap.Has(clauseEnd) {
			m.clause &= setOf(token.Solutions) * kinds(one(m.sized))
		}
		if !word.IsNumber() && !word.IsFraction() {
			if word.Kind != token.Solutions || !counted {
				m.clause |= 1 << word.Kind
			}
			counted = counted && word.Kind != token.Solutions
			m.line |= 1 << word.Kind
			s.Asks = m.asksSize()
			if size := spelledSize(tokens, i); size > 0 {
				s.Size, m.sized = size, true
			}
			continue
		}
		number, n := readNumber(t, line, tokens[i:])
		if list := listLength(tokens[i:]); list > n {
			i += list - 1
			m.clause = 0
			continue
		}
		m.at, m.token, m.before, m.after = i, word, previousKind(tokens, i), tokens[i+n:]
		i += n - 1
		_, noun := m.noun()
		certainty, isTotal := m.certainty()
		switch {
		case s.Asks && noun != token.Solutions && noun != token.Solution && (!m.isSize() || word.Gap.Has(token.Colon)):
			isAnswer := word.Gap.Has(token.Colon|token.Mark) && (!m.isBound() || len(m.after) == 0 && strings.Contains(t.Source(line), "?"))
			if !isAnswer {
				continue
			}
			certainty, isTotal, s.Asks = Echo, true, false
			m.line &^= setOf(token.Ask)
		case m.isSize() && (!s.Asks || m.before != token.Size || len(m.after) == 0):
			s.Size, m.sized, s.Asks = word.Int(), true, false
			m.clause &^= setOf(token.Size, token.Ordinal)
			continue
		case m.isShown():
			s.Shown, isTotal = word.Int(), false
		case s.Shown > 0 && tokens[m.at-1].Is("of"):
			certainty, isTotal = Certain, true
		}
		if !isTotal {
			m.clause &= setOf(token.Part)
			continue
		}
		number.Size, number.Certainty = s.Size, certainty
		number.worded = certainty >= Tally && (noun == token.Solutions || word.Gap.Has(token.Colon))
		s.Totals = append(s.Totals[:min(len(s.Totals), mostTotals)], number)
		m.clause = 0
		counted = noun == token.Solutions
	}
	if len(s.Totals) == 0 && denies(tokens, m.line) {
		s.Totals = []Statement{{Line: line, Certainty: Denial}}
	}
	s.Spells = len(s.Totals) == 0 && spellsTotal(tokens, m.line)
	mayBeName := func(s Statement) bool { return !s.worded }
	if (s.Size > 0 || slices.ContainsFunc(s.Totals, mayBeName)) && namesFile(t.Source(line)) {
		return Sentence{Totals: slices.DeleteFunc(s.Totals, mayBeName)}
	}
	for i := range s.Totals {
		s.Totals[i].Size = cmp.Or(s.Totals[i].Size, s.Size)
	}
	return s
}

// spellsTotal reports whether a line with those kinds of word is like "Total: nan", "Found two solutions" or "共三种".
func spellsTotal(tokens []token.Token, words kinds) bool {
	if !words.has(token.Total, token.Found) || words.has(token.Measure, token.Topic, token.Search) {
		return false
	}
	ofTotal := words.has(token.Total)
	for i, word := range tokens {
		isLabelled := ofTotal && word.Gap.Has(token.Colon) && (i+1 == len(tokens) || tokens[i+1].Kind == token.Solutions)
		counts := i+1 < len(tokens) && (tokens[i+1].Kind == token.Solutions || ofTotal && tokens[i+1].Kind == token.Solution) &&
			setOf(token.Total, token.Found, token.Filler).has(previousKind(tokens, i))
		if i > 0 && setOf(token.Word, token.Numeral).has(word.Kind) && (isLabelled || counts) {
			return true
		}
	}
	return false
}

// spelledSize returns the size that begins at token i, as in "eight queens" or "十四皇后", or 0.
func spelledSize(tokens []token.Token, i int) int {
	if tokens[i].Kind != token.Numeral || i+1 == len(tokens) || !setOf(token.Queens, token.Queen).has(tokens[i+1].Kind) {
		return 0
	}
	return int(tokens[i].Value) + 10*one(previousKind(tokens, i) == token.Numeral)
}

func previousKind(tokens []token.Token, i int) token.Kind {
	if i <= 0 {
		return token.Filler
	}
	return tokens[i-1].Kind
}

// listLength returns how many numbers at the start of tokens have only spaces or commas between them.
func listLength(tokens []token.Token) (n int) {
	for n = 1; n < len(tokens) && tokens[n].IsNumber() && tokens[n].Gap.Class() <= token.Comma; {
		n++
	}
	if n == 2 && (len(tokens) > 2 && tokens[2].Kind >= token.Word || !tokens[0].Gap.Has(token.Open)) {
		return 1 // "N = 8, 92 solutions"
	}
	return n
}

// mention is a number in a sentence.
type mention struct {
	tokens []token.Token // of the line
	at     int
	token  token.Token
	before token.Kind
	clause kinds
	line   kinds // so far
	sized  bool
	after  []token.Token
}

// noun returns the words that follow the number, up to and just past the one that says what it counts.
func (m *mention) noun() (words kinds, noun token.Kind) {
	const mostWords = 6 // "92 种不同的摆放方法"
	noun = token.Filler
	for i, word := range m.after[:min(len(m.after), mostWords)] {
		if word.Kind < token.Word || word.Gap.Class() > token.Dash && (i > 0 || word.Gap.Class() != token.Mark) {
			break
		}
		if m.labelsNext(i) {
			break
		}
		switch word.Kind {
		case token.Filler, token.For, token.Word, token.Distinct, token.Family, token.Part, token.Exist, token.Total, token.Not:
		default:
			if noun != token.Filler {
				return words | setOf(word.Kind)&setOf(token.Measure), noun
			}
			noun = word.Kind
			if noun == token.Ordinal {
				return words, noun
			}
		}
		words |= 1 << word.Kind
	}
	return words, noun
}

// labelsNext reports whether word i after the number belongs to the next number, as in "count=92 time=3".
func (m *mention) labelsNext(i int) bool {
	if i+1 == len(m.after) || !setOf(token.Part, token.Topic, token.Measure).has(m.after[i].Kind) {
		return false
	}
	return m.after[i+1].Gap.Has(token.Colon)
}

// says reports whether a word is within two of the number.
func (m *mention) says(word string) bool {
	return slices.ContainsFunc(m.tokens[max(m.at-2, 0):min(m.at+3, len(m.tokens))], func(w token.Token) bool { return w.Is(word) })
}

// asksSize reports whether the line so far is a prompt for the size.
func (m *mention) asksSize() bool {
	other := m.line.has(token.Solution, token.Solutions, token.Row, token.Search, token.Topic)
	return m.line.has(token.Ask) && m.line.has(token.Size, token.Queens) && !other
}

// isBound reports whether the number is an end of a range: "N >= 4", "4-12", "4 to 12".
func (m *mention) isBound() bool {
	gap := m.token.Gap
	compared := gap.Has(token.Mark|token.Arrow) && !gap.Has(token.Dash|token.Close)
	return compared || len(m.after) > 0 && m.after[0].IsNumber() && m.after[0].Gap == token.Dash ||
		len(m.after) > 1 && (m.after[0].Is("to") || m.after[0].Is("到")) && m.after[1].IsNumber()
}

// isSize reports whether the number is plainly a board's size.
func (m *mention) isSize() bool {
	const largestCounted = 32 // "queens count: 92" gives no size
	words, noun := m.noun()
	size, labelled := m.token.Int(), m.token.Gap.Has(token.Colon)
	repeats := func(i int) bool {
		return 0 <= i && i < len(m.tokens) && m.tokens[i].Kind == token.Number && m.tokens[i].Int() == size
	}
	switch {
	case size < 1 || m.token.Digits == 0 || m.token.Kind == token.Long || m.clause.has(token.Search, token.Measure):
		return false
	case repeats(m.at+2) && (m.after[0].Kind == token.X || m.after[0].Is("by")), repeats(m.at-2) && m.sized && !labelled:
		return true
	case (noun == token.Queens || noun == token.Queen) && m.before != token.Size:
		isPlace := m.before == token.Ordinal && !m.clause.has(token.Solution, token.Solutions)
		isOther := noun == token.Queen && (m.sized || m.says("placements")) // "16 queen placements"
		return !isPlace && !isOther && !m.says("placed") && m.after[0].Kind != token.Word && !words.has(token.Measure) && (size >= token.LongRun || !words.has(token.Word))
	case m.isBound() || len(m.after) > 1 && m.after[0].Kind == token.X && m.after[1].IsNumber() || m.clause.has(token.Topic, token.Part):
		return false
	case m.before == token.Size: // but not "stack size: 20"
		ofBoard := m.tokens[m.at-1].Is("n") || previousKind(m.tokens, m.at-1) == token.State
		return ofBoard || m.token.Gap.Class() == token.Space || !m.clause.has(token.Word, token.Solution, token.Solutions)
	case m.sized || size > largestCounted && !m.clause.has(token.Filler):
		return false
	case m.before == token.For:
		return noun == token.Filler && m.clause.has(token.Solution, token.Solutions, token.Queens, token.Total)
	case m.before == token.Queens && m.token.Gap.Has(token.Open):
		return len(m.after) == 0 || m.after[0].Gap.Has(token.Close)
	}
	other := m.clause.has(token.Word, token.Ordinal, token.Exist, token.Solution, token.Solutions, token.Row, token.Column)
	named := m.clause.has(token.Queens, token.Size) || m.clause.has(token.Queen) && m.clause.has(token.Total)
	return named && !other && noun != token.Solution && noun != token.Solutions && (labelled || m.before == token.Filler)
}

// isShown reports whether the number says how many solutions are listed: "the first 3", "showing 3 of 92".
func (m *mention) isShown() bool {
	_, noun := m.noun()
	ofSolutions := setOf(token.Filler, token.Solution, token.Solutions, token.Things).has(noun)
	return m.before == token.Ordinal && ofSolutions && m.token.Digits > 0 && slices.ContainsFunc(limiters, m.tokens[m.at-1].Is)
}

var limiters = strings.Fields("first top showing show printing displaying limit 前 示")

// certainty reports whether the number may be a total, and how plainly.
func (m *mention) certainty() (Certainty, bool) {
	words, noun := m.noun()
	near := m.clause | words
	counted := noun == token.Solutions || noun == token.Solution
	plural := m.clause.has(token.Solutions)
	ordinal := m.before == token.Ordinal || m.before == token.Not || noun == token.Suffix
	other := noun == token.Unit || noun == token.Measure || noun == token.Search || noun == token.Topic
	introduced := m.token.Gap.Has(token.Colon|token.Arrow) || m.before == token.Filler
	switch {
	case ordinal || other || !counted && !plural && (m.says("placed") || m.before == token.Size && !m.clause.has(token.Solution)):
		return 0, false
	case near.has(token.Part):
		return Rest, slices.ContainsFunc(remainders, m.says) && (counted || noun == token.Filler || noun == token.Things)
	case !counted && m.clause.has(token.Measure, token.Topic, token.Search, token.Unit, token.Row, token.Column):
		return 0, false
	case m.token.IsFraction(): // but not "3.2 Solutions"
		return Likely, introduced && (plural || m.clause.has(token.Total)) || counted && m.clause.has(token.Found, token.Total, token.Filler)
	case words.has(token.Measure) || m.clause.has(token.Ordinal) && !counted && !plural && !m.clause.has(token.Total):
		return Doubtful, !m.clause.has(token.Ordinal)
	case near.has(token.Family, token.Distinct) && (counted || introduced || words.has(token.Family, token.Distinct)):
		return Distinct, true
	case near.has(token.Things) && !near.has(token.Found):
		return Likely, true
	case !counted && !plural && (words.has(token.Word) && noun != token.Things || !m.sized && m.line.has(token.Search, token.Measure)):
		return Doubtful, introduced && m.clause != 0
	case counted && m.before != token.Solution, plural, near.has(token.Things),
		m.clause.has(token.Total) && m.clause.has(token.Solution),
		m.clause.has(token.Found) && !m.clause.has(token.Solution, token.Word):
		return Certain, true
	case m.clause.has(token.Total) && !m.clause.has(token.Word, token.State):
		if slices.ContainsFunc(tallies, m.says) {
			return Tally, true
		}
		return Certain, true
	case introduced && (m.sized || m.clause.has(token.Solution, token.Total)) && !m.clause.has(token.Word):
		return Likely, true
	}
	return Doubtful, introduced && (m.sized || m.clause != 0)
}

var (
	remainders = strings.Fields("more other others remaining 还 還 余 餘")
	tallies    = strings.Fields("count counter cnt 计 計")
)

// denies reports whether a line with those kinds of word says that there is no solution.
func denies(tokens []token.Token, words kinds) bool {
	if len(tokens) == 0 || words.has(token.Part, token.Search, token.Measure) {
		return false
	}
	last := tokens[len(tokens)-1]
	emptyList := last.Kind == token.Empty && !last.Gap.Has(token.Mark)
	if emptyList || words.has(token.None) || last.Kind == token.Not && len(tokens) == 1 {
		return true
	}
	for i, word := range tokens[:len(tokens)-1] {
		if word.Kind == token.Not && !tokens[i+1].IsNumber() && !tokens[i+1].Gap.Has(token.Mark) {
			return words.has(token.Solution, token.Solutions, token.Exist, token.Things, token.Found)
		}
	}
	return false
}

// sizeStatedNear returns the size that a line or a title just above it states, or 0.
func sizeStatedNear(t *token.Text, line int) int {
	const titleLines, longest = 3, 64
	for at := line; at >= max(line-titleLines, 0); at-- {
		tokens := t.On(at)
		if !slices.ContainsFunc(tokens[:min(len(tokens), longest)], func(n token.Token) bool { return n.Kind >= token.Word }) {
			if at < line && len(tokens) > 1 {
				return 0
			}
			continue
		}
		if len(tokens) > 4*longest {
			continue
		}
		if size := ReadSentence(t, at).Size; size > 0 {
			return size
		}
	}
	return 0
}
