// Package host connects the app to the place where it runs: a page or a desktop window. It brings input to
// the app, and carries out the app's effects with that place's storage, clipboard and threads.
package host

import (
	"math/rand/v2"
	"time"

	"github.com/eightqueens/queens/game/internal/app"
	"github.com/eightqueens/queens/game/internal/job"
	"github.com/eightqueens/queens/game/internal/save"
	"github.com/eightqueens/queens/game/internal/scene"
)

// platform is what a session needs from a page or a window.
type platform interface {
	// present is given each new scene, before the effects that came with it.
	present(*scene.Scene)
	submit(job.Request)
	// perform carries out an effect that is neither a job nor a write of the save.
	perform(app.Effect)
}

// session feeds events to an app, one at a time, and carries out its effects.
type session struct {
	platform platform
	app      *app.App
	keeper   *save.Keeper
	clock    func() time.Time

	scene *scene.Scene
	wake  time.Time // when the app wants a Tick; zero if it does not

	busy    bool
	waiting []app.Event
}

// newSession reads the save and starts an app. It has no scene until its first event.
func newSession(p platform, storage save.Storage, config app.Config) *session {
	s := &session{platform: p, clock: time.Now}
	s.keeper, config.Save, config.Trouble = save.Open(storage)
	config.Seed = rand.Uint64()
	s.app = app.New(config)
	return s
}

// send applies an event, and reports whether the app consumed it. An event that an effect gives rise to,
// as moving the focus does, waits until the effects of the one before are all done.
func (s *session) send(event app.Event) (consumed bool) {
	if s.busy {
		s.waiting = append(s.waiting, event)
		return false
	}
	s.busy = true
	consumed = s.handle(event)
	for len(s.waiting) > 0 {
		event, s.waiting = s.waiting[0], s.waiting[1:]
		s.handle(event)
	}
	s.busy = false
	return consumed
}

func (s *session) handle(event app.Event) bool {
	out := s.app.Handle(s.clock(), event)
	if s.wake = out.Wake; out.Scene != s.scene {
		s.scene = out.Scene
		s.platform.present(s.scene)
	}
	for _, effect := range out.Effects {
		switch effect := effect.(type) {
		case job.Request:
			s.platform.submit(effect)
		case app.Store:
			s.send(app.Stored(s.keeper.Write(effect.Save)))
		default:
			s.platform.perform(effect)
		}
	}
	return out.Consumed
}
