package app

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/eightqueens/queens/game/internal/job"
	"github.com/eightqueens/queens/game/internal/scene"
	"github.com/eightqueens/queens/game/internal/words"
	"github.com/eightqueens/queens/solver"
)

const findingsPerPage = 5

type checkButtons struct{ open, paste, example, clear, previous, next, play scene.Control }

func (k *check) buttons() checkButtons {
	_, shown := k.shown()
	b := checkButtons{
		open:     k.button("open-file", words.OpenFile, func() { k.emit(PickFile{}) }),
		paste:    k.button("paste", words.Paste, func() { k.emit(ReadClipboard{}) }),
		example:  k.button("fill-or-clear", words.Example, func() { k.receive(Opened{Text: example()}) }),
		clear:    k.button("fill-or-clear", words.Clear, func() { k.setText("", 0) }), // it takes over the keyboard too
		previous: disabledIf(k.button("", words.PreviousFinding, func() { k.choose(k.chosen - 1) }), k.verdict == nil || k.chosen == 0),
		next:     disabledIf(k.button("", words.NextFinding, func() { k.choose(k.chosen + 1) }), k.verdict == nil || k.chosen+1 >= len(k.verdict.Findings)),
		play:     disabledIf(k.button("play-from-here", words.PlayFromHere, k.playFromHere), !shown),
	}
	b.open.Primary, b.play.Primary = !shown, shown
	return b
}

func (k *check) shortcuts() []shortcut {
	b := k.buttons()
	return []shortcut{{[]string{"O"}, b.open}, {[]string{"N"}, b.next}, {[]string{"P"}, b.previous}}
}

func (k *check) controls(c *scene.Column) {
	box := scene.Field{ID: CheckTextID, Label: k.say(words.CheckText), Placeholder: k.say(words.CheckPrompt), Text: k.text}
	if len(k.text) <= mostInBox {
		box.Edit = func(text string) { k.setText(text, typingTime) }
	} else {
		box.Text = strings.ToValidUTF8(k.text[:2000], "") + "..."
	}
	c.TextArea(box, 4)
	b := k.buttons()
	if k.text == "" {
		c.Row(c.Button(b.open), c.Button(b.paste), c.Button(b.example))
	} else {
		c.Row(c.Button(b.open), c.Button(b.paste), c.Button(b.clear))
	}
	k.outcome(c)
	if v := k.verdict; v != nil && !v.Refused {
		for i, bug := range v.Bugs {
			k.remarkCard(c, "bug-"+strconv.Itoa(i), message{advice, k.say(words.LikelyBug), k.say(bugTexts[bug])})
		}
		if k.full() {
			c.Row(c.Button(b.play))
		}
		k.findingsCard(c, v)
		c.Note("reading", k.details(v))
	}
}

// outcome adds the verdict, or why there is none.
func (k *check) outcome(c *scene.Column) {
	m, unanswered := k.unanswered(&k.query)
	switch {
	case k.refused != nil:
		k.messageCard(c, message{warning, k.say(words.NotRead), k.refusal(k.refused)})
	case unanswered:
		k.messageCard(c, m)
		c.Row(c.Button(k.button("check-again", words.CheckAgain, func() { k.drop(&k.query) })))
	case k.slow(&k.query) != nil:
		k.speak(c, k.say(words.Checking))
		k.progressRow(c, "checking", &k.query)
	case k.verdict != nil:
		k.messageCard(c, k.summary(k.verdict))
	default:
		k.speak(c, "")
		c.Note("check-about", k.say(words.CheckAbout))
	}
}

func (k *check) findingsCard(c *scene.Column, v *job.Verdict) {
	if len(v.Findings) == 0 {
		return
	}
	first := k.chosen / findingsPerPage * findingsPerPage
	page := v.Findings[first:min(first+findingsPerPage, len(v.Findings))]
	c.Card(c.PlainCard(6), func(card *scene.Column) {
		for i := range page {
			f, ink := &page[i], c.Theme.Conflict
			if f.Kind >= job.OutOfOrder && (f.Kind != job.Absent || !k.asked.all) {
				ink = c.Theme.Muted
			}
			tag, text := k.findingWords(f)
			card.Entry(scene.Control{
				ID: "finding-" + strconv.Itoa(i), Label: k.spokenFinding(f), Symbol: text,
				Checked: first+i == k.chosen, Action: func() { k.choose(first + i) },
			}, tag, ink)
		}
		card.Y += scene.RowGap
		if len(v.Findings) > findingsPerPage {
			card.Tighten(4)
			turn := func(id string, label words.Text, to int) scene.Control {
				return disabledIf(k.button(id, label, func() { k.chosen = to }), to < 0 || to >= len(v.Findings))
			}
			k.pagerRow(card, k.say(words.FindingsRange, first+1, first+len(page), len(v.Findings)),
				turn("earlier", words.EarlierFindings, first-findingsPerPage), turn("later", words.LaterFindings, first+findingsPerPage))
			card.Y += 6
		}
	})
	if f := k.finding(); f.Size > solver.MaxSize {
		c.Note("too-large", k.say(words.TooLargeToShow, f.Size))
	}
	if v.Unlisted > 0 {
		c.Note("unlisted", k.say(words.Unlisted, v.Unlisted))
	}
}

func (k *check) extras(c *scene.Column) {
	label := func(id string, text words.Text) scene.Item {
		caption := c.Caption(id, k.say(text), scene.Small, scene.Left, c.Theme.Muted)
		caption.Width = 128
		return caption
	}
	c.Row(label("base-label", words.CountFrom), k.choices("base", words.CountFrom, cmp.Or(k.Base, "auto"), func(value string) { k.Base = strings.TrimPrefix(value, "auto") },
		option{"auto", words.Auto}, option{"0", words.Zero}, option{"1", words.One}))
	c.Row(label("check-size-label", words.BoardSize), c.TextBox(scene.Field{
		ID: "check-size", Label: k.say(words.BoardSize), Text: k.Size, Placeholder: k.say(words.Auto), Numeric: true,
		Edit: func(text string) { k.Size, k.due = text, k.now.Add(typingTime) },
	}))
	if _, valid := k.typedSize(); !valid {
		c.Paragraph("bad-size", k.say(words.BadBoardSize), scene.Small, c.Theme.Conflict)
	}
	k.bySetting(c, "check-by")
	c.Switches(k.toggle("require-all", words.RequireAll, &k.All))
}
