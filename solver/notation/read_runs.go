package notation

import "slices"

// number is an integer on the line being scanned.
type number struct {
	value, start, end, line int32
	gap                     gap // before it
}

func (n number) digits() int { return int(n.end - n.start) }

// run is numbers with only separators between them.
type run struct {
	numbers        []number
	before         sense // the word before it
	first          bool  // no word comes before it on the line
	opened, closed bool  // by brackets
	torn           bool  // a word ends it
	fault          Fault // CutShort, Garbled or TooLarge; otherwise 0
}

func (s *scanner) extendRun(n number) {
	run := &s.run
	if len(run.numbers) == 0 {
		run.before, run.first, run.opened = s.previous, s.lineWords == 0, s.afterOpen
		run.closed, run.torn, run.fault = false, false, 0
	}
	if len(run.numbers) > MaxQueens { // one more may be a label
		run.fault = TooLarge
		return
	}
	run.numbers = push(run.numbers, n)
}

// endRun files the run's numbers as lists, pairs and lone numbers. Next is the word that ends it.
func (s *scanner) endRun(next sense) {
	numbers := s.run.numbers
	if len(numbers) == 0 {
		return
	}
	s.run.numbers, s.previous, s.afterOpen = numbers[:0], noWord, false
	switch fault := s.run.fault; {
	case fault == TooLarge:
		s.reject(placeOf(numbers), fault, 0, MaxQueens)
		return
	case fault != 0 && (len(numbers) > 2 || numbers[len(numbers)-1].gap&colonGap == 0):
		s.reject(placeOf(numbers), fault, 0, 0)
		return
	}
	if len(numbers) > 2 && numbers[1].gap&colonGap != 0 && numbers[2].gap&colonGap == 0 &&
		(len(numbers) == 3 || numbers[3].gap&colonGap == 0) {
		numbers, s.run.before = numbers[1:], noWord
	}
	if inThousands(numbers) {
		numbers[0].end = numbers[len(numbers)-1].end
		numbers = numbers[:1]
	}
	inner, divided := innerGap(numbers)
	for len(numbers) > 0 && s.within(len(s.lones), maxParts) {
		n := len(numbers)
		if divided {
			n = pieceLength(numbers, inner)
		}
		s.filePiece(numbers[:n], next)
		numbers, s.run.before = numbers[n:], noWord
	}
}

func placeOf(numbers []number) place {
	return place{numbers[0].line, numbers[len(numbers)-1].line}
}

// inThousands recognises 14,200.
func inThousands(numbers []number) bool {
	return len(numbers) > 1 && len(numbers) < 8 && numbers[0].digits() <= 3 &&
		!slices.ContainsFunc(numbers[1:], func(n number) bool { return n.gap != commaGap || n.digits() != 3 })
}

// innerGap finds, in a run with several kinds of gap, a kind that joins it into
// like pieces: pairs, or lists with a number or two at the ends.
func innerGap(numbers []number) (inner gap, ok bool) {
	const mostKinds = 4
	kinds, loose := make([]gap, 0, mostKinds), true
	for _, n := range numbers[1:] {
		if len(kinds) < mostKinds && !slices.Contains(kinds, n.gap) {
			kinds = append(kinds, n.gap)
			loose = loose && (n.gap^kinds[0])&^spaceGap == 0
		}
	}
	if len(kinds) < 2 {
		return 0, false
	}
	whole := isPermutation(valuesOf(make([]int, len(numbers)), numbers))
	for _, kind := range kinds {
		if length := likePieces(numbers, kind); length > 1 && (!whole || length > 2 && !loose) {
			return kind, true
		}
	}
	return 0, false
}

func pieceLength(numbers []number, inner gap) int {
	n := 1
	for n < len(numbers) && numbers[n].gap == inner {
		n++
	}
	return n
}

// likePieces returns the length of the pieces that a gap joins, or 0 if they are unlike.
func likePieces(numbers []number, inner gap) (length int) {
	var before, pieces, after, high int
	for len(numbers) > 0 {
		n := pieceLength(numbers, inner)
		switch {
		case n == 1 && pieces == 0:
			before++
		case n == 1:
			after++
		case after > 0 || pieces > 0 && n != length:
			return 0
		default:
			length, pieces = n, pieces+1
			for _, number := range numbers[:n] {
				high = max(high, int(number.value))
			}
		}
		numbers = numbers[n:]
	}
	pairs := length == 2 && pieces > 1 && before <= 1 && after == 0
	lists := length > 2 && before <= 2 && after <= 2 && (pieces == 1 && length > before+after || high <= length)
	if !pairs && !lists {
		return 0
	}
	return length
}

func valuesOf(values []int, numbers []number) []int {
	for i, n := range numbers {
		values[i] = int(n.value)
	}
	return values
}

func (s *scanner) filePiece(numbers []number, next sense) {
	run := &s.run
	switch {
	case len(numbers) == 1 && (run.before == rowWord || run.before == columnWord):
		s.addHalf(run.before, numbers[0])
	case len(numbers) == 1 || areDigitStrings(numbers) || len(numbers) == 2 && s.isStatement(numbers, next):
		for i, n := range numbers {
			s.fileLone(n, i > 0, next)
			run.before = noWord
		}
	case len(numbers) == 2:
		s.addPair(numbers[0], numbers[1])
	case len(numbers) == 3 && s.keyed:
		if numbers[0].value != s.key {
			s.key, s.section = numbers[0].value, s.section+1
		}
		s.addPair(numbers[1], numbers[2])
	case s.within(len(s.lists)+1, maxBoards) && s.within(s.values.used+len(numbers), listedPerPart*maxParts):
		s.lists = push(s.lists, list{
			place: placeOf(numbers), row: s.row, values: valuesOf(s.values.take(len(numbers)), numbers),
			bracketed: run.closed, first: run.first, torn: run.torn && !run.closed,
			named: run.before != noWord && numbers[0].gap&colonGap == 0 && !run.opened,
			aside: run.before == topicWord || run.before == measureWord,
		})
	}
}

// isStatement tells "Solutions for N = 8: 92" and "N = 8, 92 solutions" from a pair.
func (s *scanner) isStatement(numbers []number, next sense) bool {
	return !s.run.closed && (s.phrase.ofTotal && numbers[1].gap&colonGap != 0 || s.phrase.ofOther ||
		next == answersWord || next == solutionWord)
}

// areDigitStrings reports whether all the numbers, but for an index, are too long for one list.
func areDigitStrings(numbers []number) bool {
	return !slices.ContainsFunc(numbers[1:], func(n number) bool { return n.digits() < shortestDigits })
}

func (s *scanner) fileLone(n number, indexed bool, next sense) {
	l := lone{
		text: s.text[n.start:n.end], line: n.line,
		labelled: indexed || s.run.opened || n.gap&(colonGap|quoteGap) != 0,
		aside:    s.phrase.ofOther || next == unitWord || next == measureWord || next == answersWord,
	}
	if s.run.closed && n.digits() == 1 && n.value <= 1 && !indexed && s.within(len(s.lists)+1, maxBoards) {
		s.lists = push(s.lists, list{place: place{n.line, n.line}, row: s.row, values: []int{int(n.value)}, bracketed: true})
	}
	s.lones = push(s.lones, l)
	s.weigh(l, s.run.before)
}
