package teacher

import (
	"context"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

// home is the teacher's menu. Its numbers are the same on every station and in
// every state, so that fingers can learn them.
type home struct {
	dialog
	office  Office
	machine machine

	// viewed is the class that the arrows went to. It holds until another class
	// is put on the login screen, where loginThen was at the time.
	viewed, loginThen profiles.ID
}

// openHome opens the teacher's menu. If the store was repaired, that news shows first.
func openHome(o Office) {
	h := &home{dialog: o.dialog(), office: o}
	read := func(context.Context, *store.Store) (machine, error) { return readMachine(o.Host), nil }
	menu := &form.Menu{Desk: o.Desk, Numbered: true, Back: o.Room.Leave, Across: h.stepClass}
	menu.Content = func() form.Content {
		menu.Hints = h.hints()
		return h.content()
	}
	o.Desk.Push(menu)
	await(h.busy(o.Desk.Text.Get("teacher.title")), read, func(m machine) {
		h.machine = m
		repairNews{h.dialog}.show()
	})
}

func (h *home) content() form.Content {
	o, text := h.office, h.desk.Text
	stick := h.item("teacher.stick", "stick", newSyncer(o).sync)
	if runs := h.keeper.RunsNotOnStick(); runs > 0 {
		stick.Value, stick.Warning = text.Count("teacher.new-runs", runs), true
	}
	children := h.item("teacher.children", "hand", h.withClass(func(profiles.Class) { openClassMenu(o, h.class) }))
	return form.Content{Title: text.Get("teacher.title"), Corner: h.keeper.Station().Name, Intro: h.intro(), Items: []form.Item{
		h.item("teacher.overview", "teacher", h.withClass(newOverview(o).open)),
		h.item("teacher.switch", "map", h.switchClass),
		h.item("teacher.log-in", "play", h.logIn),
		stick,
		h.item("teacher.words", "words", h.withClass(newWordLists(o).open)),
		h.item("teacher.print", "trophy", h.withClass(newPrinter(o).openForClass)),
		questions{h.dialog}.withCount(children),
		h.item("teacher.settings", "palette", h.withClass(newSettings(o).open)),
		h.stationOnly(h.machine.warnOfFallBack(text, h.item("teacher.station", "plug", func() { openStationMenu(o, h.machine) }))),
		newPowerOff(o, h.machine).menuItem(),
		newWeeks(o).menuItem(),
	}}
}

func (h *home) intro() string {
	text := h.desk.Text
	class, exists := h.class()
	if !exists {
		return text.Get("teacher.no-class")
	}
	intro := short(class.Name) + " · " + text.Count("report.children", len(h.school().Pupils(class.ID)))
	if active, _ := h.keeper.ActiveClass(); active.ID != class.ID {
		intro += " · " + text.Get("teacher.on-login", "Class", ui.Shorten(active.Name, longestName/2))
	}
	return intro
}

func (h *home) hints() []ui.Hint {
	hints := []ui.Hint{h.desk.Hint(ui.KeyEsc, "teacher.leave")}
	if len(h.school().Classes()) > 1 {
		hints = append(hints, h.desk.Hint(ui.KeyAcross, "report.class"))
	}
	return hints
}

// class returns the class that the menu is about, if the station has any.
func (h *home) class() (profiles.Class, bool) {
	if class, exists := h.school().Class(h.viewed); exists && h.loginThen == h.keeper.Station().ActiveClass {
		return class, true
	}
	return h.keeper.ActiveClass()
}

// stepClass looks at the next class. The login screen stays as it is.
func (h *home) stepClass(step int) {
	if class, exists := h.class(); exists {
		classes := h.school().Classes()
		h.viewed = classes[cycle(classIndex(classes, class.ID), step, len(classes))].ID
		h.loginThen = h.keeper.Station().ActiveClass
	}
}

// withClass returns a way to start a task for the class. With no class it offers to make one.
func (h *home) withClass(task func(profiles.Class)) func() {
	return func() {
		if class, exists := h.class(); exists {
			task(class)
		} else {
			newClassMaker(h.office).open()
		}
	}
}

// switchClass puts a class on the login screen, and leaves the menu.
func (h *home) switchClass() {
	text, back := h.desk.Text, h.returnHere()
	items := classItems(h.dialog, func(class profiles.Class) {
		h.keeper.SetActiveClass(class.ID)
		h.office.Room.Leave()
	})
	items = append(items, form.Item{Label: text.Get("class.new"), Pick: func() {
		back()
		newClassMaker(h.office).open()
	}})
	menu := form.Choose(h.desk, text.Get("teacher.switch"), text.Get("teacher.switch-intro"), items...)
	class, _ := h.class()
	menu.Chosen = classIndex(h.school().Classes(), class.ID)
	h.desk.Push(menu)
}

func (h *home) logIn() {
	class, _ := h.class()
	listChildren(h.dialog, h.desk.Text.Get("teacher.log-in"), everyChild(h.school(), class.ID, h.office.Room.LogIn))
}
