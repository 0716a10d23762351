package hardware

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

var arrows = []input.Code{input.KeyLeft, input.KeyUp, input.KeyDown, input.KeyRight}

var keyNames = map[input.Code]string{
	input.KeyLeft: "←", input.KeyUp: "↑", input.KeyDown: "↓", input.KeyRight: "→",
	input.KeyEnter: "↵", input.KeyLeftShift: "⇧", input.KeyRightShift: "⇧", input.KeyCapsLock: "⇪",
	input.KeyBackspace: "Backspace", input.KeyTab: "Tab", input.KeySpace: "Space", input.KeyRightAlt: "AltGr",
}

// Keys is the step that colours each key of each keyboard as it is pressed.
type Keys struct {
	check  *Check
	wanted []input.Code // every key that a child needs, but Esc, which ends the step
	boards []*board
	shown  *board
}

type board struct {
	id      string
	pressed map[input.Code]bool
}

func newKeys(check *Check) *Keys {
	k := &Keys{check: check, shown: &board{}}
	for _, key := range check.Desk.Layout.Caps() {
		if !slices.Contains(k.wanted, key.Code) {
			k.wanted = append(k.wanted, key.Code)
		}
	}
	k.wanted = append(k.wanted, arrows...)
	for _, id := range check.Keyboards {
		k.board(id)
	}
	return k
}

func (k *Keys) board(id string) *board {
	if at := slices.IndexFunc(k.boards, func(b *board) bool { return b.id == id }); at >= 0 {
		return k.boards[at]
	}
	k.boards = append(k.boards, &board{id, map[input.Code]bool{}})
	return k.boards[len(k.boards)-1]
}

// Note takes a key of any keyboard, also of those that wait for the teacher.
func (k *Keys) Note(keyboard string, key input.Key) {
	if key.Code == input.KeyEsc {
		return
	}
	k.shown = k.board(keyboard)
	// Caps Lock counts once it is off again, so that no child inherits it.
	k.shown.pressed[key.Code] = key.Code != input.KeyCapsLock || !key.CapsLock
}

func (k *Keys) missing(b *board) []input.Code {
	return slices.DeleteFunc(slices.Clone(k.wanted), func(code input.Code) bool { return b.pressed[code] })
}

// Update ends the step on Esc.
func (k *Keys) Update(e ui.Event) {
	if !e.Back() {
		return
	}
	const mostNamed = 12 // with more left, somebody stopped early
	for i, b := range k.boards {
		missing := k.missing(b)
		state, detail := health.Fault, "keys-missing"
		if len(missing) == 0 {
			state, detail = health.Good, "keys-good"
		} else if len(missing) > mostNamed {
			state, detail = health.Note, "keys-left"
		}
		k.check.found(state, "keyboard", detail, "Number", strconv.Itoa(i+1), "Count", strconv.Itoa(len(missing)), "Keys", k.names(missing))
	}
	k.check.trySound()
}

func (k *Keys) names(codes []input.Code) string {
	names := make([]string, len(codes))
	for i, code := range codes {
		if names[i] = keyNames[code]; names[i] != "" {
			continue
		}
		names[i] = "#" + strconv.Itoa(int(code))
		if r := k.check.Desk.Layout.Rune(layout.Press{Code: code}); unicode.IsGraphic(r) {
			names[i] = string(r)
		}
	}
	return strings.Join(names, " ")
}

// Draw shows the keyboard that was typed on last, and how far each has got.
func (k *Keys) Draw(c canvas.Canvas) {
	const askRows, pitch, tallyRows = 3, 5, 4
	desk, theme := k.check.Desk, k.check.Desk.Theme
	c = desk.Page(c, k.check.title("keys"), "", desk.Hint(ui.KeyEsc, "hardware.next"))
	c = c.Middle(min(c.Width-2, 96), askRows+typing.KeyboardRows+3+tallyRows)
	ui.Centred(c, 0, desk.Text.Get("hardware.keys-ask"), theme.Text)
	typing.DrawKeyboard(c.Rows(askRows, typing.KeyboardRows), desk.Layout, layout.Press{}, func(code layout.Code) typing.KeyLook {
		if k.shown.pressed[code] {
			return typing.KeyLook{Coloured: true, Face: theme.Good, Badge: '✓'}
		}
		return typing.KeyLook{}
	})
	row := c.Rows(askRows+typing.KeyboardRows+1, 1).Middle(pitch*len(arrows), 1)
	for i, code := range arrows {
		if k.shown.pressed[code] {
			ui.Keycap(row, i*pitch, 0, keyNames[code]+"✓", theme.Good)
		} else {
			ui.Keycap(row, i*pitch, 0, keyNames[code]+" ", theme.Panel)
		}
	}
	tallies := c.Rows(c.Height-tallyRows, tallyRows).Middle(60, tallyRows)
	first := max(slices.Index(k.boards, k.shown)+1-tallyRows, 0)
	for i := first; i < min(first+tallyRows, len(k.boards)); i++ {
		k.drawTally(tallies.Rows(i-first, 1), i)
	}
}

func (k *Keys) drawTally(line canvas.Canvas, index int) {
	desk, b := k.check.Desk, k.boards[index]
	all := len(k.wanted)
	done := all - len(k.missing(b))
	if b == k.shown {
		line.Text(0, 0, "▶", desk.Theme.Text)
	}
	line.Text(2, 0, desk.Text.Get("hardware.keyboard", "Number", strconv.Itoa(index+1)), desk.Theme.Text)
	const barX, barWidth = 16, 32 // half a row high, so that the bars stay apart
	line.Block(barX, 1, barWidth, 1, desk.Theme.Panel)
	line.Block(barX, 1, barWidth*done/all, 1, desk.Theme.Bar)
	tally := strconv.Itoa(done) + " / " + strconv.Itoa(all)
	if done == all {
		tally = "✓ " + tally
	}
	line.Right(0, tally, desk.Theme.Text)
}
