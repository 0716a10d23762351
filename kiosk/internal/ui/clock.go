package ui

import "time"

// Clock is the time of the keys' timestamps, as the loop last saw it. Asking it
// about the future books a frame for that moment. Bookings last for one frame,
// so a screen that stops asking stops ticking.
type Clock struct {
	now    time.Duration
	wake   time.Duration
	booked bool
}

// Now returns the present time.
func (c *Clock) Now() time.Duration { return c.now }

// Reached reports whether a moment has come, and otherwise books a frame for it.
func (c *Clock) Reached(moment time.Duration) bool {
	if c.now >= moment {
		return true
	}
	if !c.booked || moment < c.wake {
		c.wake, c.booked = moment, true
	}
	return false
}

// Beat returns how many periods have passed since start, and books a frame for
// the next one.
func (c *Clock) Beat(start, period time.Duration) int {
	elapsed := max(c.now-start, 0)
	c.Reached(start + elapsed.Truncate(period) + period)
	return int(elapsed / period)
}

// Set moves the clock on and forgets all bookings. It is for the loop.
func (c *Clock) Set(now time.Duration) { c.now, c.booked = max(now, c.now), false }

// Booked returns when the next frame is wanted, if ever. It is for the loop.
func (c *Clock) Booked() (time.Duration, bool) { return c.wake, c.booked }

// Guard keeps the keys of a child who is still typing away from a screen that
// has just replaced the text.
type Guard struct{ until time.Duration }

const guardTime = 700 * time.Millisecond

// NewGuard returns a guard that is up.
func NewGuard(clock *Clock) Guard { return Guard{until: clock.Now() + guardTime} }

// Blocks reports whether an event is a key that came too soon.
func (g Guard) Blocks(e Event) bool { return e.Kind == Pressed && e.At < g.until }
