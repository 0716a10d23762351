package station

import (
	"cmp"
	"time"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/ui"
)

// commonDesk returns a desk for what the station says to everybody, in the class's language.
func (seat *seat) commonDesk() *ui.Desk {
	if seat.player == nil || seat.desk.Text == seat.classText {
		return seat.desk
	}
	common := *seat.desk
	common.Text = seat.classText
	return &common
}

// otherAlphabet finds a layout in another script than the desk's, if a class or a child
// has one. Latin letters are always to be had.
func (seat *seat) otherAlphabet() *layout.Layout {
	s, own := seat.station, seat.desk.Layout
	for _, class := range s.Keeper.School().Classes() {
		_, keys := s.locale(class)
		names := []string{keys.Name()}
		for _, pupil := range s.Keeper.School().Pupils(class.ID) {
			if support := pupil.Support; support.Language != "" {
				names = append(names, cmp.Or(support.Layout, layout.Usual(support.Language)))
			}
		}
		for _, name := range names {
			if other, err := layout.Load(name); err == nil && ui.HasLatin(other) != ui.HasLatin(own) {
				return other
			}
		}
	}
	if ui.HasLatin(own) {
		return nil
	}
	return ui.LatinBeside(own)
}

// fromTerminal makes a key of a terminal's character. A terminal types what is printed on
// the keys, so a child's own layout goes by the place of that character.
func (k *keyboard) fromTerminal(desk *ui.Desk, r rune, at time.Duration) input.Key {
	presses := desk.Keycaps().Presses(r)
	if desk.Layout == desk.Keycaps() || len(presses) == 0 {
		k.dead = layout.Pending{}
		return input.TerminalKey(desk.Layout, r, at)
	}
	key := input.TerminalKey(desk.Keycaps(), r, at)
	key.Rune, k.dead = desk.Layout.Type(k.dead, layout.Press{Code: key.Code, Shift: key.Shift, AltGr: key.AltGr})
	key.Uncapped, key.Dead = key.Rune, k.dead.Waiting()
	return key
}
