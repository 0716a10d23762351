package profiles

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func together(schools ...*School) *School {
	all := NewSchool(nil)
	for _, s := range schools {
		all.Add(s.Records()...)
	}
	return all
}

func twoStations() (s *School, door, window ID) {
	s, door, window = NewSchool(nil), NewID(), NewID()
	s.NameStation(door, "Door")
	s.NameStation(window, "Window")
	s.AddLinkID(door, "D")
	s.AddLinkID(window, "W")
	return s, door, window
}

func TestALinkIDIsRecordedOnce(t *testing.T) {
	s, door, _ := twoStations()
	s.TakeUnsaved()
	s.AddLinkID(door, "D")
	s.AddLinkID(door, "")
	assert.Empty(t, s.TakeUnsaved())

	s.AddLinkID(door, "CLONE")
	assert.Equal(t, []string{"CLONE", "D", "W"}, NewSchool(s.Records()).LinkIDs())
}

func TestARetiredStationCannotComeBackByItself(t *testing.T) {
	s, door, window := twoStations()
	lost := s.Clone()
	s.Retire(door, window)
	assert.Equal(t, []string{"W"}, s.LinkIDs())

	lost.Report(door, StationReport{Version: "2"})
	lost.Add(s.Records()...)
	lost.NameStation(door, "New")
	lost.AddLinkID(door, "NEW")
	lost.Reinstate(door, door)
	lost.Retire(window, door)
	assert.Equal(t, []string{"W"}, together(s, lost).LinkIDs())

	s.Reinstate(door, window)
	assert.Equal(t, []string{"D", "NEW", "W"}, together(lost, s).LinkIDs())
}

func TestStationsThatRetiredEachOtherCanBeBroughtBack(t *testing.T) {
	a, door, window := twoStations()
	b := a.Clone()
	a.Retire(window, door)
	b.Retire(door, window)
	s := together(a, b)
	assert.Empty(t, s.LinkIDs())
	s.Reinstate(window, door)
	s.Reinstate(door, window)
	assert.Equal(t, []string{"D", "W"}, s.LinkIDs())
}

func TestAReceiptCoversOnlyTheErasuresThatItKnew(t *testing.T) {
	s, door, window := twoStations()
	lacking := func() (names []string) {
		for _, station := range slices.DeleteFunc(s.KnownStations(), func(k KnownStation) bool { return !k.LacksErasures }) {
			names = append(names, station.Name)
		}
		return names
	}
	confirm := func(station ID) {
		receipt, _ := s.Receipt(station)
		s.Add(receipt)
	}
	class := s.AddClass("3b", DefaultSettings())
	mia, ben := s.AddPupil(class.ID, "Mia", "", ""), s.AddPupil(class.ID, "Ben", "", "")
	assert.Empty(t, lacking())
	s.ErasePupil(mia.ID)
	confirm(door)
	assert.Equal(t, []string{"Window"}, lacking())
	s.ErasePupil(ben.ID)
	confirm(window)
	assert.Equal(t, []string{"Door"}, lacking())
}

func TestReportsAndReceiptsDoNotPileUp(t *testing.T) {
	s, door, _ := twoStations()
	class := s.AddClass("3b", DefaultSettings())
	var aboutDoor []int
	for year := range 5 {
		for week := range 10 {
			s.Report(door, StationReport{Version: fmt.Sprint(year, week)})
		}
		s.ErasePupil(s.AddPupil(class.ID, NewID().String(), "", "").ID)
		receipt, _ := s.Receipt(door)
		s = NewSchool(append(slices.DeleteFunc(s.Records(), s.Erased), receipt))

		report, _ := s.LastReport(door)
		assert.Equal(t, fmt.Sprint(year, 9), report.Version)
		aboutDoor = append(aboutDoor, len(slices.DeleteFunc(s.Records(), func(r Record) bool { return r.Owner() != door })))
	}
	assert.Equal(t, []int{5, 6, 7, 7, 7}, aboutDoor)
}
