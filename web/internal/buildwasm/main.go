// Command buildwasm compiles the game and its worker to WebAssembly and writes them, compressed,
// into web/built with Go's wasm_exec.js. Run it from the repository's root.
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	outDir = "web/built"
	module = "github.com/eightqueens/queens"
)

// Compiler flags by package, the last match winning. Inlining adds a sixth to a download, so -l turns it off except
// where a program spends its time. -B leaves out bounds checks, only in Go's own run time.
var (
	commonFlags = []string{
		"all=-l", "runtime=-l -B", "time=-l -B", "sync=-l -B", "internal/...=-B", "sync/atomic=", "math/bits=",
		module + "/solver/internal/...=",
	}
	gameFlags = []string{"runtime=-B", "sync=-B", "math=", module + "/solver/steps=", module + "/game/internal/paint="}
)

func main() {
	if err := buildAll(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "buildwasm:", err)
		os.Exit(1)
	}
}

func buildAll(ctx context.Context) error {
	if _, err := os.Stat(outDir); err != nil {
		return fmt.Errorf("run this from the repository's root: %w", err)
	}
	if err := build(ctx, "./cmd/queens-game", "game.wasm", gameFlags...); err != nil {
		return err
	}
	if err := build(ctx, "./game/internal/worker", "worker.wasm"); err != nil {
		return err
	}
	return copyRuntime(ctx)
}

func build(ctx context.Context, pkg, name string, flags ...string) error {
	// Keeping the output spares the linker next time; its leading dot hides it from go:embed.
	plain := filepath.Join(outDir, "."+name)
	// With no commit stamped in, a commit that changes no code leaves browsers' cached copies valid.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w"}
	for _, flag := range slices.Concat(commonFlags, flags) {
		args = append(args, "-gcflags="+flag)
	}
	cmd := exec.CommandContext(ctx, "go", append(args, "-o", plain, pkg)...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("compiling %s: %w", pkg, err)
	}
	wasm, err := os.ReadFile(plain)
	if err != nil {
		return err
	}
	return writeCompressed(filepath.Join(outDir, name+".gz"), wasm)
}

// writeCompressed gzips data into path, unless it is there already: unpacking to compare takes a
// small fraction of the time that the best compression does.
func writeCompressed(path string, data []byte) error {
	if old, err := readCompressed(path); err == nil && bytes.Equal(old, data) {
		return nil
	}
	var packed bytes.Buffer
	zw, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return err
	}
	_, err = zw.Write(data)
	if err := errors.Join(err, zw.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, packed.Bytes(), 0o644)
}

func readCompressed(path string) ([]byte, error) {
	packed, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	zr, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(zr)
}

// copyRuntime takes wasm_exec.js from the toolchain in use, as the two must be of one version.
func copyRuntime(ctx context.Context) error {
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("go env GOROOT: %w", err)
	}
	source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(outDir, "wasm_exec.js"), source, 0o644)
}
