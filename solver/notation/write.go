package notation

import (
	"errors"
	"io"
	"slices"
	"strconv"

	"github.com/eightqueens/queens/solver/notation/internal/form"
	"github.com/eightqueens/queens/solver/notation/internal/token"
)

// Format names a way to write boards: "list", "plain", "digits", "grid",
// "stars", "matrix", "squares", "fen" or "json".
type Format string

// Formats returns every Format, the usual one first.
func Formats() []Format {
	return []Format{"list", "plain", "digits", "grid", "stars", "matrix", "squares", "fen", "json"}
}

const (
	// flushSize is the number of buffered bytes at which Write flushes.
	flushSize = 32 << 10
	// maxDrawn keeps a grid, which grows as the square of its size, to 32 MB.
	maxDrawn = 4000
)

// Writer writes boards in one format. It buffers them, so call Close.
type Writer struct {
	to      io.Writer
	format  Format
	options Options
	buf     []byte
	rows    []int // each column's row, for Options.ByColumn
	started bool
	closed  bool
	err     error
}

// NewWriter returns a Writer to w. Of the options, Base and ByColumn apply to
// the formats that list numbers.
func NewWriter(w io.Writer, f Format, o Options) (*Writer, error) {
	if !slices.Contains(Formats(), f) {
		return nil, errors.New(`unknown format "` + string(f) +
			`": use list, plain, digits, grid, stars, matrix, squares, fen or json`)
	}
	return &Writer{to: w, format: f, options: o}, nil
}

// Write adds a board. If the format cannot hold it, so that it would not read
// back the same, Write returns an error and adds nothing.
func (w *Writer) Write(b Board) error {
	if w.err != nil {
		return w.err
	}
	if w.closed {
		return errors.New("the writer is closed")
	}
	if err := w.add(b); err != nil {
		return err
	}
	w.started = true
	if len(w.buf) >= flushSize {
		return w.Flush()
	}
	return nil
}

// Flush writes any buffered boards to the underlying io.Writer.
func (w *Writer) Flush() error {
	if w.err == nil && len(w.buf) > 0 {
		_, w.err = w.to.Write(w.buf)
	}
	w.buf = w.buf[:0]
	return w.err
}

// Close ends the output and flushes it. It leaves the io.Writer open.
func (w *Writer) Close() error {
	if w.format == "json" && !w.closed {
		if w.started {
			w.buf = append(w.buf, "\n]\n"...)
		} else {
			w.buf = append(w.buf, "[]\n"...)
		}
	}
	w.closed = true
	return w.Flush()
}

func (w *Writer) add(b Board) error {
	if b.size == 0 {
		return w.refuse(b, "a board of size 0")
	}
	for _, v := range b.cells {
		if v < 0 || v >= b.Size() {
			return w.refuse(b, "a queen that is off the board")
		}
	}
	switch w.format {
	case "grid":
		return w.addGrid(b, 'Q', '.')
	case "stars":
		return w.addGrid(b, '*', '-')
	case "matrix":
		return w.addGrid(b, '1', '0')
	case "squares":
		return w.addSquares(b)
	case "fen":
		if b.size <= 2 && b.count() == 0 {
			return w.refuse(b, "an empty board so small; use grid")
		}
		w.addFEN(b)
		return nil
	}
	return w.addList(b)
}

func (w *Writer) refuse(b Board, what string) error {
	s := "the format " + string(w.format) + " cannot hold " + what
	if b.line > 0 {
		s = "line " + strconv.Itoa(b.line) + ": " + s
	}
	return errors.New(s)
}

func (w *Writer) addList(b Board) error {
	list, ok := b.Columns()
	if w.options.ByColumn {
		list, ok = w.rowsOf(b)
		if !ok {
			return w.refuse(b, "a board without exactly one queen in each column; use grid or fen")
		}
	} else if !ok {
		return w.refuse(b, "a board without exactly one queen in each row; use grid or fen")
	}
	switch w.format {
	case "plain":
		w.addNumbers(list, "", " ", "\n")
	case "digits":
		return w.addDigits(b, list)
	case "json":
		if w.started {
			w.addNumbers(list, ",\n  [", ", ", "]")
		} else {
			w.addNumbers(list, "[\n  [", ", ", "]")
		}
	default:
		w.addNumbers(list, "[", ", ", "]\n")
	}
	return nil
}

// addDigits refuses a board whose numbers, run together, would be cut apart differently.
func (w *Writer) addDigits(b Board, list []int) error {
	if b.Size() > form.LargestDigits {
		return w.refuse(b, "a board larger than "+strconv.Itoa(form.LargestDigits)+"; use plain")
	}
	start := len(w.buf)
	first := w.options.Base.first()
	w.addNumbers(list, "", "", "\n")
	// Up to size 10 the only number of two digits is 10, and the base tells it from a 1 and a 0.
	if b.Size() <= 10 {
		return nil
	}
	readings := form.SplitDigits(string(w.buf[start:len(w.buf)-1]), form.Options{Size: b.Size(), Base: first, BaseGiven: true})
	if len(readings) == 1 && slices.EqualFunc(readings[0], list, func(read, v int) bool { return read == v+first }) {
		return nil
	}
	w.buf = w.buf[:start]
	return w.refuse(b, "a board whose digits also spell another; use plain")
}

// rowsOf returns the row of each column's queen, if every column has exactly one.
func (w *Writer) rowsOf(b Board) ([]int, bool) {
	if b.count() != b.Size() {
		return nil, false
	}
	w.rows = slices.Grow(w.rows[:0], b.Size())[:b.Size()]
	for c := range w.rows {
		w.rows[c] = -1
	}
	for q := range b.Queens() {
		if w.rows[q.Col] >= 0 {
			return nil, false
		}
		w.rows[q.Col] = q.Row
	}
	return w.rows, true
}

func (w *Writer) addNumbers(list []int, before, between, after string) {
	buf := w.buf
	first := w.options.Base.first()
	buf = append(buf, before...)
	for i, v := range list {
		if i > 0 {
			for j := range len(between) { // quicker than one append, for a byte or two
				buf = append(buf, between[j])
			}
		}
		buf = appendNumber(buf, v+first)
	}
	buf = append(buf, after...)
	w.buf = buf
}

// appendNumber is strconv.AppendInt with a quick path for one or two digits.
func appendNumber(buf []byte, n int) []byte {
	switch {
	case n < 10:
		return append(buf, byte('0'+n))
	case n < 100:
		return append(buf, byte('0'+n/10), byte('0'+n%10))
	}
	return strconv.AppendInt(buf, int64(n), 10)
}

func (w *Writer) addGrid(b Board, queen, empty byte) error {
	size := b.Size()
	if size > maxDrawn {
		return w.refuse(b, "a board larger than "+strconv.Itoa(maxDrawn)+"; use list")
	}
	halfQueens := 2*b.count() >= size*size
	tiny := size == 1 || size == 2 && b.count() <= 2 // these read back rightly even so
	if queen != 'Q' && halfQueens && !tiny {
		return w.refuse(b, "a board that is half queens, since the rarer symbol is read as the queen; use grid")
	}
	if queen == '1' && (size == 2 || size == 1 && b.count() == 0) {
		return w.refuse(b, "a board so small that its rows are read as lists; use grid")
	}
	if w.started {
		w.buf = append(w.buf, '\n')
	}
	start := len(w.buf)
	for range size {
		for range size {
			w.buf = append(w.buf, empty, ' ')
		}
		w.buf[len(w.buf)-1] = '\n'
	}
	for q := range b.Queens() {
		w.buf[start+2*(q.Row*size+q.Col)] = queen
	}
	return nil
}

func (w *Writer) addSquares(b Board) error {
	reach := 0 // the size that a reader would infer from the queens
	for q := range b.Queens() {
		reach = max(reach, q.Row+1, q.Col+1)
	}
	// Even if it is given the size, a reader takes the solution of a smaller board for that.
	solvesSmaller := func() bool {
		return reach >= token.LongRun && fromSquares(reach, 0, slices.Collect(b.Queens())).solved(new(form.Grader))
	}
	if reach == 0 || reach != b.Size() && (w.options.Size != b.Size() || solvesSmaller()) {
		return w.refuse(b, "the size of a board with no queen in its last row or column; use grid or fen")
	}
	if w.started && b.count() == 1 { // one square to a line would be read as one board
		w.buf = append(w.buf, '\n')
	}
	for q := range b.Queens() {
		w.buf = appendNumber(append(w.buf, 'r'), q.Row+1)
		w.buf = appendNumber(append(w.buf, 'c'), q.Col+1)
		w.buf = append(w.buf, ' ')
	}
	w.buf[len(w.buf)-1] = '\n'
	return nil
}

func (w *Writer) addFEN(b Board) {
	next := 0
	for row := range b.Size() {
		col := 0
		for ; next < b.count() && b.queen(next).Row == row; next++ {
			if gap := b.queen(next).Col - col; gap > 0 {
				w.buf = appendNumber(w.buf, gap)
			}
			w.buf = append(w.buf, 'Q')
			col = b.queen(next).Col + 1
		}
		if col < b.Size() {
			w.buf = appendNumber(w.buf, b.Size()-col)
		}
		w.buf = append(w.buf, '/')
	}
	w.buf[len(w.buf)-1] = '\n'
}
