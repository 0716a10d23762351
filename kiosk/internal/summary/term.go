package summary

import (
	"time"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/profiles"
)

// Week is what was typed in one week of the calendar.
type Week struct {
	Runs    int
	Typing  time.Duration
	MovedOn int  // lessons left behind for the first time
	Pace    Pace // for a class, the medians of the children who have one
}

// Term compares the start of this term with now. For a class it holds the medians
// of the children whose change is Known, and the sums of all their work.
type Term struct {
	// Start is the pace of the last RecentRuns before the term. For a child with none,
	// it is that of the first RecentRuns, or of the first half of fewer than twice as many.
	Start Pace
	Now   Pace // of the last RecentRuns
	Known bool // there are runs at the start and later ones, so the two can be compared

	StartLesson, Lesson int // the index of the furthest open lesson, then and now
	Runs                int
	Typing              time.Duration
}

// SpeedChange returns the characters a minute gained, if Known.
func (t Term) SpeedChange() float64 { return t.Now.Speed - t.Start.Speed }

// AccuracyChange returns the accuracy gained, from -1 to 1, if Known.
func (t Term) AccuracyChange() float64 { return t.Now.Accuracy - t.Start.Accuracy }

// NeedIn returns a child's need as one week shows it. Only this week tells who is stuck.
func (p Pupil) NeedIn(week int) Need {
	switch isThisWeek := week == len(p.Weeks)-1; {
	case isThisWeek && p.Need == Stuck:
		return Stuck
	case p.Weeks[week].Runs == 0:
		return NoTurn
	case isThisWeek:
		return p.Need
	default:
		return NoNeed
	}
}

// addTerm sorts a child's runs into the weeks of the calendar. Course, Pace and Lesson must be set.
func (p *Pupil) addTerm(calendar profiles.Calendar, runs []profiles.Run) {
	p.Weeks = make([]Week, calendar.ThisWeek()+1)
	start := calendar.TermStart(calendar.ThisWeek())
	paced := make([][]engine.Tally, len(p.Weeks))
	var before, during []engine.Tally
	cards, cardsBefore := map[string]grading.Card{}, map[string]grading.Card{}
	for _, run := range runs {
		index := calendar.WeekOf(run.Mark)
		week := &p.Weeks[index]
		week.Runs++
		week.Typing += run.Tally.Duration
		if p.addToCard(cards, run) {
			week.MovedOn++
		}
		if index < start {
			p.addToCard(cardsBefore, run)
		}
		if !isPaced(run) {
			continue
		}
		if paced[index] = append(paced[index], run.Tally); index < start {
			before = append(before, run.Tally)
		} else {
			during = append(during, run.Tally)
		}
	}
	if len(before) == 0 {
		before = during[:min(len(during)/2, RecentRuns)]
	}
	p.Term = Term{
		Start: recentPace(before), Now: p.Pace, Known: len(before) > 0 && len(during) > 0, Lesson: p.Lesson,
		StartLesson: p.Course.Reached(func(id string) grading.Card { return cardsBefore[id] }, nil),
	}
	for i := range p.Weeks {
		if p.Weeks[i].Pace = paceOf(paced[i]); i >= start {
			p.Term.Runs += p.Weeks[i].Runs
			p.Term.Typing += p.Weeks[i].Typing
		}
	}
}

// addToCard counts a run on its lesson, and reports whether it opened the next one.
func (p *Pupil) addToCard(cards map[string]grading.Card, run profiles.Run) bool {
	with := grading.Card.With
	if run.Activity.Counts(profiles.ForStep) {
		with = grading.Card.WithStep
	} else if !run.Activity.Counts(profiles.ForLesson) {
		return false
	}
	before := p.Support.PassMark.Cards(func(id string) grading.Card { return cards[id] })(run.Subject)
	after := with(before, run.Result())
	cards[run.Subject] = after
	return after.OpensNext() && !before.OpensNext()
}

// addTerm adds up the children's weeks and terms.
func (c *Class) addTerm() {
	c.Weeks = make([]Week, c.Calendar.ThisWeek()+1)
	for i := range c.Weeks {
		week := &c.Weeks[i]
		var paces []Pace
		for _, pupil := range c.Pupils {
			own := pupil.Weeks[i]
			week.Runs, week.Typing, week.MovedOn = week.Runs+own.Runs, week.Typing+own.Typing, week.MovedOn+own.MovedOn
			if own.Pace.Runs > 0 {
				paces = append(paces, own.Pace)
			}
		}
		week.Pace = medianPace(paces)
	}
	var starts, nows []Pace
	var startLessons, lessons []int
	for _, pupil := range c.Pupils {
		term := pupil.Term
		if c.Term.Runs, c.Term.Typing = c.Term.Runs+term.Runs, c.Term.Typing+term.Typing; term.Known {
			starts, nows = append(starts, term.Start), append(nows, term.Now)
			startLessons, lessons = append(startLessons, term.StartLesson), append(lessons, term.Lesson)
		}
	}
	c.Term.Start, c.Term.Now, c.Term.Known = medianPace(starts), medianPace(nows), len(starts) > 0
	c.Term.StartLesson, c.Term.Lesson = median(startLessons), median(lessons)
}

// MedianPace returns the medians of all the children who have a Pace, compared or not.
func (c Class) MedianPace() Pace {
	var paces []Pace
	for _, pupil := range c.Pupils {
		if pupil.Pace.Runs > 0 {
			paces = append(paces, pupil.Pace)
		}
	}
	return medianPace(paces)
}

func medianPace(paces []Pace) (middle Pace) {
	var speeds, accuracies []float64
	for _, pace := range paces {
		middle.Runs += pace.Runs
		speeds, accuracies = append(speeds, pace.Speed), append(accuracies, pace.Accuracy)
	}
	middle.Speed, middle.Accuracy = midpoint(speeds), midpoint(accuracies)
	return middle
}

// midpoint is the median as a spreadsheet has it: of an even number of values, the mean of the middle two.
func midpoint(values []float64) float64 {
	lower := median(values)
	if len(values) == 0 {
		return 0
	}
	return (lower + values[len(values)/2]) / 2
}
