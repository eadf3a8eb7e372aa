package replay

import "slices"

// smallestSolved is the first size after 1 that has a solution to print.
const smallestSolved = 4

// A reading is one way to take a printout.
type reading struct {
	style     style
	anyLabel  bool  // boards count whatever their label
	width     int16 // of every board, if they are arrays
	zeroEmpty bool  // 0 marks an empty row
	stale     bool  // entries may be left over, so only the first that differs is a queen
	skipFirst bool  // the first board is the array before the search
	packed    bool  // digits stand with nothing between them
	swapped   bool  // the moves go column by column

	returns    bool // a board is also printed on the way back
	echoes     bool // every board is printed twice
	echoesFull bool // every full board is, as a solution
}

// A placement is a queen, put down on top of depth others.
type placement struct {
	line  int32
	depth int8
	cell
}

// A walk is the placements that a reading finds, with the evidence for and against that reading.
type walk struct {
	reading
	placements []placement
	unread     *Error
	lastLine   int32  // of the last board that was used
	path       []cell // the queens now on the board

	tries     bool     // a square is printed before it is tested
	scant     bool     // it shows too little to be sure of the reading
	strayLine int32    // of the first move that is not in the next row or an earlier one
	gridSize  int16    // of the text's grids, if it has any
	longest   int      // the most queens on a board
	tried     [][]cell // below each part of the path
	previous  []cell   // the last array, if entries are stale
	sameRun   int      // how often the board of the path has been printed again

	deepest                  int
	repeats, sideways, back  int // placements made again, or straight after a deeper board; boards that only lose queens
	passedOver               int
	full, echoed, echoedFull int
}

// follow walks through the boards of a printout.
func follow(p *printout, r reading) *walk {
	w := &walk{reading: r, tried: make([][]cell, huge+1)}
	own := make([]bool, len(p.styles))
	for i, s := range p.styles {
		own[i] = s == r.style || r.anyLabel && r.style.resembles(s)
	}
	isOwn := func(b board) bool { return own[b.style] && (r.width == 0 || b.width == r.width) }
	last := 0
	for i, b := range p.boards {
		if isOwn(b) {
			w.longest = max(w.longest, len(p.cellsOf(b)))
			last = i
		}
	}
	w.placements = make([]placement, 0, last+1)
	skip := r.skipFirst
	var queens []cell
	for i, b := range p.boards {
		queens = r.appendQueens(queens[:0], p.cellsOf(b), b.packed)
		isBare := !r.style.bracketed && r.style.form == Lists
		switch {
		case !isOwn(b):
			// A prompt shares the line of the first board, and a solution may be printed in place of the last queen.
			isFirst := len(w.placements) == 0 && i < last && isOwn(p.boards[i+1]) && w.leadsTo(queens, p.cellsOf(p.boards[i+1]))
			if r.style.resembles(p.styles[b.style]) && (isFirst || w.completedBy(queens)) {
				skip = false
				w.take(queens, b.line)
			}
		case skip:
			skip = false
		case isBare && r.width == 0 && (i == last && w.isTotal(queens) || i < last && w.isSize(queens, p.boards[i+1])):
		case isBare && b.line == p.unterminated && w.mayBeCutShort(queens, p.styles[b.style]):
		default:
			w.take(queens, b.line)
		}
		if w.unread != nil {
			break
		}
	}
	return w
}

// appendQueens adds the cells that are queens in this reading.
func (r reading) appendQueens(queens, cells []cell, packed bool) []cell {
	if packed && !r.packed {
		value := 0
		for _, c := range cells {
			value = min(10*value+int(c.value), huge)
		}
		return append(queens, cell{0, int8(value)})
	}
	for _, c := range cells {
		if c.value != 0 || !r.zeroEmpty {
			queens = append(queens, c)
		}
	}
	return queens
}

// leadsTo reports whether a board can be the first of a search whose second is next.
func (w *walk) leadsTo(queens, next []cell) bool {
	return len(queens) > 0 && len(next) > 1 && queens[0] == next[0] && (len(queens) == 1 || w.stale)
}

// completedBy reports whether a board is the path and one more queen, and longer than any of the trace's own.
func (w *walk) completedBy(queens []cell) bool {
	return len(queens) >= max(w.longest+1, smallestSolved) && len(queens) == len(w.path)+1 && slices.Equal(w.path, queens[:len(w.path)])
}

// isTotal reports whether a last bare number is the count of solutions, and not a queen in the first row.
func (w *walk) isTotal(queens []cell) bool {
	if len(queens) != 1 || len(w.placements) == 0 {
		return false
	}
	value := int(queens[0].value)
	isNext := len(w.path) > 0 && value == int(w.path[0].value)+1 && value < w.longest
	return value > w.longest+1 || len(w.tried[0]) >= w.longest && w.longest > 2 && slices.Contains(w.tried[0], queens[0]) ||
		!isNext && (value == min(w.full, huge) || value == 0)
}

// isSize reports whether a first bare number is the size of the board, as the program echoed it.
func (w *walk) isSize(queens []cell, next board) bool {
	return len(w.placements) == 0 && len(queens) == 1 && w.longest > 2 && int(queens[0].value) >= w.longest && next.width == 1
}

// mayBeCutShort reports whether an unfinished last line could be the start of another board.
func (w *walk) mayBeCutShort(queens []cell, s style) bool {
	const twoDigits = 8 // a search this deep may be of a size whose numbers can be cut in half
	inLabel := s != w.style || s.label != 0 && (len(queens) == 1 || w.anyLabel)
	inNumber := w.longest >= twoDigits && len(queens) < w.longest
	inList := len(queens) <= len(w.path) && slices.Equal(queens, w.path[:len(queens)])
	return inLabel || inNumber || inList
}

// take follows the search to its next board.
func (w *walk) take(queens []cell, line int32) {
	kept := 0
	for kept < len(w.path) && (kept < len(queens) && queens[kept] == w.path[kept] || slices.Contains(queens, w.path[kept])) {
		kept++
	}
	isFull := len(queens) >= max(w.longest, smallestSolved)
	if w.stale {
		queens = w.withoutStale(queens, kept)
	}
	switch gained := len(queens) - kept; {
	case gained > 1 && isFull && len(w.placements) > 0:
		w.passedOver++ // a solution, printed in some other way
		return
	case gained > 1:
		w.unread = &Error{Line: int(line), Cause: Gap}
		return
	case gained == 1:
		if 0 < kept && kept < len(w.path) {
			w.sideways++
		}
		w.place(kept, w.newIn(queens, kept), line)
	case gained < 0:
	case kept == len(w.path):
		w.takeSame(line)
	case w.returns || kept == 0:
		w.back++
		w.path = w.path[:kept]
	default:
		w.place(kept-1, w.path[kept-1], line)
	}
	w.lastLine = line
}

// newIn returns the queen that is not among the first of the path.
func (w *walk) newIn(queens []cell, kept int) cell {
	for _, queen := range slices.Backward(queens) {
		if !slices.Contains(w.path[:kept], queen) {
			return queen
		}
	}
	return queens[kept] // a square that is listed twice
}

// withoutStale cuts an array after its first new entry, if the rest is left over or was set back to 0.
func (w *walk) withoutStale(queens []cell, kept int) []cell {
	if kept >= len(queens) {
		return queens
	}
	for _, c := range queens[kept+1:] {
		if c.value != 0 && !slices.Contains(w.previous, c) {
			return queens
		}
	}
	w.previous = append(w.previous[:0], queens...)
	return queens[:kept+1]
}

// takeSame takes a board that is the same as the last.
func (w *walk) takeSame(line int32) {
	depth := len(w.path)
	if depth == 0 {
		return
	}
	w.sameRun++
	isFull := w.isFull(depth)
	if w.sameRun == 1 {
		w.echoed++
		if isFull {
			w.echoedFull++
		}
	}
	allowed := 0
	switch {
	case w.returns:
		allowed = MaxSize + 2 // once for each square tried, and on the way in and out
	case w.echoes || isFull && w.echoesFull:
		allowed = 2
	}
	if w.sameRun > allowed {
		run := w.sameRun
		w.place(depth-1, w.path[depth-1], line)
		w.sameRun = run
	}
}

func (w *walk) isFull(depth int) bool {
	if w.zeroEmpty {
		return depth >= int(w.width)-1 && depth == w.deepest // the first entry may be unused
	}
	return depth >= max(w.longest, int(w.width), smallestSolved)
}

func (w *walk) place(depth int, queen cell, line int32) {
	switch {
	case depth >= huge:
		w.unread = &Error{Line: int(line), Cause: TooLarge}
		return
	case len(w.placements) == MaxBoards:
		w.unread = &Error{Line: int(line), Cause: TooLong}
		return
	case slices.Contains(w.tried[depth], queen):
		w.repeats++
	case len(w.tried[depth]) < huge:
		w.tried[depth] = append(w.tried[depth], queen)
	}
	w.tried[depth+1] = w.tried[depth+1][:0]
	w.path = append(w.path[:depth], queen)
	w.placements = append(w.placements, placement{line, int8(depth), queen})
	w.deepest = max(w.deepest, depth+1)
	w.sameRun = 0
	if w.isFull(depth + 1) {
		w.full++
	}
}

// score is how much of a printout a reading explains.
func (w *walk) score() int {
	if w.deepest < 2 {
		return min(len(w.placements), 1)
	}
	return 2*(len(w.placements)-w.repeats) - w.passedOver
}

// settle follows a printout, having found out which boards are printed more than once by design.
func settle(p *printout, r reading) *walk {
	if r.style.form == Moves {
		return followMoves(p, r)
	}
	r.returns = true
	w := follow(p, r)
	// A program that goes back to a board only to search below it again is repeating itself.
	const rarest = 3 // a print on the way back comes at least once for this many moves sideways
	r.returns = w.back > 0 && (w.sideways == 0 || w.back > 2*w.repeats && rarest*w.back >= w.sideways)
	if r.returns || w.back+w.echoed == 0 {
		return w
	}
	r.echoes = w.echoed > 2 && w.echoed >= len(w.placements)-1 && w.back == 0
	unechoed := w.full - w.echoedFull
	r.echoesFull = unechoed <= 0 || unechoed == 1 && w.isFull(len(w.path)) && w.sameRun == 0
	return follow(p, r)
}
