package app

import (
	"strconv"

	"github.com/eightqueens/queens/game/internal/job"
	"github.com/eightqueens/queens/game/internal/position"
	"github.com/eightqueens/queens/game/internal/scene"
	"github.com/eightqueens/queens/game/internal/words"
	"github.com/eightqueens/queens/solver"
)

const (
	goToID = "go-to"
	// shortList is the longest list that leaves the compact layout room for Rotate and Mirror.
	shortList = 16
)

func (s *solutions) title() string {
	ofTotal, alone := words.SolutionOf, words.SolutionNumber
	if s.set.unique {
		ofTotal, alone = words.FamilyOf, words.FamilyNumber
	}
	switch total, known := s.total.number(); {
	case s.shown == nil:
		return s.say(words.Solutions)
	case s.rank == 0:
		return s.say(words.ASolution)
	case known:
		return s.say(ofTotal, s.rank, total)
	default:
		return s.say(alone, s.rank)
	}
}

func (s *solutions) board() boardView {
	// The player's queens are drawn as given ones, to tell them from the solver's.
	p := s.base()
	p.Given, p.Queens = p.AllQueens(), position.Set{}
	return boardView{position: p.Place(s.drawn(s.shown).Squares()...), slides: true}
}

type solutionButtons struct{ previous, next, autoplay, random, copy, rotate, mirror, play scene.Control }

func (s *solutions) buttons() solutionButtons {
	none, absent := s.shown == nil && s.seeking.is(job.None), s.shown == nil
	rotate, mirror := s.turn(solver.Solution.Rotate), s.turn(solver.Solution.Mirror)
	b := solutionButtons{
		previous: disabledIf(s.button("previous", words.Previous, func() { s.queueStep(-1) }), none),
		next:     disabledIf(s.button("next", words.Next, func() { s.queueStep(1) }), none),
		autoplay: disabledIf(s.button("autoplay", words.Autoplay, s.toggleAutoplay), absent),
		random:   disabledIf(s.button("random", words.Random, s.pickRandom), none),
		copy:     disabledIf(s.button("copy", words.Copy, func() { s.emit(Copy{s.shown.String()}) }), absent),
		rotate:   disabledIf(s.button("rotate", words.Rotate, rotate), rotate == nil),
		mirror:   disabledIf(s.button("mirror", words.Mirror, mirror), mirror == nil),
		play:     disabledIf(s.button("play-from-here", words.PlayFromHere, s.playFromHere), absent),
	}
	if b.next.Primary = true; !s.autoplay.IsZero() {
		b.autoplay.Label = s.say(words.Pause)
	}
	return b
}

func (s *solutions) shortcuts() []shortcut {
	b := s.buttons()
	return []shortcut{
		{[]string{"N"}, b.next}, {[]string{"P"}, b.previous}, {[]string{"A"}, b.autoplay}, {[]string{"D"}, b.random},
		{[]string{"C"}, b.copy}, {[]string{"R"}, b.rotate}, {[]string{"M"}, b.mirror},
	}
}

func (s *solutions) controls(c *scene.Column) {
	s.describeShown(c)
	b := s.buttons()
	autoplay := c.Button(b.autoplay)
	autoplay.Width = 90 // the same whether it plays or pauses
	c.Row(c.Button(b.previous), c.Button(b.next), autoplay)
	if s.shown == nil && s.seeking.is(job.None) {
		return
	}
	if q := s.slow(&s.seeking); q != nil {
		s.progressRow(c, "seeking", q)
	} else if !s.autoplay.IsZero() {
		s.speedRow(c)
	} else {
		s.goToRow(c, b)
	}
	if !s.full() && s.size <= shortList {
		c.Row(c.Button(b.rotate), c.Button(b.mirror))
	}
	if s.refused != "" {
		c.Paragraph("refused", s.refusal(), scene.Small, c.Theme.Conflict)
	}
	if m, ok := s.unanswered(&s.seeking); ok && s.shown != nil {
		c.Paragraph("not-reached", s.spoken(m), scene.Small, c.Theme.Hint)
	}
	s.copyFailure(c)
}

// describeShown adds the solution as a list, or the reason why there is none.
func (s *solutions) describeShown(c *scene.Column) {
	if m, ok := s.unanswered(&s.seeking); ok && s.shown == nil {
		s.messageCard(c, m)
		return
	}
	if s.shown == nil && s.seeking.is(job.None) {
		m := s.impossible(s.size)
		if s.size > 3 && s.set.position.Queens.Len() > 0 {
			m.body = s.say(words.NoneExtend)
		}
		s.messageCard(c, m)
		return
	}
	list, spoken := "", ""
	if s.shown != nil {
		list = s.shown.String()
		spoken = s.lang.Sentences(s.say(words.Sentence, s.title()), list, s.refusal())
	}
	if !s.autoplay.IsZero() {
		spoken = s.say(words.Autoplaying)
	}
	s.speak(c, spoken)

	// Every solution of a size gets the same room, so the buttons below stay put.
	longest := make(solver.Solution, s.size)
	for i := range longest {
		longest[i] = s.size - 1 - i
	}
	font := scene.Code
	if s.size > 8 {
		font.Size = 13
	}
	lines := len(font.Wrap(longest.String(), c.W))
	if lines > 1 {
		lines = len(font.Wrap(longest.String(), c.W-font.Measure("00, ")))
	}
	top := c.Y
	c.Paragraph("list", list, font, c.Theme.Ink)
	c.Y = max(c.Y, top+font.LineHeight()*float64(lines)+scene.RowGap)
}

func (s *solutions) refusal() string {
	typed := scene.Small.Head(s.refused, 180)
	if total, known := s.total.number(); known && typed != "" {
		return s.say(words.RankRange, typed, total)
	} else if typed != "" {
		return s.say(words.RankWanted, typed)
	}
	return ""
}

func (s *solutions) goToRow(c *scene.Column, b solutionButtons) {
	field := scene.Field{
		ID: goToID, Label: s.say(words.GoTo), Numeric: true,
		Edit: func(text string) { s.draft = &text }, Submit: s.submitDraft,
	}
	if s.draft != nil {
		field.Text = *s.draft
	} else if s.rank > 0 {
		field.Text = strconv.FormatUint(s.rank, 10)
	}
	c.Row(c.Caption("go-to-label", field.Label, scene.Small, scene.Left, c.Theme.Muted), c.TextBox(field),
		c.Button(b.random).Fixed(), s.copyButton(c, b.copy))
}

func (s *solutions) speedRow(c *scene.Column) {
	var options []option
	for i, label := range [len(speeds)]words.Text{words.Slow, words.Normal, words.Fast, words.Fastest} {
		options = append(options, option{strconv.Itoa(i), label})
	}
	c.Row(s.choices("speed", words.Speed, strconv.Itoa(s.speed()), func(value string) {
		i, _ := strconv.Atoi(value)
		s.saved.Preferences.Speed, s.autoplay = i-1, s.now
	}, options...))
}

func (s *solutions) extras(c *scene.Column) {
	if s.shown != nil || s.seeking.running() {
		s.totalNote(c)
		s.familiesCard(c)
	}
	if b := s.buttons(); s.full() {
		c.Row(c.Button(b.rotate), c.Button(b.mirror), c.Button(b.play))
	} else if s.size > shortList {
		c.Row(c.Button(b.rotate), c.Button(b.mirror))
	}
	c.Row(s.choices("browse", words.Browse, s.browse, func(value string) { s.browse = value },
		option{browseAll, words.BrowseAll}, option{browseFamilies, words.BrowseFamilies}, option{browsePosition, words.BrowsePosition}))
	if s.byColumn() {
		c.Note("list-by-column", s.say(words.ListByColumn))
	}
}

// totalNote says why there is no total, if there will be none.
func (s *solutions) totalNote(c *scene.Column) {
	if !s.set.uncountable() && !s.total.is(job.Undecided) {
		return
	}
	note := s.say(words.TooManyHere)
	if total, sequence, ok := publishedTotal(s.size, s.set.unique); ok && s.set.position == position.Empty(s.size) {
		note = s.lang.Sentences(note, s.say(words.PublishedTotal, total, sequence))
	}
	c.Note("too-many", note)
}
