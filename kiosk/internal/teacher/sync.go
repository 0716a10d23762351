package teacher

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

// syncer merges this station with the class stick.
type syncer struct {
	dialog
	sticks sticks
}

func newSyncer(o Office) syncer { return syncer{o.dialog(), newSticks(o)} }

// mergeFunc is exchange.Sync or exchange.Restore.
type mergeFunc func(s *store.Store, folder string, progress func(done, total int)) (exchange.Summary, error)

// merged is how a merge went. One that failed may still have brought something.
type merged struct {
	exchange.Summary
	err error
}

// sync merges both ways.
func (s syncer) sync() {
	s.merge(s.desk.Text.Get("teacher.stick"), exchange.Sync, questions{s.dialog}.openIfAny)
}

// restore takes what the class stick has, and leaves the stick as it is.
func (s syncer) restore(done func()) {
	text := s.desk.Text
	title := text.Get("class.restore")
	choose := func(class profiles.Class) {
		s.keeper.SetActiveClass(class.ID)
		done()
	}
	s.merge(title, restoreFolder, func() {
		switch classes := s.school().Classes(); len(classes) {
		case 0:
		case 1:
			choose(classes[0])
		default:
			s.desk.Push(form.Choose(s.desk, title, text.Get("teacher.switch-intro"), classItems(s.dialog, choose)...))
		}
	})
}

// restoreFolder is exchange.Restore, with its own error for a stick that holds no class.
func restoreFolder(s *store.Store, folder string, progress func(done, total int)) (exchange.Summary, error) {
	result, err := exchange.Restore(s, folder, progress)
	if e, is := errors.AsType[*exchange.Error](err); is && e.Reason == store.Failed && e.Path == folder {
		err = errNoBackup
	}
	return result, err
}

func (s syncer) merge(title string, with mergeFunc, then func()) {
	s.sticks.pick(title, func(folder string) {
		busy := s.sticks.busyWriting(title)
		await(busy, func(_ context.Context, data *store.Store) (merged, error) {
			result, err := with(data, folder, busy.Progress)
			return merged{result, err}, nil
		}, func(m merged) { s.report(title, m, then) })
	})
}

func (s syncer) report(title string, m merged, then func()) {
	text := s.desk.Text
	var lines []string
	for _, change := range []struct {
		message string
		count   int
	}{
		{"stick.new-classes", m.NewClasses}, {"stick.new-children", m.NewPupils}, {"stick.erased", m.ErasedPupils},
		{"stick.runs-in", m.RunsIn}, {"stick.runs-out", m.RunsOut},
	} {
		if change.count > 0 {
			lines = append(lines, text.Get(change.message, "Count", strconv.Itoa(change.count)))
		}
	}
	switch {
	case s.keeper.Trouble() != nil && s.keeper.Behind(): // so the stick lacks something too
		lines = append(lines, health.Trouble(text, "trouble.unsaved", s.keeper.Trouble()))
	case m.err == nil && m.Written != "":
		lines = append(lines, text.Get("stick.is-backup"))
	}
	icon, headline := "check", text.Get("stick.pull-out")
	if m.err != nil {
		icon, headline = "question", explain(text, m.err)
		if m.NewPupils == 0 {
			then = nil
		}
	}
	s.tell(icon, title, strings.TrimSpace(headline+"\n\n"+strings.Join(lines, "\n")), then)
}
