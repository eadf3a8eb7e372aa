// Package local reads and judges the log of a local search: whole boards, perhaps with their costs.
package local

import (
	"cmp"
	"context"
	"slices"

	"github.com/eightqueens/queens/internal/check/replay"
	"github.com/eightqueens/queens/internal/words"
	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation"
	"github.com/eightqueens/queens/solver/steps"
)

// Algorithms lists the searches whose logs can be judged.
var Algorithms = []steps.Algorithm{steps.HillClimb, steps.Annealing, steps.Genetic, steps.MinConflicts}

// Rules says what search was asked for.
type Rules struct {
	Algorithm steps.Algorithm // or "" to go by the log's words
	Limited   bool            // whether Sideways applies; otherwise a climb may make any number
	Sideways  int             // the most moves in a row that leave the cost the same
}

// Options says what is known about a log.
type Options struct {
	Rules
	replay.Options
}

// Kind is a sort of fault, by its name in JSON.
type Kind string

// The kinds.
const (
	WrongCost    Kind = "wrong-cost"
	NotBestMove  Kind = "not-best-move"
	StoppedEarly Kind = "stopped-early"
	NoBoard      Kind = "unreadable" // it is printed as the boards are, but has not one queen on each line
)

// Finding is a fault.
type Finding struct {
	Kind  Kind
	Line  int
	Step  uint64          // the index in Log.Boards of the board that shows it: for a move, the one before
	Moved []solver.Square // where the queens of a move went
	Text  words.Text
}

// Board is a step of a search.
type Board struct {
	Line    int
	Queens  []int8 // the place of each line's queen, from 0
	Restart bool
}

// Log is a search as it was read and judged. It is plain data, so that a worker can send it.
type Log struct {
	notation.Remarks
	Algorithm steps.Algorithm // as asked or as the log says; "" if neither does, and it was judged as a climb
	Size      int
	Stated    notation.Stated // the size, if the text gives it above the boards
	Base      int
	ByColumn  bool
	Drawn     bool // no board is a list

	Convention Convention
	Costs      int // how many were judged
	Unjudged   int // the first line with a cost that fits no board for certain, or 0

	Boards          []Board
	Moves, Restarts int
	Sideways        int  // the most in a row
	Sparse          bool // it leaves moves out

	Faults   int
	Findings []Finding // the first replay.MaxFindings, by line
	// Unfinished is set if the boards end where a better move was left, and nothing says that the search ended.
	// It may have stopped early, unless CutOff shows that more was to come.
	Unfinished *Finding
	CutOff     bool

	gains int // the moves that lowered the cost
}

// IsClimb reports whether the moves were judged.
func (l *Log) IsClimb() bool { return l.Algorithm == "" || l.Algorithm == steps.HillClimb }

// Read reads and judges a log. What the text leaves open is settled in the student's favour.
// The error is the context's, or a *replay.Error.
func Read(ctx context.Context, text string, o Options) (*Log, error) {
	p, err := scan(ctx, text, o)
	if err != nil {
		return nil, err
	}
	best := p.bestJudgement(ctx, o)
	// Only a move shows whether the queens of a drawn board keep to their rows or to their columns.
	if best.Moves == 0 && !best.isFlawless() && !o.ByColumn {
		o.ByColumn = true
		if p, err = scan(ctx, text, o); err != nil {
			return nil, err
		}
		best = better(best, p.bestJudgement(ctx, o))
	}
	return best, ctx.Err()
}

// bestJudgement tries each convention and base that the printout allows.
func (p *printout) bestJudgement(ctx context.Context, o Options) (best *Log) {
	for _, convention := range p.conventions() {
		for _, base := range p.bases {
			l := p.judge(ctx, o, convention, base)
			if len(p.costs) == 0 && convention != Pairs && !p.suggests(l) {
				continue
			}
			if best = better(best, l); best.isFlawless() {
				return best
			}
		}
	}
	return best
}

func (l *Log) isFlawless() bool { return l.Faults == 0 && l.Unfinished == nil }

// better returns the judgement that finds less wrong, and a if they tie. a may be nil.
func better(a, b *Log) *Log {
	if a == nil || cmp.Or(b.Faults-a.Faults, one(b.Unfinished != nil)-one(a.Unfinished != nil)) < 0 {
		return b
	}
	return a
}

// suggests reports whether a log with no certain costs is likely to count them as this judgement does.
// To be faultless is not enough: most boards have every queen attacked, so by that count a random walk is a right climb.
func (p *printout) suggests(l *Log) bool {
	const telling = 2
	return l.Faults == 0 && (p.tally(p.hints)[l.Convention] > 0 || l.Unfinished == nil && l.gains >= telling)
}

// Recognise reports whether a text begins as the log of a local search, and not as backtracking or a list of solutions.
// If isTrace, it is known to be no list.
func Recognise(ctx context.Context, text string, o Options, isTrace bool) bool {
	const sampleLength = 64 << 10
	p, err := scan(ctx, text[:min(len(text), sampleLength)], o)
	if err != nil || len(p.boards) < 2 || p.partial > len(p.boards)/2 || !p.wanders(isTrace) {
		return false
	}
	// The faulty solutions of a backtracking search may differ by one queen too.
	var lists [][]int
	for _, b := range p.boards {
		lists = append(lists, b.list)
	}
	return !replay.Builds(ctx, text, lists)
}

// wanders reports whether the boards follow each other as those of a local search do.
func (p *printout) wanders(isTrace bool) bool {
	var moves, jumps, gains, losses, solved, ascents int
	for i, b := range p.boards[1:] {
		before := p.boards[i]
		changed := changes(before.list, b.list)
		moves += one(changed == 1)
		jumps += one(changed > 1)
		gains += one(changed == 1 && b.costs[Pairs] < before.costs[Pairs])
		losses += one(changed == 1 && b.costs[Pairs] > before.costs[Pairs])
		solved += one(changed > 0 && b.costs[Pairs] == 0)
		ascents += one(slices.Compare(before.list, b.list) < 0)
	}
	// Backtracking in an array that is never cleared, and brute force, also change one number at a time.
	rest := p.boards[0].list[2:]
	isBlank := slices.Min(rest) == slices.Max(rest)
	firstGain := p.boards[0].costs[Pairs] - p.boards[1].costs[Pairs]
	descends := gains > 1 && losses == 0 && (!isBlank || firstGain >= p.Size-1) // a best move frees a queen from all the rest
	random := p.method != "" && p.method != steps.HillClimb
	switch {
	case 2*solved > moves+jumps+1:
		return false
	case 2*len(p.costs) >= len(p.boards) || random || p.method != "" && !isBlank:
		return isTrace || moves > 0 || random && jumps > 1
	case p.partial > 0 || moves <= jumps:
		return false
	}
	return descends || !isBlank && (isTrace || moves > 1 && ascents < moves+jumps)
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// changes counts the queens that stand elsewhere on another board of the same size.
func changes[T comparable](a, b []T) (count int) {
	for i := range a {
		count += one(a[i] != b[i])
	}
	return count
}
