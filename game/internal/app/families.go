package app

import (
	"math"
	"slices"
	"strconv"

	"github.com/eightqueens/queens/game/internal/job"
	"github.com/eightqueens/queens/game/internal/scene"
	"github.com/eightqueens/queens/game/internal/words"
	"github.com/eightqueens/queens/solver"
)

const (
	pageLength   = 12
	thumbsPerRow = 4
)

// families is the page of thumbnails in the Solutions tab. A family is shown by its least member.
type families struct {
	first     uint64            // the number of the page's first family
	page      []solver.Solution // one more than is shown, if there is a later page
	current   uint64            // the number of the shown solution's family; 0 until it is known
	following bool              // the page turns to keep that family in view

	total, ranking, paging query
}

func (f *families) reset(a *App) {
	a.drop(&f.total, &f.ranking, &f.paging)
	*f = families{following: true}
}

// representative returns the least member of a solution's family that fits the board.
func (s *solutions) representative(solution solver.Solution) solver.Solution {
	least := solution
	for _, image := range []solver.Solution{solution, solution.Mirror()} {
		for range 4 {
			if image = image.Rotate(); slices.Compare(image, least) < 0 && s.set.position.Admits(image) {
				least = image
			}
		}
	}
	return least
}

func (s *solutions) refreshFamilies() {
	f := &s.families
	if !s.full() && s.dialog == nil {
		return
	}
	set, least := solutionSet{s.set.position, true}, s.representative(s.shown)
	if s.total.is(job.Done) {
		s.wantCount(&f.total, set)
	}
	if i := slices.IndexFunc(f.page, func(other solver.Solution) bool { return slices.Equal(other, least) }); i >= 0 {
		f.current = f.first + uint64(i)
		s.drop(&f.ranking)
	} else if f.current = 0; f.page != nil && !set.uncountable() {
		request := set.request(job.Rank)
		request.Solution, request.Patience = least, patience
		s.want(&f.ranking, request)
		f.current, _ = f.ranking.number()
	}
	if f.paging.ID == 0 && f.page == nil {
		s.turnPage(1)
	} else if first := (f.current-1)/pageLength*pageLength + 1; f.following && f.current > 0 && first != f.first {
		f.following = false
		s.turnPage(first)
	}
}

func (s *solutions) turnPage(first uint64) {
	f := &s.families
	request := solutionSet{s.set.position, true}.request(job.Nth)
	request.Number, request.Limit = first, pageLength+1
	if len(f.page) > pageLength && first == f.first+pageLength {
		request.Solution = f.page[pageLength]
	}
	s.ask(&f.paging, request, func() {
		if f.paging.is(job.Done) {
			f.first, f.page = first, f.paging.Solutions
		}
	})
}

func (s *solutions) familiesCard(c *scene.Column) {
	f := &s.families
	c.Card(c.PlainCard(14), func(card *scene.Column) {
		heading, remark := s.say(words.Families), ""
		if total, known := f.total.number(); known {
			heading = s.say(words.FamilyCount, total)
		}
		if f.current > 0 {
			remark = s.say(words.InFamily, f.current)
		}
		count := card.Caption("family-count", heading, scene.Strong, scene.Left, c.Theme.Ink)
		current := card.Caption("family-current", remark, scene.Small, scene.Left, c.Theme.Muted)
		current.Grows = true
		height := 22.0
		if s.size > 12 {
			height = 32 // long figures take two lines
		}
		card.Nodes = append(card.Nodes, scene.Spread(card.Take(height), count, current)...)
		card.Tighten(scene.Gap)
		if f.page != nil || s.slow(&f.paging) == nil {
			s.thumbnails(card)
		}
		if f.first > 1 || len(f.page) > pageLength {
			s.pager(card)
		}
		s.countingRow(card, "counting", s.queries()[1:]...)
	})
}

func (s *solutions) thumbnails(c *scene.Column) {
	f := &s.families
	perRow := thumbsPerRow
	if c.W > 460 {
		perRow = 6
	}
	pitch, shown := math.Floor(c.W/float64(perRow)), f.page[:min(pageLength, len(f.page))]
	slots := len(shown)
	if f.first > 1 || f.page == nil && s.size >= 8 {
		slots = pageLength // a short last page keeps the pager in its place
	}
	area := c.Take(pitch * float64((slots+perRow-1)/perRow))
	for i, least := range shown {
		number := f.first + uint64(i)
		box := scene.Rect{X: area.X + pitch*float64(i%perRow), Y: area.Y + pitch*float64(i/perRow), W: pitch, H: pitch}
		n := c.Add(&scene.Node{
			ID: "family-" + strconv.Itoa(i), Role: scene.Button, Label: s.say(words.FamilyNumber, number), Bounds: box,
			State: scene.TabStop | scene.Checked.If(number == f.current),
			Action: func() {
				if s.jump(least, 0); s.set.unique {
					s.rank = number
				}
			},
		})
		n.Draw(scene.Fill(box, 6, c.Shade(n.ID, c.Theme.Panel)))
		scene.Board{Rect: box.Inset(6), Size: s.size, Theme: c.Theme}.Thumbnail(n, s.drawn(least).Squares())
		if number == f.current {
			n.Draw(scene.Outline(box.Inset(1), 6, 3, c.Theme.Accent))
		}
		c.FocusRing(n, box.Inset(-2), 8)
	}
}

func (s *solutions) pager(c *scene.Column) {
	f := &s.families
	turn := func(id string, label words.Text, first uint64, possible bool) scene.Control {
		return disabledIf(s.button(id, label, func() {
			f.following = false
			s.turnPage(first)
		}), !possible)
	}
	last := f.first + uint64(min(pageLength, len(f.page))) - 1
	s.pagerRow(c, s.say(words.PageRange, f.first, last), turn("earlier", words.EarlierPage, f.first-pageLength, f.first > 1),
		turn("later", words.LaterPage, f.first+pageLength, len(f.page) > pageLength))
}

// pagerRow adds the buttons that turn a list's pages, with what the page holds between them.
func (a *App) pagerRow(c *scene.Column, extent string, earlier, later scene.Control) {
	earlier.Symbol, later.Symbol = a.say(words.Back), a.say(words.Forward)
	caption := c.Caption("page-range", extent, scene.Small, scene.Centre, c.Theme.Muted)
	caption.Grows = true
	c.Row(c.Button(earlier), caption, c.Button(later))
}
