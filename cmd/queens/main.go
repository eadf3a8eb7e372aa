// Command queens serves and exports the N-Queens game. Run "queens --help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/eightqueens/queens/web"
)

const (
	exitOK          = 0
	exitBadInput    = 2
	exitInterrupted = 130
)

// A site is what the commands need of a [web.Site].
type site interface {
	http.Handler
	Export(dir string) error
	ExportSingleFile(name string) error
}

// A siteLoader defers assembling the site to the commands that use it.
type siteLoader func() (site, error)

func main() {
	os.Exit(run(func() (site, error) { return web.Load() }))
}

// run carries out the command line and returns the exit status.
func run(load siteLoader) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second Ctrl-C ends the program at once

	root := newRootCommand(load)
	// Cobra checks the command line before this hook, so any earlier error is one of usage.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }

	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return exitOK
	case ctx.Err() != nil && errors.Is(err, context.Canceled):
		return exitInterrupted
	}
	fmt.Fprintf(os.Stderr, "%s: %v\n", cmd.CommandPath(), err)
	if !started {
		fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
	}
	return exitBadInput
}

func newRootCommand(load siteLoader) *cobra.Command {
	root := &cobra.Command{
		Use:   "queens",
		Short: "The N-Queens puzzle: place N queens so that no two attack each other",
		Long: `The N-Queens puzzle: place N queens so that no two attack each other.

Results go to standard output and all else to standard error. The exit status is
0 for success, 2 for bad usage or input, and 130 when interrupted.`,
		Example: `  queens serve          play in a browser
  queens export public  write the game as a static site`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.Flags().Bool("version", false, "print the version") // without cobra's -v
	root.SetVersionTemplate("queens {{.Version}}\n")
	root.AddCommand(newServeCommand(load), newExportCommand(load))
	return root
}

// version returns the tag or commit that Go stamped into the program.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
