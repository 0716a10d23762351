package teacher

import (
	"context"
	"slices"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

// repairNews says what a damaged store has lost. The news comes again at each
// visit, until a teacher has answered it with Enter.
type repairNews struct{ dialog }

func (r repairNews) show() {
	recovery, repaired := r.keeper.Recovery()
	if !repaired || r.keeper.IsLimited() {
		return
	}
	text := r.desk.Text
	title := text.Get("repair.title")
	r.desk.Push(&form.Document{
		Desk: r.desk, Title: title, Intro: text.Get("repair.intro"), Entries: r.losses(recovery), Accept: text.Get("repair.accept"),
		Accepted: func() {
			r.desk.Pop()
			awaitDone(r.busy(title), func(_ context.Context, s *store.Store) error { return s.AcknowledgeRecovery() }, func() {})
		},
	})
}

func (r repairNews) losses(recovery store.Recovery) (entries []form.Entry) {
	text := r.desk.Text
	warn := func(words string) { entries = append(entries, form.Entry{Sign: "!", Warning: true, Text: words}) }
	note := func(sign, words string) { entries = append(entries, form.Entry{Sign: sign, Text: words}) }
	if recovery.NothingLost() {
		note("✓", text.Get("repair.nothing-lost"))
	}
	if total := recovery.TotalLostRuns(); total > 0 {
		warn(text.Count("repair.lost-runs", total))
		for _, line := range r.lostByChild(recovery.LostRuns) {
			note("", line)
		}
	}
	if recovery.LostChanges > 0 {
		warn(text.Count("repair.lost-changes", recovery.LostChanges))
	}
	switch {
	case recovery.Exact:
	case recovery.Backup == "":
		warn(text.Get("repair.no-backup"))
	default:
		warn(text.Get("repair.inexact"))
	}
	note("•", text.Count("repair.runs-kept", recovery.Runs))
	if !recovery.NothingLost() {
		note("→", text.Get("repair.use-stick"))
	}
	if recovery.SetAside != "" {
		note("•", text.Get("repair.set-aside", "File", fileName(recovery.SetAside)))
	}
	return entries
}

func (r repairNews) lostByChild(lost map[profiles.ID]int) (lines []string) {
	text, byName := r.desk.Text, map[string]int{}
	for id, runs := range lost {
		name := text.Get("repair.unknown-child")
		if pupil, exists := r.school().Pupil(id); exists {
			class, _ := r.school().Class(pupil.Class)
			name = pupil.FullName() + " (" + class.Name + ")"
		}
		byName[name] += runs
	}
	for name, runs := range byName {
		lines = append(lines, name+" · "+text.Count("report.run-count", runs))
	}
	slices.Sort(lines)
	return lines
}
