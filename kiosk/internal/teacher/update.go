package teacher

import (
	"cmp"
	"context"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// updater installs a newer Keyreef from a stick.
type updater struct {
	dialog
	sticks  sticks
	host    *systemd.Host
	version string
}

func newUpdater(o Office) updater { return updater{o.dialog(), newSticks(o), o.Host, o.Version} }

func (u updater) find() {
	text := u.desk.Text
	title := text.Get("machine.update")
	u.sticks.pick(title, func(folder string) {
		await(u.busyWithStick(title, "stick.leave-in"), func(context.Context, *store.Store) (systemd.Update, error) {
			return systemd.FindUpdate(folder)
		}, func(update systemd.Update) {
			question := text.Get("machine.update-question", "File", fileName(update.File), "New", update.Version, "Old", u.version)
			u.desk.Push(form.Confirm(u.desk, title, question, text.Get("machine.update-yes"), func() {
				u.whenSaved(title, func() { u.install(title, update) }, nil)
			}))
		})
	})
}

// install changes nothing unless it could first make a backup.
func (u updater) install(title string, update systemd.Update) {
	awaitDone(u.busyWithStick(title, "machine.updating"), func(ctx context.Context, s *store.Store) error {
		if err := cmp.Or(s.Backup(), ctx.Err()); err != nil {
			return err
		}
		return u.host.InstallUpdate(update)
	}, func() { u.tell("check", title, u.desk.Text.Get("machine.restarting"), nil) })
}
