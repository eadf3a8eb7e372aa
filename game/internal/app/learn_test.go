package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/eightqueens/queens/game/internal/app/event"
	"github.com/eightqueens/queens/game/internal/app/job"
	"github.com/eightqueens/queens/internal/draw/scene"
	"github.com/eightqueens/queens/solver/steps"
)

func TestLearnStepsForwardAndBack(t *testing.T) {
	g := start(t, "mode=learn&size=4")
	g.click("Step")
	g.wantSaid("Row 0, column 0 is safe")
	g.click("Step")
	g.wantSaid("Row 1, column 0 is attacked by the queen on row 0, column 0")
	g.equal("in conflict", g.squares("in conflict"), "r1c1 r2c1")
	g.wantShown("if is_safe", "row=1 col=0")
	before := g.page()
	g.click("Next backtrack")
	g.wantSaid("Row 2 has nothing left to try", "row 1, column 2")
	g.click("Next solution")
	g.wantQueens("r1c2 r2c4 r3c1 r4c3")
	g.click("Row 0, column 0, at step 1", "Step")
	g.equal("the screen at step 2", g.page(), before)
	g.click("Back", "Back")
	g.wantQueens("")
}

func TestLearnReachesThePublishedCounts(t *testing.T) {
	for link, want := range map[string]string{
		"algorithm=recursive": "15,720 tried, 92 solutions", "algorithm=loops&find=first": "876 tried, 1 solution",
		"algorithm=permutations&by=column": "40,320 tried, 92 solutions", "algorithm=brute&find=first": "1,299,852 tried, 1 solution",
	} {
		g := start(t, "mode=learn&"+link)
		g.focusOn("run-speed")
		g.keys("End")
		g.click("Run")
		g.wait(2 * time.Second)
		g.wantSaid(want, "The search is over")
		g.equal("asleep", g.out.Wake.IsZero(), true)
	}
}

func TestRunKeepsItsPace(t *testing.T) {
	g := start(t, "mode=learn")
	g.focusOn("run-speed")
	g.keys("Home")
	g.click("Run")
	g.wait(4500 * time.Millisecond)
	g.click("Pause")
	g.wantShown("Step 5 of")
}

func TestScrubberAndLinksOpenAnyStep(t *testing.T) {
	for _, algorithm := range steps.Algorithms() {
		link := "mode=learn&size=6&queens=r2c4&algorithm=" + string(algorithm)
		keepsItsStart := !algorithm.Traits().MovesStart
		if keepsItsStart {
			link += "&blocked=r1c1"
		}
		g := start(t, link)
		g.drag(mouse, "scrubber")
		g.wantAbsent("Step 0 ")
		if keepsItsStart {
			g.wantIn(g.squares("queen"), []string{"r2c4"})
		}
		shown, queens := g.text("scrubber"), g.squares("queen")
		other := start(t, g.share())
		g.reload()
		for _, again := range []*game{g, other} {
			again.equal(string(algorithm), again.text("scrubber")+again.squares("queen"), shown+queens)
		}
	}
}

func TestAFarStepIsReachedOverSeveralFrames(t *testing.T) {
	g := start(t, "mode=learn&size=20&step=3000000")
	g.wantSaid("Running")
	g.wait(2 * time.Second)
	g.wantShown("Step 3,000,000")
	tree := g.node("tree")
	for i, n := range tree.Children {
		if !tree.Bounds.Contains(n.Bounds.Centre()) {
			t.Fatalf("%q is outside the tree's box", n.Label)
		}
		for _, other := range tree.Children[:i] {
			if n.Bounds.Centre().Distance(other.Bounds.Centre()) < 24 {
				t.Fatalf("%q overlaps %q", n.Label, other.Label)
			}
		}
	}
	g.click("Back")
	g.wait(time.Second)
	g.wantShown("Step 2,999,999")
}

func TestQuizScoresOnlyFirstTries(t *testing.T) {
	g := start(t, "mode=learn&size=4&view=quiz")
	g.tap("r1c1")
	g.wantSaid("1 of 1", "Right")
	for _, wrong := range [][2]string{{"r2c2", "attacked by the queen on row 0, column 0"}, {"r2c4", "an earlier square"}, {"r3c2", "is at row 1"}} {
		g.tap(wrong[0])
		g.wantSaid("1 of 2", wrong[1])
	}
	g.tap("r2c3")
	g.click("It backtracks")
	g.wantSaid("2 of 3")
	g.tap("r2c3")
	g.wantSaid("2 of 4", "tried that square already")
	g.reload()
	g.startQuizAgain()
	g.tap("r1c1 r2c3")
	g.wantSaid("2 of 4")
}

func TestCopyGivesTheWholeProgram(t *testing.T) {
	g := start(t, "mode=learn&size=5&algorithm=bitmask")
	g.click("C++", "Copy program")
	g.wantIn(g.clipboard, []string{"#include", "int main"})
}

func TestACopiedProgramsCommentsFollowTheLanguage(t *testing.T) {
	g := start(t, "mode=learn")
	chinese := func() bool {
		g.send(event.Click{ID: "copy-program"})
		return strings.ContainsFunc(g.clipboard, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	}
	g.equal("Chinese at first", chinese(), false)
	g.screen.Locale = "zh-CN"
	g.send(g.screen)
	g.equal("Chinese", chinese(), true)
}

func TestCompareRacesAndChartsWhatWasMeasured(t *testing.T) {
	g := start(t, "mode=learn&size=8&versus=permutations&find=first&step=2000")
	g.wantShown("2,438 tests, 1 solution", "Finished", "8,254 tests, 0 solutions", "4,426,165,368", "40,320", ": 2,057")
	g.click("Measurements", "Copy table")
	g.wantIn(g.clipboard, []string{"recursive\t8\t1\t876\t113\t", "permutations\t9\tcut off"})
	g.equal("runs past a cut-off", strings.Contains(g.clipboard, "\t10\t"), false)
}

func TestCompareChartsALocalSearchOnlyWhenChosenAndWithItsSettings(t *testing.T) {
	const note = "timed with a quicker way"
	g := start(t, "mode=learn&size=6&versus=iterative")
	g.click("Chart more algorithms")
	g.wantAbsent(note)
	g.equal("hill climbing is charted", strings.Contains(g.text("chart-legend"), "Hill climbing"), false)

	g = start(t, "mode=learn&size=6&versus=hillclimb&restarts=1000")
	g.wantShown(note)
	g.click("Measurements", "Copy table")
	g.wantIn(g.clipboard, []string{"hillclimb\t4\t1\t", "hillclimb\t6\t1\t", "hillclimb\t7\t1\t"})
}

func TestAMovedStartWinsNoRaceAgainstAKeptOne(t *testing.T) {
	g := start(t, "mode=learn&size=6&versus=hillclimb&restarts=1000&find=first&queens=r1c2&step=50000")
	g.equal("the endings", g.text("main-end")+"; "+g.text("rival-end"), "Finished; Finished")
}

func TestTheRaceIsWonByTestsAndNotBySteps(t *testing.T) {
	g := start(t, "mode=learn&size=6&versus=permutations&step=2000")
	g.equal("backtracking", g.text("main-tally")+"; "+g.text("main-end"), "2,016 tests, 4 solutions; Finished, with fewer tests")
	g.equal("permutations", g.text("rival-tally")+"; "+g.text("rival-end"), "2,532 tests, 4 solutions; Finished")
}

func TestTheStackShowsPushAndPop(t *testing.T) {
	for link, want := range map[string]string{
		"step=0":           "Stack: empty; row=0 col=0",
		"step=4":           "Stack: (0, 0); (1, 2) ↓ push; row=1 col=2",
		"step=9":           "Stack: (0, 0) top; (1, 2) ↑ pop; row=1 col=2",
		"step=4&by=column": "Stack: (0, 0); (1, 2) ↓ push; col=1 row=2",
	} {
		g := start(t, "mode=learn&size=4&algorithm=stack&"+link)
		g.equal(link, g.text("variables"), want)
	}
}

func TestMeasuringCanBeStoppedAndTakenUp(t *testing.T) {
	g := start(t, "mode=learn")
	g.hold(job.Measure{})
	g.click("Compare", "Stop")
	g.equal("jobs", len(g.jobs), 0)
	g.click("Measure the rest")
	g.equal("jobs", len(g.jobs), 1)
}

func TestEveryAlgorithmCanBeChosen(t *testing.T) {
	g := start(t, "mode=learn")
	for _, algorithm := range steps.Algorithms() {
		g.send(event.Click{ID: "algorithm"})
		g.send(event.Click{ID: "choose-" + string(algorithm)})
		g.wantIn(g.share(), []string{fmt.Sprint("algorithm=", algorithm)})
		g.equal("problems with its link", start(t, g.share()).out.Scene.Root.Find("bad-settings"), (*scene.Node)(nil))
	}
}

func TestQuizAcceptsWhatEachSearchDoes(t *testing.T) {
	for _, algorithm := range []string{"loops", "recursive", "iterative", "stack", "bitmask", "forward"} {
		for _, by := range []string{"row", "column"} {
			link := "mode=learn&view=quiz&size=5&blocked=r1c3&algorithm=" + algorithm + "&by=" + by
			told := start(t, link)
			student := start(t, link)
			asked := 0
			for ; !strings.Contains(told.status(), "The search is over"); asked++ {
				before := strings.Fields(told.squares("queen"))
				told.keys("h")
				if added := slices.DeleteFunc(strings.Fields(told.squares("queen")), func(s string) bool { return slices.Contains(before, s) }); len(added) > 0 {
					told.wantSaid("so a queen goes there")
					student.tap(added[0])
				} else {
					told.wantSaid("take back the queen")
					student.keys("b")
				}
			}
			student.wantSaid(fmt.Sprintf("Result: %d of %[1]d right", asked), "with 8 solutions")
		}
	}
}

func TestAnswersThatWereWatchedDoNotScore(t *testing.T) {
	g := start(t, "mode=learn&size=4&step=9")
	g.click("Quiz")
	g.tap("r1c1")
	g.click("Watch", "Step", "Step", "Step", "Quiz")
	g.tap("r1c1")
	g.wantSaid("1 of 1", "do not score")
	g.tap("r2c3")
	g.click("It backtracks")
	g.wantSaid("2 of 2")
}

func TestTheWayToAFarStepCanBePaused(t *testing.T) {
	g := start(t, "mode=learn&size=20&step=18446744073709551615")
	g.click("Pause")
	g.wait(time.Second)
	g.equal("asleep", g.out.Wake.IsZero(), true)
}

func TestEachNestedLoopIsDrawnDeeper(t *testing.T) {
	for _, link := range []string{"size=8&step=982", "size=20&step=3000"} {
		last := -1.0
		for _, shape := range start(t, "mode=learn&algorithm=loops&"+link).node("code-lines").Shapes {
			if strings.HasPrefix(shape.Text, "def ") {
				last = -1 // a deep nest goes on in another function
			}
			if strings.HasPrefix(shape.Text, "for ") || strings.HasPrefix(shape.Text, "if ") {
				if shape.Rect.X <= last {
					t.Errorf("%s: %q is no deeper than the line before", link, shape.Text)
				}
				last = shape.Rect.X
			}
		}
		if last < 0 {
			t.Errorf("%s: no loop is drawn", link)
		}
	}
}

func TestLearnWordsItsFiguresTruly(t *testing.T) {
	start(t, "mode=learn&step=1").wantShown("1 square tried", "1 queen placed", "0 solutions")
	start(t, "mode=learn&versus=minconflicts").wantShown("Min-conflicts (one solution)", "gave up")
	start(t, "mode=learn&versus=minconflicts&find=first").wantAbsent("(one solution)")
}

func TestLearnCountsAsItsCodeDoesUnlessToldOtherwise(t *testing.T) {
	for link, want := range map[string]string{"": "Row 2, column 1", "&base=0": "Row 2, column 1", "&base=1": "Row 3, column 2"} {
		g := start(t, "mode=learn&size=4&step=12"+link)
		g.wantSaid(want + " is safe")
		g.wantIn(g.text("variables"), []string{"row=2", "col=1"})
		g.wantIn(g.node("r3c2").Label, []string{want})
		g.click(want + ", at step 12")
		g.wantIn(g.share(), []string{link})
	}
	g := start(t, "mode=learn")
	g.click("Play")
	g.wantIn(g.node("r1c1").Label, []string{"Row 1, column 1"})
}

func TestALinkToAStepKeepsItsDirectionWhenOpenedAgain(t *testing.T) {
	const link = "mode=learn&size=4&step=9"
	g := start(t, link)
	g.send(event.Click{ID: "learn-by"})
	g.send(event.OpenLink{Link: link})
	g.reload()
	g.equal("by column", g.node("learn-by").Is(scene.Checked), false)
}
