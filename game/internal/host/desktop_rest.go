//go:build !js

package host

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// restAfter is long enough that frames keep in step with the monitor all through a spell of play.
const restAfter = time.Second

// rest stops the game loop while nothing happens. Input starts it again, and so does rouse.
type rest struct {
	lastBusy time.Time
	resting  bool
}

//nolint:staticcheck // Ebitengine's other modes poll sixty times a second even when nothing is drawn.
func (r *rest) update(busy bool) {
	if busy {
		r.lastBusy = time.Now()
	}
	if resting := time.Since(r.lastBusy) > restAfter; resting != r.resting {
		mode := ebiten.FPSModeVsyncOn
		if r.resting = resting; resting {
			mode = ebiten.FPSModeVsyncOffMinimum
		}
		ebiten.SetFPSMode(mode)
	}
}

// rouse asks for a frame, from any goroutine.
func rouse() {
	ebiten.ScheduleFrame() //nolint:staticcheck // it belongs to the mode that rest uses
}
