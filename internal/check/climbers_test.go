package check_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// The climbers here share no code with the product.

var conventionNames = []string{"attacking pairs", "pairs twice", "peaceful pairs", "attacked queens"}

func costBy(convention int, board []int) int {
	pairs, attacked := 0, map[int]bool{}
	for i := range board {
		for j := range i {
			if d := board[i] - board[j]; d == 0 || d == i-j || d == j-i {
				pairs++
				attacked[i], attacked[j] = true, true
			}
		}
	}
	return []int{pairs, 2 * pairs, len(board)*(len(board)-1)/2 - pairs, len(attacked)}[convention]
}

// A shown is a board in a log.
type shown struct {
	board   []int
	cost    int
	step    int // 0 at a start
	climb   int
	fault   string // the kind that it is the first to show
	isFinal bool   // of its climb
	jumps   bool   // it follows a board with no better neighbour, and is no best move
}

type climber struct {
	size, convention, sideways, restarts int
	bug                                  string
}

var climbBugs = []string{"", "", "", "first-choice", "random-walk", "uphill", "two-queens", "sideways", "stops", "cost"}

func (c climber) badness(board []int) int {
	if c.convention == 2 {
		return -costBy(2, board)
	}
	return costBy(c.convention, board)
}

// run returns the boards of a search. Each fault is marked where it is made.
func (c climber) run(r *rand.Rand) (log []shown) {
	for climb := range c.restarts + 1 {
		board := make([]int, c.size)
		for i := range board {
			board[i] = r.IntN(c.size)
		}
		log = append(log, shown{board: board, cost: costBy(c.convention, board), climb: climb})
		for step, level := 1, 0; costBy(0, board) > 0; step++ {
			var neighbours [][]int
			for i := range c.size * c.size {
				if next := slices.Clone(board); next[i/c.size] != i%c.size {
					next[i/c.size] = i % c.size
					neighbours = append(neighbours, next)
				}
			}
			r.Shuffle(len(neighbours), func(i, j int) { neighbours[i], neighbours[j] = neighbours[j], neighbours[i] })
			next := slices.MinFunc(neighbours, func(a, b []int) int { return c.badness(a) - c.badness(b) })
			now, least := c.badness(board), c.badness(next)
			mayMove := least < now || least == now && level < c.sideways
			stops, fault := !mayMove, ""
			switch {
			case c.bug == "first-choice" && least < now:
				next = neighbours[slices.IndexFunc(neighbours, func(b []int) bool { return c.badness(b) < now })]
			case c.bug == "random-walk":
				next, stops = neighbours[0], step > 12
			case c.bug == "uphill" && least > now:
				stops = step > 12
			case c.bug == "sideways" && least == now:
				stops = level > c.sideways
			case c.bug == "stops" && step == 3:
				stops = true
			case c.bug == "two-queens" && step == 2 && least < now && c.size > 4:
				for i := range next {
					if next[i] == board[i] {
						next[i] = (next[i] + 1) % c.size
						break
					}
				}
				fault = "not-best-move"
			}
			if last := &log[len(log)-1]; stops {
				if least < now && last.fault == "" {
					last.fault = "stopped-early"
				}
				break
			}
			if !mayMove || c.badness(next) > least {
				fault = "not-best-move"
			}
			if level++; c.badness(next) != now {
				level = 0
			}
			board = next
			s := shown{board: board, cost: costBy(c.convention, board), step: step, climb: climb, fault: fault, jumps: least >= now && c.badness(next) > least}
			if c.bug == "cost" && step == 2 && climb == 0 {
				s.cost, s.fault = s.cost+2*c.size*c.size, "wrong-cost"
			}
			log = append(log, s)
		}
		log[len(log)-1].isFinal = true
		if costBy(0, board) == 0 {
			break
		}
	}
	return log
}

// A printStyle is how a program prints its log. In its lines, B is the board, C the cost, S the step and R the climb.
type printStyle struct {
	title, first, step, restart, stuck, final string
}

var printStyles = []printStyle{
	{step: "B", stuck: "Done"},
	{step: "B C", final: "Stopped at B"},
	{step: "C B", stuck: "stuck"},
	{step: "B\nC", stuck: "end"},
	{title: "Hill climbing, seed 20240", first: "Initial board: B h = C", step: "Step S: B h = C", restart: "Restart R", final: "Final board: B h = C"},
	{step: "h=C B", restart: "--- restarting ---", stuck: "Local minimum reached after S moves"},
	{step: "Step S (cost C):\nB\n", stuck: "No better neighbour.", final: "Result:\nB\ncost: C"},
	{step: "B\nConflicts: C\n", restart: "Random restart #R", stuck: "Stuck with C conflicts", final: "Time: 0.013 s"},
	{step: "Attacking pairs: C\nB", final: "Finished in S steps."},
	{step: "restart R, iteration S: B -> C conflicts", stuck: "gave up"},
	{first: "Start state B (C attacks)", step: "Evaluated 56 neighbours, best h = C\nMoved to neighbour B (C attacks)", final: "Final state B"},
	{title: "爬山法", first: "初始状态：B，冲突数：C", step: "第S步：B，冲突数：C", restart: "第R次重启", stuck: "陷入局部最优", final: "最终状态：B"},
	{step: "当前棋盘：\nB\n代价为 C", stuck: "搜索结束"},
	{step: "[INFO] 12:30:01 step=S fitness=C state=B", final: "[INFO] 12:30:02 finished"},
	{step: "Current state: B\nHeuristic value h(n) = C\nNodes so far: 1234", stuck: "Failed", restart: "Attempt R"},
	{step: "S: B | E = C | delta = -1", stuck: "terminated"},
}

var placeholder = regexp.MustCompile(`\b[BCSR]\b`)

var boardForms = []string{"python", "spaces", "commas", "digits", "pairs", "grid", "bits", "ruled"}

func drawBoard(form string, board []int, base int, byColumn bool) string {
	var entries, pairs []string
	for i, place := range board {
		entries = append(entries, fmt.Sprint(place+base))
		pairs = append(pairs, fmt.Sprintf("(%d, %d)", i+base, place+base))
	}
	grid := func(queen, empty, gap string) string {
		var rows []string
		for row := range board {
			cells := slices.Repeat([]string{empty}, len(board))
			for col := range cells {
				if !byColumn && board[row] == col || byColumn && board[col] == row {
					cells[col] = queen
				}
			}
			rows = append(rows, strings.Join(cells, gap))
		}
		return strings.Join(rows, "\n")
	}
	return map[string]string{
		"python": "[" + strings.Join(entries, ", ") + "]",
		"spaces": strings.Join(entries, " "),
		"commas": "(" + strings.Join(entries, ",") + ")",
		"digits": strings.Join(entries, ""),
		"pairs":  "[" + strings.Join(pairs, ", ") + "]",
		"grid":   grid("Q", ".", " "),
		"bits":   grid("1", "0", " "),
		"ruled":  "|" + strings.ReplaceAll(grid("Q", "_", "|"), "\n", "|\n|") + "|",
	}[form]
}

// A fault is a step that is wrong, and the lines that hold it.
type fault struct {
	shown
	from, to int
}

// print returns the text of a log, and its faults.
func (style printStyle) print(log []shown, draw func([]int) string) (text string, faults []fault) {
	write := func(format string, s shown) {
		if format == "" {
			return
		}
		for _, field := range strings.SplitAfter(placeholder.ReplaceAllString(format, "\x00$0\x00"), "\x00") {
			field = strings.TrimSuffix(field, "\x00")
			if value, ok := map[string]any{"B": draw(s.board), "C": s.cost, "S": s.step, "R": s.climb}[field]; ok {
				field = fmt.Sprint(value)
			}
			text += field
		}
		text += "\n"
	}
	write(style.title, log[0])
	for i, s := range log {
		format := style.step
		if s.step == 0 && i > 0 {
			write(style.restart, s)
		}
		if s.step == 0 && style.first != "" {
			format = style.first
		}
		start := strings.Count(text, "\n") + 1
		write(format, s)
		if s.fault != "" {
			faults = append(faults, fault{s, start, strings.Count(text, "\n")})
		}
		if s.isFinal && (style.restart != "" || i == len(log)-1) {
			write(style.stuck, s)
		}
	}
	write(style.final, log[len(log)-1])
	return text, faults
}
