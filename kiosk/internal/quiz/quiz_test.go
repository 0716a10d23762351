package quiz_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/input"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/quiz"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

const enter, esc = input.KeyEnter, input.KeyEsc

// child is one guest at a desk, who types ten keys a second.
type child struct {
	*story.Story
	*player.Player
}

func sit(t *testing.T, language, layout string) child {
	s, p := story.AtDesk(t, language, layout)
	s.Pace = 100 * time.Millisecond
	return child{s, p}
}

func (c child) begin(screen func(*player.Player, profiles.Task) ui.Screen, task profiles.Task) {
	c.Doing = task.ID
	c.Desk.Push(screen(c.Player, task))
	c.Frame()
}

func (c child) beginTest(text string) profiles.Task {
	task := quiz.TestTask("1 min", text, 1)
	task.ID = profiles.NewID()
	c.begin(quiz.NewTest, task)
	return task
}

// skip lets time pass with no frame in between.
func (c child) skip(length time.Duration) {
	c.Now += length
	c.Frame()
}

func (c child) setSpelling(kind func(profiles.WordList) profiles.Task, words ...string) profiles.Task {
	c.WordLists = []profiles.WordList{{Title: "Week 1", Items: words}}
	task := kind(c.WordLists[0])
	task.ID = profiles.NewID()
	c.begin(quiz.NewSpelling, task)
	return task
}

func (c child) answer(word string) {
	c.Type(word)
	c.Press(enter)
}

func (c child) goOn() {
	c.skip(time.Second)
	c.Press(enter)
}

func TestATestRunsFromTheFirstLetterAndChangesNoStarOrAnimal(t *testing.T) {
	c := sit(t, "en", "us")
	task := c.beginTest("The cat\nsat.")
	c.skip(90 * time.Second)
	c.Sees("Start when you like", "The cat sat. The cat sat.")
	c.Type("The ct sx")
	c.Press(input.KeyBackspace)
	c.Type("at. Th")
	c.SeesNo("lit:", "finger:", "missed:")
	c.skip(50 * time.Second)
	assert.False(t, c.Progress.HasDone(task))
	c.Wait(9 * time.Second)
	c.Type("e cat")
	c.Sees("Well done", "13 characters a minute", "your first test")

	require.Len(t, c.Progress.Tests(), 1)
	run := c.Progress.Tests()[0]
	assert.Equal(t, grading.TestTally{Characters: 14, Errors: 1, Keystrokes: 16, Length: time.Minute}, run.Test)
	assert.True(t, c.Progress.HasDone(task))
	_, hasAnimal := c.Progress.HighestAnimal()
	assert.False(t, hasAnimal || run.Tally.Finished || run.Result().Stars > 0)
}

func TestAChildSeesTheirOwnChangeInTheClasssUnit(t *testing.T) {
	c := sit(t, "en", "us")
	c.TestUnit = grading.Words
	take := func(words int, wants ...string) {
		c.beginTest("fish")
		c.Type(strings.Repeat("fish ", words))
		c.skip(time.Minute)
		c.Sees(wants...)
	}
	take(1, "1 word a minute")
	take(3, "Better than last time", "3 words a minute", "That is 2 more")
	take(3, "As good as last time")
	take(1, "Well done", "Last time: 3")
	c.Desk.Theme.HideSpeed = true
	take(2, "Better than last time")
	c.SeesNo("a minute", "more")
}

func TestOneStrayEscDoesNotEndATestAndAStoppedTestHasNoResult(t *testing.T) {
	c := sit(t, "en", "us")
	task := c.beginTest("fish")
	c.Type("fi")
	c.Press(esc)
	c.Sees("Esc again")
	c.Type("s")
	c.Press(esc)
	c.Sees("fis")
	c.Press(esc)
	c.SeesNo("fis")
	assert.Equal(t, 1, c.Progress.RunCount())
	assert.Empty(t, c.Progress.Tests())
	assert.False(t, c.Progress.HasDone(task))
}

func TestALongInterruptionStartsATestAfresh(t *testing.T) {
	for away, results := range map[time.Duration]int{2 * time.Second: 1, 20 * time.Second: 0, 2 * time.Minute: 0} {
		c := sit(t, "en", "us")
		c.beginTest("fish")
		c.Type("fi")
		c.Desk.Top().Update(ui.Event{Kind: ui.Interrupted})
		c.skip(away)
		c.Press(input.KeyBackspace)
		c.skip(time.Minute)
		assert.Len(t, c.Progress.Tests(), results, away)
		assert.Equal(t, results == 0, c.Shows("Start when you like"), away)
	}
}

func TestEachLanguageHasTenPassagesThatOutlastTheFastestChild(t *testing.T) {
	for _, language := range story.Languages {
		c, openings := sit(t, language[0], language[1]), map[string]bool{}
		for number := range uint64(10) {
			passage := c.Course.Passage(c.Course.AllLetters(), 10, rand.New(rand.NewPCG(number, 0)))
			text := []rune(quiz.TestTask("", passage, 10).Options["text"])
			require.Greater(t, len(text), 6990, language)
			openings[string(text[:80])] = true
		}
		assert.Len(t, openings, 10, language)
	}
}

func TestLookCoverWrite(t *testing.T) {
	c := sit(t, "en", "us")
	task := c.setSpelling(quiz.SpellingTask, "because", "friend")
	c.Sees("Look at the word", "because")
	c.Press(enter)
	c.SeesNo("because")
	c.answer("becuase")
	c.Sees("because", "becuase", "missed:u")
	c.goOn()
	c.Sees("friend")
	c.Type("f")
	c.Press(input.KeyBackspace)
	c.SeesNo("friend")
	c.answer("friend")
	c.Sees("Yes!")
	c.Wait(2 * time.Second)
	c.Sees("Look at the word", "because")
	c.answer("because")
	c.Wait(2 * time.Second)
	c.Sees("You practised 2 words")
	assert.Equal(t, []engine.SpellingTry{{Word: "because", Typed: "becuase"}, {Word: "friend", Typed: "friend"}}, c.Progress.FirstTries()[task.ID])
	assert.True(t, c.Progress.HasDone(task))
	assert.False(t, c.Progress.Runs()[0].Tally.Finished)
}

func TestDictationSpeaksTheWordAndNeedsSound(t *testing.T) {
	c := sit(t, "en", "us")
	task := c.setSpelling(quiz.DictationTask, "rhythm")
	c.SeesNo("rhythm")
	c.Press(input.KeyLeft)
	assert.Equal(t, []string{"rhythm", "rhythm"}, c.Desk.Speaker.(*story.Ear).Speech)
	c.Press(input.KeyUp)
	c.Sees("rhythm")
	c.Press(esc)
	assert.Equal(t, []engine.SpellingTry{{Word: "rhythm"}}, c.Progress.FirstTries()[task.ID])

	c.Desk.SoundOn = false
	c.begin(quiz.NewSpelling, task)
	c.Sees("Look at the word", "rhythm")
}

func TestARoundGoesOnAfterABreakAndKeepsTheFirstTry(t *testing.T) {
	c := sit(t, "en", "us")
	task := c.setSpelling(quiz.SpellingTask, "ox", "up")
	c.answer("ox")
	c.goOn()
	c.answer("op")
	c.Leave()
	assert.False(t, c.Progress.HasDone(task))
	c.begin(quiz.NewSpelling, task)
	c.answer("up")
	c.goOn()
	assert.True(t, c.Progress.HasDone(task))
	assert.Equal(t, []engine.SpellingTry{{Word: "ox", Typed: "ox"}, {Word: "up", Typed: "op"}}, c.Progress.FirstTries()[task.ID])
}

func TestALongListIsSeveralRounds(t *testing.T) {
	var list profiles.WordList
	for count, rounds := range map[int]int{0: 1, 20: 1, 21: 2, 41: 3} {
		list.Items = nil
		for i := range count {
			list.Items = append(list.Items, fmt.Sprint("w", i))
		}
		assert.Equal(t, rounds, quiz.SpellingTask(list).Parts, count)
	}
}

// The story itself fails on any clipped text, or missing message, picture or glyph.
func TestEveryScreenFitsInEveryLanguageAndSize(t *testing.T) {
	others := [][2]int{{120, 33}, {160, 45}, {50, 24}, {60, 16}}
	for i, language := range story.Languages {
		t.Run(language[0], func(t *testing.T) {
			c := sit(t, language[0], language[1])
			c.Prefer(profiles.Preferences{LargeText: i%2 == 1, Palette: ui.PaletteNames[i%len(ui.PaletteNames)]})
			c.TestUnit = grading.SpeedUnit(i % 3)
			look := func(name string) {
				for _, size := range [][2]int{{ui.LaneWidth, ui.LaneHeight}, story.Sizes[0], others[i%len(others)]} {
					c.Resize(size[0], size[1])
					c.Picture(fmt.Sprintf("%s-%s-%dx%d", language[0], name, size[0], size[1]))
				}
				c.Resize(ui.LaneWidth, ui.LaneHeight)
			}
			passage := c.Course.Passage(c.Course.AllLetters(), 1, c.Rand)
			for _, length := range []int{2, 12, 3} {
				if c.beginTest(passage); length == 2 {
					look("test-begin")
				}
				if c.Type(string([]rune(passage)[:length])); length == 12 {
					c.skip(20 * time.Second)
					look("test")
					c.Press(esc)
				}
				if c.skip(time.Minute); length == 12 {
					look("test-end")
				}
			}
			c.setSpelling(quiz.SpellingTask, c.InScript("lion"), c.InScript(strings.Repeat("elefant ", 14)+"fin"))
			look("look")
			c.Type(c.InScript("lio"))
			look("write")
			c.answer(c.InScript("m"))
			look("compare")
			c.goOn()
			look("sentence")
			c.Press(input.KeyCapsLock)
			c.answer(c.InScript("e"))
			c.Press(input.KeyCapsLock)
			c.setSpelling(quiz.DictationTask, c.InScript("so"))
			look("listen")
			c.answer(c.InScript("so"))
			c.goOn()
			c.Sees("icons/key-enter")
		})
	}
}
