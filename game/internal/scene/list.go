package scene

import (
	"image/color"
	"strings"
)

// listButton adds a line of a card's list, to be chosen. It returns the node, and the room for what it says.
func (c *Column) listButton(control Control, contentHeight float64) (*Node, *Column) {
	r := c.Take(max(ControlSize, contentHeight+12))
	c.Tighten(0)
	n := c.Add(control.node(Button, Rect{r.X - Gap, r.Y, r.W + 2*Gap, r.H}))
	if control.Checked {
		n.Draw(Fill(n.Bounds.Inset(1), corner, Mix(c.Theme.Panel, c.Theme.Accent, 0.12)),
			Fill(Rect{n.Bounds.X + 1, r.Y + 8, 3, r.H - 16}, 1.5, c.Theme.Accent))
	} else {
		n.Draw(Fill(n.Bounds.Inset(1), corner, c.Shade(control.ID, c.Theme.Panel)))
	}
	c.FocusRing(n, n.Bounds, corner)
	return n, c.Column(r.X, r.Y+(r.H-contentHeight)/2, r.W)
}

// Entry adds a line to choose: a short tag, then a text that may wrap.
func (c *Column) Entry(control Control, tag string, tagInk color.NRGBA) {
	const tagWidth = 76
	n, room := c.listButton(control, Small.LineHeight()*float64(len(Small.Wrap(control.face(), c.W-tagWidth))))
	n.write(tag, Font{Bold, Small.Size}, Rect{room.X, n.Bounds.Centre().Y - 16, tagWidth - Gap, 32}, Left, tagInk)
	n.Add(c.Column(room.X+tagWidth, room.Y, room.W-tagWidth).Paragraph("", control.face(), Small, c.Theme.Ink))
}

// Option adds a line to choose: a name, with a remark under it.
func (c *Column) Option(control Control, remark string) {
	n, room := c.listButton(control, Strong.LineHeight()+Small.LineHeight()*float64(len(Small.Wrap(remark, c.W))))
	room.Paragraph("", control.Label, Strong, c.Theme.Ink)
	room.Tighten(0)
	room.Note("", remark)
	n.Text += " " + remark
	n.Add(room.Nodes...)
}

// Fact adds a line with a name on the left and its value on the right.
func (c *Column) Fact(id, name, value string) {
	n := c.Add(&Node{ID: id, Role: Text, Text: name + ": " + value, Bounds: c.Take(24)})
	c.Tighten(0)
	font := Small.Fit(name+value, c.W-Gap)
	n.Draw(Label(name, font, n.Bounds, Left, c.Theme.Muted), Label(value, font, n.Bounds, Right, c.Theme.Ink))
}

// TableRow adds a line of a table: a narrow first cell, and the others in equal columns.
func (c *Column) TableRow(id string, ink color.NRGBA, cells ...string) {
	const first = 24
	n := c.Add(&Node{ID: id, Role: Text, Text: strings.Join(cells, "; "), Bounds: c.Take(22)})
	c.Tighten(0)
	box := Rect{c.X, n.Bounds.Y, first, n.Bounds.H}
	for _, cell := range cells {
		n.Draw(Label(cell, Small.Fit(cell, box.W-4), box, Right, ink))
		box.X, box.W = box.Right(), (c.W-first)/float64(len(cells)-1)
	}
}
