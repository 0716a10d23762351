package teacher

import (
	"strconv"
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
	"keyreef/profiles/importer"
)

// previewImport returns the screen that shows what a roster would change in a class.
// If the teacher accepts, it calls closeScreens, imports, and then calls done.
func (r rosters) previewImport(title, className string, roster importer.Roster, closeScreens func(), done func(profiles.ImportPlan)) *form.Document {
	plan := r.school().PlanImport(className, roster.Pupils)
	preview := r.previewOf(title, plan, roster)
	preview.Accepted = func() {
		closeScreens()
		r.enrol(title, plan, func() { done(plan) })
	}
	return preview
}

// previewOf lists what is worth a second look, then the children, then the rows left out.
func (r rosters) previewOf(title string, plan profiles.ImportPlan, roster importer.Roster) *form.Document {
	text := r.desk.Text
	entries, known := warnings(text, roster.Warnings), 0
	for _, row := range plan.Rows {
		entry := form.Entry{Sign: "+", Text: strings.TrimSuffix(row.FirstName+" · "+row.LastName, " · ")}
		if row.Known {
			entry.Sign = "✓"
			known++
		}
		entries = append(entries, entry)
	}
	otherClasses := 0
	for _, skipped := range roster.Skipped {
		if skipped.Reason == importer.OtherClass {
			otherClasses++
			continue
		}
		entries = append(entries, form.Entry{Sign: "–", Text: text.Get("roster.skipped", "Line", strconv.Itoa(skipped.Line), "Why", explain(text, skipped))})
	}
	if otherClasses > 0 {
		entries = append(entries, form.Entry{Sign: "–", Text: text.Count("roster.other-classes", otherClasses)})
	}
	name := short(plan.ClassName)
	intro := text.Count("roster.new-class", len(plan.Rows), "Class", name)
	if plan.Class != (profiles.ID{}) {
		intro = text.Get("roster.known-class", "Class", name, "New", strconv.Itoa(len(plan.Rows)-known), "Known", strconv.Itoa(known))
	}
	return &form.Document{Desk: r.desk, Title: title, Intro: intro + "\n" + text.Get("roster.privacy"), Entries: entries, Accept: text.Get("roster.accept")}
}

// apply carries out a plan. A new class goes on the login screen.
func (r rosters) apply(plan profiles.ImportPlan) (children int) {
	var class profiles.ID
	r.keeper.Change(func(s *profiles.School) {
		class = s.ApplyImport(plan)[0].Class // a roster is never empty
		issuePasswords(s, class)
	})
	language, _ := r.locale(profiles.Class{})
	r.keeper.SettleLanguage(class, language)
	if plan.Class.IsZero() {
		r.keeper.SetActiveClass(class)
	}
	return len(r.school().Pupils(class))
}

func (r rosters) enrol(title string, plan profiles.ImportPlan, then func()) {
	r.tellSaved(title, r.desk.Text.Count("roster.done", r.apply(plan), "Class", short(plan.ClassName)), then)
}

// proposeRemovals names the children whom a roster lacks. Each stays, unless the teacher says otherwise.
func (r rosters) proposeRemovals(missing []profiles.Pupil, done func()) {
	if len(missing) == 0 {
		done()
		return
	}
	text := r.desk.Text
	r.desk.Push(&form.Menu{Desk: r.desk, Back: done, Content: func() form.Content {
		items := []form.Item{{Label: text.Get("roster.keep"), Pick: done}}
		for _, was := range missing {
			if pupil, exists := r.school().Pupil(was.ID); exists && pupil.Class == was.Class {
				items = append(items, form.Item{Label: pupil.FullName(), Pick: func() {
					back := r.returnHere()
					r.desk.Push(form.Choose(r.desk, pupil.FullName(), "", r.mover.menuItem(pupil, back), eraser{r.dialog}.childItem(pupil, back)))
				}})
			}
		}
		return form.Content{Title: text.Get("class.import"), Intro: text.Get("roster.missing"), Items: items}
	}})
}
