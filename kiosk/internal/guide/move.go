package guide

import (
	"slices"
	"unicode"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/ui"
)

// bumps are the keys that a finger can find by touch, on every layout.
var bumps = [...]layout.Code{33, 36}

// move is the way to type one character, or Backspace or Enter.
type move struct {
	types   rune
	presses []layout.Press // a dead key comes first
}

var editKeys = map[rune]layout.Code{engine.Backspace: input.KeyBackspace, engine.Enter: input.KeyEnter}

func moveFor(l *layout.Layout, r rune) move {
	if code, edits := editKeys[r]; edits {
		return move{r, []layout.Press{{Code: code}}}
	}
	return move{r, l.Presses(r)}
}

// movesIn returns the moves for a lesson's new characters, with the space last.
// A capital is new only if it is the first on its Shift key, with or without AltGr.
func movesIn(c *course.Course, index int) (moves []move) {
	grips := map[layout.Press]bool{}
	isNew := func(m move) bool {
		if !unicode.IsUpper(m.types) {
			return true
		}
		grip := layout.Press{Code: c.Hands().ShiftFor(m.presses[0].Code), AltGr: m.presses[0].AltGr}
		if len(m.presses) > 1 || !m.presses[0].Shift || grips[grip] {
			return false
		}
		grips[grip] = true
		return true
	}
	for i, lesson := range c.Lessons()[:index+1] {
		for _, r := range lesson.NewKeys {
			if m := moveFor(c.Layout(), r); isNew(m) && i == index {
				moves = append(moves, m)
			}
		}
	}
	if at := slices.IndexFunc(moves, func(m move) bool { return m.types == ' ' }); at >= 0 {
		moves = slices.Concat(moves[:at], moves[at+1:], moves[at:at+1])
	}
	return moves
}

// part is one key of a move.
type part struct {
	layout.Press      // what the keyboard shows when it is this key's turn
	held         bool // it stays down for the next one
}

// parts lists a move's keys in the order in which they go down. With sticky Shift none is held.
func (m move) parts(desk *ui.Desk, hands layout.Hands) (parts []part) {
	held := !desk.Keys.StickyShift()
	for _, press := range m.presses {
		if press.Shift {
			parts = append(parts, part{layout.Press{Code: hands.ShiftFor(press.Code)}, held})
		}
		if press.AltGr {
			parts = append(parts, part{layout.Press{Code: input.KeyRightAlt}, held})
		}
		parts = append(parts, part{Press: press})
	}
	return parts
}

// sayHow names the fingers of a move.
func (m move) sayHow(desk *ui.Desk, hands layout.Hands) {
	parts := m.parts(desk, hands)
	first, last := fingerName(desk, hands, parts[0].Code), fingerName(desk, hands, parts[len(parts)-1].Code)
	switch {
	case m.types == ' ':
		desk.Say("guide.say-space", "Finger", last)
	case m.types == engine.Backspace:
		desk.Say("guide.say-backspace", "Finger", last)
	case m.types == engine.Enter:
		desk.Say("guide.say-enter", "Finger", last)
	case len(parts) == 1:
		desk.Say("guide.say-key", "Finger", last)
	case len(m.presses) == 1 && parts[0].held:
		desk.Say("guide.say-hold", "First", first, "Finger", last)
	default:
		desk.Say("guide.say-two", "First", fingerName(desk, hands, parts[len(parts)-2].Code), "Finger", last)
	}
}

var fingerNames = [...]string{
	"guide.left-little", "guide.left-ring", "guide.left-middle", "guide.left-index", "guide.thumb",
	"guide.right-index", "guide.right-middle", "guide.right-ring", "guide.right-little",
}

func fingerName(desk *ui.Desk, hands layout.Hands, code layout.Code) string {
	return desk.Text.Get(fingerNames[hands.FingerOf(code)])
}

// turnOf returns which of a move's parts is next, by the keys that are down or waiting.
func turnOf(parts []part, desk *ui.Desk) int {
	at := 0
	if dead, waiting := desk.Keys.PendingDead(); waiting {
		at = slices.IndexFunc(parts[:len(parts)-1], func(p part) bool { return p.Code == dead.Code }) + 1
	}
	for at < len(parts)-1 && isOn(desk.Keys, parts[at].Code) {
		at++
	}
	return at
}

// isOn reports whether a key is a Shift or AltGr that counts for the next one.
func isOn(keys *input.Translator, code layout.Code) bool {
	shift, altGr := keys.Tapped()
	return keys.Holds(code) || altGr && code == input.KeyRightAlt || shift && (code == input.KeyLeftShift || code == input.KeyRightShift)
}
