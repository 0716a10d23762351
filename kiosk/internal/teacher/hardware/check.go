// Package hardware is the check that an admin does once on a new station: the
// screen's edges, every key, every sound output and a stick. The program cannot
// see or hear, so a part gets its tick only when somebody has tried it.
package hardware

import (
	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/systemd"
)

// Check is one walk through the steps. Each step takes the place of the one before.
type Check struct {
	Desk      *ui.Desk
	Margin    int
	SetMargin func(int)
	Keyboards []string // that are plugged in
	Devices   []systemd.SoundDevice
	// TryStick waits for a stick and writes to it. Backing out calls nothing.
	TryStick func(then func(error))
	// Finished gets the findings once the last step has closed.
	Finished func(Findings)

	findings Findings
}

// Findings is what a check found, in no language yet.
type Findings []finding

type finding struct {
	state        health.State
	part, detail string // messages
	placeholders []string
}

// In puts the findings into words.
func (f Findings) In(text *messages.Catalogue) (checks []health.Check) {
	for _, found := range f {
		checks = append(checks, health.Check{
			ID: found.part, State: found.state,
			Name: text.Get("hardware."+found.part, found.placeholders...), Detail: text.Get("hardware."+found.detail, found.placeholders...),
		})
	}
	return checks
}

// Start pushes the first step.
func (c *Check) Start() { c.Desk.Push(&edges{check: c}) }

func (c *Check) found(state health.State, part, detail string, placeholders ...string) {
	c.findings = append(c.findings, finding{state, part, detail, placeholders})
}

func (c *Check) title(step string) string {
	return c.Desk.Text.Get("hardware.check") + " · " + c.Desk.Text.Get("hardware.step-"+step)
}

func (c *Check) trySound() {
	if len(c.Devices) == 0 {
		c.found(health.Note, "sound", "no-device")
	}
	c.tryDevices(c.Devices)
}

func (c *Check) tryDevices(devices []systemd.SoundDevice) {
	if len(devices) == 0 {
		c.tryStick()
		return
	}
	text, device := c.Desk.Text, devices[0]
	output := "output-" + string(device.Output)
	play := func() { c.Desk.Speaker.Try(sound.CardOf(device)) }
	answer := func(state health.State, detail string) func() {
		return func() {
			c.found(state, output, detail)
			c.tryDevices(devices[1:])
		}
	}
	// Enter alone plays it again, so that haste earns no tick.
	c.Desk.Replace(form.Choose(c.Desk, c.title("sound"), text.Get("hardware.listen", "Output", text.Get("hardware."+output)),
		form.Item{Label: text.Get("hardware.again"), Picture: ui.Icon("speaker"), Pick: play},
		form.Item{Label: text.Get("hardware.hear"), Picture: ui.Icon("check"), Pick: answer(health.Good, "heard")},
		form.Item{Label: text.Get("hardware.hear-nothing"), Picture: ui.Icon("question"), Pick: answer(health.Fault, "not-heard")},
	))
	play()
}

func (c *Check) tryStick() {
	text := c.Desk.Text
	finish := func(state health.State, detail string, placeholders ...string) {
		c.found(state, "stick", detail, placeholders...)
		c.Desk.Pop()
		c.Finished(c.findings)
	}
	try := func() {
		c.TryStick(func(err error) {
			if err != nil {
				finish(health.Fault, "stick-failed", "Cause", err.Error())
			} else {
				finish(health.Good, "stick-good")
			}
		})
	}
	c.Desk.Replace(form.Choose(c.Desk, c.title("stick"), text.Get("hardware.stick-intro"),
		form.Item{Label: text.Get("hardware.try-stick"), Picture: ui.Icon("stick"), Pick: try},
		form.Item{Label: text.Get("hardware.skip"), Picture: ui.Icon("skip"), Pick: func() { finish(health.Note, "not-tried") }},
	))
}
