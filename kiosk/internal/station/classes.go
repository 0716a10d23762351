package station

import (
	"slices"

	"keyreef/profiles"
)

// openClasses returns the classes that anyone may switch between at the login.
func (s *Station) openClasses() []profiles.Class {
	if !s.Keeper.Station().AnyoneSwitchesClass {
		return nil
	}
	return s.Keeper.School().Classes()
}

// switchClass puts a class on every login screen. Turns that are under way go on.
func (s *Station) switchClass(class profiles.ID) {
	s.Keeper.SetActiveClass(class)
	s.refreshSeats()
}

// knowsOthers reports whether a sync has told of another station.
func (s *Station) knowsOthers() bool {
	return slices.ContainsFunc(s.Keeper.School().Stations(), func(other profiles.NamedStation) bool { return other.ID != s.Keeper.Station().ID })
}
