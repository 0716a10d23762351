package teacher

import (
	"slices"
	"strconv"

	"keyreef/input"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// pictures looks after the two kinds of picture that a child logs in with: the
// avatar beside the name, and the secret ones.
type pictures struct{ dialog }

// pickAvatar labels each picture with the classmate who has it. Picking one of
// those swaps the two, since a child who cannot read knows only the picture.
func (p pictures) pickAvatar(pupil profiles.Pupil) {
	text, shown := p.desk.Text, p.school().DisplayNames(pupil.Class)
	classmates, count := p.school().Pupils(pupil.Class), art.AvatarCount()
	screen := &form.Pictures{Desk: p.desk, Title: text.Get("child.picture") + " · " + shown[pupil.ID], Intro: text.Get("child.picture-intro")}
	for number := range count {
		var owner profiles.Pupil
		if at := slices.IndexFunc(classmates, func(p profiles.Pupil) bool { return p.Avatar%count == number }); at >= 0 {
			owner = classmates[at]
		}
		screen.Items = append(screen.Items, ui.Tile{Picture: art.Avatar(number), Name: shown[owner.ID], Pick: func() {
			owner.Avatar, pupil.Avatar = pupil.Avatar, number
			p.keeper.Change(func(s *profiles.School) {
				s.UpdatePupil(owner)
				s.UpdatePupil(pupil)
			})
			p.desk.Pop()
		}})
	}
	screen.Chosen = max(pupil.Avatar, 0) % count
	p.desk.Push(screen)
}

// issuePasswords gives secret pictures to all who lack them, if the class uses them.
func issuePasswords(s *profiles.School, id profiles.ID) {
	if class, _ := s.Class(id); !class.Settings.PicturePasswords {
		return
	}
	for _, pupil := range s.Pupils(id) {
		if len(pupil.Password) == 0 {
			pupil.Password = profiles.NewPassword(nil)
			s.UpdatePupil(pupil)
		}
	}
}

func (p pictures) showPassword(pupil profiles.Pupil, class profiles.Class) {
	text := p.desk.Text
	if !class.Settings.PicturePasswords {
		p.tell("lock", text.Get("child.password"), text.Get("child.password-off"), nil)
		return
	}
	save := func(changed profiles.Pupil) {
		p.keeper.ChangePupil(pupil.ID, func(stored *profiles.Pupil) { stored.Password = changed.Password })
	}
	if len(pupil.Password) == 0 { // the child came by stick or by command
		pupil.Password = profiles.NewPassword(nil)
		save(pupil)
	}
	p.desk.Push(&passwordScreen{desk: p.desk, pupil: pupil, save: save})
}

// passwordScreen shows a child's secret pictures, and Tab gives the child new ones.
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
