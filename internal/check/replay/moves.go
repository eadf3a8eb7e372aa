package replay

import (
	"context"
	"slices"

	"github.com/eightqueens/queens/solver/notation"
)

// fewestTelling is how many placements show that a loose reading is no accident.
const fewestTelling = 4

// chooseMoves returns the walk through a printout of moves, by rows or by columns, or nil if it is no search.
func chooseMoves(ctx context.Context, p *printout, o Options) (best *walk) {
	// One print statement tells the search: of those that most surely place queens, the commonest.
	// If no word says which, it is the first, since a search begins by placing a queen.
	counts := p.counts()
	main := -1
	for i, s := range p.styles {
		switch {
		case s.action > notation.Placed || counts[i] < 2:
		case main < 0 || s.action > p.styles[main].action:
			main = i
		case s.action == p.styles[main].action && counts[i] > counts[main] && s.action != notation.Named:
			main = i
		}
	}
	if main < 0 {
		return nil
	}
	fewest := 0
	for _, swapped := range []bool{false, true} {
		w := followMoves(p, reading{style: p.styles[main], swapped: swapped})
		if w.deepest < 2 {
			continue
		}
		s, err := judge(ctx, w, o, silent)
		if err == nil && !w.isDoubtful(s) && (best == nil || s.Faults < fewest) {
			best, fewest = w, s.Faults
		}
	}
	return best
}

// isDoubtful reports whether the faults of a search may come of misreading it.
func (w *walk) isDoubtful(s *Search) bool {
	switch {
	case s.Faults == 0 && s.Unread == nil:
		return false
	case w.style.form != Moves:
		// Any few lines that end in a number can be read in these ways.
		return w.deepest < 2 || (w.anyLabel || w.packed) && len(w.placements) < fewestTelling
	}
	onlySolutions := w.back+w.sideways == 0 && len(w.placements) > w.deepest && len(w.placements)%w.deepest == 0
	mayBeRemovals := w.style.action == notation.Named && w.repeats > 0
	return w.scant || w.strayLine > 0 || onlySolutions || mayBeRemovals
}

// followMoves walks through moves. It needs no removals, since a queen in a row that has one takes its place.
func followMoves(p *printout, r reading) *walk {
	w := &walk{reading: r, tried: make([][]cell, huge+1), tries: r.style.action == notation.Tried}
	var highest int8
	for _, b := range p.boards {
		s, queen := p.styles[b.style], p.cellsOf(b)[0]
		if r.swapped {
			queen = cell{queen.value, queen.at}
		}
		top := len(w.path) - 1
		isTop := top >= 0 && w.path[top] == queen
		switch {
		case b.line == p.unterminated && p.endsInBracket: // it may be the start of a longer list
		case b.line == p.unterminated && highest >= 10 && 10*int(min(queen.at, queen.value)) <= int(highest) && top+1 < int(highest):
			// Its last number may have lost a digit.
		case s == r.style:
			depth := slices.IndexFunc(w.path, func(c cell) bool { return c.at == queen.at })
			if depth < 0 {
				depth = len(w.path)
			} else if depth > 0 {
				w.sideways++
			}
			w.place(depth, queen, b.line)
			w.lastLine = b.line
			highest = max(highest, queen.at, queen.value)
			if rows := int(queen.at) - int(w.placements[0].at); w.strayLine == 0 && max(rows, -rows) != depth {
				w.strayLine = b.line
			}
		case isTop && s.action == notation.Removed:
			w.path = w.path[:top]
			w.back++
			w.lastLine = b.line
		case isTop && s.action == notation.Rejected:
			w.tries = true
		}
		if w.unread != nil {
			break
		}
	}
	mayBeOther := r.style.action == notation.Named && r.style != p.styles[0] // an earlier line may be the only placement
	w.scant = mayBeOther || len(w.placements) < fewestTelling && (w.tries || p.endsMidLine)
	return w
}
