package app

import (
	"github.com/eightqueens/queens/game/internal/app/effect"
	"github.com/eightqueens/queens/game/internal/app/event"
	"github.com/eightqueens/queens/game/internal/app/save"
	"github.com/eightqueens/queens/game/internal/mode"
	"github.com/eightqueens/queens/internal/draw/board"
	"github.com/eightqueens/queens/internal/position"
	"github.com/eightqueens/queens/internal/settings"
)

// embedding tracks which state has been sent to the host page.
type embedding struct {
	sent     snapshot
	problems []settings.Problem // of the latest settings, until they are sent
}

// snapshot is all that an effect.State is made from, in a form that can be compared.
type snapshot struct {
	mode     string
	position position.Position
	help     mode.Help
	facts    effect.Facts
}

func (a *App) configure(e event.Configure) {
	env := a.env
	if !env.Embedded {
		return
	}
	link, problems := ParseLink(e.Link)
	a.embedding = embedding{problems: problems}
	env.QueensMoved = false
	env.Saved.Overruled = nil // they were of the old settings
	if e.LookOnly {
		env.Link.ChangeLook(a.visit.link, link)
		a.visit.link.ChangeLook(a.visit.link, link)
		a.visit.inForce = withDirection(a.visit.link) // so that what the player still overrules is saved afresh
		a.reportProblems(problems)
		return
	}
	a.takeCommand(event.Command{}) // the lesson has given up on it
	a.mode.Handle(event.Leave{})
	env.Saved.Game = save.Game{}
	env.Saved.Puzzles = nil
	env.Saved.Preferences.ShowCounts = false // it is help, of which the new game has had none
	a.open(link, problems, afresh)
	env.Unsaved = true
}

// report tells the host page of any change.
func (a *App) report() {
	env := a.env
	facts, ready := a.mode.Facts(a.embedding.sent == snapshot{})
	now := snapshot{a.mode.Tab().Name, a.mode.Screen().Board.Standing(), a.playWork().Help, facts}
	if editor := a.editor(); editor != nil {
		now.help = editor.Work.Help
		ready = ready && !editor.Crossing()
	}
	if !ready && a.command.refusal == "" {
		return
	}
	refusal := a.answer()
	if refusal == nil && now == a.embedding.sent {
		return
	}
	state := now.state()
	env.Emit(effect.Report{
		State:   state,
		Solving: env.QueensMoved && state.Solved,
		Error:   settings.Explain(env.Lang, a.embedding.problems),
		Refusal: refusal,
	})
	a.embedding = embedding{sent: now}
	env.QueensMoved = false
}

func (s snapshot) state() effect.State {
	p := s.position
	state := effect.State{
		Mode:       s.mode,
		Size:       p.Size,
		Queens:     p.AllQueens().Names(),
		Given:      p.Given.Names(),
		Blocked:    p.Blocked.Names(),
		Marks:      p.Marks.Names(),
		Conflicts:  [][2]string{},
		HintsUsed:  s.help.Hints + s.help.Finishes,
		FinishUsed: s.help.Finishes > 0,
		Facts:      s.facts,
	}
	b := p.Board()
	_, state.Solved = b.Solution()
	for conflict := range b.Conflicts() {
		state.Conflicts = append(state.Conflicts, [2]string{board.CellID(conflict.A), board.CellID(conflict.B)})
	}
	return state
}
