package exchange_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"keyreef/grading"
	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/internal/testschool"
	"keyreef/profiles/internal/teststore"
)

var seeds = flag.Int("seeds", 5, "how many histories each property of merging is tried on")

func sync(t testing.TB, s *teststore.Station, stick string) exchange.Summary {
	t.Helper()
	summary, err := exchange.Sync(s.Store, stick, nil)
	require.NoError(t, err)
	return summary
}

// stickOf returns a new stick with all that a station has.
func stickOf(t *testing.T, s *teststore.Station) string {
	stick := t.TempDir()
	sync(t, s, stick)
	return stick
}

// merged returns a blank station once it has met each of the others in turn.
func merged(t *testing.T, stations ...*teststore.Station) *teststore.Station {
	blank := teststore.New(t)
	for _, s := range stations {
		sync(t, blank, stickOf(t, s))
	}
	return blank
}

// work is a change by a teacher and a run by a child.
func work(random *rand.Rand, s *teststore.Station, erase bool) {
	s.Change(func(school *profiles.School) { testschool.Meddle(random, school, erase) })
	if pupils := testschool.Everyone(s.School()); len(pupils) > 0 {
		s.Type(random, 1, testschool.Pick(random, pupils...))
	}
}

// history returns three stations that have worked apart and sometimes shared a
// stick. The second runs on a clone of the first one's card. No clock is right.
func history(t *testing.T, random *rand.Rand, erase bool) (a, b, c *teststore.Station) {
	a, c = teststore.New(t), teststore.New(t)
	work(random, a, erase)
	b = a.Clone()
	stick := t.TempDir()
	for range 20 {
		s := testschool.Pick(random, a, b, c)
		if work(random, s, erase); random.IntN(5) == 0 {
			sync(t, s, stick)
		}
	}
	return a, b, c
}

func TestMergingIsCommutativeAndIdempotent(t *testing.T) {
	testschool.ForSeeds(t, *seeds, func(t *testing.T, random *rand.Rand) {
		a, b, _ := history(t, random, true)
		want := merged(t, a, b).Describe()
		require.Equal(t, want, merged(t, b, a).Describe())
		require.Equal(t, want, merged(t, a, b, a, b, b).Describe())
		require.Equal(t, a.Describe(), merged(t, a, a).Describe())
	})
}

func TestMergingIsAssociative(t *testing.T) {
	testschool.ForSeeds(t, *seeds, func(t *testing.T, random *rand.Rand) {
		a, b, c := history(t, random, true)
		require.Equal(t, merged(t, merged(t, a, b), c).Describe(), merged(t, a, merged(t, b, c)).Describe())
	})
}

func TestTwoRoundsOfTheStickMakeAllStationsAgree(t *testing.T) {
	testschool.ForSeeds(t, *seeds, func(t *testing.T, random *rand.Rand) {
		a, b, c := history(t, random, true)
		stick := t.TempDir()
		for _, s := range []*teststore.Station{a, b, c, a, b} {
			sync(t, s, stick)
		}
		require.Equal(t, a.Describe(), b.Describe())
		require.Equal(t, a.Describe(), c.Describe())
	})
}

func TestProgressNeverFalls(t *testing.T) {
	testschool.ForSeeds(t, *seeds, func(t *testing.T, random *rand.Rand) {
		a, b, c := history(t, random, false)
		for _, other := range []*teststore.Station{b, c} {
			a.Type(random, 1, testschool.Pick(random, testschool.Everyone(a.School())...))
			before := map[profiles.ID]*profiles.Progress{}
			for _, pupil := range testschool.Everyone(a.School()) {
				before[pupil.ID] = a.ProgressOf(pupil.ID)
			}
			sync(t, a, stickOf(t, other))
			for pupil, was := range before {
				now := a.ProgressOf(pupil)
				require.GreaterOrEqual(t, now.RunCount(), was.RunCount())
				for _, lesson := range testschool.Lessons() {
					requireNoLower(t, was.Card(lesson), now.Card(lesson))
				}
			}
		}
	})
}

func requireNoLower(t *testing.T, was, now grading.Card) {
	require.GreaterOrEqual(t, now.Stars, was.Stars)
	require.GreaterOrEqual(t, now.Animal, was.Animal)
	require.False(t, was.Best.Beats(now.Best))
	require.True(t, now.OpensNext() || !was.OpensNext())
}

func TestNobodyErasedComesBack(t *testing.T) {
	testschool.ForSeeds(t, *seeds, func(t *testing.T, random *rand.Rand) {
		a, b, c := history(t, random, true)
		a.Import("3a", "Tom Brook")
		old := []string{stickOf(t, a), stickOf(t, b), stickOf(t, c)}
		pupil := testschool.Pick(random, testschool.Everyone(a.School())...)
		ids := a.School().Identities(pupil.ID)
		a.Erase(pupil)
		for _, stick := range old {
			sync(t, a, stick)
			for _, id := range ids {
				_, there := a.School().Pupil(id)
				require.False(t, there)
			}
		}
	})
}
