// Package teacher holds the screens behind the PIN, and the set-up that chooses it.
//
// Each file is one errand, written as the steps that a teacher takes. The screens
// of those steps come from the packages form and insight, and are handed only
// their words and what to do next. Whatever reads or writes a disk goes through
// [Office.work].
package teacher

import (
	"time"

	"keyreef/input/layout"
	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// Room is the station as the teacher's screens steer it.
type Room interface {
	// TakeOver gives the whole display to this desk, and pauses every other
	// keyboard. The station ends it when the desk is idle or unplugged.
	TakeOver()
	// Leave closes the teacher's screens, and returns the desk to the login.
	Leave()
	// LogIn is Leave, with a child of any class logged in at the desk.
	LogIn(pupil profiles.ID)
	// Locale returns the language and layout that a class really gets, since
	// flags and keyreef.toml have a say. The zero class gives the station's.
	Locale(profiles.Class) (language string, keys *layout.Layout)
	// Date returns the machine's idea of the date.
	Date() time.Time
	// Quit ends the program.
	Quit()
}

// Office is what the teacher's screens work with.
type Office struct {
	Desk        *ui.Desk
	Keeper      *keeper.Keeper
	Host        *systemd.Host
	Room        Room
	Version     string
	PINThrottle *PINThrottle // shared by all desks of a station

	SoundFixed bool // keyreef.toml overrules every class
}

func (o Office) school() *profiles.School { return o.Keeper.School }

func (o Office) activate(class profiles.ID) {
	o.Keeper.Station.ActiveClass = class
	o.Keeper.Commit()
}

// applyLocale gives the desk the station's language and layout, whatever a class is learning.
func (o Office) applyLocale() {
	language, keys := o.Room.Locale(o.stationClass())
	o.Desk.Text = messages.For(language)
	o.Desk.SetLayout(keys)
}

// stationClass is a class that speaks as the station does. A station that was never
// asked for a language or layout follows the active class.
func (o Office) stationClass() profiles.Class {
	class, _ := o.Keeper.ActiveClass()
	if o.Keeper.Station.Language != "" {
		class.Settings.Language = ""
	}
	if o.Keeper.Station.Layout != "" {
		class.Settings.Layout = ""
	}
	return class
}

// returnHere returns a way back to the screen that shows now.
func (o Office) returnHere() (back func()) {
	here := o.Desk.Top()
	return func() { o.Desk.PopTo(here) }
}

// tell shows a few words, and then goes on. With nothing to go on to, it goes back.
func (o Office) tell(icon, title, text string, then func()) {
	o.Desk.Push(&ui.Notice{Desk: o.Desk, Picture: ui.Icon(icon), Title: title, Text: text, Done: func() {
		if o.Desk.Pop(); then != nil {
			then()
		}
	}})
}

// complain says why something failed.
func (o Office) complain(title string, err error) {
	o.tell("question", title, explain(o.Desk.Text, err), nil)
}

// job runs off the event loop, so it must not touch the desk or the keeper. It
// returns what the loop does next.
type job func(s *store.Store, progress func(done, total int)) (next func(), err error)

// work does a job behind a busy screen, and explains its error, if any.
func (o Office) work(title string, do job) {
	o.workBehind(form.Wait(o.Desk, ui.Icon("clock"), title, o.Desk.Text.Get("teacher.wait")), title, do)
}

func (o Office) workBehind(busy *form.Busy, title string, do job) {
	o.Keeper.Do(func(s *store.Store) func() {
		next, err := do(s, busy.Progress)
		if err != nil {
			next = func() { o.complain(title, err) }
		}
		return func() { busy.Finish(next) }
	})
}

// save commits, and says that it is done only once it is on the card.
func (o Office) save(title, done string, then func()) {
	o.whenSaved(title, func() { o.tell("check", title, done, then) }, then)
}

// whenSaved commits, and waits for the card. If that fails it says why, and goes on to otherwise.
func (o Office) whenSaved(title string, then, otherwise func()) {
	saved := o.Keeper.Commit()
	o.work(title, func(*store.Store, func(int, int)) (func(), error) {
		return func() {
			if saved() {
				then()
				return
			}
			o.tell("question", title, health.Trouble(o.Desk.Text, "trouble.unsaved", o.Keeper.Trouble()), otherwise)
		}, nil
	})
}
