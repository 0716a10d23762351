package teacher

import (
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// openClassMenu opens the menu "Children and class list". It asks for its class
// each time, since an import may bring a new one.
func openClassMenu(o Office, viewed func() (profiles.Class, bool)) {
	d := o.dialog()
	home := d.returnHere()
	menu := &form.Menu{Desk: o.Desk, Numbered: true}
	here := func() { o.Desk.PopTo(menu) }
	menu.Content = func() form.Content {
		text := o.Desk.Text
		class, _ := viewed()
		choose := d.item("class.change", "hand", func() {
			pickChild(d, class, text.Get("class.change"), func(id profiles.ID) { openChildMenu(o, id) })
		})
		choose.Value = text.Count("report.children", len(d.school().Pupils(class.ID)))
		return form.Content{Title: text.Get("teacher.children"), Corner: class.Name, Items: []form.Item{
			choose,
			d.item("class.add", "guest", func() { names{d}.addChild(class) }),
			d.stationOnly(d.item("class.import", "words", func() { newRosters(o).importFile(class.Name, here) })),
			d.stationOnly(d.item("class.type", "keys", func() { newRosters(o).typeIn(class.Name, here) })),
			d.stationOnly(d.item("class.rename", "flag", func() { names{d}.renameClass(class) })),
			d.stationOnly(d.item("class.new", "map", newClassMaker(o).open)),
			questions{d}.menuItem(),
			d.stationOnly(d.item("class.erase", "door", func() { eraser{d}.eraseClass(class, home) })),
			d.stationOnly(d.item("year.start", "arrow-right", func() { newRosters(o).startYear(here) })),
			newPostcards(o).item(class.Name, d.school().Pupils(class.ID)...),
		}}
	}
	o.Desk.Push(menu)
}
