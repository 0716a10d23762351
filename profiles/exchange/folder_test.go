package exchange_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	gosync "sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/internal/testschool"
	"keyreef/profiles/internal/teststore"
	"keyreef/profiles/store"
)

func size(t *testing.T, dir string) (total int) {
	for _, content := range teststore.Contents(t, dir) {
		total += len(content)
	}
	return total
}

func TestASyncWritesAndReadsOnlyWhatIsNew(t *testing.T) {
	a, pupils := busyStation(t, "3a")
	stick := stickOf(t, a)
	b, before := teststore.New(t), teststore.Contents(t, stick)
	assert.Empty(t, sync(t, b, stick).Written)
	assert.Equal(t, exchange.Summary{}, sync(t, a, stick))
	assert.Equal(t, before, teststore.Contents(t, stick))

	a.Type(testschool.Seed(t, 1), 1, pupils[0])
	written := sync(t, a, stick).Written
	after := teststore.Contents(t, stick)
	assert.Less(t, len(after[written]), 2000)
	delete(after, written)
	assert.Equal(t, before, after)
	assert.Equal(t, exchange.Summary{Files: 1, RunsIn: 1}, sync(t, b, teststore.Copy(t, stick)), "wherever the stick is mounted")
}

func TestWhatAStickHasLostIsWrittenAgain(t *testing.T) {
	for name, harm := range map[string]func(path string){
		"removed":   func(path string) { require.NoError(t, os.Remove(path)) },
		"cut short": func(path string) { require.NoError(t, os.Truncate(path, 5000)) },
		"rotten":    func(path string) { teststore.Spoil(t, path, func(b []byte) []byte { b[len(b)/2] ^= 1; return b }) },
	} {
		for _, locked := range []bool{false, true} {
			t.Run(fmt.Sprint(name, locked), func(t *testing.T) {
				a, _ := busyStation(t, "3a")
				blank := teststore.New(t)
				if locked {
					require.NoError(t, exchange.Unlock(blank.Store, "", lock(t, a)))
				}
				stick := stickOf(t, a)
				path := largest(t, stick)
				harm(path)
				summary, err := exchange.Sync(a.Store, stick, nil)
				if name != "removed" {
					requireReason(t, err, store.Damaged, path)
				}
				assert.Equal(t, 40, summary.RunsOut)
				sync(t, blank, stick)
				assert.Equal(t, a.Describe(), blank.Describe())
			})
		}
	}
}

func TestWhatAStationHasLostComesBackFromAStickThatItKnows(t *testing.T) {
	a, pupils := busyStation(t, "3a")
	require.NoError(t, a.Backup())
	a.Type(testschool.Seed(t, 1), 2, pupils...)
	stick, want := stickOf(t, a), a.Describe()
	require.NoError(t, a.Close())
	require.NoError(t, os.Remove(a.File()))
	a = teststore.Open(t, a.Dir)
	assert.Equal(t, 4, sync(t, a, stick).RunsIn)
	assert.Equal(t, want, a.Describe())
}

func TestAKilledSyncsLeftoversGo(t *testing.T) {
	a, _ := busyStation(t, "3a")
	stick := stickOf(t, a)
	before := paths(t, stick)
	for _, path := range []string{packs(t, stick)[0] + ".part", filepath.Join(stick, "class-stick-1.keyreef.part")} {
		require.NoError(t, os.WriteFile(path, []byte("keyreef-exp"), 0o600))
	}
	sync(t, a, stick)
	assert.Equal(t, before, paths(t, stick))
}

func TestSmallPacksAreJoinedAndRepeatsGo(t *testing.T) {
	a, pupils := busyStation(t, "3a")
	stick, random := stickOf(t, a), testschool.Seed(t, 1)
	for range 60 {
		a.Type(random, 1, pupils[0])
		sync(t, a, stick)
	}
	assert.Less(t, len(packs(t, stick)), 32)

	// As when two stations each fill an empty folder, and then the two meet.
	once := size(t, stick)
	require.NoError(t, os.CopyFS(filepath.Join(stick, "keyreef-records"), os.DirFS(filepath.Join(stickOf(t, a.Clone()), "keyreef-records"))))
	sync(t, a, stick)
	assert.Less(t, size(t, stick), once*5/4)
	assert.Equal(t, a.Describe(), restored(t, stick).Describe())
}

func TestStationsSyncOneFolderAtOnce(t *testing.T) {
	dir, first := t.TempDir(), teststore.New(t)
	pupils := first.Import("3a", testschool.Names("3a", 4)...)
	var group gosync.WaitGroup
	for i, pupil := range pupils {
		s := merged(t, first)
		runs := testschool.Runs(rand.New(rand.NewPCG(uint64(i), 1)), pupil.ID, 15)
		group.Go(func() {
			for _, run := range runs {
				assert.NoError(t, s.Put(run))
				_, err := exchange.Sync(s.Store, dir, nil)
				assert.NoError(t, err)
			}
		})
	}
	group.Wait()
	assert.Equal(t, 60, sync(t, teststore.New(t), dir).RunsIn)
}

// carrier copies the changes of one station's folder to the others, as a file
// synchroniser does, but late, twice, out of order, and sometimes cut short.
type carrier struct {
	t       *testing.T
	random  *rand.Rand
	folders []string
	seen    []map[string]bool
	pending []delivery
}

type delivery struct {
	to      int
	name    string
	content []byte // nil to remove the file
}

func (c *carrier) collect(from int) {
	now := map[string]bool{}
	send := func(name string, content []byte) {
		for to := range c.folders {
			if to != from {
				c.pending = append(c.pending, delivery{to, name, content})
			}
		}
	}
	for path, content := range teststore.Contents(c.t, filepath.Join(c.folders[from], "keyreef-records")) {
		if now[filepath.Base(path)] = true; !c.seen[from][filepath.Base(path)] {
			send(filepath.Base(path), content)
		}
	}
	for name := range c.seen[from] {
		if !now[name] {
			c.pending = slices.DeleteFunc(c.pending, func(d delivery) bool { return d.name == name })
			send(name, nil)
		}
	}
	c.seen[from] = now
	slices.SortFunc(c.pending, func(a, b delivery) int { return cmp.Or(cmp.Compare(a.name, b.name), a.to-b.to) })
}

func (c *carrier) deliver(share float64, mishaps bool) {
	c.pending = slices.DeleteFunc(c.pending, func(d delivery) bool {
		if c.random.Float64() >= share {
			return false
		}
		path := filepath.Join(c.folders[d.to], "keyreef-records", d.name)
		if c.seen[d.to][d.name] = true; d.content == nil {
			delete(c.seen[d.to], d.name)
			require.NoError(c.t, os.RemoveAll(path))
			return true
		}
		switch luck := c.random.IntN(60); {
		case mishaps && luck == 0:
			d.content = d.content[:c.random.IntN(len(d.content))]
		case mishaps && luck == 1:
			require.NoError(c.t, os.WriteFile(strings.Replace(path, ".keyreef", " (1).keyreef", 1), d.content, 0o600))
		}
		require.NoError(c.t, os.WriteFile(path, d.content, 0o600))
		return true
	})
}

func TestTwelveLinkedStationsEndTheSame(t *testing.T) {
	testschool.ForSeeds(t, max(*seeds/5, 1), func(t *testing.T, random *rand.Rand) {
		first, c := teststore.New(t), &carrier{t: t, random: random}
		pupils := first.Import("3a", testschool.Names("3a", 6)...)
		var stations []*teststore.Station
		for range 12 {
			s := merged(t, first)
			stations, c.folders, c.seen = append(stations, s), append(c.folders, stickOf(t, s)), append(c.seen, nil)
		}
		now := time.Unix(0, 0)
		link := func(i int) (wrote bool) {
			now = now.Add(time.Minute)
			summary, err := (&exchange.Link{Store: stations[i].Store, Dir: c.folders[i]}).Sync(now)
			if err != nil {
				require.Equal(t, store.Damaged, teststore.ErrorOf[*exchange.Error](t, err).Reason)
			}
			c.collect(i)
			return summary.Written != ""
		}
		for i := range stations {
			link(i)
		}
		typed := map[profiles.ID]int{}
		for step := range 80 {
			i := random.IntN(len(stations))
			pupil := testschool.Pick(random, testschool.Everyone(stations[i].School())...)
			stations[i].Type(random, 1, pupil)
			typed[pupil.ID]++
			if step%30 == 29 {
				stations[i].Erase(pupils[step/30])
				stations[i] = stations[i].Restart()
			}
			link(i)
			c.deliver(0.2, true)
		}
		for round, busy := 0, true; busy || len(c.pending) > 0; round++ {
			require.Less(t, round, 10, "the folder comes to rest")
			busy = false
			for i := range stations {
				// A station that sets a cut file aside writes nothing, yet those before it must look again.
				busy = busy || len(c.pending) > 0
				c.deliver(1, false)
				busy = link(i) || busy
			}
		}

		for i, s := range stations {
			require.Equal(t, stations[0].Describe(), s.Describe())
			for _, erased := range pupils[:2] {
				require.Empty(t, append(teststore.Holding(t, c.folders[i], erased.FirstName), teststore.Holding(t, s.Dir, erased.FirstName)...))
			}
		}
		for _, pupil := range pupils[2:] {
			require.Equal(t, typed[pupil.ID], stations[0].RunCount(pupil.ID))
		}
		require.Less(t, size(t, c.folders[0]), 2*size(t, stickOf(t, stations[0])))
	})
}
