package profiles

// This file tells what the school's stations know of each other.

import (
	"cmp"
	"slices"

	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/released"
)

// Tags of the records about a station.
const (
	tagLinkID   record.Tag = 1 // LinkID
	tagInUse    record.Tag = 1 // Retirement, after tagCounter: it takes one back
	tagErasures record.Tag = 1 // Receipt: their count, and the sum of their checksums
)

// KnownStation is one card that has been in use at the school. A replacement
// card is another, whatever its name.
type KnownStation struct {
	ID      ID
	Name    string   // "" if it was never named
	LinkIDs []string // several if the card was cloned, or its link was set up anew
	Retired bool

	Report   StationReport // its latest
	Reported bool

	// LacksErasures says that it has not confirmed every erasure that is known here.
	LacksErasures bool
}

// KnownStations returns every station that has a name or has told of itself. Those
// in use come first, by name.
func (s *School) KnownStations() []KnownStation {
	names := map[ID]string{}
	for _, r := range s.records {
		if r.Kind() == record.LinkID || r.Kind() == record.StationReport {
			names[r.Owner()] = ""
		}
	}
	for _, named := range s.Stations() {
		names[named.ID] = named.Name
	}
	var stations []KnownStation
	for id, name := range names {
		station := KnownStation{ID: id, Name: name, LinkIDs: s.linkIDsOf(id), Retired: s.IsRetired(id)}
		station.Report, station.Reported = s.LastReport(id)
		_, station.LacksErasures = s.Receipt(id)
		stations = append(stations, station)
	}
	slices.SortFunc(stations, func(a, b KnownStation) int {
		return cmp.Or(cmp.Compare(flag(a.Retired), flag(b.Retired)), compareNumbered(a.Name, b.Name), a.ID.Compare(b.ID))
	})
	return stations
}

// KnowsStation reports whether a station is among the KnownStations.
func (s *School) KnowsStation(id ID) bool {
	return s.stations[id] != nil || len(s.about(id, record.LinkID))+len(s.about(id, record.StationReport)) > 0
}

// AddLinkID records what a station is called on the link. The text means nothing here.
// Earlier ids stay, or two clones of one card would overrule each other for ever.
func (s *School) AddLinkID(station ID, linkID string) {
	r := record.Derived(record.LinkID, station, record.Fields{}.With(tagLinkID, record.Value(linkID)))
	if linkID != "" && !slices.Contains(s.records, r) {
		s.note(r)
	}
}

// LinkIDs returns the link ids of the stations that are not retired, sorted.
func (s *School) LinkIDs() (ids []string) {
	for _, r := range s.records {
		if r.Kind() == record.LinkID && !s.IsRetired(r.Owner()) {
			ids = append(ids, string(r.Field(tagLinkID)))
		}
	}
	return distinct(ids)
}

func (s *School) linkIDsOf(station ID) (ids []string) {
	for _, r := range s.about(station, record.LinkID) {
		ids = append(ids, string(r.Field(tagLinkID)))
	}
	return distinct(ids)
}

func (s *School) about(station ID, kind record.Kind) []Record {
	return s.counted(kind, func(owner ID) bool { return owner == station })
}

// IsRetired reports whether a teacher has taken a station out of use. Nothing that
// the station says of itself changes that.
func (s *School) IsRetired(station ID) bool {
	decisions := s.about(station, record.Retirement)
	return len(decisions) > 0 && decisions[len(decisions)-1].Field(tagInUse) == ""
}

// Retire takes a station out of use, at another station that is in use. Its runs
// stay, and any that come from it later still count.
func (s *School) Retire(station, at ID) {
	if !s.IsRetired(at) {
		s.setInUse(station, at, false)
	}
}

// Reinstate takes a retirement back, at any other station. A retired one will do,
// since two stations may have retired each other.
func (s *School) Reinstate(station, at ID) { s.setInUse(station, at, true) }

func (s *School) setInUse(station, at ID, inUse bool) {
	if station != at && s.IsRetired(station) == inUse {
		counter := counterAfter(s.about(station, record.Retirement))
		s.note(record.New(record.Retirement, NewID(), station, record.Fields{}.With(tagCounter, counter).With(tagInUse, flag(inUse))))
	}
}

// Receipt returns the record by which a station confirms the erasures that are
// known here, and whether that is still to come. Erasures travel with the receipt
// and are never dropped, so their tally tells all.
func (s *School) Receipt(station ID) (receipt Record, due bool) {
	var tally record.Tally
	seen := map[Record]bool{}
	for _, r := range s.records {
		if r = released.Convert(r); r.Kind().Tombstone() && !seen[r] {
			seen[r] = true
			tally.Add(r)
		}
	}
	receipt = record.Derived(record.Receipt, station, record.Fields{}.With(tagErasures, record.Numbers(int64(tally.Count), int64(tally.Sum))))
	return receipt, tally.Count > 0 && !slices.Contains(s.records, receipt)
}
