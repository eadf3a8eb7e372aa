package check_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/eightqueens/queens/internal/check"
	"github.com/eightqueens/queens/internal/check/replay"
	"github.com/eightqueens/queens/internal/proptest"
	"github.com/eightqueens/queens/internal/words"
	"github.com/eightqueens/queens/solver"
)

// A voice is what a program prints at each point of its search. R and C are the square, K is
// the queen's number from 1, S counts the steps, and B is the board as a list.
type voice struct{ enter, try, reject, place, remove string }

var voices = []voice{
	{place: "Placed at ({R}, {C})", remove: "Removed from ({R}, {C})"},
	{place: "place row {R} col {C}", remove: "remove row {R} col {C}"},
	{place: "Q{K} -> {line} {V}", remove: "Q{K} <- back"},
	{place: "Queen {K} placed in {line} {V}", remove: "Backtracking queen {K} from {line} {V}"},
	{place: "Step {S}: put queen at column {C}, row {R}", remove: "Step {S}: undo column {C}, row {R}"},
	{place: "board[{R}][{C}] = 1", remove: "reset board[{R}][{C}] = 0"},
	{place: "[DEBUG] 10:45:25 set r={R} c={C}", remove: "[DEBUG] 10:45:25 unset r={R} c={C}"},
	{place: "+ queen placed on {R},{C}", remove: "Backtrack to the row before"},
	{place: "({R}, {C})"},
	{place: "+ {R} {C}", remove: "- {R} {C}"},
	{place: "({R}, {C}) gesetzt", remove: "({R}, {C}) entfernt", reject: "({R}, {C}) bedroht"},
	{place: "Placed at ({R}, {C}), conflicts: 0"},
	{place: "Placed queen {K} at position ({R},{C})", try: "Trying to place queen {K} at position ({R},{C})"},
	{place: "Placing Q at ({R},{C}) -> {B}", try: "Checking ({R}, {C})", reject: "  Not safe to place at ({R},{C})", remove: "Backtracking from ({R},{C})"},
	{place: "Safe to place at ({R},{C})\nPlaced ({R},{C})", reject: "Queen found in the way at (1,1)", enter: "Entering level {K}"},
	{place: "Trying row {R}, col {C}: safe", reject: "Trying row {R}, col {C}: conflict", remove: "No solution below, removing ({R}, {C})"},
	{place: "Trying ({R}, {C})... placed", reject: "Trying ({R}, {C})... can't place"},
	{try: "Placing at ({R}, {C})", reject: "Conflict at ({R}, {C})"},
	{try: "Trying row {R}, column {C}"},
	{place: "在第{R}行第{C}列放置皇后", remove: "撤销第{R}行第{C}列的皇后", try: "尝试在第{R}行第{C}列放置皇后"},
	{place: "放置皇后：行 {R} 列 {C}", remove: "回溯：行 {R} 列 {C}", reject: "行 {R} 列 {C} 冲突"},
	{place: "第{K}个皇后放在（{R}，{C}）", remove: "移除（{R}，{C}）", reject: "（{R}，{C}）不能放"},
	{place: "第{K}个皇后放在第{V}{线}", remove: "第{K}个皇后回退"},
}

// A searcher is a student's program that prints its moves.
type searcher struct {
	voice
	size, base              int
	byColumn, first, indent bool
	solution                string // how it prints one
	bug                     string

	out          strings.Builder
	steps, found int
	fault        *replay.Finding // the first, by its own account
}

func (p *searcher) square(depth, value int) solver.Square {
	if p.byColumn {
		return solver.Square{Row: value, Col: depth}
	}
	return solver.Square{Row: depth, Col: value}
}

func (p *searcher) say(format string, board []int) {
	if format == "" {
		return
	}
	p.steps++
	depth := len(board) - 1
	s := p.square(depth, board[depth])
	line, han := "column", "列"
	if p.byColumn {
		line, han = "row", "行"
	}
	if p.indent {
		p.out.WriteString(strings.Repeat("  ", depth))
	}
	p.out.WriteString(strings.NewReplacer(
		"{R}", fmt.Sprint(s.Row+p.base), "{C}", fmt.Sprint(s.Col+p.base), "{K}", fmt.Sprint(depth+1), "{V}", fmt.Sprint(board[depth]+p.base),
		"{S}", fmt.Sprint(p.steps), "{B}", fmt.Sprint(board), "{line}", line, "{线}", han,
	).Replace(format) + "\n")
}

func (p *searcher) note(kind replay.Kind, depth, value int) {
	if p.fault == nil {
		p.fault = &replay.Finding{Kind: kind, Square: p.square(depth, value)}
	}
}

func (p *searcher) solve(board []int) (stop bool) {
	depth := len(board)
	if depth == p.size {
		p.found++
		if p.solution == "squares" {
			for i := range board {
				p.say("Queen {K} is at row {R}, column {C}", board[:i+1])
			}
		} else {
			p.say(p.solution, board)
		}
		return p.first
	}
	p.say(p.enter, append(slices.Clone(board), 0))
	for value := range p.size {
		next := append(slices.Clone(board), value)
		var column, left, right bool
		for d, v := range board {
			column, left, right = column || v == value, left || v-value == depth-d, right || value-v == depth-d
		}
		safe := !column && !left && !right
		if p.bug == "short" && value == p.size-1 {
			if safe {
				p.note(replay.Skipped, depth, value)
			}
			continue
		}
		p.say(p.try, next)
		if left || column && p.bug != "column" || right && p.bug != "diagonal" {
			p.say(p.reject, next)
			continue
		}
		if !safe {
			p.note(replay.Unsafe, depth, value)
		}
		p.say(p.place, next)
		if p.solve(next) {
			return true
		}
		p.say(p.remove, next)
	}
	return false
}

func oneOf[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

func TestMovesInAnyVoiceGiveTheProgramsOwnAccount(t *testing.T) {
	for seed := range proptest.Seeds(t, 230) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := &searcher{
			voice: voices[seed%uint64(len(voices))], size: 4 + random.IntN(3), base: random.IntN(2),
			byColumn: oneOf(random, false, true), first: oneOf(random, false, true), indent: oneOf(random, false, true),
			solution: oneOf(random, "", "Solution found: {B}", "{B}", "squares"), bug: oneOf(random, "", "", "", "short", "diagonal", "column"),
		}
		if p.first {
			p.size += random.IntN(4)
		}
		p.remove = oneOf(random, p.remove, p.remove, "")
		o := check.Options{Trace: true, Limit: 1}
		title := oneOf(random, "", "N = %d\n", "Enter the number of queens: %d\n", "$ python3 queens.py\nSolving the %d-Queens problem...\n", "%d皇后问题\n")
		if title == "" {
			o.Task.Size = p.size
		} else {
			fmt.Fprintf(&p.out, title, p.size)
		}
		p.solve(nil)
		searched := p.out.Len()
		fmt.Fprintf(&p.out, "Total solutions: %d\nProcess finished with exit code 0\n", p.found)
		text := p.out.String()
		m, err := check.Text(t.Context(), "", text, o)
		if err != nil {
			t.Fatal(err)
		}
		ok := m.Verdict == check.Correct && m.Search.Solutions == p.found
		switch {
		case p.fault != nil && p.place == "": // it does not say which squares it took
			ok = m.Verdict != check.Correct
		case p.fault != nil:
			ok = m.Verdict == check.Wrong && m.Findings[0].Misstep.Kind == p.fault.Kind && m.Findings[0].Misstep.Square == p.fault.Square
		}
		if !ok {
			t.Errorf("seed %d: %s, %v; want %+v for\n%.300s", seed, m.Verdict, words.English.Say(m.Summary), p.fault, text)
		}
		if p.fault == nil {
			cut := strings.ToValidUTF8(text[:random.IntN(searched)], "")
			if m, _ := check.Text(t.Context(), "", cut, o); m.Verdict == check.Wrong {
				t.Errorf("seed %d: %v, for a trace that is cut off at\n%s", seed, words.English.Say(m.Summary), cut[max(len(cut)-200, 0):])
			}
		}
	}
}

func TestATraceIsMarkedAgainstItsTask(t *testing.T) {
	const (
		toFirst = "[1]\n[1, 3]\n[1, 3, 0]\n[1, 3, 0, 2]\n"
		whole   = "[0]\n[0, 2]\n[0, 3]\n[0, 3, 1]\n" + toFirst + "[2]\n[2, 0]\n[2, 0, 3]\n[2, 0, 3, 1]\n[3]\n[3, 0]\n[3, 0, 2]\n[3, 1]\n"
		arrays  = "1 -1 -1 -1\n1 3 -1 -1\n1 3 0 -1\n1 3 0 2\n"
		moves   = "put 0 1\nput 1 3\nput 2 0\nput 3 2\n"
	)
	for _, c := range []struct {
		text        string
		task, class check.Task
		want        check.Verdict
		from        check.Source
	}{
		{text: whole, want: check.Unreadable},
		{text: "[0]\n[0, 1]\n", want: check.Wrong},
		{text: "N = 4\n" + whole, want: check.Correct, from: check.FromText},
		{text: "N = 5\n" + whole, class: check.Task{Size: 4}, want: check.Wrong, from: check.FromText},
		{text: whole + "4 queens: 2 solutions\n", want: check.Correct, from: check.FromText},
		{text: whole + "4 queens: 3 solutions\n", want: check.Wrong, from: check.FromText},
		{text: "N = 4\n" + whole + "N = 5\n[0]\n[0, 2]\n", want: check.Unreadable},
		{text: whole, class: check.Task{Size: 4}, want: check.Correct, from: check.FromClass},
		{text: toFirst, class: check.Task{Size: 4, Amount: check.All}, want: check.Incomplete, from: check.FromClass},
		{text: toFirst, task: check.Task{Size: 4, Amount: check.Some}, want: check.Correct, from: check.FromOptions},
		{text: toFirst, task: check.Task{Size: 4, Sorted: true}, want: check.Unreadable},
		{text: "[0]\n[0, 2]\n[0, 2, 4]\n", task: check.Task{Size: 4}, want: check.Wrong, from: check.FromOptions},
		{text: arrays, want: check.Correct, from: check.FromAnswer},
		{text: arrays + "IndexError: list index out of range\n", want: check.Wrong, from: check.FromAnswer},
		{text: "[ 1, <3 empty items> ]\n[ 1, 3, <2 empty items> ]\n[ 1, 3, 0, <1 empty item> ]\n[ 1, 3, 0, 2 ]\n", want: check.Correct, from: check.FromAnswer},
		{text: moves + ".Q..\n...Q\nQ...\n..Q.\n", want: check.Correct, from: check.FromAnswer},
		{text: "N = 4\nPut Q on b1\nPut Q on d2\nPut Q on a3\nPut Q on c4\n", want: check.Correct, from: check.FromText},
		{text: "N = 4\n(0,1)\n(0,1) (1,3)\n(0,1) (1,3) (2,0)\n(0,1) (1,3) (2,0) (3,2)\n", want: check.Correct, from: check.FromText},
		{text: "N = 6\nEntering level 1\nPlaced (0,0)\nEntering level 2\nQueen found in the wa", want: check.Unreadable, from: ""},
		{text: "N = 7\nChecking (0, 0)\nPlacing Q at (0,0) -> [0]\nChecking (0, 1)\n", want: check.Incomplete, from: check.FromText},
		{text: "N = 5\n(0, 0)\n(1, 2)\n(2, 4)\n(3, 1)\n(4, 3)\n[0 2", want: check.Correct, from: check.FromText},
		{text: "Solving the 4-Queens problem...\n[DEBUG] 10:45", want: check.Unreadable},
		{text: "N = 4\nPut (0,2) -> [2]\nPut (1,0) -> [2 0]\nPut (2,3) ", want: check.Incomplete, from: check.FromText},
		// Neither two solutions nor a local search is a search that skips squares.
		{text: moves + "put 0 2\nput 1 0\nput 2 3\nput 3 1\n", want: check.Unreadable},
		{text: "Move queen 2 to row 3\nMove queen 0 to row 1\nMove queen 3 to row 1\nMove queen 1 to row 1\n", want: check.Unreadable},
	} {
		m, err := check.Text(t.Context(), "", c.text, check.Options{Trace: true, Task: c.task, Class: c.class})
		if err != nil {
			t.Fatal(err)
		}
		if m.Verdict != c.want || m.Task.SizeFrom != c.from {
			t.Errorf("%q: %s with a size from %q (%v); want %s from %q", c.text, m.Verdict, m.Task.SizeFrom, m.Summary, c.want, c.from)
		}
	}
}

func TestFaultySolutionsAreNoLocalSearch(t *testing.T) {
	for _, v := range voices {
		for _, size := range []int{4, 6} {
			p := &searcher{voice: v, size: size, solution: "Solution found: {B}", bug: "diagonal", indent: true}
			p.solve(nil)
			m := markLog(t, p.out.String(), check.Options{Trace: true})
			if m.Log != nil {
				t.Errorf("%s, for\n%.300s", m.Summary.English, p.out.String())
			}
		}
	}
}

func TestMovesChangeNoVerdictOnTheSolutions(t *testing.T) {
	for _, v := range voices {
		for _, bug := range []string{"", "diagonal", "column"} {
			for _, solution := range []string{"{B}", ""} {
				for size := 4; size <= 5; size++ {
					p := &searcher{voice: v, size: size, solution: solution, bug: bug}
					p.solve(nil)
					m := markLog(t, p.out.String(), check.Options{TraceIfLikely: true, Task: check.Task{Size: size}})
					if m.Verdict == check.Correct && bug != "" || m.Verdict == check.Wrong && bug == "" {
						t.Errorf("with the bug %q: %s: %s\n%.200s", bug, m.Verdict, m.Summary.English, p.out.String())
					}
				}
			}
		}
	}
}

func TestMovesDoNotHideAWrongAnswer(t *testing.T) {
	p := &searcher{voice: voices[0], size: 6, solution: "{B}"}
	p.solve(nil)
	text := strings.Replace(p.out.String(), "[1 3 5 0 2 4]", "[1 3 5 0 4 2]", 1)
	m, err := check.Text(t.Context(), "", text, check.Options{TraceIfLikely: true, Task: check.Task{Size: 6}})
	if err != nil {
		t.Fatal(err)
	}
	if m.Verdict != check.Wrong {
		t.Errorf("%s: %s", m.Verdict, words.English.Say(m.Summary))
	}
}
