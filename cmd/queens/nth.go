package main

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/eightqueens/queens/solver"
)

func newNthCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "nth N K...",
		Short: "Print the K-th solutions",
		Long: `Print the K-th solution on a board of N rows, up to 32, for each K given.
Solutions are ranked from 1 in the order of "queens list".`,
		Example: `  queens nth 8 1 92                     the first and the last
  queens nth 8 1 --format stars --time  the first as "* - - -" rows, and the seconds
  queens nth 8 1 --base 0               [0, 4, 7, 5, 2, 6, 1, 3]`,
		Args: takes("the board's size, N, and at least one rank, K", 2, noLimit),
	}
	p := addListedProblem(cmd)
	var options solver.Options
	cmd.Flags().BoolVar(&options.Unique, "unique", false, "rank only the first of a solution's rotations and reflections")
	cmd.RunE = p.withTiming(func(cmd *cobra.Command, args []string) error {
		size, err := parseSize(args[0], solver.MaxSize, "ranking")
		if err != nil {
			return err
		}
		ranks := make([]uint64, len(args)-1)
		for i, text := range args[1:] {
			ranks[i], err = strconv.ParseUint(text, 10, 64)
			if err != nil || ranks[i] == 0 {
				return fmt.Errorf("a rank must be a whole number from 1 to 2^64 - 1, not %q", text)
			}
		}
		board, err := p.searchedBoard(size)
		if err != nil {
			return err
		}
		solutions, err := findRanks(cmd, solver.NewSearch(board, options), ranks)
		if err != nil {
			return withReason(err, size)
		}
		return p.write(cmd, solutions...)
	})
	return cmd
}

func findRanks(cmd *cobra.Command, search *solver.Search, ranks []uint64) ([]solver.Solution, error) {
	bar := startProgress(cmd, "Searching")
	defer bar.stop()
	// The search remembers its counts, so the work is that of the highest rank, which is also the one that may not exist.
	highest := slices.Max(ranks)
	last, err := search.Nth(solver.WithProgress(cmd.Context(), bar.set), highest)
	if err != nil {
		return nil, err
	}
	solutions := make([]solver.Solution, len(ranks))
	for i, rank := range ranks {
		solutions[i] = last
		if rank == highest {
			continue
		}
		if solutions[i], err = search.Nth(cmd.Context(), rank); err != nil {
			return nil, err
		}
	}
	return solutions, nil
}
