package player

import (
	"keyreef/engine"
	"keyreef/grading"
	"keyreef/profiles"
)

// MostChosenKeys is how many keys a child or a teacher can choose to practise at once.
const MostChosenKeys = 4

// SaveMended saves a try at an editing lesson. Its run holds only the ends of lines, which are no text to race on.
func (p *Player) SaveMended(activity profiles.Activity, subject string, run *engine.Run) {
	p.Save(profiles.Run{Activity: activity, Subject: subject, Tally: run.Tally(), Keys: grading.TotalKeys(run), WrongKeys: run.WrongKeys()})
}

// SendPostcard keeps a pupil's postcard for the teacher. SavedNote tells when it is on the disk.
func (p *Player) SendPostcard(text string) {
	p.saved = p.Saver.SendPostcard(p.Pupil.ID, text)
}
