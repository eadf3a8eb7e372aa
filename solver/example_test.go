package solver_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/eightqueens/queens/solver"
)

// This is the program that the package's description opens with.
func Example() {
	ctx := context.Background()
	total, _ := solver.Count(ctx, 8)
	fmt.Println(total)

	board, _ := solver.NewBoard(8)
	s, _ := solver.NewSearch(board, solver.Options{}).First(ctx)
	fmt.Println(s)    // what is printed counts from 1
	fmt.Println(s[0]) // Go values count from 0

	board, _ = board.WithQueens(s.Squares()...)
	fmt.Println(board)
	// Output:
	// 92
	// [1, 5, 8, 6, 3, 7, 2, 4]
	// 0
	// Q . . . . . . .
	// . . . . Q . . .
	// . . . . . . . Q
	// . . . . . Q . .
	// . . Q . . . . .
	// . . . . . . Q .
	// . Q . . . . . .
	// . . . Q . . . .
}

func ExampleCount() {
	fmt.Println(solver.Count(context.Background(), 10))
	// Output: 724 <nil>
}

func ExampleNewBoard() {
	b, _ := solver.NewBoard(4)
	b, _ = b.WithQueens(solver.Square{Row: 0, Col: 1})
	b, _ = b.WithBlocked(solver.Square{Row: 2, Col: 2})
	fmt.Println(b)
	// Output:
	// . Q . .
	// . . . .
	// . . # .
	// . . . .
}

func ExampleBoard_Safe() {
	b, _ := solver.NewBoard(4)
	b, _ = b.WithQueens(solver.Square{Row: 0, Col: 1})
	b, _ = b.WithBlocked(solver.Square{Row: 2, Col: 2})
	var safe []solver.Square
	for row := range b.Size() {
		for col := range b.Size() {
			if square := (solver.Square{Row: row, Col: col}); b.Safe(square) {
				safe = append(safe, square)
			}
		}
	}
	fmt.Println(safe)
	// Output: [r2c4 r3c1 r4c1 r4c3 r4c4]
}

func ExampleBoard_Without() {
	b, _ := solver.NewBoard(4)
	b, _ = b.WithQueens(solver.Solution{1, 3, 0, 2}.Squares()...)
	fmt.Println(b.Without(solver.Square{Row: 1, Col: 3}, solver.Square{Row: 9, Col: 9}).Queens())
	// Output: [r1c2 r3c1 r4c3]
}

func ExampleBoard_MarshalText() {
	b, _ := solver.NewBoard(4)
	b, _ = b.WithQueens(solver.Square{Row: 0, Col: 1})
	data, _ := json.Marshal(b)
	var again solver.Board
	err := json.Unmarshal(data, &again)
	fmt.Println(string(data), again == b, err)
	// Output: ".Q../..../..../...." true <nil>
}

func ExampleParseSquare() {
	square, _ := solver.ParseSquare("r2c5")
	fmt.Println(square.Row, square.Col, square)
	// Output: 1 4 r2c5
}

func ExampleSolution_Valid() {
	fmt.Println(solver.Solution{1, 3, 0, 2}.Valid(), solver.Solution{0, 1, 2, 3}.Valid(), solver.Solution{2, 4, 1, 3}.Valid())
	// Output: true false false
}

func ExampleSolution_Canonical() {
	s := solver.Solution{2, 0, 3, 1}
	fmt.Println(s, "is of the family of", s.Canonical())
	// Output: [3, 1, 4, 2] is of the family of [2, 4, 1, 3]
}

func ExampleComplete() {
	b, _ := solver.NewBoard(6)
	b, _ = b.WithQueens(solver.Square{Row: 0, Col: 1})
	fmt.Println(solver.Complete(context.Background(), b, 0))

	b, _ = b.WithQueens(solver.Square{Row: 3, Col: 4})
	_, err := solver.Complete(context.Background(), b, 0)
	fmt.Println(err)
	// Output:
	// [2, 4, 6, 1, 3, 5] <nil>
	// no solution: this 6x6 board cannot be completed, because r1c2 and r4c5 share a diagonal
}

func ExampleCompleteLarge() {
	s, _ := solver.CompleteLarge(context.Background(), 50, []solver.Square{{Row: 0, Col: 49}}, nil, 0)
	fmt.Println(len(s), s[0], s.Valid())
	// Output: 50 49 true
}

func ExampleAny() {
	s, _ := solver.Any(context.Background(), 100_000, 0)
	fmt.Println(len(s), s.Valid())
	// Output: 100000 true
}

func ExampleSearch_Next() {
	b, _ := solver.NewBoard(8)
	search := solver.NewSearch(b, solver.Options{})
	first, _ := search.First(context.Background())
	fmt.Println(search.Next(context.Background(), first))
	// Output: [1, 6, 8, 3, 7, 4, 2, 5] <nil>
}

func ExampleSearch_All() {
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
		fmt.Println(c)
	}
	// Output:
	// r1c1 and r4c4 share a diagonal
	// r4c4 and r4c7 share row 4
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

func ExampleSearch_Rank() {
	board, _ := solver.NewBoard(8)
	last := solver.Solution{7, 3, 0, 2, 5, 1, 6, 4}
	fmt.Println(solver.NewSearch(board, solver.Options{}).Rank(context.Background(), last))
	// Output: 92 <nil>
}
