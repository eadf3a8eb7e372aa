// Command buildwasm writes the game's WebAssembly into web/built, for package web to embed.
// Its argument is the repository's root. Run it with "go generate ./web".
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/eightqueens/queens/web/internal/wasm"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "buildwasm:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New(`run this with "go generate ./web"`)
	}
	root, err := filepath.Abs(args[0])
	if err != nil {
		return err
	}
	return wasm.Build(context.Background(), root, filepath.Join(root, "web", "built"))
}
