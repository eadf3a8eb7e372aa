package app

import (
	"github.com/eightqueens/queens/game/internal/scene"
	"github.com/eightqueens/queens/game/internal/words"
)

// Download is the effect that gives the player a file.
type Download struct {
	Name, Type string // Type is a media type
	Data       []byte
}

// Downloaded is the event that answers Download. Path is empty in a browser.
type Downloaded struct{ Path, Error string }

func (a *App) shareDialog(c *scene.Column) {
	settings := a.mode.share()
	if settings.Hints = a.link.Hints; a.byColumn() {
		settings.By = "column"
	}
	link := a.address + "#" + settings.Link()
	about := a.say(words.LinkRestores)
	if !a.ui.Browser {
		about = a.lang.Sentences(about, a.say(words.LinkDesktop))
	}
	c.Note("share-about", about)
	copyLink := a.button("copy-link", words.CopyLink, func() { a.emit(Copy{link}) })
	copyLink.Primary = true
	c.Row(c.TextBox(scene.Field{ID: "link", Label: a.say(words.Link), Text: link}), c.Button(copyLink).Fixed())
	a.copyNote(c, "share-copied")
}
