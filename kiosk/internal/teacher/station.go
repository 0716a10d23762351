package teacher

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// machine is what the menus need to know of the host, read once as they open.
type machine struct {
	isStation bool
	fellBack  bool // the last update did not start
}

// noteFallBack marks the way to the news of a failed update, which the health check has.
func (o Office) noteFallBack(m machine, item form.Item) form.Item {
	if m.fellBack {
		item.Value, item.Warning = o.Desk.Text.Get("machine.fell-back-short"), true
	}
	return item
}

// stationMenu has the date and updates only where Keyreef is the whole machine.
func (o Office) stationMenu(m machine) {
	o.Desk.Push(&form.Menu{Desk: o.Desk, Numbered: true, Content: func() form.Content {
		text, own := o.Desk.Text, &o.Keeper.Station
		name := o.item("machine.name", "flag", o.renameStation)
		name.Value = own.Name
		locale := o.localeItems(o.stationClass(), func(language, layoutName string) {
			own.Language, own.Layout = cmp.Or(language, own.Language), cmp.Or(layoutName, own.Layout)
			o.applyLocale()
			o.unlessOverruled(func() {})
			o.Keeper.Commit()
		})
		locale[0].Help, locale[1].Help = text.Get("machine.language-help"), text.Get("machine.layout-help")
		items := []form.Item{
			name, locale[0], locale[1],
			o.item("machine.pin", "lock", func() {
				o.Desk.Push(o.newPIN(o.Desk.Pop, func() { o.save(text.Get("machine.pin"), text.Get("machine.pin-changed"), nil) }))
			}),
			o.noteFallBack(m, o.item("machine.health", "heart", o.examine)),
		}
		if m.isStation {
			date := o.item("machine.date", "clock", o.askDate)
			date.Value = o.Room.Date().Format(time.DateOnly)
			items = append(items, date, o.item("machine.update", "stick", o.findUpdate))
		}
		return form.Content{
			Title: text.Get("teacher.station"), Corner: text.Get("machine.version", "Version", o.Version), Items: append(items, o.offItem(m)),
		}
	}})
}

func (o Office) nameStation(name string) {
	o.Keeper.Station.Name = name
	o.school().NameStation(o.Keeper.Station.ID, name)
}

func (o Office) renameStation() {
	text := o.Desk.Text
	o.askName(text.Get("teacher.station"), text.Get("machine.name-help"), text.Get("machine.name"), o.Keeper.Station.Name, func(name string) string {
		o.nameStation(name)
		o.Keeper.Commit()
		o.Desk.Pop()
		return ""
	})
}

func (o Office) examine() {
	text := o.Desk.Text
	title := text.Get("machine.health")
	signs := map[health.State]string{health.Good: "✓", health.Note: "•", health.Fault: "!"}
	o.work(title, func(s *store.Store, _ func(int, int)) (func(), error) {
		var entries []form.Entry
		for _, check := range health.Examine(text, health.Subject{Host: o.Host, Store: s}) {
			entries = append(entries, form.Entry{Sign: signs[check.State], Warning: check.State == health.Fault, Text: check.Name + " – " + check.Detail})
		}
		switch outcome, updated := o.Host.LastUpdate(); {
		case outcome.FellBack:
			entries = append(entries, form.Entry{Sign: "!", Warning: true, Text: text.Get("machine.fell-back", "Version", outcome.Version)})
		case updated:
			entries = append(entries, form.Entry{Sign: "✓", Text: text.Get("machine.updated", "Version", outcome.Version)})
		}
		return func() {
			o.Desk.Push(&form.Document{Desk: o.Desk, Title: title, Intro: text.Get("machine.version", "Version", o.Version), Entries: entries})
		}, nil
	})
}

// askDate has a field for each part, since countries disagree about their order.
func (o Office) askDate() {
	text, now, back := o.Desk.Text, o.Room.Date(), o.returnHere()
	title := text.Get("machine.date")
	o.Desk.Push(form.Ask(o.Desk, title, "", []form.Question{
		{Label: text.Get("machine.day"), Answer: strconv.Itoa(now.Day()), Figures: true},
		{Label: text.Get("machine.month"), Answer: strconv.Itoa(int(now.Month())), Figures: true},
		{Label: text.Get("machine.year"), Answer: strconv.Itoa(now.Year()), Figures: true},
		{Label: text.Get("machine.time"), Answer: now.Format("15:04"), Figures: true},
	}, func(answers []string) string {
		clock := strings.NewReplacer(".", ":", "h", ":", " ", "").Replace(answers[3])
		date, err := time.ParseInLocation("2 1 2006 15:04", strings.Join(answers[:3], " ")+" "+clock, now.Location())
		if err != nil {
			return text.Get("machine.no-such-date")
		}
		o.work(title, func(*store.Store, func(int, int)) (func(), error) { return back, o.Host.SetDate(date) })
		return ""
	}))
}

func (o Office) findUpdate() {
	text := o.Desk.Text
	title := text.Get("machine.update")
	o.withStick(title, func(folder string) {
		o.work(title, func(*store.Store, func(int, int)) (func(), error) {
			update, err := systemd.FindUpdate(folder)
			return func() {
				question := text.Get("machine.update-question", "File", filepath.Base(update.File), "New", update.Version, "Old", o.Version)
				o.Desk.Push(form.Confirm(o.Desk, title, question, text.Get("machine.update-yes"), func() { o.install(title, update) }))
			}, err
		})
	})
}

// install changes nothing unless all is on the card and in a fresh backup.
func (o Office) install(title string, update systemd.Update) {
	text := o.Desk.Text
	o.whenSaved(title, func() {
		busy := form.Wait(o.Desk, ui.Icon("stick"), title, text.Get("machine.updating"))
		o.workBehind(busy, title, func(s *store.Store, _ func(int, int)) (func(), error) {
			if err := s.Backup(); err != nil {
				return nil, err
			}
			return func() { o.tell("check", title, text.Get("machine.restarting"), nil) }, o.Host.InstallUpdate(update)
		})
	}, nil)
}

// offItem shuts a station down, and elsewhere ends the program.
func (o Office) offItem(m machine) form.Item {
	text, message := o.Desk.Text, "machine.quit"
	off := o.Room.Quit
	if m.isStation {
		message = "machine.shut-down"
		off = func() {
			o.work(text.Get(message), func(*store.Store, func(int, int)) (func(), error) {
				return func() { o.tell("sleep", text.Get(message), text.Get("machine.shutting-down"), nil) }, o.Host.PowerOff()
			})
		}
	}
	return o.item(message, "sleep", func() {
		o.Desk.Push(form.Choose(o.Desk, text.Get(message), text.Get(message+"-help"),
			form.Item{Label: text.Get(message), Pick: off}, form.Item{Label: text.Get("teacher.cancel"), Pick: o.Desk.Pop}))
	})
}
