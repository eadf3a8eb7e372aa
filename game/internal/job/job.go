// Package job describes the game's questions to the solver, and answers them away from the drawing thread.
//
// It is all that the Web Worker holds, so it keeps clear of fmt and reflection, which would add a third
// to that download.
package job

import (
	"time"

	"github.com/eightqueens/queens/game/internal/position"
	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation"
)

// Kind says what a Request asks. Each comment names what the Reply holds.
type Kind uint8

// The kinds.
const (
	Cancel     Kind = iota // stop the job with this ID; there is no reply
	Advise                 // Advice for the position
	Finish                 // a completion in Solutions, or else Advice on the dead end
	Squares                // Counts: the solutions through each square, in reading order
	Count                  // Number
	Rank                   // Number: the rank of Solution
	Nth                    // Solutions: Limit of them, from the one of rank Number, or from Solution if that is set
	Next                   // Solutions: the one after Solution. At the end it is the first, and Wrapped is set
	Previous               // the same, backward
	Random                 // Solutions: any one
	Teach                  // Advice for the position as a puzzle
	MakePuzzle             // Puzzle: of the position's size, the level Limit and the seed Number
	RatePuzzle             // Number: 0 solutions, 1, or 2 for several; and if 1, the Level

	// The occasional ones.

	Check   // Verdict on Text
	Measure // Measurement of the algorithm named by Text, with the seed Number: of All solutions, or the first
)

// Occasional reports whether package occasional answers this kind.
func (k Kind) Occasional() bool { return k >= Check }

// Request is a question about the solutions that keep a position's queens.
type Request struct {
	ID       uint64
	Kind     Kind
	Position position.Position
	Unique   bool // one solution per family
	Solution solver.Solution
	Number   uint64 // a rank or a seed
	Limit    int

	Text    string
	Reading notation.Options
	All     bool // the text should hold every solution

	// Patience is how long the job may take, or 0 for as long as it needs. A count gives up
	// as soon as it is clear that it would take longer.
	Patience time.Duration
}

// Status says how a job stands.
type Status uint8

// The statuses. Only None is a proof that there is no answer.
const (
	Working   Status = iota
	Done             // answered
	None             // there is no such solution
	Undecided        // patience ran out
	Stopped          // the player stopped it
	Failed           // the solver could not run; Error says why
)

// Reply is a job's progress or its answer.
type Reply struct {
	ID          uint64
	Status      Status
	Progress    float64 // from 0 to 1, while Working
	Number      uint64
	Wrapped     bool
	Solutions   []solver.Solution
	Counts      []uint64
	Advice      Advice
	Puzzle      position.Position
	Level       int // a puzzle.Level
	Measurement Measurement
	Verdict     Verdict
	Error       string
}

// Measurement is the work and time of one run of a teaching algorithm.
type Measurement struct {
	Size                     int
	Tried, Placed, Solutions uint64
	Time                     time.Duration
	CutOff, GaveUp           bool
}

// Reason is why Advice is given.
type Reason uint8

// The reasons.
const (
	OnlySafe   Reason = iota + 1 // Target is the one safe square of the line
	OnlyViable                   // of the line's Safe squares, Target alone leads to a solution
	Viable                       // Good of them do, Target among them
	SomeViable                   // Target does; the others were not all decided
	EmptyLine                    // a dead end: the line has no safe square
	Exhausted                    // a dead end: every way on fails
	Impossible                   // there is no solution even without the player's queens
	Smothers                     // each of Target attacks all the line's Safe squares
	Confined                     // the Safe squares of Lines lie Within as many others, which rules out Target
	Chain                        // a queen on Target gives those of Forced, which leave the line empty
	WrongQueen                   // the puzzle's solution has no queen on Target
	WrongCross                   // it has one
)

// Advice is a hint, as a reason and squares. The game puts it into words.
type Advice struct {
	Reason Reason
	Column bool // the line to look at is a column
	Line   int
	Safe   position.Set // the line's safe squares
	Good   int
	Target position.Set // the square to take, the squares to cross out, or the queens to lift

	Lines, Within []int
	Forced        []solver.Square
}

// Crosses reports whether the advice is to cross Target out.
func (a *Advice) Crosses() bool {
	return a.Reason == Smothers || a.Reason == Confined || a.Reason == Chain
}
