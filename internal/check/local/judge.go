package local

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/eightqueens/queens/internal/check/replay"
	"github.com/eightqueens/queens/internal/position"
	"github.com/eightqueens/queens/internal/words"
	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation"
)

// judgement is a printout as it is judged by one convention and base.
type judgement struct {
	Log
	p      *printout
	rules  Rules
	stepOf []uint64 // of each board of the printout
}

func (p *printout) judge(ctx context.Context, o Options, convention Convention, base int) *Log {
	j := &judgement{Log: p.Log, p: p, rules: o.Rules, stepOf: make([]uint64, len(p.boards))}
	j.Convention, j.Base, j.Costs = convention, base, len(p.costs)
	if j.IsClimb() {
		j.climb(ctx)
	} else {
		for i := range p.boards {
			j.add(i, false)
		}
	}
	j.checkCosts()
	for _, line := range p.broken {
		if !p.mayBeCut(line) {
			next, _ := slices.BinarySearchFunc(j.Boards, line, func(b Board, line int) int { return b.Line - line })
			j.Findings = append(j.Findings, Finding{Kind: NoBoard, Line: line, Step: uint64(max(next-1, 0)), Text: words.LogNoBoard.With(j.Size)})
		}
	}
	// A wrong cost is the likely cause of a wrong move on its line.
	slices.SortStableFunc(j.Findings, func(a, b Finding) int { return 2*(a.Line-b.Line) + one(b.Kind == WrongCost) - one(a.Kind == WrongCost) })
	j.Faults = len(j.Findings)
	j.Findings = j.Findings[:min(j.Faults, replay.MaxFindings)]
	return &j.Log
}

func (j *judgement) queens(board int) []int8 {
	queens := make([]int8, j.Size)
	for line, place := range j.p.boards[board].list {
		queens[line] = int8(place - j.Base)
	}
	return queens
}

func (j *judgement) add(board int, restart bool) {
	j.stepOf[board] = uint64(len(j.Boards))
	j.Boards = append(j.Boards, Board{Line: j.p.boards[board].line, Queens: j.queens(board), Restart: restart})
	j.Restarts += one(restart)
}

func (j *judgement) checkCosts() {
	byWord := map[int32][]cost{}
	for _, c := range j.p.costs {
		byWord[c.word] = append(byWord[c.word], c)
	}
	// A log may give both h and a fitness.
	own := map[int32]Convention{}
	for word, costs := range byWord {
		right := j.p.tally(costs)
		own[word] = j.Convention
		if most := slices.Max(right[:]); most > right[j.Convention]+1 && 2*most > len(costs) {
			own[word] = Convention(slices.Index(right[:], most))
		}
	}
	for _, c := range j.p.costs {
		want := j.p.boards[c.board].costs[own[c.word]]
		cutShort := j.p.mayBeCut(c.line) && strings.HasPrefix(strconv.Itoa(want), strconv.Itoa(c.value))
		if c.value != want && !cutShort {
			text := words.LogWrongCost.With(c.value, want, own[c.word].Name())
			j.Findings = append(j.Findings, Finding{Kind: WrongCost, Line: c.line, Step: j.stepOf[c.board], Text: text})
		}
	}
}

// path returns the boards that the search stood on, and whether any is then shown again as its result.
func (p *printout) path() (path []int, shownAgain bool) {
	apart := func(a, b int) int { return changes(p.boards[a].list, p.boards[b].list) }
	var all []int
	moves := 0
	for i, b := range p.boards {
		all = append(all, i)
		if !b.aside {
			moves += one(len(path) > 0 && apart(path[len(path)-1], i) == 1)
			path = append(path, i)
		}
	}
	// A log may call every step the best neighbour. Then the last of a climb was only looked at, unless it is better.
	if moves == 0 && (len(path) == 0 || len(all) < p.Size*(p.Size-1)) {
		path = slices.DeleteFunc(all, func(i int) bool {
			b := p.boards[i]
			return i > 0 && b.aside && (i+1 == len(p.boards) || !p.boards[i+1].aside) && b.costs[Pairs] >= p.boards[i-1].costs[Pairs]
		})
	}
	const longestSummary = 4
	for range longestSummary {
		last := len(path) - 1
		if last == 0 || apart(path[last-1], path[last]) <= 1 && !p.boards[path[last]].says.Has(notation.SaysEnd) ||
			!slices.ContainsFunc(path[:last], func(i int) bool { return apart(i, path[last]) == 0 }) {
			break
		}
		path, shownAgain = path[:last], true
	}
	return path, shownAgain
}

// climb judges the moves and the stops.
func (j *judgement) climb(ctx context.Context) {
	path, shownAgain := j.p.path()
	apart := func(i int) int { return changes(j.p.boards[path[i-1]].list, j.p.boards[path[i]].list) }
	var moves, unannounced int
	for i := 1; i < len(path); i++ {
		moves += one(apart(i) == 1)
		unannounced += one(apart(i) > 1 && !j.p.boards[path[i]].says.Has(notation.SaysStart))
	}
	j.add(path[0], false)
	here := j.Convention.survey(j.Boards[0].Queens)
	sideways := 0
	for i := 1; i < len(path) && ctx.Err() == nil; i++ {
		changed, says := apart(i), j.p.boards[path[i]].says
		j.stepOf[path[i]] = uint64(len(j.Boards) - 1)
		if changed == 0 {
			continue
		}
		next := j.Convention.survey(j.queens(path[i]))
		// On a small board, a random start may be as near as a move.
		const small = 6
		stepsTaken := j.p.boards[path[i]].step - j.p.boards[path[i-1]].step
		announced := says.Has(notation.SaysStart) || stepsTaken < 0
		restart := announced && (changed > 1 || here.stuck())
		if here.stuck() {
			restart = restart || changed > 1 || j.Size <= small && unannounced > 0 && next.h > here.best
		} else {
			restart = restart || moves > 0 && (changed > 2 && next.h > here.h || 3*changed > 2*j.Size)
		}
		onlyEnds := moves == 0 && says.Has(notation.SaysEnd)
		switch {
		case changed > 1 && !announced && (onlyEnds || stepsTaken >= changed):
			j.Sparse = true
		case restart && !here.stuck():
			j.Findings = append(j.Findings, j.stop(here))
		case !restart:
			sideways = (sideways + 1) * one(next.h == here.h)
			j.move(path[i], here, next, sideways)
		}
		if restart {
			sideways = 0
		}
		j.add(path[i], restart)
		here = next
	}
	j.Sparse = j.Sparse || len(j.p.boards) == 1
	for i, b := range j.p.boards { // those that are off the path go with the step before
		if i > 0 && j.stepOf[i] == 0 && b.line > j.Boards[0].Line {
			j.stepOf[i] = j.stepOf[i-1]
		}
	}
	if here.stuck() {
		return
	}
	stop := j.stop(here)
	if (j.p.concluded || shownAgain) && j.CrashLine == 0 {
		j.Findings = append(j.Findings, stop)
	} else {
		j.Unfinished = &stop
	}
}

func (j *judgement) stop(here landscape) Finding {
	step := len(j.Boards) - 1
	text := words.Join(words.LogStopped.With(j.Convention.stated(here.h, j.Size)), j.better(here))
	return Finding{Kind: StoppedEarly, Line: j.Boards[step].Line, Step: uint64(step), Text: text}
}

// move judges the move from the latest step to a board of the printout. It is the last of that many sideways.
func (j *judgement) move(board int, here, next landscape, sideways int) {
	step := len(j.Boards) - 1
	f := Finding{Kind: NotBestMove, Line: j.p.boards[board].line, Step: uint64(step)}
	for line, place := range j.queens(board) {
		if place != j.Boards[step].Queens[line] {
			f.Moved = append(f.Moved, j.square(line, int(place)))
		}
	}
	j.Moves++
	j.gains += one(next.h < here.h)
	j.Sideways = max(j.Sideways, sideways)
	moved := func() words.Text {
		return words.LogMoved.With(j.name(f.Moved[0]), j.Convention.stated(here.h, j.Size), j.Convention.stated(next.h, j.Size))
	}
	switch {
	case len(f.Moved) > 1:
		f.Text = words.LogSeveralMoved.With(len(f.Moved))
	case next.h > here.h && here.stuck():
		f.Text = words.Join(moved(), words.LogWorse)
	case next.h > here.best:
		f.Text = words.Join(moved(), j.better(here))
	case j.rules.Limited && sideways == j.rules.Sideways+1:
		f.Text = words.Join(moved(), words.LogPastSideways.With(sideways, j.rules.Sideways))
	default:
		return
	}
	j.Findings = append(j.Findings, f)
}

// better names a best move from the latest step.
func (j *judgement) better(here landscape) words.Text {
	best := j.bestSquares(j.Boards[len(j.Boards)-1].Queens, here)
	return words.LogBetter.With(j.name(best[0]), j.Convention.stated(here.best, j.Size))
}

func (l *Log) bestSquares(queens []int8, here landscape) (best []solver.Square) {
	for line, moves := range here.moves {
		for place, h := range moves {
			if h == here.best && place != int(queens[line]) {
				best = append(best, l.square(line, place))
			}
		}
	}
	return best
}

func (l *Log) square(line, place int) solver.Square {
	if l.ByColumn {
		return solver.Square{Row: place, Col: line}
	}
	return solver.Square{Row: line, Col: place}
}

// Numbering returns how the log names rows and columns.
func (l *Log) Numbering() position.Numbering {
	return position.Numbering{FromZero: l.Base == 0 && !l.Drawn, ByColumn: l.ByColumn}
}

func (l *Log) name(s solver.Square) words.Text { return l.Numbering().Square(s, l.Size) }
