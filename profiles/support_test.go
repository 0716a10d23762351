package profiles_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"keyreef/grading"
	"keyreef/input/layout"
	"keyreef/profiles"
)

func supportOf(s *profiles.School, id profiles.ID) profiles.Support {
	pupil, _ := s.Pupil(id)
	return pupil.Support
}

func TestSupportIsKeptWholeAndCanBeTakenBack(t *testing.T) {
	s := profiles.NewSchool(nil)
	pupil := s.AddPupil(s.AddClass("3a", profiles.DefaultSettings()).ID, "Ana", "Ruiz", "").ID
	all := profiles.Support{
		Hands: layout.RightHand, StickyShift: true, SteadyKeys: 300 * time.Millisecond, PassMark: grading.FinishOnly, ReadingHelp: true,
		Sound: profiles.Own[bool]{IsSet: true}, Slips: profiles.Own[bool]{IsSet: true}, Games: profiles.Own[bool]{IsSet: true},
		Keyboard: profiles.Own[profiles.KeyboardHelp]{IsSet: true}, TurnMinutes: profiles.Own[int]{IsSet: true},
		Language: "es", PracticeKeys: "bdñ",
	}
	s.SetSupport(pupil, all)
	assert.Equal(t, all, supportOf(profiles.NewSchool(s.TakeUnsaved()), pupil))
	class := profiles.ClassSettings{Language: "en", Layout: "es", Slips: true, Keyboard: profiles.KeyboardNever, Sound: true, Games: true, TurnMinutes: 5}
	assert.Equal(t, profiles.ClassSettings{Language: "es", Layout: "es"}, all.Over(class))
	assert.Equal(t, class, profiles.Support{}.Over(class))

	s.SetSupport(pupil, all)
	assert.Empty(t, s.TakeUnsaved())
	s.SetSupport(pupil, profiles.Support{})
	assert.Zero(t, supportOf(profiles.NewSchool(s.Records()), pupil))
}

func TestSupportFromTwoStationsAddsUp(t *testing.T) {
	here := profiles.NewSchool(nil)
	pupil := here.AddPupil(here.AddClass("3a", profiles.DefaultSettings()).ID, "Ana", "Ruiz", "").ID
	there := here.Clone()
	here.SetSupport(pupil, profiles.Support{Hands: layout.LeftHand})
	there.SetSupport(pupil, profiles.Support{ReadingHelp: true})
	here.Add(there.Records()...)
	there.Add(here.Records()...)
	want := profiles.Support{Hands: layout.LeftHand, ReadingHelp: true}
	assert.Equal(t, []profiles.Support{want, want}, []profiles.Support{supportOf(here, pupil), supportOf(there, pupil)})
}
