package notation

import (
	"slices"
	"strconv"
	"strings"
)

// lone is a number that is not part of a list.
type lone struct {
	text string
	line int32
	bare bool // nothing but numbers and punctuation is on its line
	// labelled says that it follows a colon, an index or a bracket, as a board may.
	labelled bool
	// aside says that the words around it make it a time, a size or a count.
	aside bool
	// distinct says that it is a total of what may be families.
	distinct bool
}

// phrase follows the words since the last comma or bracket, to find totals among the numbers.
type phrase struct {
	ofTotal, ofOther bool
	ofPart, distinct bool
	pending          lone // a total, unless the next words say otherwise
	wordsLeft        int
}

func (s *scanner) weigh(n lone, before sense) {
	s.settle()
	if before != ordinalWord && before != solutionWord && before != sizeWord && !s.phrase.ofOther && !s.phrase.ofPart {
		s.phrase.pending, s.phrase.wordsLeft = n, 2
	}
}

func (s *scanner) hear(word sense) {
	p := &s.phrase
	if p.wordsLeft > 0 {
		switch word {
		case solutionWord, answersWord:
			s.fileTotal()
		case sizeWord, unitWord, measureWord:
			p.wordsLeft = 0
		case plainWord, distinctWord:
			if p.wordsLeft == 1 {
				s.settle()
			} else {
				p.wordsLeft--
			}
		default:
			s.settle()
		}
	}
	p.ofTotal = p.ofTotal || word == totalWord || word == answersWord
	p.ofOther = p.ofOther || word == measureWord || word == topicWord
	p.ofPart = p.ofPart || word == partWord
	p.distinct = p.distinct || word == distinctWord
}

func (s *scanner) fileTotal() {
	p := &s.phrase
	p.pending.distinct = p.distinct
	s.totals, p.wordsLeft = push(s.totals, p.pending), 0
}

// settle decides the pending number by the words before it.
func (s *scanner) settle() {
	if s.phrase.wordsLeft > 0 && s.phrase.ofTotal {
		s.fileTotal()
	}
	s.phrase.wordsLeft = 0
}

func (s *scanner) endPhrase() {
	s.settle()
	s.phrase = phrase{}
}

// statedTotal returns the last total in words or, failing that, a number alone
// on a line after the boards or before them.
func (r *reader) statedTotal(found *scanner, out *Reading) (total uint64, line int) {
	totals := slices.DeleteFunc(found.totals, func(n lone) bool {
		asked := int(n.line) < out.Boards[0].line && n.text == strconv.Itoa(out.Size) // "queen count: 8"
		return asked || r.held[n.line] && len(n.text) >= out.Size && out.Form == Digits
	})
	if slices.ContainsFunc(totals, func(n lone) bool { return !n.distinct }) {
		totals = slices.DeleteFunc(totals, func(n lone) bool { return n.distinct })
	}
	if !allOfSize(out.Boards, out.Size) && len(totals) != 1 {
		return 0, 0 // which size a total is for is not known
	}
	if len(totals) == 0 {
		totals = r.bareTotals(found.lones, out)
	}
	for _, n := range slices.Backward(totals) {
		if total, err := strconv.ParseUint(strings.ReplaceAll(n.text, ",", ""), 10, 64); err == nil {
			return total, int(n.line)
		}
	}
	return 0, 0
}

func (r *reader) bareTotals(lones []lone, out *Reading) (before []lone) {
	first, last := out.Boards[0].line, out.Boards[len(out.Boards)-1].line
	numbered := 0
	for _, n := range lones {
		switch line := int(n.line); {
		case !n.bare || n.labelled || r.held[line]:
		case line > last && (numbered == 0 || len(before) > 0):
			return []lone{n}
		case line > first:
			numbered++
		default:
			before = push(before, n)
		}
	}
	if numbered > 0 {
		return nil
	}
	// Ahead of the boards, a number may also be the size or the first board's number.
	return slices.DeleteFunc(before, func(n lone) bool { return n.text == strconv.Itoa(out.Size) || n.text == "1" || n.text == "0" })
}
