package scene

import (
	"image/color"
	"math"
)

// Control describes something to press.
type Control struct {
	ID       string
	Label    string
	Symbol   string // drawn in place of the label, which is still its spoken name
	Primary  bool
	Disabled bool
	Checked  bool
	Action   func()
}

func (c Control) node(role Role, bounds Rect) *Node {
	n := &Node{ID: c.ID, Role: role, Label: c.Label, Text: c.face(), Bounds: bounds, Action: c.Action}
	n.State = TabStop | Disabled.If(c.Disabled) | Checked.If(c.Checked)
	if c.Disabled {
		n.Action = nil
	}
	return n
}

func (c Control) face() string {
	if c.Symbol != "" {
		return c.Symbol
	}
	return c.Label
}

// write draws a text in a box: smaller if it is too wide, and on two lines rather than much smaller.
func (n *Node) write(text string, font Font, box Rect, align Align, ink color.NRGBA) {
	least, lines := math.Max(12, math.Floor(font.Size*0.75)), []string{text}
	if fitted := font.Fit(text, box.W); fitted.Size >= least || box.H < 2*least {
		font = fitted
	} else {
		for font.Size = least; ; font.Size-- {
			if lines = font.Wrap(text, box.W); len(lines) <= 2 || font.Size <= 8 {
				break
			}
		}
		// Lines of like length read better.
		for width := box.W - 4; width > 0 && len(font.Wrap(text, width)) == 2; width -= 4 {
			lines = font.Wrap(text, width)
		}
	}
	box.H /= float64(len(lines))
	for _, line := range lines {
		n.Draw(Label(line, font, box, align, ink))
		box.Y += box.H
	}
}

// Shade returns a control's background as it is under the pointer.
func (u *UI) Shade(id string, base color.NRGBA) color.NRGBA {
	switch {
	case u.Hover != id:
		return base
	case u.Pressed == id:
		return Mix(base, u.Theme.Ink, 0.2)
	default:
		return Mix(base, u.Theme.Ink, 0.08)
	}
}

// FocusRing draws a ring along r if the keyboard is on the node.
func (u *UI) FocusRing(n *Node, r Rect, radius float64) {
	if u.Focus == n.ID && u.FocusVisible {
		n.Draw(Outline(r, radius, 2, u.Theme.Accent))
	}
}

// Button returns a push button.
func (u *UI) Button(c Control) Item {
	font, fill, border, ink := Body, u.Shade(c.ID, u.Theme.Panel), u.Theme.Rule, u.Theme.Ink
	switch {
	case c.Disabled:
		fill, ink = Mix(u.Theme.Page, u.Theme.Panel, 0.4), Mix(u.Theme.Muted, u.Theme.Page, 0.4)
	case c.Primary:
		font, fill, ink = Strong, u.Shade(c.ID, u.Theme.Accent), u.Theme.OnAccent
		border = fill
	case c.Checked:
		font, fill = Strong, u.Shade(c.ID, Mix(u.Theme.Panel, u.Theme.Accent, 0.12))
		border, ink = u.Theme.Accent, u.Theme.Accent
	}
	width := max(ControlSize, math.Ceil(font.Measure(c.face()))+26)
	return Item{Width: width, Grows: c.Symbol == "", Place: func(r Rect) *Node {
		n := c.node(Button, r)
		n.Draw(Fill(r, corner, fill), Outline(r, corner, 1, border))
		n.write(n.Text, font, r.Inset(4), Centre, ink)
		u.FocusRing(n, r.Inset(-4), corner+4)
		return n
	}}
}

// Caption returns a short text that stands in a row of controls.
func (u *UI) Caption(id, text string, font Font, align Align, ink color.NRGBA) Item {
	return Item{Width: math.Ceil(font.Measure(text)), Place: func(r Rect) *Node {
		n := &Node{ID: id, Role: Text, Text: text, Bounds: r}
		n.write(text, font, r, align, ink)
		return n
	}}
}

// Timer returns a caption that changes as time passes. A page shows it itself, which spares a redraw every second.
func (u *UI) Timer(id, text string) Item {
	item := u.Caption(id, text, Body, Right, u.Theme.Muted)
	place := item.Place
	item.Place = func(r Rect) *Node {
		n := place(r)
		if n.Role = Timer; u.Browser {
			n.Shapes = nil
		}
		return n
	}
	return item
}

// Headline returns a heading that takes the spare room of its row, on two smaller lines if it must.
func (u *UI) Headline(id, text string) Item {
	return Item{Grows: true, Place: func(r Rect) *Node {
		n := &Node{ID: id, Role: Heading, Text: text, Bounds: r}
		n.write(text, Title, r, Left, u.Theme.Ink)
		return n
	}}
}

// Tabs returns a row of tabs that stands on the bottom edge of its strip.
func (u *UI) Tabs(id, label string, tabs []Control) Item {
	const padding = 32
	text := 0.0
	for _, tab := range tabs {
		text += Strong.Measure(tab.Label)
	}
	return Item{Width: math.Ceil(text + padding*float64(len(tabs))), Place: func(r Rect) *Node {
		list := &Node{ID: id, Role: TabList, Label: label, Bounds: r}
		x := r.X
		for _, tab := range tabs {
			box := Rect{x, r.Y, Strong.Measure(tab.Label) + (r.W-text)/float64(len(tabs)), r.H}
			x += box.W
			list.Add(u.tab(tab, box))
		}
		return list
	}}
}

func (u *UI) tab(tab Control, box Rect) *Node {
	n := tab.node(Tab, box)
	font, ink := Body, u.Theme.Muted
	if u.Hover == tab.ID {
		ink = u.Theme.Ink
		n.Draw(Fill(Rect{box.X, box.Y + 8, box.W, box.H - 16}, corner, u.Shade(tab.ID, u.Theme.Page)))
	}
	if tab.Checked {
		font, ink = Strong, u.Theme.Accent
		width := min(box.W, font.Measure(tab.Label)+30)
		n.Draw(Fill(Rect{box.Centre().X - width/2, box.Bottom() - 3, width, 3}, 0, ink))
	} else {
		n.State &^= TabStop
	}
	n.Draw(Label(tab.Label, font, box, Centre, ink))
	u.FocusRing(n, Rect{box.X, box.Y + 6, box.W, box.H - 12}, corner)
	return n
}

// Choices returns a row of options, of which one is chosen.
func (u *UI) Choices(id, label string, options []Control) Item {
	const padding = 18
	text := 0.0
	for _, option := range options {
		text += max(ControlSize-padding, Strong.Measure(option.face()))
	}
	return Item{Width: math.Ceil(text + padding*float64(len(options))), Grows: true, Place: func(r Rect) *Node {
		group := &Node{ID: id, Role: RadioGroup, Label: label, Bounds: r}
		group.Draw(Fill(r, corner, u.Theme.Panel), Outline(r, corner, 1, u.Theme.Rule))
		x, count := r.X, float64(len(options))
		for _, option := range options {
			own := max(ControlSize-padding, Strong.Measure(option.face()))
			width := own + (r.W-text)/count
			if r.W < text+padding*count { // the long ones give way
				width = ControlSize + (r.W-ControlSize*count)*(own+padding-ControlSize)/max(1, text+(padding-ControlSize)*count)
			}
			group.Add(u.choice(option, Rect{x, r.Y, width, r.H}))
			x += width
		}
		return group
	}}
}

func (u *UI) choice(option Control, box Rect) *Node {
	n, inner := option.node(Radio, box), box.Inset(4)
	font, ink := Body, u.Theme.Ink
	if option.Checked {
		font, ink = Strong, u.Theme.Accent
		n.Draw(Fill(inner, corner-3, Mix(u.Theme.Panel, u.Theme.Accent, 0.14)))
	} else {
		n.State &^= TabStop
		n.Draw(Fill(inner, corner-3, u.Shade(option.ID, u.Theme.Panel)))
	}
	n.write(n.Text, font, inner.Inset(1), Centre, ink)
	u.FocusRing(n, box, corner)
	return n
}

// Switch adds a labelled on-off switch, for use in a card.
func (c *Column) Switch(control Control) {
	const trackWidth, trackHeight = 40, 24
	lines := Body.Wrap(control.Label, c.W-trackWidth-Gap)
	textHeight := Body.LineHeight() * float64(len(lines))
	r := c.Take(max(ControlSize, textHeight+Gap))
	c.Tighten(0)
	n := c.Add(control.node(Switch, r))
	halo := Rect{r.X - Gap, r.Y + 2, r.W + 2*Gap, r.H - 4}
	n.Draw(Fill(halo, corner, c.Shade(control.ID, c.Theme.Panel)))
	for i, line := range lines {
		box := Rect{r.X, r.Y + (r.H-textHeight)/2 + Body.LineHeight()*float64(i), r.W, Body.LineHeight()}
		n.Draw(Label(line, Body, box, Left, c.Theme.Ink))
	}
	track := Rect{r.Right() - trackWidth, r.Y + (r.H-trackHeight)/2, trackWidth, trackHeight}
	fill, knob := Mix(c.Theme.Muted, c.Theme.Panel, 0.25), Point{track.X + trackHeight/2, track.Centre().Y}
	if control.Checked {
		fill, knob.X = c.Theme.Accent, track.Right()-trackHeight/2
	}
	n.Draw(Fill(track, trackHeight/2, fill), Disc(knob, trackHeight-4, c.Theme.Panel))
	c.FocusRing(n, halo, corner)
}

// Switches adds a card of switches.
func (c *Column) Switches(controls ...Control) {
	c.Card(c.PlainCard(6), func(card *Column) {
		for _, control := range controls {
			card.Switch(control)
		}
		card.Y += RowGap
	})
}

// Progress returns a bar under a line of text. If the fraction is negative the end is not in sight, and
// a short piece of the bar moves along with each beat.
func (u *UI) Progress(id, text string, fraction float64, beat int) Item {
	return Item{Width: 120, Grows: true, Place: func(r Rect) *Node {
		n := &Node{ID: id, Role: ProgressBar, Label: text, Text: text, Bounds: r, Value: fraction}
		track := Rect{r.X, r.Bottom() - 12, r.W, 6}
		done := Rect{track.X, track.Y, max(track.H, track.W*fraction), track.H}
		if fraction < 0 {
			n.Content, done.W = math.Abs(float64((beat+6)%12-6))/8, track.W/4
			done.X += n.Content * track.W
		}
		if u.Browser {
			return n // redrawing the canvas would take the processor from the search
		}
		n.Draw(Label(text, Small.Fit(text, r.W), Rect{r.X, r.Y + 2, r.W, 24}, Left, u.Theme.Muted),
			Fill(track, 3, u.Theme.Rule), Fill(done, 3, u.Theme.Accent))
		return n
	}}
}
