package notation

import (
	"slices"
	"strings"
)

// withoutRules drops the rows that are really borders, or numbers such as a total of 10.
func (st style) withoutRules(rows []gridRow) []gridRow {
	var widths []int
	if evenRows(rows) < len(rows) {
		for _, row := range rows {
			if !uniform(row.cells) {
				widths = append(widths, row.width())
			}
		}
	} else if slices.ContainsFunc(rows, func(g gridRow) bool { return !uniform(g.cells) }) {
		widths = []int{rows[0].width()}
	}
	size := commonest(widths, func(width int) int { return width })
	if size == 0 {
		if st.queensIn(rows...) > 0 && len(rows) != rows[0].width() && rows[0].width() > 1 && !isQueenGlyph(st.queen) {
			return nil
		}
		return rows
	}
	if st.numeric() {
		size = commonest(rows, gridRow.width)
	}
	rule := func(g gridRow) bool { return uniform(g.cells) && strings.ContainsRune("-=_*#~+ ", g.cells[0]) }
	rows = slices.DeleteFunc(rows, func(g gridRow) bool {
		number := st.numeric() && g.from.lead == 0 && g.width() <= 3
		return g.width() != size && (rule(g) || number)
	})
	if len(rows)%size != 0 && (len(rows)-countIf(rows, rule))%size == 0 {
		return slices.DeleteFunc(rows, rule)
	}
	return rows
}

// unframed returns the rows without a frame, or nil if they have none. A frame is
// a third symbol that starts every row, and is never between two other cells.
func (st style) unframed(rows []gridRow) (inner []gridRow) {
	frame := rows[0].cells[0]
	if st.alphabet[maxSymbols-1] == 0 || frame == st.queen {
		return nil
	}
	for _, row := range rows {
		cells := row.cells
		for len(cells) > 0 && cells[0] == frame {
			cells = cells[1:]
		}
		for len(cells) > 0 && cells[len(cells)-1] == frame {
			cells = cells[:len(cells)-1]
		}
		if row.cells[0] != frame || slices.Contains(cells, frame) {
			return nil
		}
		if len(cells) > 0 {
			inner = push(inner, gridRow{row.from, cells})
		}
	}
	return inner
}

// trimMargins drops the empty columns that a spreadsheet has at the sides of
// boards, if the rows make boards only without them.
func (st style) trimMargins(rows []gridRow) {
	if !st.has(blankCell) || evenRows(rows) < len(rows) {
		return
	}
	width := rows[0].width()
	from, to, queens := width, 0, st.queensIn(rows...)
	for _, row := range rows {
		for i, c := range row.cells {
			if c != blankCell {
				from, to = min(from, i), max(to, i+1)
			}
		}
	}
	if to-from >= 4 && queens%width != 0 && len(rows)%width != 0 && queens%(to-from) == 0 {
		for i := range rows {
			rows[i].cells = rows[i].cells[from:to]
		}
	}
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
		if size < 4 || size == usual || size > cells/size || cells/size > maxParts || cells%(size*size) != 0 {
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
		if cells == size*size || st.oneEach(reflow(rows, size)) {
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
				if len(cells) >= width {
					flowed, cells = push(flowed, gridRow{row.from, cells[:width]}), cells[width:]
					continue
				}
				flowed = push(flowed, gridRow{row.from, make([]rune, 0, width)})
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
