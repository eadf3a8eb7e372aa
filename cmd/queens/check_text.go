package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation"
)

// maxQuotedSize is the largest board that a report repeats or draws.
const maxQuotedSize = 20

// writeText writes the verdict, each fault, a summary and the likely bugs.
func (c checked) writeText(w io.Writer) {
	fmt.Fprintln(w, c.verdict())
	c.writeFindings(w)
	c.writeMissing(w)

	fmt.Fprintf(w, "\nBoards:     %s valid, %s invalid, %s\n",
		grouped(c.Valid), grouped(c.Invalid), counted(c.Duplicates, "duplicate"))
	fmt.Fprintln(w, "Solutions: ", c.coverage())
	if c.Boards > 1 {
		fmt.Fprintln(w, "Order:     ", c.order())
	}
	if c.Total != notation.NoTotal {
		fmt.Fprintf(w, "Total:      line %d says %s, %s\n", c.reading.TotalLine, grouped(c.reading.Total), c.total())
	}
	for _, bug := range c.Bugs {
		fmt.Fprintf(w, "\n%s\n", bugs[bug].advice)
	}
}

func (c checked) verdict() string {
	var faults []string
	note := func(present bool, fault string) {
		if present {
			faults = append(faults, fault)
		}
	}
	note(c.Unreadable > 0, counted(c.Unreadable, "unreadable line"))
	note(c.Invalid > 0, counted(c.Invalid, "invalid board"))
	note(c.Duplicates > 0, counted(c.Duplicates, "duplicate"))
	note(c.Incomplete, counted(c.Missing, "missing solution"))
	note(c.Total == notation.TotalWrong, "a wrong total")
	switch {
	case !c.OK():
		return "Not right yet: " + strings.Join(faults, ", ") + "."
	case c.Boards == 1:
		return fmt.Sprintf("Correct: the board is a solution of size %s.", grouped(c.Size))
	case c.Counted && c.Missing == 0:
		return fmt.Sprintf("Correct: all %s solutions of size %d, each once.", grouped(c.Solutions), c.Size)
	case c.Counted:
		return fmt.Sprintf("Correct so far: %s of the %s solutions of size %d.", grouped(c.Distinct), grouped(c.Solutions), c.Size)
	}
	return fmt.Sprintf("Correct: %s different solutions of size %s.", grouped(c.Distinct), grouped(c.Size))
}

func (c checked) writeFindings(w io.Writer) {
	shown := c.Findings[:min(len(c.Findings), c.options.ListMissing)]
	if len(shown) > 0 {
		fmt.Fprintln(w)
	}
	drawn := false
	for _, f := range shown {
		board := c.reading.Boards[f.Board]
		fmt.Fprintf(w, "%s: %s %s\n", c.place(f.Board), c.quote(board), c.describe(f))
		if f.Kind == notation.Conflicted && !drawn && board.Size() <= maxQuotedSize {
			drawn = true
			drawConflict(w, board, f.Conflict)
			if f != shown[len(shown)-1] {
				fmt.Fprintln(w)
			}
		}
	}
	writeRest(w, uint64(len(c.Findings)-len(shown)), len(shown))
	if c.reading.Base == notation.FromZero && slices.ContainsFunc(shown, isConflict) {
		fmt.Fprintln(w, "(The lists count from 0, as the input does; rows and squares are named from 1.)")
	}
}

func isConflict(f notation.Finding) bool { return f.Kind == notation.Conflicted }

func (c checked) writeMissing(w io.Writer) {
	if !c.listsMissing() {
		return
	}
	fmt.Fprintf(w, "\nMissing %s:\n", counted(c.Missing, "solution"))
	for _, s := range c.Absent {
		fmt.Fprintf(w, "  %s\n", c.asList(notation.FromSolution(s)))
	}
	writeRest(w, c.Missing-uint64(len(c.Absent)), len(c.Absent))
}

// listsMissing spares someone who gave only a few boards a list of all the others.
func (c checked) listsMissing() bool {
	return len(c.Absent) > 0 && (c.options.All || c.Boards > 1 && uint64(c.Boards) >= c.Missing)
}

func writeRest(w io.Writer, rest uint64, shown int) {
	if rest > 0 && shown > 0 {
		fmt.Fprintf(w, "... and %s more (--limit %d shows them all)\n", grouped(rest), rest+uint64(shown))
	}
}

// place names a board by its line, and by its number too if the line has others.
func (c checked) place(board int) string {
	line := c.line(board)
	if board > 0 && c.line(board-1) == line || board+1 < c.Boards && c.line(board+1) == line {
		return fmt.Sprintf("line %d, board %d", line, board+1)
	}
	return fmt.Sprintf("line %d", line)
}

// quote names a board as a list if it is a short one.
func (c checked) quote(b notation.Board) string {
	if b.Size() <= maxQuotedSize {
		if list := c.asList(b); list != "" {
			return list
		}
	}
	return "the board"
}

// asList writes a board in the input's own numbering, or gives "" if it is no list.
func (c checked) asList(b notation.Board) string {
	var text strings.Builder
	w, err := notation.NewWriter(&text, "list", notation.Options{Base: c.reading.Base, ByColumn: c.reading.ByColumn})
	if err != nil || w.Write(b) != nil || w.Close() != nil {
		return ""
	}
	return strings.TrimSpace(text.String())
}

// describe says what is wrong with a board, as the predicate of a sentence.
func (c checked) describe(f notation.Finding) string {
	switch f.Kind {
	case notation.Duplicate:
		return "repeats " + c.place(f.Earlier)
	case notation.WrongSize:
		return fmt.Sprintf("is of size %d, not %d", c.reading.Boards[f.Board].Size(), c.Size)
	case notation.WrongCount:
		return fmt.Sprintf("has %s, not %s", counted(f.Queens, "queen"), grouped(c.Size))
	}
	faults := counted(f.Conflicts, "conflict")
	if f.Queens != c.Size {
		faults = fmt.Sprintf("%s, not %s, and %s", counted(f.Queens, "queen"), grouped(c.Size), faults)
	}
	if f.Conflicts > 1 {
		return "has " + faults + "; first, " + describeConflict(f.Conflict)
	}
	return "has " + faults + ": " + describeConflict(f.Conflict)
}

func describeConflict(c solver.Conflict) string {
	if c.Line == solver.Row {
		return fmt.Sprintf("%s and %s share row %d", c.A, c.B, c.A.Row+1)
	}
	line := map[solver.Line]string{
		solver.Column:       fmt.Sprintf("column %d", c.A.Col+1),
		solver.Diagonal:     `a diagonal (\)`,
		solver.AntiDiagonal: "an anti-diagonal (/)",
	}[c.Line]
	return fmt.Sprintf("rows %d and %d (%s and %s) share %s", c.A.Row+1, c.B.Row+1, c.A, c.B, line)
}

// drawConflict draws a board with its rows and columns numbered and one line of attack traced.
func drawConflict(w io.Writer, b notation.Board, c solver.Conflict) {
	symbols := make(map[solver.Square]string)
	down, right := cmp.Compare(c.B.Row, c.A.Row), cmp.Compare(c.B.Col, c.A.Col)
	for at := c.A; at != c.B; at = (solver.Square{Row: at.Row + down, Col: at.Col + right}) {
		symbols[at] = [...]string{solver.Row: "-", solver.Column: "|", solver.Diagonal: `\`, solver.AntiDiagonal: "/"}[c.Line]
	}
	for queen := range b.Queens() {
		symbols[queen] = "Q"
	}
	symbols[c.A], symbols[c.B] = "[Q]", "[Q]"

	cells := make([]string, b.Size())
	writeRow := func(label string) {
		fmt.Fprintf(w, "%5s %s\n", label, strings.TrimRight(strings.Join(cells, ""), " "))
	}
	for col := range cells {
		cells[col] = fmt.Sprintf("%2d ", col+1)
	}
	fmt.Fprintln(w)
	writeRow("")
	for row := range b.Size() {
		for col := range cells {
			if cells[col] = cmp.Or(symbols[solver.Square{Row: row, Col: col}], "."); len(cells[col]) == 1 {
				cells[col] = " " + cells[col] + " "
			}
		}
		writeRow(grouped(row + 1))
	}
}

func (c checked) coverage() string {
	given := grouped(c.Distinct)
	switch {
	case !c.Counted && c.Size > maxCountSize:
		return given + " given; how many exist was not counted, as the size is too large"
	case !c.Counted:
		return given + " given; how many exist was not counted (--all counts them, which can take long)"
	case c.Solutions == 0:
		return fmt.Sprintf("none exists for size %d", c.Size)
	}
	share := fmt.Sprintf("%s of %s", given, grouped(c.Solutions))
	switch {
	case c.Missing == 0:
		return share + ", none missing"
	case c.options.All:
		return fmt.Sprintf("%s, %s missing", share, grouped(c.Missing))
	case c.listsMissing():
		return fmt.Sprintf("%s, %s missing (a fault only with --all)", share, grouped(c.Missing))
	}
	return fmt.Sprintf("%s, %s missing (--all requires and lists them)", share, grouped(c.Missing))
}

func (c checked) order() string {
	if c.Sorted {
		return "lexicographic"
	}
	return "not lexicographic from " + c.place(c.Unsorted) + ", which is no fault"
}

func (c checked) total() string {
	switch {
	case c.Total == notation.TotalOfSolutions:
		return "which is right"
	case c.Total == notation.TotalOfFamilies:
		return "which is right if rotations and reflections count as one"
	case c.Total == notation.TotalOfOne:
		return "which is the number of boards given"
	case c.Total == notation.TotalUnjudged:
		return "which was not checked"
	case c.Counted:
		return "but size " + grouped(c.Size) + " has " + counted(c.Solutions, "solution")
	}
	return "but the input itself has " + counted(c.Distinct, "solution")
}

// bugs gives each usual bug its name in JSON and its advice.
var bugs = map[notation.Bug]struct{ name, advice string }{
	notation.DiagonalUnchecked: {"diagonal-unchecked", `Likely bug: one diagonal direction is never checked. Every conflict runs down and
to the right (\), where row - column is the same for both queens. One test covers
both directions: abs(row1 - row2) == abs(column1 - column2).`},
	notation.AntiDiagonalUnchecked: {"anti-diagonal-unchecked", `Likely bug: one diagonal direction is never checked. Every conflict runs down and
to the left (/), where row + column is the same for both queens. One test covers
both directions: abs(row1 - row2) == abs(column1 - column2).`},
	notation.OnePerFamily: {"one-per-family", `There is exactly one solution per family: each missing one is a rotation or
reflection of one given. If all are wanted, stop leaving those out.`},
	notation.SameBoard: {"same-board", `Likely bug: the same board is printed every time. A program that saves its working
array goes on changing what it saved: save a copy of each solution instead.`},
}
