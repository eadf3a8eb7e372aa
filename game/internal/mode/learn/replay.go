package learn

import (
	"github.com/eightqueens/queens/game/internal/app/event"
	"github.com/eightqueens/queens/game/internal/mode/learn/replayview"
	"github.com/eightqueens/queens/internal/draw/scene"
	"github.com/eightqueens/queens/internal/position"
	"github.com/eightqueens/queens/solver/steps"
)

// replayed is the search of the student's own program, shown in place of a built-in one.
type replayed struct {
	replayview.Replay
	earlier savedState // what the tab showed before: it is what is saved, and what comes back
}

// replaying reports whether the main search is the student's own, which has no code to show.
func (m *Mode) replaying() bool { return m.replay != nil }

func (m *Mode) startReplay(e event.Replay) {
	m.endReplay()
	m.leave()
	m.replay = &replayed{earlier: m.savedState()}
	if l := e.Log; l != nil {
		m.replay.Replay = replayview.OfLog(l, e.Step)
		m.main = search{
			stepper: l.Play(), seen: uint64(len(l.Boards)),
			key: searchKey{algorithm: steps.MinConflicts, start: position.Empty(l.Size), options: steps.Options{ByColumn: l.ByColumn}}, // it has a plot, and no more
		}
	} else {
		m.replay.Replay = replayview.OfSearch(e.Search, e.Step)
		m.main = search{
			stepper: e.Search.Play(),
			key:     searchKey{start: position.Empty(e.Search.Size), options: steps.Options{ByColumn: e.Search.ByColumn}},
		}
	}
	m.side.Resize(m.main.key.start.Size)
	m.choice.view = viewWatch
	m.choice.algorithm = steps.Recursive // it has no traits, so none of another algorithm's panes is shown
	m.panes.show = ""                    // the card with the findings, and the way back, must be there
	m.quiz.shown = false
	m.rival = search{}
	m.goTo(e.Step)
}

// endReplay goes back to what was shown before the student's search, if that is being shown.
func (m *Mode) endReplay() {
	if !m.replaying() {
		return
	}
	earlier := m.replay.earlier
	m.replay = nil
	m.choice = earlier.choice
	m.panes.show = earlier.panes.show
	m.side = earlier.side
	m.main = search{}
	m.goTo(earlier.step)
	m.standStill()
}

// replayCard takes the place of the code while the student's own search is shown.
func (m *Mode) replayCard(c *scene.Column) { m.replay.Card(&m.env.Kit, c, m.goTo, m.endReplay) }
