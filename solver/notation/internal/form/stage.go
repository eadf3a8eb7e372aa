package form

import (
	"github.com/eightqueens/queens/solver/notation/internal/token"
)

var (
	undoWords   = token.Words("remove removed removing undo unset unplace pop backtrack backtracking backtracked 撤 溯 除")
	moveWords   = append(token.Words("place placed placing put putting push depth try trying checking safe unsafe 放 试"), undoWords...)
	startWords  = token.Words("initial initially original before 初")
	finalWords  = token.Words("final finally goal solved verified 终")
	methodWords = token.Words("climbing annealing genetic stuck plateau optimum 爬 火 遗")
)

// Stage is what the words round a board say of it.
type Stage int

// The stages.
const (
	Unlabelled Stage = iota
	OnTheWay         // "Initial board", "Generation 12", "conflicts: 3"
	Titled           // "Board:", which may be of either
	Answer           // "Solution"
	Final            // "Final state"
)

// StageOf returns what the nearest label says of the board on a line. It looks no higher than the line from.
// A move above the board is a label only if byMoves, and otherwise hides what is above it.
func StageOf(t *token.Text, from, line int, byMoves bool) (stage Stage) {
	const titleLines = 4
	isListed := false // under a title such as "Board 1"
	for at := line; at >= max(from, line-titleLines); at-- {
		tokens := t.On(at)
		words := kindsOf(tokens)
		announces := t.Lines[at].Tail.Has(token.Cut) || words.has(token.Solutions, token.Queens) && !words.has(token.State)
		numbered := len(tokens) > 1 && tokens[0].Kind == token.Solution && tokens[1].IsNumber() // "Solution 2 (step 17)"
		switch {
		case words>>token.Word == 0 || from == 0 && at < line && isTitle(t, at):
		case !byMoves && at < line && isMove(tokens):
			return stage
		case finalWords.In(tokens):
			return Final
		case words.has(token.Search) && !announces && !numbered && !words.has(token.Found),
			words.has(token.Start) && !words.has(token.Size, token.Queens) && (words.has(token.State, token.Solution) || len(tokens) == 1 || at == line):
			return OnTheWay
		case words.has(token.Solution, token.Solutions) && isListed:
			return Titled // the line heads the whole list, and is no other name for its first board
		case words.has(token.Solution, token.Solutions):
			return Answer
		case words.has(token.Measure) || isMove(tokens):
			return OnTheWay
		case words.has(token.State):
			stage = Titled
			isListed = isListed || len(tokens) == 2 && tokens[1].IsNumber()
		}
	}
	return stage
}

// isTitle reports whether a line above the first board tells of the whole run, as "Trying n = 8" or "Backtracking" does.
func isTitle(t *token.Text, line int) bool {
	words := kindsOf(t.On(line))
	ofBoard := words.has(token.State, token.Solution, token.Solutions, token.Start, token.Measure) || startWords.In(t.On(line))
	return !ofBoard && (words.has(token.Size, token.Queens) || !words.has(token.Number) && !t.Lines[line].Tail.Has(token.Colon))
}

// NamesLocalSearch reports whether the text has a word such as "annealing" or "stuck".
func NamesLocalSearch(t *token.Text) bool { return methodWords.In(t.Tokens) }

// isMove reports whether a line tells of a queen that is placed, tried or taken back.
func isMove(tokens []token.Token) bool {
	words := kindsOf(tokens)
	return words.has(token.Number) && !words.has(token.Solution, token.Solutions, token.Total, token.Found, token.Size) && moveWords.In(tokens)
}

// MovesAbove counts the lines above one that tell of a move.
func MovesAbove(t *token.Text, line int) (moves int) {
	for at := range line {
		moves += one(isMove(t.On(at)))
	}
	return moves
}

// ClaimMoves claims the lines that tell of one move each, and reports whether they may instead
// be the answer, as they may if no queen is taken back: "Place a queen at (1, 2)".
func ClaimMoves(t *token.Text) (mayAnswer bool) {
	var moves, withBoard []int
	undone := 0
	for line := range t.FreeLines {
		switch tokens := t.On(line); {
		case !t.Lines[line].Wordy || !isMove(tokens):
			continue
		case count(tokens, token.Token.IsNumber) < token.LongRun:
			moves = append(moves, line)
		case !kindsOf(tokens).has(token.Queens):
			withBoard = append(withBoard, line)
		}
		undone += one(undoWords.In(t.On(line)))
	}
	mayAnswer = undone < 2
	if !mayAnswer {
		moves = append(moves, withBoard...)
	}
	if len(moves) < token.LongRun {
		return false
	}
	for _, line := range moves {
		t.Claim(line, line)
	}
	t.Commit()
	return mayAnswer
}
