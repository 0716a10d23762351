package store_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/internal/testschool"
	"keyreef/profiles/internal/teststore"
	"keyreef/profiles/store"
)

const page = 4096

var damages = flag.Int("damages", 8, "how many stores to damage in each way")

// term is a closed station with runs from before and after its last backup.
type term struct {
	dir            string
	pupils         []profiles.Pupil
	station        profiles.Station
	backedUp, runs int // of each pupil
}

func newTerm(t *testing.T, backedUp int) term {
	s, random := teststore.New(t), testschool.Seed(t, 1)
	pupils := s.Import("3a", testschool.Names("3a", 6)...)
	station := s.Station()
	station.SetPIN("2468")
	require.NoError(t, s.SetStation(station))
	s.Change(func(school *profiles.School) { // long enough to overflow its page
		school.AddWordList(pupils[0].Class, "long", testschool.Names("word", 400))
		testschool.Teach(school, pupils[0], "a note")
	})
	s.Type(random, backedUp, pupils...)
	require.NoError(t, s.Backup())
	for range 4 {
		s.Type(random, 1, pupils...)
	}
	require.NoError(t, s.Close())
	return term{s.Dir, pupils, station, backedUp, backedUp + 4}
}

// spoiled opens a copy of the station with a spoiled file, and returns that too.
func (m term) spoiled(t *testing.T, spoil func([]byte) []byte) (s *teststore.Station, file []byte) {
	dir := teststore.Copy(t, m.dir)
	teststore.Spoil(t, filepath.Join(dir, "keyreef.db"), func(content []byte) []byte {
		file = spoil(content)
		return file
	})
	return teststore.Open(t, dir), file
}

// used is where a file's last page with something on it ends.
func used(content []byte) int {
	end := len(content)
	for content[end-1] == 0 {
		end--
	}
	return (end + page - 1) / page * page
}

func TestDamageIsNeverSilentAndCostsNothingBackedUp(t *testing.T) {
	m := newTerm(t, 110) // enough for two levels of branches
	anyPage := func(random *rand.Rand, b []byte) []byte { return b[random.IntN(used(b)/page)*page:][:page] }
	pageThatIsNoLeaf := func(random *rand.Rand, b []byte) []byte {
		for {
			if p := anyPage(random, b); slices.Contains([]byte{0x01, 0x04, 0x10}, p[8]) && p[9] == 0 {
				return p
			}
		}
	}
	flip := func(random *rand.Rand, b []byte) { b[random.IntN(len(b))] ^= 1 << random.IntN(8) }
	for name, spoil := range map[string]func(*rand.Rand, []byte){
		"a bit":               func(r *rand.Rand, b []byte) { flip(r, b[:used(b)]) },
		"a bit in a header":   func(r *rand.Rand, b []byte) { flip(r, anyPage(r, b)[:48]) },
		"a bit in the tree":   func(r *rand.Rand, b []byte) { flip(r, pageThatIsNoLeaf(r, b)[:testschool.Pick(r, 80, page)]) },
		"a zeroed page":       func(r *rand.Rand, b []byte) { clear(anyPage(r, b)) },
		"a page in two spots": func(r *rand.Rand, b []byte) { copy(anyPage(r, b)[8:], pageThatIsNoLeaf(r, b)[8:]) },
		"many bits": func(r *rand.Rand, b []byte) {
			for range 200 {
				flip(r, b[:used(b)])
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			noticed := 0
			testschool.ForSeeds(t, *damages, func(t *testing.T, random *rand.Rand) {
				s, _ := m.spoiled(t, func(b []byte) []byte { spoil(random, b); return b })
				if m.carryOn(t, random, s) {
					noticed++
				}
			})
			assert.Positive(t, noticed, "the damage missed everything that matters")
		})
	}
	t.Run("cut short", func(t *testing.T) {
		testschool.ForSeeds(t, *damages, func(t *testing.T, random *rand.Rand) {
			s, _ := m.spoiled(t, func(b []byte) []byte { return b[:random.IntN(used(b))] })
			require.True(t, m.carryOn(t, random, s))
		})
	})
}

// carryOn saves a run for each child, on top of any damage not yet noticed, and
// checks that each earlier run is either there or reported as lost.
func (m term) carryOn(t *testing.T, random *rand.Rand, s *teststore.Station) (repaired bool) {
	for _, pupil := range m.pupils {
		require.NoError(t, s.Put(testschool.Runs(random, pupil.ID, 1)...))
	}
	health := verify(t, s)
	s = s.Restart()
	recovery, repaired := s.Recovery()
	require.Equal(t, repaired, len(health.SetAside) > 0)
	require.Equal(t, m.station, s.Station())
	require.Len(t, s.School().WordLists(m.pupils[0].Class), 1)
	taught, _ := s.School().Pupil(m.pupils[0].ID)
	require.Empty(t, testschool.Untaught(s.School(), taught, "a note"))
	for _, pupil := range m.pupils {
		count := s.ProgressOf(pupil.ID).RunCount()
		require.Greater(t, count, m.backedUp)
		if !repaired || recovery.Exact {
			require.Equal(t, m.runs+1, count+recovery.LostRuns[pupil.ID], "%+v", recovery)
		}
	}
	return repaired
}

func TestAnEmptiedFileIsSetAsideAndTheBackupRestored(t *testing.T) {
	m := newTerm(t, 3)
	for name, spoil := range map[string]func([]byte) []byte{
		"zero length": func([]byte) []byte { return []byte{} },
		"all zeros":   func(b []byte) []byte { return make([]byte, len(b)) },
		"other text":  func([]byte) []byte { return []byte("not a database") },
	} {
		t.Run(name, func(t *testing.T) {
			s, file := m.spoiled(t, spoil)
			recovery, repaired := s.Recovery()
			require.True(t, repaired)
			assert.False(t, recovery.NothingLost())
			assert.Equal(t, 6*3, recovery.Runs)
			assert.FileExists(t, recovery.Backup)
			assert.Equal(t, file, teststore.Contents(t, s.Dir)[recovery.SetAside])
			assert.True(t, s.Station().CheckPIN("2468"))
		})
	}
}

func TestAMissingFileIsNoFreshStart(t *testing.T) {
	m := newTerm(t, 3)
	require.NoError(t, os.Remove(filepath.Join(m.dir, "keyreef.db")))
	recovery, repaired := teststore.Open(t, m.dir).Recovery()
	require.True(t, repaired)
	assert.Equal(t, 6*3, recovery.Runs)
	assert.Empty(t, recovery.SetAside)
}

func TestAPowerCutBetweenARepairsRenamesLosesNothing(t *testing.T) {
	m := newTerm(t, 3)
	require.NoError(t, os.Mkdir(filepath.Join(m.dir, "damaged"), 0o700))
	require.NoError(t, os.Rename(filepath.Join(m.dir, "keyreef.db"), filepath.Join(m.dir, "damaged", "000001.keyreef-damaged")))
	assert.Equal(t, 6*m.runs, verify(t, teststore.Open(t, m.dir)).Runs)
}

func TestABrokenMetaPageDoesNotCostTheLastRun(t *testing.T) {
	m := newTerm(t, 3)
	for meta := range 2 {
		t.Run(fmt.Sprint(meta), func(t *testing.T) {
			s, _ := m.spoiled(t, func(b []byte) []byte { clear(b[meta*page:][:page]); return b })
			recovery, repaired := s.Recovery()
			require.True(t, repaired)
			assert.Equal(t, 6*m.runs, recovery.Runs)
		})
	}
}

func TestTheTeacherIsToldWhoseRunWasLostUntilTheyAcknowledge(t *testing.T) {
	s := teststore.New(t)
	pupil := s.Import("3a", "Léa Martin")[0]
	progress := s.ProgressOf(pupil.ID)
	for _, lesson := range []string{"first", "second", "third"} {
		require.NoError(t, s.Put(progress.Add(profiles.Run{Subject: lesson})))
	}
	for lost, lesson := range []string{"firs", "secon"} {
		require.NoError(t, s.Close())
		teststore.Spoil(t, s.File(), teststore.FlipIn(lesson))
		s = teststore.Open(t, s.Dir)
		assert.Equal(t, 2-lost, s.ProgressOf(pupil.ID).RunCount())
	}

	s = s.Restart()
	recovery, _ := s.Recovery()
	assert.Equal(t, store.Recovery{
		Damage: "a record fails its checksum", SetAside: filepath.Join(s.Dir, "damaged", "000002.keyreef-damaged"),
		Runs: 1, LostRuns: map[profiles.ID]int{pupil.ID: 2}, Exact: true,
	}, recovery)
	assert.Equal(t, 2, recovery.TotalLostRuns())
	require.NoError(t, s.AcknowledgeRecovery())
	s = s.Restart()
	requireSound(t, s)
	assert.Len(t, verify(t, s).SetAside, 2)
}

func TestALostRecordErasesNobody(t *testing.T) {
	s := teststore.New(t)
	pupil, next := s.Import("3a", "Léa Martin")[0], s.Import("4b", "Tom Brook")[0].Class
	school := s.School()
	old := pupil.Class
	pupil.Class = next
	school.UpdatePupil(pupil)
	move := school.TakeUnsaved()[0]
	school.EraseClass(old)
	require.NoError(t, s.Put(append(school.TakeUnsaved(), move)...))
	s.Type(testschool.Seed(t, 1), 2, pupil)
	require.NoError(t, s.Close())

	id := move.ID()
	for _, path := range teststore.Holding(t, s.Dir, string(id[:])) {
		teststore.Spoil(t, path, teststore.FlipIn(string(id[:])))
	}
	s = teststore.Open(t, s.Dir)
	assert.Equal(t, 2, s.ProgressOf(pupil.ID).RunCount())
	recovery, _ := s.Recovery()
	assert.Positive(t, recovery.LostChanges)
}
