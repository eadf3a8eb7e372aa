package notation

import (
	"slices"
	"strings"

	"github.com/eightqueens/queens/solver"
)

// list is numbers that may be a board, as they were written.
type list struct {
	values []int
	place
	row       int32 // the scanner's
	digits    bool  // it was a digit string
	bracketed bool
	first     bool // no word comes before it on the line
	torn      bool // a word follows it
	named     bool // a word leads straight into it, so its first number may be an index
	aside     bool // it follows a word such as "times"
}

func (l list) length() int { return len(l.values) }

// fits reports whether a list is a board under one base or the other.
func (l list) fits() bool {
	low, high := boundsOf(l.values)
	return low >= 0 && high < len(l.values)+min(low, 1)
}

func boundsOf(values []int) (low, high int) {
	low, high = values[0], values[0]
	for _, v := range values {
		low, high = min(low, v), max(high, v)
	}
	return low, high
}

// isPermutation reports whether values are 0 to n-1, or 1 to n, in some order.
func isPermutation(values []int) bool {
	low, high := boundsOf(values)
	if low < 0 || low > 1 || high-low+1 != len(values) {
		return false
	}
	var few [64]bool
	seen := few[:]
	if len(values) > len(few) {
		seen = make([]bool, len(values))
	}
	for _, v := range values {
		if seen[v-low] {
			return false
		}
		seen[v-low] = true
	}
	return true
}

func countsUp(values []int) bool {
	for i, v := range values {
		if v != values[0]+i {
			return false
		}
	}
	return values[0] == 0 || values[0] == 1
}

// sortOut decides which of the numbers and squares found are meant as boards.
func (r *reader) sortOut(found *scanner) (lists []list, groups []group) {
	drawn := len(r.boards[Grids]) + len(r.boards[FEN])
	for f, marks := range found.marks {
		groups = r.groupMarks(groups, Form(f), marks)
	}
	pairs := found.marks[Pairs]

	lists = r.withoutHeaders(r.joinWrapped(found.lists))
	lists, small := r.siftLists(lists)
	lists = r.withoutExtraColumns(r.withoutUnusedStart(lists))
	lists, flat := r.divideLong(lists)
	others := drawn + len(lists) + len(flat) + countIf(groups, group.convincing)
	lists = mergeLists(lists, r.digitStrings(found.lones, others > 0))
	if others+len(lists) == 0 {
		lists = r.columnsOfNumbers(found.lones)
	}
	nothing := others+len(lists)+len(r.unreadable) == 0
	if nothing {
		lists = r.smallLists(small, pairs, found.lones)
	} else {
		lists = mergeLists(lists, r.amongLists(lists, small, groups))
	}
	groups = append(r.siftGroups(groups, nothing && len(lists) == 0), flat...)
	return lists, sortedBy(groups, func(g group) int { return int(g.marks[0].line) })
}

func mergeLists(a, b []list) []list {
	if len(b) == 0 {
		return a
	}
	if len(a) > 0 {
		b = append(a, b...)
	}
	return sortedBy(b, func(l list) int { return int(l.line) })
}

// siftLists drops the lists that are remarks, and sets apart those too short to be sure of.
func (r *reader) siftLists(lists []list) (long, small []list) {
	long = lists[:0]
	for _, l := range lists {
		switch {
		case l.length() < 4:
			small = push(small, l)
		case l.aside && !isPermutation(l.values):
		case !l.first && !l.bracketed && l.length() < 8 && 2*countIf(l.values, func(v int) bool { return v > 9 }) > l.length():
		default:
			long = append(long, l)
		}
	}
	return long, small
}

// amongLists returns the short lists and the pairs that stand as the long lists
// do, and so are boards too, or what is left of boards.
func (r *reader) amongLists(long, small []list, groups []group) (kept []list) {
	if len(long) == 0 {
		return nil
	}
	for _, g := range groups {
		if m := g.marks[0]; g.form == Pairs && len(g.marks) == 1 && m.first && m.line > long[0].line && !r.held[m.line] {
			small = append(small, list{place: m.place, values: []int{m.a, m.b}, first: true, bracketed: m.bracketed})
		}
	}
	for _, l := range long {
		r.hold(l.place)
	}
	size := commonest(long, list.length)
	for _, l := range small {
		low, high := boundsOf(l.values)
		alike := l.bracketed == long[0].bracketed && l.first == long[0].first && !l.aside
		if alike && low >= 0 && high <= size && (l.length() > 2 || !r.held[l.line]) {
			kept = push(kept, l)
		}
	}
	return kept
}

// smallLists returns the boards of size 1 to 3 in a text that has no larger ones.
func (r *reader) smallLists(small []list, pairs []mark, lones []lone) []list {
	small = slices.DeleteFunc(small, func(l list) bool { return !l.fits() && !l.first && !l.bracketed })
	if !slices.ContainsFunc(pairs, func(m mark) bool { return min(m.a, m.b) < 0 || max(m.a, m.b) > 2 || m.fixed }) &&
		r.within(len(pairs), maxBoards) {
		twos := make([]list, 0, len(pairs))
		for _, m := range pairs {
			twos = append(twos, list{place: m.place, values: []int{m.a, m.b}})
		}
		small = mergeLists(small, twos)
	}
	if len(small) > 0 {
		return small
	}
	for _, n := range lones {
		if !n.bare || len(n.text) > max(r.options.Size, shortestDigits) || !only(n.text, decimalDigits) || !r.within(len(small), maxBoards) {
			continue
		}
		l := digitList(n)
		if l.length() == r.options.Size || l.length() < shortestDigits && isPermutation(l.values) &&
			(l.length() == 3 || len(lones) == 1 && strings.TrimSpace(r.text) == "1") {
			small = push(small, l)
		}
	}
	return small
}

// inferBase lets each board vote that has a 0, or a number as great as its size.
func (r *reader) inferBase(lists []list, groups []group) (Base, *Error) {
	if r.options.Base != InferBase {
		return r.options.Base, nil
	}
	var zero, one, line int
	vote := func(low, high, size int, at int32) {
		switch {
		case low < 0 || high > size || low == 0 && high == size:
			return
		case low == 0:
			zero++
		case high == size:
			one++
		}
		if line == 0 {
			line = int(at)
		}
	}
	zeros := 0
	for _, l := range lists {
		low, high := boundsOf(l.values)
		vote(low, high, l.length(), l.line)
		if low <= 0 && high < l.length() {
			zeros++
		}
	}
	for _, g := range groups {
		if low, high := g.bounds(); g.form == Pairs {
			// Pairs do not give the size, but a queen in the first row or column does give the base.
			size := max(r.options.Size, high+1-min(low, 1))
			if low > 1 && r.options.Size == 0 {
				size++
			}
			vote(low, high, size, g.marks[0].line)
		}
	}
	switch {
	case zero > one || line == 0 && zeros > 0:
		return FromZero, nil
	case one > zero || line == 0:
		return FromOne, nil
	}
	return InferBase, &Error{Line: line, Fault: NeedBase}
}

func (r *reader) placeLists(lists []list, base Base) {
	usual := r.options.Size
	if usual == 0 {
		usual = commonest(lists, list.length)
	}
	if len(lists) > 0 && !lists[0].digits {
		r.boards[Lists] = make([]Board, 0, len(lists))
	}
	for _, l := range lists {
		if !r.stopped() {
			r.placeList(l, usual, base.first())
		}
	}
}

func (r *reader) placeList(l list, usual, first int) {
	size := l.length()
	off := slices.IndexFunc(l.values, func(v int) bool { return v < first || v-first >= size })
	switch {
	case size > MaxQueens:
		r.reject(l.place, TooLarge, size, MaxQueens)
	case l.torn && (off >= 0 || size != usual && !isPermutation(l.values)):
		r.reject(l.place, Garbled, 0, 0)
	case size != usual && (off >= 0 || !isPermutation(l.values)):
		r.reject(l.place, WrongLength, size, usual)
	case off == 0 && slices.Min(l.values) == -1 && slices.Max(l.values) == -1: // a working array, with every queen taken back
		r.accept(Lists, l.place, fromSquares(size, 0, nil))
	case off >= 0:
		r.reject(l.place, OffTheBoard, l.values[off], size)
	default:
		for i := range l.values {
			l.values[i] -= first
		}
		form := Lists
		if l.digits {
			form = Digits
		}
		r.accept(form, l.place, listBoard(l.values, r.options.ByColumn))
	}
}

// reportMixed reports the lines as long as a list that words have cut into pieces too small to notice.
func (r *reader) reportMixed(lines []mixedLine, size int) {
	for _, l := range lines {
		if size > 0 && l.entries >= size && !r.held[l.line] {
			r.reject(l.place, Garbled, 0, 0)
		}
	}
}

func listBoard(values []int, byColumn bool) Board {
	if !byColumn {
		return FromSolution(values)
	}
	if cols := make([]int, len(values)); invert(cols, values) {
		return FromSolution(cols)
	}
	queens := make([]solver.Square, len(values))
	for col, row := range values {
		queens[col] = solver.Square{Row: row, Col: col}
	}
	return fromSquares(len(values), 0, queens)
}
