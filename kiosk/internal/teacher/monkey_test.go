package teacher_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"keyreef/input"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
)

var monkeyKeys = flag.Int("monkey", 400, "how many keys each language's monkey presses")

// TestAMonkeyWithThePINBreaksNothing stays behind the door, where the station's
// own monkey seldom gets far. It starts from the sweep's class and has files to import.
func TestAMonkeyWithThePINBreaksNothing(t *testing.T) {
	inEveryLanguage(t, func(t tour) {
		rng := rand.New(rand.NewPCG(uint64(t.language[0]), uint64(t.language[1])))
		t.Enrol(longClass, profiles.DefaultSettings(), longNames()...)
		t.Machine.PutUpdate(t.stickOfFiles(), "2.0.0")
		steering := []rune("↵↵↵↵↵↵⎋⎋⎋⇥⌫←→↑↓↓1234567890")
		for range *monkeyKeys {
			switch chance := rng.IntN(1000); {
			case slices.ContainsFunc(messages.Languages(), func(code string) bool { return t.Shows(messages.For(code).Get("login.title")) }):
				t.RequireAllSaved()
				t.Keeper.ChangeStation(func(s *profiles.Station) { s.SetPIN(classroom.PIN) })
				t.unlock()
			case chance < 3:
				t.Wait(4 * time.Minute)
			case chance < 6:
				t.Start()
			case chance < 15:
				t.mergeLate(func(s *profiles.School) { changeAtRandom(s, rng) })
			case chance < 60:
				t.MakeTrouble(rng)
			case chance < 180:
				t.Press(input.Code(12 + rng.IntN(44)))
			default:
				t.keys(string(steering[rng.IntN(len(steering))]))
			}
		}
		t.RequireAllSaved()
	})
}

// changeAtRandom does what a teacher at another station might.
func changeAtRandom(s *profiles.School, rng *rand.Rand) {
	for _, class := range s.Classes() {
		pupils := s.Pupils(class.ID)
		if len(pupils) == 0 {
			s.EraseClass(class.ID)
			continue
		}
		one, other := pupils[rng.IntN(min(len(pupils), 3))], pupils[rng.IntN(len(pupils))]
		switch rng.IntN(4) {
		case 0:
			s.ErasePupil(one.ID)
		case 1:
			s.Join(one.ID, other.ID)
		case 2:
			s.Part(one.ID, one.ID)
		default:
			s.AddPupil(class.ID, one.FirstName, one.LastName, "")
		}
	}
}
