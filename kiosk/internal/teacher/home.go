package teacher

import (
	"slices"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

// enter opens the teacher's menu, behind the news of any repair.
func (o Office) enter() {
	o.work(o.Desk.Text.Get("teacher.title"), func(*store.Store, func(int, int)) (func(), error) {
		outcome, _ := o.Host.LastUpdate()
		m := machine{isStation: o.Host.IsStation(), fellBack: outcome.FellBack}
		return func() {
			o.Desk.Push(o.home(m))
			o.tellOfRepair()
		}, nil
	})
}

// home is the teacher's menu. Its numbers are the same on every station and in
// every state, so that fingers can learn them.
func (o Office) home(m machine) *form.Menu {
	menu := &form.Menu{Desk: o.Desk, Numbered: true, Back: o.Room.Leave, Across: o.stepClass}
	menu.Content = func() form.Content {
		text := o.Desk.Text
		class, _ := o.Keeper.ActiveClass()
		menu.Hints = []ui.Hint{o.Desk.Hint(ui.KeyEsc, "teacher.leave")}
		if len(o.school().Classes()) > 1 {
			menu.Hints = append(menu.Hints, o.Desk.Hint(ui.KeyAcross, "report.class"))
		}
		stick := o.item("teacher.stick", "stick", o.sync)
		if runs := o.Keeper.Store.RunsNotOnStick(); runs > 0 {
			stick.Value, stick.Warning = text.Count("teacher.new-runs", runs), true
		}
		children := o.item("teacher.children", "hand", o.withClass(o.classMenu))
		if len(o.school().Doubtful()) > 0 {
			children.Value, children.Warning = text.Get("teacher.doubles-short"), true
		}
		intro := text.Get("teacher.no-class")
		if class.Name != "" {
			intro = ui.Shorten(class.Name, longestName) + " · " + text.Count("report.children", len(o.school().Pupils(class.ID)))
		}
		return form.Content{Title: text.Get("teacher.title"), Corner: o.Keeper.Station.Name, Intro: intro, Items: []form.Item{
			o.item("teacher.overview", "teacher", o.withClass(o.overview)),
			o.item("teacher.switch", "map", o.switchClass),
			o.item("teacher.log-in", "play", o.logIn),
			stick,
			o.item("teacher.words", "words", o.withClass(o.wordsMenu)),
			o.item("teacher.print", "trophy", o.withClass(o.printMenu)),
			children,
			o.item("teacher.settings", "palette", o.withClass(o.settingsMenu)),
			o.noteFallBack(m, o.item("teacher.station", "plug", func() { o.stationMenu(m) })),
			o.offItem(m),
		}}
	}
	return menu
}

// longestName is as much of a user's text as goes into a sentence.
const longestName = 48

// item returns a menu's line from a message and its "-help" companion.
func (o Office) item(message, icon string, pick func()) form.Item {
	text := o.Desk.Text
	return form.Item{Label: text.Get(message), Help: text.Get(message + "-help"), Picture: ui.Icon(icon), Pick: pick}
}

// withClass returns an errand for the active class. With none it offers to make one.
func (o Office) withClass(errand func(profiles.Class)) func() {
	return func() {
		if class, exists := o.Keeper.ActiveClass(); exists {
			errand(class)
		} else {
			o.newClass()
		}
	}
}

func (o Office) stepClass(step int) {
	classes := o.school().Classes()
	if len(classes) > 1 {
		o.activate(classes[cycle(o.activeIndex(), step, len(classes))].ID)
	}
}

func (o Office) activeIndex() int {
	active, _ := o.Keeper.ActiveClass()
	return slices.IndexFunc(o.school().Classes(), func(class profiles.Class) bool { return class.ID == active.ID })
}

// classItems returns a line for each class.
func (o Office) classItems(pick func(profiles.Class)) (items []form.Item) {
	for _, class := range o.school().Classes() {
		count := o.Desk.Text.Count("report.children", len(o.school().Pupils(class.ID)))
		items = append(items, form.Item{Label: class.Name, Value: count, Pick: func() { pick(class) }})
	}
	return items
}

func (o Office) switchClass() {
	text, back := o.Desk.Text, o.returnHere()
	items := o.classItems(func(class profiles.Class) {
		o.activate(class.ID)
		o.Room.Leave()
	})
	items = append(items, form.Item{Label: text.Get("class.new"), Pick: func() {
		back()
		o.newClass()
	}})
	menu := form.Choose(o.Desk, text.Get("teacher.switch"), text.Get("teacher.switch-intro"), items...)
	menu.Chosen = o.activeIndex()
	o.Desk.Push(menu)
}

// logIn offers every child of the station, those of the active class first.
func (o Office) logIn() {
	text := o.Desk.Text
	classes := o.school().Classes()
	first := max(o.activeIndex(), 0)
	var items []form.Item
	for i, class := range slices.Concat(classes[first:], classes[:first]) {
		for _, item := range o.pupilItems(class.ID, o.Room.LogIn) {
			if i > 0 {
				item.Value = ui.Shorten(class.Name, longestName/3)
			}
			items = append(items, item)
		}
	}
	o.Desk.Push(&form.Menu{Desk: o.Desk, Content: func() form.Content {
		return form.Content{Title: text.Get("teacher.log-in"), Intro: o.childrenIntro(items), Items: items}
	}})
}
