package app

import (
	"time"

	"github.com/eightqueens/queens/game/internal/save"
	"github.com/eightqueens/queens/game/internal/scene"
)

// Event is something that happened: one of the types below, or a job.Reply.
type Event any

// Display describes the screen and the system's preferences.
type Display struct {
	Width, Height float64
	Dark          bool
	ReducedMotion bool
	Locale        string
}

// Phase is a step in the life of a press.
type Phase string

// The phases.
const (
	Down Phase = "down"
	Move Phase = "move"
	Up   Phase = "up"
	Away Phase = "away" // the pointer left the screen, or the system took the press over
)

// The other events.
type (
	// Pointer is the mouse, a pen or a finger. It works the board; controls wait for a Click.
	Pointer struct {
		Phase     Phase
		At        scene.Point
		Secondary bool // the right button
		Touch     bool
	}
	// Click activates a node.
	Click struct{ ID string }
	// Key is a key press, named as in a DOM KeyboardEvent.
	Key struct {
		Name           string
		Shift, Command bool // Command is Ctrl, or Cmd on a Mac
	}
	// Focus says which node the keyboard is on now, if any.
	Focus struct {
		ID       string
		Visible  bool // it should have a ring
		Selected bool // it is a text box with all its text selected
	}
	// Edit gives a text box's new text.
	Edit struct{ ID, Text string }
	// Scroll gives a scroller's new offset.
	Scroll struct {
		ID     string
		Offset float64
	}
	// Tick says that the time in Output.Wake has come.
	Tick struct{}
	// Hide says that the page or the window is out of sight, and may be about to go.
	Hide struct{}
	// Show says that it is back.
	Show struct{}
	// OpenLink says that the address changed to these settings.
	OpenLink struct{ Link string }
	// Copied answers Copy.
	Copied struct{ Error string }
	// Opened brings text for the Check tab: in answer to PickFile or ReadClipboard, or from a dropped file.
	Opened struct {
		Name, Encoding string // of a file
		Text           string
		TooLarge       bool // it is longer than MaxText, and was not read
		Error          string
	}
	// Stored answers Store.
	Stored save.Receipt
)

// Effect is something for the host to do: one of the types below, or a job.Request.
type Effect any

// The effects.
type (
	// Store writes the save.
	Store struct{ Save save.Save }
	// Copy puts text on the clipboard.
	Copy struct{ Text string }
	// PickFile lets the player choose a file. If they choose none, there is no answer.
	PickFile struct{}
	// ReadClipboard asks for the text on the clipboard.
	ReadClipboard struct{}
	// MoveFocus puts the keyboard on a node of the new scene.
	MoveFocus struct{ ID string }
	// ForgetLink takes the settings out of the address.
	ForgetLink struct{}
)

// Output is the app's response to an event.
type Output struct {
	Scene    *scene.Scene // the same pointer as last time if nothing changed
	Effects  []Effect
	Wake     time.Time // when to send a Tick; zero if nothing is waiting. Up to now means the next frame.
	Consumed bool      // the Key did something, so the host should not act on it too
}
