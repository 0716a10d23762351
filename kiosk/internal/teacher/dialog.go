package teacher

import (
	"context"

	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

// dialog has the steps that all tasks share: ask, tell and save.
type dialog struct {
	desk   *ui.Desk
	keeper *keeper.Keeper
}

// longestName is as much of a user's text as goes into a sentence.
const longestName = 48

func short(name string) string { return ui.Shorten(name, longestName) }

// school returns a copy to read from. Changes go through the keeper.
func (d dialog) school() *profiles.School { return d.keeper.School() }

// item returns a menu's line from a message and its "-help" companion.
func (d dialog) item(message, icon string, pick func()) form.Item {
	text := d.desk.Text
	return form.Item{Label: text.Get(message), Help: text.Get(message + "-help"), Picture: ui.Icon(icon), Pick: pick}
}

// returnHere returns a way back to the screen that shows now.
func (d dialog) returnHere() (back func()) {
	here := d.desk.Top()
	return func() { d.desk.PopTo(here) }
}

// tell shows a few words. When they have been read it closes them and calls then, which may be nil.
func (d dialog) tell(icon, title, text string, then func()) {
	d.desk.Push(&ui.Notice{Desk: d.desk, Picture: ui.Icon(icon), Title: title, Text: text, Done: func() {
		if d.desk.Pop(); then != nil {
			then()
		}
	}})
}

// complain says why something failed.
func (d dialog) complain(title string, err error) {
	d.tell("question", title, explain(d.desk.Text, err), nil)
}

// askName asks for one text that may not be empty.
func (d dialog) askName(title, intro, label, offered string, done func(name string) (objection string)) {
	d.desk.Push(form.Ask(d.desk, title, intro, []form.Question{{Label: label, Answer: offered}}, func(answers []string) string {
		if answers[0] == "" {
			return d.desk.Text.Get("teacher.need-name")
		}
		return done(answers[0])
	}))
}

// tellSaved says that a change is done, but only once it is on the card.
func (d dialog) tellSaved(title, done string, then func()) {
	d.whenSaved(title, func() { d.tell("check", title, done, then) }, then)
}

// whenSaved calls then once every change is on the card. If the card refuses, it
// says why and calls otherwise, which may be nil.
func (d dialog) whenSaved(title string, then, otherwise func()) {
	saved := d.keeper.Save()
	// The job does nothing. It only finishes after the save before it.
	awaitDone(d.busy(title), func(context.Context, *store.Store) error { return nil }, func() {
		if saved() {
			then()
			return
		}
		d.tell("question", title, health.Trouble(d.desk.Text, "trouble.unsaved", d.keeper.Trouble()), otherwise)
	})
}
