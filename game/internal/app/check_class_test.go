package app_test

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/eightqueens/queens/game/internal/app/event"
	"github.com/eightqueens/queens/game/internal/app/failure"
	"github.com/eightqueens/queens/game/internal/mode/check"
	"github.com/eightqueens/queens/internal/draw/scene"
)

func (g *game) openClass() {
	all := reference(g.t)
	g.openFiles(
		file("cy.txt", "1 2 3 4 5 6 7 8"),
		file("=1+1.txt", strings.Join(all, "\n")),
		file("bo\x1b.txt", strings.Join(all[:88], "\n")),
		event.File{Name: "di.txt", Error: failure.TooLarge},
	)
}

// table presses a button, and returns the rows that it downloads below the header, with their cells joined by "|".
func (g *game) table(button string) (rows []string) {
	cells, err := csv.NewReader(strings.NewReader(string(g.download(button).Data))).ReadAll()
	g.equal("error", err, nil)
	for _, row := range cells[1:] {
		rows = append(rows, strings.Join(row, "|"))
	}
	return rows
}

func TestAClassIsListedAndEachFileOpens(t *testing.T) {
	g := start(t, "")
	g.openClass()
	g.wantSaid("4 students checked", "1 correct, 1 incomplete, 1 wrong, 1 unreadable")
	g.wantShown("Task: every solution of size 8", "as most of the class answered")
	g.wantShown("=1+1: Correct", `bo\x1b: Incomplete`, "cy: Wrong", "di: Unreadable")
	g.click(g.node("file-2").Label)
	g.wantSaid("cy", "Wrong")
	g.wantQueens(squaresOf("[1, 2, 3, 4, 5, 6, 7, 8]"))
	g.equal("text", g.text("check-text"), "1 2 3 4 5 6 7 8")
	g.click("Previous student")
	g.wantSaid("4 of the 92 solutions of size 8 are missing")
	g.click("All students")
	g.equal("the keyboard", g.focus, "file-1")
}

func TestLateWorkJoinsTheOpenClass(t *testing.T) {
	g := start(t, "")
	g.openClass()
	g.click(g.node("file-2").Label)
	g.openFiles(file("Cy/output.txt", strings.Join(reference(t), "\n")))
	g.wantShown("4 students checked", "cy: Correct", "Earlier work replaced: 1")
	g.openFiles(file("2021001_张三.py", "print(1)"))
	g.wantShown("5 students checked", "张三 (2021001): Unreadable", "Students added: 1")
	g.openFiles(file("cy.zip", "damaged"))
	g.wantShown("5 students checked", "cy: Correct", "cy.zip: The archive is damaged")
	g.click(g.node("file-4").Label)
	g.wantSaid("No output was handed in")
}

func TestAClassDownloadsAsCSVInTheLanguageShown(t *testing.T) {
	for lang, want := range map[string][2]string{"en": {"Download CSV", "are missing"}, "zh": {"下载 CSV", "缺少 4 个"}} {
		g := start(t, "lang="+lang)
		g.openClass()
		rows := g.table(want[0])
		g.equal("rows", len(rows), 4)
		g.wantIn(rows[0], []string{"'=1+1.txt|correct|8|92|92|0|0|0||"})
		g.wantIn(rows[1], []string{"|incomplete|8|88|88|0|0|4|", want[1]})
		g.wantIn(rows[3], []string{"di.txt|unreadable|", "16 MiB"})
	}
}

func TestAClassIsMarkedAgainWhenAnOptionChanges(t *testing.T) {
	g := start(t, "")
	g.openFiles(file("a", "2 4 1 3"), file("b", "3 1 4 2"))
	g.wantSaid("2 correct")
	g.hold(check.ClassJob{})
	g.setTask("Every")
	g.wantAbsent("Correct")
	g.equal("the download waits", g.node("download-csv").Is(scene.Disabled), true)
	g.release()
	g.wantSaid("2 incomplete")
	g.enterTask("Board size", "4x4")
	g.wantAbsent("Incomplete")
	g.equal("the download waits", g.node("download-csv").Is(scene.Disabled), true)
}

func TestALargeClassHasPagesAndOneTable(t *testing.T) {
	g := start(t, "")
	var files []event.File
	for i := range 500 {
		files = append(files, file(fmt.Sprintf("%03d.txt", i), "2 4 1 3"))
	}
	g.hurried = true
	g.openFiles(files...)
	g.click("Later students")
	g.wantShown("51 to 100 of 500", "099")
	g.equal("rows", len(g.table("Download CSV")), 500)
	g.send(event.Downloaded{Error: failure.DiskFull})
	g.equal("note", g.text("csv-downloaded"), "Could not save the table: the disk is full; free some space on it")
}

func TestOpeningLosesNoTypedText(t *testing.T) {
	const typed = "1 3 0 2"
	for _, open := range []func(*game){
		(*game).openClass,
		func(g *game) { g.openClass(); g.click("Clear") },
		func(g *game) { g.openFiles(file("a.txt", "3 1 4 2")); g.openClass() },
		func(g *game) { g.openFiles(file("a.txt", "3 1 4 2")) },
	} {
		g := start(t, "mode=check")
		g.typeText(typed)
		g.setTask("0")
		open(g)
		g.click("Back to the earlier text")
		g.equal("text", g.text("check-text"), typed)
		g.click("Change the task")
		g.equal("its base", g.node("base-0").Is(scene.Checked), true)
		g.click("Close")
		open(g)
		g.reload()
		g.equal("text after a reload", g.text("check-text"), typed)
	}
}

func TestAClassOutlastsALink(t *testing.T) {
	g := start(t, "mode=check")
	g.paste("2 4 1 3")
	g.openClass()
	g.send(event.OpenLink{Link: "size=6&queens=r1c2"})
	g.click("Check")
	g.wantShown("=1+1: Correct", "cy: Wrong")
	g.click("Play", "Back to my game", "Check")
	g.equal("rows", len(g.table("Download CSV")), 4)
	g.reload()
	g.equal("the typed text", g.text("check-text"), "2 4 1 3")
}

func TestALongTextOutlastsALink(t *testing.T) {
	g := start(t, "mode=check")
	g.paste(strings.Repeat("2 4 1 3\n", 10_000))
	g.send(event.OpenLink{Link: "size=6&queens=r1c2"})
	g.click("Check")
	g.wantSaid("Wrong")
}

func TestAStudentsWorkIsNotSaved(t *testing.T) {
	g := start(t, "")
	g.openClass()
	g.click(g.node("file-2").Label)
	g.reload()
	g.equal("text", g.text("check-text"), "")
}
