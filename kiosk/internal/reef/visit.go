package reef

import (
	"time"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
)

// visit shows one thing from close by, glad to see the child, and what can be done with it.
type visit struct {
	reef  *reef
	thing thing
	tiles ui.Tiles
	began time.Duration
}

func newVisit(r *reef, t thing) *visit {
	desk := r.Desk
	v := &visit{reef: r, thing: t, began: desk.Clock.Now()}
	offer := func(picture *art.Sprite, message string, pick func()) {
		v.tiles.Items = append(v.tiles.Items, ui.Tile{Picture: picture, Name: desk.Text.Get(message), Pick: func() {
			desk.Pop()
			pick()
		}})
	}
	if t == book {
		offer(ui.Icon("play"), "reef.story", func() { tell(r.Player, storySoFar(r.Player), func() {}) })
	}
	offer(art.Picture("reef/move"), "reef.move", func() { r.carrying, r.from = true, r.spot })
	switch {
	case t.isPlant():
		offer(ui.Icon("retry"), "reef.change", func() { r.choosePlant(func(look int) { r.looks[t] = look }) })
	case t.isFind():
		offer(ui.Icon("door"), "common.back", func() {})
		desk.Say("reef.name", "Name", r.name(t))
	}
	desk.Play(sound.Star)
	return v
}

func (v *visit) Update(e ui.Event) {
	if e.Back() || e.Kind == ui.Ticked && v.reef.TurnIsOver() {
		v.reef.Desk.Pop()
		return
	}
	v.tiles.Update(e)
}

func (v *visit) Draw(c canvas.Canvas) {
	const tileRows = ui.TileHeight + 1
	desk, name, inLane := v.reef.Desk, v.reef.name(v.thing), ui.InLane(c)
	c = desk.Page(c, worldText(desk, "title"), name,
		desk.Hint(ui.KeyEnter, "common.ok"), desk.Hint(ui.KeyAcross, "common.choose"), desk.Hint(ui.KeyEsc, "common.back"))
	v.tiles.Draw(c.Rows(c.Height-tileRows, tileRows), desk.Theme, true)
	c = c.Rows(0, c.Height-tileRows)
	if !inLane && c.Height >= ui.BigRows+15 {
		ui.Heading(c, 0, name, desk.Theme.Soft)
		c = c.Rows(ui.BigRows, c.Height-ui.BigRows)
	}
	picture := v.reef.picture(v.thing).Scaled(min(2*c.Height/art.ThingHeight, c.Width/2/art.ThingWidth, 4))
	beat := lively(desk, v.began, 250*time.Millisecond)
	if beat/4%2 == 1 {
		picture = picture.Mirrored()
	}
	middle := c.Width / 2
	stand(c, picture, middle, c.Height+picture.Height/2-beat%2)
	if v.thing.isFind() {
		heart, away := ui.Icon("heart"), picture.Width/2+6
		stand(c, heart, middle-away, c.Height+3-beat%4)
		stand(c, heart, middle+away, c.Height+3-(beat+2)%4)
	}
}

// nursery lets a child choose a plant.
type nursery struct {
	desk  *ui.Desk
	tiles ui.Tiles
}

func (r *reef) choosePlant(take func(look int)) {
	n := &nursery{desk: r.Desk}
	for look, plant := range r.world.Plants {
		n.tiles.Items = append(n.tiles.Items, ui.Tile{Picture: plant, Name: "★", Pick: func() {
			take(look)
			r.Desk.Play(sound.Pop)
			r.Desk.Pop()
		}})
	}
	r.Desk.Say("reef.choose-plant")
	r.Desk.Push(n)
}

func (n *nursery) Update(e ui.Event) {
	if e.Back() {
		n.desk.Pop()
		return
	}
	n.tiles.Update(e)
}

func (n *nursery) Draw(c canvas.Canvas) {
	desk := n.desk
	c = desk.Page(c, desk.Text.Get("reef.choose-plant"), "",
		desk.Hint(ui.KeyEnter, "reef.plant"), desk.Hint(ui.KeyArrows, "common.choose"), desk.Hint(ui.KeyEsc, "common.back"))
	n.tiles.Draw(c, desk.Theme, true)
}
