package notation

import (
	"slices"
	"strconv"
	"strings"
)

// withoutHeaders drops the lists that number the columns of a grid or a table.
func (r *reader) withoutHeaders(lists []list) []list {
	if len(r.boards[Grids]) > 0 || r.queen != "" {
		return slices.DeleteFunc(lists, func(l list) bool { return countsUp(l.values) })
	}
	if len(lists) < 2 || !countsUp(lists[0].values) || lists[0].bracketed {
		return lists
	}
	head, next := lists[0], lists[1]
	indexed := next.length() == head.length()+1 && (!isPermutation(next.values) || !head.first)
	otherBase := next.length() == head.length() && isPermutation(next.values) && slices.Min(next.values) != head.values[0]
	ruled := next.line == head.line+2 && strings.Contains(r.lineText(head.line+1), "-|") ||
		next.line == head.line+2 && strings.Contains(r.lineText(head.line+1), "| -")
	if indexed || otherBase || ruled {
		return lists[1:]
	}
	return lists
}

// lineText takes time in proportion to the text, so it is for a line or two.
func (r *reader) lineText(line int32) string {
	for l := range r.lines(r.text) {
		if l.line == line {
			return l.text
		}
	}
	return ""
}

// withoutUnusedStart drops the element 0 that an array counted from 1 is printed with. A board
// counted from 0 may start with 0 too, so the options, or several boards, have to tell them apart.
func (r *reader) withoutUnusedStart(lists []list) []list {
	if len(lists) == 0 || r.options.Base == FromZero || slices.ContainsFunc(lists, func(l list) bool {
		return l.length() < 5 || l.length() != lists[0].length() || l.values[0] > 0 || slices.Min(l.values[1:]) < 1
	}) {
		return lists
	}
	size := lists[0].length() - 1
	solved := func(from int) int { return countIf(lists, func(l list) bool { return isSolution(l.values[from:]) }) }
	if r.options.Size == size || r.options.Size == 0 && len(lists) >= fewestTellingBoards && solved(1) == len(lists) && solved(0) < len(lists) {
		for i := range lists {
			lists[i].values = lists[i].values[1:]
		}
	}
	return lists
}

// isSolution reports whether values are a solution, counting from 0 or from 1.
func isSolution(values []int) bool {
	cols, first := slices.Clone(values), slices.Min(values)
	for i := range cols {
		cols[i] -= first
	}
	return isPermutation(values) && peaceful(cols)
}

// withoutExtraColumns drops the columns of a table that hold an index, the size or a timing.
func (r *reader) withoutExtraColumns(lists []list) []list {
	width := commonest(lists, list.length)
	if width == r.options.Size {
		return lists
	}
	const sampled = 200
	var sample []list
	for _, l := range lists {
		if l.length() == width && len(sample) < sampled {
			sample = append(sample, l)
		}
	}
	permutations := func(from, to int) int {
		return countIf(sample, func(l list) bool { return isPermutation(l.values[from:to]) })
	}
	if len(sample) == 0 || r.options.Size == 0 && 2*permutations(0, width) > len(sample) {
		return lists
	}
	headed := sample[0].named || r.hasHeader(sample[0])
	best, from, to := 0, 0, width
	for _, cut := range [...][2]int{{1, 0}, {0, 1}, {2, 0}, {1, 1}, {2, 1}, {0, 2}, {1, 2}} {
		start, end := cut[0], width-cut[1]
		if end-start < 4 || r.options.Size > 0 && end-start != r.options.Size {
			continue
		}
		extra, indexed := areExtra(sample, start, end, headed)
		whole := permutations(start, end)
		fit := countIf(sample, func(l list) bool { return list{values: l.values[start:end]}.fits() })
		likely := 2*whole > len(sample) || indexed && (len(sample) > 3 || headed || r.options.Size > 0) && 2*fit > len(sample)
		if extra && likely && whole+1 > best {
			best, from, to = whole+1, start, end
		}
	}
	kept := lists[:0]
	for _, l := range lists {
		if l.length() == width {
			l.values = l.values[from:to]
		} else if l.length() == to-from && !isPermutation(l.values) { // an empty cell would let the index into the board
			r.reject(l.place, WrongLength, l.length(), width)
			continue
		}
		kept = append(kept, l)
	}
	return kept
}

// areExtra reports whether every column outside start..end can be explained, and whether one is an index.
func areExtra(lists []list, start, end int, headed bool) (extra, indexed bool) {
	for col := range lists[0].values {
		switch {
		case start <= col && col < end:
		case isIndex(lists, col):
			indexed = true
		case len(lists) == 1 && headed && col == 0 && lists[0].values[0] <= 1:
		case !isMeasure(lists, col, end-start, headed):
			return false, false
		}
	}
	return true, indexed
}

// hasHeader reports whether a line just above a list has as many fields.
func (r *reader) hasHeader(l list) bool {
	for above := max(1, l.line-2); above < l.line; above++ {
		text := r.lineText(above)
		text = text[:min(len(text), 1<<16)] // no header is longer, and its fields would take much memory
		fields := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(",;|\t ", c) })
		if len(fields) == l.length() || len(fields) == l.length()-1 && countIf(fields, func(f string) bool { return isDigit(f[len(f)-1]) }) > 3 {
			return true
		}
	}
	return false
}

// isIndex reports whether a column mostly counts up by one, and does not just
// go round the board again and again.
func isIndex(lists []list, col int) bool {
	steps, high := 0, 0
	for i := 1; i < len(lists); i++ {
		if high = max(high, lists[i].values[col]); lists[i].values[col] == lists[i-1].values[col]+1 {
			steps++
		}
	}
	return steps > 0 && 4*steps >= 3*(len(lists)-1) && (high > lists[0].length() || len(lists) <= 2*lists[0].length())
}

// isMeasure reports whether a column always gives the size, or is off the board
// throughout, or ends a table that has a header.
func isMeasure(lists []list, col, size int, headed bool) bool {
	if len(lists) < 2 {
		return false
	}
	return countIf(lists, func(l list) bool { return l.values[col] == size }) == len(lists) && (headed || col < 2) ||
		countIf(lists, func(l list) bool { return l.values[col] > l.length() }) == len(lists) || headed && col >= size
}

// divideLong divides the lists that are at least twice as long as any number is
// great: they are several boards, or pairs with nothing to set them apart.
func (r *reader) divideLong(lists []list) (divided []list, pairs []group) {
	if len(lists) == 0 {
		return lists, nil
	}
	low, high, longest := lists[0].values[0], 0, 0
	for _, l := range lists {
		least, most := boundsOf(l.values)
		low, high, longest = min(low, least), max(high, most), max(longest, l.length())
	}
	size := max(high-low+1, r.options.Size)
	if size < 4 || longest < 2*size {
		return lists, nil
	}
	squares := 0
	for _, l := range lists {
		boards := l.length()%size == 0 && (size == r.options.Size || allPermutations(l.values, size))
		switch marks := flatPairs(l); {
		case l.length() == 2*size && marks != nil:
			if squares += size; r.within(squares, maxParts) {
				pairs = push(pairs, group{Pairs, marks})
			}
		case boards && r.within(len(divided)+l.length()/size, maxBoards):
			for values := range slices.Chunk(l.values, size) {
				l.values = values
				divided = push(divided, l)
			}
		default:
			divided = push(divided, l)
		}
	}
	return divided, pairs
}

func allPermutations(values []int, size int) bool {
	for part := range slices.Chunk(values, size) {
		if len(part) != size || !isPermutation(part) {
			return false
		}
	}
	return true
}

// flatPairs returns a list as pairs, if every other number counts the rows.
func flatPairs(l list) (marks []mark) {
	for i := 0; i+1 < l.length(); i += 2 {
		if l.values[i] != l.values[0]+i/2 {
			return nil
		}
		marks = append(marks, mark{place: l.place, a: l.values[i], b: l.values[i+1]})
	}
	return marks
}

// joinWrapped joins lists on successive lines that are no boards apart, and permutations together.
func (r *reader) joinWrapped(lists []list) []list {
	joined := lists[:0]
	for i := 0; i < len(lists); {
		end := i + 1
		if !lists[i].bracketed && !lists[i].fits() {
			var whole list
			if whole, end = r.joinFrom(lists, i); whole.values != nil {
				joined, i = append(joined, whole), end
				continue
			}
		}
		joined, i = append(joined, lists[i:end]...), end
	}
	return joined
}

// joinFrom returns the permutation that starts at lists[from], if any, and where it stopped looking.
func (r *reader) joinFrom(lists []list, from int) (whole list, end int) {
	whole = lists[from]
	values := slices.Clone(whole.values)
	low, high := boundsOf(values)
	for end = from + 1; end < len(lists) && len(values) <= high-min(low, 1); end++ {
		next := lists[end]
		if next.row != lists[end-1].row+1 || next.bracketed || !next.first {
			break
		}
		least, most := boundsOf(next.values)
		values, low, high = append(values, next.values...), min(low, least), max(high, most)
	}
	if end == from+1 || !isPermutation(values) {
		return list{}, end
	}
	for _, l := range lists[from:end] {
		r.hold(l.place)
	}
	whole.values = values
	return whole, end
}

// columnsOfNumbers reads boards that have each number on a line of its own.
func (r *reader) columnsOfNumbers(lones []lone) (lists []list) {
	for from := 0; from < len(lones); {
		var values []int
		for _, n := range lones[from:] {
			value, err := strconv.Atoi(n.text)
			if err != nil || !n.bare || n.line != lones[from].line+int32(len(values)) {
				break
			}
			values = push(values, value)
		}
		column := lones[from : from+len(values)]
		from += max(1, len(values))
		if len(values) < 4 || 0 < r.options.Size && r.options.Size < 4 {
			continue
		}
		size := len(values)
		if low, high := boundsOf(values); r.options.Size > 0 {
			size = r.options.Size
		} else if low >= 0 && high < size && high-low >= 3 && allPermutations(values, high-low+1) {
			size = high - low + 1
		}
		for part := range slices.Chunk(values, size) {
			lists = append(lists, list{place: place{column[0].line, column[0].line}, values: part})
			for _, n := range column[:len(part)] {
				r.held[n.line] = true
			}
			column = column[len(part):]
		}
	}
	return lists
}
