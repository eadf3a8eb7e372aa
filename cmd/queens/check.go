package main

import (
	"bufio"
	"cmp"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation"
)

func newCheckCommand() *cobra.Command {
	var all, asJSON bool
	cmd := &cobra.Command{
		Use:   "check [FILE]",
		Short: "Check a program's output, and say what is wrong with it",
		Long: `Check boards for conflicts and duplicates, and say which solutions are missing,
whether the order is lexicographic, whether a stated total is right, and what the
likely bug is. Order is never a fault, and a partial list is one only with --all.

The exit status is 0 for no fault, 1 for faults, and 2 if a line cannot be read.` + readingHelp,
		Example: `  python3 queens.py | queens check --all  every solution must be there
  echo 1 3 5 2 4 6 | queens check         one board
  queens check --all --json output.txt    for a marking script`,
	}
	from := addSource(cmd)
	cmd.Flags().BoolVar(&all, "all", false, "require every solution, counting them however long that takes")
	cmd.Flags().BoolVar(&asJSON, "json", false, "write the report as JSON")
	limit := addNatural(cmd, "limit", 100, "show at most `K` missing solutions and, except in JSON, K faults")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		reading, err := from.read(cmd, args)
		if err != nil {
			return err
		}
		if all && reading.Size > maxCountSize {
			return fmt.Errorf("--all: size %d is above the limit of %d for counting an empty board", reading.Size, maxCountSize)
		}
		options := notation.CheckOptions{All: all, ListMissing: int(min(*limit, math.MaxInt))}
		bar := startProgress(cmd, "Checking")
		report, err := notation.Check(solver.WithProgress(cmd.Context(), bar.set), reading, options)
		bar.stop()
		if err != nil {
			return err
		}

		out := bufio.NewWriter(cmd.OutOrStdout())
		result := checked{report, reading, options}
		if asJSON {
			err = result.writeJSON(cmd.Context(), out)
		} else {
			result.writeText(out)
		}
		// The verdict stands even if the reader has stopped listening.
		switch err := cmp.Or(err, out.Flush()); {
		case err != nil && !isClosedPipe(err):
			return err
		case report.Unreadable == 0 && !report.OK():
			return errFaults
		}
		return unreadable(reading)
	}
	return cmd
}

// checked is a report with what is needed to word it.
type checked struct {
	*notation.Report
	reading *notation.Reading
	options notation.CheckOptions
}

func (c checked) line(board int) int { return c.reading.Boards[board].Line() }
