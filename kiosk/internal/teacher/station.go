package teacher

import (
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/systemd"
)

// machine is what the menus need to know of the host. It is read once, when the teacher comes in.
type machine struct {
	isStation bool
	fellBack  bool // the last update did not start
}

func readMachine(host *systemd.Host) machine {
	outcome, _ := host.LastUpdate()
	return machine{isStation: host.IsStation(), fellBack: outcome.FellBack}
}

// warnOfFallBack puts a warning on a line that leads to the health check, if an update failed.
func (m machine) warnOfFallBack(text *messages.Catalogue, item form.Item) form.Item {
	if m.fellBack {
		item.Value, item.Warning = text.Get("machine.fell-back-short"), true
	}
	return item
}

// openStationMenu opens the menu "This station". It has the date, updates and the wipe only
// where Keyreef is the whole machine.
func openStationMenu(o Office, m machine) {
	d := o.dialog()
	o.Desk.Push(&form.Menu{Desk: o.Desk, Numbered: true, Content: func() form.Content {
		text := o.Desk.Text
		name := d.item("machine.name", "flag", names{d}.renameStation)
		name.Value = o.Keeper.Station().Name
		language, keyboard := newLocales(o).stationItems()
		items := []form.Item{
			name, language, keyboard,
			d.item("machine.pin", "lock", pinChooser{d}.change),
			m.warnOfFallBack(text, d.item("machine.health", "heart", newHealthCheck(o).run)),
		}
		if m.isStation {
			items = append(items,
				newDateSetter(o).menuItem(),
				d.item("machine.update", "stick", newUpdater(o).find),
			)
		}
		items = append(items,
			d.item("hardware.check", "keys", newHardwareCheck(o).run),
			d.item("admin.support", "question", newSupportFile(o).save),
		)
		if m.isStation {
			items = append(items, d.item("admin.wipe", "door", newWiper(o).ask))
		}
		items = append(items, newPowerOff(o, m).menuItem(), locker{d, newSticks(o)}.menuItem(), switchingItem(d), stationList{d, o.Version}.menuItem())
		if o.Link.Offered() {
			items = append(items, newLinker(o).menuItem())
		}
		return form.Content{Title: text.Get("teacher.station"), Corner: text.Get("machine.version", "Version", o.Version), Items: items}
	}})
}
