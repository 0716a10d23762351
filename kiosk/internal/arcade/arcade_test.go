package arcade

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

func TestEnterAloneLeadsToAGameOnTaughtKeysThatIsSaved(t *testing.T) {
	for i, subject := range []string{"catch easy", "bubbles letters", "dash"} {
		c := enrol(t, 3)
		c.Desk.Push(Menu(c.Player))
		c.Press(slices.Repeat([]input.Code{input.KeyRight}, i)...)
		c.Press(input.KeyEnter, input.KeyEnter)
		typed := c.hit(12)
		assert.Empty(t, strings.Trim(typed, c.Course.Taught(3)))
		c.Type("#")
		c.skip(time.Hour)
		c.Sees("New best!", "Saved", "Play again")

		runs := c.Progress.Runs()
		require.Len(t, runs, 1)
		assert.Equal(t, subject, runs[0].Subject)
		assert.Equal(t, []int{12, 1}, []int{runs[0].Tally.Characters, runs[0].Tally.Errors})
		assert.GreaterOrEqual(t, c.Progress.Keys()[rune(typed[0])].Seen, strings.Count(typed, typed[:1]))
		best, _ := c.Progress.Best(subject)
		assert.Positive(t, best)
	}
}

func TestEveryGameWorksFromTheFirstLessonOnEveryUsualLayout(t *testing.T) {
	for _, language := range messages.Languages() {
		for _, name := range layout.UsualFor(language) {
			c := visit(t, language, name)
			c.Saver, c.Pace = memorySaver{}, 30*time.Millisecond
			for game, o := range map[string]option{catchGame: hard, bubblesGame: shortWords, dashGame: tricky} {
				c.play(game, o)
				assert.Empty(t, strings.Trim(c.hit(4), c.Course.Taught(0)), "%s on %s", language, name)
			}
		}
	}
}

func TestAGuestCatchesTheLettersThatHaveAKeyOfTheirOwn(t *testing.T) {
	for language, more := range map[string]string{"en": "", "de": "äöü", "fr": "", "es": "ñ"} {
		c := visit(t, language, map[string]string{"en": "us"}[language])
		assert.ElementsMatch(t, []rune("abcdefghijklmnopqrstuvwxyz"+more), defaultSetup(c.Player, catchGame).letters())
	}
}

func TestARematchIsOneKeyButNeverAnAccident(t *testing.T) {
	c := enrol(t, 5)
	Start(c.Player, catchGame)
	c.hit(3)
	c.skip(time.Minute)
	c.Pace = 100 * time.Millisecond
	c.Press(input.KeyEnter, input.KeyEsc)
	c.Pace = time.Second
	c.Type("f j")
	c.Sees("You won 3 hearts.")

	c.Press(input.KeyEnter)
	c.Sees("Find the letter!", "60")
	c.hit(1)
	c.skip(time.Minute)
	c.SeesNo("New best!")
	assert.Equal(t, []string{"1", "3"}, c.BigText()[1:], "the score over the best")

	c.play(catchGame, hard)
	c.hit(3)
	c.stop()
	c.Sees("New best!")
	assert.Equal(t, map[string]int{"catch easy": 3, "catch hard": 1}, c.Progress.Bests())
}

func TestEscAndUnpluggingStopTheClockAndHideTheGame(t *testing.T) {
	for _, game := range Games {
		for _, pause := range []func(child){
			func(c child) { c.Press(input.KeyEsc) },
			func(c child) { c.Desk.Top().Update(ui.Event{Kind: ui.Interrupted}) },
		} {
			c := enrol(t, 8)
			c.play(game)
			c.hit(1)
			pause(c)
			c.skip(time.Hour)
			c.Type("fj")
			assert.Empty(t, c.BigText())
			_, ticking := c.Desk.Clock.Booked()
			assert.False(t, ticking)

			c.Press(input.KeyEnter)
			c.hit(1)
			c.stop()
			tally := c.Progress.Runs()[0].Tally
			assert.Equal(t, engine.Tally{Characters: 2, Duration: tally.Duration}, tally, game)
			assert.Less(t, tally.Duration, 3*time.Second, game)
		}
	}
}

func TestAGameCutShortIsKeptUnlessNothingWasTyped(t *testing.T) {
	c := enrol(t, 8)
	c.play(bubblesGame)
	c.stop()
	assert.False(t, c.playing())
	assert.Zero(t, c.Progress.RunCount())

	c.play(bubblesGame)
	c.hit(2)
	c.Leave()
	assert.Equal(t, map[string]int{"bubbles letters": 2}, c.Progress.Bests())
}

func TestTheEndOfATurnLetsTheGameFinishAndOffersNoRematch(t *testing.T) {
	c := enrol(t, 8)
	below := c.Desk.Top()
	c.Settings.TurnMinutes = 1
	c.Desk.Push(Menu(c.Player))
	c.Press(input.KeyEnter, input.KeyEnter)
	c.skip(time.Minute)
	c.hit(2)
	c.skip(time.Minute)
	c.SeesNo("Play again", "icons/retry")
	c.Press(input.KeyEnter)
	assert.Equal(t, below, c.Desk.Top())
}

func TestTheEndOfATurnEndsWordDashAfterTheWordInHand(t *testing.T) {
	c := enrol(t, 8)
	c.Settings.TurnMinutes = 1
	c.WordLists = []profiles.WordList{{Items: strings.Fields("tea eat ate sea ten")}}
	c.play(dashGame, weekWords)
	c.skip(time.Minute)
	c.hit(2)
	require.True(t, c.playing())
	c.hit(1)
	c.Sees("New best!", "Saved")
	c.SeesNo("Play again", "last word")
}

func TestListenSpeaksTheLetterAndGivesNothingAway(t *testing.T) {
	c := enrol(t, 8)
	c.play(catchGame, listen)
	letter := c.wanted()
	c.Sees("icons/ear")
	assert.Zero(t, c.Desk.Top().(*session).scene.next(), "no key is lit")
	c.Press(input.KeyEnter)
	assert.Equal(t, []string{string(letter), string(letter)}, c.ear().Speech)
	c.Wait(4 * time.Second)
	assert.Contains(t, c.BigText(), strings.ToUpper(string(letter)))

	c.Desk.SoundOn = false
	assert.NotContains(t, newLobby(defaultSetup(c.Player, catchGame)).starts, listen)
}

func TestWordDashShowsAndSoundsWhatHappens(t *testing.T) {
	c := enrol(t, 8)
	c.WordLists = []profiles.WordList{{Items: strings.Fields("tea eat ate sea ten net hen")}}
	c.Pace = 90 * time.Millisecond
	c.play(dashGame, weekWords, classic)
	c.Sees("Level 1", "Get ready!")
	c.hit(3)
	c.Sees("+1", "+18 Time bonus", "★ 21  ×1", "Combo 3", "2/5")
	c.Type("z")
	c.Wait(c.Pace)
	c.Sees("-3", "★ 18", "Combo 0")

	c.Press(input.KeyCapsLock)
	c.hitWithCapsLock()
	c.Sees("icons/key-caps", "★ 18")
	c.Press(input.KeyCapsLock)
	assert.NotContains(t, c.ear().Effects, sound.Warning)
	c.Wait(600 * time.Millisecond)
	c.Sees("icons/clock", "! 1")

	c.hit(12)
	c.Sees("Level 2", "Super!")
	c.Wait(3 * time.Second)
	word := c.BigText()[len(c.BigText())-1]
	c.Wait(2 * time.Second)
	c.Sees("Level 2", `"`+word+`"`, "Word Dash: Classic pace, Our words", "93% right", "characters a minute")
	assert.Subset(t, c.ear().Effects, []sound.Effect{sound.Warning, sound.Star, sound.LevelUp, sound.Fanfare})

	c.Prefer(profiles.Preferences{HideSpeed: true})
	c.play(dashGame)
	c.hit(1)
	c.stop()
	c.Sees("100% right")
	c.SeesNo("characters a minute", "last word")
}

func TestModifiersCombineOneOfEachSortAndSurviveAShuffle(t *testing.T) {
	c := visit(t, "de", "de")
	l, seen := newLobby(defaultSetup(c.Player, dashGame)), map[option]bool{}
	for range 150 {
		require.Len(t, l.offer, 4)
		for _, o := range l.offer {
			seen[o] = true
		}
		l.shuffle()
	}
	assert.Len(t, seen, len(l.topics())+len(relations))
	assert.True(t, seen["language-en"] && seen["topic-accents"])

	for _, o := range []option{"topic-sea", rhymes, timeBank, "topic-space", family, tricky} {
		l.toggle(o)
	}
	l.shuffle()
	assert.Subset(t, l.offer, []option{"topic-space", family})
	assert.Equal(t, "dash all-keys family time-bank topic-space tricky", l.setup.subject())

	l.toggle(allKeys)
	assert.Equal(t, "dash family time-bank tricky", l.setup.subject(), "f and j spell nothing about space")
}

func TestAnotherLanguageIsSpelledForTheKeyboardAndNeverRudeInTheChildsOwn(t *testing.T) {
	c := visit(t, "en", "ch")
	source := defaultSetup(c.Player, dashGame).with("language-de").source()
	assert.Equal(t, "de", source.Language.Code())
	spelled, ok := source.Spell("groß")
	assert.True(t, ok)
	assert.Equal(t, "gross", spelled)
	_, ok = source.Spell("dick")
	assert.False(t, ok)
	assert.Empty(t, defaultSetup(visit(t, "en", "us").Player, dashGame).otherLanguages())
}

func TestTheWeeksWordsAreTheNewestListAsFarAsItCanBeTyped(t *testing.T) {
	c := enrol(t, 0)
	s := defaultSetup(c.Player, bubblesGame)
	assert.NotContains(t, newLobby(s).starts, weekWords)
	c.WordLists = []profiles.WordList{
		{Items: []string{"ice  cream", "café", "...", "Hi !", "The crab doesn't like the crab."}},
		{Items: []string{"older"}},
	}
	assert.Equal(t, []string{"Hi", "The", "crab", "doesn't", "ice cream", "like", "the"}, s.weekWords())
	assert.Contains(t, newLobby(s).starts, weekWords)
}

func TestAGameGoesOnWhenTheWeeksWordsHaveGone(t *testing.T) {
	for _, game := range []string{bubblesGame, dashGame} {
		c := enrol(t, 0)
		c.play(game, weekWords)
		assert.True(t, c.Course.Layout().CanType(c.wanted()), game)
	}
}

func TestLessMotionKeepsTheCelebrationStill(t *testing.T) {
	for _, still := range []bool{false, true} {
		c := enrol(t, 8)
		c.Prefer(profiles.Preferences{LessMotion: still})
		c.play(catchGame)
		c.hit(1)
		before := slices.Clone(c.Grid.Cells[2*c.Grid.Width:])
		c.Wait(flourishTime / 2)
		assert.Equal(t, still, slices.Equal(before, c.Grid.Cells[2*c.Grid.Width:]))
	}
}

func TestDescribe(t *testing.T) {
	for subject, want := range map[string]string{
		"dash":                            "Wörtersprint",
		"catch all-keys hard":             "Buchstabenfang: Alle Tasten, Schwer",
		"dash rhymes topic-sea":           "Wörtersprint: Reime, Meer",
		"dash language-en":                "Wörtersprint: English",
		"dash language-xx topic-x future": "Wörtersprint: language-xx, topic-x, future",
		"pinball fast":                    "pinball fast",
		"":                                "",
	} {
		assert.Equal(t, want, Describe(messages.For("de"), subject))
	}
}
