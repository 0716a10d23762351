package profiles

// This file tells which week it is. A station has no clock, so a teacher says so
// with a mark. Counters order the marks. A date only labels one, and can be corrected.

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"keyreef/profiles/internal/record"
)

// Mark is the start of a week, for the whole school.
type Mark struct {
	ID      ID
	Date    time.Time // a day, at midnight UTC
	NewTerm bool
	Station ID // where it was made

	place, revision int
}

// Week is all the marks whose dates lie between one Monday and the next.
type Week struct {
	Date    time.Time // the earliest of them; zero for the time before any mark
	NewTerm bool
}

// Calendar is a school's weeks. They are known by their index in Weeks.
type Calendar struct {
	Weeks []Week // the first is the time before any mark, and the last is this week
	Marks []Mark // the oldest first

	weekOf map[ID]int
}

// Tags of a mark. Its owner is the mark itself, and tagCounter counts its corrections.
const (
	tagPlace   record.Tag = 1 // one above that of every mark that its station knew
	tagDay     record.Tag = 2
	tagNewTerm record.Tag = 3
	tagMadeAt  record.Tag = 4
)

// StartWeek begins a week or a term, and returns its mark.
func (s *School) StartWeek(date time.Time, newTerm bool, station ID) ID {
	mark := Mark{ID: NewID(), Date: date, NewTerm: newTerm, Station: station, place: s.Calendar().latest().place + 1}
	s.change(mark.encode())
	return mark.ID
}

// CorrectMark gives a mark another label. Its runs and tasks stay with it.
func (s *School) CorrectMark(id ID, date time.Time, newTerm bool) {
	for _, mark := range s.Calendar().Marks {
		if mark.ID == id {
			mark.Date, mark.NewTerm, mark.revision = date, newTerm, mark.revision+1
			s.change(mark.encode())
		}
	}
}

func (m Mark) encode() Record {
	return record.New(record.Mark, NewID(), m.ID, record.Fields{}.
		With(tagCounter, number(m.revision)).With(tagPlace, number(m.place)).With(tagDay, encodeDay(m.Date)).
		With(tagNewTerm, flag(m.NewTerm)).With(tagMadeAt, record.IDs(m.Station)))
}

// encodeDay keeps the day as the station's own time zone has it.
func encodeDay(date time.Time) record.Value {
	return record.Numbers(date.Year(), int(date.Month()), date.Day())
}

func decodeDay(value record.Value) time.Time {
	return time.Date(count(&value), time.Month(count(&value)), count(&value), 0, 0, 0, 0, time.UTC)
}

// Calendar returns the school's weeks. A week stands where its latest mark does,
// so a station that hears of it late does not move it back.
func (s *School) Calendar() Calendar {
	marks := map[ID]Mark{}
	for _, r := range s.counted(record.Mark, func(ID) bool { return true }) {
		marks[r.Owner()] = Mark{
			ID: r.Owner(), Date: decodeDay(r.Field(tagDay)), NewTerm: r.Field(tagNewTerm) != "", Station: r.Field(tagMadeAt).ID(),
			place: r.Field(tagPlace).Int(), revision: r.Field(tagCounter).Int(),
		}
	}
	c := Calendar{weekOf: map[ID]int{}, Marks: slices.SortedFunc(maps.Values(marks), func(a, b Mark) int {
		return cmp.Or(cmp.Compare(a.place, b.place), a.Date.Compare(b.Date), a.ID.Compare(b.ID))
	})}
	var mondays []time.Time
	for _, mark := range c.Marks {
		start := monday(mark.Date)
		mondays = append(slices.DeleteFunc(mondays, start.Equal), start)
	}
	c.Weeks = make([]Week, 1+len(mondays))
	for _, mark := range c.Marks {
		index := 1 + slices.IndexFunc(mondays, monday(mark.Date).Equal)
		week := &c.Weeks[index]
		if week.Date.IsZero() || mark.Date.Before(week.Date) {
			week.Date = mark.Date
		}
		c.weekOf[mark.ID], week.NewTerm = index, week.NewTerm || mark.NewTerm
	}
	return c
}

func monday(day time.Time) time.Time { return day.AddDate(0, 0, -(int(day.Weekday())+6)%7) }

// counted returns the living records of a kind whose owners are wanted, the lowest counter first.
func (s *School) counted(kind record.Kind, wanted func(owner ID) bool) []Record {
	var records []Record
	for _, r := range s.records {
		if r.Kind() == kind && wanted(r.Owner()) && !s.erasures.reach(r) {
			records = append(records, r)
		}
	}
	slices.SortFunc(records, func(a, b Record) int {
		return cmp.Or(cmp.Compare(a.Field(tagCounter).Int(), b.Field(tagCounter).Int()), a.ID().Compare(b.ID()))
	})
	return records
}

// counterAfter returns the counter of a record that follows those from counted.
func counterAfter(records []Record) record.Value {
	if len(records) == 0 {
		return number(1)
	}
	return number(records[len(records)-1].Field(tagCounter).Int() + 1)
}

// LatestMark returns the mark that a run typed now belongs to, or the zero ID.
func (c Calendar) LatestMark() ID { return c.latest().ID }

func (c Calendar) latest() Mark {
	if len(c.Marks) == 0 {
		return Mark{}
	}
	return c.Marks[len(c.Marks)-1]
}

// ThisWeek returns the index of the last week.
func (c Calendar) ThisWeek() int { return max(len(c.Weeks)-1, 0) }

// WeekOf returns the index of a mark's week. That of no mark is 0, and so is that
// of a mark which has not arrived yet.
func (c Calendar) WeekOf(mark ID) int { return c.weekOf[mark] }

// TermStart returns the index of the first week of the term that a week lies in.
func (c Calendar) TermStart(week int) int {
	for week > 0 && !c.Weeks[week].NewTerm {
		week--
	}
	return week
}

// NextDate returns the date to offer for a new week. It goes by the clock only
// when that has moved on by a likely amount, and passes over one unlikely label.
func (c Calendar) NextDate(clock time.Time) time.Time {
	const longestHoliday, year = 100 * 24 * time.Hour, 366 * 24 * time.Hour
	today, this := decodeDay(encodeDay(clock)), c.ThisWeek()
	if this == 0 {
		return today
	}
	last := c.Weeks[this].Date
	if before := c.Weeks[this-1].Date; this > 1 && last.Sub(before).Abs() > year && last.Sub(today).Abs() > year {
		last = before.AddDate(0, 0, 7)
	}
	if monday(today).After(last) && today.Sub(last) < longestHoliday {
		return today
	}
	return last.AddDate(0, 0, 7)
}
