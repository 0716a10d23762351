package teacher

import (
	"context"
	"path/filepath"
	"time"

	"keyreef/kiosk/internal/health"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// supportFile writes what an admin needs to find a fault from afar.
type supportFile struct {
	dialog
	sticks  sticks
	host    *systemd.Host
	version string
	now     func() time.Time
}

func newSupportFile(o Office) supportFile {
	return supportFile{o.dialog(), newSticks(o), o.Host, o.Version, o.Room.Date}
}

func (f supportFile) save() {
	text := f.desk.Text
	title := text.Get("admin.support")
	f.sticks.pick(title, func(folder string) {
		now := f.now()
		path := filepath.Join(folder, "keyreef-support-"+stationCode(f.keeper.Station().ID)+now.Format("-20060102-150405")+".txt")
		awaitDone(f.sticks.busyWriting(title), func(_ context.Context, s *store.Store) error {
			content := health.SupportFile(health.Subject{Host: f.host, Store: s}, f.version, now)
			if err := systemd.WriteChecked(path, []byte(content)); err != nil {
				return (*exchange.Error)(store.NewError(path, err))
			}
			return nil
		}, func() {
			f.tell("check", title, text.Get("stick.pull-out")+"\n\n"+text.Get("print.saved", "File", fileName(path)), nil)
		})
	})
}
