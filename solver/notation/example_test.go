package notation_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation"
)

func ExampleRead() {
	const text = "4 queens\nNo. 1: [1, 3, 0, 2]\nNo. 2: [2, 0, ...]\nTotal: 2\n"
	r, err := notation.Read(context.Background(), text, notation.Options{})
	if err != nil {
		log.Fatal(err)
	}
	columns, _ := r.Boards[0].Columns()
	fmt.Println(columns, "of", r.Total)
	fmt.Println(r.Unreadable[0])
	// Output:
	// [2, 4, 1, 3] of 2
	// line 3 is cut short: No. 2: [2, 0, ...]
}

func ExampleWriter() {
	w, err := notation.NewWriter(os.Stdout, "stars", notation.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := w.Write(notation.FromSolution(solver.Solution{1, 3, 0, 2})); err != nil {
		log.Fatal(err)
	}
	if err := w.Close(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// - * - -
	// - - - *
	// * - - -
	// - - * -
}
