package exchange_test

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/internal/teststore"
	"keyreef/profiles/store"
)

func requireReason(t *testing.T, err error, reason store.Reason, path string) {
	t.Helper()
	failure := teststore.ErrorOf[*exchange.Error](t, err)
	require.Equal(t, reason, failure.Reason, "%v", err)
	require.Contains(t, failure.Path, path)
	require.ErrorContains(t, err, failure.Path)
}

func paths(t *testing.T, dir string) []string {
	return slices.Sorted(maps.Keys(teststore.Contents(t, dir)))
}

// packs returns the paths of a folder's packs, the oldest first.
func packs(t *testing.T, dir string) []string { return paths(t, filepath.Join(dir, "keyreef-records")) }

// largest returns the pack that holds the runs of a busyStation.
func largest(t *testing.T, dir string) string {
	contents := teststore.Contents(t, dir)
	return slices.MaxFunc(packs(t, dir), func(a, b string) int { return len(contents[a]) - len(contents[b]) })
}

// busyStation has two children with twenty runs each.
func busyStation(t *testing.T, class string) (*teststore.Station, []profiles.Pupil) {
	s := teststore.New(t)
	pupils := s.Import(class, "Quirina Zwiebelberg", "Tom Brook")
	s.Type(rand.New(rand.NewPCG(1, 1)), 20, pupils...)
	return s, pupils
}

func TestOneRosterOnTwoStationsEndsAsOneClass(t *testing.T) {
	a, pupils := busyStation(t, "3a")
	b, _ := busyStation(t, "3 A")
	b.Import("3a", "Ana Ruiz")
	b.Import("4b", "Ben Ito")
	stick := stickOf(t, b)
	require.Equal(t, 40, a.RunsNotOnStick())

	var shown []int
	summary, err := exchange.Sync(a.Store, stick, func(done, total int) { shown = append(shown, 100*done/total) })
	require.NoError(t, err)
	assert.Equal(t, exchange.Summary{
		Files: 2, NewClasses: 1, NewPupils: 2, RunsIn: 40, RunsOut: 40, Written: summary.Written,
	}, summary)
	assert.Contains(t, packs(t, stick), summary.Written)
	assert.IsIncreasing(t, shown)
	assert.Equal(t, 100, shown[len(shown)-1])
	assert.Len(t, a.School().Pupils(pupils[0].Class), 3)
	assert.Equal(t, 40, a.RunCount(pupils[0].ID))

	a.Type(rand.New(rand.NewPCG(2, 2)), 1, pupils...)
	assert.Equal(t, 2, a.Restart().RunsNotOnStick())
}

func TestRunsFetchedFromAStickCountAsOnIt(t *testing.T) {
	a, _ := busyStation(t, "3a")
	b, _ := busyStation(t, "4b")
	_, err := exchange.Restore(b.Store, stickOf(t, a), nil)
	require.NoError(t, err)
	assert.Equal(t, 40, b.Restart().RunsNotOnStick(), "its own alone")
}

func TestAStickRestoresABlankStationButCarriesNoPIN(t *testing.T) {
	a, _ := busyStation(t, "3a")
	station := a.Station()
	station.SetPIN("2468")
	require.NoError(t, a.SetStation(station))
	stick, blank := stickOf(t, a), teststore.New(t)
	assert.Empty(t, teststore.Holding(t, stick, station.PINHash))
	sync(t, blank, stick)
	assert.Equal(t, a.Describe(), blank.Describe())
}

func TestAnErasureReachesEveryStationAndStick(t *testing.T) {
	a, pupils := busyStation(t, "3a")
	b, _ := busyStation(t, "3a") // its own copy of each child, under other ids
	require.NoError(t, b.Backup())
	old, stick := stickOf(t, a), stickOf(t, a)
	a.Erase(pupils[0])
	sync(t, a, stick)
	summary := sync(t, b, stick)
	assert.Equal(t, []int{0, 1}, []int{summary.ErasedPupils, summary.Questions}, "its copy waits for a person")
	b.AnswerAll(true)
	sync(t, b, stick)
	sync(t, b, old)
	sync(t, a, old)
	for _, dir := range []string{a.Dir, b.Dir, old, stick} {
		assert.Empty(t, teststore.Holding(t, dir, "Zwiebelberg"))
		assert.NotEmpty(t, teststore.Holding(t, dir, "Brook"))
	}
	assert.Equal(t, 40, a.RunCount(pupils[1].ID))
}

func TestOnlyExportsAreTouchedHoweverTheyWereCopied(t *testing.T) {
	a, _ := busyStation(t, "3a")
	b, _ := busyStation(t, "4b")
	stick := t.TempDir()
	others := []string{"report.pdf", "._class-stick-1.keyreef", "notes.part", "june.keyreef-backup"}
	for _, name := range others {
		require.NoError(t, os.WriteFile(filepath.Join(stick, name), []byte("the teacher's"), 0o600))
	}
	require.NoError(t, os.Mkdir(filepath.Join(stick, "folder.keyreef"), 0o700))
	for name, s := range map[string]*teststore.Station{"CLASS (1).KEYREEF": a, "x.sync-conflict-1.keyreef": b} {
		_, err := s.Export(filepath.Join(stick, name), nil)
		require.NoError(t, err)
	}
	assert.Equal(t, 80, sync(t, teststore.New(t), stick).RunsIn)
	assert.Len(t, teststore.Holding(t, stick, "the teacher's"), len(others))
	assert.Len(t, paths(t, stick), len(others)+1+len(packs(t, stick)), "and the file that names the format")
}

func TestAFileThatArrivesDuringASyncStays(t *testing.T) {
	a, _ := busyStation(t, "3a")
	stick := stickOf(t, a)
	late := filepath.Join(stick, "late.keyreef")
	_, err := exchange.Sync(a.Store, stick, func(_, _ int) { require.NoError(t, os.WriteFile(late, nil, 0o600)) })
	require.NoError(t, err)
	assert.FileExists(t, late)
}

func TestADamagedFileIsNamedSalvagedAndSetAside(t *testing.T) {
	for name, tc := range map[string]struct {
		spoil func([]byte) []byte
		runs  int
	}{
		"one byte short":   {func(b []byte) []byte { return b[:len(b)-1] }, 40},
		"cut in a run":     {func(b []byte) []byte { return b[:len(b)-100] }, 39},
		"empty":            {func([]byte) []byte { return nil }, 0},
		"a flipped bit":    {func(b []byte) []byte { b[len(b)-100] ^= 4; return b }, 39},
		"a flipped format": {func(b []byte) []byte { return bytes.Replace(b, []byte("export 2"), []byte("export 3"), 1) }, 40},
	} {
		t.Run(name, func(t *testing.T) {
			a, pupils := busyStation(t, "3a")
			stick, blank := stickOf(t, a), teststore.New(t)
			path := largest(t, stick)
			teststore.Spoil(t, path, tc.spoil)
			spoiled := teststore.Contents(t, stick)[path]

			summary, err := exchange.Sync(blank.Store, stick, nil)
			requireReason(t, err, store.Damaged, path)
			assert.Equal(t, tc.runs, summary.RunsIn)
			assert.Equal(t, spoiled, teststore.Contents(t, stick)[path+".damaged"])

			sync(t, a, stick)
			sync(t, blank, stick)
			assert.Equal(t, a.Describe(), blank.Describe())

			a.Erase(pupils[0])
			sync(t, a, stick)
			assert.Empty(t, teststore.Holding(t, stick, "Zwiebelberg"))
			run := a.ProgressOf(pupils[1].ID).Runs()[0].ID
			assert.Len(t, teststore.Holding(t, stick, string(run[:])), 1, "a damaged file may hold a name, and goes")
		})
	}
}

func TestADamagedFileErasesNoChildWhoHadMoved(t *testing.T) {
	a, pupils := busyStation(t, "3a")
	b := merged(t, a)
	school, moved := a.School(), pupils[0]
	moved.Class = school.AddClass("4b", profiles.DefaultSettings()).ID
	require.NoError(t, a.Put(school.TakeUnsaved()...))
	school.UpdatePupil(moved)
	move := school.TakeUnsaved()[0]
	school.EraseClass(pupils[0].Class)
	require.NoError(t, a.Put(append(school.TakeUnsaved(), move)...))

	stick, id := stickOf(t, a), move.ID()
	teststore.Spoil(t, teststore.Holding(t, stick, string(id[:]))[0], teststore.FlipIn(string(id[:])))
	_, err := exchange.Sync(b.Store, stick, nil)
	requireReason(t, err, store.Damaged, stick)
	for _, s := range []*teststore.Station{b, a, b} {
		sync(t, s, stick)
		assert.Equal(t, 20, s.RunCount(moved.ID))
	}
	assert.Equal(t, a.Describe(), b.Describe())
}

func TestANewerOrOversizedFileStopsASyncBeforeAnythingChanges(t *testing.T) {
	a, _ := busyStation(t, "3a")
	stick, blank := stickOf(t, a), teststore.New(t)
	path := filepath.Join(stick, "zz.keyreef")
	newer := fmt.Sprintf("keyreef-export 3 %08x\nanything", crc32.ChecksumIEEE([]byte("keyreef-export 3")))
	require.NoError(t, os.WriteFile(path, []byte(newer), 0o600))
	before := teststore.Contents(t, stick)
	_, err := exchange.Sync(blank.Store, stick, nil)
	requireReason(t, err, store.Newer, path)
	_, err = exchange.Restore(blank.Store, stick, nil)
	requireReason(t, err, store.Newer, path)
	assert.Equal(t, before, teststore.Contents(t, stick))

	require.NoError(t, os.Truncate(path, 1<<30+1))
	_, err = exchange.Sync(blank.Store, stick, func(_, _ int) { t.Error("a file was read") })
	requireReason(t, err, store.TooLarge, path)
	_, err = exchange.Restore(blank.Store, path, nil)
	requireReason(t, err, store.TooLarge, path)
	assert.Empty(t, blank.School().Classes())
}

func TestAMissingStickIsNotMadeUp(t *testing.T) {
	stick := filepath.Join(t.TempDir(), "stick")
	_, err := exchange.Sync(teststore.New(t).Store, stick, nil)
	requireReason(t, err, store.Gone, stick)
}

// restored returns a blank station that has read a file or folder.
func restored(t *testing.T, path string) *teststore.Station {
	s := teststore.New(t)
	_, err := exchange.Restore(s.Store, path, nil)
	require.NoError(t, err)
	return s
}

func TestBackupAndRestore(t *testing.T) {
	a, _ := busyStation(t, "3a")
	require.NoError(t, a.Backup())
	dir := t.TempDir()
	path := filepath.Join(dir, "june")
	for range 2 {
		runs, err := a.Export(path, nil)
		require.NoError(t, err)
		assert.Equal(t, 40, runs)
	}
	before := teststore.Contents(t, dir)
	for _, from := range []string{path, dir, filepath.Join(a.Dir, "backups")} {
		s := restored(t, from)
		assert.Equal(t, a.Describe(), s.Describe())
		assert.NotEqual(t, a.Station().ID, s.Station().ID)
	}
	assert.Equal(t, before, teststore.Contents(t, dir))

	for _, other := range []string{t.TempDir(), "stick_test.go"} {
		_, err := exchange.Restore(a.Store, other, nil)
		require.ErrorContains(t, err, "no Keyreef backup")
	}
}

func TestAStickOfEachFormatSyncs(t *testing.T) {
	for _, format := range []string{"format1", "format2", "format2-locked"} {
		s, stick := teststore.New(t), teststore.Copy(t, filepath.Join("testdata", format))
		if format == "format2-locked" {
			require.NoError(t, exchange.Unlock(s.Store, stick, "crab fish frog moon rock sand star wave wind"))
		}
		sync(t, s, stick)
		teststore.RequireFormat1(t, s)
	}
}
