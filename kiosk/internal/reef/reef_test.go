package reef_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/grading/rewards"
	"keyreef/input"
	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/reef"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

const (
	enter, esc            = input.KeyEnter, input.KeyEsc
	left, right, up, down = input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown
)

func careful(took time.Duration) engine.Tally {
	return engine.Tally{Finished: true, Characters: 200, Duration: took}
}

// pass gives a child three stars, and one shell, on each of some lessons.
func pass(p *player.Player, lessons ...course.Lesson) {
	for _, lesson := range lessons {
		p.Progress.Add(profiles.Run{Subject: lesson.ID, Tally: careful(30 * time.Second)})
	}
}

// practise gives a child shells, and no stars.
func practise(p *player.Player, shells int) {
	for ; shells > 0; shells -= 10 {
		p.Progress.Add(profiles.Run{Activity: profiles.PracticeRun, Tally: careful(time.Duration(min(shells, 10)) * 30 * time.Second)})
	}
}

func lastOfFirstStage(p *player.Player) (index int) {
	for lessons := p.Course.Lessons(); lessons[index+1].Stage == lessons[0].Stage; {
		index++
	}
	return index
}

func begin(s *story.Story, p *player.Player) {
	child.Begin(p, &child.Races{})
	s.Frame()
	s.PassGuide()
}

// openReef walks along the map's tiles to the reef's.
func openReef(s *story.Story) { s.Press(down, input.KeyHome, right, right, right, enter) }

// goOn presses Enter once a new screen takes keys.
func goOn(s *story.Story) {
	s.Wait(time.Second)
	s.Press(enter)
}

func TestASlowChildWithNoStarEarnsShellsAndAFind(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	p.Desk.SoundOn, s.Pace = false, 3*time.Second
	practise(p, 1)
	begin(s, p)
	s.Press(enter)
	s.Finish(9)
	require.Zero(t, p.Progress.Stars())
	s.Sees("reef/shell", "reef/gift")
	goOn(s)
	s.Sees("reef/gift")
	s.Wait(time.Second)
	s.Sees("words/fish", "Clownfish", "icons/key-enter")
	s.Press(up)
	s.Sees("My reef", "words/fish", "icons/star-small")
	s.Press(esc, enter)
	assert.NotEmpty(t, s.BigText(), "the next try follows")
}

func TestAMasherEarnsNothing(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	practise(p, 2)
	begin(s, p)
	s.Press(enter)
	s.Finish(1000)
	s.SeesNo("reef/shell", "reef/gift")
	assert.Equal(t, 2, p.Effort().Shells())
}

func TestGamesAndUnknownActivitiesEarnNoShells(t *testing.T) {
	_, p := story.AtDesk(t, "en", "us")
	for _, activity := range []profiles.Activity{profiles.GameRun, 99, profiles.RaceRun} {
		p.Progress.Add(profiles.Run{Activity: activity, Tally: careful(time.Minute)})
	}
	assert.Equal(t, 2, p.Effort().Shells())
}

func TestWhatWasEarnedBeforeWaitsInTheReef(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	practise(p, 15)
	begin(s, p)
	s.Sees("reef/gift")
	openReef(s)
	s.Sees("words/fish", "finds/starfish", "finds/seahorse")
	s.Press(esc)
	s.SeesNo("reef/gift")
}

func TestAGuestMovesAFindAndBuysAPlantWithStars(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	pass(p, p.Course.Lessons()[0])
	practise(p, 2)
	begin(s, p)
	openReef(s)
	s.Press(enter)
	s.Sees("Clownfish", "icons/heart", "reef/move")
	s.Press(enter, right, right, up, enter)
	s.Press(down, down, enter, right, enter)
	s.Sees("scenery/parasol")
	s.Press(right, enter)
	s.Sees("scenery/parasol", "words/fish")
	s.SeesNo("Your stars buy")
	s.Press(esc)
	assert.Equal(t, profiles.Reef{0: {Spot: 6}, 1000: {Spot: 8, Look: 1}, 2000: {Spot: 2}}, p.Reef())

	openReef(s) // at the book
	s.Press(enter, right, enter, right, right, enter)
	s.Press(enter, right, enter, up, esc, esc)
	assert.Equal(t, profiles.Reef{0: {Spot: 6}, 1000: {Spot: 2, Look: 1}, 2000: {Spot: 8}}, p.Reef(),
		"two things swap, and Esc puts back what is carried")
}

func TestAReefIsSavedWhileItIsOpenAndIsThereAfterARestart(t *testing.T) {
	room := classroom.New(t)
	mia := room.Enrol("3b", profiles.DefaultSettings(), "Mia Berg")[0]
	room.Keeper.SaveRun(mia.ID, profiles.NewProgress(mia.ID), profiles.Run{Activity: profiles.PracticeRun, Tally: careful(2 * time.Minute)})
	room.Start()
	goOn(room.Story)
	room.PassGuide()
	openReef(room.Story)
	room.Wait(11 * time.Second)
	room.Keeper.ArrangeReef(mia.ID, profiles.Reef{2000: {Spot: 5}}) // as a sync might
	room.Press(enter, enter, right, right, enter)
	room.Wait(11 * time.Second)
	assert.Equal(t, profiles.Reef{0: {Spot: 7}, 2000: {Spot: 5}}, room.Keeper.Reef(mia.ID), "saved with the reef still open")
	room.Start()
	goOn(room.Story)
	room.PassGuide()
	openReef(room.Story)
	room.Press(up, right)
	room.Sees("Clownfish")
}

func TestAMergeHidesNothing(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	practise(p, 2000)
	crowded := profiles.Reef{2000: {Spot: 9999}}
	for i := range rewards.Finds {
		crowded[i], crowded[1000+i%rewards.MostPlants] = profiles.Placing{Spot: 5}, profiles.Placing{Spot: 5, Look: 99}
	}
	p.ArrangeReef(crowded)
	reef.Open(p)
	s.Press(esc)
	spots := map[int]bool{}
	for _, placing := range p.Reef() {
		spots[placing.Spot] = true
	}
	assert.Len(t, spots, rewards.Finds+rewards.MostPlants+1)
}

func TestAStageEndsWithAFinaleAndLeadsToANewPlace(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	pass(p, p.Course.Lessons()[:lastOfFirstStage(p)]...)
	for have, _ := p.Effort().Next(); have > 0; have, _ = p.Effort().Next() {
		practise(p, 1) // so that no find comes between
	}
	s.Resize(120, 33)
	begin(s, p)
	s.Sees("landmarks/home")
	s.Press(enter)
	s.Finish(0)
	goOn(s)
	s.Sees("The lighthouse", "guide/cheer", "finds/gull")
	goOn(s)
	s.Sees("finds/gull", "landmarks/top")
	goOn(s)
	s.Sees("The kelp forest", "guide/point")
	goOn(s)
	s.Sees("landmarks/top", "Games")
	s.Press(left)
	s.Sees("landmarks/home")
}

func TestTheCourseEndsOnceAndTheBookTellsItAgain(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	lessons := p.Course.Lessons()
	pass(p, lessons[:len(lessons)-1]...)
	practise(p, 4000)
	begin(s, p)
	pass(p, lessons[len(lessons)-1])
	goOn(s)
	s.Sees("Home at last", "icons/heart")
	goOn(s)
	s.Sees("the whole course", "icons/trophy")
	goOn(s)
	pass(p, lessons[len(lessons)-1])
	s.Frame()
	s.Sees("Games")

	openReef(s)
	s.Press(esc)
	openReef(s) // nothing is new now, so at the book
	s.Press(enter, enter)
	s.Sees("1/23", "looking for its family")
}

func TestTheTurnEndsInTheReefToo(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	p.Settings.TurnMinutes = 1
	practise(p, 3)
	begin(s, p)
	openReef(s)
	s.Press(enter)
	s.Wait(time.Minute)
	s.Sees("Well done")
}

// The story itself fails on any clipped text, or missing message, picture or glyph.
func TestEveryScreenFitsAndComesToRest(t *testing.T) {
	sizes := append([][2]int{{ui.LaneWidth, ui.LaneHeight}, {60, 16}, {100, 15}, {50, 24}, {80, 22}, {100, 27}}, story.Sizes...)
	for i, language := range story.Languages {
		looks := profiles.Preferences{Skin: []string{"sea", "dinosaurs"}[i%2], Palette: ui.PaletteNames[i%len(ui.PaletteNames)], LessMotion: i == 2}
		t.Run(language[0], func(t *testing.T) {
			s, p := story.AtDesk(t, language[0], language[1])
			p.Prefer(looks)
			look := func(name string) {
				s.Frame()
				if looks.LessMotion {
					wake, booked := p.Desk.Clock.Booked()
					assert.True(t, !booked || wake > s.Now+time.Second, "%s moves", name)
				}
				s.Now += 11 * time.Second
				for _, size := range sizes {
					s.Resize(size[0], size[1])
					s.Picture(fmt.Sprintf("reef-%s-%s-%dx%d", language[0], name, size[0], size[1]))
				}
				_, booked := p.Desk.Clock.Booked()
				assert.False(t, booked, "%s does not rest", name)
			}
			reef.Begin(p)
			pass(p, p.Course.Lessons()...)
			reef.ShowNews(p, func() {})
			look("find")
			s.Press(enter)
			s.Wait(time.Second)
			s.Press(esc)
			reef.Open(p)
			look("reef")
			s.Press(enter)
			look("visit")
			s.Press(enter, up, left)
			look("carrying")
			s.Press(enter, input.KeyPageDown, input.KeyPageDown, enter)
			look("plants")
			s.Press(enter, enter)
			look("plant")
			s.Press(esc, esc)
			reef.Open(p)
			s.Press(enter)
			look("book")
			s.Press(enter)
			for page := 1; s.Shows("icons/key-enter"); page++ {
				look(fmt.Sprintf("page-%02d", page))
				s.Press(enter)
			}
			s.Press(esc)
			practise(p, 1400)
			reef.ShowNews(p, func() {})
			s.Wait(time.Second)
			s.Press(enter)
			practise(p, 30)
			reef.ShowNews(p, func() {})
			look("crown")
			s.Press(up)
			look("full")
			for range 4 {
				s.Press(input.KeyPageUp, up)
				look("crowned")
			}
		})
	}
}

func TestFourChildrenHaveAReefEach(t *testing.T) {
	room := classroom.New(t)
	pupils := room.Enrol("3b", profiles.DefaultSettings(), "Ada Berg", "Ben Berg", "Cy Berg", "Dee Berg")
	for i, pupil := range pupils {
		progress := profiles.NewProgress(pupil.ID)
		for range i + 1 {
			room.Keeper.SaveRun(pupil.ID, progress, profiles.Run{Activity: profiles.PracticeRun, Tally: careful(3 * time.Minute)})
		}
	}
	room.Start()
	room.Resize(120, 33)
	keyboards := []string{room.Keyboard, "second", "third", "fourth"}
	for i, keyboard := range keyboards {
		if room.Keyboard = keyboard; i > 0 {
			room.Station.Plug(keyboard)
			room.Press(input.KeyHome, input.KeySpace)
		}
		room.Type(strings.ToLower(pupils[i].FirstName[:1]))
		goOn(room.Story)
		room.PassGuide()
	}
	for _, room.Keyboard = range keyboards {
		openReef(room.Story)
	}
	room.Sees("Clownfish", "Starfish", "Seahorse", "Crab", "Visit")
	room.Picture("reef-four-lanes")
}
