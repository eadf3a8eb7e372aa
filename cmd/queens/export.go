package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

func newExportCommand(load siteLoader) *cobra.Command {
	return &cobra.Command{
		Use:   "export DIR",
		Short: "Write the game as a static site",
		Long: `Write the game into the folder DIR, for any static host to serve under any path.

Nothing in DIR is deleted. Exporting again updates the pages and leaves earlier
release-* folders for browsers that still have them open. A page that you wrote
or edited is never replaced: the export stops and names it.`,
		Example: "  queens export public/queens",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("needs one folder to write into, but got %d arguments", len(args))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			game, err := load()
			if err != nil {
				return err
			}
			if err := game.Export(args[0]); err != nil {
				return err
			}
			cmd.PrintErrf("Wrote the site to %s. Copy the folder to a web host.\n", args[0])
			return nil
		},
	}
}
