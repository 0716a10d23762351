package keeper

import "keyreef/profiles"

// Reef returns where a pupil has put things.
func (k *Keeper) Reef(pupil profiles.ID) profiles.Reef { return k.school.Reef(pupil) }

// ArrangeReef saves where a pupil has put things.
func (k *Keeper) ArrangeReef(pupil profiles.ID, reef profiles.Reef) {
	k.Change(func(s *profiles.School) { s.ArrangeReef(pupil, reef) })
}
