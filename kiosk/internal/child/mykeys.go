package child

import (
	"slices"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

const (
	strongBadge, growingBadge = '✓', '↑'
	// strongUses is how often a key must have come up to be called strong.
	strongUses = 10
)

// myKeys is a keyboard that shows which keys are strong and which are growing.
// Enter practises the growing ones, or those that the child has chosen by typing them.
type myKeys struct {
	*journey
	offered bool // the child did not ask for it
	weak    []rune
	chosen  []rune
	strong  map[layout.Code]bool // of the keys that have been typed
}

func newMyKeys(j *journey, offered bool) *myKeys {
	k := &myKeys{journey: j, offered: offered, weak: j.weakKeys(), strong: map[layout.Code]bool{}}
	if keys := j.teachersKeys(); len(keys) > 0 {
		k.weak = keys
	}
	uses := map[layout.Code]int{}
	for r, stat := range j.Progress.Keys() {
		if presses := j.Desk.Layout.Presses(r); len(presses) > 0 {
			code := presses[len(presses)-1].Code
			soFar, known := k.strong[code]
			k.strong[code] = (soFar || !known) && stat.ErrorRate < summary.ShakyFrom && !slices.Contains(k.weak, r)
			uses[code] += stat.Seen
		}
	}
	for code, count := range uses {
		k.strong[code] = k.strong[code] && count >= strongUses
	}
	if offered {
		j.Desk.Say("keys.offer")
	}
	return k
}

func (k *myKeys) Update(e ui.Event) {
	switch {
	case e.Enter() && len(k.chosen) > 0:
		k.Desk.Replace(newExercise(k.Player, k.practiceOn(k.chosen)))
	case e.Enter():
		k.Desk.Replace(newExercise(k.Player, k.practice()))
	case e.Back():
		k.Desk.Pop()
	case e.Is(input.KeyBackspace):
		k.chosen = k.chosen[:max(len(k.chosen)-1, 0)]
	case e.IsStroke() && e.Rune != ' ' && k.Desk.Layout.CanType(e.Rune) && !k.Desk.Steady.Drops(e.Key, false):
		k.choose(e.Rune)
	}
}

// choose adds a key, in place of the oldest if there are enough. A second press takes it out.
func (k *myKeys) choose(key rune) {
	if at := slices.Index(k.chosen, key); at >= 0 {
		k.chosen = slices.Delete(k.chosen, at, at+1)
		return
	}
	k.chosen = append(k.chosen[max(len(k.chosen)+1-player.MostChosenKeys, 0):], key)
	k.Desk.Spell(key)
}

func (k *myKeys) Draw(c canvas.Canvas) {
	desk, theme := k.Desk, k.Desk.Theme
	title, leave := "map.keys", "common.back"
	if k.offered {
		title, leave = "keys.offer", "keys.later"
	}
	c = desk.Page(c, desk.Text.Get(title), "", desk.Hint(ui.KeyEnter, "map.practice"), desk.Hint(ui.KeyEsc, leave), desk.Hint("abc", "writing.choose-keys"))
	spare := c.Height - ui.BigRows - 2
	keyboardRows := min(typing.GuideRows(c, spare), spare)
	c = c.Middle(c.Width, ui.BigRows+keyboardRows+2)
	shown, picked := k.weak, typing.KeysOf(desk.Layout, string(k.chosen))
	if len(k.chosen) > 0 {
		shown = k.chosen
	}
	if len(shown) > 0 {
		ui.Panel(c.Rows(0, ui.BigRows).Middle(36, ui.BigRows), theme.Warning)
		ui.Heading(c, 0, naming.Keys(shown), canvas.Ink)
	} else {
		ui.Place(c.Rows(0, ui.BigRows), ui.Icon("keys"))
	}
	typing.DrawKeyboard(c.Rows(ui.BigRows, keyboardRows+1), desk.Layout, layout.Press{}, func(code layout.Code) typing.KeyLook {
		switch strong, typed := k.strong[code]; {
		case picked[code]:
			return typing.KeyLook{Coloured: true, Face: theme.Chosen, Lit: true}
		case strong:
			return typing.KeyLook{Coloured: true, Face: theme.Good, Badge: strongBadge}
		case typed:
			return typing.KeyLook{Coloured: true, Face: theme.Warning, Badge: growingBadge}
		default:
			return typing.KeyLook{}
		}
	})
	legend := c.Rows(c.Height-1, 1).Middle(40, 1)
	ui.Keycap(legend, 2, 0, string(strongBadge), theme.Good)
	legend.Text(6, 0, desk.Text.Get("keys.strong"), theme.Text)
	ui.Keycap(legend, 20, 0, string(growingBadge), theme.Warning)
	legend.Text(24, 0, desk.Text.Get("keys.growing"), theme.Text)
}
