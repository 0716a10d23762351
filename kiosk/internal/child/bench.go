package child

import (
	"time"

	"keyreef/engine"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/reef"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

const (
	// hesitation is the wait after which a child gets more help.
	hesitation = 3 * time.Second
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
	guide  typing.Guide
	animal *art.Sprite // the child's on the track

	waitingSince time.Duration // for the present character
	helpedAt     int           // the last position with a miss or a hesitation
	spokenAt     int
}

func newBench(p *player.Player, text, taught string) *bench {
	b := &bench{
		Player: p, run: engine.NewRun(text), typist: typing.NewTypist(p.Desk, p.Settings.Slips),
		waitingSince: p.Desk.Clock.Now(), spokenAt: -1, animal: p.Racer(),
	}
	b.guide = typing.Guide{Typist: b.typist, Hands: p.Course.Hands()}
	if taught != "" {
		b.guide.Known = typing.KeysOf(p.Desk.Layout, taught)
	}
	return b
}

func (b *bench) update(e ui.Event) {
	before := b.run.Position()
	b.typist.Update(e, typing.RunTarget{Run: b.run})
	at := b.run.Position()
	if at != before {
		b.waitingSince = b.Desk.Clock.Now()
	}
	next, waiting := b.run.Next()
	if !waiting {
		return
	}
	if b.run.Missed(at) {
		b.helpedAt = at
	}
	wantsHelp := b.Desk.SoundOn || b.Settings.Keyboard == profiles.KeyboardFading
	if wantsHelp && b.spokenAt != at && b.Desk.Clock.Reached(b.waitingSince+hesitation) {
		b.helpedAt, b.spokenAt = at, at
		b.Desk.Spell(next)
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
	paper, guide := b.typist.Arrange(c, trackRows)
	track := c.Middle(paper.Width, c.Height).Rows(0, trackRows)
	b.typist.DrawPaper(paper, b.run)
	reef.DrawTrackside(track, b.Desk)
	drawTrack(track, runners)
	if inLane {
		name := ui.Shorten(b.Name, 16)
		x := 1
		if share(b.run) < 0.5 {
			x = track.Width - finishWidth - 4 - canvas.Width(name)
		}
		tag := track.Slice(x, 0, canvas.Width(name)+2, 1)
		tag.Fill(canvas.White)
		ui.Name(tag, name, canvas.Ink)
	}
	drawGuide := b.guide.DrawHands
	if b.showsKeyboard() {
		drawGuide = b.guide.Draw
	}
	coming := b.run.Text()[b.run.Position():]
	if len(coming) > 0 {
		drawGuide(guide, coming[0])
	}
	if len(coming) > 1 {
		guide.Expect(func(c canvas.Canvas) { drawGuide(c, coming[1]) })
	}
	b.typist.DrawCapsLockHint(c)
}

func share(run *engine.Run) float64 {
	return float64(run.Position()) / float64(max(len(run.Text()), 1))
}
