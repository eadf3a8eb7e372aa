package replay_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/eightqueens/queens/internal/check/replay"
)

func TestRealPrograms(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/programs.txtar")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, f := range archive.Files {
		files[f.Name] = string(f.Data)
	}
	for name, want := range map[string]string{
		"right.py":     "size 6: finished with 4",
		"crash.py":     "size 5: cut-off with 1",
		"forward.py":   "size 6: finished with 4",
		"by_column.py": "size 4: line 11 unsafe-placement r2c3",
		"Main.java":    "size 5: line 2 unsafe-placement r2c1",
		"textbook.c":   "size 4: finished with 2",
		"marks.cpp":    "size 5: line 7 skipped-square r3c2",
		"Twice.cs":     "size 4: line 9 repeated-placement r3c1",
		"early.go":     "size 5: line 6 skipped-square r2c4",
		"backwards.js": "size 6: stopped with 1",
		"stale.js":     "size 7: stopped with 1",
	} {
		s, err := replay.Read(t.Context(), files[name+".out"], replay.Options{})
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		got := fmt.Sprintf("size %d: %s with %d", s.Size, s.Ending, s.Solutions)
		if s.Faults > 0 {
			got = fmt.Sprintf("size %d: line %d %s", s.Size, s.Findings[0].Line, firstFault(s))
		}
		if _, _, ok := replay.Recognise(t.Context(), files[name+".out"]); got != want || !ok {
			t.Errorf("%s: got %q, want %q and to be recognised", name, got, want)
		}
	}
	for _, p := range replay.Prints {
		if !strings.Contains(string(txtar.Format(archive)), p.Code) {
			t.Errorf("no program uses the line for %s", p.Language)
		}
	}
}
