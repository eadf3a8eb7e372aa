package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html"

	"github.com/eightqueens/queens/internal/position"
	"github.com/eightqueens/queens/internal/settings"
	"github.com/eightqueens/queens/internal/words"
	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/puzzle"
)

const boardTag = "queens-board"

// A board's search is given the longest time at first, and half as much after each that it could not decide.
const longestSearch, shortestSearch = 2 * time.Second, 50 * time.Millisecond

// plainAttributes are those of a board that are not settings: the element's own, and then HTML's.
var plainAttributes = strings.Fields(`graded remember
	accesskey autocapitalize autocorrect autofocus class contenteditable dir draggable enterkeyhint exportparts hidden id
	inert inputmode is itemid itemprop itemref itemscope itemtype nonce part popover role slot spellcheck style tabindex
	title translate writingsuggestions xmlns`)

// checkBoard refuses a graded board that a student could not finish as its teacher meant.
// A mistake in another board gets a warning, since it may be a misspelt "graded".
func (f *pageFiles) checkBoard(board html.Token, raw string, at place) {
	asked, problems := settings.Parse(settingsOf(board), settings.Modes)
	for _, problem := range problems {
		where := at.ofAttribute(raw, problem.Name)
		cause := settings.Explain(words.English, []settings.Problem{problem})
		if isGraded(board) {
			f.refuse(where, "<queens-board graded>", errors.New(cause))
		} else {
			f.warn("%s:%d: %s", f.displayName(where.file), where.line, cause)
		}
	}
	if !isGraded(board) || len(problems) > 0 {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), f.searchTime)
	defer cancel()
	switch err := checkExercise(ctx, asked); {
	case errors.Is(err, context.DeadlineExceeded):
		f.searchTime = max(shortestSearch, f.searchTime/2)
		f.warn("%s:%d: a short search could not tell whether this graded board has a solution. Try it before you set it.",
			f.displayName(at.file), at.line)
	case err != nil:
		f.refuse(at, "<queens-board graded>", err)
	}
}

// settingsOf returns the attributes of a board that can only be meant as settings.
func settingsOf(board html.Token) []settings.Setting {
	var given []settings.Setting
	for _, a := range board.Attr {
		value := a.Val
		if a.Key == "lang" { // it is HTML's own too, so it may well be "zh-CN", or empty
			value, _, _ = strings.Cut(value, "-")
		}
		if !isPlainAttribute(a.Key) && (a.Key != "lang" || value != "") {
			given = append(given, settings.Setting{Name: a.Key, Value: value})
		}
	}
	return given
}

// isPlainAttribute also knows handlers, and such names as data-week, aria-label and a framework's @click.
func isPlainAttribute(name string) bool {
	return slices.Contains(plainAttributes, name) || strings.HasPrefix(name, "on") || strings.ContainsAny(name, "-:@")
}

// checkExercise says why a board gives a student nothing to solve or to answer.
func checkExercise(ctx context.Context, asked settings.Settings) error {
	clues := asked.Position.Cleared() // a student may move the other queens
	switch {
	case asked.Mode == "solutions" || asked.Mode == "learn" && asked.View != "quiz":
		return errors.New(`it has nothing to solve: grade a board to play, or a search with view="quiz"`)
	case asked.Mode == "learn" || asked.Mode == "check":
		return nil // to find that there is no solution is a fair task
	case asked.Mode == "puzzle" && asked.Daily != 0:
		if _, err := time.Parse("20060102", strconv.FormatUint(asked.Daily, 10)); err != nil {
			return fmt.Errorf(`daily="%d" is not a date such as 20261225`, asked.Daily)
		}
		return nil
	case asked.Mode == "puzzle" && clues == position.Empty(clues.Size):
		return checkGenerated(ctx, asked)
	}
	board := clues.Board()
	if _, solved := board.Solution(); solved {
		return errors.New(`it has nothing to solve: "given" holds every queen`)
	}
	_, err := solver.Complete(ctx, board, 0)
	if !errors.Is(err, solver.ErrNoSolution) {
		return err
	}
	const longest = 40 // of a list of squares
	var attributes []string
	for _, setting := range settings.Of(clues).List() {
		if len(setting.Value) > longest {
			setting.Value = setting.Value[:longest] + "..."
		}
		attributes = append(attributes, fmt.Sprintf("%s=%q", setting.Name, setting.Value))
	}
	return fmt.Errorf("it has no solution with %s", strings.Join(attributes, " "))
}

// checkGenerated makes the puzzle that the game would.
func checkGenerated(ctx context.Context, asked settings.Settings) error {
	level := puzzle.Easy
	for _, other := range []puzzle.Level{puzzle.Medium, puzzle.Hard} {
		if other.String() == asked.Level {
			level = other
		}
	}
	if _, err := puzzle.Generate(ctx, asked.Position.Size, level, cmp.Or(asked.Seed, 1)); err != nil {
		return fmt.Errorf(`no puzzle can be made with size="%d" level="%s": %w`, asked.Position.Size, level, err)
	}
	return nil
}
