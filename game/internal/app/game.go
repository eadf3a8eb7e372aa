package app

import (
	"github.com/eightqueens/queens/game/internal/position"
	"github.com/eightqueens/queens/game/internal/save"
)

// open starts the game that settings ask for. One that names a board is kept apart from the player's own.
func (a *App) open(settings position.Settings, problems []position.Problem, resume bool) {
	a.link, a.gameKey = settings, ""
	if (settings.Solution > 0 || settings.Step > 0) && settings.By == "" {
		a.link.By = "row" // a rank or a step names the same board whatever the preference of whoever opens it
	}
	if settings.HasPosition && a.embedding == nil {
		a.gameKey = settings.Link()
	}
	game := a.saved.GameOf(a.gameKey)
	history, shown, _ := game.Open() // the save was checked when it was read
	browsing, _ := position.ParseLink(game.Solutions)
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
			shown = settings.Mode
		}
	}

	a.solutions, a.puzzles = newSolutions(a, browsing), newPuzzles(a, game, askedPuzzle)
	a.check = &check{App: a, text: game.Check, Checking: game.Checking}
	a.learn = newLearn(a, learning, game.Quiz)
	a.modes = []mode{a.play, a.solutions, a.learn, a.puzzles, a.check}
	a.mode, a.dialog, a.motion = a.play, nil, motion{}
	for _, m := range a.modes {
		if m.name() == shown {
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
