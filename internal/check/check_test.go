package check

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/eightqueens/queens/internal/position"
	"github.com/eightqueens/queens/internal/words"
	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation"
)

func mustMark(t *testing.T, text string, o Options) *Marking {
	t.Helper()
	m, err := File(t.Context(), "work.txt", []byte(text), o)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestStudentsPrograms(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/students.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		program, isOutput := strings.CutSuffix(file.Name, ".out")
		if !isOutput {
			continue
		}
		t.Run(program, func(t *testing.T) {
			heading, output, _ := strings.Cut(string(file.Data), "\n")
			option, want, _ := strings.Cut(heading, " | ")
			var o Options
			if option == "all" {
				o.Task.Amount = All
			}
			o.Task.Size, _ = strconv.Atoi(strings.TrimPrefix(option, "size="))
			m := mustMark(t, output, o)
			if got := string(m.Verdict) + " | " + describeBugs(m); got != want {
				t.Errorf("got %s, want %s: %s", got, want, m.Feedback().English)
			}
			checkSentence(t, m.Feedback())
		})
	}
}

func describeBugs(m *Marking) string {
	if len(m.Bugs) == 0 {
		return "-"
	}
	bugs := strings.Join(m.Bugs, " ")
	switch skipped := m.Checked.Skipped; {
	case !slices.Contains(m.Checked.Bugs, notation.LineSkipped):
		return bugs
	case skipped.Col < 0:
		return fmt.Sprintf("%s:row %d", bugs, skipped.Row+1)
	case skipped.Row < 0:
		return fmt.Sprintf("%s:column %d", bugs, skipped.Col+1)
	default:
		return bugs + ":" + skipped.String()
	}
}

func checkSentence(t *testing.T, m words.Text) {
	t.Helper()
	for text, stop := range map[string]string{m.English: ".", m.Chinese: "。"} {
		if !strings.HasSuffix(text, stop) || strings.ContainsAny(text, "{}|\n") {
			t.Errorf("%q is not made of sentences", text)
		}
	}
}

func squares(t *testing.T, names ...string) (set position.Set) {
	t.Helper()
	for _, name := range names {
		square, err := solver.ParseSquare(name)
		if err != nil {
			t.Fatal(err)
		}
		set = set.Union(position.SetOf(square))
	}
	return set
}

func TestVerdicts(t *testing.T) {
	const (
		four      = "2 4 1 3\n3 1 4 2\n"
		twoOfSix  = "2 4 6 1 3 5\n3 6 2 5 1 4\n"
		six       = twoOfSix + "4 1 5 2 6 3\n5 3 1 6 4 2\n"
		fives     = "1 3 5 2 4\n2 5 3 1 4\n" // one of each family
		fifteen   = "1 3 5 2 10 12 14 4 13 9 6 15 7 11 8\n"
		seventeen = "1 3 5 2 8 11 15 7 16 14 17 4 6 9 12 10 13\n"
		traceback = "Traceback (most recent call last):\n  File \"q.py\", line 9, in <module>\nIndexError: list index out of range\n"
	)
	none, all, some, eight := Task{}, Task{Amount: All}, Task{Amount: Some}, Task{Size: 8}
	for _, c := range []struct {
		text    string
		task    Task
		verdict Verdict
		says    string
	}{
		// The task comes first.
		{"2 4 1 3\n", none, Correct, "Task: one solution of size 4 (going by the output). The board is a solution"},
		{"2 4 1 3\n", all, Incomplete, "1 of the 2 solutions of size 4 is missing"},
		{four, all, Correct, "All 2 solutions"},
		{"1 3 5 7 2 4 6\n1 4 7 3 6 2 5\n1 5 2 6 3 7 4\n40\n", none, Correct, "the number of solutions of size 7"},
		{"1 3 5 7 2 4 6\n1 4 7 3 6 2 5\n1 5 2 6 3 7 4\nTotal: 41\n", none, Wrong, "The total is 41"},
		{twoOfSix + "Total: 4\n", none, Incomplete, "2 of the 4"},
		{twoOfSix, none, Incomplete, "2 of the 4"},
		{twoOfSix + twoOfSix + "Total: 4\n", some, Correct, "All 4 boards are solutions"},
		{twoOfSix + "Total: 2\n", some, Correct, "any number of solutions"},
		{twoOfSix + "Total: 3\n", some, Wrong, "The total is 3"},
		{"2 4 1 3\n1 3 5 2 4\n", none, Correct, "2 sizes from 4 to 5"},
		{six + "2 4 1 3\n", none, Incomplete, "1 of the 2 solutions of size 4"},
		{four, eight, Wrong, "of size 4, not 8"},
		{"N = 8\n" + four, none, Wrong, "size 8 (the size as line 1 states"},
		{"Eight queens\nN = 4\n" + four, none, Correct, "as line 2 states"},
		{"N = 4\n" + four + "N = 6\n1 3 5 2 4\n", none, Wrong, "as line 4 states"},
		{fifteen, all, Incomplete, "2,279,183 of the 2,279,184 solutions of size 15 are missing."},
		{seventeen, all, Incomplete, "are missing. That goes by published totals"},
		{"92\n", eight, Correct, "total of 92 for size 8 is right"},
		{"92\n", Task{Size: 8, Amount: All}, Incomplete, "not listed"},
		{"No solution\n", Task{Size: 3, Amount: All}, Correct, "total of 0 for size 3 is right"},
		{"6 queens: 4 solutions\n", eight, Wrong, "not for size 8"},
		{"18 queens: 666090624 solutions\n", none, Correct, "published"},

		{fives, Task{Unique: true}, Correct, "All 2 families"},
		{fives, none, Incomplete, "one solution per family"},
		{fives + "2 distinct solutions\n", none, Correct, "rotations and reflections as one"},
		{fives + "2 distinct solutions\n", all, Incomplete, "8 of the 10"},
		{"1 3 5 2 4\n", Task{Unique: true}, Incomplete, "1 of the 2 families"},
		{four, Task{Unique: true}, Wrong, "same family as line 1"},
		{"8 queens: 12 solutions\n", none, Wrong, "has 92 solutions"},
		{"8 queens: 12 solutions\n", Task{Unique: true}, Correct, "12 families"},
		{"8 queens: 92 solutions\n", Task{Unique: true}, Wrong, "not their families"},
		{"3 1 4 2\n2 4 1 3\n", none, Correct, "All 2"},
		{"3 1 4 2\n2 4 1 3\n", Task{Sorted: true}, Wrong, "Line 2: From here the order"},
		{"1 3 5 2 4\n1 4 2 5 3\nTotal: 2\n", Task{Queens: squares(t, "r1c1")}, Correct, "All 2 fitting solutions"},
		{"1 3 5 2 4\n", Task{Amount: All, Queens: squares(t, "r1c1")}, Incomplete, "1 of the 2 fitting"},
		{"2 5 3 1 4\n", Task{Queens: squares(t, "r1c1")}, Wrong, "given queen on row 1, column 1"},
		{"1 3 0 2\n", Task{Blocked: squares(t, "r1c2")}, Wrong, "row 0, column 1, which is blocked"},
		{"No solution\n", Task{Size: 4, Queens: squares(t, "r1c1")}, Correct, "total of 0"},
		{four, Task{Queens: squares(t, "r5c5")}, Unreadable, "do not fit a board of size 4"},

		// Green needs evidence.
		{four + traceback, all, Wrong, "Line 3: The program crashed"},
		{traceback, none, Wrong, "Line 1: The program crashed"},
		{"2 4 1 3\n" + four, none, Wrong, "Line 2: The board repeats line 1"},
		{strings.Repeat("[7, 7, 7, 7, 7, 7, 7, 7]\n", 92), none, Wrong, "Every board is the same"},
		{"[0, 2, 4, 1, 3, -1, -1, -1]\n", none, Wrong, "has 5 queens, not 8"},
		{"[1]\n", none, Unreadable, "no board of size 4 or more"},
		{"[1]\n", Task{Size: 1}, Correct, "solution of size 1"},
		{"30 queens: 12345 solutions\n", none, Unreadable, "none is known for size 30"},
		{"No solution\n", none, Unreadable, "size of the board is needed"},
		{"", none, Unreadable, "no board"},
		{"\x00\x01\x02", none, Unreadable, "not text"},

		// Blame needs certainty.
		{"[2, 4, 1, 3]\n[3, 1, ...\n", none, Unreadable, "Line 2: The board is cut short"},
		{"[1, 2, 3, 4]\n[2, 4, 1, 3]\n[3, 1, ...\n", none, Wrong, "1 line could not be read"},
		{"[1, 5, 8, 6, 3, 7, 2, 9]\n", none, Wrong, "no row or column 9"},
		{"4 1 3 0 2\n", Task{Size: 4}, Unreadable, "more than one way"},
		{"[0, 2, 4, 1, 3]\n", Task{Size: 4}, Correct, "solution of size 4"},
		{"12 7 2024 5\n", none, Unreadable, ""},
		{". . . .\n. . . .\n. . . .\n. . . .\n", none, Unreadable, ""},

		{"[0, 0, 2, 2, 4]\nSolved:\n[0, 2, 4, 1, 3]\n", none, Correct, "the moves were not judged"},
		{"8*8棋盘\n" + four, none, Wrong, "of size 4, not 8"},
		{four + "munmap_chunk(): invalid pointer\n", none, Wrong, "crashed"},

		// What was not judged is said.
		{"2 4 1 3\nCount: 113\n", none, Correct, "Line 2 may give a total, but was not judged"},
		{"N Total Unique\n4 2 1\n5 10 2\n6 4 1\n8 92 13\n", none, Correct, "Line 1 may give a total"},
		{four + "Total solutions: None\n", none, Correct, "Line 3 may give a total"},

		// Squares are named as the student named them.
		{"[0, 1, 3, 2]\n", none, Wrong, "rows 0 and 1 share a diagonal"},
		{"a1 b2 c4 d3\n", none, Wrong, "queens on c4 and d3"},
	} {
		m := mustMark(t, c.text, Options{Task: c.task})
		if said := m.Feedback().English; m.Verdict != c.verdict || !strings.Contains(said, c.says) {
			t.Errorf("%.60q: got %s, %q; want %s, %q", c.text, m.Verdict, said, c.verdict, c.says)
		}
		checkSentence(t, m.Feedback())
	}
}

func TestAClassSetsTheTaskThatNothingElseDoes(t *testing.T) {
	const four = "2 4 1 3\n3 1 4 2\n"
	texts := []string{four, four, four, four, "2 4 1 3\n", "1 3 5 2 4\n", "N = 5\n1 3 5 2 4\n", "2\n", "Hello"}
	want := []Verdict{Correct, Correct, Correct, Correct, Incomplete, Wrong, Incomplete, Incomplete, Unreadable}
	var alone []Result
	for _, text := range texts {
		alone = append(alone, mustMark(t, text, Options{}).Result)
	}
	usual := Usual(alone)
	if usual != (Task{Size: 4, Amount: All}) {
		t.Fatalf("the usual task is %+v", usual)
	}
	for i, text := range texts {
		if m := mustMark(t, text, Options{Class: usual}); m.Verdict != want[i] {
			t.Errorf("%q: got %s, want %s: %s", text, m.Verdict, want[i], m.Feedback().English)
		}
	}
}

func TestGobCarriesAReport(t *testing.T) {
	sent := mustMark(t, "2 4 1 3\n2 4 1 3\n", Options{Limit: 5}).Report
	var wire bytes.Buffer
	var received Report
	if err := gob.NewEncoder(&wire).Encode(sent); err != nil {
		t.Fatal(err)
	}
	if err := gob.NewDecoder(&wire).Decode(&received); err != nil || !reflect.DeepEqual(sent, received) {
		t.Errorf("got %+v, %v; want %+v", received, err, sent)
	}
}

func TestATotalThatIsNoNumberIsSaidToBeUnjudged(t *testing.T) {
	for line, unjudged := range map[string]bool{
		"Total solutions: nan": true, "Total: three solutions": true, "Found five solutions": true, "共三种解法": true, "共有两种解法": true,
		"Total time: negligible": false, "Found all solutions": false, "Total: 2": false, "Found new solution": false, "找到一个解": false,
	} {
		m := mustMark(t, "2 4 1 3\n3 1 4 2\n"+line+"\n", Options{})
		if got := strings.Contains(m.Summary.English, "Line 3"); got != unjudged {
			t.Errorf("%q: %s", line, m.Summary.English)
		}
	}
}

func TestAHeadingHidesNoRepeatOfTheFirstBoard(t *testing.T) {
	const text = "Output:\nBoard 1\n2 4 1 3\nBoard 2\n2 4 1 3\nBoard 3\n3 1 4 2\n"
	if m := mustMark(t, text, Options{}); m.Verdict != Wrong {
		t.Errorf("%s: %s", m.Verdict, m.Summary.English)
	}
}
