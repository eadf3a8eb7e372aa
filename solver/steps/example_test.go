package steps_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/steps"
)

func Example() {
	start, err := solver.NewBoard(4)
	if err != nil {
		log.Fatal(err)
	}
	trace, err := steps.New(steps.Recursive, start, steps.Options{First: true})
	if err != nil {
		log.Fatal(err)
	}
	for index := uint64(1); index <= 4; index++ {
		trace.Seek(index, 1)
		step := trace.Step()
		fmt.Println(step.Event, step.Square, step.Attackers)
	}
	for !trace.Advance(100_000, steps.Found) {
		fmt.Println("still searching") // a game would draw a frame here
	}
	step := trace.Step()
	fmt.Printf("%v %v %+v\n", step.Event, step.Queens, step.Work)
	// Output:
	// place r1c1 []
	// reject r2c1 [r1c1]
	// reject r2c2 [r1c1]
	// place r2c3 []
	// found [r1c2 r2c4 r3c1 r4c3] {Tried:26 Placed:8 Backtracks:4 Solutions:1 Tests:36}
}

func ExampleTrace_Tree() {
	start, _ := solver.NewBoard(4)
	trace, _ := steps.New(steps.Bitmask, start, steps.Options{})
	trace.Advance(1000, steps.Found)
	for _, node := range trace.Tree()[1:] {
		fmt.Printf("%s%v at step %d\n", strings.Repeat(". ", node.Depth-1), node.Square, node.Step)
	}
	// Output:
	// r1c1 at step 1
	// . r2c3 at step 2
	// . r2c4 at step 4
	// . . r3c2 at step 5
	// r1c2 at step 9
	// . r2c4 at step 10
	// . . r3c1 at step 11
	// . . . r4c3 at step 12
}

func ExampleListing_Line() {
	start, _ := solver.NewBoard(8)
	trace, _ := steps.New(steps.Recursive, start, steps.Options{})
	trace.Advance(1000, steps.Reject)
	listing := trace.ListingIn(steps.Python, "en")
	for i, line := range listing.Core {
		mark := "|"
		if i == listing.Line(trace.Step()) {
			mark = ">"
		}
		fmt.Println(mark, line)
	}
	// Output:
	// | def place(board, row):
	// |     if row == N:
	// |         return report(board)
	// |     for col in range(N):
	// >         if is_safe(board, row, col):
	// |             board[row] = col
	// |             place(board, row + 1)
	// |             board[row] = -1
}

func ExampleTrial() {
	for _, sideways := range []int{0, 100} {
		trial, err := steps.NewTrial(steps.HillClimb, 8, steps.Tuning{Sideways: sideways})
		if err != nil {
			log.Fatal(err)
		}
		solved := 0
		for seed := range uint64(1000) {
			outcome, err := trial.Run(context.Background(), seed)
			if err != nil {
				log.Fatal(err)
			}
			if outcome.Solved {
				solved++
			}
		}
		fmt.Printf("up to %d sideways moves: %d of 1000 solved\n", sideways, solved)
	}
	// Output:
	// up to 0 sideways moves: 140 of 1000 solved
	// up to 100 sideways moves: 937 of 1000 solved
}

func ExampleMeasure() {
	m, _ := steps.Measure(context.Background(), steps.Recursive, 8, steps.Options{})
	fmt.Println(m.Work.Tried, "squares tried for", m.Work.Solutions, "solutions")
	// Output: 15720 squares tried for 92 solutions
}
