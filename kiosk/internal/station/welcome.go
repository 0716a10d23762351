package station

import (
	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// welcome is the first screen of a station that nobody has set up.
type welcome struct {
	seat  *seat
	tiles ui.Tiles
}

func (w *welcome) Update(e ui.Event) {
	text := w.seat.desk.Text
	w.tiles.Items = append(w.tiles.Items[:0], ui.Tile{
		Picture: ui.Icon("play"), Name: text.Get("station.try"), Pick: func() { w.seat.logIn(profiles.ID{}) },
	})
	if w.seat.station.Keeper.HasStore() {
		w.tiles.Items = append(w.tiles.Items, ui.Tile{Picture: ui.Icon("teacher"), Name: text.Get("station.set-up"), Pick: w.seat.setUp})
		if e.Is(input.KeyTab) {
			w.seat.setUp()
		}
	}
	w.tiles.Update(e)
}

func (w *welcome) Draw(c canvas.Canvas) {
	const tileRows, sceneRows, animalRoom = ui.TileHeight + 1, 15, 38
	desk := w.seat.desk
	hints := []ui.Hint{desk.Hint(ui.KeyAcross, "common.choose"), desk.Hint(ui.KeyEnter, "map.start")}
	if w.seat.station.Terminal {
		hints = append(hints, desk.Hint("Ctrl+C", "station.quit"))
	}
	c = desk.Page(c, desk.Text.Get("station.welcome"), "", hints...)
	if c.Height >= ui.BigRows+tileRows+sceneRows {
		desk.Scenery(c, 0)
		c = c.Middle(c.Width, ui.BigRows+tileRows+sceneRows)
		friends := c.Rows(ui.BigRows+tileRows, sceneRows-2).Middle(2*animalRoom, sceneRows-2)
		ui.Place(friends.Slice(0, 0, animalRoom, friends.Height), desk.Theme.Skin.Animal(2))
		ui.Place(friends.Slice(animalRoom, 0, animalRoom, friends.Height), desk.Theme.Skin.Animal(7).Mirrored())
	} else {
		c = c.Middle(c.Width, ui.BigRows+tileRows)
	}
	ui.Heading(c, 0, desk.Text.Get("station.product"), desk.Theme.Soft)
	w.tiles.Draw(c.Rows(ui.BigRows, tileRows), desk.Theme, true)
}
