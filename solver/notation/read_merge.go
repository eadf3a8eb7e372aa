package notation

import "slices"

// followDrawings reads several lists by column if each has a drawing that shows it so.
func (r *reader) followDrawings() {
	for _, lists := range [...][]Board{r.boards[Lists], r.boards[Digits]} {
		grids := r.boards[Grids]
		if r.options.ByColumn || len(lists) < 2 || len(lists) != len(grids) || slices.EqualFunc(lists, grids, sameQueens) {
			continue
		}
		turned := func(b Board) Board {
			values, _ := b.Columns()
			t := listBoard(values, true)
			t.line = b.line
			return t
		}
		if slices.EqualFunc(lists, grids, func(l, g Board) bool { return l.count() > 0 && sameQueens(turned(l), g) }) {
			for i, l := range lists {
				lists[i] = turned(l)
			}
			r.options.ByColumn = true
		}
	}
}

// merge returns the boards in the order of the text, and the form of most. A
// board that is given twice running in two forms counts once.
func (r *reader) merge() ([]Board, Form) {
	most, count := Lists, 0
	for f, boards := range r.boards {
		count += len(boards)
		if len(boards) >= len(r.boards[most]) {
			most = Form(f)
		}
	}
	if count == len(r.boards[most]) {
		return r.boards[most], most
	}
	all, rest := make([]Board, 0, count), r.boards
	previous := Form(-1) // of the last board, unless that has had its echo
	for range count {
		next := Form(-1)
		for f, boards := range rest {
			if len(boards) > 0 && (next < 0 || boards[0].line < rest[next][0].line) {
				next = Form(f)
			}
		}
		b := rest[next][0]
		rest[next] = rest[next][1:]
		if previous < 0 || previous == next || !sameQueens(all[len(all)-1], b) {
			all, previous = append(all, b), next
			continue
		}
		previous = -1
	}
	return all, most
}
