package notation

import (
	"slices"
	"strings"

	"github.com/eightqueens/queens/solver"
)

// readGrids reads the drawn boards, and returns the text with them blanked out.
func (r *reader) readGrids() string {
	strips, numeric := r.findStrips()
	if len(strips) == 0 {
		return r.text
	}
	for _, st := range append(electStyles(strips, numeric), usualStyles()...) {
		for _, chain := range r.chains(strips, st) {
			for _, block := range mendBlocks(blocksOf(chain), st) {
				if !r.stopped() {
					r.readBlock(block, st)
				}
			}
		}
	}
	slices.SortStableFunc(r.boards[Grids], func(a, b Board) int { return a.line - b.line })
	rest := []byte(r.text)
	for _, s := range strips {
		for i := s.start; s.taken && i < s.end; i++ {
			if rest[i] != softBreak[0] {
				rest[i] = ' '
			}
		}
	}
	return string(rest)
}

// chains returns the strips of a style, divided where a line of words or numbers comes between.
func (r *reader) chains(strips []strip, st style) (chains [][]*strip) {
	var previous *strip
	for i := range strips {
		s := &strips[i]
		if s.taken || s.solid != st.solid && (s.solid || len(s.cells) > 1) || !st.spells(s.cells) || st.numeric() && isCount(s) {
			continue
		}
		if previous == nil || hasWordyLine(r.text[previous.end:s.start]) {
			chains = append(chains, nil)
		}
		chains[len(chains)-1] = append(chains[len(chains)-1], s)
		previous = s
	}
	return chains
}

// isCount recognises "0 1 2" and "1 2 3", which head the columns of a grid.
func isCount(s *strip) bool {
	n := len(s.cells)
	return n <= 2 && s.lead == s.cells[0]-1 && s.cells[n-1] == s.lead+rune(n) && s.trail == s.cells[n-1]+1
}

func hasWordyLine(between string) bool {
	first, last := strings.IndexByte(between, '\n'), strings.LastIndexByte(between, '\n')
	return first < last && strings.ContainsFunc(between[first:last], func(c rune) bool {
		return isDigit(c) || isLetter(c) || c > 0x2FFF
	})
}

// blocksOf divides a chain wherever its strips are further apart than usual, so
// that borders and blank lines between all rows divide nothing.
func blocksOf(chain []*strip) (blocks [][]*strip) {
	gaps := make([]int, len(chain)-1)
	for i := range gaps {
		gaps[i] = int(chain[i+1].line - chain[i].last)
	}
	usual, from := max(1, commonest(gaps, func(gap int) int { return gap })), 0
	for i, gap := range gaps {
		if gap > usual {
			blocks, from = append(blocks, chain[from:i+1]), i+1
		}
	}
	return append(blocks, chain[from:])
}

// mendBlocks joins the two halves of a board that a stray blank line divides.
func mendBlocks(blocks [][]*strip, st style) (mended [][]*strip) {
	for i := 0; i < len(blocks); i++ {
		block := blocks[i]
		if i+1 < len(blocks) && len(block) < len(block[0].cells)+2 {
			both := slices.Concat(block, blocks[i+1])
			if rows := rowsOf(both, st); len(rows) == rows[0].width() && evenRows(rows) == len(rows) {
				block, i = both, i+1
			}
		}
		mended = append(mended, block)
	}
	return mended
}

// gridRow is a row as the text has it, which may be more or less than a board's.
type gridRow struct {
	from  *strip
	cells []rune
}

func (g gridRow) width() int { return len(g.cells) }

// rowsOf returns a block's rows. Their first and last symbols are coordinates
// if any of them is foreign to the style.
func rowsOf(block []*strip, st style) (rows []gridRow) {
	leads := !slices.ContainsFunc(block, func(s *strip) bool { return s.lead != 0 && !st.has(s.lead) })
	trails := !slices.ContainsFunc(block, func(s *strip) bool { return s.trail != 0 && !st.has(s.trail) })
	for _, s := range block {
		first, from := len(rows), 0
		for _, to := range s.breaks {
			rows, from = append(rows, gridRow{s, s.cells[from:to]}), to
		}
		rows = append(rows, gridRow{s, s.cells[from:]})
		if leads && s.lead != 0 {
			rows[first].cells = slices.Concat([]rune{s.lead}, rows[first].cells)
		}
		if last := &rows[len(rows)-1]; trails && s.trail != 0 {
			last.cells = slices.Concat(last.cells, []rune{s.trail})
		}
	}
	return rows
}

func (st style) queensIn(rows ...gridRow) (n int) {
	for _, row := range rows {
		n += countIf(row.cells, func(c rune) bool { return c == st.queen })
	}
	return n
}

func (r *reader) readBlock(block []*strip, st style) {
	rows := rowsOf(block, st)
	written := rows
	if laid := st.sideBySide(rows, len(block)); laid != nil {
		rows = laid
	} else if size := st.wrappedSize(rows, r.options.Size); size > 0 {
		rows = reflow(rows, size)
	} else {
		rows = st.withoutRules(rows)
		written = rows
	}
	if !r.believable(rows, st) {
		return
	}
	for _, row := range written {
		row.from.taken = true
		r.hold(row.from.place)
	}
	if r.queen == "" {
		r.queen = symbolName(st.queen)
	}
	for len(rows) > 0 {
		rows = rows[r.readGrid(rows, st):]
	}
}

// believable reports whether rows are meant as boards, and so are to be read or reported.
func (r *reader) believable(rows []gridRow, st style) bool {
	if len(rows) == 0 {
		return false
	}
	size, queens := rows[0].width(), st.queensIn(rows...)
	square := len(rows)%size == 0 && evenRows(rows) == len(rows)
	switch {
	case !st.guessed && queens > 0:
		return size > 2 || len(rows) > 2
	case !square:
		return false
	case st.numeric() && size <= 2:
		// These are lists too, except a 1 where lists count from 0.
		return size == 1 && queens > 0 && r.options.Base == FromZero && only(r.text, "1\n")
	case size > 2:
		return queens > 0 || len(rows) == size
	}
	return queens > 0 && st.queen == 'Q' && (size > 1 || len(r.boards[Grids]) == 0 || r.boards[Grids][0].size == 1) ||
		r.options.Size == size || len(r.text) <= len("* -\n- *\n")
}

// evenRows counts the rows at the start that are as wide as the first.
func evenRows(rows []gridRow) int {
	for i, row := range rows {
		if row.width() != rows[0].width() {
			return i
		}
	}
	return len(rows)
}

// readGrid reads or reports the board at the start of rows, and returns how many it used.
func (r *reader) readGrid(rows []gridRow, st style) int {
	size := rows[0].width()
	height := evenRows(rows[:min(len(rows), size+1)])
	at := rows[0].from.place
	if height < size && height < len(rows) {
		size = commonest(rows[:min(len(rows), max(size, 3))], gridRow.width)
		odd := rows[slices.IndexFunc(rows, func(g gridRow) bool { return g.width() != size })]
		r.reject(odd.from.place, WrongLength, odd.width(), size)
		return min(len(rows), max(size, rows[0].width()))
	}
	// Where rows are left over or queens are few, nothing shows where the board ends.
	unsure := size > 1 && height > size && (len(rows)%size != 0 && len(rows) < 2*size || 2*st.queensIn(rows[:size]...) < size)
	if height < size || unsure {
		height = evenRows(rows)
		r.reject(at, WrongHeight, height, size)
		return height
	}
	r.accept(Grids, at, st.board(rows[:size]))
	return size
}

func (st style) board(rows []gridRow) Board {
	queens := make([]solver.Square, 0, len(rows))
	for i, row := range rows {
		for j, c := range row.cells {
			if c == st.queen {
				queens = append(queens, solver.Square{Row: i, Col: j})
			}
		}
	}
	return fromSquares(len(rows), 0, queens)
}
