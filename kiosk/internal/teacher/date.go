package teacher

import (
	"context"
	"strconv"
	"strings"
	"time"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles/store"
)

// dateSetter sets the machine's clock.
type dateSetter struct {
	dialog
	now func() time.Time
	set func(time.Time) error
}

func newDateSetter(o Office) dateSetter { return dateSetter{o.dialog(), o.Room.Date, o.Host.SetDate} }

func (d dateSetter) menuItem() form.Item {
	item := d.item("machine.date", "clock", d.ask)
	item.Value = d.now().Format(time.DateOnly)
	return item
}

// ask has a field for each part, since countries disagree about their order.
func (d dateSetter) ask() {
	text, now, back := d.desk.Text, d.now(), d.returnHere()
	title := text.Get("machine.date")
	d.desk.Push(form.Ask(d.desk, title, "", []form.Question{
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
		awaitDone(d.busy(title), func(context.Context, *store.Store) error { return d.set(date) }, back)
		return ""
	}))
}
