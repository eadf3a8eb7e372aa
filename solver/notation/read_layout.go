package notation

import (
	"slices"
	"strings"
)

// withoutRules drops the rows that are really borders, or numbers such as a total of 10.
func (st style) withoutRules(rows []gridRow) []gridRow {
	uniform := func(g gridRow) bool {
		return !slices.ContainsFunc(g.cells, func(c rune) bool { return c != g.cells[0] })
	}
	size := commonest(slices.DeleteFunc(slices.Clone(rows), uniform), gridRow.width)
	if size == 0 {
		if st.queensIn(rows...) > 0 && len(rows) != rows[0].width() && rows[0].width() > 1 && !isQueenGlyph(st.queen) {
			return nil
		}
		return rows
	}
	if st.numeric() {
		size = commonest(rows, gridRow.width)
	}
	rule := func(g gridRow) bool { return uniform(g) && strings.ContainsRune("-=_*#~+ ", g.cells[0]) }
	rows = slices.DeleteFunc(rows, func(g gridRow) bool {
		number := st.numeric() && g.from.lead == 0 && g.width() <= 3
		return g.width() != size && (rule(g) || number)
	})
	if len(rows)%size != 0 && (len(rows)-countIf(rows, rule))%size == 0 {
		return slices.DeleteFunc(rows, rule)
	}
	return rows
}

// sideBySide returns the rows of boards that are drawn next to each other over
// so many lines, one board after another, or nil if they are not drawn so.
func (st style) sideBySide(rows []gridRow, lines int) []gridRow {
	if lines < 4 || len(rows)%lines != 0 || evenRows(rows) != len(rows) {
		return nil
	}
	width := len(rows) / lines * rows[0].width()
	if width <= lines || width%lines != 0 || len(rows) > lines && rows[0].width() != lines {
		return nil
	}
	if queens := st.queensIn(rows...); 4*queens < 3*width || 4*queens > 5*width {
		return nil
	}
	across, pieces := width/lines, reflow(rows, lines)
	laid := make([]gridRow, len(pieces))
	for i, piece := range pieces {
		laid[i%across*lines+i/across] = piece
	}
	if across == lines && st.solutions(laid) <= st.solutions(pieces) {
		return nil // each line is a board
	}
	return laid
}

func (st style) solutions(rows []gridRow) (n int) {
	for board := range slices.Chunk(rows, rows[0].width()) {
		if cols, ok := st.board(board).Columns(); ok && peaceful(cols) {
			n++
		}
	}
	return n
}

// wrappedSize returns the size of the boards if the text's rows are not theirs,
// because a console wrapped them or a program never ended them. Otherwise it returns 0.
func (st style) wrappedSize(rows []gridRow, given int) int {
	cells, queens, usual := 0, st.queensIn(rows...), commonest(rows, gridRow.width)
	for _, row := range rows {
		cells += row.width()
	}
	if queens == 0 || len(rows) == usual && evenRows(rows) == usual {
		return 0
	}
	fits := func(size int) bool {
		if size < 4 || size == usual || size > cells/size || cells%(size*size) != 0 {
			return false
		}
		return 2*queens*size > cells && queens*size < 2*cells
	}
	if fits(given) {
		return given
	}
	if size := wrapPeriod(rows); fits(size) {
		return size
	}
	if size := cells / queens; cells%queens == 0 && fits(size) {
		oneEach := !slices.ContainsFunc(reflow(rows, size), func(g gridRow) bool { return st.queensIn(g) != 1 })
		if oneEach || cells == size*size {
			return size
		}
	}
	side := 1
	for side*side < cells {
		side++
	}
	if side*side == cells && fits(side) && (len(rows) == 1 || side%usual == 0) {
		return side
	}
	return 0
}

// wrapPeriod returns the width of rows that each take some full lines and a shorter one, or 0.
func wrapPeriod(rows []gridRow) int {
	period := evenRows(rows) + 1
	if period > len(rows) || len(rows)%period != 0 {
		return 0
	}
	for i, row := range rows {
		if row.width() != rows[i%period].width() {
			return 0
		}
	}
	return (period-1)*rows[0].width() + rows[period-1].width()
}

// reflow cuts the cells of rows anew, into rows of a width that divides their number.
func reflow(rows []gridRow, width int) (flowed []gridRow) {
	for _, row := range rows {
		for cells := row.cells; len(cells) > 0; {
			if len(flowed) == 0 || flowed[len(flowed)-1].width() == width {
				flowed = append(flowed, gridRow{row.from, make([]rune, 0, width)})
			}
			last := &flowed[len(flowed)-1]
			n := min(len(cells), width-last.width())
			last.cells, cells = append(last.cells, cells[:n]...), cells[n:]
		}
	}
	return flowed
}

// peaceful reports whether queens at these columns, each below len(cols), are a solution.
func peaceful(cols []int) bool {
	n := len(cols)
	used := make([]bool, 5*n)
	for row, col := range cols {
		for _, line := range [...]int{col, n + row + col, 4*n + row - col} {
			if used[line] {
				return false
			}
			used[line] = true
		}
	}
	return true
}
