package teacher

import (
	"strconv"
	"strings"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// askName asks for one text that may not be empty.
func (o Office) askName(title, intro, label, offered string, done func(name string) (objection string)) {
	o.Desk.Push(form.Ask(o.Desk, title, intro, []form.Question{{Label: label, Answer: offered}}, func(answers []string) string {
		if answers[0] == "" {
			return o.Desk.Text.Get("teacher.need-name")
		}
		return done(answers[0])
	}))
}

// askClassName refuses the name of any class but the given one.
func (o Office) askClassName(title, intro string, class profiles.Class, done func(name string)) {
	text := o.Desk.Text
	o.askName(title, intro, text.Get("class.name"), class.Name, func(name string) string {
		if other, taken := o.school().ClassNamed(name); taken && other.ID != class.ID {
			return text.Get("class.name-taken")
		}
		done(name)
		return ""
	})
}

// waysToAClass returns the three ways in which a class comes to a station.
func (o Office) waysToAClass(done func()) []form.Item {
	text := o.Desk.Text
	return []form.Item{
		o.item("class.type", "keys", func() {
			o.askClassName(text.Get("class.type"), text.Get("roster.name-intro"), profiles.Class{}, func(name string) { o.typeRoster(name, done) })
		}),
		o.item("class.import", "words", func() { o.importRoster("", done) }),
		o.item("class.restore", "stick", func() { o.restore(done) }),
	}
}

func (o Office) newClass() {
	text := o.Desk.Text
	o.Desk.Push(form.Choose(o.Desk, text.Get("class.new"), text.Get("setup.class-intro"), o.waysToAClass(o.returnHere())...))
}

// classMenu is about the active class, which an import may change.
func (o Office) classMenu(profiles.Class) {
	home := o.returnHere()
	menu := &form.Menu{Desk: o.Desk, Numbered: true}
	here := func() { o.Desk.PopTo(menu) }
	menu.Content = func() form.Content {
		text := o.Desk.Text
		class, _ := o.Keeper.ActiveClass()
		change := o.item("class.change", "hand", func() { o.pickChild(class, text.Get("class.change"), o.childMenu) })
		change.Value = text.Count("report.children", len(o.school().Pupils(class.ID)))
		doubles := o.item("class.doubles", "question", o.doubles)
		if pairs := len(o.school().Doubtful()); pairs > 0 {
			doubles.Value, doubles.Warning = strconv.Itoa(pairs), true
		}
		return form.Content{Title: text.Get("teacher.children"), Corner: class.Name, Items: []form.Item{
			change,
			o.item("class.add", "guest", func() { o.addChild(class) }),
			o.item("class.import", "words", func() { o.importRoster(class.Name, here) }),
			o.item("class.type", "keys", func() { o.typeRoster(class.Name, here) }),
			o.item("class.rename", "flag", func() { o.renameClass(class) }),
			o.item("class.new", "map", o.newClass),
			doubles,
			o.item("class.erase", "door", func() { o.eraseClass(class, home) }),
		}}
	}
	o.Desk.Push(menu)
}

// pupilItems returns a line for each child of a class.
func (o Office) pupilItems(class profiles.ID, pick func(profiles.ID)) (items []form.Item) {
	names := o.school().DisplayNames(class)
	for _, pupil := range o.school().Pupils(class) {
		items = append(items, form.Item{
			Label: pupil.FullName(), Picture: art.Avatar(pupil.Avatar), Help: ui.Shorten(names[pupil.ID], longestName),
			Pick: func() { pick(pupil.ID) },
		})
	}
	return items
}

func (o Office) pickChild(class profiles.Class, title string, pick func(profiles.ID)) {
	o.Desk.Push(&form.Menu{Desk: o.Desk, Content: func() form.Content {
		items := o.pupilItems(class.ID, pick)
		return form.Content{Title: title, Corner: class.Name, Intro: o.childrenIntro(items), Items: items}
	}})
}

func (o Office) childrenIntro(children []form.Item) string {
	if len(children) == 0 {
		return o.Desk.Text.Get("class.empty")
	}
	return o.Desk.Text.Get("class.pick-child")
}

func (o Office) addChild(class profiles.Class) {
	text := o.Desk.Text
	title := text.Get("class.add")
	o.askChildName(title, profiles.Pupil{}, func(first, last string) {
		pupil := o.school().AddPupil(class.ID, first, last, "")
		o.issuePasswords(class.ID)
		o.save(title, text.Get("class.added", "Name", ui.Shorten(pupil.FullName(), longestName)), nil)
	})
}

func (o Office) renameClass(class profiles.Class) {
	text := o.Desk.Text
	o.askClassName(text.Get("class.rename"), text.Get("class.rename-help"), class, func(name string) {
		class.Name = name
		o.school().UpdateClass(class)
		o.Keeper.Commit()
		o.Desk.Pop()
	})
}

// eraseClass wants a word typed: a year's work is too much for one stray key.
func (o Office) eraseClass(class profiles.Class, gone func()) {
	text, name := o.Desk.Text, ui.Shorten(class.Name, longestName)
	title, word := text.Get("class.erase"), text.Get("class.erase-word")
	intro := text.Count("class.erase-question", len(o.school().Pupils(class.ID)), "Class", name) + "\n\n" + text.Get("class.erase-limits")
	o.Desk.Push(form.Ask(o.Desk, title, intro, []form.Question{{Label: text.Get("class.erase-label", "Word", word)}}, func(answers []string) string {
		if !strings.EqualFold(answers[0], word) {
			return text.Get("class.erase-kept")
		}
		gone()
		o.school().EraseClass(class.ID)
		o.save(title, text.Get("class.erased", "Name", name), nil)
		return ""
	}))
}

// doubles puts each doubtful pair to the teacher.
func (o Office) doubles() {
	text := o.Desk.Text
	o.Desk.Push(&form.Menu{Desk: o.Desk, Numbered: true, Content: func() form.Content {
		content := form.Content{Title: text.Get("class.doubles"), Intro: text.Get("class.doubles-none")}
		for _, pair := range o.school().Doubtful() {
			class, _ := o.school().Class(pair.A.Class)
			content.Intro = text.Get("class.doubles-help")
			content.Items = append(content.Items, form.Item{
				Label: pair.A.FullName() + " / " + pair.B.FullName(), Value: class.Name, Pick: func() { o.decide(pair) },
			})
		}
		return content
	}})
}

func (o Office) decide(pair profiles.Pair) {
	text := o.Desk.Text
	describe := func(p profiles.Pupil) string {
		name := ui.Shorten(strings.TrimSpace(p.FullName()+" "+p.SchoolID), longestName)
		return "• " + name + " · " + text.Count("report.run-count", o.Keeper.Store.RunCount(p.ID))
	}
	answer := func(record func(a, b profiles.ID)) func() {
		return func() {
			record(pair.A.ID, pair.B.ID)
			o.Keeper.Commit()
			o.Desk.Pop()
		}
	}
	o.Desk.Push(form.Choose(o.Desk, text.Get("class.doubles"), describe(pair.A)+"\n"+describe(pair.B),
		form.Item{Label: text.Get("class.decide-later"), Pick: o.Desk.Pop},
		form.Item{Label: text.Get("class.two-children"), Pick: answer(o.school().KeepApart)},
		form.Item{Label: text.Get("class.one-child"), Pick: answer(o.school().Join)}))
}
