package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/internal/testschool"
	"keyreef/profiles/internal/teststore"
)

func TestAnErasedChildIsInNoByteOfTheFolder(t *testing.T) {
	s, random := teststore.New(t), testschool.Seed(t, 1)
	pupils := s.Import("3a", "Quirina Zwiebelberg id-4711", "Tom Brook")
	s.Type(random, 20, pupils...)
	require.NoError(t, s.Backup())
	s.Change(func(school *profiles.School) {
		renamed := pupils[0]
		renamed.FirstName = "Quirinella"
		school.UpdatePupil(renamed)
	})
	require.NoError(t, s.Backup())

	// The set-aside file holds the name in a record that cannot be read.
	require.NoError(t, s.Close())
	teststore.Spoil(t, s.File(), teststore.FlipIn("Zwiebelberg"))
	s = teststore.Open(t, s.Dir)
	require.Len(t, teststore.Holding(t, s.Dir, "Zwiebelberg"), 4)
	run := s.ProgressOf(pupils[0].ID).Runs()[0].ID

	s.Erase(pupils[0])
	for _, trace := range []string{"Quirin", "Zwiebelberg", "id-4711", string(run[:])} {
		assert.Empty(t, teststore.Holding(t, s.Dir, trace), trace)
	}
	assert.Len(t, teststore.Holding(t, s.Dir, "Brook"), 3, "the store, a backup and the set-aside file")
	assert.Equal(t, 20, s.Restart().ProgressOf(pupils[1].ID).RunCount())
}

func TestErasingAClassTakesItsChildrenAndWords(t *testing.T) {
	s := teststore.New(t)
	pupils := s.Import("Hedgehogs", "Quirina Zwiebelberg", "Tom Brook")
	other := s.Import("Otters", "Ana Ruiz")[0]
	s.Type(testschool.Seed(t, 1), 3, pupils...)
	s.Change(func(school *profiles.School) {
		school.AddWordList(pupils[0].Class, "Week 1", []string{"necessary"})
		pupils[1].Class = other.Class
		school.UpdatePupil(pupils[1])
		school.EraseClass(pupils[0].Class)
	})
	for _, trace := range []string{"Hedgehogs", "Quirina", "necessary"} {
		assert.Empty(t, teststore.Holding(t, s.Dir, trace), trace)
	}
	assert.Len(t, s.School().Pupils(other.Class), 2)
	assert.Equal(t, 3, s.RunsNotOnStick())
	requireSound(t, s)
}

func TestRecordsOfAnErasedChildAreTurnedAway(t *testing.T) {
	s, school := teststore.New(t), profiles.NewSchool(nil)
	pupil := testschool.Import(school, "3a", "Quirina Zwiebelberg")[0]
	old := append(school.TakeUnsaved(), testschool.Runs(testschool.Seed(t, 1), pupil.ID, 2)...)
	require.NoError(t, s.Put(old...))
	s.Erase(pupil)
	before := teststore.Contents(t, s.Dir)
	require.NoError(t, s.Merge(old...))
	assert.Equal(t, before, teststore.Contents(t, s.Dir))
}
