package summary

import (
	"slices"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/profiles"
)

// Test is a child's result in one timed test.
type Test struct {
	grading.TestTally
	Task   profiles.ID
	Week   int               // an index in the calendar
	Before grading.TestTally // the child's test before this one, if HasBefore
}

// HasBefore reports whether there is an earlier test to compare with.
func (t Test) HasBefore() bool { return t.Before.Length > 0 }

func testsOf(progress *profiles.Progress, calendar profiles.Calendar) (tests []Test) {
	var before grading.TestTally
	for _, run := range progress.Tests() {
		tests, before = append(tests, Test{run.Test, run.Task, calendar.WeekOf(run.Mark), before}), run.Test
	}
	return tests
}

// LastTest returns the child's latest result.
func (p Pupil) LastTest() (Test, bool) {
	if len(p.Tests) == 0 {
		return Test{}, false
	}
	return p.Tests[len(p.Tests)-1], true
}

// TestSheet is a class's results in one test.
type TestSheet struct {
	Goal profiles.TestGoal
	Rows []TestRow // by first name, never by rank

	Taken, AtTarget int
	Median          float64 // of the net speeds, in the goal's unit
	Compared        int     // children who have an earlier test
	MedianChange    float64 // of those children
}

// TestRow is one child's line of a TestSheet.
type TestRow struct {
	Pupil profiles.Pupil
	Name  string
	Taken bool
	Test
}

// TestSheet returns the results of the children whom a test was set for.
func (c Class) TestSheet(task profiles.Task, goal profiles.TestGoal) TestSheet {
	sheet := TestSheet{Goal: goal}
	var speeds, changes []float64
	for _, pupil := range c.Pupils {
		row := TestRow{Pupil: pupil.Pupil, Name: pupil.Name}
		if at := slices.IndexFunc(pupil.Tests, func(t Test) bool { return t.Task == task.ID }); at >= 0 {
			row.Taken, row.Test = true, pupil.Tests[at]
			speeds = append(speeds, row.Net(goal.Unit))
		}
		if row.HasBefore() {
			changes = append(changes, row.Net(goal.Unit)-row.Before.Net(goal.Unit))
		}
		if goal.IsMetBy(row.TestTally) {
			sheet.AtTarget++
		}
		if task.IsFor(pupil.ID) {
			sheet.Rows = append(sheet.Rows, row)
		}
	}
	sheet.Taken, sheet.Median, sheet.Compared, sheet.MedianChange = len(speeds), midpoint(speeds), len(changes), midpoint(changes)
	return sheet
}

// SpellingGrid is a class's first tries in one spelling task.
type SpellingGrid struct {
	Words []SpellingWord // each that a child has tried, so the grid outlasts its list
	Rows  []SpellingRow
}

// SpellingWord is a column of a SpellingGrid.
type SpellingWord struct {
	Word         string
	Tried, Right int
}

// SpellingRow is one child's line of a SpellingGrid.
type SpellingRow struct {
	Pupil profiles.Pupil
	Name  string
	Tries map[string]engine.SpellingTry // by word; one that was not reached is missing
	Right int
}

// SpellingGrid returns what the children wrote whom a spelling task was set for.
func (c Class) SpellingGrid(task profiles.Task) SpellingGrid {
	var grid SpellingGrid
	for _, pupil := range c.Pupils {
		if !task.IsFor(pupil.ID) {
			continue
		}
		row := SpellingRow{Pupil: pupil.Pupil, Name: pupil.Name, Tries: map[string]engine.SpellingTry{}}
		for _, try := range pupil.Spelling[task.ID] {
			word := grid.column(try.Word)
			if row.Tries[try.Word], word.Tried = try, word.Tried+1; try.Right() {
				row.Right, word.Right = row.Right+1, word.Right+1
			}
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid
}

func (g *SpellingGrid) column(word string) *SpellingWord {
	at := slices.IndexFunc(g.Words, func(w SpellingWord) bool { return w.Word == word })
	if at < 0 {
		at, g.Words = len(g.Words), append(g.Words, SpellingWord{Word: word})
	}
	return &g.Words[at]
}
