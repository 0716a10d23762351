package summary

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/profiles"
)

// paces adds faultless runs of a minute each.
func (r *room) paces(name string, times, speed int) {
	for range times {
		r.progress[r.pupils[name].ID].Add(profiles.Run{
			Activity: profiles.PracticeRun, Mark: r.school.Calendar().LatestMark(),
			Tally: engine.Tally{Finished: true, Characters: speed, Duration: time.Minute},
		})
	}
}

func TestATermIsComparedWithThePaceAtWhichItBegan(t *testing.T) {
	r := newRoom(t, "Ada", "Ben", "Cem", "Dan")
	r.paces("Ada", 5, 11)
	r.paces("Ada", 10, 31)
	r.paces("Cem", 3, 51)
	r.school.StartWeek(time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC), true, r.station)
	r.paces("Ada", 10, 41)
	r.paces("Ben", 2, 21)
	r.paces("Ben", 2, 41)
	r.paces("Dan", 1, 91)

	class := r.overview()
	ada, ben := class.Pupils[0].Term, class.Pupils[1].Term
	assert.InDelta(t, 10, ada.SpeedChange(), 0.01, "the last ten before the term, and the last ten")
	assert.InDelta(t, 10, ben.SpeedChange(), 0.01, "a new child's first half, and the last ten")
	assert.False(t, class.Pupils[2].Term.Known, "no run this term")
	assert.False(t, class.Pupils[3].Term.Known, "one run shows no change")
	assert.InDelta(t, (ada.Start.Speed+ben.Start.Speed)/2, class.Term.Start.Speed, 0.01)
	assert.Equal(t, 15*time.Minute, class.Term.Typing)
	assert.Equal(t, []int{18, 15}, []int{class.Weeks[0].Runs, class.Weeks[1].Runs})
}

func TestMovingOnGoesByTheChildsOwnPassMark(t *testing.T) {
	r := newRoom(t, "Ada", "Ben")
	r.school.SetSupport(r.pupils["Ada"].ID, profiles.Support{PassMark: grading.FinishOnly})
	r.tries("Ada", 2, 0, missingJ)
	r.tries("Ben", 2, 0, missingJ)
	class := r.overview()
	assert.Equal(t, []int{1, 0}, []int{class.Pupils[0].Weeks[0].MovedOn, class.Pupils[1].Weeks[0].MovedOn})
}

func TestTheWeakKeysAreThoseThatTheHeatMapMarks(t *testing.T) {
	r := newRoom(t, "Ada")
	for range 12 {
		r.types("Ada", 1, profiles.PracticeRun, 0, "zzzzzzzzzzffffffffff", "zzzzzzzzzxzffffffffff")
	}
	child := r.child("Ada")
	assert.Equal(t, Shaky, child.Heat[r.course.Layout().Presses('z')[0].Code].Level)
	assert.Equal(t, "z", string(r.overview().Pupils[0].Missed), "though no lesson has taught it yet")
}
