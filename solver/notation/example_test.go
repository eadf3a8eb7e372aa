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

func ExampleCheck() {
	ctx := context.Background()
	reading, _ := notation.Read(ctx, "2 4 1 3\n1 2 3 4\n", notation.Options{})
	report, _ := notation.Check(ctx, reading, notation.CheckOptions{All: true, ListMissing: 1})
	fault := report.Findings[0]
	fmt.Println(reading.Boards[fault.Board], "is no solution:", fault.Conflict)
	fmt.Println("missing:", report.Absent)
	// Output:
	// [1, 2, 3, 4] is no solution: r1c1 and r2c2 share a diagonal
	// missing: [[3, 1, 4, 2]]
}

func ExampleReport() {
	ctx := context.Background()
	reading, _ := notation.Read(ctx, "2 4 1 3\n1 2 3 4\n2 4 1 3\n", notation.Options{})
	report, _ := notation.Check(ctx, reading, notation.CheckOptions{All: true})
	fmt.Println(report)
	for _, finding := range report.Findings {
		fmt.Println(finding)
	}
	// Output:
	// boards: 3, valid: 2, invalid: 1, duplicates: 1, unreadable: 0, missing: 1, total: none, ok: false
	// board 2: r1c1 and r2c2 share a diagonal
	// board 3: a duplicate of board 1
}

func ExampleDecode() {
	text, encoding, _ := notation.Decode([]byte("\xff\xfe2\x00 \x004\x00")) // as PowerShell writes a file
	fmt.Println(text, "in", encoding)
	// Output: 2 4 in UTF-16
}
