package form

import (
	"slices"

	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation/internal/token"
)

// Entry is a board, a number or a remark in the log of a local search.
type Entry struct {
	Line  int
	Label uint32 // the same for the lines of one print statement
	Says  Sense

	List      []int           // a board's numbers, as printed
	Bracketed bool            // the list is
	Packed    bool            // the list is one number, taken digit by digit
	Squares   []solver.Square // the queens of a grid from 0, or pairs as printed
	GridSize  int

	IsNumber bool
	Number   int
	Word     int32 // the same for costs of the same name
}

// Sense is the set of things that words say of an Entry.
type Sense uint16

// The senses. The first five are said of a number, and the rest of a line.
const (
	SaysCost Sense = 1 << iota
	SaysMaybe
	SaysOther
	SaysNothing
	SaysStep
	SaysNeighbour
	SaysStart
	SaysEnd
	SaysHillClimb
	SaysAnnealing
	SaysGenetic
	SaysMinConflicts
)

// Has reports whether any of the senses is in the set.
func (s Sense) Has(senses Sense) bool { return s&senses != 0 }

var (
	costWords = token.Words("h e value cost costs conflict conflicts conflicting attack attacks attacking attacked pair pairs heuristic " +
		"fitness fit score energy collision collisions clash clashes threats threatened violations objective eval evaluation " +
		"冲 衝 突 攻 击 擊 价 價 适 適 应 應 启 啟 能 碰 撞 估")
	// linkWords may stand between a cost and its name.
	linkWords = token.Words("is of now val count number function queens state board current left remaining under are " +
		"数 數 目 量 值 度 为 為 是 对 對 个 個 处 處 次 函 发 發 式 皇 后 的 被 受 互 相 代 分")
	otherCostWords = token.Words("delta d δ change diff difference gain improvement by avg average mean worst min target goal " +
		"old previous prev neighbor neighbors neighbour neighbours successor successors candidate proposed rejected " +
		"平 均 差 变 變 邻 鄰 候 标 標 旧 原")
	stepWords      = token.Words("step iteration iter 步 迭")
	bestWords      = token.Words("best max maximum lowest highest total next 佳 优 優 好 高 低")
	neighbourWords = token.Words("neighbor neighbors neighbour neighbours successor successors candidate candidates " +
		"try trying considering checking evaluating proposed rejected 邻 鄰 候 继 繼")
	chosenWords  = token.Words("move moved moving chose chosen selected accepted step final stuck no 移 步 终 終 没 沒 无 無")
	restartWords = token.Words("restart restarts restarting restarted attempt trial run climb 重 轮 輪")
	firstWords   = token.Words("initial start starting 初 始")
	endWords     = token.Words("final finally stuck stop stopped stopping local optimum plateau done finished end ended terminated " +
		"solved solution result failed failure fail success gave giving converged cannot total elapsed " +
		"终 終 停 局 陷 卡 束 完 解 果 败 敗 功 共")
	noWords = token.Words("no not 无 無 没 沒")
	methods = map[Sense]token.WordSet{
		SaysHillClimb:    token.Words("hill hillclimb hillclimbing climb climbing steepest sideways stuck plateau local 爬 陷 侧 側"),
		SaysAnnealing:    token.Words("annealing anneal temperature temp cooling 火 温 溫"),
		SaysGenetic:      token.Words("genetic generation generations gen population chromosome crossover mutation 遗 遺 群"),
		SaysMinConflicts: token.Words("minconflicts minconflict"),
	}
	minConflicts = [][]string{{"min", "conflicts"}, {"min", "conflict"}, {"minimum", "conflicts"}, {"小", "冲"}, {"小", "衝"}}
)

// LogReader reads the lines of a log, in order.
type LogReader struct {
	text    *token.Text
	lists   map[int]token.Run // the long runs of text, by their first tokens
	next    int               // the first token that is not of a list already read
	grid    StepReader
	attempt int // the number beside the latest word for a restart, plus 1
	entries []Entry
}

// Read returns the entries of a line, which has that number in the whole text. The slice is valid until the next call.
func (r *LogReader) Read(t *token.Text, line, number int) []Entry {
	if t != r.text {
		r.begin(t)
	}
	whole := Entry{Line: number, Says: r.senseOf(t.On(line))}
	for _, word := range t.On(line) {
		if word.Kind >= token.Word && word.Kind != token.Suffix {
			whole.Label = hashWord(whole.Label, word)
		}
	}
	r.entries = r.entries[:0]
	if whole.Says != 0 {
		r.entries = append(r.entries, whole)
	}
	r.readNumbers(line, whole)
	grid := Step{Line: number}
	if _, ok := r.grid(t, line, &grid); ok && grid.Width >= token.LongRun {
		r.entries = append(r.entries, Entry{Line: grid.Line, Squares: grid.Squares, GridSize: grid.Width})
	}
	return r.entries
}

func (r *LogReader) begin(t *token.Text) {
	r.text, r.next = t, 0
	r.lists = map[int]token.Run{}
	for run := range t.Runs {
		if run.Len() >= token.LongRun {
			r.lists[run.From] = run
		}
	}
	if r.grid == nil {
		r.grid = GridSteps(t)
	}
}

// leadingPairs returns the squares that tokens begin with, as in (0, 4), (1, 5) or 0: 4, 1: 5.
func leadingPairs(tokens []token.Token) (squares []solver.Square) {
	for ; len(tokens) > 1 && tokens[0].IsNumber() && tokens[1].IsNumber(); tokens = tokens[2:] {
		before, within := tokens[0].Gap, tokens[1].Gap
		opens := before.Has(token.Open) || len(squares) > 0 && before.Has(token.Comma) && within.Has(token.Colon)
		if !opens || within.Has(token.Open|token.Close) {
			break
		}
		squares = append(squares, solver.Square{Row: tokens[0].Int(), Col: tokens[1].Int()})
	}
	return squares
}

func (r *LogReader) senseOf(tokens []token.Token) (says Sense) {
	add := func(sense Sense, applies bool) {
		if applies {
			says |= sense
		}
	}
	for sense, words := range methods {
		add(sense, words.In(tokens))
	}
	add(SaysNeighbour, neighbourWords.In(tokens) && !chosenWords.In(tokens))
	add(SaysEnd, endWords.In(tokens) || len(tokens) > 1 && noWords.In(tokens))
	add(SaysStart, firstWords.In(tokens))
	for i, word := range tokens {
		rest := tokens[i+1:]
		add(SaysAnnealing, word.Is("t") && len(rest) > 0 && rest[0].Kind == token.Opaque && rest[0].IsFraction())
		add(SaysMinConflicts, len(rest) > 0 && (len(rest) == 1 || !rest[1].IsNumber()) &&
			slices.ContainsFunc(minConflicts, func(name []string) bool { return word.Is(name[0]) && rest[0].Is(name[1]) }))
		if !restartWords.In(tokens[i : i+1]) {
			continue
		}
		// A log may give the number of the climb on every line.
		attempt := 0
		if at := slices.IndexFunc(rest, token.Token.IsNumber); at >= 0 && at < 3 {
			attempt = rest[at].Int() + 1
		}
		add(SaysStart, attempt == 0 || attempt != r.attempt)
		r.attempt = attempt
	}
	return says
}

// readNumbers adds the lists of a line, and the numbers that stand alone.
func (r *LogReader) readNumbers(line int, whole Entry) {
	t := r.text
	from, to := t.Span(line)
	words := max(from, r.next) // where the words before the next number begin
	for i := words; i < to; i++ {
		if !t.Tokens[i].IsNumber() {
			continue
		}
		number := whole
		number.IsNumber, number.Number = true, t.Tokens[i].Int()
		number.Says, number.Word = senseOfNumber(t.Tokens[from:to], words-from, i-from)
		number.Says |= whole.Says & SaysEnd
		board := whole
		run, isList := r.lists[i]
		switch pairs := leadingPairs(t.Tokens[i:to]); {
		case len(pairs) >= token.LongRun:
			board.Squares = pairs
			r.entries = append(r.entries, board)
			i += 2*len(pairs) - 1
		case isList && run.Bracketed() && words == from && number.Word != 0 && t.Tokens[i].Gap.Has(token.Colon) && !whole.Says.Has(SaysEnd):
			i, r.next = run.To-1, run.To // Costs: [17, 12, 7, 4]
		case isList:
			if number.Word != 0 && !run.Bracketed() && t.Tokens[i].Gap.Has(token.Colon) { // h=17 4 5 6 3
				r.entries = append(r.entries, number)
				run.From++
			}
			for _, entry := range t.Tokens[run.From:run.To] {
				board.List = append(board.List, entry.Int())
			}
			board.Bracketed = run.Bracketed()
			r.entries = append(r.entries, board)
			i, r.next = run.To-1, run.To
		case t.Tokens[i].Digits >= token.LongRun && (t.Tokens[i].Digits > token.LongRun || !number.Says.Has(SaysCost)):
			for _, digit := range t.AppendDigits(nil, t.Tokens[i]) {
				board.List = append(board.List, int(digit-'0'))
			}
			board.Packed = true
			r.entries = append(r.entries, board)
		case number.Word != 0 && i+1 < to && t.Tokens[i+1].Gap.Has(token.Arrow) && t.Tokens[i+1].IsNumber() && r.lists[i+1].Len() == 0:
			i++ // h: 17 -> 12
			number.Number = t.Tokens[i].Int()
			r.entries = append(r.entries, number)
		default:
			r.entries = append(r.entries, number)
		}
		words = i + 1
	}
}

// senseOfNumber says whether a number of a line is a cost, and by what name. The words before it begin at from.
func senseOfNumber(line []token.Token, from, at int) (_ Sense, name int32) {
	const apart = token.Comma | token.Semicolon | token.Pipe
	is := func(words token.WordSet, i int) bool { return 0 <= i && i < len(line) && words.In(line[i:i+1]) }
	start := at
	for start > from && !line[start].Gap.Has(apart) {
		start--
	}
	before := at - 1
	for before >= start && (is(linkWords, before) || line[before].Gap.Has(token.Open) && line[before+1].Gap.Has(token.Close) && !is(costWords, before)) {
		before--
	}
	after := at + 1
	for is(linkWords, after) || after < len(line) && line[after].Is("non") {
		after++
	}
	end := after
	for is(costWords, end) || is(linkWords, end) {
		end++
	}
	hasOwnNumber := end < len(line) && line[end].IsNumber() && !line[end].Gap.Has(apart|token.Open)
	isIndex := at > 0 && (line[at-1].Kind == token.Search || line[at-1].Kind == token.Size)
	switch {
	case before >= start && is(costWords, before):
		name = line[before].Value
	case is(costWords, after) && !hasOwnNumber && !isIndex && !line[at+1].Gap.Has(apart|token.Colon|token.Open):
		name = line[after].Value
	case is(stepWords, at-1) || at > 0 && (line[at-1].Is("第") && stepWords.In(line[at:]) || line[at-1].Is("代") && is(stepWords, at-2)):
		return SaysStep, 0
	case start == at && (at+1 == len(line) || line[at+1].IsNumber()):
		return SaysNothing, 0
	}
	switch words := line[start:at]; {
	case otherCostWords.In(words):
		return SaysOther, name
	case name == 0 || bestWords.In(words) || kindsOf(line).has(token.Row, token.Column, token.Queen):
		return SaysMaybe, name
	}
	return SaysCost, name
}
