package teacher

import (
	"errors"
	"strconv"
	"strings"

	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

type merger func(s *store.Store, folder string, progress func(done, total int)) (exchange.Summary, error)

// sync merges with the class stick, both ways.
func (o Office) sync() {
	o.merge(o.Desk.Text.Get("teacher.stick"), exchange.Sync, func() {
		if len(o.school().Doubtful()) > 0 {
			o.doubles()
		}
	})
}

// restore takes what the class stick has, and leaves the stick as it is.
func (o Office) restore(done func()) {
	text := o.Desk.Text
	title := text.Get("class.restore")
	o.merge(title, restoreFolder, func() {
		switch classes := o.school().Classes(); len(classes) {
		case 0:
		case 1:
			o.activate(classes[0].ID)
			done()
		default:
			o.Desk.Push(form.Choose(o.Desk, title, text.Get("teacher.switch-intro"), o.classItems(func(class profiles.Class) {
				o.activate(class.ID)
				done()
			})...))
		}
	})
}

// restoreFolder tells the wrong stick from a bad one: only then is the folder itself to blame.
func restoreFolder(s *store.Store, folder string, progress func(done, total int)) (exchange.Summary, error) {
	summary, err := exchange.Restore(s, folder, progress)
	if e, is := errors.AsType[*exchange.Error](err); is && e.Reason == store.Failed && e.Path == folder {
		err = errNoBackup
	}
	return summary, err
}

func (o Office) merge(title string, with merger, then func()) {
	o.withStick(title, func(folder string) {
		busy := form.Wait(o.Desk, ui.Icon("stick"), title, o.Desk.Text.Get("stick.leave-in"))
		o.Keeper.Do(func(s *store.Store) func() {
			summary, err := with(s, folder, busy.Progress)
			return func() {
				o.Keeper.Reload() // even if the teacher has gone, or only a part came in
				busy.Finish(func() { o.tellOfMerge(title, summary, err, then) })
			}
		})
	})
}

func (o Office) tellOfMerge(title string, summary exchange.Summary, err error, then func()) {
	text := o.Desk.Text
	var lines []string
	for _, change := range []struct {
		message string
		count   int
	}{
		{"stick.new-classes", summary.NewClasses}, {"stick.new-children", summary.NewPupils}, {"stick.erased", summary.ErasedPupils},
		{"stick.runs-in", summary.RunsIn}, {"stick.runs-out", summary.RunsOut},
	} {
		if change.count > 0 {
			lines = append(lines, text.Get(change.message, "Count", strconv.Itoa(change.count)))
		}
	}
	switch {
	case o.Keeper.Trouble() != nil && o.Keeper.Behind(): // so the stick lacks something too
		lines = append(lines, health.Trouble(text, "trouble.unsaved", o.Keeper.Trouble()))
	case err == nil && summary.Written != "":
		lines = append(lines, text.Get("stick.is-backup"))
	}
	if err == nil {
		o.tell("check", title, strings.TrimSpace(text.Get("stick.pull-out")+"\n\n"+strings.Join(lines, "\n")), then)
		return
	}
	if summary.NewPupils == 0 {
		then = nil
	}
	o.tell("question", title, strings.TrimSpace(explain(text, err)+"\n\n"+strings.Join(lines, "\n")), then)
}
