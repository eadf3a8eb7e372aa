package notation_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/eightqueens/queens/solver/notation"
)

func ExampleReadSteps() {
	const text = "N = 4\nPlaced at (0, 0)\nRow 1, column 1 is not safe\nPlaced at (1, 2)\n"
	remarks, _ := notation.ReadSteps(context.Background(), text, notation.MoveSteps, func(s *notation.Step) bool {
		if s.Action == notation.Placed {
			fmt.Println("line", s.Line, "row", s.Squares[0].Row, "column", s.Squares[0].Col)
		}
		return true
	})
	fmt.Println("size", remarks.Sizes[0].Size)
	// Output:
	// line 2 row 0 column 0
	// line 4 row 1 column 2
	// size 4
}

func TestStepsAreWholeAcrossThePiecesOfALongText(t *testing.T) {
	const count = 10_000
	for form, step := range map[notation.StepForm]string{
		notation.ListSteps: "[\n   1, -1,\n  -1, -1\n]\n",
		notation.GridSteps: ". Q . .\r\n. . . .\r\n. . . .\r\n. . . .\r\n",
	} {
		read := 0
		_, err := notation.ReadSteps(t.Context(), strings.Repeat(step, count), form, func(s *notation.Step) bool {
			if s.Width != 4 || len(s.Squares) != 1 || s.Squares[0].Col != 1 || (s.Line-1)/4 != read {
				t.Fatalf("step %d is %+v", read, s)
			}
			read++
			return true
		})
		if err != nil || read != count {
			t.Errorf("%q: read %d steps of %d: %v", step, read, count, err)
		}
	}
}

func ExampleReadLog() {
	const log = "Start: [1, 1, 1, 3] h = 4\nStep 1: [1, 4, 1, 3] h = 1\n"
	_, err := notation.ReadLog(context.Background(), log, func(e notation.Entry) bool {
		if e.List != nil {
			fmt.Println("line", e.Line, "has the board", e.List)
		}
		if e.IsNumber && e.Says.Has(notation.SaysCost) {
			fmt.Println("line", e.Line, "has the cost", e.Number)
		}
		return true
	})
	if err != nil {
		fmt.Println(err)
	}
	// Output:
	// line 1 has the board [1 1 1 3]
	// line 1 has the cost 4
	// line 2 has the board [1 4 1 3]
	// line 2 has the cost 1
}
