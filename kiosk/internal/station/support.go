package station

import (
	"keyreef/input"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// applySupport gives the seat's pupil what the teacher has set for them.
func (seat *seat) applySupport() {
	seat.player.ApplySupport()
	seat.desk.SoundOn = seat.station.soundOn(profiles.Class{Settings: seat.player.Settings})
}

// endSupport leaves nothing of it for the next child.
func (seat *seat) endSupport() {
	seat.desk.Steady, seat.desk.WordsFirst = ui.SteadyKeys{}, false
	seat.desk.Keys.SetStickyShift(false)
}

// shakes reports whether an event is a dead key or its like pressed again too
// soon. The translator must not see it, or the two would make a character.
func (seat *seat) shakes(e input.Event) bool {
	dead, waiting := seat.desk.Keys.PendingDead()
	return waiting && e.Action == input.Down && e.Code == dead.Code && seat.desk.Steady.IsTooSoon(e.Code, e.At)
}
