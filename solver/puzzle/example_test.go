package puzzle_test

import (
	"context"
	"fmt"
	"log"

	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/puzzle"
)

func ExampleGenerate() {
	p, err := puzzle.Generate(context.Background(), 7, puzzle.Medium, 20261225)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("given:", p.Board.Queens())
	fmt.Println("blocked:", p.Board.Blocked())
	// Output:
	// given: [r4c1]
	// blocked: [r1c2 r2c5 r2c6 r5c3 r6c2]
}

func ExampleRate() {
	board, _ := solver.NewBoard(4)
	rating, _ := puzzle.Rate(context.Background(), board)
	fmt.Println(rating.Solutions, rating.Level)

	// One queen rules out the other solution.
	board, _ = board.WithQueens(solver.Square{Row: 0, Col: 1})
	rating, _ = puzzle.Rate(context.Background(), board)
	fmt.Println(rating.Solutions, rating.Level, rating.Solution)
	// Output:
	// 2 unrated
	// 1 easy [2, 4, 1, 3]
}

// Taking every hint solves a puzzle.
func ExampleDeduce() {
	board, _ := solver.NewBoard(4)
	board, _ = board.WithQueens(solver.Square{Row: 0, Col: 1})
	var crosses []solver.Square
	for {
		hint, ok, _ := puzzle.Deduce(context.Background(), board, crosses)
		if !ok {
			break
		}
		if hint.Rule == puzzle.OnlySquare {
			fmt.Println("a queen goes on", hint.Targets[0])
			board, _ = board.WithQueens(hint.Targets...)
		} else {
			fmt.Println("no queen goes on", hint.Targets)
			crosses = append(crosses, hint.Targets...)
		}
	}
	// Output:
	// a queen goes on r2c4
	// a queen goes on r3c1
	// a queen goes on r4c3
}

func ExampleAll() {
	for p, err := range puzzle.All(context.Background(), 5, puzzle.Easy) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(p)
		break // there are very many
	}
	// Output:
	// easy
	// Q . . . .
	// . . Q . .
	// . . . . .
	// . . . . .
	// . . . . .
}
