// Package save holds the format of what is kept between visits, and guards it in storage.
package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/eightqueens/queens/game/internal/position"
)

// version goes up whenever a release writes something that an older one would drop or misread.
const version = 1

// maxLinked is how many games that began from a link are remembered.
const maxLinked = 8

// ErrNewer means that a later release wrote the save.
var ErrNewer = errors.New("it was written by a newer version of Queens")

// Save is everything that is kept.
type Save struct {
	Version     int         `json:"version"`
	Preferences Preferences `json:"preferences"`
	Game        Game        `json:"game"`             // the player's own, which no link touches
	Linked      []Game      `json:"linked,omitempty"` // games begun from a link, the latest last
	Finds       Finds       `json:"finds,omitempty"`
	Puzzles     Puzzles     `json:"puzzles,omitempty"`
	Records     Records     `json:"records,omitzero"`
}

// Preferences are the player's choices. The zero value is the default.
type Preferences struct {
	Lang        string `json:"lang,omitempty"`
	Theme       string `json:"theme,omitempty"`
	By          string `json:"by,omitempty"`
	Speed       int    `json:"speed,omitempty"`    // Autoplay's, in steps faster than normal
	RunSpeed    int    `json:"runSpeed,omitempty"` // the same, for Learn
	ShowAttacks bool   `json:"showAttacks,omitempty"`
	ShowCounts  bool   `json:"showCounts,omitempty"`
	Marking     bool   `json:"marking,omitempty"`
	NoTimer     bool   `json:"noTimer,omitempty"`
	NoShortcuts bool   `json:"noShortcuts,omitempty"`
}

// Game is one board with its history.
type Game struct {
	Link      string   `json:"link,omitempty"`      // the settings that it began from
	Board     string   `json:"board,omitempty"`     // the mode and the position, as a link has them
	Solutions string   `json:"solutions,omitempty"` // what the Solutions tab shows, as a link has it
	Undo      []string `json:"undo,omitempty"`
	Redo      []string `json:"redo,omitempty"`
	Learn     string   `json:"learn,omitempty"` // what the Learn tab shows, as a link has it
	Quiz      Score    `json:"quiz,omitzero"`
	Puzzle    string   `json:"puzzle,omitempty"` // the Clues of the one that the Puzzles tab shows
	Draft     string   `json:"draft,omitempty"`  // the puzzle being made, as a link: queens are given ones, and marks blocked squares
	Editing   bool     `json:"editing,omitempty"`
	Check     string   `json:"check,omitempty"`    // the text in the Check tab, unless it is too long to edit
	Hints     int      `json:"hints,omitempty"`    // how many were asked for
	Finishes  int      `json:"finishes,omitempty"` // how many solutions the solver put on the board
}

// Score is how a quiz stands.
type Score struct {
	Asked   int    `json:"asked"`
	Correct int    `json:"correct"` // at the first try
	Through uint64 `json:"through"` // the last step that was asked about
}

// Open returns the game's history, its mode and position, and what its Solutions tab shows.
func (g Game) Open() (history position.History, board, solutions position.Settings, err error) {
	board, boardProblems := position.ParseLink(g.Board)
	solutions, solutionsProblems := position.ParseLink(g.Solutions)
	_, learnProblems := position.ParseLink(g.Learn)
	_, draftProblems := position.ParseLink(g.Draft)
	if problems := slices.Concat(boardProblems, solutionsProblems, learnProblems, draftProblems); len(problems) > 0 {
		return history, board, solutions, fmt.Errorf("a game has a bad %q", problems[0].Name)
	}
	history, err = position.RestoreHistory(board.Position, g.Undo, g.Redo)
	return history, board, solutions, err
}

// LinkedGame returns the game that began from a link.
func (s *Save) LinkedGame(link string) (Game, bool) {
	i := slices.IndexFunc(s.Linked, func(g Game) bool { return g.Link == link })
	if i < 0 {
		return Game{}, false
	}
	return s.Linked[i], true
}

// Put stores a game: as the player's own, or under the link that it began from.
func (s *Save) Put(game Game) {
	if game.Link == "" {
		s.Game = game
		return
	}
	others := slices.DeleteFunc(slices.Clone(s.Linked), func(g Game) bool { return g.Link == game.Link })
	s.Linked = append(others[max(0, len(others)-maxLinked+1):], game) //nolint:gocritic // others is a fresh copy
}

// Encode returns the save as JSON.
func (s Save) Encode() []byte {
	s.Version = version
	data, _ := json.Marshal(s) // it holds only strings, numbers and lists of them
	return data
}

// Decode reads a save, and checks all of it.
func Decode(data []byte) (Save, error) {
	// A newer format may differ in any way, so its version is read alone first.
	var header struct{ Version int }
	if err := json.Unmarshal(data, &header); err != nil {
		return Save{}, fmt.Errorf("it is not a save: %w", err)
	}
	if header.Version > version {
		return Save{}, ErrNewer
	}
	if header.Version < 1 {
		return Save{}, errors.New("it has no format version")
	}
	var s Save
	if err := json.Unmarshal(data, &s); err != nil {
		return Save{}, fmt.Errorf("it is not a save: %w", err)
	}
	for _, game := range append([]Game{s.Game}, s.Linked...) {
		if _, _, _, err := game.Open(); err != nil {
			return Save{}, err
		}
	}
	for _, puzzle := range s.Puzzles {
		if _, err := puzzle.Open(); err != nil {
			return Save{}, err
		}
	}
	for _, find := range s.Finds {
		if _, ok := parseFind(find); !ok {
			return Save{}, fmt.Errorf("the find %.40q is not a solution", find)
		}
	}
	s.Finds, s.Records = Finds{}.Merge(s.Finds), Records{}.Merge(s.Records)
	return s, nil
}
