package replay

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/eightqueens/queens/solver/notation"
)

// sampleLength is how much of a text decides how to read it.
const sampleLength = 64 << 10

// Options says what is known about a trace.
type Options struct {
	Size      int           // of the board; 0 if it is not given
	UsualSize int           // stands in if the size is neither given nor stated
	Base      notation.Base // what the numbers count from, if that is known
	ByColumn  bool          // a list has an entry for each column. Grids and pairs show this themselves.
}

// Read reads and judges a trace. The error is the context's, or an *Error if not even one placement can be read.
func Read(ctx context.Context, text string, o Options) (*Search, error) {
	if o.Size > MaxSize {
		return nil, &Error{Cause: TooLarge}
	}
	text = withoutCutLine(text)
	p, w := choose(ctx, text, o)
	if drawn := w.gridSize; len(text) > sampleLength && len(w.placements) > 0 {
		p = scan(ctx, text, p.form)
		w = settle(p, w.reading)
		w.gridSize = drawn
		w.unread = cmp.Or(w.unread, p.unread)
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case w.deepest < 2 && w.unread != nil && len(w.placements) > 0:
		return nil, w.unread
	case len(w.placements) == 0 || w.passedOver > len(w.placements) || w.deepest < 2 && len(w.placements) > 2:
		return nil, &Error{Cause: NoTrace}
	case w.stale && w.repeats > 0:
		return nil, &Error{Cause: Unclear}
	}
	stated, err := w.statedSize(p.Sizes)
	if err != nil {
		return nil, err
	}
	o.Size = cmp.Or(o.Size, stated.Size, o.UsualSize)
	after := silent
	switch {
	case p.CrashLine > 0:
		after = crash
	case p.Total.Line > int(w.lastLine), p.ClosingLine > int(w.lastLine) && p.ClosingLine != int(p.unterminated):
		after = summary
	}
	s, err := judge(ctx, w, o, after)
	if err != nil {
		return nil, err
	}
	switch {
	case w.isDoubtful(s) && w.strayLine > 0:
		return nil, &Error{Line: int(w.strayLine), Cause: Gap}
	case w.isDoubtful(s):
		return nil, &Error{Cause: NoTrace}
	}
	s.Stated = stated
	s.CrashLine = p.CrashLine
	if p.Total.Line > int(w.lastLine) {
		s.Total = p.Total
	}
	return s, nil
}

// statedSize returns the size that is stated above a search or below it. Within it, "4 queens" is only how far it has got.
func (w *walk) statedSize(sizes []notation.Stated) (stated notation.Stated, err error) {
	for _, s := range sizes {
		next, _ := slices.BinarySearchFunc(w.placements, s.Line+1, func(p placement, line int) int { return int(p.line) - line })
		switch {
		case s.Size < min(w.deepest, smallestSolved):
		case next == 0 || stated.Size == 0 && s.Line > int(w.lastLine):
			stated = s
		case stated.Size > 0 && s.Size != stated.Size && next < len(w.placements) && w.placements[next].cell == w.placements[0].cell:
			return s, &Error{Line: s.Line, Cause: Several}
		}
	}
	return stated, nil
}

// Recognise reports whether a text begins as a trace does, and so is no list of solutions.
// The line is that of its first placement.
func Recognise(ctx context.Context, text string) (_ Form, line int, ok bool) {
	_, w := choose(ctx, text, Options{})
	if w.deepest < 2 {
		return "", 0, false
	}
	line = int(w.placements[0].line)
	const (
		fewest     = 3
		convincing = 12 // placements, after which a line that cannot be read is only damage
	)
	if w.style.form == Moves && w.back == 0 && 2*w.sideways < len(w.placements)/w.deepest+2 {
		// Solutions may be printed with a queen to a line. Damage to those would show as a fault.
		s, err := judge(ctx, w, Options{}, silent)
		return Moves, line, w.sideways > 0 && err == nil && s.Faults == 0
	}
	count := len(w.placements)
	return w.style.form, line, count >= fewest && count > w.passedOver && (w.unread == nil || count >= convincing)
}

// Builds reports whether a text begins as a trace whose placements arrive at each of some whole boards in turn.
// The boards may count from any number.
func Builds(ctx context.Context, text string, boards [][]int) bool {
	_, w := choose(ctx, text, Options{})
	if w.width > 0 {
		return false // the arrays are those boards themselves
	}
	var path []int
	isPath := func(board []int) bool {
		return slices.EqualFunc(path, board, func(a, b int) bool { return a-path[0] == b-board[0] })
	}
	for _, p := range w.placements {
		path = append(path[:p.depth], int(p.value))
		for len(boards) > 0 && isPath(boards[0]) {
			boards = boards[1:]
		}
	}
	return len(boards) == 0
}

// choose returns the best walk through the start of a text, and the printout that it follows.
func choose(ctx context.Context, text string, o Options) (chosen *printout, best *walk) {
	if len(text) > sampleLength {
		text = text[:strings.LastIndexAny(text[:sampleLength], "\r\n")+1]
	}
	best = new(walk)
	bestScore := 0
	grids := scan(ctx, text, notation.GridSteps)
	for _, p := range []*printout{grids, scan(ctx, text, notation.ListSteps)} { // a grid of 0s and 1s is also lists
		for _, r := range p.readings(o) {
			w := settle(p, r)
			score := w.score()
			if r.stale {
				score = staleScore(ctx, w, best, o)
			}
			if score > bestScore {
				chosen, best = p, w
				bestScore = score
			}
		}
	}
	moves := scan(ctx, text, notation.MoveSteps)
	switch w := chooseMoves(ctx, moves, o); {
	case w == nil:
	case w.score() > bestScore && (!best.isWhole() || best.stale || best.repeats > 0):
		chosen, best = moves, w
	case w.score() == bestScore && w.style.action == notation.Placed:
		best.swapped = w.swapped // both are printed, and a list does not show which way it runs
	}
	if len(grids.boards) > 0 && int(grids.boards[0].width) >= best.deepest {
		best.gridSize = grids.boards[0].width // the solutions may be drawn, if the steps are not
	}
	return chosen, best
}

// isWhole reports whether a walk explains every board, and enough of them for that to be no accident.
func (w *walk) isWhole() bool {
	const enough = 8
	return w.deepest > 1 && w.unread == nil && w.passedOver == 0 && len(w.placements)-w.repeats >= enough
}

// staleScore marks down a reading with stale entries, since it can explain more than it should:
// it must beat a plain reading clearly, and a misread 0 shows as a queen under attack.
func staleScore(ctx context.Context, w, best *walk, o Options) int {
	if w.deepest < 2 {
		return 0
	}
	s, err := judge(ctx, w, o, silent)
	hasRival := !best.stale && best.isWhole() && (best.style == w.style || best.style.form == Grids)
	if err != nil || hasRival && (s.Faults > 0 || s.Unread != nil) {
		return 0
	}
	score := w.score() - 3
	if len(s.Findings) > 0 && s.Findings[0].Step <= 2 && w.placements[1].value == 0 {
		score -= 4
	}
	if s.Unread == nil && s.Faults == 0 {
		score += 3
	}
	return score
}

// readings returns the ways to take a printout, the plainest first.
func (p *printout) readings(o Options) (readings []reading) {
	counts := p.counts()
	common := make([]int, len(p.styles))
	for i := range common {
		common[i] = i
	}
	const mostStyles = 6
	slices.SortStableFunc(common, func(a, b int) int { return cmp.Compare(counts[b], counts[a]) })
	common = common[:min(len(common), mostStyles)]
	slices.Sort(common) // a queen is placed before it is removed, so the earlier style wins a tie
	for _, anyLabel := range []bool{false, true} {
		for _, index := range common {
			if !anyLabel || len(p.styles) > 1 {
				readings = p.appendReadings(readings, index, anyLabel, o)
			}
		}
	}
	return readings
}

func (p *printout) appendReadings(readings []reading, index int, anyLabel bool, o Options) []reading {
	r := reading{style: p.styles[index], anyLabel: anyLabel}
	if r.style.form != Lists {
		return append(readings, r)
	}
	widths := map[int16]int{}
	var boards, packed, marked int
	var width int16
	var highest int8
	for _, b := range p.boards {
		if int(b.style) != index {
			continue
		}
		boards++
		for _, c := range p.cellsOf(b) {
			highest = max(highest, c.value)
		}
		widths[b.width]++
		if widths[b.width] > widths[width] {
			width = b.width
		}
		if b.packed {
			packed++
		}
		if len(p.cellsOf(b)) < int(b.width) {
			marked++
		}
	}
	r.packed = packed > 0 && packed+widths[1] == boards
	// Beside arrays, a few other lists may share their style, such as a total.
	const few = 2
	isArray := (width > 2 || width == 2 && marked > 0) && // two numbers are more likely a square
		boards-widths[width] <= few
	if marked == 0 || !isArray {
		readings = append(readings, r)
	}
	if !isArray || marked == 0 && highest <= 1 { // the rows of a grid
		return readings
	}
	r.width = width
	for _, stale := range []bool{false, true} {
		r.stale = stale
		if marked == 0 && o.Base != notation.FromZero && (o.Base == notation.FromOne || p.zeroMayBeEmpty(index, width)) {
			zeroEmpty := r
			zeroEmpty.zeroEmpty = true
			readings = append(readings, zeroEmpty)
		}
		if marked > 0 || stale {
			readings = append(readings, r)
		}
	}
	r.skipFirst = true
	if marked == 0 {
		readings = append(readings, r)
	}
	return readings
}

// zeroMayBeEmpty reports whether arrays can count from 1, with 0 for an empty row. If a 0 comes before
// a queen, and no number is as large as it would then get, it is the first column.
func (p *printout) zeroMayBeEmpty(index int, width int16) bool {
	var zeroAtFirst, zeroLater, firstUsed bool
	for _, b := range p.boards {
		if int(b.style) != index || b.width != width {
			continue
		}
		cells := p.cellsOf(b)
		for i, c := range cells {
			switch {
			case int16(c.value) == width:
				return true
			case c.value == 0:
			case i == 0:
				firstUsed = true
			case cells[i-1].value == 0 && i == 1:
				zeroAtFirst = true
			case cells[i-1].value == 0:
				zeroLater = true
			}
		}
	}
	return !zeroLater && (!zeroAtFirst || !firstUsed)
}

// A closing is what a program prints after its last board.
type closing int

const (
	silent  closing = iota
	summary         // which shows that the trace was not cut off
	crash
)
