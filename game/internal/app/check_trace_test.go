package app_test

import (
	"testing"
	"time"

	"github.com/eightqueens/queens/game/internal/app/event"
	"github.com/eightqueens/queens/internal/words"
)

const unsafeTrace = "[0]\n[0, 2]\n[0, 3]\n[0, 3, 1]\n[0, 3, 1, 2]\n"

func TestCheckNamesWhereASearchGoesWrong(t *testing.T) {
	g := start(t, "mode=check")
	g.paste(unsafeTrace)
	g.wantSaid("The search first goes wrong", "line 5", "row 3, column 2 is attacked by the queen on row 2, column 1")
	g.wantQueens(squaresOf("[1, 4, 2, 3]"))
	g.equal("green", g.green(), false)

	g.paste("N = 4\n[1]\n[1, 3]\n[1, 3, 0]\n[1, 3, 0, 2]\n")
	g.wantSaid("The search of size 4 is right", "stops at solution 1")
	g.equal("green", g.green(), true)
}

func TestCheckOffersNoReplayWithoutTabs(t *testing.T) {
	g := start(t, "mode=check&controls=compact")
	g.paste(unsafeTrace)
	g.wantSaid("The search first goes wrong")
	g.wantAbsent("Replay in Learn")
}

func TestCheckShowsTheLineToAdd(t *testing.T) {
	g := start(t, "mode=check")
	g.paste("2 4 1 3")
	g.click("Replay my search", "Go")
	g.equal("the line", g.text("print-line"), "fmt.Println(board[:row+1])")
}

func TestCheckOpensATraceInLearnAtItsFault(t *testing.T) {
	g := start(t, "mode=check")
	g.paste(unsafeTrace)
	g.click("Replay in Learn")
	g.wantAbsent("Check your output")
	g.wantQueens(squaresOf("[1, 4, 2, 3]"))
}

func TestAReplayIsWholeWhateverALinkShows(t *testing.T) {
	g := start(t, "mode=learn&size=4&show=tree")
	g.click("Check")
	g.paste(unsafeTrace)
	g.click("Replay in Learn")
	g.wantQueens(squaresOf("[1, 4, 2, 3]"))
	g.click(words.ReplayLeave.English)
	g.equal("the board is hidden again", g.out.Scene.Root.Find("board") == nil, true)
}

func TestAFaultySearchsCrashIsShownBesideABoard(t *testing.T) {
	g := start(t, "mode=check")
	g.paste("N = 4\n" + unsafeTrace + "Segmentation fault\n")
	g.send(event.Click{ID: "next-finding"})
	g.wantShown("Line 7")
	g.equal("the last square", g.out.Scene.Root.Find("r4c4") != nil, true)
}

func TestCheckAsksATraceForWhatItLacks(t *testing.T) {
	g := start(t, "mode=check")
	g.paste("[0]\n[0, 2]\n[0, 3]\n[0, 3, 1]\n[1]\n[1, 3]\n[1, 3, 0]\n")
	g.click("Enter the size")
	g.enter("Board size", "4")
	g.wait(time.Second)
	g.wantShown("size 4")
	g.wantAbsent("Enter the size")

	g.paste("searching")
	g.click("Read it another way", "It is the steps of a search", "Close")
	g.equal("the line to add", g.text("print-line"), "print(board[:row + 1])")
}
