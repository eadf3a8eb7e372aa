package solver_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/eightqueens/queens/solver"
)

func Example() {
	b, _ := solver.NewBoard(6)
	for s, err := range solver.NewSearch(b, solver.Options{}).All(context.Background()) {
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(s)
	}
	// Output:
	// [2, 4, 6, 1, 3, 5]
	// [3, 6, 2, 5, 1, 4]
	// [4, 1, 5, 2, 6, 3]
	// [5, 3, 1, 6, 4, 2]
}

func ExampleSearch_Count() {
	b, _ := solver.NewBoard(8)
	fmt.Println(solver.NewSearch(b, solver.Options{}).Count(context.Background()))
	fmt.Println(solver.NewSearch(b, solver.Options{Unique: true}).Count(context.Background()))
	// Output:
	// 92 <nil>
	// 12 <nil>
}

func ExampleSearch_Nth() {
	b, _ := solver.NewBoard(8)
	search := solver.NewSearch(b, solver.Options{})
	s, _ := search.Nth(context.Background(), 2)
	rank, _ := search.Rank(context.Background(), s.Mirror())
	fmt.Println(s, "mirrors solution", rank)
	// Output: [1, 6, 8, 3, 7, 4, 2, 5] mirrors solution 91
}

func ExampleBoard_Conflicts() {
	b, _ := solver.NewBoard(8)
	b, _ = b.WithQueens(solver.Square{Row: 0, Col: 0}, solver.Square{Row: 3, Col: 3}, solver.Square{Row: 3, Col: 6})
	for c := range b.Conflicts() {
		fmt.Println(c.A, c.B, c.Line)
	}
	// Output:
	// r1c1 r4c4 diagonal
	// r4c4 r4c7 row
}

func ExampleCountBySquare() {
	b, _ := solver.NewBoard(8)
	counts, _ := solver.CountBySquare(context.Background(), b)
	fmt.Println(counts[0])
	// Output: [4 8 16 18 18 16 8 4]
}

func ExampleFewestToLift() {
	empty, _ := solver.NewBoard(8)
	moves := []solver.Square{{Row: 0, Col: 0}, {Row: 1, Col: 2}}
	b, _ := empty.WithQueens(moves...)
	if _, err := solver.Complete(context.Background(), b, 0); errors.Is(err, solver.ErrNoSolution) {
		lift, _, _ := solver.FewestToLift(context.Background(), empty, moves)
		fmt.Println("dead end: lift", lift)
	}
	// Output: dead end: lift [r2c3]
}
