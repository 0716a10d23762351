package profiles

// This file keeps reports and receipts from piling up for ever. Dropping a record
// means rewriting every file, so old ones go only with an erasure, which does that anyway.

import (
	"slices"

	"keyreef/profiles/internal/record"
)

// Tags of an Outdated record.
const (
	tagOutdatedKind  record.Tag = 1
	tagOutdatedBelow record.Tag = 2
)

// series is one station's records of a kind in which only the latest counts.
type series struct {
	station ID
	kind    record.Kind
}

// placeInSeries returns a record's series and its number there, if it has one. An
// Outdated record has the number of the first that it spares, so a later one outdates it too.
func placeInSeries(r Record) (in series, number int, has bool) {
	switch r.Kind() {
	case record.StationReport:
		return series{r.Owner(), r.Kind()}, r.Field(tagCounter).Int(), true
	case record.Receipt:
		return series{r.Owner(), r.Kind()}, r.Field(tagErasures).Int(), true
	case record.Outdated:
		return series{r.Owner(), record.Kind(r.Field(tagOutdatedKind).Int())}, r.Field(tagOutdatedBelow).Int(), true
	default:
		return series{}, 0, false
	}
}

// outdating returns the records that drop all but the latest of each series.
func (s *School) outdating() (records []Record) {
	numbers := map[series][]int{}
	for _, r := range s.records {
		if in, number, has := placeInSeries(r); has && !s.erasures.reach(r) {
			numbers[in] = append(numbers[in], number)
		}
	}
	for in, all := range numbers {
		if latest := slices.Max(all); slices.Min(all) < latest {
			fields := record.Fields{}.With(tagOutdatedKind, number(int(in.kind))).With(tagOutdatedBelow, number(latest))
			records = append(records, record.Derived(record.Outdated, in.station, fields))
		}
	}
	return records
}
