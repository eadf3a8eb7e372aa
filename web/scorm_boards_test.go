package web

import (
	"strings"
	"testing"
)

func boardPage(attributes string) map[string]string {
	return map[string]string{"p.html": "<h1>Week 3</h1>\n<queens-board " + attributes + "></queens-board>"}
}

func TestPackageRefusesAGradedBoardThatCannotBeDone(t *testing.T) {
	for attributes, want := range map[string]string{
		`size=3`:                               `p.html:2: cannot pack "<queens-board graded>": it has no solution with size="3"`,
		`size=4 given=r1c1`:                    `no solution with size="4" given="r1c1"`,
		`given="r1c1 r2c2"`:                    "no solution",
		`mode=puzzle size=4 blocked=r1c2,r1c3`: `blocked="r1c2,r1c3"`,
		`mode=puzzle size=3`:                   "no puzzle can be made",
		`size=4 given="r1c2 r2c4 r3c1 r4c3"`:   "nothing to solve",
		`mode=puzzle daily=20261345`:           "is not a date",
		`mode=solutions`:                       "nothing to solve",
		"size=6\n givn=r1c2":                   `p.html:3: cannot pack "<queens-board graded>": There is no setting called "givn"`,
		`size=six`:                             `"size" cannot be "six"`,
		`size=4 given=r5c1`:                    "r5c1",
		`mode=puzle`:                           `"mode" cannot be "puzle"`,
		`mode=learn view=quiz questions=0`:     `"questions" cannot be "0"`,
	} {
		if _, err := pack(t, "p.html", boardPage("graded "+attributes)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", attributes, err, want)
		}
	}
}

func TestPackageTakesAFairBoard(t *testing.T) {
	for _, attributes := range []string{
		`size=4 queens="r1c1 r2c2" marks=r1c2`,
		`SIZE=" 32 " lang=zh-CN id=a class=b style="height: 360px" data-week=3 aria-label=c onclick="" remember`,
		`mode=learn view=Quiz size=3 questions=5 lang=""`,
		`mode=check size=3`,
		`mode=puzzle size=6`,
	} {
		if p := mustPack(t, "p.html", boardPage("graded "+attributes)); p.log != "" {
			t.Errorf("%s: %s", attributes, p.log)
		}
	}
}

func TestPackageWarnsOfAMistakeInAnotherBoard(t *testing.T) {
	if p := mustPack(t, "p.html", boardPage("size=3 gradded")); !strings.Contains(p.log, `p.html:2: There is no setting called "gradded"`) {
		t.Errorf("the log is %q", p.log)
	}
}

func TestAnUndecidedBoardGetsAWarning(t *testing.T) {
	var log strings.Builder
	f := &pageFiles{log: &log, page: "p.html"} // with no time to search
	f.followPage(boardPage("graded size=32")["p.html"], place{"p.html", 1})
	if len(f.problems) > 0 || !strings.Contains(log.String(), "p.html:2: a short search could not tell") {
		t.Errorf("got %v, and the log is %q", f.problems, &log)
	}
}
