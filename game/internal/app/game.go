package app

import (
	"time"

	"github.com/eightqueens/queens/game/internal/position"
	"github.com/eightqueens/queens/game/internal/save"
)

// saveDelay keeps writing the save out of the frame that shows a move, and gathers quick moves into one write.
const saveDelay = 200 * time.Millisecond

// open starts the game that settings ask for. One that names a board is kept apart from the player's own.
func (a *App) open(settings position.Settings, problems []position.Problem, resume bool) {
	a.link, a.gameKey = settings, ""
	if (settings.Solution > 0 || settings.Step > 0) && settings.By == "" {
		a.link.By = "row" // a rank or a step names the same board whatever the preference of whoever opens it
	}
	game := a.saved.Game
	if settings.HasPosition && a.embedding == nil {
		a.gameKey = settings.Link()
		game, _ = a.saved.LinkedGame(a.gameKey)
	}
	history, board, browsing, _ := game.Open() // the save was checked when it was read
	learning, _ := position.ParseLink(game.Learn)
	if game.Board == "" {
		history, resume = position.NewHistory(settings.Position), false
	}
	a.play = newPlay(a, freely, history, helpUsed{game.Hints, game.Finishes})
	a.history = a.play.history
	var askedPuzzle position.Settings
	if !resume {
		if settings.Mode == "puzzle" {
			askedPuzzle = settings
		}
		if settings.HasPosition {
			// What was played from this link before is one Undo away.
			a.history.Do(settings.Position)
		}
		if settings.HasPosition || settings.Solution > 0 || settings.Browse != "" {
			browsing = position.Settings{Solution: settings.Solution, Browse: settings.Browse}
		}
		if settings.HasPosition || settings.ForLearn() {
			learning, game.Quiz = settings, save.Score{}
			if settings.Position.Queens.Len() > 0 {
				learning.Browse = browsePosition
			}
		}
		if settings.HasPosition || settings.Mode != "" {
			board.Mode = settings.Mode
		}
	}

	a.solutions, a.puzzles = newSolutions(a, browsing), newPuzzles(a, game, askedPuzzle)
	a.check = &check{App: a, text: game.Check}
	a.learn = newLearn(a, learning, game.Quiz)
	a.modes = []mode{a.play, a.solutions, a.learn, a.puzzles, a.check}
	a.mode, a.dialog, a.motion = a.play, nil, motion{}
	for _, m := range a.modes {
		if m.name() == board.Mode {
			a.mode = m
		}
	}
	// Where a link has changed a saved game, a reload must not bring back what was there before.
	changed := settings.HasPosition || settings.Solution > 0 || settings.Browse != "" || settings.Mode != "" || settings.ForLearn()
	a.saving = saveSchedule{stored: a.fingerprint(), owed: changed && !resume && game.Board != "", failed: a.saving.failed}
	a.reportProblems(problems)
}

// switchGame puts the current game away and opens another.
func (a *App) switchGame(settings position.Settings, problems []position.Problem) {
	a.mode.leave()
	if a.unsaved() {
		a.store()
	}
	a.open(settings, problems, false)
}

func (a *App) backToOwnGame() {
	a.switchGame(position.Settings{}, nil)
	a.emit(ForgetLink{})
}

// fingerprint is the part of the state that is saved, in a form that is quick to compare.
type fingerprint struct {
	preferences save.Preferences
	position    position.Position
	mode        string
	browsing    browsePlace
	learning    learnPlace
	puzzle      puzzlePlace
	help        helpUsed
	finds       int
}

type saveSchedule struct {
	stored fingerprint
	owed   bool // something has changed that the fingerprint does not show, such as the history
	failed bool // the last write did, so it is tried again before the game closes
	due    time.Time
}

func (a *App) fingerprint() fingerprint {
	return fingerprint{a.saved.Preferences, a.history.Now(), a.mode.name(), a.solutions.place(), a.learn.place(), a.puzzles.place(), *a.play.help, len(a.saved.Finds)}
}

func (a *App) unsaved() bool { return a.saving.owed || a.fingerprint() != a.saving.stored }

func (a *App) scheduleSave() {
	if !a.unsaved() {
		a.saving.due = time.Time{}
		return
	}
	if a.saving.due.IsZero() {
		a.saving.due = a.now.Add(saveDelay)
	}
	// A lesson may take its board away at any moment.
	if a.embedding != nil || a.reached(a.saving.due) {
		a.store()
	}
}

func (a *App) store() {
	game := save.Game{
		Link:      a.gameKey,
		Board:     position.Settings{Mode: a.mode.name(), Position: a.history.Now(), HasPosition: true}.Link(),
		Solutions: a.solutions.place().settings().Link(),
		Learn:     a.learn.place().settings().Link(),
		Quiz:      a.learn.place().score,
		Puzzle:    a.puzzles.current.Clues,
		Draft:     linkOf(a.puzzles.draft.history.Now()),
		Editing:   a.puzzles.editing,
		Check:     a.check.keptText(),
		Hints:     a.play.help.hints,
		Finishes:  a.play.help.finishes,
	}
	game.Undo, game.Redo = a.history.Steps()
	a.saved.Put(game)
	a.puzzles.keep()
	a.saving = saveSchedule{stored: a.fingerprint()}
	a.emit(Store{a.saved})
}
