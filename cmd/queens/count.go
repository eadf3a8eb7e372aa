package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/eightqueens/queens/solver"
)

// maxCountSize is the largest empty board that the solver will count.
const maxCountSize = 27

func newCountCommand() *cobra.Command {
	var options solver.Options
	cmd := &cobra.Command{
		Use:   "count N",
		Short: "Count the solutions",
		Long: `Count the solutions on a board of N rows, and print the number alone.

N is at most 27, or 32 with queens or blocked squares. Each size takes several
times as long as the one before.`,
		Example: `  queens count 8                92
  queens count 8 --unique       12, leaving out rotations and reflections
  queens count 8 --queens r1c1  4, with a queen in the top left corner`,
		Args: takes("the board's size, N", 1, 1),
	}
	p := addProblem(cmd)
	cmd.Flags().BoolVar(&options.Unique, "unique", false, "count a solution and its rotations and reflections as one")
	cmd.RunE = p.timing(func(cmd *cobra.Command, args []string) error {
		limit, of := solver.MaxSize, constrainedSearch
		if p.isEmpty() {
			limit, of = maxCountSize, "counting an empty board"
		}
		size, err := parseSize(args[0], limit, of)
		if err != nil {
			return err
		}
		board, err := p.board(size)
		if err != nil {
			return err
		}
		for conflict := range board.Conflicts() {
			cmd.PrintErrf("There is no solution, because %s.\n", describeConflict(conflict))
			break
		}
		bar := startProgress(cmd, "Counting")
		count, err := solver.NewSearch(board, options).Count(solver.WithProgress(cmd.Context(), bar.set))
		bar.stop()
		if err != nil {
			return err
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), count)
		return err
	})
	return cmd
}
