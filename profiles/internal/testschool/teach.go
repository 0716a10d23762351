package testschool

import (
	"slices"
	"time"

	"keyreef/profiles"
)

// Teach makes one record of each kind that a term adds beside its runs. The note must be new, and tells them from others.
func Teach(school *profiles.School, pupil profiles.Pupil, note string) {
	station := profiles.NewID()
	school.AddPostcard(pupil.ID, note)
	school.SetSupport(pupil.ID, profiles.Support{Language: "uk", ReadingHelp: true})
	school.ArrangeReef(pupil.ID, profiles.Reef{1: {Spot: 7}})
	school.SetTask(pupil.Class, profiles.Task{Subject: note})
	mark := school.StartWeek(time.Date(2026, 9, 7, 0, 0, 0, 0, time.UTC), false, station)
	school.Report(station, profiles.StationReport{Mark: mark})
	school.AddLinkID(station, note)
}

// Untaught names what a school lacks of the records that Teach made with this note.
func Untaught(school *profiles.School, pupil profiles.Pupil, note string) (lacks []string) {
	for what, there := range map[string]bool{
		"postcard": slices.ContainsFunc(school.Postcards(pupil.ID), func(card profiles.Postcard) bool { return card.Text == note }),
		"support":  pupil.Support.Language == "uk" && pupil.Support.ReadingHelp,
		"reef":     school.Reef(pupil.ID)[1].Spot == 7,
		"task":     slices.ContainsFunc(school.Tasks(pupil.Class), func(task profiles.Task) bool { return task.Subject == note }),
		"link id":  slices.Contains(school.LinkIDs(), note),
	} {
		if !there {
			lacks = append(lacks, what)
		}
	}
	return lacks
}
