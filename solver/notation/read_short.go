package notation

import (
	"slices"
	"strconv"
	"strings"
)

// reportShort reports the lines that are labelled as the lists are, but hold too
// few numbers to have been taken for one, such as "Solution 5: 5 3" and "[]".
func (r *reader) reportShort() {
	boards := r.boards[Lists]
	// Where each line is for another size, the smallest are rightly short.
	if len(boards) == 0 || !allOfSize(boards, boards[0].Size()) {
		return
	}
	size := boards[0].Size()
	usual, _ := cutLabel(r.lineText(int32(boards[0].line)))
	if usual == "" {
		return
	}
	var short []mixedLine
	for l := range r.lines(r.text) {
		if r.holds(l.place) {
			continue
		}
		if label, rest := cutLabel(l.text); label == usual {
			if entries, ok := partOfList(label, rest, size); ok && r.within(len(short), maxBoards) {
				short = push(short, mixedLine{l.place, entries})
			}
		}
	}
	if len(short) >= len(boards) && !slices.ContainsFunc(short, func(l mixedLine) bool { return l.entries != 1 }) {
		return // they number the boards
	}
	for _, l := range short {
		r.reject(l.place, WrongLength, l.entries, size)
	}
}

// partOfList counts the numbers after a label, if they could begin a board of that size.
func partOfList(label, rest string, size int) (entries int, ok bool) {
	const longest = 32
	if len(rest) > longest || !only(rest, decimalDigits+" \t,-[]()") {
		return 0, false
	}
	for number := range strings.FieldsFuncSeq(rest, func(c rune) bool { return !isDigit(c) }) {
		if value, err := strconv.Atoi(number); err != nil || value > size {
			return 0, false
		}
		entries++
	}
	// Without brackets, one number may be a total or the size.
	return entries, entries < size && (strings.Contains(rest, "]") || label != "[" && entries > 1)
}

// cutLabel divides a line after its colon, or else its first square bracket. In
// the label, which is empty if there is neither, every number is written as 0.
func cutLabel(line string) (label, rest string) {
	const longest = 64
	end := strings.LastIndexByte(line, ':')
	if end < 0 {
		end = strings.IndexByte(line, '[')
	}
	if end < 0 || end > longest {
		return "", line
	}
	var shape []byte
	for i := range end + 1 {
		switch c := line[i]; {
		case isDigit(c) && !isDigit(line[i+1]):
			shape = append(shape, '0')
		case !isDigit(c) && c != ' ' && c != '\t':
			shape = append(shape, c)
		}
	}
	return string(shape), line[end+1:]
}
