package teststore

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/profiles"
	"keyreef/profiles/internal/testschool"
)

// RequireFormat1 checks that a station holds the made-up class of the fixtures in
// testdata/format1. Schools have such files, so the fixtures are never made anew.
func RequireFormat1(t *testing.T, s *Station) {
	school := s.School()
	class, _ := school.ClassNamed("CE2 B")
	require.Equal(t, profiles.ClassSettings{
		Language: "fr", Layout: "be", Keyboard: profiles.KeyboardFading, Sound: true, TurnMinutes: 15, PicturePasswords: true,
	}, class.Settings)
	require.Equal(t, []string{"école", "forêt"}, school.WordLists(class.ID)[0].Items)
	pupils := school.Pupils(class.ID)
	require.Len(t, pupils, 2)
	require.Equal(t, profiles.Pupil{
		ID: pupils[0].ID, Class: class.ID, FirstName: "Léa", LastName: "Martin", SchoolID: "17",
		Avatar: 9, Password: []int{3, 0, 5}, Opened: []string{"capitals"},
		Preferences: profiles.Preferences{Skin: "dinosaurs", LargeText: true, Palette: "contrast", LessMotion: true, HideSpeed: true},
	}, pupils[0])
	require.Equal(t, 11, s.ProgressOf(pupils[1].ID).RunCount(), "twelve, and one removed")

	progress := s.ProgressOf(pupils[0].ID)
	runs := progress.Runs()
	require.Equal(t, profiles.Run{
		ID: runs[11].ID, Pupil: pupils[0].ID, Sequence: 12, Station: school.Stations()[0].ID,
		Date: time.Date(2026, 9, 1, 9, 0, 0, 0, time.UTC), Activity: profiles.GameRun, Subject: "catch", Score: 31,
	}, runs[11])
	require.Equal(t, engine.Tally{Finished: true, Characters: 100, Errors: 21, Duration: 136026730774}, runs[0].Tally)
	require.Equal(t, runs[0].Tally, engine.Replay(runs[0].Text, runs[0].Strokes).Tally())
	require.Equal(t, profiles.MixUp{Wanted: 'a', Typed: 'b', Count: 18}, progress.MixUps()[0])

	elsewhere := profiles.NewSchool(nil)
	testschool.Import(elsewhere, "CE2 B", "Ana Ruiz")
	require.NoError(t, s.Merge(elsewhere.TakeUnsaved()...))
	questions := s.School().Questions()
	require.Len(t, questions, 1, "her tombstone still knows her")
	require.Equal(t, []any{profiles.ErasedElsewhere, "Ana Ruiz"}, []any{questions[0].Kind, questions[0].Pupil.FullName()})
}
