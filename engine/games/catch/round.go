package catch

import (
	"time"

	"keyreef/engine"
)

// round is the clock of one game.
type round struct {
	now, start time.Duration
	started    bool
}

func (r *round) played() time.Duration {
	if !r.started {
		return 0
	}
	return min(r.now-r.start, Round)
}

func (r *round) over() bool { return r.played() == Round }

// Advance lets time pass.
func (r *round) Advance(now time.Duration) { r.now = max(r.now, now) }

// take reports whether a stroke is in time. The first one starts the clock.
func (r *round) take(stroke engine.Stroke) bool {
	if r.Advance(stroke.At); !r.started {
		r.started, r.start = true, r.now
	}
	return !r.over()
}
