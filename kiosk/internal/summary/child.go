package summary

import (
	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/input/layout"
	"keyreef/profiles"
)

// Child is all that the teacher's page about one child shows. Its Need is never
// FewRuns, which only a whole Class can tell.
type Child struct {
	Pupil
	Learnt      int                  // how many lessons lie up to the furthest that the child has done
	Heat        map[layout.Code]Heat // of the keys with enough uses to tell
	MixUps      []profiles.MixUp     // the few commonest, over all runs
	Hesitations []Hesitation         // the few longest
	Bests       map[string]int       // by game subject

	tallies []engine.Tally
}

// OfChild returns the page about a child, who is called name.
func OfChild(pupil profiles.Pupil, name string, lessons *course.Course, progress *profiles.Progress, calendar profiles.Calendar) Child {
	runs, keys := progress.Summaries(), progress.Keys()
	child := Child{
		Pupil:       summarise(pupil, name, lessons, progress, runs, calendar),
		Heat:        heatMap(keys, lessons.Layout()),
		MixUps:      habits(progress.MixUps()),
		Hesitations: hesitations(keys, lessons.Layout()),
		Bests:       progress.Bests(),
		tallies:     pacedTallies(runs),
	}
	card := pupil.Support.PassMark.Cards(progress.Card)
	for i, lesson := range child.Course.Lessons() {
		if card(lesson.ID).OpensNext() {
			child.Learnt = i + 1
		}
	}
	return child
}

// Trend returns the finished runs, games aside, as at most so many points of a
// chart, the oldest first. Each point takes an even share of the runs.
func (c Child) Trend(points int) []Pace {
	trend := make([]Pace, min(max(points, 0), len(c.tallies)))
	for i := range trend {
		trend[i] = paceOf(c.tallies[i*len(c.tallies)/len(trend) : (i+1)*len(c.tallies)/len(trend)])
	}
	return trend
}
