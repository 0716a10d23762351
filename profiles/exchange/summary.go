package exchange

import "keyreef/profiles"

// Summary says what a sync did, even one that ended in an error.
type Summary struct {
	Files        int    `json:"files"` // new ones, read from the stick
	NewClasses   int    `json:"new_classes"`
	NewPupils    int    `json:"new_pupils"`
	ErasedPupils int    `json:"erased_pupils"` // on this station, because another had erased them
	RunsIn       int    `json:"runs_in"`       // that the station lacked
	RunsOut      int    `json:"runs_out"`      // that the stick lacked
	Doubtful     int    `json:"doubtful"`      // pairs of pupils that wait for the teacher
	Questions    int    `json:"questions"`     // that wait for the teacher, those pairs included
	Unreadable   string `json:"unreadable"`    // a file that is named like Keyreef's and is not; it was left alone
	Written      string `json:"written"`       // the stick's last new file; "" if it got none

	// NewlyLocked says that readable files were overwritten and removed. The stick's
	// flash memory may still hold them, so a fresh stick is safer.
	NewlyLocked bool `json:"newly_locked"`
}

func everyone(school *profiles.School) (pupils []profiles.Pupil) {
	for _, class := range school.Classes() {
		pupils = append(pupils, school.Pupils(class.ID)...)
	}
	return pupils
}

// compare counts who has come and gone. A known child under a second id is not new.
func (s *Summary) compare(before, after *profiles.School) {
	classes, pupils := map[profiles.ID]bool{}, map[profiles.ID]bool{}
	for _, old := range before.Classes() {
		if class, ok := after.Class(old.ID); ok {
			classes[class.ID] = true
		}
	}
	for _, old := range everyone(before) {
		stays := false
		for _, id := range before.Identities(old.ID) {
			if pupil, ok := after.Pupil(id); ok {
				pupils[pupil.ID], stays = true, true
			}
		}
		if !stays {
			s.ErasedPupils++
		}
	}
	s.NewClasses += len(after.Classes()) - len(classes)
	s.NewPupils += len(everyone(after)) - len(pupils)
}

// meter turns the stages of a job into one rising percentage.
type meter struct {
	report     func(done, total int)
	end, shown int
}

// stage returns the progress function of a stage that ends at that percentage.
func (m *meter) stage(end int) func(done, total int) {
	start := min(m.end, end)
	m.end = end
	return func(done, total int) {
		percent := start + int(int64(end-start)*int64(min(done, total))/int64(max(total, 1)))
		if m.report != nil && percent > m.shown {
			m.shown = percent
			m.report(percent, 100)
		}
	}
}

func (m *meter) finish() { m.stage(100)(1, 1) }
