//go:build window && linux

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

const patience = 40 * time.Second

// desktop is an X server and a home folder of the test's own.
type desktop struct {
	t       *testing.T
	program string
	home    string
	display string
}

func TestWindow(t *testing.T) {
	program := filepath.Join(t.TempDir(), "queens-game")
	build := exec.CommandContext(t.Context(), "go", "build", "-trimpath", "-o", program, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}

	t.Run("explains a missing display", func(t *testing.T) {
		for display, want := range map[string]string{"": "there is no display", "nonsense": `DISPLAY="nonsense"`} {
			game := desktop{t, program, t.TempDir(), display}.command(program)
			out, _ := game.CombinedOutput()
			if text := string(out); game.ProcessState.ExitCode() != exitNoWindow ||
				!strings.Contains(text, want) || !strings.Contains(text, "queens serve") {
				t.Errorf("DISPLAY=%q: %v\n%s", display, game.ProcessState, out)
			}
		}
	})

	t.Run("plays and carries on after a restart", func(t *testing.T) {
		d := desktop{t, program, t.TempDir(), startXvfb(t)}
		// With no controls the board is in the middle, and the four central squares meet near there.
		w := d.open("--controls", "none")
		w.click(640-45, 400-45, "1")
		d.awaitSaved("queens", "r4c4")
		w.click(640+45, 400+45, "3")
		d.awaitSaved("marks", "r5c5")
		w.quit(syscall.SIGTERM)

		w = d.open("--controls", "none")
		w.click(640+45, 400-45, "1")
		d.awaitSaved("queens", "r4c4,r4c5")
		d.xdotool("key", "shift+Up")
		d.awaitSaved("queens", "r3c5,r4c4")
		w.quit(syscall.SIGINT)

		w = d.open()
		d.xdotool("key", "ctrl+z")
		d.awaitSaved("queens", "r4c4,r4c5")
		d.xdotool("type", "+")
		d.awaitSaved("size", "9")
		time.Sleep(2 * time.Second) // a signal must reach a game loop that has come to rest
		w.quit(syscall.SIGTERM)
	})
}

// startXvfb returns the display of a new X server.
func startXvfb(t *testing.T) string {
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset")
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) } // so that it removes its socket
	server.WaitDelay, server.Stderr = patience, t.Output()
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb named no display: %v", err)
	}
	return ":" + strings.TrimSpace(number)
}

func (d desktop) command(name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(d.t.Context(), 2*patience)
	d.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "DISPLAY=" + d.display, "HOME=" + d.home, "XDG_CONFIG_HOME=" + d.home}
	return cmd
}

func (d desktop) xdotool(args ...string) string {
	d.t.Helper()
	cmd := d.command("xdotool", args...)
	cmd.Stderr = d.t.Output()
	out, err := cmd.Output()
	if err != nil {
		d.t.Fatalf("xdotool %v: %v", args, err)
	}
	return strings.TrimSpace(string(out))
}

// awaitSaved waits until a setting of the saved board has a value.
func (d desktop) awaitSaved(name, want string) {
	d.t.Helper()
	var saved struct{ Game struct{ Board string } }
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		data, err := os.ReadFile(filepath.Join(d.home, "queens", "save.json"))
		if os.IsNotExist(err) {
			continue
		}
		if err := json.Unmarshal(data, &saved); err != nil {
			d.t.Fatalf("the save is %q: %v", data, err)
		}
		if board, _ := url.ParseQuery(saved.Game.Board); board.Get(name) == want {
			return
		}
	}
	d.t.Fatalf("the saved board is %q, want %s=%s", saved.Game.Board, name, want)
}

type window struct {
	desktop
	id   string
	game *exec.Cmd
}

func (d desktop) open(args ...string) window {
	d.t.Helper()
	game := d.command(d.program, args...)
	game.Stderr = d.t.Output()
	if err := game.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() { _ = game.Wait() })
	id := d.xdotool("search", "--sync", "--onlyvisible", "--name", "^Queens$")
	d.xdotool("windowfocus", "--sync", id) // there is no window manager to do it
	return window{d, id, game}
}

func (w window) click(x, y int, button string) {
	w.t.Helper()
	w.xdotool("mousemove", "--window", w.id, strconv.Itoa(x), strconv.Itoa(y), "click", button)
}

func (w window) quit(signal os.Signal) {
	w.t.Helper()
	if err := w.game.Process.Signal(signal); err != nil {
		w.t.Fatal(err)
	}
	if err := w.game.Wait(); err != nil {
		w.t.Fatalf("after %v: %v", signal, err)
	}
}
