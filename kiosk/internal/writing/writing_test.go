package writing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/input"
	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/kiosk/internal/ui"
	"keyreef/kiosk/internal/writing"
	"keyreef/profiles"
)

const enter, esc, right = input.KeyEnter, input.KeyEsc, input.KeyRight

// postbox keeps a pupil's postcards in memory.
type postbox struct {
	player.Saver
	texts []string
}

func (b *postbox) SendPostcard(_ profiles.ID, text string) func() bool {
	b.texts = append(b.texts, text)
	return func() bool { return true }
}

// follow types what the keyboard shows until it shows nothing, and returns that.
func follow(s *story.Story) (typed string) {
	for next, waiting := s.Next(); waiting; next, waiting = s.Next() {
		s.Type(next)
		typed += next
	}
	return typed
}

func TestAnyNameCanBeWrittenWithPlainKeysAndComesOutAsItIsSpelt(t *testing.T) {
	for name, keys := range map[string]string{"Mia": "mia", "Łucja": "lucja", "Şükrü-Can": "sukru-can", "Mary Jo": "mary jo", "Даша": "    ", "李明": "  "} {
		s, p := story.AtDesk(t, "en", "us")
		p.Pupil.FirstName = name
		p.Desk.Push(writing.NewName(p, p.Desk.Pop))
		s.Frame()
		assert.Equal(t, strings.TrimSpace(keys) == "", s.Shows("Space writes it"), name)
		assert.Equal(t, keys, follow(s))
		s.Sees(name, "You wrote your name!")
		assert.Zero(t, p.Progress.RunCount())
	}
}

func TestAWrongLetterInANameGoesWithTheRightOneOrBackspace(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	p.Pupil.FirstName = "Mia"
	p.Desk.Push(writing.NewName(p, p.Desk.Pop))
	s.Type("Mxz")
	assert.Equal(t, []string{"Mia", "Mz"}, s.BigText())
	s.Sees("missed:z", "lit:Ii")
	s.Type("iq\b")
	assert.Equal(t, []string{"Mia", "Mi"}, s.BigText())
}

// logIn takes the class's first child through the first pages to their first lesson.
func logIn(t *testing.T) (*classroom.Room, profiles.Pupil) {
	room := classroom.New(t)
	mia := room.Enrol("Owls", profiles.DefaultSettings(), "Mia Reed")[0]
	room.Press(enter, enter, enter)
	return room, mia
}

func TestAChildWritesTheirNameAfterTheFirstLessonOnly(t *testing.T) {
	room, mia := logIn(t)
	room.Finish(0)
	room.Wait(6 * time.Second)
	room.Sees("My name")
	for range 3 { // past anything new for the reef
		if !room.Shows("Write your name") {
			room.Press(enter)
		}
	}
	assert.Equal(t, "mia", follow(room.Story))
	room.Press(enter)
	room.Sees("2 · ")
	assert.Equal(t, 1, room.Progress(mia).RunCount())
	room.Press(enter)
	room.Finish(0)
	room.Wait(6 * time.Second)
	room.SeesNo("My name")
}

func TestAPostcardIsKeptWhenAChildWalksAway(t *testing.T) {
	room, mia := logIn(t)
	room.Press(esc, input.KeyDown, right, right, right, right, enter, enter)
	room.Type("Hi Gram\bn!\nI saw a whale")
	room.Wait(10 * time.Minute)
	cards := room.Store.School().Postcards(mia.ID)
	require.Len(t, cards, 1)
	assert.Equal(t, "Hi Gran!\nI saw a whale", cards[0].Text)
	assert.Zero(t, room.Progress(mia).RunCount())
}

func TestAPostcardIsSentOrThrownAwayAsTheChildChooses(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	box := &postbox{}
	p.Saver = box
	p.Desk.Push(writing.NewPostcard(p))
	s.Type("no")
	s.Press(esc, right, right, enter)
	p.Desk.Push(writing.NewPostcard(p))
	s.Type("ye")
	s.Press(esc, right, enter)
	s.Type("s")
	s.Press(esc, enter)
	s.Sees("on its way", "Saved")
	p.Leave()
	assert.Equal(t, []string{"yes"}, box.texts)
}

func TestASlipIsMarkedOnlyAfterTimeToLookForIt(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	var tally engine.Tally
	p.Desk.Push(writing.NewMending(p, writing.Lesson{
		Lines: []engine.Line{{Start: "a cst", Want: "a cat\n"}}, Search: true,
		Finished: func(run *engine.Run) {
			tally = run.Tally()
			p.Desk.Pop()
		},
	}))
	s.Frame()
	s.SeesNo("missed:", "lit:")
	s.Wait(5 * time.Second)
	s.Sees("missed:s", "missed:t", "lit:←")
	assert.Equal(t, "\b\bat\n", follow(s))
	assert.Equal(t, []int{2, 0}, []int{tally.Characters, tally.Errors})
}

func TestHelpGrowsWhileASlipIsMended(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	ear := p.Desk.Speaker.(*story.Ear)
	p.Desk.Push(writing.NewMending(p, writing.Lesson{Lines: []engine.Line{{Start: "a cst", Want: "a cat"}}}))
	s.Frame()
	s.Wait(4 * time.Second)
	assert.NotContains(t, ear.Speech, "Use your right little finger.")
	s.Wait(5 * time.Second)
	assert.Contains(t, ear.Speech, "Use your right little finger.")
}

func editLessons(c *course.Course) (indexes []int) {
	for i, lesson := range c.Lessons() {
		if lesson.Kind == course.Edit {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func TestAnEditLessonFromTheMapEarnsStarsAndLeavesNoGhost(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	index := editLessons(p.Course)[2]
	id := p.Course.Lessons()[index].ID
	p.Pupil.Opened = []string{id}
	p.Progress.Add(profiles.Run{Activity: profiles.PracticeRun})
	child.Begin(p, &child.Races{})
	for range 12 {
		if s.Frame(); !s.Shows("caret") {
			s.Press(enter)
		}
	}
	assert.Contains(t, follow(s), "\b")
	assert.Equal(t, 3, p.Progress.Card(id).Stars)
	_, hasGhost := p.Progress.Ghost(id)
	assert.False(t, hasGhost)
}

// The story itself fails on any clipped text, or missing message, picture or glyph.
func TestEveryScreenFitsInEveryLanguageAndSize(t *testing.T) {
	sizes := slices.Concat([][2]int{{ui.LaneWidth, ui.LaneHeight}, {60, 16}, {100, 15}, {50, 24}}, story.Sizes)
	for i, language := range story.Languages {
		s, p := story.AtDesk(t, language[0], language[1])
		p.Pupil.Support.ReadingHelp = i == 1
		p.Prefer(profiles.Preferences{Skin: []string{"sea", "dinosaurs"}[i%2], LessMotion: i >= 2, Palette: ui.PaletteNames[i%len(ui.PaletteNames)]})
		p.Saver = &postbox{}
		look := func(name string) {
			for _, size := range sizes {
				s.Resize(size[0], size[1])
				s.Picture(fmt.Sprintf("writing-%s-%s-%dx%d", language[0], name, size[0], size[1]))
			}
			s.Resize(ui.LaneWidth, ui.LaneHeight)
		}
		writing.Tile(p).Pick()
		look("menu")
		for n, name := range []string{"Zoë", "Wilhelmina-Maximiliana Ümmühan", "محمد"} {
			p.Pupil.FirstName = name
			p.Desk.Push(writing.NewName(p, p.Desk.Pop))
			s.Frame()
			next, _ := s.Next()
			s.Type(next + "q")
			look(fmt.Sprint("name-", n))
			follow(s)
			look(fmt.Sprint("named-", n))
		}
		lessons := editLessons(p.Course)
		for _, index := range []int{lessons[0], lessons[len(lessons)-1]} {
			p.Desk.Push(writing.NewMending(p, writing.Lesson{
				Title: "Mend", Lines: p.Course.EditLines(index, p.Rand), Search: true, Finished: func(*engine.Run) { p.Desk.Pop() },
			}))
			look(fmt.Sprint("find-", index))
			s.Wait(5 * time.Second)
			look(fmt.Sprint("mend-", index))
			follow(s)
		}
		p.Desk.Push(writing.NewPostcard(p))
		s.Type("Dear Gran,\nwe saw a whale at the reef")
		look("postcard")
		s.Press(esc)
		look("send")
		s.Press(enter)
		look("sent")
	}
}
