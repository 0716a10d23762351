package keeper

import "keyreef/profiles"

// SetVersion gives the program's version, for the station's reports.
func (k *Keeper) SetVersion(version string) { k.version = version }

// Report tells the other stations, with the next sync, that this one has been heard from.
func (k *Keeper) Report() {
	if k.trouble == nil {
		k.Change(func(s *profiles.School) { s.Report(k.station.ID, k.report()) })
	}
}

func (k *Keeper) report() profiles.StationReport {
	return profiles.StationReport{Mark: k.school.Calendar().LatestMark(), Date: k.date(), Version: k.version}
}

// AddLinkID records what this station is called on the link, unless that is known.
func (k *Keeper) AddLinkID(linkID string) {
	k.Change(func(s *profiles.School) { s.AddLinkID(k.station.ID, linkID) })
}

// LinkIDs returns the link ids of the stations that are not retired, sorted. This
// station's own is among them. They change with Merges, Retire and Reinstate.
func (k *Keeper) LinkIDs() []string { return k.school.LinkIDs() }

// Retire takes another station out of use. A limited keeper cannot.
func (k *Keeper) Retire(station profiles.ID) {
	if !k.IsLimited() {
		k.Change(func(s *profiles.School) { s.Retire(station, k.station.ID) })
	}
}

// Reinstate takes back the retirement of another station. A limited keeper cannot.
func (k *Keeper) Reinstate(station profiles.ID) {
	if !k.IsLimited() {
		k.Change(func(s *profiles.School) { s.Reinstate(station, k.station.ID) })
	}
}
