package child

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// Roll is a class as the login screen shows it.
type Roll struct {
	Class  profiles.Class
	Pupils []profiles.Pupil
	Names  map[profiles.ID]string
}

// Login is the class as a grid of pictures.
type Login struct {
	Desk    *ui.Desk
	Roll    Roll
	Note    string                 // a message for the corner
	Seated  func(profiles.ID) bool // at another keyboard
	Enter   func(profiles.ID)      // the zero ID is a guest
	Teacher func()
	Classes []profiles.Class // to switch between; none if that needs a PIN
	Switch  func(class profiles.ID)

	tiles     ui.Tiles
	waryUntil time.Duration
}

// AfterATurn keeps a child who is still pressing Enter from becoming the first
// of the class: that key counts again after a second's rest, or any other key.
func (l *Login) AfterATurn() { l.waryUntil = l.Desk.Clock.Now() + time.Second }

// Update moves the choice by arrows, or by the first letter of a name.
func (l *Login) Update(e ui.Event) {
	l.tiles.Items = l.tiles.Items[:0]
	for _, pupil := range l.Roll.Pupils {
		l.tiles.Items = append(l.tiles.Items, ui.Tile{
			Picture: art.Avatar(pupil.Avatar), Name: l.Roll.Names[pupil.ID], Dimmed: l.Seated(pupil.ID),
			Pick: func() { l.pick(pupil) },
		})
	}
	l.tiles.Items = append(l.tiles.Items, ui.Tile{
		Picture: ui.Icon("guest"), Name: l.Desk.Text.Get("login.guest"), Pick: func() { l.Enter(profiles.ID{}) },
	})
	if len(l.Classes) > 1 {
		l.tiles.Items = append(l.tiles.Items, ui.Tile{Picture: ui.Icon("class"), Name: l.Desk.Text.Get("pins.other-class"), Pick: l.chooseClass})
	}
	before := l.tiles.Chosen
	if e.Kind == ui.Pressed && e.Code != input.KeyEnter && e.Code != input.KeyKPEnter {
		l.waryUntil = 0
	}
	switch {
	case e.Enter() && e.At < l.waryUntil:
		l.AfterATurn()
	case e.Is(input.KeyTab):
		l.Teacher()
	case e.Kind == ui.Pressed && e.IsStroke() && e.Rune != ' ':
		l.seek(e.Key)
	default:
		l.tiles.Update(e)
	}
	if l.tiles.Chosen != before {
		l.sayChosen()
	}
}

// support returns what is set for the child on a tile.
func (l *Login) support(tile int) profiles.Support {
	if tile < len(l.Roll.Pupils) {
		return l.Roll.Pupils[tile].Support
	}
	return profiles.Support{}
}

// sayChosen says a child's name in the voice of their own language.
func (l *Login) sayChosen() {
	if desk, chosen := l.Desk, l.tiles.Chosen; desk.SoundOn {
		desk.Speaker.Say(player.OwnText(desk.Text, l.support(chosen)).Language(), l.tiles.Items[chosen].Name)
	}
}

// lookalikes gives the Cyrillic capital that a child sees on a Latin key.
var lookalikes = map[rune]rune{
	'A': 'А', 'B': 'В', 'C': 'С', 'E': 'Е', 'H': 'Н', 'I': 'І', 'K': 'К', 'M': 'М', 'O': 'О', 'P': 'Р', 'T': 'Т', 'X': 'Х',
}

// meanings returns the letters that a child may mean by a key: what it types, the Latin
// letter on it, one that looks the same, and what it types in the child's own alphabet.
func meanings(key input.Key, support profiles.Support) []rune {
	latin := ui.LatinLetter(key)
	letters := []rune{key.Rune, latin, lookalikes[unicode.ToUpper(latin)]}
	if support.Layout == "" && support.Language == "" {
		return letters
	}
	if own, err := layout.Load(cmp.Or(support.Layout, layout.Usual(support.Language))); err == nil && !ui.HasLatin(own) {
		letters = append(letters, own.Rune(layout.Press{Code: key.Code}))
	}
	return letters
}

func (l *Login) seek(key input.Key) {
	for step := range l.tiles.Items {
		at := (l.tiles.Chosen + 1 + step) % len(l.tiles.Items)
		name := decomposed(l.tiles.Items[at].Name)
		if slices.ContainsFunc(meanings(key, l.support(at)), func(r rune) bool { return strings.HasPrefix(name, decomposed(string(r))) }) {
			l.tiles.Chosen = at
			return
		}
	}
}

// decomposed puts accents after their letters, so that "e" finds Élodie.
func decomposed(text string) string { return norm.NFD.String(strings.ToLower(text)) }

func (l *Login) pick(pupil profiles.Pupil) {
	desk, name := l.Desk, l.Roll.Names[pupil.ID]
	switch {
	case l.Seated(pupil.ID):
		desk.Push(&ui.Notice{Desk: desk, Picture: art.Avatar(pupil.Avatar), Title: name, Text: desk.Text.Get("login.seated"), Done: desk.Pop})
	case l.Roll.Class.Settings.PicturePasswords && len(pupil.Password) > 0:
		desk.Push(newPassword(desk, name, pupil.Password, func() { l.Enter(pupil.ID) }))
	default:
		l.Enter(pupil.ID)
	}
}

// Draw shows the class.
func (l *Login) Draw(c canvas.Canvas) {
	desk := l.Desk
	title := desk.Text.Get("login.title")
	if name := l.Roll.Class.Name; name != "" {
		title += " · " + name
	}
	corner := l.tiles.Items[l.tiles.Chosen].Name // in full, as a tile may shorten it
	if canvas.Width(corner) < ui.TileWidth && l.Note != "" && !ui.InLane(c) {
		corner = desk.Text.Get(l.Note)
	}
	c = desk.Page(c, title, corner,
		desk.Hint(ui.KeyArrows, "common.choose"), desk.Hint(ui.KeyEnter, "login.me"), desk.Hint("Tab", "login.teacher"))
	l.tiles.Draw(c, desk.Theme, true)
}
