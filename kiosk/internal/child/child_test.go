package child_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/input"
	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/reef"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/story"
	"keyreef/profiles"
)

const (
	enter, esc            = input.KeyEnter, input.KeyEsc
	left, right, up, down = input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown
)

// passLessons gives a child three stars on the first lessons, at a speed.
func passLessons(p *player.Player, count int, speed int) {
	for _, lesson := range p.Course.Lessons()[:count] {
		p.Progress.Add(profiles.Run{Subject: lesson.ID, Tally: engine.Tally{Finished: true, Characters: speed, Duration: time.Minute}})
	}
	reef.Begin(p) // as if in an earlier turn
}

// passNews presses Enter through any new find and pages of the story.
func passNews(s *story.Story, p *player.Player) {
	for range 10 {
		if s.Wait(time.Second); !strings.HasPrefix(fmt.Sprintf("%T", p.Desk.Top()), "*reef.") {
			return
		}
		s.Press(enter)
	}
}

// atMap is a child who has passed some lessons at 60 characters a minute, as stories type.
func atMap(t *testing.T, passed int) (*story.Story, *player.Player) {
	s, p := story.AtDesk(t, "en", "us")
	passLessons(p, passed, 70)
	child.Begin(p, &child.Races{})
	s.Frame()
	s.PassGuide()
	return s, p
}

// pick opens a tile of the map by its place in the strip.
func pick(s *story.Story, place int) {
	s.Press(down, input.KeyHome)
	for range place {
		s.Press(right)
	}
	s.Press(enter)
}

const (
	gamesTile = iota
	practiceTile
	raceTile
	reefTile
	animalsTile
	skinTile
	keysTile
	looksTile
	jumpTile
)

func TestANewChildIsShownHowToSitAndEarnsAnAnimal(t *testing.T) {
	s, p := atMap(t, 0)
	s.Sees("Sit up tall")
	s.Press(enter)
	s.Sees("Feel the two bumps")
	s.Press(enter)
	s.PassGuide()
	s.Sees("1 · Meet f j")
	s.Finish(0)
	s.Sees("A new animal!", "skins/sea/fish")
	assert.Contains(t, p.Desk.Speaker.(*story.Ear).Effects, sound.Fanfare)
	s.Wait(5 * time.Second)
	s.Sees("Wonderful!", "characters a minute", "100% right", "More are hiding!")
	s.Press(enter)
	s.Sees("Look what you found!")
	passNews(s, p)
	s.Sees("2 · Once more", "★ 3")
}

func TestStrayKeysDoNotDismissTheResult(t *testing.T) {
	s, _ := atMap(t, 3)
	s.Press(enter)
	s.Finish(0)
	s.Pace = 100 * time.Millisecond
	s.Press(enter, input.KeySpace, input.KeyBackspace)
	s.Pace = time.Second
	s.Type("fj dk")
	s.Sees("Wonderful!")
	s.Press(input.KeyBackspace)
	s.Sees("cursor:", "4 ·")
}

func TestTheGhostRunsOnItsOwnTextStrokeForStroke(t *testing.T) {
	s, _ := atMap(t, 3)
	s.Press(enter)
	text := s.BigText()
	s.Finish(0)
	s.Press(up)
	require.Equal(t, text, s.BigText())

	ghostAt := func() int {
		for _, mark := range s.Grid.Labels() {
			if mark.Text == "icons/ghost" {
				return mark.X
			}
		}
		return -1
	}
	start := ghostAt()
	s.Wait(5 * time.Second)
	assert.Equal(t, start, ghostAt(), "it waits for the first key")
	s.Type(text[0][:1])
	first := ghostAt()
	s.Wait(900 * time.Millisecond)
	assert.Equal(t, first, ghostAt())
	s.Wait(200 * time.Millisecond)
	assert.Greater(t, ghostAt(), first, "its second stroke came after a second")

	s.Pace = 900 * time.Millisecond
	s.Finish(0)
	s.Sees("You beat your ghost!")
}

func TestJumpingAheadTakesThreeStarsAndFailingCostsNothing(t *testing.T) {
	s, p := atMap(t, 1)
	pick(s, jumpTile)
	s.Finish(3)
	s.Press(enter)
	passNews(s, p)
	assert.Equal(t, 1, p.Reached())
	assert.Equal(t, profiles.PracticeRun, p.Progress.Summaries()[1].Activity)

	pick(s, jumpTile)
	s.Finish(0)
	s.Press(enter)
	passNews(s, p)
	assert.Greater(t, p.Reached(), 10)
	s.Sees(fmt.Sprint(p.Reached()+1, " · "))
}

func TestPracticeIsOfferedAfterThreeLessonsWithAWeakKey(t *testing.T) {
	s, p := atMap(t, 8)
	keys := grading.KeyTotals{}
	for _, r := range "fjkeis" {
		keys[r] = grading.KeyTotal{Seen: 100}
	}
	keys['d'] = grading.KeyTotal{Seen: 100, Missed: 60}
	for lesson := 1; lesson <= 3; lesson++ {
		s.SeesNo("help these keys")
		s.Press(enter)
		s.Finish(0)
		p.Progress.Add(profiles.Run{Activity: profiles.PracticeRun, Keys: keys})
		s.Press(enter)
		passNews(s, p)
	}
	s.Sees("Shall we help these keys grow?", "✓", "↑")
	assert.Contains(t, s.BigText()[0], "d")
	s.Press(enter)
	s.Sees("Practice", "cursor:")
}

func TestATurnEndsBetweenRunsAndNeverInOne(t *testing.T) {
	s, p := atMap(t, 3)
	p.Settings.TurnMinutes = 1
	s.Pace = 5 * time.Second
	s.Press(enter)
	s.Finish(0)
	s.Sees("Wonderful!")
	s.Press(left)
	passNews(s, p)
	s.Sees("fetch the next child")
	s.Press(enter)
	assert.Empty(t, s.Seen())
}

func TestATurnThatEndsDuringAFindStartsNoMoreTries(t *testing.T) {
	s, p := atMap(t, 1)
	p.Settings.TurnMinutes = 5
	s.Press(enter)
	s.Finish(0)
	s.Press(enter)
	s.Wait(6 * time.Minute)
	s.Sees("Look what you found!")
	passNews(s, p)
	s.Sees("fetch the next child")
}

func TestAnUnfinishedRunIsKeptOnlyIfItSaysSomething(t *testing.T) {
	s, p := atMap(t, 3)
	s.Press(enter)
	s.Type(s.BigText()[0][:3])
	s.Press(esc, enter)
	assert.Equal(t, 3, p.Progress.RunCount())
	s.Type(s.BigText()[0][:11])
	s.Press(esc)
	assert.Equal(t, 4, p.Progress.RunCount())
	assert.Equal(t, 3, p.Reached())
}

func TestHiddenRungsShowOnceReached(t *testing.T) {
	s, p := atMap(t, 3)
	pick(s, animalsTile)
	s.Sees("dolphin-small", "icons/question")
	s.SeesNo("shark")
	passLessons(p, 1, 160)
	s.Frame()
	s.Sees("shark-small", "More are hiding!")
	s.SeesNo("orca")
}

func TestAChildChangesSkinAndHidesSpeed(t *testing.T) {
	s, p := atMap(t, 3)
	pick(s, skinTile)
	pick(s, looksTile)
	s.Press(enter, right, enter, right, enter, right, enter, esc, up, enter)
	assert.Equal(t, profiles.Preferences{Skin: "dinosaurs", LargeText: true, Palette: "contrast", LessMotion: true, HideSpeed: true}, p.Pupil.Preferences)
	s.Finish(0)
	s.Sees("skins/dinosaurs/fish", "100% right")
	s.SeesNo("a minute")
}

func TestAFadingKeyboardReturnsForAMissOrAWait(t *testing.T) {
	s, p := atMap(t, 3)
	p.Settings.Keyboard = profiles.KeyboardFading
	s.Press(enter)
	line := s.BigText()[0]
	s.Sees("⇪")
	s.Type(line[:6])
	s.SeesNo("⇪")
	s.Type("0")
	s.Wait(time.Second)
	s.Sees("⇪")
	s.Type(line[6:12])
	s.SeesNo("⇪")
	s.Wait(4 * time.Second)
	s.Sees("⇪")
	assert.Contains(t, p.Desk.Speaker.(*story.Ear).Speech, string(line[12]), "and the letter is spoken")

	p.Settings.Keyboard = profiles.KeyboardNever
	s.Type("0")
	s.Wait(time.Second)
	s.SeesNo("⇪")
}

func TestATeachersWordsAreALesson(t *testing.T) {
	s, p := atMap(t, 1)
	p.WordLists = []profiles.WordList{{ID: profiles.NewID(), Title: "Week 3", Items: []string{"because"}}}
	pick(s, 0)
	s.Sees("Week 3", "because because")
	s.Finish(0)
	assert.Equal(t, profiles.WordsRun, p.Progress.Summaries()[1].Activity)
}
