package profiles_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/internal/record"
)

func TestAClassEnteredTwiceHasOnePINUnderBothIDs(t *testing.T) {
	here, there := profiles.NewSchool(nil), profiles.NewSchool(nil)
	first, second := here.AddClass("3b", profiles.DefaultSettings()), there.AddClass("3b", profiles.DefaultSettings())
	here.SetClassPIN(first.ID, "1111")
	there.Add(here.Records()...)
	require.Len(t, there.Classes(), 1)
	assert.True(t, there.HasClassPIN(second.ID))

	there.SetClassPIN(second.ID, "2222")
	here.Add(there.Records()...)
	assert.Empty(t, here.ClassesWithPIN("1111"))
	assert.Equal(t, here.Classes(), here.ClassesWithPIN("2222"))

	here.ClearClassPIN(first.ID)
	all := here.Records()
	slices.Reverse(all)
	assert.False(t, profiles.NewSchool(all).HasClassPIN(second.ID))
	assert.Empty(t, profiles.NewSchool(all).ClassesWithPIN("2222"))
}

func TestTwentyClassesShareASaltAndTheirPINsGoWithThem(t *testing.T) {
	s := profiles.NewSchool(nil)
	for i := range 20 {
		s.SetClassPIN(s.AddClass("Class "+strconv.Itoa(i), profiles.DefaultSettings()).ID, strconv.Itoa(7000+i))
	}
	opened := s.ClassesWithPIN("7013")
	require.Len(t, opened, 1)
	assert.Equal(t, "Class 13", opened[0].Name)

	s.EraseClass(opened[0].ID)
	salts := map[record.Value]int{}
	for _, r := range s.Records() {
		if r.Kind() == record.ClassPIN && !s.Erased(r) {
			salts[r.Field(1)]++
		}
	}
	require.Len(t, salts, 1, "a try costs one hash for each salt")
	for _, count := range salts {
		assert.Equal(t, 19, count)
	}
}

func TestOneClassSeesAndChangesNoOther(t *testing.T) {
	s := profiles.NewSchool(nil)
	own, other := s.AddClass("3b", profiles.DefaultSettings()), s.AddClass("4a", profiles.DefaultSettings())
	mia, tom := s.AddPupil(own.ID, "Mia", "Berg", ""), s.AddPupil(other.ID, "Tom", "Kern", "")
	s.AddWordList(other.ID, "Secret", []string{"cat"})
	s.TakeUnsaved()

	only := s.Only(own.ID)
	assert.Equal(t, []profiles.Class{own}, only.Classes())
	assert.Equal(t, s.Pupils(own.ID), only.Pupils(own.ID))
	assert.Empty(t, only.Pupils(other.ID))
	assert.Empty(t, only.WordLists(other.ID))
	assert.Empty(t, only.Identities(tom.ID))
	assert.Empty(t, s.Only(profiles.NewID()).Classes())

	s.ChangeOnly(own.ID, func(s *profiles.School) {
		s.ErasePupil(mia.ID)
		s.ErasePupil(tom.ID)
	})
	s.ChangeOnly(own.ID, func(s *profiles.School) { s.SetClassPIN(other.ID, "1111") })
	assert.Empty(t, s.TakeUnsaved())
	s.ChangeOnly(own.ID, func(s *profiles.School) { s.ErasePupil(mia.ID) })
	assert.NotEmpty(t, s.TakeUnsaved())
	assert.Empty(t, s.Pupils(own.ID))
	assert.Len(t, s.Pupils(other.ID), 1)
}
