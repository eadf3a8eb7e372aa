package app_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/eightqueens/queens/game/internal/app"
	"github.com/eightqueens/queens/game/internal/app/event"
	"github.com/eightqueens/queens/game/internal/app/failure"
	"github.com/eightqueens/queens/game/internal/app/job"
	"github.com/eightqueens/queens/game/internal/app/save"
	"github.com/eightqueens/queens/internal/draw/scene"
	"github.com/eightqueens/queens/internal/proptest"
	"github.com/eightqueens/queens/internal/settings"
)

var (
	abusedLinks = []string{
		"", "size=1", "size=4", "size=3&mode=solutions", "size=5&given=r1c1&blocked=r2c3", "size=6&mode=solutions&queens=r1c2", "size=4&lang=zh&bad=1",
		"mode=solutions&size=5&blocked=r1c1,r2c4&browse=families", "mode=solutions&size=4&solution=9", "mode=learn&size=4&algorithm=bitmask&by=column",
		"mode=learn&size=4&versus=forward", "mode=learn&size=4&view=chart", "mode=learn&size=4&view=trials&algorithm=hillclimb&runs=10",
		"mode=learn&size=4&view=quiz", "mode=learn&size=4&queens=r1c1,r1c2&step=99",
		"mode=learn&size=1&algorithm=minconflicts", "mode=learn&size=2&view=quiz&blocked=r1c1,r1c2", "mode=puzzle&size=5&seed=1", "mode=puzzle&size=3",
		"mode=puzzle&size=4&given=r1c2&queens=r2c4,r3c1", "mode=puzzle&size=4&given=r1c1,r2c2&hints=off", "mode=puzzle&size=1&given=r1c1", "mode=check&size=4",
		"mode=puzzle", "mode=puzzle&daily=20010903", "mode=learn&size=5&view=quiz&questions=3", "mode=learn&size=4&show=board,tree&code=c", "size=4&attacks=on",
		"mode=learn&size=5&algorithm=hillclimb&sideways=3&restarts=2&queens=r1c1,r2c1", "mode=learn&size=3&algorithm=annealing&cooling=0.9&versus=hillclimb",
		"mode=learn&size=4&algorithm=genetic&queens=r1c1,r1c2", "mode=learn&size=4&algorithm=hillclimb&blocked=r1c1",
	}
	abusedLooks = []string{"", "", "", "", "&controls=compact", "&controls=compact", "&controls=none"}
	abusedTexts = []string{"", "0", "2", "５", "-1", "99999999999999999999", "2 4 1 3\n1 2 3 4\n2 4 1 3\n[3, 1", "Q.\n.Q", "\xff<b>", strings.Repeat("1 2 3\n", 9)}
	abusedKeys  = strings.Fields("Enter Enter Escape ArrowRight ArrowLeft ArrowDown ArrowUp Home End PageUp Delete x h h h f u r n p a b c d m s z - ?")
)

// monkey does anything at any time, over a solver that answers late, out of order, twice, or not at all.
type monkey struct {
	*game
	random  *rand.Rand
	events  int
	replies []job.Reply // that were sent, or overtaken by a Cancel

	errand string
	steps  []string       // that are left of it
	done   map[string]int // how often each errand was carried out whole
}

func pick[T any](m *monkey, from []T) T { return from[m.random.IntN(len(from))] }

func (m *monkey) oneIn(n int) bool { return m.random.IntN(n) == 0 }

func (m *monkey) anyLink() string { return pick(m, abusedLinks) + pick(m, abusedLooks) }

// do sends an event, and what a host sends straight after it.
func (m *monkey) do(e event.Event) {
	m.events++
	m.hurried = m.events%8 != 0
	before, shown := m.app.TabStates()
	events := m.handle(e)
	if !crossesTabs(e) {
		m.wantOtherTabsUnchanged(e, before, shown)
	}
	for _, next := range events {
		m.do(next)
	}
}

// crossesTabs reports whether an event opens a game or a file, or presses a control that names another tab's work.
func crossesTabs(e event.Event) bool {
	switch e := e.(type) {
	case event.OpenLink, event.Configure, event.Opened:
		return true
	case event.Stored:
		return e.Merge != nil // another window, an import or another game
	case event.Click:
		return e.ID == "play-from-here" || e.ID == "replay"
	}
	return false
}

// wantOtherTabsUnchanged holds an event to the tab that it happened in.
func (m *monkey) wantOtherTabsUnchanged(e event.Event, before map[string]app.TabState, eventTab string) {
	after, shown := m.app.TabStates()
	if _, isReply := e.(job.Reply); isReply && eventTab == "solutions" && shown == "play" {
		return // Play from here was pressed, and waited for its solution
	}
	for tab, was := range before {
		now := after[tab]
		if tab == shown { // on coming into view, it may find its first solution or puzzle
			now.Progress = was.Progress
		}
		if tab != eventTab && now != was {
			m.t.Fatalf("%#v in %s changed %s\nfrom %+v\nto %+v", e, eventTab, tab, was, now)
		}
	}
}

func (m *monkey) reply() {
	i := m.random.IntN(len(m.jobs))
	request := m.jobs[i]
	reply := job.Reply{ID: request.ID, Status: pick(m, []job.Status{job.Working, job.Undecided, job.Failed}), Error: "it died"}
	if !m.oneIn(6) {
		reply = m.answer(request)
	}
	m.replies = append(m.replies, reply)
	if m.oneIn(8) {
		return // it is on its way
	}
	if reply.Status != job.Working {
		m.jobs = slices.Delete(m.jobs, i, i+1)
	}
	m.do(reply)
}

func (m *monkey) work(n *scene.Node) {
	m.focus = n.ID
	m.do(event.Focus{ID: n.ID, Visible: m.oneIn(2)})
	switch {
	case n.Role == scene.TextBox:
		m.do(event.Edit{ID: n.ID, Text: pick(m, abusedTexts)})
	case n.ID == "puzzle-size" || n.ID == "run-speed" && m.oneIn(2): // large puzzles and full speed take long
		m.do(event.Key{Name: "Home"})
	case n.Role == scene.Slider:
		m.press(n)
	case !strings.HasPrefix(n.ID, "download-png"):
		m.do(event.Click{ID: n.ID})
	}
}

func (m *monkey) press(n *scene.Node) {
	p, box := pick(m, []event.Pointer{mouse, mouse, rightButton, finger}), scene.OnScreen(m.out.Scene.Root.Path(n.ID))
	for _, p.Phase = range []event.Phase{event.Down, event.Move, event.Up, event.Away}[:1+m.random.IntN(4)] {
		if p.Phase == event.Down || m.oneIn(3) {
			p.At = scene.Point{X: box.X + box.W*(1.2*m.random.Float64()-0.1), Y: box.Y + box.H*m.random.Float64()}
		}
		m.do(p)
	}
}

func (m *monkey) act() {
	root := m.out.Scene.Root
	switch roll, board := m.random.IntN(100), root.Find("board"); {
	case len(m.jobs) > 0 && m.oneIn(3):
		m.reply()
	case len(m.steps) > 0 && !m.oneIn(8), m.oneIn(25):
		for len(m.jobs) > 0 && !m.oneIn(8) {
			m.reply()
		}
		m.followErrand()
	case m.embedded && m.oneIn(20):
		m.command(pick(m, []string{"next", "back", "reveal", "reset"}))
	case roll < 35:
		stops := root.TabStops()
		for _, n := range m.controls() {
			if n.Role == scene.Radio || n.Role == scene.Tab {
				stops = append(stops, n)
			}
		}
		if len(stops) > 0 {
			m.work(pick(m, stops))
		}
	case roll < 62:
		m.do(event.Key{Name: pick(m, abusedKeys), Shift: m.oneIn(6), Command: m.oneIn(12)})
	case roll < 76 && board != nil:
		m.press(board)
	case roll < 86:
		m.now = m.now.Add(time.Duration(pick(m, []int{16, 16, 250, 500, 3000, 26 * 3600e3, -40, -30 * 3600e3})) * time.Millisecond)
		m.do(event.Tick{})
	case roll < 91 && len(m.replies) > 0:
		m.do(pick(m, m.replies))
	case roll < 94:
		m.screen.Width, m.screen.Height = float64(m.random.IntN(1500)), float64(m.random.IntN(1000))
		m.do(m.screen)
	case roll < 97:
		m.do(pick(m, []event.Event{event.Hide{}, event.Show{}, event.Scroll{ID: "panel", Offset: 300}, event.Copied{Error: "no"}, event.Downloaded{Error: "no"}}))
	case roll < 98:
		opened := event.Opened{Text: pick(m, abusedTexts)}
		for range m.random.IntN(4) {
			opened.Files = append(opened.Files, pick(m, []event.File{file("a.txt", pick(m, abusedTexts)), {Name: "b", Error: failure.TooLarge}}))
		}
		m.do(opened)
	case roll < 99 && m.embedded:
		asked, _, _ := strings.Cut(m.link, "&controls")
		m.link = asked + pick(m, abusedLooks)
		m.do(event.Configure{Link: m.link, LookOnly: true})
	default:
		m.open(m.anyLink())
	}
}

func (m *monkey) open(link string) {
	m.link = link
	if m.embedded {
		m.do(event.Configure{Link: link})
	} else {
		m.do(event.OpenLink{Link: link})
	}
}

// rest lets everything finish, and returns the board that is then shown.
func (m *monkey) rest() (shown string) {
	m.hurried = false
	m.focusOn("")
	m.resizeWindow(1100, 760)
	m.send(event.Pointer{Phase: event.Away})
	m.keys("Escape", "Escape", "Escape")
	if n := m.out.Scene.Root.Find("whole-tree"); n != nil && m.out.Scene.Root.Find("board") == nil {
		m.send(event.Click{ID: n.ID}) // an enlarged tree hides the board until the next visit
	}
	if m.link == "" && m.out.Scene.Root.Find("own-game") != nil {
		m.send(event.Click{ID: "own-game"}) // an imported draft has no address, so a reload leaves it
	}
	m.send(event.Hide{}) // which stops a puzzle's timer
	m.wait(2 * time.Second)
	m.equal("asleep", m.out.Wake.IsZero(), true)
	for n := range m.out.Scene.Root.All() {
		if n.Role == scene.GridCell || n.Role == scene.TabPanel || n.Role == scene.Switch && n.Is(scene.Checked) && n.ID != "chart-all" {
			shown += n.Label + "; "
		} else if n.ID == "check-text" {
			shown += strings.ToValidUTF8(n.Text, "\uFFFD")
		}
	}
	return shown
}

// passing reports whether the board shows something that is not saved, or that a link's settings outrank.
func (m *monkey) passing() bool {
	root := m.out.Scene.Root
	unsaved := slices.ContainsFunc([]string{"make-again", "finding-0", "finding", "check-again", "bad-field", "earlier-text", "file-name", "download-csv", "backtracks", "end-replay"}, func(id string) bool { return root.Find(id) != nil })
	return unsaved || strings.Contains(m.link, "by=") || strings.Contains(m.link, "lang=") || strings.Contains(m.link, "controls=none") ||
		slices.ContainsFunc([]string{"Not decided", "could not run", "No such puzzle", "尚无结论", "无法"}, func(s string) bool { return strings.Contains(m.status(), s) })
}

func (m *monkey) wantUndoToReachTheStart() {
	_, saved, trouble := save.Open(m.disk)
	m.equal("trouble with the save", trouble, (*save.Problem)(nil))
	rewind := func(moves save.Moves, link string) {
		history, _, _ := moves.Open()
		for history.CanUndo() {
			history.Undo()
		}
		begun, _ := settings.ParseLink(link)
		m.equal("the start of "+link, history.Now() == begun.Position || moves.Board == "", true)
	}
	if m.embedded {
		saved.Game.Link = m.link
	}
	for _, game := range append(saved.Linked, saved.Game) {
		if link, _ := settings.ParseLink(game.Link); link.Mode != "" && link.Mode != settings.DefaultMode {
			game.Link = "" // it gave Play no board
		}
		rewind(game.Moves, game.Link)
	}
	for _, puzzle := range saved.Puzzles {
		rewind(puzzle.Moves, puzzle.Clues)
	}
}

func TestAHundredThousandRandomEvents(t *testing.T) {
	const eventsEach = 400
	done := map[string]int{}
	for seed := range proptest.Seeds(t, 250) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m := &monkey{game: start(t, ""), random: rand.New(rand.NewPCG(seed, 8)), done: done}
			m.embedded = seed%4 == 0
			m.desktop = seed%4 == 1
			m.screen.ReducedMotion = seed%5 > 0
			m.boot(m.anyLink(), false)
			for m.events < eventsEach {
				m.act()
			}
			shown, passing := m.rest(), m.passing()
			m.wantUndoToReachTheStart()
			m.reload()
			if !passing {
				m.equal("after a reload of "+m.link, m.rest(), shown)
			}
		})
	}
	for _, errand := range errands {
		t.Logf("%d times: %s", done[errand], errand)
		if done[errand] == 0 {
			t.Errorf("no run got through %q", errand)
		}
	}
}

func TestTwoWindowsAtRandomKeepTheSaveWhole(t *testing.T) {
	for seed := range proptest.Seeds(t, 20) {
		d, random := newDisk(), rand.New(rand.NewPCG(seed, 2))
		link := []string{"", "size=4", "mode=puzzle&size=5&seed=1"}[seed%3]
		windows := []*monkey{{game: startOn(t, d, link), random: random}, {game: startOn(t, d, link), random: random}}
		for range 20 {
			m := windows[random.IntN(2)]
			for range 8 {
				m.act()
			}
			m.do(event.Hide{})
			m.wantUndoToReachTheStart()
		}
	}
}
