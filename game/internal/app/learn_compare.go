package app

import (
	"math"

	"github.com/eightqueens/queens/game/internal/scene"
	"github.com/eightqueens/queens/game/internal/words"
	"github.com/eightqueens/queens/solver/steps"
)

// compareLayout shows two searches side by side, and the charts beside or below them.
func (l *learn) compareLayout(body *scene.Node, withTools bool) {
	area := body.Bounds
	if l.full() && area.W >= 1000 {
		left, right := l.twoColumns(area, math.Floor(min(area.W*0.52, 2*(area.H-330))), 640)
		left.Row(append(append([]scene.Item{left.Headline("title", l.say(words.Compare))}, l.sizeItems(left, l)...), l.viewButtons(left)...)...)
		l.race(left, left.W)
		l.transport(left, true, true)
		l.options(left)
		l.charts(right, math.Floor(max(220, min(340, (area.H-170)/2))))
		l.spacesCard(right)
		l.panelFoot(right, withTools)
		l.addColumns(body, left, right)
		return
	}
	edge := 12.0
	if !l.full() {
		edge = ringRoom
	}
	width := min(area.W-2*edge, 760)
	c := l.ui.Column(math.Floor((area.W-width)/2), area.Y+edge, width)
	l.titleRow(c, l.say(words.Compare))
	switch {
	case l.full():
		l.race(c, max(280, 2*(area.H-300)))
		l.transport(c, true, true)
		c.Row(l.viewButtons(c)...)
		l.options(c)
		l.charts(c, 240)
		l.spacesCard(c)
		l.panelFoot(c, withTools)
	case l.choice.view == viewChart:
		l.speak(c, "")
		l.noticeCards(c)
		l.charts(c, min(220, math.Floor(c.W*0.72)))
	case l.wide():
		l.race(c, max(280, 2*(area.H-226)))
		b := l.buttons()
		_, speed := l.sliders(c)
		c.Row(c.Button(b.back), c.Button(b.run), c.Button(b.step), c.Button(b.restart), speed)
	default:
		l.race(c, c.W)
		l.transport(c, true, true)
	}
	body.Add(l.ui.Scroller(panelID, area, c.Bottom()+edge, c.Nodes))
}

// race adds the two boards, no wider together than widest, each with its algorithm and its work so far.
func (l *learn) race(c *scene.Column, widest float64) {
	half := math.Floor((c.W - scene.RowGap) / 2)
	side := math.Floor(min(half, widest/2))
	tallyHeight := 20.0
	if half < 200 {
		tallyHeight = 32 // two lines
	}
	var sides [2]*scene.Column
	var spoken string
	for i, s := range []*search{&l.main, &l.rival} {
		column, id := c.Column(c.X+float64(i)*(c.W-half), c.Y, half), [...]string{"main", "rival"}[i]
		column.Row(l.chooser(column, i == 1))
		column.Tighten(scene.Gap)
		square := column.Take(side)
		square.X, square.W = square.X+math.Floor((half-side)/2), side
		if i == 0 {
			column.Nodes = append(column.Nodes, l.boardNodes(square, 0)...)
		} else {
			column.Add(l.stillBoard("rival-board", l.searchView(s), square))
		}
		column.Tighten(4)
		line := func(id, text string, font scene.Font, height float64) {
			column.Add(column.Caption(id, text, font, scene.Centre, c.Theme.Ink).Place(column.Take(height)))
			column.Tighten(0)
		}
		line(id+"-tally", l.tally(s), scene.Font{Face: scene.Bold, Size: 14}, tallyHeight)
		line(id+"-end", l.ending(s), scene.Small, 20)
		sides[i], spoken = column, l.lang.Sentences(spoken, l.say(words.Sentence, l.algorithmName(s.of.algorithm)+": "+l.tally(s)))
	}
	c.Nodes, c.Y = append(append(c.Nodes, sides[0].Nodes...), sides[1].Nodes...), sides[0].Y+scene.Gap
	if l.moving() {
		spoken = l.say(words.Running)
	}
	l.speak(c, spoken)
	l.noticeCards(c)
}

func (l *learn) ending(s *search) string {
	switch s.step.Event {
	case steps.Done:
		return l.say(words.TallyEnded, s.step.Index)
	case steps.GaveUp:
		return l.say(words.TallyGaveUp, s.step.Index)
	default:
		return ""
	}
}
