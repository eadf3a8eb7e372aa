package main

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"github.com/eightqueens/queens/solver"
)

const (
	firstForecast = 5 * time.Second
	// longCount is how long a count must be expected to take to get forecasts.
	longCount = 10 * time.Minute
)

// watchCount shows the progress of a count that runs under ctx, until stop.
// A long one also writes forecasts, for a scheduler's log, which gets no bar,
// and for a terminal until the bar has moved enough to make its own.
func watchCount(cmd *cobra.Command) (ctx context.Context, stop func()) {
	bar, start, due := startProgress(cmd, "Counting"), time.Now(), firstForecast
	stopForecasts := every(time.Second, func() {
		elapsed, done := time.Since(start), math.Float64frombits(bar.done.Load())
		line := forecast(elapsed, done)
		switch {
		case elapsed < due || line == "":
			return
		case bar.erase == nil:
			cmd.PrintErrln(line)
		case done < 1.0/progressSteps:
			cmd.PrintErrf("\r%-70s\n", line) // over the bar, which is then drawn below
		}
		due = elapsed + min(elapsed, time.Hour)
	})
	return solver.WithProgress(cmd.Context(), bar.set), func() {
		stopForecasts()
		bar.stop()
	}
}

// forecast words the progress of a long count, and is empty for any other.
func forecast(elapsed time.Duration, done float64) string {
	if done <= 0 || elapsed.Seconds()/done < longCount.Seconds() {
		return ""
	}
	decimals := max(0, 1-int(math.Floor(math.Log10(100*done))))
	// timeLeft needs one step of the bar, so it is asked about the time when that will be done.
	ahead := max(done, 1.0/progressSteps)
	left := timeLeft(time.Duration(min(float64(elapsed)*ahead/done, 1<<62)), ahead)
	return fmt.Sprintf("Counted %.*f%% in %s, %s.", decimals, 100*done, elapsed.Round(time.Second), left)
}
