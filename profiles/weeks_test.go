package profiles

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func day(text string) time.Time {
	date, _ := time.Parse(time.DateOnly, text)
	return date
}

func labels(c Calendar) (dates []string) {
	for _, week := range c.Weeks[1:] {
		dates = append(dates, week.Date.Format(time.DateOnly))
	}
	return dates
}

func TestMarksLabelledWithOneWeekShowAsOne(t *testing.T) {
	here := NewSchool(nil)
	here.StartWeek(day("2026-09-07"), true, ID{})
	late := here.Clone()
	here.StartWeek(day("2026-09-14"), false, ID{})
	third := here.StartWeek(day("2026-09-21"), false, ID{})
	alsoThird := late.StartWeek(day("2026-09-27"), false, ID{})

	c := NewSchool(append(late.Records(), here.Records()...)).Calendar()
	assert.Equal(t, []string{"2026-09-07", "2026-09-14", "2026-09-21"}, labels(c))
	assert.Equal(t, []int{0, 3, 3, 3, 1}, []int{c.WeekOf(ID{}), c.WeekOf(third), c.WeekOf(alsoThird), c.ThisWeek(), c.TermStart(3)})
}

func TestAWrongDateDecidesNoOrderAndCanBeCorrected(t *testing.T) {
	for _, wrongDate := range []string{"2062-09-14", "2026-09-07", "1970-01-01"} {
		s := NewSchool(nil)
		s.StartWeek(day("2026-09-07"), true, ID{})
		wrong := s.StartWeek(day(wrongDate), false, ID{})
		next := s.StartWeek(day("2026-09-21"), false, ID{})
		assert.Equal(t, next, s.Calendar().LatestMark())

		s.CorrectMark(wrong, day("2026-09-14"), false)
		assert.Equal(t, []string{"2026-09-07", "2026-09-14", "2026-09-21"}, labels(s.Calendar()))
		assert.Equal(t, 2, s.Calendar().WeekOf(wrong))
	}
}

func TestTheDateOnOfferIsNotMisledByAClockOrALabel(t *testing.T) {
	for name, c := range map[string]struct{ last, clock, want string }{
		"a clock that stood still": {"2026-09-14", "2026-09-15", "2026-09-21"},
		"after a holiday":          {"2026-09-14", "2026-10-06", "2026-10-06"},
		"a wrong clock":            {"2026-09-14", "2062-01-01", "2026-09-21"},
		"a wrong label":            {"2062-09-14", "2026-09-08", "2026-09-21"},
	} {
		s := NewSchool(nil)
		s.StartWeek(day("2026-09-07"), true, ID{})
		s.StartWeek(day(c.last), false, ID{})
		assert.Equal(t, day(c.want), s.Calendar().NextDate(day(c.clock)), name)
	}
}

func TestAReportIsWrittenOnlyWhenItSaysSomethingNew(t *testing.T) {
	s, station := NewSchool(nil), NewID()
	for _, later := range []time.Duration{0, time.Hour, 25 * time.Hour} {
		s.Report(station, StationReport{Date: day("2026-09-07").Add(later), Version: "1"})
	}
	assert.Len(t, s.TakeUnsaved(), 2)
	report, _ := s.LastReport(station)
	assert.Equal(t, StationReport{Date: day("2026-09-08"), Version: "1"}, report)
}

func subjects(tasks []Task) (all []string) {
	for _, task := range tasks {
		all = append(all, task.Subject)
	}
	return all
}

func TestATaskStandsUntilALaterWeekBringsAnotherOfItsKind(t *testing.T) {
	s := NewSchool(nil)
	class := s.AddClass("3b", DefaultSettings()).ID
	ada, ben := s.AddPupil(class, "Ada", "", "").ID, s.AddPupil(class, "Ben", "", "").ID
	test := s.SetTask(class, Task{Kind: TestTask, Subject: "test", Options: map[string]string{"minutes": "3"}})
	s.SetTask(class, Task{Kind: WordsTask, Subject: "easy", Pupils: []ID{ben}})
	s.SetTask(class, Task{Kind: WordsTask, Subject: "first"})
	s.SetTask(class, Task{Kind: WordsTask, Subject: "second", Wait: 1})
	assert.Equal(t, []string{"first", "test"}, subjects(s.CurrentTasks(ada)))
	assert.Equal(t, []string{"first", "easy", "test"}, subjects(s.CurrentTasks(ben)))

	s.StartWeek(day("2026-09-07"), false, ID{})
	assert.Equal(t, []string{"second", "test"}, subjects(s.CurrentTasks(ben)))
	s.EndTasks(class, test)
	assert.Equal(t, []string{"second"}, subjects(s.CurrentTasks(ben)))
	assert.Equal(t, Task{ID: test, Kind: TestTask, Subject: "test", Options: map[string]string{"minutes": "3"}, Parts: 1, Ended: true}, s.Tasks(class)[0])
}

func TestTasksAndStopsAreFoundUnderEveryIDAndGoWithTheirOwner(t *testing.T) {
	var records []Record
	for i, subject := range []string{"here", "there"} {
		s := NewSchool(nil)
		class := s.AddClass("3b", DefaultSettings()).ID
		s.SetTask(class, Task{Subject: subject, Pupils: []ID{s.AddPupil(class, "Ada", "Lee", "").ID}})
		s.SetTask(class, Task{Subject: "all " + subject})
		s.StopAt(class, 12*i)
		records = append(records, s.Records()...)
	}
	s := NewSchool(records)
	require.Len(t, s.Classes(), 1)
	class := s.Classes()[0].ID
	ada := s.Pupils(class)[0].ID
	assert.ElementsMatch(t, []string{"here", "there", "all here", "all there"}, subjects(s.CurrentTasks(ada)))
	assert.Equal(t, 12, s.Stop(class))

	s.ErasePupil(ada)
	assert.ElementsMatch(t, []string{"all here", "all there"}, subjects(s.Tasks(class)))
	s.EraseClass(class)
	for _, r := range records {
		if !outlastsOwner(r.Kind()) {
			assert.True(t, s.Erased(r), "a record of kind %d", r.Kind())
		}
	}
}
