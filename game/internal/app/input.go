package app

import (
	"slices"
	"strings"

	"github.com/eightqueens/queens/game/internal/scene"
	"github.com/eightqueens/queens/game/internal/words"
)

// shortcut is a key that does what a control does. Help lists them from the same table.
type shortcut struct {
	keys    []string // such as "H" or "Ctrl+Z"
	control scene.Control
}

func (a *App) point(e Pointer) bool {
	hit := ""
	if n := a.out.Scene.Root.Hit(e.At); n != nil && e.Phase != Away {
		hit = n.ID
	}
	before := a.ui
	switch e.Phase {
	case Down:
		a.ui.Pressed, a.ui.FocusVisible = hit, false
	case Up, Away:
		a.ui.Pressed = ""
	case Move:
	}
	if a.ui.Hover = hit; e.Touch && a.ui.Pressed == "" {
		a.ui.Hover = "" // a finger does not hover
	}
	dragged := a.slide(e)
	if hand := a.hand(); hand != nil {
		dragged = hand.point(e, hit) || dragged
	} else if n := a.out.Scene.Root.Find(hit); e.Phase == Up && hit == before.Pressed && n != nil && n.Role == scene.GridCell && n.Action != nil {
		a.act(n.Action) // a board with no gestures
	}
	return dragged || a.ui.Hover != before.Hover || a.ui.Pressed != before.Pressed || a.ui.FocusVisible != before.FocusVisible
}

// slide moves the slider that is being pressed, if one is.
func (a *App) slide(e Pointer) bool {
	n := a.out.Scene.Root.Find(a.ui.Pressed)
	if n == nil || n.Range == nil || n.Range.Set == nil {
		return false
	}
	a.act(func() { n.Range.Set(n.ValueAt(e.At)) })
	return true
}

// press reports whether a key did something.
func (a *App) press(k Key) bool {
	path := a.out.Scene.Root.Path(a.ui.Focus)
	if len(path) > 0 && !k.Command {
		if used, typing := a.pressOn(path, k); used || typing && k.Name != "Escape" {
			a.ui.FocusVisible = a.ui.FocusVisible || used
			return used
		}
	} else if len(path) > 0 && path[0].Role == scene.TextBox {
		return false // it has its own Undo
	}
	if k.Name == "Escape" {
		if a.dialog == nil {
			return a.mode.stop()
		}
		a.closeDialog()
		return true
	}
	if a.dialog != nil || !k.Command && a.saved.Preferences.NoShortcuts {
		return false
	}
	for _, s := range a.shortcuts() {
		if slices.Contains(s.keys, k.chord()) {
			if !s.control.Disabled {
				a.act(s.control.Action)
			}
			return true
		}
	}
	return false
}

// chord returns the key as a shortcut names it.
func (k Key) chord() string {
	name := k.Name
	if len(name) == 1 {
		name = strings.ToUpper(name)
	}
	switch {
	case k.Command && k.Shift:
		return "Ctrl+Shift+" + name
	case k.Command:
		return "Ctrl+" + name
	}
	return name
}

// pressOn offers a key to the focused node, which is the first of the path.
func (a *App) pressOn(path []*scene.Node, k Key) (used, typing bool) {
	switch n := path[0]; n.Role {
	case scene.TextBox:
		if used = k.Name == "Enter" && n.Action != nil; used {
			a.act(n.Action)
		}
		return used, true
	case scene.Tab, scene.Radio:
		return a.pressInGroup(path[1].Children, n, k), false
	case scene.Button:
		return path[1].Role == scene.Toolbar && a.pressInGroup(path[1].Children, n, k), false
	case scene.Slider:
		return a.pressOnSlider(n.Range, k), false
	case scene.GridCell:
		return a.pressOnBoard(n, k), false
	default:
		return false, false
	}
}

// pressInGroup lets the arrows choose among tabs or options, or move among a toolbar's buttons.
func (a *App) pressInGroup(group []*scene.Node, current *scene.Node, k Key) bool {
	i := slices.Index(group, current)
	switch k.Name {
	case "ArrowRight", "ArrowDown":
		i = (i + 1) % len(group)
	case "ArrowLeft", "ArrowUp":
		i = (i + len(group) - 1) % len(group)
	case "Home":
		i = 0
	case "End":
		i = len(group) - 1
	default:
		return false
	}
	if current.Role != scene.Button {
		a.act(group[i].Action)
	}
	a.moveFocus(group[i].ID)
	return true
}

func (a *App) pressOnSlider(r *scene.Range, k Key) bool {
	page := max(1, r.Last/20)
	to, known := map[string]uint64{
		"ArrowLeft": r.Now - min(r.Now, 1), "ArrowDown": r.Now - min(r.Now, 1), "PageDown": r.Now - min(r.Now, page), "Home": 0,
		"ArrowRight": r.Now + 1, "ArrowUp": r.Now + 1, "PageUp": r.Now + page, "End": r.Last,
	}[k.Name]
	if known && r.Set != nil {
		a.act(func() { r.Set(min(to, r.Last)) })
	}
	return known
}

func (a *App) pressOnBoard(cell *scene.Node, k Key) bool {
	from, to, last := a.cursor, a.cursor, a.mode.board().position.Size-1
	switch k.Name {
	case "ArrowLeft":
		to.Col = max(0, to.Col-1)
	case "ArrowRight":
		to.Col = min(last, to.Col+1)
	case "ArrowUp":
		to.Row = max(0, to.Row-1)
	case "ArrowDown":
		to.Row = min(last, to.Row+1)
	case "Home":
		to.Col = 0
	case "End":
		to.Col = last
	case "PageUp":
		to.Row = 0
	case "PageDown":
		to.Row = last
	case "Enter", " ":
		if cell.Action != nil {
			a.act(cell.Action)
		}
		return true
	default:
		return a.hand() != nil && a.hand().pressOnSquare(from, k)
	}
	if k.Shift && a.hand() != nil {
		to = a.hand().carry(from, to)
	}
	a.moveFocus(cellID(to))
	return true
}

func (a *App) shortcuts() []shortcut {
	if a.link.Controls == "none" {
		return nil
	}
	return append(a.mode.shortcuts(), a.frameShortcuts()...)
}

func (a *App) frameShortcuts() []shortcut {
	list := []shortcut{{[]string{"?"}, a.helpButton()}}
	if r := a.resizer(); r != nil {
		smaller, larger := a.sizeButtons(r)
		list = append(list, shortcut{[]string{"-"}, smaller}, shortcut{[]string{"+", "="}, larger})
	}
	return list
}

func (a *App) button(id string, label words.Text, action func()) scene.Control {
	return scene.Control{ID: id, Label: a.say(label), Action: action}
}

func disabledIf(c scene.Control, disabled bool) scene.Control {
	c.Disabled = disabled
	return c
}

func (a *App) toggle(id string, label words.Text, on *bool) scene.Control {
	return scene.Control{ID: id, Label: a.say(label), Checked: *on, Action: func() { *on = !*on }}
}
