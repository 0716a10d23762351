package teacher

import (
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// classMaker offers the ways in which a class comes to a station.
type classMaker struct {
	dialog
	rosters rosters
	syncer  syncer
}

func newClassMaker(o Office) classMaker { return classMaker{o.dialog(), newRosters(o), newSyncer(o)} }

func (c classMaker) open() {
	text := c.desk.Text
	if c.refuses(text.Get("class.new")) {
		return
	}
	c.desk.Push(form.Choose(c.desk, text.Get("class.new"), text.Get("setup.class-intro"), c.ways(c.returnHere(), c.returnHere())...))
}

// ways returns a line for each way. Once there is a class it calls done, or fetched
// if the class came from a stick.
func (c classMaker) ways(done, fetched func()) []form.Item {
	text := c.desk.Text
	return []form.Item{
		c.item("class.type", "keys", func() {
			names{c.dialog}.askClassName(text.Get("class.type"), text.Get("roster.name-intro"), profiles.Class{}, func(name string) {
				c.rosters.typeIn(name, done)
			})
		}),
		c.item("class.import", "words", func() { c.rosters.importFile("", done) }),
		c.item("class.restore", "stick", func() { c.syncer.restore(fetched) }),
	}
}
