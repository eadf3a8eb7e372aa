package check_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/eightqueens/queens/internal/check"
	"github.com/eightqueens/queens/internal/check/local"
	"github.com/eightqueens/queens/internal/proptest"
	"github.com/eightqueens/queens/solver/notation"
	"github.com/eightqueens/queens/solver/steps"
)

func markLog(t *testing.T, text string, o check.Options) *check.Marking {
	t.Helper()
	o.Limit = 100
	m, err := check.Text(t.Context(), "", text, o)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func pick[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

// findsFirst reports whether findings begin at the first fault that a reader of the log can be sure of.
// Where nothing announces a restart, one that lands near looks like a move, and the reverse.
func findsFirst(findings []check.Finding, faults []fault, silentRestarts bool) bool {
	for _, want := range faults {
		found := slices.ContainsFunc(findings, func(f check.Finding) bool {
			restartAsMove := silentRestarts && want.fault == "stopped-early" && len(f.Moved) > 0 && f.Line > want.to
			return restartAsMove || string(f.Kind) == want.fault && want.from <= f.Line && f.Line <= want.to
		})
		moveAsRestart := silentRestarts && want.jumps && len(want.board) <= 6
		if found || !moveAsRestart {
			return found && findings[0].Line >= want.from
		}
	}
	return false
}

// eitherEndIsACost reports whether most lines of bare numbers read as a cost and a board, and most as a board and a cost.
func eitherEndIsACost(text string, size int) bool {
	isCost := func(cost int, board []int) bool {
		return slices.Contains([]int{costBy(0, board), costBy(1, board), costBy(2, board), costBy(3, board)}, cost)
	}
	var lines, heads, tails int
	for line := range strings.Lines(text) {
		var numbers []int
		for field := range strings.FieldsSeq(line) {
			if n, err := strconv.Atoi(field); err == nil {
				numbers = append(numbers, n)
			}
		}
		if len(numbers) != size+1 {
			continue
		}
		lines++
		if isCost(numbers[0], numbers[1:]) {
			heads++
		}
		if isCost(numbers[size], numbers[:size]) {
			tails++
		}
	}
	return 2*min(heads, tails) > lines
}

func TestNoWrongClimberPassesAndNoRightOneIsBlamed(t *testing.T) {
	r := proptest.Rand(t)
	for range 600 {
		c := climber{size: pick(r, 6, 8, 8, 8, 9), convention: r.IntN(4), sideways: pick(r, 0, 0, 3, 10), restarts: pick(r, 0, 0, 3), bug: pick(r, climbBugs...)}
		style, form, base, byColumn := pick(r, printStyles...), pick(r, boardForms...), r.IntN(2), r.IntN(2) == 0
		hasCosts := slices.Contains(placeholder.FindAllString(style.step, -1), "C")
		if !hasCosts {
			c.convention, c.bug = 0, strings.TrimPrefix(c.bug, "cost")
		}
		draw := func(board []int) string { return drawBoard(form, board, base, byColumn) }
		if isGrid := strings.Contains(draw(make([]int, 2)), "\n"); isGrid && !strings.Contains("\n"+style.step+"\n", "\nB\n") {
			draw = func(board []int) string { return "\n" + drawBoard(form, board, base, byColumn) + "\n" }
		}
		log := c.run(r)
		text, faults := style.print(log, draw)
		o := check.Options{Task: check.Task{Size: c.size}, Rules: local.Rules{Algorithm: steps.HillClimb, Limited: true, Sideways: c.sideways}}
		// A log that never uses its first or its last number does not show its base.
		if !slices.ContainsFunc(log, func(s shown) bool { return slices.Contains(s.board, base*(c.size-1)) }) {
			o.Reading.Base = []notation.Base{notation.FromZero, notation.FromOne}[base]
		}
		m := markLog(t, text, o)
		fail := func(why string) {
			t.Helper()
			t.Errorf("%s: %+v by %s as %s, want %+v, got %s: %s\n%s",
				why, c, conventionNames[c.convention], form, faults[:min(len(faults), 1)], m.Verdict, m.Summary.English, text)
		}
		switch {
		case len(log) == 1: // it shows no move
			if faults == nil && m.Verdict == check.Wrong {
				fail("blamed")
			}
			continue
		case m.Verdict == check.Unreadable && eitherEndIsACost(text, c.size):
			continue
		case faults == nil && m.Verdict != check.Correct:
			fail("not passed")
		case faults != nil && !hasCosts && m.Verdict == check.Unreadable && m.Log.Convention == local.Attacked: // it cannot be told
		case faults != nil && m.Verdict != check.Wrong:
			fail("not blamed")
		case faults != nil && !findsFirst(m.Findings, faults, style.restart == "" && c.restarts > 0):
			fail("misplaced")
		}
		if m = markLog(t, text, check.Options{Trace: true}); m.Search != nil && m.Search.Faults > 0 {
			fail("blamed as backtracking")
		}
		if faults != nil || style.stuck == "" && style.final == "" {
			continue
		}
		whole := text
		text = whole[:len(whole)/2+r.IntN(len(whole)/2)]
		if m = markLog(t, text, o); m.Verdict == check.Wrong {
			fail("blamed when cut off")
		}
	}
}

// By queens attacked, the first board has a better neighbour along a row, and none along a column.
func TestABoardWithNoMoveMayBeStuckEitherWayRound(t *testing.T) {
	const stuck = "....Q.\n.....Q\n..Q...\n.Q....\n...Q..\nQ.....\n"
	const diagonal = "Q.....\n.Q....\n..Q...\n...Q..\n....Q.\n.....Q\n"
	o := check.Options{Rules: local.Rules{Algorithm: steps.HillClimb}}
	if m := markLog(t, "h = 4\n"+stuck+"Finished in 0 steps.\n", o); m.Verdict == check.Wrong {
		t.Errorf("blamed: %s", m.Summary.English)
	}
	if m := markLog(t, "h = 15\n"+diagonal+"Finished in 0 steps.\n", o); m.Verdict != check.Wrong {
		t.Errorf("%s: %s", m.Verdict, m.Summary.English)
	}
}

func TestStepsThatCountAfreshMarkARestart(t *testing.T) {
	const text = "Step 0: 2,6,5,3,1,4\nStep 1: 2,6,6,3,1,4\nStep 0: 2,2,6,3,1,4\nStep 1: 2,2,5,3,1,4\nStuck\n"
	m := markLog(t, text, check.Options{Rules: local.Rules{Algorithm: steps.HillClimb, Limited: true, Sideways: 1}})
	if m.Verdict != check.Correct || m.Log.Restarts != 1 {
		t.Errorf("%s: %s", m.Verdict, m.Summary.English)
	}
}

// The book's board, two best moves from it, and a move that is not one.
const (
	book   = "[4, 5, 6, 3, 4, 5, 6, 5]" // h = 17
	second = "[4, 0, 6, 3, 4, 5, 6, 5]" // 12
	hasty  = "[1, 5, 6, 3, 4, 5, 6, 5]" // 14
	near   = "[0, 4, 7, 5, 2, 6, 1, 1]"
	solved = "[0, 4, 7, 5, 2, 6, 1, 3]"
)

var logs = []struct {
	name, algorithm, text string
	verdict               check.Verdict
	says                  string
}{
	{"a hasty move", "hillclimb", book + "\n" + hasty + "\n", check.Wrong, "line 2. The move to row 0, column 1 takes the cost from 17 to 14"},
	{"no algorithm named", "", book + "\n" + hasty + "\n", check.Unreadable, "As hill climbing, it goes wrong at line 2"},
	{"named by its words", "", book + "\n" + hasty + "\nstuck\n", check.Wrong, "line 2"},
	{"backtracking that gets stuck", "", "N = 4\n[0, 0, 0, 0]\n[0, 2, 0, 0]\nstuck\n[0, 3, 0, 0]\n[0, 3, 1, 0]\nstuck\n[1, 3, 1, 0]\n[1, 3, 1, 0]\n[1, 3, 0, 0]\n[1, 3, 0, 2]\n", check.Correct, "search"},
	{"a silent end", "hillclimb", book + "\n" + second + "\n", check.Incomplete, "Either the climb stopped early"},
	{"cut off", "hillclimb", book + "\n" + second + "\n[4, 0, 6,", check.Incomplete, "breaks off"},
	{"a crash", "hillclimb", book + "\nTraceback (most recent call last):\n  File \"a.py\", line 3\nIndexError: list index out of range\n", check.Wrong, "Line 2"},
	{"first and last only", "hillclimb", "Initial: " + book + "\nFinal: " + solved + "\n", check.Unreadable, "does not show the moves"},
	{"every tenth board", "hillclimb", "Step 0: " + book + "\nStep 10: [4, 0, 6, 3, 7, 5, 6, 1]\nStep 20: " + near + "\n", check.Unreadable, "does not show the moves"},
	{"every fifth, in Chinese", "hillclimb", "第5步：" + book + "\n第10步：[4, 0, 6, 3, 7, 5, 6, 1]\n", check.Unreadable, "does not show the moves"},
	{"two queens in one step", "hillclimb", "Step 1: " + book + "\nStep 2: [4, 0, 6, 3, 4, 5, 6, 1]\n", check.Wrong, "2 queens"},
	{"one bare cost", "hillclimb", "245154 4\nStopped at 245154\n", check.Unreadable, "cost"},
	{"one bare cost, cut off", "hillclimb", "[5, 2, 3, 1, 1, 1]\n6\n[5, 2, 6, 1, 1, 1]", check.Incomplete, "line 3"},
	{"a restart that lands near", "hillclimb", "[5, 1, 6, 8, 3, 7, 4, 2]\n[3, 1, 6, 8, 6, 7, 4, 2]\n[3, 1, 6, 8, 3, 7, 4, 2]\nStuck\n", check.Correct, "1 restart"},
	{"no board", "hillclimb", "h = 3\n", check.Unreadable, "No whole board"},
	{"a change of cost", "hillclimb", near + " h=2\n" + near + " -> " + solved + " h: 2 -> 0\n", check.Correct, "ends at a solution"},
	{"a move in words", "hillclimb", "Start: " + near + " (conflicts: 2)\nMove queen in row 7 from column 1 to 3, conflicts = 0\n" + solved + "\n", check.Correct, "1 move"},
	{"a cost that lags", "hillclimb", book + " h=17\n" + second + " h=17\n", check.Wrong, "given as 17, but it is 12"},
	{"h and fitness", "hillclimb", near + " h=2 fitness=26\n" + solved + " h=0 fitness=28\n", check.Correct, "1 move"},
	{"a negative value", "hillclimb", near + " value: -2\n" + solved + " value: 0\n", check.Correct, "1 move"},
	{"neighbours", "hillclimb", near + "\n  neighbor [1, 4, 7, 5, 2, 6, 1, 1] h=5\n" + solved + "\n", check.Correct, "1 move"},
	{"a table of costs", "hillclimb", near + "\n" + strings.Repeat("12 14 13 12 15 9 12 11\n", 8) + solved + "\n", check.Correct, "1 move"},
	{"a history of costs", "hillclimb", near + "\n" + solved + "\nCosts: [7, 6, 5, 4, 3, 2, 1, 0]\n", check.Correct, "0 restarts"},
	{"a list and its drawing", "hillclimb", "[1, 3, 0, 0]\n. . Q Q\nQ . . .\n. . . .\n. Q . .\n[1, 3, 0, 2]\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n", check.Correct, "1 move"},
	{"numbered rows", "hillclimb", "  0 1 2 3\n0 . Q . .\n1 . . . Q\n2 Q . . .\n3 Q . . .\nh=1\n  0 1 2 3\n0 . Q . .\n1 . . . Q\n2 Q . . .\n3 . . Q .\nh=0\n", check.Correct, "1 move"},
	{"a dictionary", "hillclimb", "{0: 1, 1: 3, 2: 0, 3: 0} 1\n{0: 1, 1: 3, 2: 0, 3: 2} 0\n", check.Correct, "1 move"},
	{"off the board", "hillclimb", near + "\n[0, 4, 7, 5, 2, 6, 1, 8]\n" + solved + "\n", check.Wrong, "off the board"},
	{"annealing", "", "T=1.50 " + second + " cost 12\nT=1.25 " + book + " cost 17, best cost 12\n", check.Correct, "The moves were not judged"},
	{"annealing's proposals", "annealing", book + " current cost: 17, new cost: 12\n" + second + " current cost: 12, new cost: 20\n", check.Correct, "not judged"},
	{"a sampled annealing", "annealing", book + "\ncost 15\ncost 9\ncost 4\n" + solved + "\n", check.Correct, "line 2 were not judged"},
	{"the book's population", "", "Generation 0\n24748552 fitness 24\n32752411 fitness 23\n24415124 fitness 20\n32543213 fitness 11\nmean fitness 19\n", check.Correct, "do not attack"},
	{"a wrong fitness", "genetic", "24748552 24\n32752411 23\n24415124 21\n32543213 11\n", check.Wrong, "line 3. The cost is given as 21, but it is 20"},
	{"the best of each generation", "genetic", "第1代 最佳个体：" + book + " 适应度：11\n第2代 最佳个体：" + near + " 适应度：27\n第3代 最佳个体：" + solved + " 适应度：28\n", check.Wrong, "line 2"},
}

func TestLogsAsPeoplePrintThem(t *testing.T) {
	for _, c := range logs {
		m := markLog(t, c.text, check.Options{Trace: true, Rules: local.Rules{Algorithm: steps.Algorithm(c.algorithm)}})
		if m.Verdict != c.verdict || !strings.Contains(m.Summary.English, c.says) {
			t.Errorf("%s is %s: %s\nwant %s: %s", c.name, m.Verdict, m.Summary.English, c.verdict, c.says)
		}
	}
}

func FuzzLog(f *testing.F) {
	for _, c := range logs {
		f.Add(c.text, uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		for _, algorithm := range []steps.Algorithm{"", steps.HillClimb, steps.Genetic} {
			m := markLog(t, text, check.Options{Task: check.Task{Size: int(size % 10)}, Trace: true, Rules: local.Rules{Algorithm: algorithm}})
			if m.Log == nil {
				continue
			}
			if m.Verdict == check.Correct && m.Log.Faults > 0 {
				t.Errorf("it is correct, with %d faults", m.Log.Faults)
			}
			player := m.Log.Play()
			for step := range uint64(len(m.Log.Boards) + 1) {
				player.Seek(step, 1)
				if got := len(player.Step().Queens); got != m.Size {
					t.Errorf("step %d has %d queens of %d", step, got, m.Size)
				}
			}
		}
	})
}
