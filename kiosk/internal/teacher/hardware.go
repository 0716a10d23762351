package teacher

import (
	"context"
	"errors"
	"io/fs"

	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/teacher/hardware"
	"keyreef/profiles"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// hardwareCheck runs the steps of package hardware, and keeps what they found for the support file.
type hardwareCheck struct {
	dialog
	sticks    sticks
	host      *systemd.Host
	keyboards func() []string
}

func newHardwareCheck(o Office) hardwareCheck {
	return hardwareCheck{o.dialog(), newSticks(o), o.Host, o.Room.Keyboards}
}

func (h hardwareCheck) title() string { return h.desk.Text.Get("hardware.check") }

func (h hardwareCheck) run() {
	await(h.busy(h.title()), func(context.Context, *store.Store) ([]systemd.SoundDevice, error) {
		return h.host.SoundDevices(""), nil
	}, func(devices []systemd.SoundDevice) {
		check := &hardware.Check{
			Desk: h.desk, Keyboards: h.keyboards(), Devices: devices, Margin: h.keeper.Station().Margin,
			SetMargin: h.setMargin, TryStick: h.tryStick, Finished: h.finish,
		}
		check.Start()
	})
}

func (h hardwareCheck) setMargin(margin int) {
	h.keeper.ChangeStation(func(s *profiles.Station) { s.Margin = margin })
}

// tryStick passes a failure on as a finding, and does not complain of it.
func (h hardwareCheck) tryStick(then func(error)) {
	h.sticks.pick(h.title(), func(folder string) {
		await(h.sticks.busyWriting(h.title()), func(context.Context, *store.Store) (finding, _ error) {
			finding = systemd.TryStick(folder)
			if e, is := errors.AsType[*fs.PathError](finding); is {
				finding = e.Err
			}
			return finding, nil
		}, then)
	})
}

func (h hardwareCheck) finish(findings hardware.Findings) {
	h.keeper.ChangeStation(func(s *profiles.Station) { s.HardwareCheck = health.Text(findings.In(messages.For("en"))) })
	h.desk.Push(&form.Document{Desk: h.desk, Title: h.title(), Entries: checkEntries(findings.In(h.desk.Text))})
}
