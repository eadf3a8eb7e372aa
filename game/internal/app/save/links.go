package save

import (
	"slices"

	"github.com/eightqueens/queens/game/internal/editor/undo"
	"github.com/eightqueens/queens/internal/position"
	"github.com/eightqueens/queens/internal/settings"
)

// played reports whether a move was made.
func (m Moves) played() bool { return len(m.Undo)+len(m.Redo) > 0 }

// Begun reports whether the game holds more than a visit that only changed a preference would leave.
func (g Game) Begun() bool {
	board, _ := settings.ParseLink(g.Board)
	inPlay := board.Mode == "" || board.Mode == settings.DefaultMode
	newBoard := g.Link != "" || board.Position == position.Empty(position.DefaultSize)
	return g.played() || g.Draft != "" || g.Check != "" || g.Puzzle != "" || !inPlay || !newBoard
}

// OwnGame returns the game for the plain address. Until the player begins one there, it has the work of the latest
// that they began from a link, so that someone who first came by a link finds their play. It has none of the link's
// clues and searches, which the player did not choose.
func (s *Save) OwnGame() Game {
	if s.Game.Begun() {
		return s.Game
	}
	for _, game := range slices.Backward(s.Linked) {
		if !game.Begun() {
			continue
		}
		if !game.AllTabs { // an older save shows what it showed
			game.Solutions, game.Shown, game.Learn = "", "", ""
		}
		game.Link, game.AllTabs = "", false
		game.Moves = withoutClues(game.Moves)
		return overlay(s.Game, game)
	}
	return s.Game
}

// withoutClues returns the same moves from an empty board, with given queens as ordinary ones and nothing blocked.
func withoutClues(m Moves) Moves {
	history := undo.NewHistory(position.Empty(position.DefaultSize))
	for p := range boards(m) {
		history.Do(position.Position{Size: p.Size, Queens: p.AllQueens(), Marks: p.Marks})
	}
	for range m.Redo {
		history.Undo()
	}
	board, _ := settings.ParseLink(m.Board)
	return MovesOf(&history, board.Mode)
}

// Overruled lists the settings of links that the player has chosen otherwise, each as "theme in lang=zh&theme=dark".
type Overruled []string

func overrule(name, link string) string { return name + " in " + link }

// With returns the list with one more.
func (o Overruled) With(name, link string) Overruled { return union(o, []string{overrule(name, link)}) }

// Without returns the list with a link's setting in force again.
func (o Overruled) Without(name, link string) Overruled {
	return slices.DeleteFunc(slices.Clone(o), func(entry string) bool { return entry == overrule(name, link) })
}

// Has reports whether a link's setting was overruled.
func (o Overruled) Has(name, link string) bool { return slices.Contains(o, overrule(name, link)) }

// union returns what is in either list, sorted.
func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
