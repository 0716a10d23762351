package form

import (
	"slices"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

// telltales are characters that any teacher finds on the keycaps, and whose
// places differ most between countries, or that few keyboards have.
const telltales = `zq?@-"=#+;ñçèùøðüċôěăї`

// KeyCheck has the teacher type a few characters by their keycaps, to see whether
// a layout is really that of the keyboard.
type KeyCheck struct {
	desk          *ui.Desk
	tried, before *layout.Layout
	accepted      func()
	probe         []rune
	typed         int
	last          input.Key
	wrong         bool
}

// CheckKeys pushes a check of a layout. The desk types in that layout meanwhile.
func CheckKeys(desk *ui.Desk, tried *layout.Layout, accepted func()) {
	desk.Push(&KeyCheck{desk: desk, tried: tried, before: desk.Layout, accepted: accepted, probe: probeFor(tried)})
	desk.SetLayout(tried)
}

// LayoutName returns what a layout is called.
func LayoutName(desk *ui.Desk, name string) string { return desk.Text.Get("layouts." + name) }

// Layouts returns every layout.
func Layouts() (all []*layout.Layout) {
	for _, name := range layout.Names() {
		if l, err := layout.Load(name); err == nil {
			all = append(all, l)
		}
	}
	return all
}

// probeFor returns telltales that no other layout types with all the same keys.
func probeFor(l *layout.Layout) (probe []rune) {
	rivals := Layouts()
	for _, r := range telltales {
		presses := l.Presses(r)
		if len(presses) != 1 {
			continue
		}
		before := len(rivals)
		rivals = slices.DeleteFunc(rivals, func(rival *layout.Layout) bool { return !slices.Equal(rival.Presses(r), presses) })
		if len(rivals) < before {
			probe = append(probe, r)
		}
	}
	return probe
}

// Update compares each key with the next character of the probe.
func (k *KeyCheck) Update(e ui.Event) {
	switch {
	case e.Back(), e.Enter():
		k.desk.SetLayout(k.before)
		if k.desk.Pop(); e.Enter() {
			k.accepted()
		}
	case types(e) && !e.Repeat:
		k.last = e.Key
		if k.typed < len(k.probe) {
			if k.wrong = e.Uncapped != k.probe[k.typed]; !k.wrong {
				k.typed++
			}
		}
	}
}

// Draw shows the probe, the verdict so far, and the layout to compare with.
func (k *KeyCheck) Draw(c canvas.Canvas) {
	const pitch = 11
	desk, theme := k.desk, k.desk.Theme
	c = desk.Page(c, desk.Text.Get("setup.check-title"), LayoutName(desk, k.tried.Name()),
		desk.Hint(ui.KeyEnter, "setup.check-accept"), desk.Hint(ui.KeyEsc, "setup.check-other"))
	c = c.Middle(min(c.Width-2, 96), typing.KeyboardRows+9)
	ui.Centred(c, 0, desk.Text.Get("setup.check-ask"), theme.Text)
	keys := c.Rows(2, 3).Middle(pitch*len(k.probe), 3)
	for i, r := range k.probe {
		face, legend := theme.Panel, string(r)
		if i < k.typed {
			face, legend = theme.Good, legend+" ✓"
		} else if i == k.typed {
			face = theme.Warning
		}
		key := keys.Slice(i*pitch, 0, pitch-2, 3)
		ui.Panel(key, face)
		key.Centre(1, legend, canvas.Ink)
	}
	switch {
	case k.wrong:
		Alert(c, theme, 6, desk.Text.Get("setup.check-wrong", "Typed", string(k.last.Uncapped), "Wanted", string(k.probe[k.typed])))
	case k.typed == len(k.probe):
		ui.Centred(c, 6, "✓ "+desk.Text.Get("setup.check-right"), theme.Text)
	}
	typing.DrawKeyboard(c.Rows(c.Height-typing.KeyboardRows, typing.KeyboardRows), k.tried, layout.Press{}, func(code layout.Code) typing.KeyLook {
		return typing.KeyLook{Coloured: code == k.last.Code, Face: theme.Warning}
	})
}
