package app

import (
	"slices"
	"strings"

	"github.com/eightqueens/queens/game/internal/scene"
	"github.com/eightqueens/queens/solver"
)

func (a *App) focus(e Focus) {
	if left := a.ui.Focus; left == goToID && e.ID != left {
		// A phone's number pad may have no Enter key.
		a.solutions.submitDraft()
	}
	a.ui.Focus, a.ui.FocusVisible, a.ui.Selected = e.ID, e.Visible, e.Selected
	if square, err := solver.ParseSquare(e.ID); err == nil {
		a.cursor = square
	}
}

func (a *App) moveFocus(id string) {
	a.focus(Focus{ID: id, Visible: a.ui.FocusVisible})
	a.emit(MoveFocus{id})
}

// keepFocus finds the keyboard a new place when the node that it was on has gone.
// A control and the Stop button that stands in for it hand it to each other, lest Enter place a queen.
func (a *App) keepFocus(before *scene.Scene) {
	root, lost := a.out.Scene.Root, a.ui.Focus
	if lost == "" || root.Find(lost) != nil {
		return
	}
	stops, displaced := root.TabStops(), a.displaced
	newStop := slices.IndexFunc(stops, func(n *scene.Node) bool {
		return strings.HasSuffix(n.ID, stopSuffix) && before.Root.Find(n.ID) == nil
	})
	switch a.displaced = ""; {
	case strings.HasSuffix(lost, stopSuffix) && root.Find(displaced) != nil:
		a.moveFocus(displaced)
	case a.dialog != nil:
		a.moveFocus(closeID)
	case newStop >= 0:
		a.displaced = lost
		a.moveFocus(stops[newStop].ID)
	case root.Find(anotherID) != nil:
		a.moveFocus(anotherID)
	case strings.HasPrefix(lost, momentPrefix) && root.Find(momentPrefix+"0") != nil:
		a.moveFocus(root.Find(treeID).TabStops()[0].ID)
	case root.Find(boardID) != nil:
		a.moveFocus(cellID(a.cursor))
	default:
		a.moveFocus(stops[0].ID)
	}
	a.out.Scene = a.view()
}
