package teacher_test

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/story"
	"keyreef/profiles"
)

// openChild goes from the teacher's menu to the menu of the class's first child.
func (r room) openChild() {
	r.pick("Children")
	r.keys("1↵")
}

func (r room) support(pupil profiles.Pupil, support profiles.Support) {
	r.Keeper.Change(func(s *profiles.School) { s.SetSupport(pupil.ID, support) })
}

func TestATeacherSetsSupportAndSeesItMarked(t *testing.T) {
	r, pupils := owls(t)
	r.openChild()
	r.pick("Support")
	r.keys("1 33 4 5 6")
	r.lines("b d b")
	r.keys("77 99 0")
	r.Type("abcc")
	assert.Equal(t, profiles.Support{
		Hands: layout.LeftHand, SteadyKeys: 300 * time.Millisecond, PassMark: grading.OneStar, ReadingHelp: true, PracticeKeys: "bd",
		Language: "en", Sound: profiles.Own[bool]{IsSet: true}, Slips: profiles.Own[bool]{Value: true, IsSet: true},
		Keyboard: profiles.Own[profiles.KeyboardHelp]{IsSet: true}, Games: profiles.Own[bool]{Value: true, IsSet: true},
		TurnMinutes: profiles.Own[int]{Value: 3, IsSet: true},
	}, r.stored(pupils[0]).Support)
	assert.Zero(t, r.stored(pupils[1]).Support)
	r.keys("⎋")
	r.walkAway()
	r.unlock()
	r.keys("1")
	r.Sees("+ Ada")
	r.SeesNo("+ Ben")
	r.keys("↵")
	r.Sees("Left hand", "Steady keys: 300 ms")
}

func TestAStricterPassMarkClosesNoLesson(t *testing.T) {
	r, pupils := owls(t)
	lessons, progress := player.CourseFor("en", r.Layout), r.Progress(pupils[0])
	r.support(pupils[0], profiles.Support{PassMark: grading.FinishOnly})
	for _, lesson := range lessons.Lessons()[:2] {
		r.Keeper.SaveRun(pupils[0].ID, progress, profiles.Run{Subject: lesson.ID, Tally: engine.Tally{Finished: true, Characters: 20, Errors: 9, Duration: time.Minute}})
	}
	require.Zero(t, lessons.Reached(progress.Card, nil))
	r.openChild()
	r.pick("Support")
	r.keys("4")
	ada := r.stored(pupils[0])
	assert.Equal(t, grading.UsualMark, ada.Support.PassMark)
	assert.Equal(t, 2, lessons.Reached(progress.Card, ada.Opened))
}

func TestATeacherReadsPrintsAndDeletesAPostcard(t *testing.T) {
	r, pupils := owls(t)
	r.Keeper.SendPostcard(pupils[0].ID, "I like whales")
	r.Keeper.SendPostcard(pupils[1].ID, "Dear Gran,\na secret")
	stick := r.stick()
	r.pick("Children")
	r.pick("Postcards")
	r.Sees("Ada · I like whales")
	r.pick("Ben")
	r.Sees("Postcard from Ben Stone", "a secret")
	r.keys("↵")
	r.Sees("You can pull the stick out")
	printed, err := filepath.Glob(filepath.Join(stick, "*Ben*Postcards*.pdf"))
	require.NoError(t, err)
	assert.Len(t, printed, 1)
	r.keys("↵ ⇥ 2")
	r.Sees("The postcard is gone")
	r.keys("↵")
	r.SeesNo("Ben ·")
	assert.Empty(t, r.Store.School().Postcards(pupils[1].ID))
	assert.Len(t, r.Store.School().Postcards(pupils[0].ID), 1)
}

func TestSupportAndPostcardsFitInEveryLanguage(t *testing.T) {
	for _, language := range story.Languages {
		r, settings := blank(t), profiles.DefaultSettings()
		settings.Language, settings.Layout = language[0], language[1]
		ada := r.Enrol("Owls", settings, "Ada Reed")[0]
		r.support(ada, profiles.Support{Hands: layout.RightHand, SteadyKeys: time.Second, PassMark: grading.FinishOnly, ReadingHelp: true})
		r.Keeper.SendPostcard(ada.ID, "Dear Gran,\nwe saw a whale")
		r.Resize(80, 24)
		r.unlock()
		r.keys("1↵")
		r.Picture("support-page-" + language[0])
		r.keys("↵")
		r.Type("b")
		for row := range 13 {
			r.Picture(fmt.Sprint("support-", language[0], "-", row))
			r.keys("↓")
		}
		r.keys("6⎋⎋")
		r.Type("c")
		r.keys("↵")
		r.Sees("we saw a whale")
		r.keys("⇥2")
		assert.Empty(t, r.Store.School().Postcards(ada.ID))
	}
}

func TestSupportLastsForOneChildsTurnAndNeverShows(t *testing.T) {
	r := blank(t)
	pupils := r.Enrol("Owls", profiles.DefaultSettings(), "Ada Reed", "Ben Stone")
	r.support(pupils[0], profiles.Support{StickyShift: true, SteadyKeys: 300 * time.Millisecond, Games: profiles.Own[bool]{IsSet: true}})
	r.Start()
	write := func(toTile string) {
		r.Pace = time.Second
		r.keys("↵⎋↓")
		r.SeesNo("Support", "Sticky", "Steady")
		r.keys(toTile + "↵↵")
		r.Press(input.KeyLeftShift)
		r.Pace = 100 * time.Millisecond
		r.Type("hii")
		r.walkAway()
	}
	write("→→→")
	r.keys("→")
	write("→→→→")
	for i, want := range []string{"Hi", "hii"} {
		cards := r.Store.School().Postcards(pupils[i].ID)
		require.Len(t, cards, 1)
		assert.Equal(t, want, cards[0].Text)
	}
}
