package teacher

import (
	"context"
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

// syncer merges this station with the class stick.
type syncer struct {
	dialog
	sticks sticks
	weeks  weeks

	offersWeek bool // if no new week comes in
}

func newSyncer(o Office) syncer {
	return syncer{dialog: o.dialog(), sticks: newSticks(o), weeks: newWeeks(o)}
}

// mergeFunc is exchange.Sync or exchange.Restore.
type mergeFunc func(s *store.Store, folder string, progress func(done, total int)) (exchange.Summary, error)

// merged is how a merge went. One that failed may still have brought something.
type merged struct {
	exchange.Summary
	err     error
	stick   exchange.Stick // if it is Foreign, nothing was merged
	newWeek bool
}

// sync merges both ways.
func (s syncer) sync() {
	s.offersWeek = true
	s.keeper.Report()
	s.merge(s.desk.Text.Get("teacher.stick"), exchange.Sync, func() {})
}

// passOnWeek puts a week that was just started on the stick. It makes no report,
// which would say that this station's runs of the new week are there.
func (s syncer) passOnWeek() {
	s.offersWeek = false
	s.merge(s.desk.Text.Get("teacher.stick"), exchange.Sync, func() {})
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
		// A station with no class has nothing to mix up with another school's.
		s.mergeFolder(title, folder, with, len(s.school().Classes()) > 0, then)
	})
}

// mergeFolder merges and reports. With lookFirst, it asks before it merges an unknown stick.
func (s syncer) mergeFolder(title, folder string, with mergeFunc, lookFirst bool, then func()) {
	busy, weeksBefore := s.sticks.busyWriting(title), s.school().Calendar().ThisWeek()
	await(busy, func(ctx context.Context, data *store.Store) (m merged, _ error) {
		if lookFirst {
			m.stick, m.err = exchange.Look(data, folder)
		}
		if m.err == nil && !m.stick.Foreign && ctx.Err() == nil {
			s.sticks.host.CatchUpWithStick(folder)
			m.Summary, m.err = with(data, folder, busy.Progress)
		}
		return m, nil
	}, func(m merged) {
		if needsPhrase(m.err) {
			again := func() { s.mergeFolder(title, folder, with, lookFirst, then) }
			locker{s.dialog, s.sticks}.askPhrase(folder, s.desk.Text.Get("lock.stick-is-locked"), again)
			return
		}
		if m.stick.Foreign {
			s.confirmUnknown(title, m.stick, func() { s.mergeFolder(title, folder, with, false, then) })
		} else {
			m.newWeek = s.school().Calendar().ThisWeek() > weeksBefore
			s.report(title, m, func() { questions{s.dialog}.offer(then) })
		}
	})
}

// confirmUnknown names what a stick holds. It may be another school's, and a merge cannot be undone.
func (s syncer) confirmUnknown(title string, stick exchange.Stick, agreed func()) {
	if s.refuses(title) {
		return
	}
	text := s.desk.Text
	list := func(names []string) string { return ui.Shorten(printable(strings.Join(names, ", ")), longestDetail/2) }
	question := text.Get("stick.unknown") + "\n\n" + text.Get("stick.its-classes", "Names", list(stick.Classes))
	if len(stick.Stations) > 0 {
		question += "\n" + text.Get("stick.its-stations", "Names", list(stick.Stations))
	}
	s.desk.Push(form.Confirm(s.desk, title, question+"\n\n"+text.Get("stick.unknown-question"), text.Get("stick.unknown-yes"), agreed))
}

func (s syncer) report(title string, m merged, then func()) {
	text := s.desk.Text
	var lines []string
	for _, change := range []struct {
		message string
		count   int
	}{
		{"stick.new-classes", m.NewClasses}, {"stick.new-children", m.NewPupils}, {"stick.erased", m.ErasedPupils},
		{"stick.runs-in", m.RunsIn}, {"stick.runs-out", m.RunsOut}, {"stick.questions", len(s.school().Questions())},
	} {
		if change.count > 0 {
			lines = append(lines, text.Get(change.message, "Count", strconv.Itoa(change.count)))
		}
	}
	if m.newWeek {
		lines = append(lines, text.Get("weeks.now", "Week", s.weeks.thisWeek()))
	}
	if m.NewlyLocked {
		lines = append(lines, text.Get("lock.newly-locked"))
	}
	if m.Unreadable != "" {
		lines = append(lines, text.Get("stick.unreadable", "File", short(fileName(m.Unreadable))))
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
	words := strings.TrimSpace(headline + "\n\n" + strings.Join(lines, "\n"))
	if s.offersWeek && m.err == nil && !m.newWeek {
		s.weeks.tellAndOffer(icon, title, words, then, s.passOnWeek)
	} else {
		s.tell(icon, title, words, then)
	}
}
