package store_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles/internal/testschool"
	"keyreef/profiles/internal/teststore"
	"keyreef/profiles/store"
)

func TestAFullCardRefusesARunAndTakesItLater(t *testing.T) {
	if !teststore.Alone(t) {
		return
	}
	s, random := teststore.New(t), testschool.Seed(t, 1)
	pupil := s.Import("3a", "Léa Martin")[0]
	s.Type(random, 50, pupil)
	runs := testschool.Runs(random, pupil.ID, 400)
	for _, size := range []uint64{2 * page, 128 << 10} { // a write fails; growing fails
		teststore.WhileFull(t, size, func() {
			requireReason(t, s.Put(runs...), store.Full, s.File())
			s = s.Restart()
			assert.Equal(t, 50, s.ProgressOf(pupil.ID).RunCount())
		})
	}
	teststore.WhileFull(t, page, func() { requireReason(t, s.Backup(), store.Full, "backups") })
	assert.Len(t, teststore.Contents(t, s.Dir), 1, "nothing unfinished is left")
	require.NoError(t, s.Put(runs...))
	assert.Equal(t, 450, s.ProgressOf(pupil.ID).RunCount())
	requireSound(t, s)
}

func TestAFullCardLeavesADamagedStoreAsItIs(t *testing.T) {
	if !teststore.Alone(t) {
		return
	}
	m := newTerm(t, 3)
	teststore.Spoil(t, filepath.Join(m.dir, "keyreef.db"), func(b []byte) []byte { clear(b[:page]); return b })
	before := teststore.Contents(t, m.dir)
	teststore.WhileFull(t, 5*page, func() {
		_, err := store.Open(m.dir)
		requireReason(t, err, store.Full, m.dir)
	})
	assert.Equal(t, before, teststore.Contents(t, m.dir))
	assert.Equal(t, 6*m.runs, verify(t, teststore.Open(t, m.dir)).Runs)
}

func TestAReadOnlyCardStillShowsEveryone(t *testing.T) {
	m := newTerm(t, 3)
	run := testschool.Runs(testschool.Seed(t, 2), m.pupils[0].ID, 1)
	var s *teststore.Station
	teststore.WhileReadOnly(t, m.dir, func() {
		s = teststore.Open(t, m.dir)
		requireReason(t, s.Writable(), store.ReadOnly, m.dir)
		requireReason(t, s.Put(run...), store.ReadOnly, m.dir)
		assert.Equal(t, m.runs, s.ProgressOf(m.pupils[0].ID).RunCount())
	})
	require.NoError(t, s.Put(run...), "the first try after the card is writable again")
	require.NoError(t, s.Writable())
}

func TestAFolderThatCannotBeMadeIsNamed(t *testing.T) {
	parent := t.TempDir()
	teststore.WhileReadOnly(t, parent, func() {
		for _, dir := range []string{parent, filepath.Join(parent, "data")} {
			_, err := store.Open(dir)
			requireReason(t, err, store.ReadOnly, dir)
		}
	})
}

func TestAnErasureThatFailsHalfWayIsFinishedAtTheNextStart(t *testing.T) {
	m := newTerm(t, 3)
	s := teststore.Open(t, m.dir)
	school := s.School()
	school.ErasePupil(m.pupils[0].ID)
	teststore.WhileReadOnly(t, filepath.Join(m.dir, "backups"), func() {
		requireReason(t, s.Put(school.TakeUnsaved()...), store.ReadOnly, "backups")
		s.Type(testschool.Seed(t, 2), 1, m.pupils[1])
	})
	require.NotEmpty(t, teststore.Holding(t, m.dir, m.pupils[0].FirstName))
	s.Restart()
	assert.Empty(t, teststore.Holding(t, m.dir, m.pupils[0].FirstName))
}

func TestReadingLeavesNoneOfTheFileResident(t *testing.T) {
	m := newTerm(t, 100)
	s := teststore.Open(t, m.dir)
	s.Describe()
	mappings, err := os.ReadFile("/proc/self/smaps")
	require.NoError(t, err)
	found := regexp.MustCompile(`(?s)` + regexp.QuoteMeta(s.File()) + `\n.*?Rss: +(\d+) kB`).FindSubmatch(mappings)
	require.NotNil(t, found)
	resident, err := strconv.Atoi(string(found[1]))
	require.NoError(t, err)
	assert.Zero(t, resident)
}

func TestAFileCutShortUnderARunningStationIsRepaired(t *testing.T) {
	m := newTerm(t, 3)
	s := teststore.Open(t, m.dir)
	require.NoError(t, os.Truncate(s.File(), 3*page))
	assert.True(t, m.carryOn(t, testschool.Seed(t, 2), s))
}
