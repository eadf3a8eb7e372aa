package app_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/eightqueens/queens/game/internal/app"
	"github.com/eightqueens/queens/game/internal/app/effect"
	"github.com/eightqueens/queens/game/internal/app/event"
	"github.com/eightqueens/queens/internal/draw/scene"
	"github.com/eightqueens/queens/internal/draw/ui"
)

// lessonBoard returns a function that gives a board in a lesson an event, and returns what the lesson is told.
func lessonBoard(link string) func(event.Event) []effect.Report {
	config := app.Config{Display: ui.Display{Width: 720, Height: 400, Locale: "en"}, Browser: true, Embedded: true, Resume: true}
	config.Settings, config.Problems = app.ParseLink(link)
	board := app.New(config)
	return func(e event.Event) (reports []effect.Report) {
		for _, asked := range board.Handle(time.Unix(1e9, 0), e).Effects {
			if report, ok := asked.(effect.Report); ok {
				reports = append(reports, report)
			}
		}
		return reports
	}
}

func TestWhatALessonIsTold(t *testing.T) {
	const almost = "size=4&given=r1c2&queens=r2c4,r3c1"
	send := lessonBoard(almost + "&marks=r9c9")
	for _, step := range []struct {
		name            string
		event           event.Event
		queens, problem string // no queens for no report
		solved, solving bool
	}{
		{name: "start", event: event.Tick{}, queens: "r1c2 r2c4 r3c1", problem: "r9c9"},
		{name: "nothing new", event: event.Tick{}},
		{name: "a given queen stays", event: event.Click{ID: "r1c2"}},
		{name: "last queen", event: event.Click{ID: "r4c3"}, queens: "r1c2 r2c4 r3c1 r4c3", solved: true, solving: true},
		{name: "new look", event: event.Configure{Link: almost + "&theme=dark", LookOnly: true}, queens: "r1c2 r2c4 r3c1 r4c3", solved: true},
		{name: "undo", event: event.Key{Name: "z", Command: true}, queens: "r1c2 r2c4 r3c1"},
		{name: "solved by its settings", event: event.Configure{Link: "size=1&queens=r1c1"}, queens: "r1c1", solved: true},
		{name: "no undo into the old settings", event: event.Key{Name: "z", Command: true}},
		{name: "bad settings", event: event.Configure{Link: "size=40&queens=r8c8"}, queens: "r8c8", problem: "40"},
	} {
		reports := send(step.event)
		if want := min(1, len(step.queens)); len(reports) != want {
			t.Fatalf("%s: got %+v, want %d reports", step.name, reports, want)
		}
		for _, r := range reports {
			explained := strings.Contains(r.Error, step.problem) && (r.Error == "") == (step.problem == "")
			if !slices.Equal(r.State.Queens, strings.Fields(step.queens)) || r.State.Solved != step.solved || r.Solving != step.solving || !explained {
				t.Errorf("%s: got %+v, want %+v", step.name, r, step)
			}
		}
	}
}

func TestABoardWakesWithTheSwitchesAsThePlayerLeftThem(t *testing.T) {
	const link = "size=4&attacks=on"
	g := start(t, "")
	g.embedded = true
	g.boot(link, false)
	attacked := func() bool { return g.node("attacks").Is(scene.Checked) }
	g.click(g.node("attacks").Label)
	g.reload()
	g.equal("after a sleep", attacked(), false)

	g.link = link + "&theme=dark"
	g.send(event.Configure{Link: g.link, LookOnly: true})
	g.reload()
	g.equal("after a new look", attacked(), false)

	g.send(event.Configure{Link: g.link})
	g.equal("after a reset", attacked(), true)
	g.reload()
	g.equal("after a reset and a sleep", attacked(), true)
}
