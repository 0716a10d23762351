package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/testschool"
	"keyreef/profiles/internal/teststore"
	"keyreef/profiles/store"
)

func requireReason(t *testing.T, err error, reason store.Reason, path string) {
	t.Helper()
	failure := teststore.ErrorOf[*store.Error](t, err)
	require.Equal(t, reason, failure.Reason, "%v", err)
	require.Contains(t, failure.Path, path)
	require.ErrorContains(t, err, failure.Path)
}

func verify(t *testing.T, s *teststore.Station) store.Health {
	t.Helper()
	health, err := s.Verify()
	require.NoError(t, err)
	return health
}

func requireSound(t *testing.T, s *teststore.Station) {
	t.Helper()
	verify(t, s)
	recovery, repaired := s.Recovery()
	require.False(t, repaired, "%+v", recovery)
}

func TestEverythingSurvivesARestart(t *testing.T) {
	s := teststore.Open(t, filepath.Join(t.TempDir(), "new", "folder"))
	pupils := s.Import("3a", "Léa Martin", "Tom Brook")
	s.Type(testschool.Seed(t, 1), 30, pupils...)
	station := s.Station()
	require.False(t, station.ID.IsZero())
	station.Name, station.Layout, station.ActiveClass = "Window", "fr", pupils[0].Class
	station.SetPIN("2468")
	station.FailedPINs = 3
	require.NoError(t, s.SetStation(station))
	want, runs := s.Describe(), s.ProgressOf(pupils[0].ID).Runs()

	s = s.Restart()
	assert.Equal(t, want, s.Describe())
	assert.Equal(t, runs, s.ProgressOf(pupils[0].ID).Runs())
	assert.Len(t, runs, 30)
	assert.Equal(t, station, s.Station())
	assert.Empty(t, teststore.Holding(t, s.Dir, "2468"))
	requireSound(t, s)
}

func TestAStationKeepsItsID(t *testing.T) {
	s := teststore.New(t)
	id := s.Station().ID
	require.NoError(t, s.SetStation(profiles.Station{Name: "Door"}))
	assert.Equal(t, profiles.Station{ID: id, Name: "Door"}, s.Station())
}

func TestPuttingAgainWritesNothing(t *testing.T) {
	s, random := teststore.New(t), testschool.Seed(t, 1)
	school := s.School()
	pupil := testschool.Import(school, "3a", "Léa Martin")[0]
	records := append(school.TakeUnsaved(), testschool.Runs(random, pupil.ID, 3)...)
	require.NoError(t, s.Put(append(records, records...)...))
	before := teststore.Contents(t, s.Dir)

	guests := testschool.Runs(random, profiles.ID{}, 1)
	require.NoError(t, s.Put(append(records, guests[0], profiles.Record{})...))
	assert.Equal(t, before, teststore.Contents(t, s.Dir))
	assert.Equal(t, 3, s.RunCount(pupil.ID))
}

func TestASchoolIsTheCallersOwn(t *testing.T) {
	s := teststore.New(t)
	s.Import("3a", "Léa Martin")
	first, second := s.School(), s.School()
	testschool.Import(first, "3a", "Tom Brook")
	testschool.Import(second, "3b", "Ana Ruiz", "Ben Ito")
	assert.Len(t, testschool.Everyone(first), 2)
	assert.Len(t, testschool.Everyone(second), 3)
	assert.Len(t, testschool.Everyone(s.School()), 1)
}

func TestRunsFollowJoinsAndRemovals(t *testing.T) {
	s := teststore.New(t)
	pupils := s.Import("3a", "Léa Martin", "Lea M.")
	s.Type(testschool.Seed(t, 1), 2, pupils...)
	wrong := s.ProgressOf(pupils[1].ID).Runs()[0].ID
	other := s.School()
	other.RemoveRun(pupils[1].ID, wrong)
	s.Change(func(school *profiles.School) {
		school.Join(pupils[0].ID, pupils[1].ID)
		school.RemoveRun(pupils[0].ID, wrong)
	})
	require.NoError(t, s.Merge(other.TakeUnsaved()...))
	for _, pupil := range pupils {
		assert.Equal(t, 3, s.RunCount(pupil.ID))
		assert.Equal(t, 3, s.ProgressOf(pupil.ID).RunCount())
	}
}

func TestASecondOpenIsToldWhy(t *testing.T) {
	s := teststore.New(t)
	_, err := store.Open(s.Dir)
	requireReason(t, err, store.Locked, s.Dir)
	require.NoError(t, s.Close())
	require.ErrorIs(t, s.Put(), os.ErrClosed)
	teststore.Open(t, s.Dir)
}

func TestAFileIsNoDataFolder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, nil, 0o600))
	_, err := store.Open(path)
	assert.ErrorContains(t, err, path)
}

func TestBackupsRollAndComeLessOftenAsRunsAddUp(t *testing.T) {
	s, random := teststore.New(t), testschool.Seed(t, 1)
	latest := func() (names []string) {
		require.NoError(t, s.BackupIfDue())
		for _, path := range verify(t, s).Backups {
			names = append(names, filepath.Base(path)[:6])
		}
		return names
	}
	assert.Empty(t, latest())
	pupil := s.Import("3a", "Léa Martin")[0]
	assert.Equal(t, []string{"000001"}, latest())
	s.Type(random, 1, pupil)
	assert.Equal(t, []string{"000001", "000002"}, latest())
	s.Type(random, 600, pupil)
	assert.Len(t, latest(), 3)

	station := s.Station()
	station.FailedPINs++
	require.NoError(t, s.SetStation(station))
	s.Type(random, 3, pupil)
	assert.Equal(t, []string{"000001", "000002", "000003"}, latest())
	s.Type(random, 1, pupil)
	assert.Equal(t, []string{"000002", "000003", "000004"}, latest())

	station.SetPIN("1357")
	require.NoError(t, s.SetStation(station))
	assert.Equal(t, []string{"000003", "000004", "000005"}, latest())
}

func TestVerifyNamesADamagedBackup(t *testing.T) {
	s := teststore.New(t)
	s.Type(testschool.Seed(t, 1), 2, s.Import("3a", "Léa Martin")...)
	require.NoError(t, s.Backup())
	backups := verify(t, s).Backups
	teststore.Spoil(t, backups[0], teststore.FlipIn("Mart"))
	health := verify(t, s)
	assert.Equal(t, backups, health.DamagedBackups)
	assert.Empty(t, health.Backups)
	assert.Equal(t, 2, health.Runs)
	assert.Positive(t, health.Free)
}

func TestKindsFromALaterReleaseAreKeptUntilTheirOwnerIsErased(t *testing.T) {
	s := teststore.New(t)
	pupil := s.Import("3a", "Léa Martin")[0]
	require.NoError(t, s.Merge(record.New(99, profiles.NewID(), pupil.ID, record.Fields{}.With(1, "a drawing"))))
	stick := t.TempDir()
	_, err := s.Restart().Export(filepath.Join(stick, "export"), nil)
	require.NoError(t, err)
	assert.Len(t, teststore.Holding(t, stick, "a drawing"), 1)

	s = teststore.Open(t, teststore.Copy(t, s.Dir))
	s.Erase(pupil)
	assert.Empty(t, teststore.Holding(t, s.Dir, "a drawing"))
}

func TestAWorkerWritesWhileTheLoopReads(t *testing.T) {
	s := teststore.New(t)
	pupils := s.Import("3a", "Léa Martin", "Tom Brook")
	runs := testschool.Runs(testschool.Seed(t, 1), pupils[0].ID, 40)
	var worker sync.WaitGroup
	worker.Go(func() {
		for i, run := range runs {
			school := s.School()
			school.OpenLesson(pupils[0].ID, fmt.Sprint(i))
			if i == 20 {
				school.ErasePupil(pupils[1].ID)
			}
			assert.NoError(t, s.Put(append(school.TakeUnsaved(), run)...))
			assert.NoError(t, s.BackupIfDue())
		}
	})
	for range 200 {
		count := s.RunCount(pupils[0].ID)
		school := s.School()
		school.OpenLesson(pupils[0].ID, "never saved")
		assert.NotEmpty(t, school.DisplayNames(pupils[0].Class))
		assert.GreaterOrEqual(t, s.ProgressOf(pupils[0].ID).RunCount(), count)
	}
	worker.Wait()
	assert.Equal(t, 40, s.RunsNotOnStick())
	requireSound(t, s)
}
