package notation

import (
	"context"
	"strings"

	"github.com/eightqueens/queens/solver/notation/internal/form"
	"github.com/eightqueens/queens/solver/notation/internal/token"
)

// Step is a board, finished or not, or a move, as a program printed it during a search.
// [form.Step] lists its fields.
type Step = form.Step

// StepForm is a way of printing the steps of a search.
type StepForm int

// The forms of step.
const (
	ListSteps StepForm = iota // [0, 2], 0 2 -1 -1, or [(0, 0), (1, 2)]
	GridSteps                 // a symbol for each square
	MoveSteps                 // Placed at (1, 2)
)

// Action is what a move does with its square.
type Action = form.Action

// The actions. Up to Placed, each says more surely than the last that a queen is put down.
const (
	Named    = form.Named    // Q2 -> column 3
	Tried    = form.Tried    // Trying to place (1, 2)
	Accepted = form.Accepted // (1, 2) is safe
	Placed   = form.Placed
	Rejected = form.Rejected
	Removed  = form.Removed
)

// Remarks is what a text says beside its steps. A line is 0 if there is none.
type Remarks struct {
	Sizes       []Stated // each change in the size that it states
	Total       Count    // the last number of solutions that it states plainly
	ClosingLine int      // the last that speaks of solutions
	CrashLine   int      // where a traceback or the like begins
}

// ReadSteps calls visit, until it returns false, with whatever may be a step in that form. A step is valid
// until the next. Which of them make up the search is for the caller to say. The error is the context's.
//
// It reads a piece at a time, so the text may be of any length. It passes over lines of more than 64 KB.
func ReadSteps(ctx context.Context, text string, f StepForm, visit func(*Step) bool) (Remarks, error) {
	var step Step
	read := map[StepForm]form.StepReader{ListSteps: form.ListStep, MoveSteps: form.MoveStep}[f]
	return readLines(ctx, text, func(t *token.Text, line, number int) (more int, goOn bool) {
		if read == nil {
			read = form.GridSteps(t)
		}
		step = Step{Line: number, Squares: step.Squares[:0]}
		more, ok := read(t, line, &step)
		return more, !ok || visit(&step)
	})
}

// Entry is a board, a number or a remark in the log of a local search.
// [form.Entry] lists its fields.
type Entry = form.Entry

// Sense is the set of things that words say of an Entry.
type Sense = form.Sense

// The senses.
const (
	SaysCost         = form.SaysCost      // h = 17
	SaysMaybe        = form.SaysMaybe     // best cost: 3
	SaysOther        = form.SaysOther     // mean cost: 3
	SaysNothing      = form.SaysNothing   // a number with no word beside it
	SaysStep         = form.SaysStep      // Step 3
	SaysNeighbour    = form.SaysNeighbour // the board was looked at, and perhaps not moved to
	SaysStart        = form.SaysStart     // Restart 2
	SaysEnd          = form.SaysEnd       // Stuck
	SaysHillClimb    = form.SaysHillClimb
	SaysAnnealing    = form.SaysAnnealing
	SaysGenetic      = form.SaysGenetic
	SaysMinConflicts = form.SaysMinConflicts
)

// ReadLog is like [ReadSteps] for the log of a local search, whose boards are whole and may have costs.
// It gives the entries in order, and visit may keep them. A grid comes after whatever its rows seemed to hold.
func ReadLog(ctx context.Context, text string, visit func(Entry) bool) (Remarks, error) {
	var log form.LogReader
	return readLines(ctx, text, func(t *token.Text, line, number int) (more int, goOn bool) {
		for _, entry := range log.Read(t, line, number) {
			if !visit(entry) {
				return 0, false
			}
		}
		return 0, true
	})
}

// readLines gives read each line of each piece, with its number in the whole text. Read says how many more it took.
func readLines(ctx context.Context, text string, read func(t *token.Text, line, number int) (more int, goOn bool)) (Remarks, error) {
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	var remarks Remarks
	for first := 1; text != "" && ctx.Err() == nil; {
		var piece string
		piece, text = cutPiece(text)
		t := token.Lex(ctx, piece, len(piece)/3)
		if line := form.ClaimCrash(t); line >= 0 && remarks.CrashLine == 0 {
			remarks.CrashLine = first + line
		}
		next := 0
		for line := range t.FreeLines {
			if line < next {
				continue
			}
			remarks.note(t, line, first+line)
			more, goOn := read(t, line, first+line)
			if !goOn {
				return remarks, nil
			}
			next = line + more + 1
		}
		first += len(t.Lines) - 1
	}
	return remarks, ctx.Err()
}

// cutPiece takes whole lines off a text, and does not part those of a wrapped list.
func cutPiece(text string) (piece, rest string) {
	const length, longestList = 64 << 10, 400
	if len(text) <= length {
		return text, ""
	}
	end := length
	if open := strings.LastIndexByte(text[:end], '['); open > length-longestList {
		end = open
	}
	end = strings.LastIndexByte(text[:end], '\n') + 1
	if end == 0 {
		_, rest, _ = strings.Cut(text, "\n")
		return "\n", rest
	}
	return text[:end], text[end:]
}

// note adds what a line says. Its number is that in the whole text.
func (r *Remarks) note(t *token.Text, line, number int) {
	const mostSizes = 1000
	if !t.Lines[line].Wordy && (len(t.On(line)) == 0 || t.On(line)[0].IsNumber()) {
		return
	}
	said := form.ReadSentence(t, line)
	for _, total := range said.Totals {
		switch {
		case total.Certainty == form.Echo:
			said.Size = int(min(total.Total, MaxQueens))
		case total.Certainty == form.Certain && !total.Impossible:
			r.Total = Count{Line: number, Size: total.Size, Total: total.Total}
		}
	}
	if n := len(r.Sizes); said.Size > 0 && n < mostSizes && (n == 0 || r.Sizes[n-1].Size != said.Size) {
		r.Sizes = append(r.Sizes, Stated{Line: number, Size: said.Size})
	}
	if form.IsClosing(t.On(line)) {
		r.ClosingLine = number
	}
}
