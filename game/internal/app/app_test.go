package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/eightqueens/queens/game/internal/app"
	"github.com/eightqueens/queens/game/internal/job"
)

func TestLanguageAndThemeFollowTheSystemUntilChosen(t *testing.T) {
	g := start(t, "")
	g.screen.Locale, g.screen.Dark = "zh-CN", true
	g.send(g.screen)
	g.tap("r1c1 r1c2")
	g.wantSaid("第 1 行第 1 列和第 1 行第 2 列在同一行上。")
	g.equal("name", g.node("r1c1").Label, "第 1 行第 1 列，皇后，有冲突")
	g.equal("dark", g.out.Scene.Dark, true)
	g.click("设置", "English", "Light", "Close")
	g.restart("")
	g.equal("language", g.out.Scene.Language, "en")
	g.equal("dark", g.out.Scene.Dark, false)
	g.restart("lang=zh")
	g.equal("language", g.out.Scene.Language, "zh-Hans")
}

func TestIdleAppSleeps(t *testing.T) {
	g := start(t, "")
	g.equal("asleep at the start", g.out.Wake.IsZero(), true)
	g.equal("records written by looking", len(g.disk.records), 0)
	g.tap(firstSolution)
	g.equal("asleep during the cheer", g.out.Wake.IsZero(), false)
	g.wait(time.Second)
	g.equal("asleep after the win", g.out.Wake.IsZero(), true)
	g.point(mouse, app.Move, "r1c1")
	before := g.out.Scene
	g.point(mouse, app.Move, "r1c1")
	g.equal("a move within a square keeps the scene", g.out.Scene == before, true)
}

// Whatever is pressed, in any layout and however late the answers, every scene passes checkScene,
// the app comes to rest, and a reload shows the same board.
func TestAnyReplayComesToRest(t *testing.T) {
	links := []string{
		"", "size=1", "size=3&mode=solutions", "size=5&given=r1c1&blocked=r2c3", "size=6&by=column&mode=solutions&queens=r1c2",
		"mode=solutions&size=7&blocked=r1c1,r2c4&browse=families", "size=4&controls=compact", "size=5&controls=compact&mode=solutions",
		"size=4&controls=none", "size=4&lang=zh&bad=1", "mode=learn&size=5", "mode=learn&size=4&versus=forward&controls=compact", "mode=learn&size=4&controls=compact", "mode=learn&size=4&view=quiz&controls=compact",
	}
	keys := []string{"Tab", "Enter", "Escape", "ArrowRight", "Shift+ArrowDown", "x", "h", "f", "u", "r", "n", "p", "a", "d", "m", "-", "?"}
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, rapid.SampledFrom(links).Draw(t, "link"))
		square := func() string {
			rows := g.out.Scene.Root.Find("board").Children
			return fmt.Sprintf("r%dc%d", rapid.IntRange(1, len(rows)).Draw(t, "row"), rapid.IntRange(1, len(rows)).Draw(t, "column"))
		}
		for range 40 {
			switch action, controls := rapid.IntRange(0, 9).Draw(t, "action"), g.controls(); {
			case action < 4 && len(controls) > 0:
				n := controls[rapid.IntRange(0, len(controls)-1).Draw(t, "control")]
				g.focusOn(n.ID)
				g.send(app.Click{ID: n.ID})
			case action < 6:
				g.keys(rapid.SampledFrom(keys).Draw(t, "key"))
			case action == 6 && g.out.Scene.Root.Find("board") != nil:
				g.drag(rapid.SampledFrom([]app.Pointer{mouse, rightButton, finger}).Draw(t, "pointer"), square(), square())
			case action == 7:
				g.holds = func(job.Request) bool { return true }
				g.now = g.now.Add(time.Second)
				g.send(app.Tick{})
			case action == 8:
				g.release()
			default:
				g.resizeWindow(float64(rapid.IntRange(0, 1400).Draw(t, "width")), float64(rapid.IntRange(0, 900).Draw(t, "height")))
			}
		}
		g.focusOn("")
		g.release()
		g.keys("Escape", "Escape")
		g.send(app.Hide{}) // which stops a puzzle's timer
		g.wait(time.Second)
		g.equal("asleep", g.out.Wake.IsZero(), true)
		// A link's by outranks a choice made in Settings, a stopped search is taken up again, and the finding is not kept.
		stopped := strings.Contains(g.status(), "Not decided") || strings.Contains(g.status(), "尚无结论")
		if !strings.Contains(g.link, "by=") && !stopped && g.out.Scene.Root.Find(app.CheckTextID) == nil {
			queens := g.squares("queen") + g.squares("皇后")
			g.reload()
			g.equal("queens after a reload", g.squares("queen")+g.squares("皇后"), queens)
		}
	})
}
