package exchange_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles/internal/testschool"
	"keyreef/profiles/internal/teststore"
)

// releasedFolder returns a copy of what the first release wrote about made-up children:
//
//	before-guess  Ada and Ben with two runs each, and Cem with none
//	after-guess   the same station, which erased them all when it met an erased trial class
//	joint-runs    Mia, entered on two stations and joined, with three runs under the lower id
//	store         the store of that station
//	empty-copy    the other station, which knows only the lower id
func releasedFolder(t *testing.T, name string) string {
	return teststore.Copy(t, filepath.Join("testdata", "format1-erasures", name))
}

func runCounts(s *teststore.Station) map[string]int {
	counts := map[string]int{}
	for _, pupil := range testschool.Everyone(s.School()) {
		counts[pupil.FirstName] = s.RunCount(pupil.ID)
	}
	return counts
}

func TestAGuessOfTheFirstReleaseCostsNoRunInEitherOrder(t *testing.T) {
	for _, order := range [][]string{{"before-guess", "after-guess"}, {"after-guess", "before-guess"}} {
		s := teststore.New(t)
		for _, name := range order {
			sync(t, s, releasedFolder(t, name))
		}
		s = s.Restart()
		assert.Equal(t, map[string]int{"Ada": 2, "Ben": 2}, runCounts(s))
		assert.Equal(t, "3a", s.School().Classes()[0].Name)
		assert.Len(t, s.School().Questions(), 2)
		assert.Empty(t, teststore.Holding(t, s.Dir, "Kelp"), "a child with no work goes unasked")
		assert.Equal(t, s.Describe(), merged(t, s).Describe())

		erasing := s.Clone()
		erasing.AnswerAll(true)
		assert.Empty(t, teststore.Holding(t, erasing.Dir, "Moss"))

		s.AnswerAll(false)
		assert.Zero(t, sync(t, s, releasedFolder(t, "after-guess")).Questions)
		assert.Equal(t, map[string]int{"Ada": 2, "Ben": 2}, runCounts(s))
	}
}

func TestJointRunsOfTheFirstReleaseOutlastAnErasedCopy(t *testing.T) {
	other := teststore.New(t)
	sync(t, other, releasedFolder(t, "empty-copy"))
	other.Erase(testschool.Everyone(other.School())[0])

	updated := teststore.Open(t, releasedFolder(t, "store"))
	sync(t, updated, stickOf(t, other))
	sync(t, other, releasedFolder(t, "joint-runs"))
	for _, s := range []*teststore.Station{updated.Restart(), other} {
		require.Equal(t, map[string]int{"Mia": 3}, runCounts(s))
		assert.Equal(t, 3, s.ProgressOf(testschool.Everyone(s.School())[0].ID).RunCount())
		s.AnswerAll(true)
		assert.Empty(t, teststore.Holding(t, s.Dir, "Weber"))
		assert.Zero(t, sync(t, s, t.TempDir()).RunsOut)
	}
}
