package app_test

import (
	"strings"
	"testing"
)

// The book's board has h = 17 and eight moves to 12. This climb takes one to 14.
const hastyClimb = "[4, 5, 6, 3, 4, 5, 6, 5] h = 17\n[1, 5, 6, 3, 4, 5, 6, 5] h = 14\nDone\n"

func TestALogIsReplayedAtItsFaultWithTheTrueCosts(t *testing.T) {
	g := start(t, "mode=check")
	g.paste(hastyClimb)
	g.wantSaid("As hill climbing, it goes wrong at line 2")
	g.setTask("Climb")
	g.wantSaid("The search first goes wrong on line 2")
	g.click("Replay in Learn")
	g.wantSaid("h = 17")
	g.wantSaid("would give 12")
	g.wantQueens("r1c5 r2c6 r3c7 r4c4 r5c5 r6c6 r7c7 r8c6")
	for id := range strings.FieldsSeq("r2c1 r2c3 r5c2 r5c8 r6c1 r6c3 r7c2 r7c8") {
		g.equal(id, g.out.Scene.Root.Find(id).Text, "h would be 12, a best move")
	}
	g.equal("the move made", g.out.Scene.Root.Find("r1c2").Text, "h would be 14")
	g.click("Line 2: stopped early")
	g.wantSaid("h = 14")
	g.click("Step")
	g.click("Back to the built-in algorithms")
	g.wantShown("Recursive backtracking")
}

func TestALessonAssignsAClimb(t *testing.T) {
	g := startElement(t, "mode=check&size=8&trace&algorithm=hillclimb")
	g.wantShown("hill climbing on a board of size 8")
	g.paste(hastyClimb)
	g.wantSaid("The search first goes wrong on line 2")
}

func TestALogIsReplayedOverALessonsQuiz(t *testing.T) {
	g := startElement(t, "mode=learn&size=4&view=quiz&controls=full")
	g.click("Check")
	g.paste(hastyClimb)
	g.setTask("Climb")
	g.click("Replay in Learn")
	g.wantSaid("h = 17")
}
