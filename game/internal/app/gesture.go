package app

import (
	"time"

	"github.com/eightqueens/queens/game/internal/position"
	"github.com/eightqueens/queens/game/internal/scene"
	"github.com/eightqueens/queens/game/internal/words"
	"github.com/eightqueens/queens/solver"
)

const (
	longPress = 450 * time.Millisecond
	slop      = 6 // how far a press may wander and still be a tap
)

type gestureKind int

const (
	idle     gestureKind = iota
	pressing             // down on a square, and not yet a drag
	carrying             // dragging a queen
	crossing             // dragging crosses on or off
)

// gesture is a press on the board, from when it goes down until it becomes a move.
type gesture struct {
	kind      gestureKind
	from      solver.Square
	start, at scene.Point
	holdUntil time.Time         // when a touch that has kept still becomes a long press
	draft     position.Position // while crossing: the board so far, which becomes one step
	crosses   bool              // while crossing: on or off
}

func (p *play) dragging() bool { return p.gesture.kind == carrying || p.gesture.kind == crossing }

// onScreen returns the board where it now appears.
func (p *play) onScreen(root *scene.Node) (scene.Board, bool) {
	path := root.Path(boardID)
	if path == nil {
		return scene.Board{}, false
	}
	return scene.Board{Rect: scene.OnScreen(path), Size: p.history.Now().Size}, true
}

// point follows the pointer over the board, and reports whether that changed anything.
func (p *play) point(e Pointer, hit string) bool {
	g := &p.gesture
	if e.Phase == Down {
		from, err := solver.ParseSquare(hit)
		if *g = (gesture{}); err != nil {
			return true
		}
		*g = gesture{kind: pressing, from: from, start: e.At, at: e.At}
		if now := p.history.Now(); e.Secondary || p.saved.Preferences.Marking && !now.Queens.Has(from) {
			p.startCrossing()
		} else if e.Touch && now.Open(from) {
			g.holdUntil = p.now.Add(longPress)
		}
		return true
	}
	if g.kind == idle {
		return false
	}
	board, shown := p.onScreen(p.out.Scene.Root)
	if e.Phase == Away || !shown {
		*g = gesture{}
		return true
	}
	p.watchLongPress() // a busy page may send the release before the Tick
	if p.drag(board, e.At); e.Phase == Up {
		p.act(func() { p.release(board) })
	}
	return true
}

func (p *play) watchLongPress() {
	if g := &p.gesture; g.kind == pressing && !g.holdUntil.IsZero() && p.reached(g.holdUntil) {
		p.startCrossing()
	}
}

func (p *play) startCrossing() {
	g, now := &p.gesture, p.history.Now()
	g.kind, g.crosses = crossing, !now.Marks.Has(g.from)
	g.draft = now.Mark(g.from, g.crosses)
}

func (p *play) drag(board scene.Board, to scene.Point) {
	g, now := &p.gesture, p.history.Now()
	if g.kind == pressing && g.start.Distance(to) > slop {
		if g.holdUntil = (time.Time{}); now.Queens.Has(g.from) && !board.Square(g.from).Inset(board.Cell()/8).Contains(to) {
			g.kind = carrying
		}
	}
	if g.kind == crossing {
		// A quick drag reports few points, so the squares between them are crossed too.
		steps := min(4*solver.MaxSize, 1+int(g.at.Distance(to)/board.Cell()*2))
		for step := 1; step <= steps; step++ {
			if s, ok := board.At(g.at.Toward(to, float64(step)/float64(steps))); ok {
				g.draft = g.draft.Mark(s, g.crosses)
			}
		}
	}
	g.at = to
}

func (p *play) release(board scene.Board) {
	g := p.gesture
	p.gesture = gesture{}
	to, onBoard := board.At(g.at)
	switch {
	case g.kind == crossing:
		p.mark(g.draft)
	case g.kind == pressing && (onBoard && to == g.from || g.start.Distance(g.at) <= slop):
		p.tap(g.from)
	case g.kind == carrying && onBoard:
		p.carry(g.from, to)
	case g.kind == carrying:
		p.move(p.history.Now().Lift(g.from), p.say(words.Removed, p.squareName(g.from)))
	}
}

// drawCarried draws a dragged queen under the pointer, above everything else.
func (p *play) drawCarried(root *scene.Node) {
	if board, shown := p.onScreen(root); shown && p.gesture.kind == carrying {
		carried := new(scene.Node)
		carried.Draw(scene.Disc(p.gesture.at, board.Cell()*1.1, scene.Fade(scene.Light.Panel, 0.6)))
		board.Queen(carried, p.gesture.at, scene.Piece{Growth: 0.1})
		root.Add(carried)
	}
}
