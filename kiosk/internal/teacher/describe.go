package teacher

import (
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// describe tells a child from a namesake: name, pupil number, class and number of runs.
func describe(d dialog, pupil profiles.Pupil) string {
	return identify(d.school(), pupil) + " · " + d.desk.Text.Count("report.run-count", d.keeper.RunCount(pupil.ID))
}

// identify is describe without the runs.
func identify(school *profiles.School, pupil profiles.Pupil) string {
	name := short(pupil.FullName())
	if pupil.SchoolID != "" {
		name += " (" + ui.Shorten(pupil.SchoolID, longestName/3) + ")"
	}
	return name + " · " + className(school, pupil.Class)
}

func className(school *profiles.School, id profiles.ID) string {
	class, _ := school.Class(id)
	return ui.Shorten(class.Name, longestName/2)
}
