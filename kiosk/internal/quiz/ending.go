package quiz

import (
	"math"
	"strconv"

	"keyreef/grading"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
)

// ending has a kind word after a test or a round. Only Enter and Esc lead on, so a
// child who is still typing cannot lose it.
type ending struct {
	*player.Player
	praise string // a message
	lines  []string
	guard  ui.Guard
}

func newEnding(p *player.Player, praise string, lines ...string) *ending {
	p.Desk.Play(sound.Star)
	p.Desk.Say(praise)
	return &ending{p, praise, lines, ui.NewGuard(p.Desk.Clock)}
}

// newTestEnding compares a test that has been saved with the child's own last one, and with nobody else's.
func newTestEnding(p *player.Player, tally grading.TestTally) *ending {
	text, tests := naming.In(p.Desk.Text), p.Progress.Tests()
	praise, change := "tests.well-done", text.Get("tests.first")
	if len(tests) > 1 {
		before := tests[len(tests)-2].Test
		switch gain := math.RoundToEven(tally.Net(p.TestUnit)) - math.RoundToEven(before.Net(p.TestUnit)); {
		case gain > 0:
			praise, change = "tests.better", text.Get("tests.more", "Number", strconv.Itoa(int(gain)))
		case gain == 0:
			change = text.Get("tests.same")
		default:
			change = text.Get("tests.last-time", "Number", text.Number(before.Net(p.TestUnit), 0))
		}
	}
	if p.Desk.Theme.HideSpeed {
		return newEnding(p, praise)
	}
	return newEnding(p, praise, text.TestSpeed(tally, p.TestUnit), change)
}

func (n *ending) Update(e ui.Event) {
	if !n.guard.Blocks(e) && (e.Enter() || e.Back()) {
		n.Desk.Pop()
	}
}

func (n *ending) Draw(c canvas.Canvas) {
	const keyRows = 5
	desk, guide, lineRows := n.Desk, n.Desk.Theme.Skin.Guide(art.Cheering), 3
	if ui.InLane(c) {
		guide, lineRows = desk.Theme.Skin.SmallGuide(art.Cheering), 2
	}
	c = desk.Page(c, n.Name, n.SavedNote(), desk.Hint(ui.KeyEnter, "result.next"))
	rows := lineRows + len(n.lines)*(lineRows-1) + keyRows + 2*lineRows
	if c.Height >= rows+10 {
		desk.Scenery(c, 0)
	}
	c = c.Middle(min(c.Width-1, 84), max(rows, (guide.Height+1)/2))
	side := guide.Width + lineRows - 1
	ui.Place(c.Slice(0, 0, side, c.Height), guide)
	c = c.Slice(side, 0, c.Width-side, c.Height)
	ui.Panel(c, desk.Theme.Panel)
	c = c.Middle(c.Width-2*lineRows+2, rows-2)
	ui.Name(c.Rows(0, lineRows), desk.Text.Get(n.praise), desk.Theme.Text)
	for i, line := range n.lines {
		ui.Name(c.Rows(lineRows+1+i*(lineRows-1), lineRows-1), line, desk.Theme.Soft)
	}
	ui.Place(c.Rows(c.Height-keyRows, keyRows), ui.Icon("key-enter"))
}
