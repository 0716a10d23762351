package keeper

import "keyreef/profiles"

// SendPostcard saves a pupil's postcard, and returns a way to ask if it is on the card.
func (k *Keeper) SendPostcard(pupil profiles.ID, text string) (saved func() bool) {
	k.school.AddPostcard(pupil, text)
	return k.commit(batch{records: k.school.TakeUnsaved()})
}
