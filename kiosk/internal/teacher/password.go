package teacher

import (
	"strconv"

	"keyreef/input"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// issuePasswords gives secret pictures to all who lack them, if the class uses them.
func (o Office) issuePasswords(id profiles.ID) {
	if class, _ := o.school().Class(id); !class.Settings.PicturePasswords {
		return
	}
	for _, pupil := range o.school().Pupils(id) {
		if len(pupil.Password) == 0 {
			pupil.Password = profiles.NewPassword(nil)
			o.school().UpdatePupil(pupil)
		}
	}
}

func (o Office) showPassword(pupil profiles.Pupil, class profiles.Class) {
	text := o.Desk.Text
	if !class.Settings.PicturePasswords {
		o.tell("lock", text.Get("child.password"), text.Get("child.password-off"), nil)
		return
	}
	if len(pupil.Password) == 0 { // came by stick or by command
		pupil.Password = profiles.NewPassword(nil)
		o.updatePupil(pupil)
	}
	o.Desk.Push(&passwordScreen{desk: o.Desk, pupil: pupil, save: o.updatePupil})
}

// passwordScreen shows a child's secret pictures, and draws new ones.
type passwordScreen struct {
	desk  *ui.Desk
	pupil profiles.Pupil
	save  func(profiles.Pupil)
}

func (p *passwordScreen) Update(e ui.Event) {
	switch {
	case e.Back(), e.Enter():
		p.desk.Pop()
	case e.Is(input.KeyTab):
		p.pupil.Password = profiles.NewPassword(p.pupil.Password)
		p.save(p.pupil)
	}
}

func (p *passwordScreen) Draw(c canvas.Canvas) {
	const places, pitch, rows = 3, 26, 10
	desk := p.desk
	c = desk.Page(c, desk.Text.Get("child.password"), p.pupil.FullName(), desk.Hint(ui.KeyEnter, "common.ok"), desk.Hint("Tab", "child.password-new"))
	c = c.Middle(pitch*places, rows+5)
	for i, number := range p.pupil.Password[:min(len(p.pupil.Password), places)] {
		place := c.Slice(i*pitch, 0, pitch, rows+2)
		ui.Place(place.Rows(0, rows), art.Avatar(number).Scaled(2))
		place.Centre(rows+1, strconv.Itoa(i+1), desk.Theme.Text)
	}
	ui.Centred(c, rows+3, desk.Text.Get("child.password-intro"), desk.Theme.Text)
}
