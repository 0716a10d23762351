package teacher

import (
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// pinChooser sets the teacher's PIN.
type pinChooser struct{ dialog }

func (p pinChooser) change() {
	text := p.desk.Text
	p.desk.Push(p.screen(p.desk.Pop, func() { p.tellSaved(text.Get("machine.pin"), text.Get("machine.pin-changed"), nil) }))
}

// screen asks for a new PIN. Once it has one, it closes and calls then.
func (p pinChooser) screen(back, then func()) ui.Screen {
	return &form.NewPIN{Desk: p.desk, Title: p.desk.Text.Get("setup.pin-title"), Back: back, Chosen: func(pin string) {
		p.keeper.ChangeStation(func(s *profiles.Station) {
			s.SetPIN(pin)
			if s.Name == "" {
				// The overview must tell four stations apart even if nobody names them.
				id := strings.ToUpper(s.ID.String())
				s.Name = p.desk.Text.Get("setup.station-name", "Code", id[len(id)-4:])
			}
		})
		p.desk.Pop()
		then()
	}}
}
