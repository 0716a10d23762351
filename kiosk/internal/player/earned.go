package player

import (
	"maps"

	"keyreef/grading/rewards"
	"keyreef/profiles"
)

// Earned is what a child's runs have brought so far.
type Earned struct {
	rewards.Effort
	Reached  int  // the furthest open lesson
	Finished bool // the course's last lesson is done
}

// Effort returns the child's careful typing so far.
func (p *Player) Effort() rewards.Effort { return p.Progress.Effort() }

// Earned returns what the child has earned by now.
func (p *Player) Earned() Earned {
	return Earned{Effort: p.Effort(), Reached: p.Reached(), Finished: p.Course.Finished(p.Card)}
}

// Reef returns where the child has put things. Do not change it.
func (p *Player) Reef() profiles.Reef {
	if p.reef == nil && !p.IsGuest() {
		p.reef = p.Saver.Reef(p.Pupil.ID)
	}
	return p.reef
}

// ArrangeReef changes where things are, now and in later turns.
func (p *Player) ArrangeReef(reef profiles.Reef) {
	// Only what has moved is saved, so moves that a sync brought meanwhile stay.
	before, moved := p.Reef(), maps.Clone(reef)
	maps.DeleteFunc(moved, func(thing int, placing profiles.Placing) bool {
		old, placed := before[thing]
		return placed && old == placing
	})
	p.reef = maps.Clone(reef)
	if len(moved) > 0 && !p.IsGuest() {
		p.Saver.ArrangeReef(p.Pupil.ID, moved)
	}
}
