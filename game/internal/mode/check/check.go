// Package check is the Check tab, which reads what students' programs printed and shows what is wrong with it.
//
// The tab holds a text, one file, or a class: several files, which are listed, and opened one at a time.
package check

import (
	"time"

	"github.com/eightqueens/queens/game/internal/app/effect"
	"github.com/eightqueens/queens/game/internal/app/event"
	"github.com/eightqueens/queens/game/internal/app/failure"
	"github.com/eightqueens/queens/game/internal/app/save"
	"github.com/eightqueens/queens/game/internal/mode"
	"github.com/eightqueens/queens/internal/check"
	"github.com/eightqueens/queens/internal/check/class"
	"github.com/eightqueens/queens/internal/position"
	"github.com/eightqueens/queens/internal/settings"
	"github.com/eightqueens/queens/internal/words"
	"github.com/eightqueens/queens/solver"
)

const (
	maxEditable = 64 << 10               // of a longer text, the box shows only a part
	typingPause = 350 * time.Millisecond // how long typing must stop before the text is checked
)

// Mode is the Check tab.
type Mode struct {
	env *mode.Env

	text     string      // what the box holds
	file     *class.File // the file that the text is from, if it is
	encoding string      // of that file, once it is known
	class    roster
	checking save.Checking
	assigned settings.Settings // the link that sets the task, if one does
	earlier  draft             // the text that files or a paste took the place of

	refusal    failure.Code      // why the latest paste or set of files was not taken
	downloaded *event.Downloaded // how the latest download went

	asked  options   // what the verdicts are about
	due    time.Time // when the latest edit is to be checked
	query  mode.Query[Answer]
	task   check.Settled // of the latest verdict, so that its line stays put during typing
	chosen int           // an index in the verdict's findings

	excerpt   excerpt // what the box shows of a text that is too long to edit
	boxHeight float64 // as it was last laid out

	printLanguage int     // an index in replay.Prints
	listOffset    float64 // how far the list of files was scrolled when one was opened
}

const name = "check"

func (m *Mode) Tab() mode.Tab {
	return mode.Tab{Name: name, Label: words.Check, NeedsBoard: settings.Settings.ForCheck}
}

func (m *Mode) Fingerprint() any { return m.checking }
func (m *Mode) dropUnanswered()  { mode.DropUnanswered(&m.query, &m.class.query) }

// Restore holds on to a class or a long text, since no save has them and opening a link must not lose them.
func (m *Mode) Restore(env *mode.Env, game save.Game, _ settings.Settings) {
	was := *m
	*m = Mode{env: env, text: plainLines.Replace(game.Check), checking: game.Checking, assigned: assignment(env.Link)}
	if env.Embedded || was.class.empty() && !was.tooLong() {
		return
	}
	m.earlier = m.draft()
	m.text, m.file, m.encoding = was.text, was.file, was.encoding
	m.checking.Base, m.checking.Trace = was.checking.Base, was.checking.Trace
	m.class = roster{ClassAnswer: was.class.ClassAnswer, drops: was.class.drops, chosen: was.class.chosen}
}

// Facts waits for the verdict on a text that was kept, so that a board wakes with the state that it had.
func (m *Mode) Facts(first bool) (effect.Facts, bool) {
	if v := m.verdict(); v != nil {
		return effect.Facts{Verdict: string(v.Verdict)}, true
	}
	return effect.Facts{}, !first || !m.query.Running()
}

// Save prefers a typed text to a file's, which is still on the disk, but a lesson keeps the one that it has the
// verdict on. It leaves out a class, which is other people's work, and a text that is too long to edit, which
// would fill the browser's storage.
func (m *Mode) Save(game *save.Game) {
	kept := m.draft()
	hasEarlier := m.earlier.text != ""
	passesOverFiles := !m.env.Embedded && (m.inClass() || m.file != nil && hasEarlier)
	if passesOverFiles || hasEarlier && (m.blank() || m.tooLong()) {
		kept = m.earlier
	}
	if len(kept.text) > maxEditable || kept.text == "" && m.hasFiles() {
		kept = draft{}
	}
	game.Check = kept.text
	game.Checking = m.checking
	game.Checking.Base, game.Checking.Trace = kept.base, kept.trace
}

// Share gives the board that is shown, since the text is too long for a link.
func (m *Mode) Share() mode.Share {
	if p, shown := m.shown(); shown {
		return mode.Share{Link: settings.Of(p)}
	}
	link := m.assigned
	link.Mode = name
	return mode.Share{Link: link}
}

func (m *Mode) Handle(e event.Event) bool {
	switch e := e.(type) {
	case event.Stop:
		return mode.Stop(&m.query, &m.class.query)
	case event.Leave:
		m.dropUnanswered()
	case event.Opened:
		m.open(e)
		return true
	case event.Downloaded:
		if m.env.Dialog == nil {
			m.downloaded = &e
			m.env.Announcement = m.env.DownloadResult(e, words.TableNotSaved)
		}
	}
	return false
}

// Refresh drops the verdicts that are out of date, and asks for those that are missing.
func (m *Mode) Refresh() {
	if wanted := m.options(); wanted != m.asked {
		m.asked = wanted
		m.task = check.Settled{}
		m.downloaded = nil
		m.query.Drop()
		m.class.unmark()
	}
	if m.asked.badField != "" || !m.env.Reached(m.due) {
		return
	}
	if !m.query.Asked() && (m.file != nil || !m.blank()) {
		m.ask()
	}
	m.markClass()
}

// ask asks for the verdict on what the box holds.
func (m *Mode) ask() {
	question := Job{Text: m.text, Options: m.asked.Options}
	if m.file != nil {
		question.Text = ""
		question.File = *m.file
		question.Options.Class = m.class.Usual
	}
	m.chosen = 0
	m.query.Ask(m.env, question, 0, func() {
		v := m.verdict()
		if v == nil {
			return
		}
		if m.file != nil {
			m.text, m.encoding = v.Text, v.Encoding
			m.env.Unsaved = true
		}
		m.task = v.Task
		if m.env.UI.Focus != textID || m.tooLong() { // the text does not move under someone who types
			m.showLine()
		}
	})
}

// verdict returns the verdict on what the box holds, under the options that are shown, or nil if there is none yet.
func (m *Mode) verdict() *Answer {
	if !m.query.Done() {
		return nil
	}
	return &m.query.Answer
}

// finding returns the chosen finding, or nil if there is none.
func (m *Mode) finding() *check.Finding {
	v := m.verdict()
	if v == nil || m.chosen >= len(v.Findings) {
		return nil
	}
	return &v.Findings[m.chosen]
}

// shown returns the board of the chosen finding, if it has one that the game can draw.
func (m *Mode) shown() (position.Position, bool) {
	if f := m.finding(); f != nil && f.Drawable() {
		return position.Position{Size: f.Size, Queens: position.SetOf(f.Queens...)}, true
	}
	if v := m.verdict(); v != nil && v.Reached.Size > 0 {
		return v.Reached, true
	}
	if v := m.verdict(); v != nil && v.Size > 0 && v.Size <= solver.MaxSize {
		return position.Empty(v.Size), false
	}
	if m.isAssigned() {
		return m.assigned.Position, false
	}
	return position.Empty(position.DefaultSize), false
}

func (m *Mode) choose(index int) {
	m.chosen = index
	m.env.Announcement = m.env.Say(spoken(*m.finding()))
	m.showLine()
}

func (m *Mode) playFromHere() {
	p, _ := m.shown()
	m.env.Offer(event.Play{Position: p})
}
