package profiles_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
)

func TestReefsMergeThingByThing(t *testing.T) {
	here := profiles.NewSchool(nil)
	child := here.AddPupil(here.AddClass("3b", profiles.DefaultSettings()).ID, "Mia", "Berg", "").ID
	here.ArrangeReef(child, profiles.Reef{0: {Spot: 0}, 1: {Spot: 1}, 2: {Spot: 2}})
	there := profiles.NewSchool(here.TakeUnsaved())

	here.ArrangeReef(child, profiles.Reef{0: {Spot: 10}, 1: {Spot: 1}, 2: {Spot: 12}})
	there.ArrangeReef(child, profiles.Reef{0: {Spot: 0}, 1: {Spot: 21}, 2: {Spot: 22}})
	there.ArrangeReef(child, profiles.Reef{2: {Spot: 32}, 70: {Spot: 5, Look: 3}})

	all := slices.Concat(here.Records(), there.Records())
	want := profiles.Reef{0: {Spot: 10}, 1: {Spot: 21}, 2: {Spot: 32}, 70: {Spot: 5, Look: 3}}
	assert.Equal(t, want, profiles.NewSchool(all).Reef(child))
	slices.Reverse(all)
	assert.Equal(t, want, profiles.NewSchool(all).Reef(child))
}

func TestAReefIsStoredOnlyWhenItChangesAndIsErasedWithItsChild(t *testing.T) {
	school := profiles.NewSchool(nil)
	class := school.AddClass("3b", profiles.DefaultSettings()).ID
	mia, ben := school.AddPupil(class, "Mia", "Berg", "").ID, school.AddPupil(class, "Ben", "Roth", "").ID
	school.TakeUnsaved()
	for range 2 {
		school.ArrangeReef(mia, profiles.Reef{4: {Spot: 7}})
	}
	records := school.TakeUnsaved()
	require.Len(t, records, 1)
	assert.Empty(t, school.Reef(ben))

	school.ErasePupil(mia)
	assert.True(t, school.Erased(records[0]))
	assert.Empty(t, school.Reef(mia))
}
