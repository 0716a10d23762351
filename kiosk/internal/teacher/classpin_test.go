package teacher_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
)

const owlsPIN = "1357"

// twoClasses gives a station the Zebras, and then the Owls, who have their own PIN and the login screen.
func (r room) twoClasses() (owls, zebras []profiles.Pupil) {
	zebras = r.Enrol("Zebras", profiles.DefaultSettings(), "Xanthe Quux", "Yorick Quux")
	owls = r.Enrol("Owls", profiles.DefaultSettings(), "Ada Reed", "Ben Stone", "Şükrü Demir")
	r.Keeper.Change(func(s *profiles.School) { s.SetClassPIN(owls[0].Class, owlsPIN) })
	return owls, zebras
}

func (r room) tryPIN(pin string) { r.keys("⇥" + pin + "↵") }

func TestAClassGetsItsOwnPINWhichTravelsAndTheStationsPINClearsIt(t *testing.T) {
	r := blank(t)
	r.twoClasses()
	r.unlock()
	r.keys("→8")
	r.pick("The class's own PIN")
	r.Sees("Zebras", "It opens only this class")
	for _, taken := range []string{classroom.PIN, owlsPIN} {
		r.keys(taken + "↵" + taken + "↵")
		r.Sees("That PIN is in use")
	}
	r.keys("9753↵ 9753↵")
	r.Sees("The class's PIN is set")
	r.keys("↵⎋")
	stick := r.stick()
	r.keys("4↵")

	other := blank(t)
	other.Keeper.ChangeStation(func(s *profiles.Station) { s.SetPIN("8080") })
	other.Start()
	r.carry(stick, other)
	other.tryPIN("8080")
	other.keys("4↵⎋")
	other.tryPIN("9753")
	other.Sees("Teacher's menu", "Zebras · 2 children")
	other.keys("21")
	other.Sees("Who are you? · Zebras")

	other.tryPIN("8080")
	other.keys("9")
	other.pick("Change the PIN")
	other.keys("9753↵ 9753↵")
	other.Sees("That PIN is in use")
	other.keys("⎋⎋8")
	other.pick("The class's own PIN")
	other.pick("Take the PIN away")
	other.keys("↵⎋⎋")
	other.Start()
	other.tryPIN("9753")
	other.Sees("That is not the PIN")
}

func TestAClassPINLeadsToNoOtherClassAndToNothingOfTheStation(t *testing.T) {
	r := blank(t)
	owls, _ := r.twoClasses()
	r.askAcrossClasses(owls[0])
	r.unlock()
	r.Sees("question")
	r.keys("⎋")

	r.tryPIN(owlsPIN)
	r.SeesNo("question")
	for _, road := range []struct{ keys, back string }{{"→", ""}, {"2", "⎋"}, {"3", "⎋"}, {"77", "⎋⎋"}} {
		r.keys(road.keys)
		r.SeesNo("Zebras", "Quux", "Xanthe")
		r.keys(road.back)
	}
	r.keys("71↵")
	r.pick("Join")
	r.Sees("Ben Stone")
	r.SeesNo("Quux")
	r.keys("⎋⎋⎋⎋")
	for _, road := range []struct{ keys, back string }{
		{"9", ""}, {"22", ""}, {"73", "⎋"}, {"74", "⎋"}, {"75", "⎋"}, {"76", "⎋"}, {"78", "⎋"}, {"79", "⎋"}, {"71↵7", "⎋⎋⎋"}, {"89", "⎋"},
	} {
		r.Sees("Teacher's menu")
		r.keys(road.keys)
		r.Sees("This needs the station's PIN")
		r.keys("↵" + road.back)
	}

	r.stick()
	r.keys("4")
	r.Sees("You can pull the stick out")
	r.SeesNo("Questions")
	r.keys("↵72")
	r.lines("Cem", "Kaya")
	assert.Contains(t, r.names("Owls"), "Cem/Kaya")
}

// askAcrossClasses lets another station enter a child with the same school id in the Zebras.
func (r room) askAcrossClasses(pupil profiles.Pupil) {
	r.Keeper.ChangePupil(pupil.ID, func(p *profiles.Pupil) { p.SchoolID = "77" })
	elsewhere := profiles.NewSchool(nil)
	elsewhere.AddPupil(elsewhere.AddClass("Zebras", profiles.DefaultSettings()).ID, pupil.FirstName, "Quux", "77")
	require.NoError(r.T, r.Keeper.Flush())
	require.NoError(r.T, r.Store.Merge(elsewhere.TakeUnsaved()...))
	require.NoError(r.T, r.Store.Put(r.Store.School().Matches()...)) // as a sync does
	r.Start()
	require.NotEmpty(r.T, r.Keeper.School().Questions())
}

func TestAChildWhoMovesAwayDuringTheQuestionIsNotErased(t *testing.T) {
	r := blank(t)
	owls, zebras := r.twoClasses()
	r.tryPIN(owlsPIN)
	r.keys("71↵9")
	r.mergeLate(func(s *profiles.School) {
		owls[0].Class = zebras[0].Class
		s.UpdatePupil(owls[0])
	})
	r.keys("2")
	r.SeesNo("is erased")
	assert.Contains(t, r.names("Zebras"), "Ada/Reed")
}

func TestAPINThatArrivesTwiceNeverOpensMore(t *testing.T) {
	r := blank(t)
	_, zebras := r.twoClasses()
	r.mergeLate(func(s *profiles.School) { s.SetClassPIN(zebras[0].Class, owlsPIN) })
	r.tryPIN(owlsPIN)
	r.Sees("so it opens neither")
	r.keys("↵")
	r.Sees("Who are you?")

	r.mergeLate(func(s *profiles.School) { s.SetClassPIN(zebras[0].Class, classroom.PIN) })
	r.unlock()
	r.Sees("the same PIN as this station")
	r.keys("↵")
	r.Sees("Zebras · 2 children")
	r.keys("9")
	r.Sees("This needs the station's PIN")
}

func TestAClassPINBuysNoQuickGuesses(t *testing.T) {
	r := blank(t)
	r.twoClasses()
	r.keys("⇥ 0000↵ 0001↵" + owlsPIN + "↵")
	r.Sees("Teacher's menu")
	r.keys("⎋⇥ 0002↵")
	r.Sees("Next try in 5 seconds")
	r.keys(owlsPIN + "↵")
	r.SeesNo("Teacher's menu")
	r.Wait(5 * time.Second)
	r.keys(owlsPIN + "↵ ⎋")
	r.tryPIN(owlsPIN)
	r.Sees("Teacher's menu")
}

func TestAStationCanLetAnyoneSwitchClass(t *testing.T) {
	r := blank(t)
	r.twoClasses()
	r.SeesNo("Other class")
	r.unlock()
	r.keys("9")
	r.pick("Anyone may switch class")
	r.keys("⎋⎋")
	r.Start()
	r.Sees("icons/class")
	r.keys("←↵")
	r.Sees("Which is your class?", "Owls", "Zebras")
	r.keys("→↵")
	r.Sees("Who are you? · Zebras", "Xanthe")
	assert.Equal(t, r.class("Zebras").ID, r.Store.Station().ActiveClass)
}

func TestThePINScreensFit(t *testing.T) {
	inEveryLanguage(t, func(t tour) {
		_, zebras := t.twoClasses()
		t.Keeper.ChangeStation(func(s *profiles.Station) { s.AnyoneSwitchesClass = true })
		t.Start()
		t.visit("which-class", "←↵")
		t.menu("class-home", "⎋⇥"+owlsPIN+"↵", 11)
		t.menu("class-children", "7", 9)
		t.visit("needs-station", "3")
		t.menu("class-settings", "↵⎋8", 9)
		t.keys("⎋⎋")
		t.unlock()
		t.menu("switching", "9↑", 13)
		t.visit("class-pin", "⎋89")
		t.visit("class-pin-taken", "1"+classroom.PIN+"↵"+classroom.PIN+"↵")
		t.visit("class-pin-set", "2468 0↵ 2468 0↵")
		t.keys("↵⎋⎋")
		t.mergeLate(func(s *profiles.School) {
			for _, class := range []profiles.ID{zebras[0].Class, t.class("Owls").ID} {
				s.SetClassPIN(class, classroom.PIN)
			}
		})
		t.visit("same-as-station", "⇥"+classroom.PIN+"↵")
		t.visit("shared", "↵")
	})
}
