package app

import (
	"math"

	"github.com/eightqueens/queens/game/internal/scene"
	"github.com/eightqueens/queens/game/internal/words"
	"github.com/eightqueens/queens/solver"
)

const (
	headerHeight = 60
	panelID      = "panel"
	ringRoom     = 6 // left free around a column of controls, for their focus rings
)

// view builds the scene. web/src/picture.js puts its picture where the board will be, so keep the two in step.
func (a *App) view() *scene.Scene {
	screen := scene.Rect{W: max(a.display.Width, 120), H: max(a.display.Height, 120)}
	page := &scene.Node{ID: "page", Bounds: screen, State: scene.Inert.If(a.dialog != nil)}
	body := &scene.Node{ID: "body", Role: scene.Group, Label: a.say(a.mode.label()), Bounds: screen}
	toolsShown := true
	if a.full() {
		toolsShown = a.header(page)
		body.Role, body.Bounds.Y, body.Bounds.H = scene.TabPanel, headerHeight, screen.H-headerHeight
	}
	switch own, arranges := a.mode.(arranger); {
	case a.link.Controls == "none":
		a.bareBoard(body)
	case arranges && own.layout(body, !toolsShown):
	case a.wide():
		a.sideBySide(body, !toolsShown)
	default:
		a.stacked(body, !toolsShown)
	}
	page.Add(body)

	root := &scene.Node{Bounds: screen, Children: []*scene.Node{page}}
	if a.dialog != nil {
		over := &scene.Node{Children: a.dialogNodes(screen)}
		// A dialog may repeat a control of the page, which then only draws.
		for n := range page.All() {
			if n.Role != scene.GridCell && over.Find(n.ID) != nil {
				n.ID, n.State = "", 0
			}
		}
		root.Add(over)
	}
	hand := a.hand()
	if hand != nil {
		hand.drawCarried(root)
	}
	return &scene.Scene{
		Root: root, Background: a.ui.Theme.Page, Dark: a.ui.Theme.Dark,
		Language: a.lang.Tag(), Title: a.say(words.Queens), Dragging: hand != nil && hand.dragging(),
	}
}

// wide reports whether the panel goes beside the board, and not below it.
func (a *App) wide() bool {
	height := a.display.Height
	if a.full() {
		height -= headerHeight
	}
	return a.display.Width >= 520 && a.display.Width >= height*1.2
}

// header adds the name, the tabs and the tools, or as many as fit. It reports whether the tools did.
func (a *App) header(page *scene.Node) bool {
	theme, width := a.ui.Theme, page.Bounds.W
	var tabs []scene.Control
	for _, m := range a.modes {
		tab := a.button("tab-"+m.name(), m.label(), func() { a.show(m) })
		tab.Checked = m == a.mode
		tabs = append(tabs, tab)
	}
	tabList, tools := a.ui.Tabs("tabs", a.say(words.Modes), tabs), a.tools()
	for i := range tools {
		tools[i] = tools[i].Fixed()
	}
	page.Draw(scene.Fill(scene.Rect{Y: headerHeight - 1, W: width, H: 1}, 0, theme.Rule))

	name, nameFont := a.say(words.Queens), scene.Font{Face: scene.Bold, Size: 20}
	margin, toolsWidth := 24.0, scene.RowWidth(tools...)
	x := math.Ceil(margin + 38 + nameFont.Measure(name) + 28)
	if x+tabList.Width+scene.Gap+toolsWidth+margin <= width {
		brand := &scene.Node{ID: "brand", Role: scene.Text, Text: name, Bounds: scene.Rect{X: margin + 38, W: x - margin - 38, H: headerHeight}}
		brand.Draw(scene.Picture(scene.QueenIcon, scene.Rect{X: margin - 2, Y: 13, W: 32, H: 32}, theme.Accent),
			scene.Label(name, nameFont, brand.Bounds, scene.Left, theme.Ink))
		page.Add(brand)
	} else if x, margin = 4, 12; x+tabList.Width+scene.Gap+toolsWidth+margin > width {
		page.Add(tabList.Place(scene.Rect{W: width, H: headerHeight - 1}))
		return false
	}
	page.Add(tabList.Place(scene.Rect{X: x, W: tabList.Width, H: headerHeight - 1}))
	page.Add(scene.Spread(scene.Rect{X: width - margin - toolsWidth, Y: 8, W: toolsWidth, H: scene.ControlSize}, tools...)...)
	return true
}

func (a *App) tools() []scene.Item {
	return []scene.Item{
		a.ui.Button(a.dialogButton("share", words.Share, a.shareDialog)),
		a.ui.Button(a.dialogButton("settings", words.Settings, a.settingsDialog)),
		a.ui.Button(a.helpButton()),
	}
}

// coordinateMargin is the room for the numbers along a board of about that side.
func (a *App) coordinateMargin(side float64) float64 {
	if side >= 480 && a.full() {
		return 28
	}
	return 20
}

// sideBySide puts the panel to the right of the board.
func (a *App) sideBySide(body *scene.Node, withTools bool) {
	area := body.Bounds
	edge, gutter := 26.0, 28.0
	if !a.full() || area.H < 480 || area.W < 800 {
		edge, gutter = ringRoom, 16
	}
	margin := a.coordinateMargin(min(area.H, area.W*0.6))
	panelWidth := math.Floor(max(280, min(360, area.W*0.42)))
	if !a.full() {
		panelWidth = math.Floor(max(280, min(360, area.W-area.H-gutter-ringRoom)))
	}
	side := math.Floor(max(64, min(area.H-margin-2*edge, area.W-2*edge-margin-gutter-panelWidth-ringRoom)))
	left := math.Floor((area.W-side-gutter-panelWidth-margin)/2) + margin
	top := area.Y + edge + margin
	body.Add(a.boardNodes(scene.Rect{X: left, Y: top, W: side, H: side}, margin)...)

	if edge == ringRoom {
		top = area.Y + edge
	}
	c := a.ui.Column(left+side+gutter, top, panelWidth)
	a.titleRow(c, a.mode.title())
	a.panel(c, withTools)
	window := scene.Rect{X: c.X - ringRoom, Y: area.Y, W: min(c.W+ringRoom+18, area.W-c.X+ringRoom), H: area.H}
	body.Add(a.ui.Scroller(panelID, window, c.Bottom()+min(edge, scene.RowGap), c.Nodes))
}

// stacked puts the panel below the board, and scrolls them together.
func (a *App) stacked(body *scene.Node, withTools bool) {
	area := body.Bounds
	// The board leaves room for the message and the first controls; in the compact layout, for all of them.
	edge, room := 12.0, max(340, area.H-240)
	if area.W >= 600 && (a.mode == a.learn || a.mode == a.check) {
		room = max(340, area.H-540) // a tablet has room for the code, or the verdict, as well
	}
	if !a.full() {
		below := 284.0
		if a.mode == a.learn {
			below += 80 // for its code
		}
		edge, room = ringRoom, max(288, area.H-below)
	}
	width := math.Floor(min(area.W-2*edge, room))
	c := a.ui.Column(math.Floor((area.W-width)/2), area.Y+edge, width)
	a.titleRow(c, a.mode.title())
	c.Tighten(4)
	margin := a.coordinateMargin(width)
	strip := c.Take(width)
	c.Nodes = append(c.Nodes, a.boardNodes(scene.Rect{X: strip.X + margin, Y: strip.Y + margin, W: width - margin, H: width - margin}, margin)...)
	a.panel(c, withTools)
	body.Add(a.ui.Scroller(panelID, area, c.Bottom()+edge, c.Nodes))
}

// twoColumns starts a column of that width, and one to its right of at most another, centred together.
func (a *App) twoColumns(area scene.Rect, leftWidth, mostRight float64) (left, right *scene.Column) {
	const edge, gutter, top = 24, 28, 16
	leftWidth = max(490, leftWidth) // the width of a row of five buttons
	rightWidth := min(mostRight, area.W-2*edge-gutter-leftWidth)
	x := math.Floor((area.W - leftWidth - gutter - rightWidth) / 2)
	return a.ui.Column(x, area.Y+top, leftWidth), a.ui.Column(x+leftWidth+gutter, area.Y+top, rightWidth)
}

// addColumns adds the columns of twoColumns, each of which scrolls if it must.
func (a *App) addColumns(body *scene.Node, left, right *scene.Column) {
	if (&scene.Node{Children: left.Nodes}).Find("title") == nil {
		body.Add(&scene.Node{ID: "title", Role: scene.Heading, Text: a.mode.title(), Bounds: scene.Rect{Y: body.Bounds.Y, W: 1, H: 1}})
	}
	for i, c := range []*scene.Column{left, right} {
		window := scene.Rect{X: c.X - ringRoom, Y: body.Bounds.Y, W: c.W + ringRoom + 18, H: body.Bounds.H}
		body.Add(a.ui.Scroller([...]string{"stage", panelID}[i], window, c.Bottom()+scene.RowGap, c.Nodes))
	}
}

// bareBoard shows the board alone.
func (a *App) bareBoard(body *scene.Node) {
	area := body.Bounds
	side := math.Floor(min(area.W, area.H))
	margin := a.coordinateMargin(side)
	body.Add(a.boardNodes(scene.Rect{X: math.Floor((area.W-side)/2) + margin, Y: margin, W: side - margin - ringRoom, H: side - margin - ringRoom}, margin)...)

	// The panel is not drawn, but what it would say is still spoken.
	c := a.ui.Column(0, 0, area.W)
	a.mode.controls(c)
	if status := (&scene.Node{Children: c.Nodes}).Find(statusID); status != nil {
		body.Add(unseenStatus(status.Text, scene.Point{}))
	}
	c = a.ui.Column(area.X+margin+scene.Gap, margin+scene.Gap, area.W-margin-2*scene.Gap-ringRoom)
	a.noticeCards(c)
	body.Add(c.Nodes...)
}

func (a *App) titleRow(c *scene.Column, text string) {
	items := []scene.Item{c.Headline("title", text)}
	if r := a.resizer(); r != nil {
		items = append(items, a.sizeItems(c, r)...)
	} else if m, ok := a.mode.(titler); ok {
		items = append(items, m.titleItems(c)...)
	}
	if !a.full() {
		more := a.dialogButton("more", words.More, a.mode.extras)
		more.Symbol = a.say(words.Ellipsis)
		items = append(items, c.Button(more))
	}
	c.Row(items...)
}

func (a *App) sizeItems(c *scene.Column, r resizer) []scene.Item {
	smaller, larger := a.sizeButtons(r)
	size := c.Caption("size", a.say(words.Dimensions, a.mode.board().position.Size), scene.Strong, scene.Centre, c.Theme.Ink)
	size.Width = 54 // the buttons stay put as the size gains a digit
	return []scene.Item{c.Button(smaller), size, c.Button(larger)}
}

func (a *App) sizeButtons(r resizer) (smaller, larger scene.Control) {
	size := a.mode.board().position.Size
	step := func(id string, label, symbol words.Text, to int) scene.Control {
		c := a.button(id, label, func() {
			r.resize(to)
			a.announcement = a.say(words.Resized, to)
		})
		c.Symbol, c.Disabled = a.say(symbol), to < 1 || to > solver.MaxSize
		return c
	}
	return step("smaller", words.Smaller, words.Minus, size-1), step("larger", words.Larger, words.Plus, size+1)
}

func (a *App) panel(c *scene.Column, withTools bool) {
	a.noticeCards(c)
	a.mode.controls(c)
	if !a.full() {
		return
	}
	a.mode.extras(c)
	a.panelFoot(c, withTools)
}

func (a *App) panelFoot(c *scene.Column, withTools bool) {
	if withTools {
		c.Row(a.tools()...)
	}
	if a.gameKey != "" && a.saved.Game.Board != "" {
		c.Note("from-link", a.say(words.FromLink))
		c.Row(c.Button(a.button("own-game", words.BackToOwn, a.backToOwnGame)))
	}
}
