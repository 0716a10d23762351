package report

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/input/layout"
	"keyreef/profiles"
	"keyreef/profiles/demo"
)

// longNames are made up.
var longNames = [][2]string{
	{"Şükrü", "Çağlayangil-Öztürkoğlu"}, {"Łucja", "Brzęczyszczykiewicz-Żółtowska"}, {"Nguyễn Thị", "Phương Thảo"},
	{"María de los Ángeles", "Fernández de Córdoba y Núñez"}, {"Maximilian-Alexander", "von Großenhain-Müllerstedt"},
	{"Ἀλέξανδρος", "Παπαδημητρακόπουλος"}, {"Владислава", "Преображенская"}, {"Þórhildur", "Guðmundsdóttir"},
	{"Jean-François", "d’Œuvrecœur (de l’Île)"}, {"Oluwaṣeun", "Adébáyọ̀-Williamson"}, {"Ștefăniță", "Țăranu-Dvořáčková"},
}

// school is a Source in memory, with its first class.
type school struct {
	Source
	class profiles.ID
	runs  map[profiles.ID][]profiles.Record
}

func newSchool(records []profiles.Record) *school {
	s := &school{runs: map[profiles.ID][]profiles.Record{}}
	for _, r := range records {
		s.runs[r.Owner()] = append(s.runs[r.Owner()], r)
	}
	s.School = profiles.NewSchool(records)
	s.Progress = func(id profiles.ID) (*profiles.Progress, error) { return profiles.NewProgress(id, s.runs[id]...), nil }
	return s
}

func emptyClass(name, language string) *school {
	s := newSchool(nil)
	s.Station = profiles.Station{Language: language, Layout: layout.Usual(language)}
	s.class = s.School.AddClass(name, profiles.DefaultSettings()).ID
	return s
}

func simulated(t testing.TB, options demo.Options) *school {
	var all []profiles.Record
	require.NoError(t, demo.Records(options, func(records []profiles.Record) error {
		all = append(all, records...)
		return nil
	}))
	s := newSchool(all)
	s.class = s.School.Classes()[0].ID
	return s
}

// crowded is a class of 35 long names, with picture passwords and both skins.
func crowded(t testing.TB, language string, runs int) *school {
	s := simulated(t, demo.Options{Classes: 1, Pupils: 35, Runs: runs, Uneven: true, Language: language, Layout: layout.Usual(language)})
	class, _ := s.School.Class(s.class)
	class.Settings.PicturePasswords = true
	s.School.UpdateClass(class)
	for i, pupil := range s.School.Pupils(s.class) {
		pupil.FirstName, pupil.LastName = longNames[i%len(longNames)][0], longNames[(i+i/len(longNames))%len(longNames)][1]
		pupil.Password = []int{i % 6, (i + 2) % 6, i / 6}
		pupil.Preferences.Skin = []string{"sea", "dinosaurs"}[i%2]
		s.School.UpdatePupil(pupil)
		if i%3 == 0 && len(s.runs[pupil.ID]) > 10 {
			s.store(pupil.ID, profiles.Run{Activity: profiles.GameRun, Subject: "bubbles words", Score: 17})
			s.store(pupil.ID, profiles.Run{Activity: profiles.GameRun, Subject: "dash slow-start time-bank rhymes topic-dinosaurs", Score: 128450})
		}
	}
	return s
}

// typeLesson stores a try at the first lesson, at one stroke a second.
func (s *school) typeLesson(pupil profiles.ID, text, typed string) {
	run := engine.NewRun(text)
	for i, r := range []rune(typed) {
		run.Type(engine.Stroke{At: time.Duration(i) * time.Second, Rune: r})
	}
	s.store(pupil, profiles.Run{
		Subject: s.Station.Language + "-bumps", Tally: run.Tally(), Keys: grading.TotalKeys(run), Text: text, Strokes: run.Strokes(),
	})
}

func (s *school) store(pupil profiles.ID, run profiles.Run) {
	s.runs[pupil] = append(s.runs[pupil], profiles.NewProgress(pupil, s.runs[pupil]...).Add(run))
}

func (s *school) pdfs(t testing.TB) map[string]File {
	files := map[string]File{}
	for name, print := range map[string]func(profiles.ID) (File, error){
		"class": func(id profiles.ID) (File, error) { return s.Class(id, PDF) },
		"pages": s.Pages, "parents": s.ParentPages, "cards": s.LoginCards, "certificates": s.Certificates,
	} {
		file, err := print(s.class)
		require.NoError(t, err, name)
		files[name] = file
	}
	return files
}
