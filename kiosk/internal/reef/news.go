package reef

import (
	"time"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
)

// Begin starts a turn. What the child earned before it is no news: it waits in the reef.
func Begin(p *player.Player) {
	earned := p.Earned()
	p.Told = &earned
}

// ShowNews presents what the child has earned since it was last called: a find,
// then the story's next chapter. After that, or at once, it calls then.
func ShowNews(p *player.Player, then func()) {
	if p.Told == nil {
		then()
		return
	}
	before, now := *p.Told, p.Earned()
	*p.Told = now
	story := func() { tell(p, chapter(p, before, now), then) }
	if won, isNew := newestPrize(before, now); isNew {
		p.Desk.Push(newUnwrapping(p, won, story))
	} else {
		story()
	}
}

// prize is a find, or a crown for one.
type prize struct {
	find    int
	crowned bool
}

func newestPrize(before, now player.Earned) (prize, bool) {
	if now.Found() > before.Found() {
		return prize{find: now.Found() - 1}, true
	}
	return prize{find: now.Crowned() - 1, crowned: true}, now.Crowned() > before.Crowned()
}

// unwrapping is the moment of earning: a present that shakes, and then what was in it.
type unwrapping struct {
	*player.Player
	prize prize
	began time.Duration
	guard ui.Guard
	then  func()
}

const (
	unwrappingBeat = 120 * time.Millisecond
	wrappedBeats   = 5
)

func newUnwrapping(p *player.Player, won prize, then func()) *unwrapping {
	u := &unwrapping{Player: p, prize: won, began: p.Desk.Clock.Now(), guard: ui.NewGuard(p.Desk.Clock), then: then}
	p.Desk.Play(sound.Fanfare)
	p.Desk.Say("reef.name", "Name", u.title()+" "+worldText(p.Desk, u.find().ID))
	return u
}

func (u *unwrapping) find() art.Find { return u.Desk.Theme.Skin.World().Finds[u.prize.find] }

func (u *unwrapping) title() string {
	if u.prize.crowned {
		return u.Desk.Text.Get("reef.crowned")
	}
	return u.Desk.Text.Get("reef.found")
}

func (u *unwrapping) Update(e ui.Event) {
	switch {
	case u.guard.Blocks(e):
	case e.Enter(), e.Back():
		u.Desk.Pop()
		u.then()
	case e.Down() < 0 && !e.Repeat:
		Open(u.Player)
	}
}

func (u *unwrapping) Draw(c canvas.Canvas) {
	desk, skin, name := u.Desk, u.Desk.Theme.Skin, worldText(u.Desk, u.find().ID)
	c = desk.Page(c, u.title(), name, desk.Hint(ui.KeyEnter, "result.next"), ui.Hint{Key: "↑", Does: worldText(desk, "title")})
	guide, feet := guideFor(c, skin, art.Cheering), 2*c.Height-3
	drawGround(c, skin.Ground(), 0, feet-1)
	enter := ui.Icon("key-enter")
	scale := min((c.Width-enter.Width-2)/art.ThingWidth, feet/art.ThingHeight, 3)
	middle := min(c.Width/2, c.Width-enter.Width-2-scale*art.ThingWidth/2)

	beat := lively(desk, u.began, unwrappingBeat)
	if beat > 0 && beat <= wrappedBeats {
		stand(c, art.Picture("reef/gift").Scaled(scale), middle+beat%2, feet)
		return
	}
	drawShower(c, confetti, beat)
	if feet >= 2*ui.BigRows+scale*art.ThingHeight+4 {
		ui.Rounded(c, 2, 1, c.Width-4, 2*ui.BigRows, desk.Theme.Panel)
		ui.Heading(c.Inset(3, 0), 0, name, desk.Theme.Soft)
	}
	picture, hop := u.find().Picture.Scaled(scale), beat/3%2
	stand(c, picture, middle, feet-hop)
	if u.prize.crowned {
		stand(c, art.Picture("reef/crown").Scaled(scale), middle, feet-hop-picture.Height+scale)
	}
	if beside := middle - scale*art.ThingWidth/2; beside >= guide.Width {
		stand(c, guide, beside/2, feet)
	}
	stand(c, enter, c.Width-1-enter.Width/2, feet-1)
}
