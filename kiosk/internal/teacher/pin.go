package teacher

import (
	"strings"

	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// pinChooser sets the station's PIN, which no class may have.
type pinChooser struct{ dialog }

func (p pinChooser) change() {
	text := p.desk.Text
	p.desk.Push(p.screen(p.desk.Pop, func() { p.tellSaved(text.Get("machine.pin"), text.Get("machine.pin-changed"), nil) }))
}

// screen asks for a new PIN. Once it has one, it closes and calls then.
func (p pinChooser) screen(back, then func()) ui.Screen {
	screen := &form.NewPIN{Desk: p.desk, Title: p.desk.Text.Get("setup.pin-title"), Back: back}
	screen.Chosen = func(pin string) {
		// This costs no more than the hash that SetPIN makes.
		if len(p.school().ClassesWithPIN(pin)) > 0 {
			screen.Refuse(p.desk.Text.Get("pins.taken"))
			return
		}
		p.keeper.ChangeStation(func(s *profiles.Station) {
			s.SetPIN(pin)
			if s.Name == "" {
				s.Name = StationName(p.desk.Text, s.ID)
			}
		})
		p.desk.Pop()
		then()
	}
	return screen
}

// StationName makes up a name. The overview must tell four stations apart even if nobody names them.
func StationName(text *messages.Catalogue, station profiles.ID) string {
	return text.Get("setup.station-name", "Code", stationCode(station))
}

func stationCode(station profiles.ID) string {
	id := strings.ToUpper(station.String())
	return id[len(id)-4:]
}
