package teacher

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"keyreef/input"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// weeks starts a week or a term for the whole school, and corrects their dates.
type weeks struct {
	dialog
	now func() time.Time
}

func newWeeks(o Office) weeks { return weeks{o.dialog(), o.Room.Date} }

func (w weeks) menuItem() form.Item {
	text := w.desk.Text
	item := w.item("weeks.menu", "calendar", func() {
		w.offer(func() { w.tellSaved(text.Get("weeks.menu"), text.Get("weeks.started", "Week", w.thisWeek()), nil) })
	})
	if calendar := w.school().Calendar(); calendar.ThisWeek() > 0 {
		item.Value = naming.In(text).Day(calendar.Weeks[calendar.ThisWeek()].Date)
	}
	return item
}

func (w weeks) thisWeek() string {
	calendar := w.school().Calendar()
	return naming.In(w.desk.Text).Week(calendar, calendar.ThisWeek())
}

// offer shows the likely date, so that one key both starts the week and confirms it.
func (w weeks) offer(started func()) {
	text, back, shift := naming.In(w.desk.Text), w.returnHere(), 0
	menu := &form.Menu{Desk: w.desk, Numbered: true, Across: func(step int) { shift += 7 * step }}
	menu.Hints = []ui.Hint{w.desk.Hint(ui.KeyAcross, "weeks.shift"), w.desk.Hint(ui.KeyEsc, "common.back")}
	start := func(date time.Time, newTerm bool) {
		back()
		w.keeper.Change(func(s *profiles.School) { s.StartWeek(date, newTerm, w.keeper.Station().ID) })
		started()
	}
	menu.Content = func() form.Content {
		calendar := w.school().Calendar()
		date := calendar.NextDate(w.now()).AddDate(0, 0, shift)
		week := w.item("weeks.new-week", "calendar", func() { start(date, false) })
		term := w.item("weeks.new-term", "flag", func() { start(date, true) })
		week.Value, term.Value = text.Date(date), text.Date(date)
		items := []form.Item{week, term, w.item("weeks.other-date", "keys", func() {
			w.askDate(text.Get("weeks.other-date"), date, start)
		})}
		intro := text.Get("weeks.none-yet")
		if len(calendar.Marks) > 0 {
			items, intro = append(items, w.item("weeks.correct", "retry", w.correct)), text.Get("weeks.now", "Week", w.thisWeek())
		}
		return form.Content{Title: text.Get("weeks.menu"), Intro: intro, Items: items}
	}
	w.desk.Push(menu)
}

// askDate asks for a day, and whether a term begins on it.
func (w weeks) askDate(title string, offered time.Time, done func(date time.Time, newTerm bool)) {
	text := naming.In(w.desk.Text)
	w.desk.Push(form.Ask(w.desk, title, "", []form.Question{
		{Label: text.Get("machine.day"), Answer: strconv.Itoa(offered.Day()), Figures: true},
		{Label: text.Get("machine.month"), Answer: strconv.Itoa(int(offered.Month())), Figures: true},
		{Label: text.Get("machine.year"), Answer: strconv.Itoa(offered.Year()), Figures: true},
	}, func(answers []string) string {
		date, err := time.Parse("2 1 2006", strings.Join(answers, " "))
		if err != nil || date.IsZero() {
			return text.Get("machine.no-such-date")
		}
		w.desk.Push(form.Choose(w.desk, title, text.Date(date),
			w.item("weeks.new-week", "calendar", func() { done(date, false) }),
			w.item("weeks.new-term", "flag", func() { done(date, true) })))
		return ""
	}))
}

// correct lists marks and not weeks, so that one which joined the wrong week can be taken out again.
func (w weeks) correct() {
	text := naming.In(w.desk.Text)
	title := text.Get("weeks.correct")
	var back func()
	w.desk.Push(&form.Menu{Desk: w.desk, Content: func() form.Content {
		var items []form.Item
		school := w.school()
		stations := school.Stations()
		for _, mark := range slices.Backward(school.Calendar().Marks) {
			item := form.Item{Label: text.Date(mark.Date), Pick: func() {
				w.askDate(title, mark.Date, func(date time.Time, newTerm bool) {
					w.keeper.Change(func(s *profiles.School) { s.CorrectMark(mark.ID, date, newTerm) })
					back()
				})
			}}
			if mark.NewTerm {
				item.Label += " · " + text.Get("weeks.new-term")
			}
			if at := slices.IndexFunc(stations, func(s profiles.NamedStation) bool { return s.ID == mark.Station }); at >= 0 {
				item.Value = stations[at].Name
			}
			items = append(items, item)
		}
		return form.Content{Title: title, Intro: text.Get("weeks.correct-intro"), Items: items}
	}})
	back = w.returnHere()
}

// tellAndOffer is tell, for a sync that brought no new week. Enter must not start
// one, or every round of the stick would.
func (w weeks) tellAndOffer(icon, title, words string, then, started func()) {
	text := w.desk.Text
	offer := text.Get("weeks.none-yet")
	if w.school().Calendar().ThisWeek() > 0 {
		offer = text.Get("weeks.now", "Week", w.thisWeek())
	}
	notice := &ui.Notice{Desk: w.desk, Picture: ui.Icon(icon), Title: title, Text: words + "\n\n" + offer + "\n" + text.Get("weeks.offer")}
	notice.Done = func() {
		w.desk.Pop()
		then()
	}
	w.desk.Push(&weekOffer{notice, func() {
		w.offer(func() {
			w.desk.Pop()
			started()
		})
	}})
}

// weekOffer is a notice on which Tab starts a week.
type weekOffer struct {
	*ui.Notice
	accept func()
}

func (o *weekOffer) Update(e ui.Event) {
	if e.Is(input.KeyTab) {
		o.accept()
		return
	}
	o.Notice.Update(e)
}
