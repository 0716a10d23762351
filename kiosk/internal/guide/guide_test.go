package guide_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/guide"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

const keyE, keyF, keyJ input.Code = 18, 33, 36

// looker is a child who cannot read, and does only what the pictures show.
type looker struct{ *story.Story }

func isModifier(code input.Code) bool {
	return code == input.KeyLeftShift || code == input.KeyRightShift || code == input.KeyRightAlt
}

// act holds down what is lit until a key that types is lit too, and taps that.
// With nothing lit it presses Enter if that is pictured, and else waits.
func (l looker) act() {
	l.T.Helper()
	l.Wait(l.Pace)
	var held []input.Code
	send := func(code input.Code, action input.Action) { l.Send(input.Event{At: l.Now, Code: code, Action: action}) }
	for {
		lit := slices.DeleteFunc(l.Lit(), func(code input.Code) bool { return slices.Contains(held, code) })
		if len(lit) == 0 {
			break
		}
		code := lit[max(slices.IndexFunc(lit, isModifier), 0)]
		send(code, input.Down)
		if held = append(held, code); !isModifier(code) {
			break
		}
	}
	if len(held) == 0 && !l.Shows(story.GuideStep) && (l.Shows("icons/key-enter") || l.Shows(ui.KeyEnter)) {
		send(input.KeyEnter, input.Down)
		held = append(held, input.KeyEnter)
	}
	for _, code := range slices.Backward(held) {
		send(code, input.Up)
	}
}

func (l looker) actUntil(what string, done func() bool) {
	l.T.Helper()
	for acts := 0; !done(); acts++ {
		require.Less(l.T, acts, 2000, "the pictures do not lead to %s:\n%s\n%s", what, l.Grid, l.Seen())
		l.act()
	}
}

func lessonWith(p *player.Player, match func(course.Lesson) bool) int {
	return slices.IndexFunc(p.Course.Lessons(), match)
}

func teaches(r rune) func(course.Lesson) bool {
	return func(l course.Lesson) bool { return strings.ContainsRune(l.NewKeys, r) || l.NewEditKey == r }
}

func hasCapital(l course.Lesson) bool { return strings.ContainsFunc(l.NewKeys, unicode.IsUpper) }

func pass(p *player.Player, lessons []course.Lesson) {
	for _, lesson := range lessons {
		p.Progress.Add(profiles.Run{Subject: lesson.ID, Tally: engine.Tally{Finished: true, Characters: 20, Duration: time.Minute}})
	}
}

// introduce opens a lesson's steps, and returns a way to ask whether they are over.
func introduce(s *story.Story, p *player.Player, lesson int) (over func() bool) {
	done := false
	p.Desk.Push(guide.NewTutor(p).Before(lesson, "Lesson", func() ui.Screen {
		done = true
		return p.Desk.Top()
	}))
	s.Frame()
	return func() bool { return done }
}

func ear(p *player.Player) *story.Ear { return p.Desk.Speaker.(*story.Ear) }

func TestAChildWhoPressesOnlyWhatThePicturesShowPassesTenLessonsAndTheFirstCapital(t *testing.T) {
	for _, way := range []struct {
		language, layout, skin string
		width, height          int
		sharp, lessMotion      bool
	}{
		{"en", "us", "sea", 100, 30, true, false},
		{"fr", "fr", "dinosaurs", ui.LaneWidth, ui.LaneHeight, false, true},
	} {
		s, p := story.AtDesk(t, way.language, way.layout)
		p.Desk.SoundOn, s.Sharp, s.Pace = false, way.sharp, 2*time.Second
		p.Prefer(profiles.Preferences{Skin: way.skin, LessMotion: way.lessMotion})
		child.Begin(p, &child.Races{})
		s.Resize(way.width, way.height)
		lessons := p.Course.Lessons()
		looker{s}.actUntil("lesson 11", func() bool { return p.Current() >= 10 })
		for _, lesson := range lessons[:10] {
			assert.Equal(t, 3, p.Progress.Card(lesson.ID).Stars, lesson.ID)
		}

		capital := lessonWith(p, hasCapital)
		pass(p, lessons[10:capital])
		child.Begin(p, &child.Races{})
		looker{s}.actUntil("the step for Shift", func() bool { return s.Shows("big-key:⇧") })
		looker{s}.actUntil("the first capital", func() bool { return p.Current() > capital })
		assert.Equal(t, 3, p.Progress.Card(lessons[capital].ID).Stars)
		assert.Empty(t, ear(p).Speech)
	}
}

func TestThePicturesLeadThroughEveryStepOfEveryCourse(t *testing.T) {
	ways := append([][2]string{{"de", "ch"}, {"fr", "be"}}, story.Languages...)
	for i, way := range ways {
		s, p := story.AtDesk(t, way[0], way[1])
		p.Pupil.Support.Hands = []layout.Hands{layout.LeftHand, layout.RightHand, layout.BothHands}[min(i, 2)]
		p.ApplySupport()
		p.Prefer(profiles.Preferences{Skin: []string{"sea", "dinosaurs"}[i%2], Palette: ui.PaletteNames[i%3]})
		s.Resize(ui.LaneWidth, ui.LaneHeight)
		for index, lesson := range p.Course.Lessons() {
			over := introduce(s, p, index)
			if small := strings.ContainsFunc(lesson.NewKeys, func(r rune) bool { return !unicode.IsUpper(r) }); small || lesson.NewEditKey != 0 {
				require.False(t, over(), "%s has no step", lesson.ID)
			}
			began := s.Now
			looker{s}.actUntil(lesson.ID, over)
			assert.LessOrEqual(t, s.Now-began, 30*s.Pace, lesson.ID)
			pass(p, []course.Lesson{lesson})
		}
	}
}

func TestAltGrIsHeldLikeShift(t *testing.T) {
	s, p := story.AtDesk(t, "pl", "pl")
	for _, letter := range "ąŚ" {
		over := introduce(s, p, lessonWith(p, teaches(letter)))
		s.Sees("big-key:AltGr", p.Desk.Text.Get("guide.hold"))
		looker{s}.actUntil(string(letter), over)
	}
}

func TestAStepShowsTheFingerTheReachAndTheWayHomeAndThenSleeps(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	introduce(s, p, lessonWith(p, teaches('e')))
	for _, words := range []string{"This finger", "reaches for this key", "icons/home", "Now you!"} {
		s.Sees(words, "finger:left-middle", "big-key:Ee", "sea/guide/")
		s.Wait(1400 * time.Millisecond)
	}
	assert.Contains(t, ear(p).Speech[0], "your left middle finger")
	s.Wait(5 * time.Second)
	s.Sees("This finger")
	s.Wait(5 * time.Second)
	s.Sees("Now you!")
	_, booked := p.Desk.Clock.Booked()
	assert.False(t, booked)
}

func TestWithLessMotionAStepIsOnePicture(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	p.Prefer(profiles.Preferences{LessMotion: true})
	introduce(s, p, lessonWith(p, teaches('e')))
	for range 15 {
		s.Sees("Now you!", "finger:left-middle")
		s.Wait(time.Second)
	}
}

func TestAStepNeitherScoldsNorScoresAndIsQuickForWhoKnowsIt(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	over := introduce(s, p, lessonWith(p, teaches('e')))
	s.Pace = 200 * time.Millisecond
	s.Type("xqzxqz")
	assert.Equal(t, []input.Code{keyE}, s.Lit())
	s.Type("eeeiii")
	s.Wait(time.Second)
	assert.True(t, over())
	assert.NotContains(t, ear(p).Effects, sound.Wrong)
	assert.Zero(t, p.Progress.RunCount())
}

func TestShiftIsHeldFirstByTheOtherHand(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	introduce(s, p, lessonWith(p, hasCapital))
	s.Wait(5 * time.Second)
	shift := s.Lit()
	require.Len(t, shift, 1)
	s.Press(shift[0])
	assert.Equal(t, shift, s.Lit(), "a tap is not enough")
	s.Send(input.Event{At: s.Now, Code: shift[0], Action: input.Down})
	assert.Len(t, s.Lit(), 2)
	s.Sees("finger:left-", "finger:right-")

	s.Send(input.Event{At: s.Now, Code: shift[0], Action: input.Up})
	p.Desk.Keys.SetStickyShift(true)
	s.Press(shift[0])
	require.Len(t, s.Lit(), 1)
	assert.NotEqual(t, shift, s.Lit(), "with sticky Shift a tap is enough, and the letter is next")
}

func TestHelpShowsAltGr(t *testing.T) {
	s, p := story.AtDesk(t, "de", "de")
	p.Desk.Push(child.OwnText(p, "@a"))
	s.Wait(15 * time.Second)
	s.Sees("big-key:AltGr", "big-key:@")
	looker{s}.act()
	s.Sees("cursor:a")
}

func TestATurnOpensWithTheBumpsAndStepsAreNotRepeated(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	pass(p, p.Course.Lessons()[:2])
	begin := func() {
		child.Begin(p, &child.Races{})
		s.Frame()
		assert.Equal(t, []input.Code{keyF}, s.Lit())
		s.Press(keyF, keyJ)
		s.Wait(time.Second)
		s.Sees("Bye")
		s.Press(input.KeyEnter)
	}
	begin()
	s.Sees("big-key:Dd")
	s.Press(input.KeyEsc, input.KeyEnter)
	s.Sees("big-key:Dd")
	s.Pace = 100 * time.Millisecond
	s.Press(input.KeyEnter)
	s.Sees("big-key:Dd") // a double press skips nothing
	s.Pace = time.Second
	s.Press(input.KeyEnter, input.KeyEnter, input.KeyEsc, input.KeyEnter)
	s.Sees("cursor:")
	s.Finish(15)
	begin()
	s.Sees("cursor:")
}

func TestBackspaceIsShownInWhicheverEditLessonComesFirst(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	first := lessonWith(p, teaches(engine.Backspace))
	second := lessonWith(p, func(l course.Lesson) bool { return l.Kind == course.Edit && l.NewEditKey != engine.Backspace })
	introduce(s, p, second)
	assert.Equal(t, []input.Code{input.KeyBackspace}, s.Lit())
	s.PassGuide()
	pass(p, p.Course.Lessons()[first:first+1])
	introduce(s, p, second)
	assert.NotContains(t, s.Lit(), input.KeyBackspace)
}

func TestHelpGrowsWithMissesOrWithTimeAndGoesWithTheRightKey(t *testing.T) {
	for name, getStuck := range map[string]func(*story.Story){
		"misses": func(s *story.Story) { s.Type("xxxxxx") },
		"time":   func(s *story.Story) { s.Wait(12 * time.Second) },
	} {
		s, p := story.AtDesk(t, "en", "us")
		s.Pace = 200 * time.Millisecond
		p.Desk.Push(child.OwnText(p, "ff jj"))
		s.Type("ff")
		s.SeesNo("guide-help")
		getStuck(s)
		s.Sees("guide-help", "big-key:␣", "finger:right-thumb", "cursor: ")
		assert.Subset(t, ear(p).Speech, []string{"space", "Use your thumb."}, name)
		s.Wait(5 * time.Second)
		_, booked := p.Desk.Clock.Booked()
		assert.False(t, booked, name)
		s.Type(" ")
		s.SeesNo("guide-help")
	}
}

func TestRealWordsAreSpokenWhenFinishedAndEarlyOnesHavePictures(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	words := guide.NewWords(p, "fjf fish, dsk", "fjdkeish, ")
	words.Typed(0, 7)
	assert.Empty(t, ear(p).Speech)
	words.Typed(7, 8)
	words.Typed(8, 13)
	assert.Equal(t, []string{"fish"}, ear(p).Speech)

	pass(p, p.Course.Lessons()[:lessonWith(p, func(l course.Lesson) bool { return l.Topic == "animals" })])
	child.Begin(p, &child.Races{})
	s.Frame()
	looker{s}.actUntil("a picture", func() bool { return s.Shows("word-picture:") })
	for _, size := range [][2]int{{ui.LaneWidth, ui.LaneHeight}, {60, 16}, {120, 33}} {
		s.Resize(size[0], size[1])
		s.Picture(fmt.Sprintf("guide-word-%dx%d", size[0], size[1]))
	}
	_, word, _ := strings.Cut(s.Seen(), "word-picture:")
	word = strings.Fields(word)[0]
	s.Type(word)
	s.Sees("word-picture:" + word)
	assert.Contains(t, ear(p).Speech, word)
}

// The story itself fails on any clipped text, or missing message, picture or glyph.
func TestStepsAndHelpFitEverySize(t *testing.T) {
	sizes := append([][2]int{{ui.LaneWidth, ui.LaneHeight}, {60, 16}, {100, 15}, {50, 24}}, story.Sizes...)
	for i, way := range []struct{ language, keys string }{
		{"en", " eF" + string(engine.Enter)}, {"de", string(engine.Backspace) + "ß"}, {"fr", "êï1"}, {"es", "á¿"}, {"pl", "ąŚ"}, {"uk", "щ"},
	} {
		s, p := story.AtDesk(t, way.language, layout.Usual(way.language))
		p.Prefer(profiles.Preferences{Skin: []string{"sea", "dinosaurs"}[i%2]})
		look := func(name string) {
			for _, size := range sizes {
				s.Resize(size[0], size[1])
				s.Picture(fmt.Sprintf("guide-%s-%s-%dx%d", way.language, name, size[0], size[1]))
			}
		}
		guide.NewTutor(p).CheckBumps(func() {})
		look("bumps")
		for n, key := range []rune(way.keys) {
			introduce(s, p, lessonWith(p, teaches(key)))
			for scene := range 4 {
				look(fmt.Sprint("step", n, "-", scene))
				s.Wait(1400 * time.Millisecond)
			}
			if unicode.IsPrint(key) {
				p.Desk.Push(child.OwnText(p, string(key)+"."))
				s.Wait(9 * time.Second)
				look(fmt.Sprint("help", n))
			}
		}
	}
}
