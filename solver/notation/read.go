package notation

import (
	"context"
	"strconv"
	"strings"
)

// Read finds the boards in a text. The error is an *Error, or the context's.
func Read(ctx context.Context, text string, o Options) (*Reading, error) {
	r := &Reading{Base: FromOne}
	for i, line := range strings.Split(text, "\n") {
		var cols []int
		for _, f := range strings.FieldsFunc(line, func(c rune) bool { return c < '0' || c > '9' }) {
			n, _ := strconv.Atoi(f)
			cols = append(cols, n-o.Base.first())
		}
		if len(cols) > 1 {
			r.Boards = append(r.Boards, Board{cells: cols, size: int32(len(cols)), line: i + 1})
			r.Size = len(cols)
		}
	}
	if len(r.Boards) == 0 {
		return nil, &Error{Fault: NoBoards}
	}
	return r, ctx.Err()
}
