// Package testschool makes up classes, runs and mishaps for the tests of
// profiles, the store and the stick.
package testschool

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/profiles"
)

// Seed returns a generator, and makes new ids follow from the seed as well.
func Seed(t *testing.T, seed uint64) *rand.Rand {
	cryptotest.SetGlobalRandom(t, seed)
	return rand.New(rand.NewPCG(seed, 0))
}

// ForSeeds runs a property once for each seed, as a subtest of that name.
func ForSeeds(t *testing.T, seeds int, property func(*testing.T, *rand.Rand)) {
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { property(t, Seed(t, seed)) })
	}
}

// Pick returns one of the choices.
func Pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// Lessons are the subjects of the runs that Run makes.
func Lessons() []string { return []string{"home", "top", "bottom", "capitals"} }

// Run returns a lesson of a hundred characters, typed by a child of any skill on
// a station whose clock says anything.
func Run(random *rand.Rand) profiles.Run {
	const text = "the quick brown fox jumps over the lazy dog and five small crabs wave at a big green turtle far away"
	run := engine.NewRun(text)
	pace, slips := time.Duration(200+random.IntN(2000))*time.Millisecond, random.Float64()/5
	for at := time.Duration(0); !run.Finished(); at += pace + time.Duration(random.Int64N(int64(pace))) {
		key, _ := run.Next()
		if random.Float64() < slips {
			key++
		}
		run.Type(engine.Stroke{At: at, Rune: key})
	}
	return profiles.Run{
		Subject: Pick(random, Lessons()...), Date: time.Unix(random.Int64N(1<<32), 0).UTC(),
		Tally: run.Tally(), Keys: grading.TotalKeys(run), Text: text, Strokes: run.Strokes(),
	}
}

// Runs returns the records of a pupil's first runs.
func Runs(random *rand.Rand, pupil profiles.ID, count int) []profiles.Record {
	progress := profiles.NewProgress(pupil)
	records := make([]profiles.Record, count)
	for i := range records {
		records[i] = progress.Add(Run(random))
	}
	return records
}

// Import imports a roster of names, each written "First Last" or "First Last id".
func Import(school *profiles.School, class string, names ...string) []profiles.Pupil {
	return school.ApplyImport(school.PlanImport(class, Roster(names...)))
}

// Roster returns the rows that Import imports.
func Roster(names ...string) []profiles.Enrolment {
	roster := make([]profiles.Enrolment, len(names))
	for i, name := range names {
		parts := append(strings.Fields(name), "", "")
		roster[i] = profiles.Enrolment{FirstName: parts[0], LastName: parts[1], SchoolID: parts[2]}
	}
	return roster
}

// Names returns as many names, none of which is part of another.
func Names(class string, count int) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = fmt.Sprintf("Child-%s-%03d Family-%s-%03d", class, i, class, i)
	}
	return names
}

// Everyone returns the pupils of all classes.
func Everyone(school *profiles.School) (pupils []profiles.Pupil) {
	for _, class := range school.Classes() {
		pupils = append(pupils, school.Pupils(class.ID)...)
	}
	return pupils
}

// Meddle makes one change of the sort that teachers make. There are so few names
// to choose from that stations keep entering each other's children.
func Meddle(random *rand.Rand, school *profiles.School, erase bool) {
	className := Pick(random, "3a", "3 A", "3b", "4a")
	name := func() string {
		return Pick(random, "Léa Martin", "Léa Martin 7", "Léa Martin 8", "Lea M.", "Tom Brook", "Ana Ruiz 9", "Ben Ito", "Zoe Kay")
	}
	pupils := Everyone(school)
	if len(pupils) == 0 || random.IntN(5) == 0 {
		Import(school, className, name(), name(), name())
		return
	}
	pupil := Pick(random, pupils...)
	class, _ := school.Class(pupil.Class)
	switch choice := random.IntN(12); {
	case choice == 0:
		pupil.FirstName = Roster(name())[0].FirstName
	case choice == 1:
		pupil.Class = Pick(random, school.Classes()...).ID
	case choice == 2:
		pupil.Opened = append(pupil.Opened, Pick(random, Lessons()...))
	case choice == 3:
		class.Name = className
	case choice == 4:
		class.Settings.TurnMinutes = random.IntN(30)
	case choice == 5:
		school.AddWordList(class.ID, Pick(random, "week 1", "week 2"), []string{Pick(random, Lessons()...)})
	case choice == 6 && len(school.Doubtful()) > 0:
		pair := Pick(random, school.Doubtful()...)
		Pick(random, school.Join, school.KeepApart)(pair.A.ID, pair.B.ID)
		return
	case choice <= 8 && erase:
		school.ErasePupil(pupil.ID)
	case choice == 9 && erase && random.IntN(2) == 0:
		school.EraseClass(class.ID)
	default:
		pupil.Avatar = random.IntN(40)
	}
	school.UpdateClass(class)
	school.UpdatePupil(pupil)
}

// Describe returns all that a School shows, a line for each thing.
func Describe(school *profiles.School) (lines []string) {
	for _, class := range school.Classes() {
		lines = append(lines, fmt.Sprint(class, school.WordLists(class.ID)))
		for _, pupil := range school.Pupils(class.ID) {
			lines = append(lines, fmt.Sprint(pupil, school.Identities(pupil.ID), school.RemovedRuns(pupil.ID)))
		}
	}
	return append(lines, fmt.Sprint(school.Questions(), school.Stations()))
}
