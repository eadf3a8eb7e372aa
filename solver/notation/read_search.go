package notation

import (
	"slices"

	"github.com/eightqueens/queens/solver/notation/internal/form"
	"github.com/eightqueens/queens/solver/notation/internal/token"
)

// passOverSearch drops the boards on the way to an answer, and an answer that is shown again under another name.
func (r *reader) passOverSearch(out *Reading) {
	boards := out.Boards
	wordy := slices.ContainsFunc(r.text.Lines, func(l token.Line) bool { return l.Wordy })
	if len(boards) == 0 || !wordy && !slices.ContainsFunc(r.text.Tokens, func(t token.Token) bool { return t.Kind == token.Measure }) {
		return
	}
	s := r.searchOf(boards)
	out.Unreadable = slices.DeleteFunc(out.Unreadable, func(e *Error) bool {
		from := (e.Line - 1) * one(!s.single) // among several answers, only the line's own label counts
		trusted := s.labelled || s.stages[s.answer] != form.OnTheWay
		return trusted && e.Line < boards[s.answer].line && form.StageOf(r.text, from, e.Line-1, s.byMoves) == form.OnTheWay
	})
	out.Boards = boards[:0]
	for i, b := range boards {
		again := i < s.answer && b.equals(boards[i+1])
		step := s.stages[i] == form.OnTheWay && s.labelled || s.stages[i] < form.Answer && s.single
		switch {
		case again && (s.renames(i) || s.single && out.Steps > 1):
		case i > s.answer || i < s.answer && step && (!s.solved[i] || again || s.single):
			out.Steps++
		default:
			out.Boards = append(out.Boards, b)
			continue
		}
		out.PassedOver++
	}
}

// search is what the labels of a text's boards say of them.
type search struct {
	stages   []form.Stage
	solved   []bool
	answer   int  // the board that it ends on
	byMoves  bool // it shows the board after each move, and not only once that is full
	labelled bool // its labels mark steps, and do not stand mostly beside solutions as "after 17 moves" may
	single   bool // it is plainly a search for one answer, so a step needs no label
}

func (r *reader) searchOf(boards []Board) search {
	s := search{stages: make([]form.Stage, len(boards)), solved: make([]bool, len(boards))}
	s.byMoves = form.MovesAbove(r.text, boards[0].line-1) < boards[0].Size()
	var grader form.Grader
	above, solution := 0, -1
	for i, b := range boards {
		s.stages[i] = form.StageOf(r.text, min(above, b.line-1), b.line-1, s.byMoves)
		s.solved[i] = b.solved(&grader)
		above = b.line
		// After a solution, a search may take its queens back, or show the rest of a generation.
		windsUp := solution >= 0 && s.stages[i] == form.OnTheWay && (b.count() < b.Size() || b.line == boards[solution].line)
		if s.solved[i] {
			solution = i
		}
		if s.solved[i] || !windsUp {
			s.answer = i
		}
	}
	var marked, others, markedOthers int // the others are solutions other than the answer
	for i, b := range boards {
		isMarked, isOther := s.stages[i] == form.OnTheWay, s.solved[i] && !b.equals(boards[s.answer])
		marked += one(isMarked)
		others += one(isOther)
		markedOthers += one(isMarked && isOther)
	}
	s.labelled = marked > 0 && (markedOthers == 0 || 2*(markedOthers+1) <= marked)
	growing := len(boards) > 2 && s.solved[s.answer] && boards[0].count() <= 1 && boards[1].count() == boards[0].count()+1
	// "Solved:" above the last board says that those before it were not.
	ending := s.stages[s.answer]
	concludes := s.solved[s.answer] && (ending == form.Final || ending == form.Answer && s.answer == 1 && s.stages[0] == form.Unlabelled)
	s.single = others == 0 && (s.labelled || growing || concludes || len(boards) > 1 && form.NamesLocalSearch(r.text))
	return s
}

// renames reports whether the board after board i has a label of another sort.
func (s *search) renames(i int) bool {
	next := s.stages[i+1]
	return next != s.stages[i] && (next >= form.Titled || next == form.OnTheWay && i+1 == s.answer)
}

// passOverEmpty drops an empty board before or after a list of solutions: the
// working array, printed before the search or after it has taken every queen back.
func passOverEmpty(out *Reading) {
	boards := out.Boards
	last := len(boards) - 1
	if last < 1 || out.PassedOver == 0 {
		return
	}
	switch {
	case boards[0].count() == 0:
		boards = boards[1:]
	case boards[last].count() == 0:
		boards = boards[:last]
	default:
		return
	}
	var grader form.Grader
	if !slices.ContainsFunc(boards, func(b Board) bool { return !b.solved(&grader) }) {
		out.Boards = boards
		out.PassedOver++
	}
}

func (b Board) solved(grader *form.Grader) bool {
	return grader.Grade(b.Size(), b.cells, b.scattered) == form.Solved
}
