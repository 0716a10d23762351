package writing

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"keyreef/engine"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

// longestName is as much of a name as a child is asked to write.
const longestName = 24

// lookalikes are the letters whose plain form Unicode does not give.
var lookalikes = map[rune]rune{'ł': 'l', 'ø': 'o', 'đ': 'd', 'ð': 'd', 'ħ': 'h', 'ı': 'i', 'ß': 's', 'æ': 'a', 'œ': 'o'}

// keyFor returns what a beginner types for a letter of their name: one key with
// no Shift and no accent, or Space if the keyboard has nothing like it.
func keyFor(keys *layout.Layout, letter rune) rune {
	small := unicode.ToLower(letter)
	for _, r := range []rune{small, []rune(norm.NFD.String(string(small)))[0], lookalikes[small]} {
		if presses := keys.Presses(r); len(presses) == 1 && presses[0] == (layout.Press{Code: presses[0].Code}) {
			return r
		}
	}
	return ' '
}

// name is the screen on which a child writes their own name, long before the
// course has taught its letters. The name always comes out as it is spelt.
type name struct {
	*player.Player
	letters []string // graphemes
	written int
	slip    *engine.Open // what stands after the right letters
	guide   typing.Guide
	guard   ui.Guard
	then    func()
}

// NewName returns the screen for a child's first name. Then takes it off the desk.
func NewName(p *player.Player, then func()) ui.Screen {
	n := &name{Player: p, slip: engine.NewOpen(""), then: then, guide: newGuide(p, typing.NewTypist(p.Desk, false), "")}
	n.guide.Help = typing.MoreHelp
	for letter := range canvas.Graphemes(norm.NFC.String(p.Pupil.FirstName)) {
		n.letters = append(n.letters, letter)
	}
	n.letters = n.letters[:min(len(n.letters), longestName)]
	// The class list may spell a child's name in the class's alphabet.
	if first := []rune(p.Pupil.FirstName); len(first) > 0 && keyFor(p.Desk.Layout, first[0]) == ' ' && keyFor(p.Desk.Keycaps(), first[0]) != ' ' {
		p.Desk.Borrow(p.Desk.Keycaps(), "")
	}
	p.Desk.Say(n.words())
	return n
}

func (n *name) finished() bool { return n.written == len(n.letters) }

func (n *name) letter() rune { return []rune(n.letters[n.written])[0] }

func (n *name) Update(e ui.Event) {
	stroke, writes := strokeOf(e)
	switch {
	case n.finished() && n.guard.Blocks(e):
	case e.Back(), e.Enter():
		n.Desk.GiveBack()
		n.then()
	case n.finished() || !writes:
	default:
		key := keyFor(n.Desk.Layout, n.letter())
		right := stroke == n.letter() || unicode.ToLower(stroke) == key || unicode.ToLower(stroke) == unicode.ToLower(n.letter())
		if !n.Desk.Steady.Drops(e.Key, right) {
			n.write(stroke, right)
		}
	}
}

// write lets one wrong letter stand at most. The right one replaces it, since
// Backspace has not been taught.
func (n *name) write(stroke rune, right bool) {
	hadSlip := n.slip.Type(engine.Stroke{Rune: engine.Backspace})
	switch {
	case right:
		n.written++
		n.Desk.Play(sound.Right)
	case stroke != engine.Backspace:
		n.slip.Type(engine.Stroke{Rune: stroke})
		n.Desk.Play(sound.Wrong)
	case !hadSlip:
		n.written = max(n.written-1, 0)
	}
	if n.finished() {
		n.guard = ui.NewGuard(n.Desk.Clock)
		n.Desk.Play(sound.Fanfare)
		n.Desk.Say("writing.name-done")
	}
}

func (n *name) words() string {
	switch {
	case n.finished():
		return "writing.name-done"
	case n.letter() != ' ' && keyFor(n.Desk.Layout, n.letter()) == ' ':
		return "writing.name-space"
	default:
		return "writing.name-ask"
	}
}

func (n *name) Draw(c canvas.Canvas) {
	desk, whole := n.Desk, strings.Join(n.letters, "")
	hint := desk.Hint(ui.KeyEsc, "keys.later")
	if n.finished() {
		hint = desk.Hint(ui.KeyEnter, "result.next")
	}
	c = desk.Page(c, desk.Text.Get("writing.name"), "", hint)
	ui.Name(c.Rows(0, 1), desk.Text.Get(n.words()), desk.Theme.Text)
	c = c.Rows(1, c.Height-1)
	if n.finished() {
		n.drawFinished(c, whole)
		return
	}
	paper, keyboard := arrange(c)
	paper, done := withGuide(paper, desk, art.Pointing), strings.Join(n.letters[:n.written], "")
	if slices.ContainsFunc([]rune(whole), func(r rune) bool { return r != ' ' && !art.HasLetter(r) }) {
		// Other scripts join their letters, and some run from the right.
		ui.Panel(paper, desk.Theme.Paper)
		paper = paper.Inset(2, 0)
		ui.Name(paper.Rows(0, paper.Height/2), ui.Shorten(whole, paper.Width), desk.Theme.Waiting)
		ui.Name(paper.Rows(paper.Height/2, paper.Height/2), ui.Shorten(done, paper.Width), desk.Theme.Typed)
	} else {
		sheet := typing.Sheet{Typed: []rune(done + n.slip.String()), Model: []rune(whole), ModelAt: len([]rune(done)), Pointer: true}
		sheet.Room, sheet.Slip = len(sheet.Model)+2, sheet.ModelAt+1
		sheet.Draw(paper, &desk.Theme)
	}
	key := keyFor(desk.Layout, n.letter())
	drawKey(keyboard, n.guide, key)
	labelNext(keyboard, key)
}

// drawFinished shows the name on a sign, between the child's picture and the guide.
func (n *name) drawFinished(c canvas.Canvas, whole string) {
	theme := n.Desk.Theme
	signRows := ui.BigRows
	if c.Height >= 3*ui.BigRows {
		signRows += 2
	}
	guide, avatar := theme.Skin.Guide(art.Cheering), avatarOf(n.Player).Scaled(2)
	if 2*(c.Height-signRows) < guide.Height || (c.Width-2)/3 < guide.Width {
		guide, avatar = theme.Skin.SmallGuide(art.Cheering), avatarOf(n.Player)
	}
	rows := (guide.Height + 1) / 2
	c = c.Middle(min(c.Width-2, 84), min(c.Height, rows+signRows+1))
	sign := c.Rows(c.Height-signRows, signRows)
	ui.Panel(sign, canvas.Yellow)
	if sign = sign.Inset(1, 0); sign.Sharp() {
		ui.Name(sign, ui.Shorten(whole, sign.Width), canvas.Ink)
	} else {
		ui.Heading(sign, (signRows-ui.BigRows)/2, whole, canvas.Ink)
	}
	for i, picture := range []*art.Sprite{guide, avatar, ui.Icon("key-enter")} {
		ui.Place(c.Slice(i*c.Width/3, 0, c.Width/3, rows), picture)
	}
}
