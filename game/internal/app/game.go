package app

import (
	"cmp"
	"slices"

	"github.com/eightqueens/queens/game/internal/app/effect"
	"github.com/eightqueens/queens/game/internal/app/event"
	"github.com/eightqueens/queens/game/internal/app/save"
	"github.com/eightqueens/queens/internal/position"
	"github.com/eightqueens/queens/internal/settings"
)

// visit is what the game that is shown was opened with.
type visit struct {
	key     string            // the Link of the saved game; empty for the player's own
	link    settings.Settings // as it was given
	inForce settings.Settings // Env.Link, as of the latest look for overruled settings

	allTabs bool // the saved game holds every tab, and not only those that the link names

	returned   bool // the link was opened on earlier work, and the player has not moved since
	returnedTo position.Position
}

// opening says whether a link is new, or was applied before.
type opening bool

const (
	afresh  opening = false
	resumed opening = true // after a reload or an import
)

// open starts the game that a link asks for. One that names a board is kept apart from the player's own.
func (a *App) open(link settings.Settings, problems []settings.Problem, how opening) {
	a.visit = visit{link: link}
	if link.HasPosition && !a.env.Embedded {
		a.visit.key = link.Link()
	}
	a.applyLink(how)
	a.restore(link, how)
	a.reportProblems(problems)
}

// applyLink puts the link's settings in force, apart from those that the player has overruled.
func (a *App) applyLink(how opening) {
	env, link := a.env, withDirection(a.visit.link)
	text := a.visit.link.Link()
	if how == afresh && needsDirection(link) {
		env.Saved.Overruled = env.Saved.Overruled.Without("by", text)
	}
	given := link.List()
	kept := slices.DeleteFunc(slices.Clone(given), func(s settings.Setting) bool { return env.Saved.Overruled.Has(s.Name, text) })
	if len(kept) < len(given) {
		link, _ = settings.Parse(kept, nil)
	}
	env.Link = link
	a.visit.inForce = link
}

// needsDirection reports whether a link has a rank or a step, which must name the same board whoever opens it.
func needsDirection(link settings.Settings) bool { return link.Solution > 0 || link.Step > 0 }

func withDirection(link settings.Settings) settings.Settings {
	if needsDirection(link) {
		link.By = cmp.Or(link.By, "row")
	}
	return link
}

// keepOverrules saves which of the link's settings the player has chosen otherwise, since the address or the
// element still has them.
func (a *App) keepOverrules() {
	env := a.env
	if env.Link == a.visit.inForce {
		return
	}
	now := env.Link.List()
	for _, setting := range a.visit.inForce.List() {
		if !slices.Contains(now, setting) {
			env.Saved.Overruled = env.Saved.Overruled.With(setting.Name, a.visit.link.Link())
			env.Unsaved = true
		}
	}
	a.visit.inForce = env.Link
}

// restore shows each tab's saved game, changed as the link asks.
func (a *App) restore(link settings.Settings, how opening) {
	env := a.env
	stored := env.Saved.GameOf(a.visit.key)
	game := stored
	// A reload shows the player's own game as they left it, even if they have begun nothing in it.
	if a.visit.key == "" && (how == afresh || stored.Board == "") {
		game = env.Saved.OwnGame()
	}
	a.visit.allTabs = a.visit.key == "" || game.AllTabs
	isNew := game.Board == ""
	reopen := modeNamed(a.modes, link.Mode).Tab().Reopen
	switch {
	case isNew:
	case how == resumed:
		link = settings.Settings{} // it was applied before the reload
	case link.HasPosition && reopen != nil:
		link = reopen(&env.Saved, link)
	}
	shown := game.Tab()
	if link.HasPosition || link.Mode != "" {
		shown = link.Mode
	}

	for _, m := range a.modes {
		switch {
		case a.linkNames(m):
			m.Restore(env, game, link)
		case a.visitHolds(m):
			m.Restore(env, game, settings.Settings{})
		default:
			m.Restore(env, env.Saved.Game, settings.Settings{})
		}
	}
	a.enter(modeNamed(a.modes, shown))
	a.markSaved()
	// Where a link or a copied game has changed a saved game, a reload must not bring back what was there before.
	copiedOver := stored.Board != "" && !stored.Begun() && game.Begun()
	env.Unsaved = link.ChangesGame() && !isNew || copiedOver
	if a.canStartAgain() {
		a.visit.returned = true
		a.visit.returnedTo = a.editor().Now()
	}
}

// switchGame puts the current game away and opens another, as the latest window left it.
func (a *App) switchGame(link settings.Settings, problems []settings.Problem) {
	a.reload(func() { a.open(link, problems, afresh) })
}

// reload puts the current game away, takes in all that other windows have saved, and calls open.
func (a *App) reload(open func()) {
	a.mode.Handle(event.Leave{})
	a.sync(save.Request{Reload: true}, func(save.Save) {
		a.mode.Handle(event.Leave{}) // it was refreshed while the save was written
		open()
	})
}

func (a *App) backToOwnGame() {
	a.switchGame(settings.Settings{}, nil)
	a.env.Emit(effect.SetLink{})
}

// takeEarlyMoves makes the moves of web/src/preview/playable.js, each as one step that can be undone.
func (a *App) takeEarlyMoves(e event.Early) {
	// A lesson has passed over the reports and the writes so far, and keeps its picture until the next.
	a.embedding.sent = snapshot{}
	a.env.Unsaved = true

	var boards []position.Position
	for _, link := range e.Boards {
		if board, problems := settings.ParseLink(link); len(problems) == 0 {
			boards = append(boards, board.Position)
		}
	}
	if len(boards) == 0 {
		return
	}
	// Another window may have changed the saved board since. That one is then an Undo further back.
	a.offerTo(modeNamed(a.modes, e.Mode), event.Play{Position: boards[0]})
	editor := a.editor()
	if editor == nil {
		return
	}
	for _, board := range boards[1:] {
		editor.MoveTo(board)
	}
	a.env.TakeCue()    // the moves are in the past
	a.env.Board.Rest() // and the queens are on the screen already
	a.saveNow()        // the page is about to forget them
}
