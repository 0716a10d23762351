package catch

import (
	"time"

	"keyreef/engine"
)

// clock is the time of one round.
type clock struct {
	now, start time.Duration
	started    bool
}

func (c *clock) played() time.Duration {
	if !c.started {
		return 0
	}
	return min(c.now-c.start, Round)
}

func (c *clock) over() bool { return c.played() == Round }

// Advance lets time pass.
func (c *clock) Advance(now time.Duration) { c.now = max(c.now, now) }

// take reports whether a stroke is in time. The first one starts the clock.
func (c *clock) take(stroke engine.Stroke) bool {
	if c.Advance(stroke.At); !c.started {
		c.started, c.start = true, c.now
	}
	return !c.over()
}
