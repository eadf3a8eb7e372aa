package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/eightqueens/queens/game/internal/app/failure"
	"github.com/eightqueens/queens/game/internal/app/job"
)

func TestAHintShowsAMoveAndThenMakesIt(t *testing.T) {
	g := start(t, "queens=r1c1,r2c5,r3c8,r4c6,r5c3,r6c7&marks=r7c2")
	g.click("Hint")
	g.wantSaid("Place a queen on row 7, column 2.", "Row 7 needs a queen", "You had crossed it out.")
	g.wantTitle("6 of 8 queens")
	g.click("Hint")
	g.wantQueens(strings.TrimSuffix(firstSolution, " r8c4"))
	g.click("Hint")
	g.keys("Escape")
	g.wantAbsent("place it")
}

func TestHintOnAConflict(t *testing.T) {
	g := start(t, "")
	g.tap("r1c1 r4c4 r4c7")
	g.click("Hint")
	g.wantSaid("Lift the queen on row 4, column 4.", "Row 1, column 1 and row 4, column 4 share a diagonal.")
	g.click("Hint")
	g.wantQueens("r1c1 r4c7")
}

func TestHintOnADeadEnd(t *testing.T) {
	g := start(t, "queens=r1c1,r2c3")
	g.click("Hint")
	g.wantSaid("Lift the queen on", "dead end", "the rest cannot all fit")
	g.click("Hint")
	g.wantTitle("1 of 8 queens")
	g.click("Finish for me")
	g.wantSaid("Solved")
}

func TestAPressWhileTheHintIsSoughtIsNotAnotherHint(t *testing.T) {
	g := start(t, "mode=puzzle&size=4&given=r1c2")
	g.hold(job.Teach{})
	g.keys("h", "h", "h")
	g.release()
	g.wantQueens("r1c2")
	g.keys("h")
	g.tap("r3c1 r4c3")
	g.wantSaid("1 hint")
}

func TestBoardsWithNoSolutionSayWhy(t *testing.T) {
	for link, why := range map[string]string{
		"size=2": "attacks the other three", "size=3": "The centre attacks every square", "size=3&queens=r1c1": "The centre",
		"size=4&given=r1c1": "No solution keeps the given queens", "given=r1c1,r1c2": "No solution keeps the given queens",
	} {
		for _, button := range []string{"Hint", "Finish for me"} {
			g := start(t, link)
			g.click(button)
			g.wantSaid("No solution.", why)
		}
		start(t, "mode=solutions&"+link).wantSaid("No solution.", why)
	}
}

func TestFollowingHintsSolvesTheBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(4, 8).Draw(t, "size")
		squares := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) string {
			return fmt.Sprintf("r%dc%d", rapid.IntRange(1, size).Draw(t, "row"), rapid.IntRange(1, size).Draw(t, "column"))
		}), 0, size)
		queens, marks := squares.Draw(t, "queens"), squares.Draw(t, "marks")
		g := start(t, fmt.Sprintf("size=%d&queens=%s&marks=%s", size, strings.Join(queens, ","), strings.Join(marks, ",")))
		// Each row may need a queen lifted, and then three hints that cross out before one that places.
		most := (1 + 3 + 1) * size
		placing := false
		for hints := 0; !strings.Contains(g.status(), "Solved"); hints++ {
			g.keys("h")
			lifts := strings.HasPrefix(g.text("hint"), "Hint lift")
			if hints >= most || placing && lifts {
				t.Fatalf("hint %d leads astray: %s", hints, g.status())
			}
			placing = !lifts
			g.keys("h")
		}
		g.equal("queens", len(strings.Fields(g.squares("queen"))), size)
		g.equal("in conflict", g.squares("in conflict"), "")
	})
}

func TestSlowHintShowsProgressAndStops(t *testing.T) {
	g := start(t, "queens=r1c1")
	g.hold(job.Advise{})
	g.click("Hint")
	g.wantAbsent("Searching")
	g.wait(2100 * time.Millisecond)
	g.wantShown("Searching: 2 s", "Not decided")
	g.equal("focus", g.focus, g.control("Stop").ID)
	g.keys("Enter")
	g.wantSaid("Not decided", "stopped before it had an answer")
	g.equal("jobs", len(g.jobs), 0)
	g.equal("focus", g.focus, g.control("Hint").ID)
	g.release()
	g.keys("Enter")
	g.wantSaid("Place a queen on")
}

func TestNoAnswerIsNotNoSolution(t *testing.T) {
	for status, said := range map[job.Status]string{job.Undecided: "There may still be a solution", job.Failed: "The cause: the browser could not start the solver"} {
		g := start(t, "")
		g.hold(job.Finish{})
		g.click("Finish for me")
		g.send(job.Reply{ID: g.jobs[0].ID, Status: status, Error: failure.SolverNotStarted})
		g.wantSaid(said)
		g.wantQueens("")
	}
}

func TestStaleRepliesAreDropped(t *testing.T) {
	for _, button := range []string{"Hint", "Finish for me"} {
		g := start(t, "")
		g.hold(job.Advise{}, job.Finish{})
		g.click(button)
		late := g.answer(g.jobs[0])
		g.tap("r1c1")
		g.equal("jobs", len(g.jobs), 0)
		g.click(button)
		before := g.out.Scene
		g.send(late)
		g.equal("the scene is the same", g.out.Scene == before, true)
	}
}

func TestFinish(t *testing.T) {
	g := start(t, "queens=r1c1,r2c5")
	g.click("Finish for me")
	g.wantQueens(firstSolution)
	g.wantSaid("Solved for you", "solution 1 of 92", "found 0 of the 92")
	g.click("Undo")
	g.wantQueens("r1c1 r2c5")
	g.drag(mouse, "r2c5", "r2c3")
	g.click("Finish for me")
	g.wantSaid("dead end", "Lift the queen on")
	g.drag(mouse, "r2c3", "r2c2")
	g.click("Finish for me")
	g.wantSaid("share a diagonal", "One of them has to go.")
	g.wantQueens("r1c1 r2c2")
}

func TestHintsOff(t *testing.T) {
	g := start(t, "hints=off")
	g.keys("h", "f", "s")
	g.wantAbsent("Hint")
	g.wantAbsent("Finish")
	g.wantQueens("")
	g.equal("count", g.text("r1c1"), "")
}
