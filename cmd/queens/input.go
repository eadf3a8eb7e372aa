package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/eightqueens/queens/solver/notation"
)

const (
	maxInputBytes = 256 << 20
	// maxUnreadableShown keeps a file of the wrong kind from flooding the terminal.
	maxUnreadableShown = 100
)

var errInputTooLarge = fmt.Errorf("it is larger than the limit of %d MiB", maxInputBytes>>20)

// input is the text of a file or of standard input.
type input struct{ name, text, encoding string }

// readInput reads the file that args names, or standard input if that is - or nothing.
func readInput(cmd *cobra.Command, args []string) (input, error) {
	name, load := "standard input", func() ([]byte, error) { return readLimited(cmd.InOrStdin()) }
	if len(args) > 0 && args[0] != "-" {
		name, load = args[0], func() ([]byte, error) { return readFile(args[0]) }
	} else if isTerminal(cmd.InOrStdin()) {
		end := "Ctrl-D"
		if runtime.GOOS == "windows" {
			end = "Ctrl-Z and Enter"
		}
		cmd.PrintErrf("Type or paste the input, then press %s on a line of its own.\n", end)
	}
	in, err := interruptibly(cmd.Context(), func() (input, error) {
		data, err := load()
		if err != nil {
			return input{}, withoutPath(err)
		}
		text, encoding, err := decode(data)
		return input{name, text, encoding}, err
	})
	if err != nil {
		return in, fmt.Errorf("cannot read %s: %w", name, err)
	}
	return in, nil
}

func readFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readLimited(file)
}

func readLimited(r io.Reader) ([]byte, error) {
	var data bytes.Buffer
	if info, ok := regularFile(r); ok {
		if info.Size() > maxInputBytes {
			return nil, errInputTooLarge
		}
		data.Grow(int(info.Size()) + bytes.MinRead)
	}
	size, err := data.ReadFrom(io.LimitReader(r, maxInputBytes+1))
	if size > maxInputBytes {
		return nil, errInputTooLarge
	}
	return data.Bytes(), err
}

// withoutPath strips an error of the system call and path, for a message that names the file itself.
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}

// interruptibly abandons work that cannot be cancelled, such as a read of a
// terminal, when ctx ends. The program is then about to exit.
func interruptibly[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var result T
	finished := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		finished <- err
	}()
	select {
	case err := <-finished:
		return result, err
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}

// source is the flags of the commands that read boards.
type source struct {
	numbering
	size string
}

// readingHelp ends the help of those commands.
const readingHelp = `

It reads lists of numbers, digit strings, (row, column) pairs, r2c5 names, chess
squares, FEN and grids, among titles and totals, in UTF-8, UTF-16 or GBK, and says
how it read them. With no FILE, or with -, it reads standard input.`

func addSource(cmd *cobra.Command) *source {
	s := new(source)
	s.base = addChoice(cmd, "base", "", "the input's number for the first row or column (default: inferred)", "0", "1")
	s.by = addChoice(cmd, "by", "row", "the input lists each row's column, or each column's row", "row", "column")
	cmd.Flags().StringVar(&s.size, "size", "", "the input's boards have `N` rows (default: inferred)")
	complete(cmd, "size", cobra.NoFileCompletions)
	cmd.Args = takes("one file", 0, 1)
	return s
}

// read reads the input's boards, and says how, and which lines it could not read.
func (s *source) read(cmd *cobra.Command, args []string) (r *notation.Reading, err error) {
	options := s.options()
	if cmd.Flags().Changed("size") {
		if options.Size, err = parseSize(s.size, notation.MaxQueens, "reading"); err != nil {
			return nil, fmt.Errorf("--size: %w", err)
		}
	}
	in, err := readInput(cmd, args)
	if err != nil {
		return nil, err
	}
	if len(in.text) > maxInputBytes/8 {
		debug.SetGCPercent(20) // by default the heap may double between collections
	}
	name, encoding := in.name, in.encoding // so that the text can be freed once Read has a copy
	bar := startProgress(cmd, "Reading")
	r, err = notation.Read(cmd.Context(), in.text, options)
	bar.stop()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	cmd.PrintErrf("Read %s (%s): %s.\n", name, encoding, r)
	for i, failure := range r.Unreadable {
		if i == maxUnreadableShown {
			cmd.PrintErrf("%s: and %s more, which \"queens check --json\" lists\n", name, grouped(len(r.Unreadable)-i))
			break
		}
		cmd.PrintErrf("%s: %v\n", name, failure)
	}
	return r, nil
}

// unreadable is the error of a command that has done what it could with the other lines.
func unreadable(r *notation.Reading) error {
	if len(r.Unreadable) == 0 {
		return nil
	}
	return fmt.Errorf("left out %s that could not be read", counted(len(r.Unreadable), "line"))
}
