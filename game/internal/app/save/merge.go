package save

import (
	"maps"
	"reflect"
	"slices"

	"github.com/eightqueens/queens/internal/settings"
)

// Merge is the result of writing a save on top of another window's.
type Merge struct {
	Save     Save   // this window's save, with the preferences and achievements of both, and any histories that were joined
	Replaced string // the tab in which a board of the other window is now one Undo away, if there is one
	Draft    string // the other window's draft of a puzzle, if that was replaced
}

// onto returns the other window's save with the changes that this window made from before to m.Save.
func (m *Merge) onto(theirs, before Save) Save {
	ours := &m.Save
	// A score that this window has left alone must not take the other window's place in that quiz back.
	ours.Quizzes = maps.Clone(ours.Quizzes)
	maps.DeleteFunc(ours.Quizzes, func(name string, score Score) bool {
		_, stored := theirs.Quizzes[name]
		return stored && score == before.Quizzes[name]
	})
	ours.addAchievements(theirs)
	theirs.Finds = ours.Finds
	theirs.Records = ours.Records
	theirs.Quizzes = ours.Quizzes
	theirNew := slices.DeleteFunc(slices.Clone(theirs.Overruled), func(o string) bool { return slices.Contains(before.Overruled, o) })
	ours.Overruled = union(ours.Overruled, theirNew)
	theirs.Overruled = ours.Overruled
	takeChanges(&theirs.Preferences, before.Preferences, ours.Preferences)
	ours.Preferences = theirs.Preferences

	// Joining changes the games and puzzles in place, and the caller still holds these slices.
	ours.Linked = slices.Clone(ours.Linked)
	ours.Puzzles = slices.Clone(ours.Puzzles)
	m.mergeGame(&theirs, &before, &ours.Game)
	for i := range ours.Linked {
		m.mergeGame(&theirs, &before, &ours.Linked[i])
	}
	// A puzzle that this window has dropped, as an element does when it starts again, goes unless another has played it.
	theirs.Puzzles = slices.DeleteFunc(slices.Clone(theirs.Puzzles), func(their Puzzle) bool {
		_, kept := ours.Puzzles.Find(their.Clues)
		old, known := before.Puzzles.Find(their.Clues)
		return known && !kept && reflect.DeepEqual(old, their)
	})
	for i := range ours.Puzzles {
		m.mergePuzzle(&theirs, &before, &ours.Puzzles[i])
	}
	return theirs
}

// addAchievements adds the finds, records and scores of another save.
func (s *Save) addAchievements(other Save) {
	s.Finds = s.Finds.Merge(other.Finds)
	s.Records = s.Records.Merge(other.Records)
	s.Quizzes = s.Quizzes.Merge(other.Quizzes)
}

func (m *Merge) mergeGame(theirs, before *Save, our *Game) {
	old := before.GameOf(our.Link)
	if reflect.DeepEqual(*our, old) {
		return
	}
	their := theirs.GameOf(our.Link)
	if their.Board == "" {
		their = old
	}
	bothDrafted := our.Draft != old.Draft && their.Draft != old.Draft
	if bothDrafted && our.Draft != their.Draft {
		m.Draft = their.Draft
	}
	moves := m.join(settings.DefaultMode, old.Moves, &our.Moves, their.Moves)
	takeChanges(&their, old, *our)
	their.Moves = moves
	theirs.Put(their)
}

func (m *Merge) mergePuzzle(theirs, before *Save, our *Puzzle) {
	old, _ := before.Puzzles.Find(our.Clues)
	if reflect.DeepEqual(*our, old) {
		return
	}
	their, found := theirs.Puzzles.Find(our.Clues)
	if !found {
		their = old
	}
	our.pool(&their, old)
	moves := m.join(PuzzleTab, old.Moves, &our.Moves, their.Moves)
	takeChanges(&their, old, *our)
	their.Moves = moves
	theirs.Puzzles = theirs.Puzzles.With(their)
}

// join returns the moves to keep. If both windows have moved, our board becomes one more step of their history,
// which holds all that was written before it.
func (m *Merge) join(tab string, before Moves, ours *Moves, theirs Moves) Moves {
	switch {
	case slices.Equal(theirs.Undo, before.Undo):
		return *ours
	case slices.Equal(ours.Undo, before.Undo):
		return theirs
	}
	history, _, _ := theirs.Open() // the save was checked when it was read
	board, _ := settings.ParseLink(ours.Board)
	if history.Do(board.Position) {
		m.Replaced = tab
	}
	ours.Undo, ours.Redo = history.Steps()
	return *ours
}

// takeChanges sets each field of a struct that differs between before and after.
func takeChanges[T any](into *T, before, after T) {
	merged := reflect.ValueOf(into).Elem()
	old := reflect.ValueOf(before)
	changed := reflect.ValueOf(after)
	for i := range merged.NumField() {
		if !reflect.DeepEqual(old.Field(i).Interface(), changed.Field(i).Interface()) {
			merged.Field(i).Set(changed.Field(i))
		}
	}
}
