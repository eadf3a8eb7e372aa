package notation

import (
	"slices"
	"strings"
)

const (
	// shortestDigits is the length from which a number may be a board on its own showing.
	shortestDigits = 4
	// largestDigits is the largest size whose numbers are told apart without spaces.
	largestDigits = 32
)

func digitList(n lone) list {
	values := make([]int, len(n.text))
	for i := range values {
		values[i] = int(n.text[i] - '0')
	}
	return list{place: place{n.line, n.line}, values: values, digits: true, first: n.bare}
}

// digitStrings returns the long numbers that are boards. Others says that the
// text has boards in another form, so that a number needs more to be taken for one.
func (r *reader) digitStrings(lones []lone, others bool) (lists []list) {
	var long []lone
	for _, n := range lones {
		heading := r.queen != "" && len(n.text) <= 10 && (strings.HasPrefix(decimalDigits, n.text) || strings.HasPrefix(decimalDigits[1:], n.text))
		if len(n.text) >= shortestDigits && !n.aside && !heading && only(n.text, decimalDigits) {
			long = push(long, n)
		}
	}
	lones = long
	if r.options.Size >= 10 {
		return r.longDigitStrings(lones)
	}
	var sure []int
	for _, n := range lones {
		if len(n.text) <= 10 && r.within(len(sure), maxBoards) {
			if l := digitList(n); isPermutation(l.values) && (n.bare || n.labelled || l.length() > 5) {
				sure = push(sure, l.length())
			}
		}
	}
	size := r.options.Size
	if size == 0 {
		size = commonest(sure, func(length int) int { return length })
	}
	for _, n := range lones {
		if !r.within(len(lists), maxBoards) {
			return nil
		}
		if len(n.text) > 10 {
			if n.bare || n.labelled && !others && size == 0 {
				r.reject(place{n.line, n.line}, NeedSize, 0, 0)
			}
			continue
		}
		l := digitList(n)
		switch stands := n.bare || n.labelled; {
		case others && (l.length() < 6 && !n.bare || !isPermutation(l.values) && (l.length() != size || !stands)):
		case l.length() == size && (stands || l.fits() && size > 5), stands && isPermutation(l.values),
			size > 0 && n.bare, size == 0 && stands && l.fits():
			lists = push(lists, l)
		}
	}
	return lists
}

func (r *reader) longDigitStrings(lones []lone) (lists []list) {
	size := r.options.Size
	for _, n := range lones {
		if len(n.text) < size-1 || !n.bare && !n.labelled || r.stopped() || !r.within(len(lists), maxBoards) {
			continue
		}
		at := place{n.line, n.line}
		switch readings := splitDigits(n.text, size, r.options.Base); len(readings) {
		case 0:
			r.reject(at, Garbled, 0, 0)
		case 1:
			lists = push(lists, list{place: at, values: readings[0], digits: true})
		default:
			r.reject(at, Ambiguous, 0, 0)
		}
	}
	return lists
}

// splitDigits returns the likeliest ways to cut digits into the numbers of a
// board: those that give solutions, or else permutations, or else any.
func splitDigits(digits string, size int, base Base) [][]int {
	if size > largestDigits || len(digits) > 2*size {
		return nil
	}
	for _, rule := range [...]splitRule{noConflict, noRepeat, anyNumbers} {
		var readings [][]int
		for _, b := range [...]Base{FromOne, FromZero} {
			if base == InferBase || base == b {
				s := splitter{size: size, first: b.first(), rule: rule, steps: 200 * size, found: readings}
				s.split(digits, make([]int, 0, size))
				if readings = s.found; s.steps < 0 {
					return make([][]int, 2) // too many ways to try
				}
			}
		}
		if len(readings) > 0 {
			return readings
		}
	}
	return nil
}

type splitRule int

const (
	noConflict splitRule = iota
	noRepeat
	anyNumbers
)

// splitter searches for two ways to cut digits, within a number of steps.
type splitter struct {
	size, first, steps int
	rule               splitRule
	found              [][]int
}

func (s *splitter) split(digits string, values []int) {
	left := s.size - len(values)
	if len(digits) < left || len(digits) > 2*left || len(s.found) > 1 {
		return
	}
	if s.steps--; s.steps < 0 {
		return
	}
	if left == 0 {
		if len(s.found) == 0 || !slices.Equal(s.found[0], values) {
			s.found = append(s.found, slices.Clone(values))
		}
		return
	}
	v := int(digits[0] - '0')
	if s.allows(values, v) {
		s.split(digits[1:], append(values, v))
	}
	if len(digits) > 1 && v > 0 {
		if v = 10*v + int(digits[1]-'0'); s.allows(values, v) {
			s.split(digits[2:], append(values, v))
		}
	}
}

func (s *splitter) allows(values []int, v int) bool {
	for i, earlier := range values {
		apart := len(values) - i
		if s.rule <= noRepeat && earlier == v || s.rule == noConflict && (earlier == v+apart || earlier == v-apart) {
			return false
		}
	}
	return v >= s.first && v-s.first < s.size
}
