// Package player is what lessons and games know about the child who is typing.
package player

import (
	"math/rand/v2"
	"time"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// Saver is where a pupil's runs and choices are kept.
type Saver interface {
	// SaveRun adds a run to a progress, and returns a way to ask if it is on the disk.
	SaveRun(profiles.ID, *profiles.Progress, profiles.Run) (saved func() bool)
	Prefer(profiles.ID, profiles.Preferences)
	SendPostcard(pupil profiles.ID, text string) (saved func() bool)
	Reef(profiles.ID) profiles.Reef
	ArrangeReef(profiles.ID, profiles.Reef)
}

// Player is one turn of one child, or of a guest, whose runs last for the turn.
type Player struct {
	Desk        *ui.Desk
	Pupil       profiles.Pupil
	Name        string
	Settings    profiles.ClassSettings
	Course      *course.Course
	ClassCourse *course.Course // of which Course is the child's own version; nil for a guest
	Progress    *profiles.Progress
	WordLists   []profiles.WordList // the newest first
	Tasks       []profiles.Task     // what the teacher has set, the newest first
	Doing       profiles.ID         // the task that runs are typed for just now, if any
	Stop        int                 // the number of the lesson at which the class stops, or 0
	TestUnit    grading.SpeedUnit   // what the class counts in tests
	Rand        *rand.Rand
	Saver       Saver         // nil for a guest
	Began       time.Duration // when the turn began
	Leave       func()        // logs out
	Told        *Earned       // what the child has been shown; nil where there is no map and so no reef

	OtherStations bool // the school has more, so some of the child's runs may not be here yet

	saved func() bool
	reef  profiles.Reef
}

// IsGuest reports whether nothing of this turn is stored.
func (p *Player) IsGuest() bool { return p.Saver == nil }

// Reached returns the index of the furthest open lesson.
func (p *Player) Reached() int { return p.Course.Reached(p.Card, p.Pupil.Opened) }

// Save counts a run at once, and stores it in the background.
func (p *Player) Save(run profiles.Run) {
	run.Task = p.Doing
	if p.IsGuest() {
		p.Progress.Add(run)
		return
	}
	p.saved = p.Saver.SaveRun(p.Pupil.ID, p.Progress, run)
}

// SaveTyped saves an attempt at one text.
func (p *Player) SaveTyped(activity profiles.Activity, subject string, run *engine.Run) {
	p.Save(profiles.Run{
		Activity: activity, Subject: subject, Tally: run.Tally(), Keys: grading.TotalKeys(run),
		Text: string(run.Text()), Strokes: run.Strokes(), WrongKeys: run.WrongKeys(),
	})
}

// SavedNote returns the words for the corner of a result, once the last run is on the disk.
func (p *Player) SavedNote() string {
	if p.saved == nil || !p.saved() {
		return ""
	}
	return "✓ " + p.Desk.Text.Get("common.saved")
}

// TurnIsOver reports whether the next child is due. Ask between runs: none is cut short.
func (p *Player) TurnIsOver() bool {
	length := time.Duration(p.Settings.TurnMinutes) * time.Minute
	return length > 0 && p.Desk.Clock.Reached(p.Began+length)
}

// Prefer changes how the child likes the screen, now and in later turns.
func (p *Player) Prefer(preferences profiles.Preferences) {
	p.Pupil.Preferences = preferences
	p.Desk.Theme = ThemeOf(preferences)
	p.Desk.Theme.WideSpacing = p.Pupil.Support.ReadingHelp
	if !p.IsGuest() {
		p.Saver.Prefer(p.Pupil.ID, preferences)
	}
}

// Racer returns the small picture of the child's best animal.
func (p *Player) Racer() *art.Sprite {
	animal, _ := p.Progress.HighestAnimal()
	return p.Desk.Theme.Skin.SmallAnimal(animal)
}

// ThemeOf returns the theme that a child's preferences ask for.
func ThemeOf(preferences profiles.Preferences) ui.Theme {
	return ui.Theme{
		Palette: ui.PaletteNamed(preferences.Palette), Skin: art.SkinNamed(preferences.Skin),
		LargeText: preferences.LargeText, LessMotion: preferences.LessMotion, HideSpeed: preferences.HideSpeed,
	}
}
