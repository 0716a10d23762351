package teacher

import (
	"slices"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// questions asks the teacher what only a person can know after a sync or an import.
// Each answer is a record, so it is given once for the whole school.
type questions struct{ dialog }

// withCount puts the number of open questions on a menu's line, if there are any.
func (q questions) withCount(item form.Item) form.Item {
	if count := len(q.school().Questions()); count > 0 {
		item.Value, item.Warning = q.desk.Text.Count("questions.count", count), true
	}
	return item
}

func (q questions) menuItem() form.Item {
	return q.withCount(q.item("questions.title", "question", q.open))
}

// offer lists the open questions, if there are any, and then goes on.
func (q questions) offer(then func()) {
	if len(q.school().Questions()) == 0 {
		then()
		return
	}
	menu := q.list()
	menu.Back = func() {
		q.desk.Pop()
		then()
	}
	q.desk.Push(menu)
}

func (q questions) open() { q.desk.Push(q.list()) }

func (q questions) list() *form.Menu {
	text := q.desk.Text
	return &form.Menu{Desk: q.desk, Numbered: true, Content: func() form.Content {
		content := form.Content{Title: text.Get("questions.title"), Intro: text.Get("questions.none")}
		for _, question := range q.school().Questions() {
			label := question.Pupil.FullName()
			if question.Kind == profiles.SameChild && question.Other.FullName() != label {
				label += " / " + question.Other.FullName()
			}
			content.Intro = text.Get("questions.intro")
			content.Items = append(content.Items, form.Item{
				Label: label, Value: text.Get("questions." + string(question.Kind) + "-short"), Pick: func() { q.ask(question) },
			})
		}
		return content
	}}
}

func (q questions) ask(question profiles.Question) {
	text := q.desk.Text
	intro := text.Get("questions."+string(question.Kind)) + "\n\n• " + describe(q.dialog, question.Pupil)
	answers := []form.Item{{Label: text.Get("questions.later"), Pick: q.desk.Pop}}
	switch question.Kind {
	case profiles.SameChild:
		intro += "\n• " + describe(q.dialog, question.Other)
		answers = append(answers, q.sameChildAnswers(question)...)
	case profiles.WhichClass:
		answers = append(answers, q.whichClassAnswers(question)...)
	case profiles.ErasedElsewhere:
		answers = append(answers, q.erasedAnswers(question)...)
	}
	q.desk.Push(form.Choose(q.desk, text.Get("questions.title"), intro, answers...))
}

func (q questions) sameChildAnswers(question profiles.Question) []form.Item {
	text := q.desk.Text
	items := []form.Item{q.answer(text.Get("questions.two-children"), false, question), q.answer(text.Get("questions.one-child"), true, question)}
	// A guess about 25 pairs at once is safe only where both have the very same name.
	sameName := func(other profiles.Question) bool { return other.Pupil.FullName() == other.Other.FullName() }
	if all := q.like(question, sameName); sameName(question) && len(all) > 1 {
		items = append(items, q.answer(text.Count("questions.all-one-child", len(all)), true, all...))
	}
	return items
}

func (q questions) whichClassAnswers(question profiles.Question) []form.Item {
	text := q.desk.Text
	here, there := className(q.school(), question.Pupil.Class), className(q.school(), question.OtherClass)
	items := []form.Item{
		q.answer(text.Get("questions.in-class", "Class", here), true, question),
		q.answer(text.Get("questions.in-class", "Class", there), false, question),
	}
	all := q.like(question, func(other profiles.Question) bool {
		return other.Pupil.Class == question.Pupil.Class && other.OtherClass == question.OtherClass
	})
	if len(all) > 1 {
		items = append(items,
			q.answer(text.Count("questions.all-in-class", len(all), "Class", here), true, all...),
			q.answer(text.Count("questions.all-in-class", len(all), "Class", there), false, all...))
	}
	return items
}

// erasedAnswers can keep a whole class at once, but erases only one child at a time.
func (q questions) erasedAnswers(question profiles.Question) []form.Item {
	text, d := q.desk.Text, q.dialog
	items := []form.Item{q.answer(text.Get("questions.keep"), false, question), {Label: text.Get("questions.erase"), Pick: func() {
		eraser{d}.confirmChild(question.Pupil, q.desk.Pop, func(s *profiles.School) bool { return s.Answer(question.ID, true) })
	}}}
	if all := q.like(question, func(other profiles.Question) bool { return other.Pupil.Class == question.Pupil.Class }); len(all) > 1 {
		items = append(items, q.answer(text.Count("questions.keep-all", len(all), "Class", className(q.school(), question.Pupil.Class)), false, all...))
	}
	return items
}

// like returns the open questions of the same kind that fit.
func (q questions) like(question profiles.Question, fits func(profiles.Question) bool) []profiles.Question {
	return slices.DeleteFunc(q.school().Questions(), func(other profiles.Question) bool { return other.Kind != question.Kind || !fits(other) })
}

// answer returns a line that gives one answer to these questions.
func (q questions) answer(label string, yes bool, asked ...profiles.Question) form.Item {
	return form.Item{Label: label, Pick: func() {
		q.keeper.Change(func(s *profiles.School) {
			for _, question := range asked {
				s.Answer(question.ID, yes)
			}
		})
		q.desk.Pop()
	}}
}
