package notation

import (
	"slices"
	"strings"

	"github.com/eightqueens/queens/solver"
)

// readGrids reads the drawn boards, and returns the text without them.
func (r *reader) readGrids() string {
	strips, numeric := r.findStrips()
	if len(strips) == 0 {
		return r.text
	}
	r.onlyOnes = r.options.Base == FromZero && only(r.text, "1\n")
	binary := style{alphabet: alphabet{'1', '0'}}
	r.fewBinary = 4*countIf(strips, func(s strip) bool { return binary.spells(s.cells()) }) < numeric
	var rows []gridRow
	for _, st := range append(electStyles(strips, numeric), usualStyles()...) {
		for _, chain := range r.chains(strips, st) {
			for _, block := range mendBlocks(blocksOf(chain), st) {
				if !r.stopped() && !st.misnumbered(block) {
					rows = rowsOf(rows, block, st)
					r.readBlock(rows, len(block), st)
				}
			}
		}
	}
	if r.queen == "" || r.err != nil {
		return r.text
	}
	r.boards[Grids] = sortedBy(r.boards[Grids], Board.Line)
	var rest strings.Builder
	from := int32(0)
	for _, s := range strips {
		if s.taken {
			rest.WriteString(r.text[from:s.start])
			rest.WriteByte(' ')
			for range strings.Count(r.text[s.start:s.end], softBreak) {
				rest.WriteString(softBreak)
			}
			from = s.end
		}
	}
	rest.WriteString(r.text[from:])
	return rest.String()
}

// chains returns the strips of a style, divided where a line of words or numbers comes between.
func (r *reader) chains(strips []strip, st style) (chains [][]*strip) {
	var all []*strip
	from := 0
	for i := range strips {
		s := &strips[i]
		if s.taken || s.solid != st.solid && (s.solid || len(s.cells()) > 1) || !st.spells(s.cells()) || st.numeric() && isCount(s) {
			continue
		}
		if all == nil {
			all = make([]*strip, 0, len(strips)-i)
		} else if hasWordyLine(r.text[all[len(all)-1].end:s.start]) {
			chains, from = push(chains, all[from:]), len(all)
		}
		all = append(all, s)
	}
	if all == nil {
		return nil
	}
	return append(chains, all[from:])
}

// isCount recognises "0 1 2" and "1 2 3", which head the columns of a grid.
func isCount(s *strip) bool {
	n, lead := len(s.cells()), rune(s.lead)
	return n <= 2 && s.symbols[1] == lead+1 && s.symbols[n] == lead+rune(n) && rune(s.trail) == s.symbols[n]+1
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
			blocks, from = push(blocks, chain[from:i+1]), i+1
		}
	}
	return append(blocks, chain[from:])
}

// mendBlocks joins the two halves of a board that a stray blank line divides.
func mendBlocks(blocks [][]*strip, st style) [][]*strip {
	var rows []gridRow
	mended := blocks[:0]
	for i := 0; i < len(blocks); i++ {
		block := blocks[i]
		if i+1 < len(blocks) && len(block)+len(blocks[i+1]) <= len(block[0].symbols) {
			both := block[:len(block)+len(blocks[i+1])] // they are neighbours in their chain
			if rows = rowsOf(rows, both, st); len(rows) == rows[0].width() && evenRows(rows) == len(rows) {
				block, i = both, i+1
			}
		}
		mended = append(mended, block)
	}
	return mended
}

// misnumbered reports whether rows of numbers have foreign digits at their ends
// that are no coordinates, and so are lists. A coordinate changes with each row,
// and one on the right repeats one on the left.
func (st style) misnumbered(block []*strip) bool {
	if !st.numeric() {
		return false
	}
	foreign := func(c byte) bool { return isDigit(c) && !st.has(rune(c)) }
	for i, s := range block {
		if foreign(s.trail) && s.trail != s.lead || i > 0 && foreign(s.lead) && s.lead == block[i-1].lead {
			return true
		}
	}
	return false
}

// gridRow is a row as the text has it, which may be more or less than a board's.
type gridRow struct {
	from  *strip
	cells []rune
}

func (g gridRow) width() int { return len(g.cells) }

// rowsOf returns a block's rows, in the space of old ones. Their first and last
// symbols are coordinates if any of them is foreign to the style.
func rowsOf(old []gridRow, block []*strip, st style) []gridRow {
	leads, trails, count := true, true, 0
	for _, s := range block {
		leads = leads && (s.lead == 0 || st.has(rune(s.lead)))
		trails = trails && (s.trail == 0 || st.has(rune(s.trail)))
		count += 1 + len(s.breaks())
	}
	rows := old[:0]
	if cap(rows) < count {
		rows = make([]gridRow, 0, count)
	}
	for _, s := range block {
		from, end := int32(1), len(s.symbols)-1
		if leads && s.lead != 0 {
			from--
		}
		if trails && s.trail != 0 {
			end++
		}
		for _, to := range s.breaks() {
			rows, from = append(rows, gridRow{s, s.symbols[from:to]}), to
		}
		rows = append(rows, gridRow{s, s.symbols[from:end]})
	}
	return rows
}

func (st style) queensIn(rows ...gridRow) (n int) {
	for _, row := range rows {
		for _, c := range row.cells {
			if c == st.queen {
				n++
			}
		}
	}
	return n
}

// readBlock reads the rows that so many lines hold.
func (r *reader) readBlock(rows []gridRow, lines int, st style) {
	if !r.within(st.queensIn(rows...), maxParts) {
		return
	}
	if inner := st.unframed(rows); r.believable(inner, st) {
		r.take(rows)
		rows, lines = inner, len(inner)
	}
	st.trimMargins(rows)
	written := rows
	if laid := st.sideBySide(rows, lines); laid != nil {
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
	r.take(written)
	if r.queen == "" {
		r.queen = symbolName(st.queen)
	}
	for len(rows) > 0 && !r.stopped() {
		rows = rows[r.readGrid(rows, st):]
	}
}

// take keeps rows from being read again as anything else.
func (r *reader) take(rows []gridRow) {
	for _, row := range rows {
		row.from.taken = true
		r.hold(row.from.place)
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
	case size > 2 && st.listable(size, r.options.Base) && (!st.binary() || r.options.Base == FromZero || r.fewBinary):
		// These are lists too, and a base says that lists are expected.
		return square && (st.binary() && !r.fewBinary || r.options.Base == InferBase && st.oneEach(rows))
	case !st.guessed && queens > 0:
		return size > 2 || len(rows) > 2
	case !square:
		return false
	case st.numeric() && size <= 2:
		// These are lists too, except a 1 where lists count from 0.
		return size == 1 && queens > 0 && r.onlyOnes
	case size > 2:
		return queens > 0 || len(rows) == size || !st.numeric() && onOneLine(rows[:size])
	}
	return queens > 0 && st.queen == 'Q' && (size > 1 || len(r.boards[Grids]) == 0 || r.boards[Grids][0].size == 1) ||
		r.options.Size == size || len(r.text) <= len("* -\n- *\n")
}

func onOneLine(rows []gridRow) bool { return rows[0].from == rows[len(rows)-1].from }

// oneEach reports whether every row has one queen.
func (st style) oneEach(rows []gridRow) bool {
	return !slices.ContainsFunc(rows, func(g gridRow) bool { return st.queensIn(g) != 1 })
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
	// Where rows are left over, or queens are few and each row has its own line, nothing shows where the board ends.
	unsure := size > 1 && height > size &&
		(len(rows)%size != 0 && len(rows) < 2*size || 2*st.queensIn(rows[:size]...) < size && !onOneLine(rows[:size]))
	if height < size || unsure {
		height = evenRows(rows)
		r.reject(at, WrongHeight, height, size)
		return height
	}
	if st.queensIn(rows[:size]...) > MaxQueens {
		r.reject(at, TooLarge, 0, MaxQueens)
	} else {
		r.accept(Grids, at, st.board(rows[:size]))
	}
	return size
}

func (st style) board(rows []gridRow) Board {
	if st.oneEach(rows) {
		cols := make([]int, len(rows))
		for i, row := range rows {
			cols[i] = slices.Index(row.cells, st.queen)
		}
		return FromSolution(cols)
	}
	queens := make([]solver.Square, 0, st.queensIn(rows...))
	for i, row := range rows {
		for j, c := range row.cells {
			if c == st.queen {
				queens = append(queens, solver.Square{Row: i, Col: j})
			}
		}
	}
	return fromSquares(len(rows), 0, queens)
}
