package app

import (
	"cmp"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/eightqueens/queens/game/internal/scene"
	"github.com/eightqueens/queens/game/internal/words"
)

const closeID = "close"

// dialog is a sheet over the game.
type dialog struct {
	opener string // the node that had the keyboard before
	title  words.Text
	fill   func(*scene.Column)
}

func (a *App) dialogButton(id string, title words.Text, fill func(*scene.Column)) scene.Control {
	return a.button(id, title, func() {
		a.dialog = &dialog{opener: cmp.Or(a.ui.Focus, cellID(a.cursor)), title: title, fill: fill}
		delete(a.ui.Offsets, "dialog-scroller")
		a.moveFocus(closeID)
	})
}

func (a *App) closeDialog() {
	opener := a.dialog.opener
	a.dialog, a.copied = nil, nil
	a.moveFocus(opener)
}

func (a *App) dialogNodes(screen scene.Rect) []*scene.Node {
	const edge, radius = 8, 14
	width := math.Floor(min(440, screen.W-2*edge))
	padding := 20.0
	if width < 360 {
		padding = 12
	}
	x := math.Floor((screen.W - width) / 2)
	top := a.ui.Column(x+padding, scene.RowGap, width-2*padding)
	top.Row(top.Headline("dialog-title", a.say(a.dialog.title)), top.Button(a.button(closeID, words.Close, a.closeDialog)).Fixed())
	top.Add(unseenStatus(a.announcement, scene.Point{X: x, Y: top.Y}))
	c := a.ui.Column(top.X, top.Y, top.W)
	a.dialog.fill(c)

	// The sheet hangs from a fixed place, so its controls stay put when its content grows.
	wanted := c.Bottom() + padding
	height := min(wanted, screen.H-2*edge)
	y := math.Floor(min(screen.H/7, screen.H-edge-height))
	sheet := &scene.Node{ID: "dialog", Role: scene.Dialog, Label: a.say(a.dialog.title), Bounds: scene.Rect{X: x, W: width, H: height}}
	sheet.Draw(scene.Fill(sheet.Bounds, radius, a.ui.Theme.Page), scene.Outline(sheet.Bounds, radius, 1, a.ui.Theme.Rule))
	window := scene.Rect{X: x + 1, Y: top.Y - ringRoom, W: width - 2, H: height - top.Y}
	sheet.Add(top.Nodes...)
	scroller := a.ui.Scroller("dialog-scroller", window, wanted-ringRoom, c.Nodes)
	scroller.Label, scroller.State = sheet.Label, scene.TabStop.If(wanted > height && len(scroller.TabStops()) == 0)
	a.ui.FocusRing(scroller, window.Inset(2), radius/2)
	sheet.Add(scroller)
	sheet.Shift(y)

	backdrop := &scene.Node{ID: "backdrop", Bounds: screen, Action: a.closeDialog}
	backdrop.Draw(scene.Fill(screen, 0, color.NRGBA{A: 0x70}))
	return []*scene.Node{backdrop, sheet}
}

type option struct {
	value string
	label words.Text
}

// choices returns a row of options, with the current one checked.
func (a *App) choices(id string, label words.Text, current string, choose func(string), options ...option) scene.Item {
	controls := make([]scene.Control, len(options))
	for i, o := range options {
		controls[i] = a.button(id+"-"+o.value, o.label, func() { choose(o.value) })
		controls[i].Checked = o.value == current
	}
	return a.ui.Choices(id, a.say(label), controls)
}

// setting adds a choice that is kept as a preference, and that outranks the link's from then on.
func (a *App) setting(c *scene.Column, id string, label words.Text, linked, preferred *string, options ...option) {
	c.Note(id+"-label", a.say(label))
	c.Tighten(4)
	c.Row(a.choices(id, label, cmp.Or(*linked, *preferred, options[0].value), func(value string) {
		if *linked, *preferred = "", value; value == options[0].value {
			*preferred = ""
		}
	}, options...))
}

func (a *App) bySetting(c *scene.Column, id string) {
	a.setting(c, id, words.ListsGive, &a.link.By, &a.saved.Preferences.By, option{"row", words.ByRow}, option{"column", words.ByColumn})
}

func (a *App) settingsDialog(c *scene.Column) {
	p := &a.saved.Preferences
	a.setting(c, "lang", words.LanguageName, &a.link.Lang, &p.Lang,
		option{"auto", words.System}, option{"en", words.EnglishName}, option{"zh", words.ChineseName})
	a.setting(c, "theme", words.Theme, &a.link.Theme, &p.Theme,
		option{"auto", words.System}, option{"light", words.Light}, option{"dark", words.Dark})
	a.bySetting(c, "by")
	shortcuts := a.toggle("shortcuts", words.Shortcuts, &p.NoShortcuts)
	shortcuts.Checked = !shortcuts.Checked
	c.Switches(shortcuts)
}

func (a *App) helpButton() scene.Control {
	help := a.dialogButton("help", words.Help, a.helpDialog)
	help.Symbol, help.Label = "?", a.say(words.HelpButton)
	return help
}

func (a *App) helpDialog(c *scene.Column) {
	c.Paragraph("help-rules", a.say(words.HelpRules), scene.Body, c.Theme.Ink)
	if a.hand() != nil {
		c.Paragraph("help-pointer", a.say(words.HelpPointer), scene.Body, c.Theme.Ink)
	}
	id := func() string { return "help-" + strconv.Itoa(len(c.Nodes)) }
	heading := func(text words.Text) {
		c.Y += 4
		c.Paragraph(id(), a.say(text), scene.Strong, c.Theme.Ink)
		c.Tighten(4)
	}
	key := func(keys, does string) {
		const keysWidth = 116
		left, right := c.Column(c.X, c.Y, keysWidth-scene.Gap), c.Column(c.X+keysWidth, c.Y, c.W-keysWidth)
		c.Add(left.Paragraph(id(), keys, scene.Small, c.Theme.Accent))
		c.Add(right.Paragraph(id(), does, scene.Small, c.Theme.Ink))
		c.Y = max(left.Bottom(), right.Bottom()) + 3
	}
	list := func(shortcuts []shortcut) {
		for _, s := range shortcuts {
			key(strings.Join(s.keys, ", "), s.control.Label)
		}
	}
	heading(words.OnTheBoard)
	key(a.say(words.KeyArrows), a.say(words.MoveCursor))
	key("Home, End", a.say(words.MoveToEdge))
	key("PgUp, PgDn", a.say(words.MoveToTop))
	if hand := a.hand(); hand != nil {
		cross := words.CrossOut
		if hand.purpose == drafting {
			cross = words.BlockSquare
		}
		key(a.say(words.KeyEnter), a.say(words.PlaceOrRemove))
		key("X", a.say(cross))
		key("Delete", a.say(words.EmptySquare))
		key("Shift+"+a.say(words.KeyArrows), a.say(words.CarryQueen))
	} else if a.mode.board().tap != nil {
		key(a.say(words.KeyEnter), a.say(words.QuizAnswer))
	}
	c.Y += 4
	heading(a.mode.label())
	list(a.mode.shortcuts())
	c.Y += 4
	heading(words.Anywhere)
	key("Tab", a.say(words.NextControl))
	key("Esc", a.say(words.CloseOrStop))
	list(a.frameShortcuts()[1:]) // the first opened this dialog
	c.Y += scene.RowGap
}
