package teacher

import (
	"path/filepath"
	"slices"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

// tellOfRepair says what a damaged store has lost. The news comes again at each
// visit, until a teacher has answered it with Enter.
func (o Office) tellOfRepair() {
	recovery, repaired := o.Keeper.Store.Recovery()
	if !repaired {
		return
	}
	text := o.Desk.Text
	title := text.Get("repair.title")
	o.Desk.Push(&form.Document{
		Desk: o.Desk, Title: title, Intro: text.Get("repair.intro"), Entries: o.losses(recovery), Accept: text.Get("repair.accept"),
		Accepted: func() {
			o.Desk.Pop()
			o.work(title, func(s *store.Store, _ func(int, int)) (func(), error) { return func() {}, s.AcknowledgeRecovery() })
		},
	})
}

func (o Office) losses(recovery store.Recovery) (entries []form.Entry) {
	text := o.Desk.Text
	warn := func(words string) { entries = append(entries, form.Entry{Sign: "!", Warning: true, Text: words}) }
	note := func(sign, words string) { entries = append(entries, form.Entry{Sign: sign, Text: words}) }
	if recovery.NothingLost() {
		note("✓", text.Get("repair.nothing-lost"))
	}
	if total := recovery.TotalLostRuns(); total > 0 {
		warn(text.Count("repair.lost-runs", total))
		for _, line := range o.lostByChild(recovery.LostRuns) {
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
		note("•", text.Get("repair.set-aside", "File", filepath.Base(recovery.SetAside)))
	}
	return entries
}

func (o Office) lostByChild(lost map[profiles.ID]int) (lines []string) {
	text, byName := o.Desk.Text, map[string]int{}
	for id, runs := range lost {
		name := text.Get("repair.unknown-child")
		if pupil, exists := o.school().Pupil(id); exists {
			class, _ := o.school().Class(pupil.Class)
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
