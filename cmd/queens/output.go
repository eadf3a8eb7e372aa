package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	"golang.org/x/term"
)

// sigPipe is SIGPIPE, which package syscall lacks on some platforms. It is
// ignored, so that a closed pipe is an error of Write on all of them.
const sigPipe = syscall.Signal(13)

// isClosedPipe reports whether err only means that the reader, such as head, has had enough.
func isClosedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232)
	if runtime.GOOS == "windows" {
		return errors.Is(err, brokenPipe) || errors.Is(err, noData)
	}
	return errors.Is(err, syscall.EPIPE)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func regularFile(stream any) (fs.FileInfo, bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return nil, false
	}
	info, err := file.Stat()
	return info, err == nil && info.Mode().IsRegular()
}

// writeWhole replaces a file in one step, so that a failure leaves what was there.
func writeWhole(name string, data []byte) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	old, err := os.Stat(name)
	replacing := err == nil
	if replacing && !old.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	}
	draftName := filepath.Join(filepath.Dir(name), ".queens-"+rand.Text())
	draft, err := os.OpenFile(draftName, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return withoutPath(err)
	}
	defer os.Remove(draftName)
	if replacing {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes to keep
	}
	_, err = draft.Write(data)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return withoutPath(err)
	}
	return withoutPath(os.Rename(draftName, name))
}
