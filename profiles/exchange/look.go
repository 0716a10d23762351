package exchange

import (
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/store"
)

// Stick is what a stick holds, for a teacher to know it by.
type Stick struct {
	// Foreign says that the station and the stick each have classes, and no record
	// in common. The stick may be another school's, and a merge cannot be undone.
	Foreign           bool
	Classes, Stations []string
}

// Look reads a stick or folder, and changes nothing on either side. Of a stick that
// the station has synced with before, it reads nothing and returns the zero Stick.
func Look(s *store.Store, dir string) (Stick, error) {
	f, err := openFolder(s, dir, isStickFile)
	if err != nil || len(recall(s.Folder(), f).Packs) > 0 {
		return Stick{}, err
	}
	var changes []profiles.Record
	for _, one := range f.files {
		if err := f.survey(one); err != nil {
			return Stick{}, failure(one.path, err)
		}
		changes = append(changes, one.changes...)
	}
	var stick Stick
	theirs, ours := profiles.NewSchool(changes), s.School()
	for _, class := range theirs.Classes() {
		stick.Classes = append(stick.Classes, class.Name)
	}
	for _, station := range theirs.Stations() {
		stick.Stations = append(stick.Stations, station.Name)
	}
	known := map[profiles.Record]bool{}
	for _, r := range ours.Records() {
		known[r] = true
	}
	stick.Foreign = len(stick.Classes) > 0 && len(ours.Classes()) > 0 &&
		!slices.ContainsFunc(changes, func(r profiles.Record) bool { return known[r] })
	return stick, nil
}
