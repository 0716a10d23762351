package teacher

import (
	"strconv"
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// questions asks the teacher what only a person can know after a sync.
type questions struct{ dialog }

func (q questions) menuItem() form.Item {
	item := q.item("class.doubles", "question", q.open)
	if pairs := len(q.school().Doubtful()); pairs > 0 {
		item.Value, item.Warning = strconv.Itoa(pairs), true
	}
	return item
}

func (q questions) openIfAny() {
	if len(q.school().Doubtful()) > 0 {
		q.open()
	}
}

func (q questions) open() {
	text := q.desk.Text
	q.desk.Push(&form.Menu{Desk: q.desk, Numbered: true, Content: func() form.Content {
		content := form.Content{Title: text.Get("class.doubles"), Intro: text.Get("class.doubles-none")}
		for _, pair := range q.school().Doubtful() {
			class, _ := q.school().Class(pair.A.Class)
			content.Intro = text.Get("class.doubles-help")
			content.Items = append(content.Items, form.Item{
				Label: pair.A.FullName() + " / " + pair.B.FullName(), Value: class.Name, Pick: func() { q.decide(pair) },
			})
		}
		return content
	}})
}

func (q questions) decide(pair profiles.Pair) {
	text := q.desk.Text
	describe := func(p profiles.Pupil) string {
		return "• " + short(strings.TrimSpace(p.FullName()+" "+p.SchoolID)) + " · " + text.Count("report.run-count", q.keeper.RunCount(p.ID))
	}
	answer := func(record func(s *profiles.School, a, b profiles.ID)) func() {
		return func() {
			q.keeper.Change(func(s *profiles.School) { record(s, pair.A.ID, pair.B.ID) })
			q.desk.Pop()
		}
	}
	q.desk.Push(form.Choose(q.desk, text.Get("class.doubles"), describe(pair.A)+"\n"+describe(pair.B),
		form.Item{Label: text.Get("class.decide-later"), Pick: q.desk.Pop},
		form.Item{Label: text.Get("class.two-children"), Pick: answer((*profiles.School).KeepApart)},
		form.Item{Label: text.Get("class.one-child"), Pick: answer((*profiles.School).Join)}))
}
