package teacher

import (
	"slices"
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
		r.askToMove(title, plan, func(move bool) {
			plan.Move = move
			closeScreens()
			r.enrol(title, plan, func() { done(plan) })
		})
	}
	return preview
}

// movers returns the children of other classes whom a plan would move.
func (r rosters) movers(plan profiles.ImportPlan) (pupils []profiles.Pupil) {
	for _, row := range plan.Rows {
		if pupil, exists := r.school().Pupil(row.Child()); exists && !row.From.IsZero() {
			pupils = append(pupils, pupil)
		}
	}
	return pupils
}

// askToMove asks before any child leaves another class.
func (r rosters) askToMove(title string, plan profiles.ImportPlan, answer func(move bool)) {
	text, movers := r.desk.Text, r.movers(plan)
	if len(movers) == 0 {
		answer(true) // this moves nobody, but a namesake in another class becomes a question
		return
	}
	var from []string
	for _, pupil := range movers {
		from = append(from, className(r.school(), pupil.Class))
	}
	slices.Sort(from)
	intro := text.Count("enrol.move-question", len(movers), "From", short(strings.Join(slices.Compact(from), ", ")), "Class", short(plan.ClassName))
	r.desk.Push(form.Choose(r.desk, title, intro,
		form.Item{Label: text.Get("enrol.move"), Help: text.Get("enrol.move-help"), Pick: func() { answer(true) }},
		form.Item{Label: text.Get("enrol.stay"), Help: text.Get("enrol.stay-help"), Pick: func() { answer(false) }}))
}

// courseWarnings has a line for each child who would move to another language's course.
func (r rosters) courseWarnings(plan profiles.ImportPlan) (entries []form.Entry) {
	movers, after := r.movers(plan), r.school()
	if len(movers) == 0 {
		return nil
	}
	plan.Move = true
	after.ApplyImport(plan) // on a copy, to learn which settings a new class would get
	to, _ := after.ClassNamed(plan.ClassName)
	will, _ := r.locale(to)
	for _, pupil := range movers {
		from, _ := r.school().Class(pupil.Class)
		if was, _ := r.locale(from); was != will {
			entries = append(entries, form.Entry{Sign: "!", Warning: true, Text: r.desk.Text.Get("enrol.other-course",
				"Name", short(pupil.FullName()), "New", languageName(will), "Old", languageName(was))})
		}
	}
	return entries
}

// rowEntry says who a row of the roster is.
func (r rosters) rowEntry(row profiles.PlannedRow) form.Entry {
	text, name := r.desk.Text, strings.TrimSuffix(row.FirstName+" · "+row.LastName, " · ")
	switch maybe, resembles := r.school().Pupil(row.Maybe); {
	case !row.From.IsZero():
		runs := text.Count("report.run-count", r.keeper.RunCount(row.Child()))
		return form.Entry{Sign: "→", Text: text.Get("enrol.moves", "Name", name, "Class", className(r.school(), row.From), "Runs", runs)}
	case row.Known:
		return form.Entry{Sign: "✓", Text: name}
	case resembles:
		return form.Entry{Sign: "+", Warning: true, Text: text.Get("enrol.maybe", "Name", name, "Other", identify(r.school(), maybe))}
	default:
		return form.Entry{Sign: "+", Text: name}
	}
}

// previewOf lists what is worth a second look, then the children, then the rows left out.
func (r rosters) previewOf(title string, plan profiles.ImportPlan, roster importer.Roster) *form.Document {
	text := r.desk.Text
	entries, signs := append(warnings(text, roster.Warnings), r.courseWarnings(plan)...), map[string]int{}
	for _, row := range plan.Rows {
		entry := r.rowEntry(row)
		signs[entry.Sign]++
		entries = append(entries, entry)
	}
	otherClasses := 0
	for _, skipped := range roster.Skipped {
		if skipped.Reason == importer.OtherClass {
			otherClasses++
			continue
		}
		entries = append(entries, leftOut(text, []importer.Problem{skipped})...)
	}
	if otherClasses > 0 {
		entries = append(entries, form.Entry{Sign: "–", Text: text.Count("roster.other-classes", otherClasses)})
	}
	name := short(plan.ClassName)
	intro := text.Count("roster.new-class", len(plan.Rows), "Class", name)
	if plan.Class != (profiles.ID{}) {
		intro = text.Get("roster.known-class", "Class", name, "New", strconv.Itoa(signs["+"]), "Known", strconv.Itoa(signs["✓"]))
	}
	if signs["→"] > 0 {
		intro += " " + text.Get("enrol.moving", "Count", strconv.Itoa(signs["→"]))
	}
	return &form.Document{Desk: r.desk, Title: title, Intro: intro + "\n" + text.Get("roster.privacy"), Entries: entries, Accept: text.Get("roster.accept")}
}

// apply carries out a plan. A new class goes on the login screen.
func (r rosters) apply(plan profiles.ImportPlan) (children int) {
	var class profiles.ID
	r.keeper.Change(func(s *profiles.School) {
		s.ApplyImport(plan)
		filled, _ := s.ClassNamed(plan.ClassName)
		class = filled.ID
		issuePasswords(s, class)
	})
	language, _ := r.locale(profiles.Class{})
	r.keeper.SettleLanguage(class, language)
	if plan.Class.IsZero() {
		r.keeper.SetActiveClass(class)
	}
	return len(r.school().Pupils(class))
}

// enrol imports, and goes on to the questions if the import has raised any.
func (r rosters) enrol(title string, plan profiles.ImportPlan, then func()) {
	open := len(r.school().Questions())
	r.tellSaved(title, r.desk.Text.Count("roster.done", r.apply(plan), "Class", short(plan.ClassName)), func() {
		if len(r.school().Questions()) > open {
			questions{r.dialog}.offer(then)
		} else {
			then()
		}
	})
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
