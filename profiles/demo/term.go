package demo

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"keyreef/engine/course"
	"keyreef/profiles"
)

// firstDay is the Monday on which the made-up term begins.
var firstDay = time.Date(2026, time.September, 7, 0, 0, 0, 0, time.UTC)

const (
	queuedLists  = 2 // for weeks that have not begun
	wordsInAList = 8
	doneShare    = 0.8 // of the children do a task
	absentShare  = 0.1 // of the children have had no turn this week
)

// term is the stations and the weeks that all classes share. It may have no weeks.
type term struct {
	stations []profiles.ID // the stick has not been to the last one this week
	marks    []profiles.ID
	records  []profiles.Record
	opening  []profiles.Record // those of the first week
}

func newTerm(weeks int) *term {
	t := &term{stations: []profiles.ID{profiles.NewID(), profiles.NewID(), profiles.NewID()}}
	school := profiles.NewSchool(nil)
	for i, station := range t.stations {
		school.NameStation(station, fmt.Sprintf("Demo %c", 'A'+i))
	}
	for week := range weeks {
		monday := firstDay.AddDate(0, 0, 7*week)
		t.marks = append(t.marks, school.StartWeek(monday, week == 0, t.stations[0]))
		if week == 0 {
			t.opening = school.Records()
		}
		for _, station := range t.heardIn(week, weeks) {
			school.Report(station, profiles.StationReport{Mark: t.marks[week], Date: monday.AddDate(0, 0, 4)})
		}
	}
	t.records = school.Records()
	return t
}

// heardIn returns the stations whose runs of a week have arrived.
func (t *term) heardIn(week, weeks int) []profiles.ID {
	if week == weeks-1 {
		return t.stations[:len(t.stations)-1]
	}
	return t.stations
}

// homework is a task, and what a child types for it.
type homework struct {
	task profiles.ID
	run  func(*child) profiles.Run
}

// plan gives a class a list for each week, to copy or to spell, a test in the first and
// the last, and a lesson in the last. It returns them by week. The school must know only the first week.
func (t *term) plan(school *profiles.School, class profiles.ID, lessons *library, rng *rand.Rand) [][]homework {
	if len(t.marks) == 0 {
		return nil
	}
	weeks := make([][]homework, len(t.marks)+queuedLists)
	set := func(week int, task profiles.Task, run func(*child) profiles.Run) {
		task.Wait = week
		weeks[week] = append(weeks[week], homework{school.SetTask(class, task), run})
	}
	for week := range weeks {
		list := school.AddWordList(class, fmt.Sprintf("Demo %d", week+1), someWords(lessons.Course, rng))
		if week%2 == 1 {
			set(week, profiles.Task{Kind: profiles.SpellingTask, Subject: list.Title}, func(c *child) profiles.Run { return c.spell(list) })
			continue
		}
		set(week, profiles.Task{Kind: profiles.WordsTask, Subject: list.Title}, func(c *child) profiles.Run {
			text, _ := course.ListText(list.Items, 0, c.rng)
			return stored(profiles.WordsRun, "words/"+list.ID.String(), c.hands.typeText(text))
		})
	}
	last := len(t.marks) - 1
	for _, week := range slices.Compact([]int{0, last}) {
		passage := lessons.Passage(lessons.AllLetters(), 1, rng)
		set(week, testTask(passage), func(c *child) profiles.Run { return c.takeTest(passage) })
	}
	lesson := min(last, len(lessons.Lessons())-1)
	set(last, profiles.Task{Kind: profiles.LessonTask, Subject: lessons.Lessons()[lesson].ID}, func(c *child) profiles.Run {
		return stored(profiles.PracticeRun, "", c.hands.typeText(lessons.text(lesson, c.rng)))
	})
	return weeks
}

// someWords takes words from a passage that has every letter.
func someWords(lessons *course.Course, rng *rand.Rand) (words []string) {
	const shortest = 4
	for word := range strings.FieldsSeq(lessons.Passage(lessons.AllLetters(), 1, rng)) {
		if letters := lettersOf(word); string(letters) == word && len(letters) >= shortest && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words[:min(len(words), wordsInAList)]
}
