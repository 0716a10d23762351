package teacher_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/kiosk/internal/story/pdftext"
	"keyreef/profiles"
)

// term is the class Owls on three stations, and the teacher's stick.
type term struct {
	window, door, hall room
	ada, ben, cem      profiles.Pupil

	stick   string
	stickAt room
}

func newTerm(t *testing.T) *term {
	s := &term{window: blank(t), door: blank(t), hall: blank(t)}
	pupils := s.window.Enrol("Owls", profiles.DefaultSettings(), "Ada Reed", "Ben Stone", "Cem Demir")
	s.ada, s.ben, s.cem = pupils[0], pupils[1], pupils[2]
	for name, r := range map[string]room{"Window": s.window, "Door": s.door, "Hall": s.hall} {
		r.Keeper.ChangeStation(func(own *profiles.Station) {
			own.Name = name
			own.SetPIN(classroom.PIN)
		})
		r.Resize(80, 24)
		r.Start()
		r.unlock()
	}
	s.stick, s.stickAt = s.window.stick(), s.window
	return s
}

// sync takes the stick to a station and presses 4. It leaves the result on the screen.
func (s *term) sync(r room) {
	if r != s.stickAt {
		s.stick, s.stickAt = s.stickAt.carry(s.stick, r), r
	}
	r.keys("4")
	r.Sees("You can pull the stick out now")
}

func (s *term) round(rooms ...room) {
	for _, r := range rooms {
		s.sync(r)
		r.keys("↵")
	}
}

// prints presses keys in the menu of papers, and reads the PDF that lands on the stick.
func (s *term) prints(keys string, texts ...string) {
	t := s.stickAt.T
	s.stickAt.keys(keys + "↵")
	paths, err := filepath.Glob(filepath.Join(s.stick, "*.pdf"))
	require.NoError(t, err)
	require.Len(t, paths, 1)
	pdf, err := os.ReadFile(paths[0])
	require.NoError(t, err)
	for _, text := range texts {
		assert.Contains(t, pdftext.Of(t, pdf), text)
	}
	require.NoError(t, os.Remove(paths[0]))
}

// typesAMinute saves a run of one minute, so its characters are its speed.
func (r room) typesAMinute(pupil profiles.Pupil, characters int) {
	r.Keeper.SaveRun(pupil.ID, r.Progress(pupil), profiles.Run{
		Activity: profiles.PracticeRun, Tally: engine.Tally{Finished: true, Characters: characters, Duration: time.Minute},
	})
	r.Frame()
}

// spells saves a round of the task that this station has for a child. It takes no time.
func (r room) spells(pupil profiles.Pupil, typed ...string) {
	round := engine.NewSpelling(animals.Items)
	for _, try := range typed {
		round.Answer(try)
	}
	run := profiles.NewSpellingRun(animals.Title, round, 0)
	run.Task = r.Keeper.School().CurrentTasks(pupil.ID)[0].ID
	r.Keeper.SaveRun(pupil.ID, r.Progress(pupil), run)
	r.Frame()
}

// enterDate answers the three fields of a date, and says that a week begins.
func (r room) enterDate(day, month, year int) {
	r.lines(strconv.Itoa(day), strconv.Itoa(month), strconv.Itoa(year))
	r.keys("1")
}

// TestAWholeTerm has twelve weeks from 14 September. In week n Ada types two runs
// at the window at 20+2n a minute, Ben one at the door at 30+2n, and Cem one in the
// hall at 40. Ben is ill in week 12. Week 5 is labelled 2062 until week 7. The hall
// misses the stick from week 9 on, and somebody starts week 11 there by hand.
// Spelling is set in week 7, and Cem gets round to it in week 10.
func TestAWholeTerm(t *testing.T) {
	s := newTerm(t)
	window, door, hall := s.window, s.door, s.hall
	for week := 1; week <= 12; week++ {
		s.sync(window)
		window.Sees("For a new week, leave the stick in and press Tab")
		switch window.keys("⇥"); week {
		case 1:
			window.Sees("New term 14 Sep 2026")
			window.keys("2")
		case 5:
			window.keys("3")
			window.enterDate(12, 10, 2062)
		case 6:
			window.Sees("Now: Week of 12 Oct 2062", "New week 19 Oct 2026")
			window.keys("↵")
		default:
			window.keys("↵")
		}
		window.Sees("You can pull the stick out now")
		window.keys("↵")
		s.sync(door)
		door.Sees("Now: Week of")
		door.SeesNo("press Tab")
		if door.keys("↵"); week < 9 {
			s.round(hall)
		}
		switch week {
		case 7:
			door.counted("a 4 ↓↓")
			assert.Contains(t, door.chosenLine(), "12 Oct 2062")
			door.keys("↵")
			door.enterDate(12, 10, 2026)
			door.keys("⎋⎋")
			door.addLists(animals)
			door.keys("5 3 4 1 ↵ ↵⎋")
			door.spells(s.ben, "cat", "dog")
		case 9:
			window.spells(s.ada, "kat", "dog", "cat")
		case 10:
			hall.spells(s.cem, "cat", "dok", "dog")
		case 11:
			hall.counted("a →→")
			hall.Sees("New week 23 Nov 2026")
			hall.keys("↵↵")
		}

		window.typesAMinute(s.ada, 20+2*week)
		window.typesAMinute(s.ada, 20+2*week)
		if hall.typesAMinute(s.cem, 40); week < 12 {
			door.typesAMinute(s.ben, 30+2*week)
		}
	}

	s.round(door, window)
	window.keys("1")
	window.Sees("Week of 30 Nov 2026", "No turn yet Ben, Cem", "2 minutes typed",
		"Hall (week of 26 Oct), Door (week of 30 Nov)", "Take the stick to: Hall")
	window.Picture("term-late")
	window.keys("⎋")

	s.round(hall, window)
	require.Equal(t, 12, window.Store.School().Calendar().ThisWeek(), "the hall's own week 11 is no thirteenth")
	window.keys("1 ←")
	window.Sees("Week of 23 Nov 2026", "No turn yet Nobody", "5 minutes typed") // Cem's weeks 11 and 12
	window.SeesNo("Take the stick")
	window.keys("←")
	window.Sees("Week of 16 Nov 2026", "No turn yet Cem")
	window.keys("←←")
	window.Sees("Week of 2 Nov 2026", "6 minutes typed") // Cem's weeks 8 to 10
	window.keys("←←←")
	window.Sees("Week of 12 Oct 2026", "4 minutes typed")

	// Ada's first ten runs are weeks 1 to 5, and her last ten weeks 8 to 12. Ben has
	// eleven: the first five are weeks 1 to 5, and the last ten weeks 2 to 11.
	window.keys("⇥")
	window.Sees("Term since 14 Sep 2026", "47 minutes typed", "36 → 40 (+4) characters a minute",
		"24 min 26 → 40 (+14)", "11 min 36 → 43 (+7)", "12 min 40 → 40 (0)")
	window.Picture("term")

	window.keys("⎋ 5 4")
	window.Sees("Spelling · Animals", "3 of 3 done")
	window.keys("1 ↵")
	window.Sees("cat 2/3", "dog 2/3", "Ada 1/2 kat ✓", "Ben 2/2 ✓ ✓", "Cem 1/2 ✓ dok")

	window.keys("⎋⎋⎋⎋ 6")
	s.prints("2", "Ada has improved by 14 characters a minute, from 26 to 40.", "Ben has improved by 7 characters a minute, from 36 to 43.")
	s.prints("7", "Right in the class 2 / 3 2 / 3", "Ada Reed 1 / 2 kat ✓", "Cem Demir 1 / 2 ✓ dok")
	s.prints("9 1", "3 / 3 Children who have typed this term", "Characters a minute 36 40 +4")
}
