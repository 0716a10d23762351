package report

import (
	"strings"
	"time"

	"keyreef/kiosk/internal/summary"
	"keyreef/profiles"
)

// xlsx gives each sheet one row for one fact, as filters and pivot tables want it.
func (c *class) xlsx(overview summary.Class) ([]byte, error) {
	return writeWorkbook(c.childrenSheet(overview), c.weeksSheet(overview), c.testsSheet(overview), c.spellingSheet(overview))
}

// newSheet starts with the two columns of a child's name.
func (c *class) newSheet(name string, titles ...string) worksheet {
	return worksheet{name: c.Get(name), titles: append([]string{c.Get("report.first-name"), c.Get("report.last-name")}, titles...)}
}

func (w *worksheet) add(pupil profiles.Pupil, cells ...cell) {
	w.rows = append(w.rows, append([]cell{textCell(pupil.FirstName), textCell(pupil.LastName)}, cells...))
}

func (c *class) weekDate(week int) time.Time {
	return c.calendar.Weeks[min(week, c.calendar.ThisWeek())].Date
}

func (c *class) childrenSheet(overview summary.Class) worksheet {
	w := c.newSheet("sheets.children", c.Get("report.class"), c.Get("report.school-id"), c.Get("report.runs"), c.Get("report.minutes"),
		c.Get("sheets.last-turn"), c.Get("report.lesson"), c.Get("report.passed"), c.Get("report.stars"), c.Get("report.speed"), c.Get("report.accuracy"),
		c.termOr("sheets.start-speed"), c.Get("sheets.change"), c.Get("sheets.last-test", "Unit", c.Unit(c.goal.Unit)),
		c.Get("report.often-missed"), c.Get("report.note"), c.Get("support.title"))
	for _, p := range overview.Pupils {
		lastTurn := 0
		for i, week := range p.Weeks {
			if week.Runs > 0 {
				lastTurn = i
			}
		}
		test, tested := p.LastTest()
		w.add(p.Pupil, textCell(c.Name), textCell(p.SchoolID), wholeCell(p.Runs), decimalCell(p.Typing.Minutes()),
			dateCell(c.weekDate(lastTurn)), wholeCell(p.Lesson+1), wholeCell(p.Passed), wholeCell(p.Stars),
			decimalCell(p.Pace.Speed).onlyIf(p.Pace.Runs > 0), percentCell(p.Pace.Accuracy).onlyIf(p.Pace.Runs > 0),
			decimalCell(p.Term.Start.Speed).onlyIf(p.Term.Known), decimalCell(p.Term.SpeedChange()).onlyIf(p.Term.Known),
			decimalCell(test.Net(c.goal.Unit)).onlyIf(tested),
			textCell(c.Keys(p.Missed)), textCell(c.Need(p.Need)), textCell(strings.Join(c.Support(p.Support), "; ")))
	}
	return w
}

func (c *class) weeksSheet(overview summary.Class) worksheet {
	w := c.newSheet("sheets.weeks", c.Get("sheets.week"), c.Get("report.runs"), c.Get("report.minutes"), c.Get("report.speed"), c.Get("report.accuracy"))
	for _, p := range overview.Pupils {
		for i, week := range p.Weeks {
			if paced := week.Pace.Runs > 0; i > 0 || week.Runs > 0 {
				w.add(p.Pupil, dateCell(c.weekDate(i)), wholeCell(week.Runs), decimalCell(week.Typing.Minutes()),
					decimalCell(week.Pace.Speed).onlyIf(paced), percentCell(week.Pace.Accuracy).onlyIf(paced))
			}
		}
	}
	return w
}

func (c *class) testsSheet(overview summary.Class) worksheet {
	unit := c.goal.Unit
	inUnit := func(title string) string { return c.Get(title) + " (" + c.Unit(unit) + ")" }
	w := c.newSheet("sheets.tests", c.Get("sheets.week"), c.Get("report.minutes"), inUnit("sheets.gross"), c.Get("sheets.errors"),
		c.Get("sheets.error-rate"), inUnit("sheets.net"), c.Get("sheets.change"))
	for _, p := range overview.Pupils {
		for _, test := range p.Tests {
			w.add(p.Pupil, dateCell(c.weekDate(test.Week)), wholeCell(int(test.Length.Minutes())), decimalCell(test.Gross(unit)), wholeCell(test.Errors),
				percentCell(test.ErrorRate()/100), decimalCell(test.Net(unit)), decimalCell(test.Net(unit)-test.Before.Net(unit)).onlyIf(test.HasBefore()))
		}
	}
	return w
}

func (c *class) spellingSheet(overview summary.Class) worksheet {
	w := c.newSheet("sheets.spelling", c.Get("sheets.week"), c.Get("sheets.list"), c.Get("sheets.word"), c.Get("sheets.typed"), c.Get("sheets.right"))
	for _, round := range c.spellings(overview) {
		for _, row := range round.Rows {
			for _, word := range round.Words {
				try, tried := row.Tries[word.Word]
				right := 0
				if try.Right() {
					right = 1
				}
				if tried {
					w.add(row.Pupil, dateCell(c.weekDate(round.task.Week)), textCell(round.task.Subject), textCell(try.Word), textCell(try.Typed), wholeCell(right))
				}
			}
		}
	}
	return w
}
