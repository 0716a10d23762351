package child

import (
	"keyreef/engine"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/guide"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/reef"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

const (
	// sureStreak is how many right keys in a row let a fading keyboard go.
	sureStreak = 6
	// worthKeeping is how many strokes make an unfinished run say something about keys.
	worthKeeping = 10
)

// bench is a run being typed: a track, the text and the guide to the next key.
type bench struct {
	*player.Player
	run    *engine.Run
	typist *typing.Typist
	keys   typing.Guide
	helper *guide.Helper
	words  *guide.Words
	animal *art.Sprite // the child's on the track

	helpedAt int // the last position with a miss or a hesitation
}

func newBench(p *player.Player, text, taught string) *bench {
	b := &bench{Player: p, run: engine.NewRun(text), typist: typing.NewTypist(p.Desk, p.Settings.Slips), animal: p.Racer()}
	b.keys = typing.Guide{Typist: b.typist, Hands: p.Course.Hands()}
	if taught != "" {
		b.keys.Known = typing.KeysOf(p.Desk.Layout, taught)
	}
	b.helper, b.words = guide.NewHelper(p.Desk, b.keys), guide.NewWords(p, text, taught)
	return b
}

func (b *bench) update(e ui.Event) {
	before := b.run.Position()
	b.typist.Update(e, typing.RunTarget{Run: b.run})
	at := b.run.Position()
	b.words.Typed(before, at)
	if next, waiting := b.run.Next(); waiting {
		b.helper.Watch(at, next)
	}
	if b.helper.Help() > typing.SomeHelp {
		b.helpedAt = at
	}
}

func (b *bench) worthKeeping() bool { return len(b.run.Steps()) >= worthKeeping }

func (b *bench) showsKeyboard() bool {
	switch b.Settings.Keyboard {
	case profiles.KeyboardFading:
		return b.run.Position() < b.helpedAt+sureStreak
	case profiles.KeyboardNever:
		return false
	default:
		return true
	}
}

// draw shows the bench with these runners on its track. A lane has no room for bars.
func (b *bench) draw(c canvas.Canvas, title string, runners ...runner) {
	inLane := ui.InLane(c)
	if inLane {
		c.Fill(ui.Backdrop)
	} else {
		c = b.Desk.Page(c, title, b.Name, b.Desk.Hint(ui.KeyEsc, "common.back"))
	}
	top := max(trackRows, b.words.PictureRows(c))
	paper, keyboard := b.typist.Arrange(c, top)
	b.typist.DrawPaper(paper, b.run)
	above := c.Middle(paper.Width, c.Height).Rows(0, top)
	above = b.words.DrawPicture(above, b.run.Position())
	if b.helper.Help() == typing.MostHelp && !b.run.Finished() {
		b.helper.DrawGuide(above)
	} else {
		b.drawTrack(above.Rows(top-trackRows, trackRows), inLane, runners)
	}
	b.drawKeyboard(keyboard)
	b.typist.DrawCapsLockHint(c)
}

func (b *bench) drawTrack(c canvas.Canvas, withName bool, runners []runner) {
	reef.DrawTrackside(c, b.Desk)
	drawTrack(c, runners)
	if !withName {
		return
	}
	name := ui.Shorten(b.Name, min(16, c.Width/3))
	x := 1
	if share(b.run) < 0.5 {
		x = c.Width - finishWidth - 4 - canvas.Width(name)
	}
	tag := c.Slice(x, 0, canvas.Width(name)+2, 1)
	tag.Fill(canvas.White)
	ui.Name(tag, name, canvas.Ink)
}

func (b *bench) drawKeyboard(c canvas.Canvas) {
	draw := typing.Guide.DrawHands
	if b.showsKeyboard() {
		draw = typing.Guide.Draw
	}
	coming := b.run.Text()[b.run.Position():]
	if len(coming) > 0 {
		draw(b.helper.Keys(), c, coming[0])
	}
	if len(coming) > 1 {
		c.Expect(func(c canvas.Canvas) { draw(b.keys, c, coming[1]) })
	}
}

func share(run *engine.Run) float64 {
	return float64(run.Position()) / float64(max(len(run.Text()), 1))
}
