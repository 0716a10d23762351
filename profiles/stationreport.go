package profiles

import (
	"time"

	"keyreef/profiles/internal/record"
)

// StationReport is what a station says of itself as it syncs. It travels with the
// station's runs, so whoever has the report has the runs that were typed before it.
type StationReport struct {
	Mark    ID        // the latest that it knew
	Date    time.Time // the day by its own clock, which may be wrong
	Version string
}

// Tags of a station's report, after tagCounter.
const (
	tagReportMark    record.Tag = 1
	tagReportDay     record.Tag = 2
	tagReportVersion record.Tag = 3
)

// Report records a station's report, unless it says the same as the last.
func (s *School) Report(station ID, report StationReport) {
	earlier := s.about(station, record.StationReport)
	r := record.New(record.StationReport, NewID(), station, record.Fields{}.With(tagCounter, counterAfter(earlier)).
		With(tagReportMark, record.IDs(report.Mark)).With(tagReportDay, encodeDay(report.Date)).
		With(tagReportVersion, record.Value(report.Version)))
	if len(earlier) == 0 || decodeReport(earlier[len(earlier)-1]) != decodeReport(r) {
		s.note(r)
	}
}

// LastReport returns the latest of a station's reports that has arrived.
func (s *School) LastReport(station ID) (StationReport, bool) {
	reports := s.about(station, record.StationReport)
	if len(reports) == 0 {
		return StationReport{}, false
	}
	return decodeReport(reports[len(reports)-1]), true
}

func decodeReport(r Record) StationReport {
	return StationReport{
		Mark: r.Field(tagReportMark).ID(), Date: decodeDay(r.Field(tagReportDay)), Version: string(r.Field(tagReportVersion)),
	}
}
