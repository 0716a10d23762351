package reef

import (
	"keyreef/engine/course"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// LandmarkWidth is the room that DrawLandmark needs.
const LandmarkWidth = 26

// Enter gives a desk the scenery of a stage, on every screen that shows any.
func Enter(desk *ui.Desk, stage course.Stage) { desk.Theme.Skin = desk.Theme.Skin.At(string(stage)) }

// DrawLandmark draws the landmark of the desk's place on the ground.
func DrawLandmark(c canvas.Canvas, desk *ui.Desk) {
	if place, ok := desk.Theme.Skin.Place(); ok {
		stand(c, place.Landmark, c.Width/2, 2*c.Height-3)
		drawGround(c, place.Ground, 0, 2*c.Height-place.Ground.Height)
	}
}

// DrawAhead lets a plant of its stage grow on the stone of a lesson that is still to come.
func DrawAhead(c canvas.Canvas, desk *ui.Desk, stage course.Stage, lesson int) {
	if desk.Theme.Scenery {
		plants := desk.Theme.Skin.World().Place(string(stage)).Plants
		plant := plants[lesson%len(plants)]
		ui.Paste(c, plant, (c.Width-plant.Width)/2, max(2*c.Height-plant.Height, 0))
	}
}

// DrawTrackside draws the desk's place along a lesson's track: a line of its
// ground, and the tops of its plants. It draws nothing in a palette without scenery.
func DrawTrackside(c canvas.Canvas, desk *ui.Desk) {
	place, ok := desk.Theme.Skin.Place()
	if !ok || !desk.Theme.Scenery {
		return
	}
	const spacing = 19
	for i := 0; (i+2)*spacing < c.Width+8; i++ {
		plant := place.Plants[i%len(place.Plants)]
		ui.Paste(c, plant, (i+1)*spacing-plant.Width/2, max(2*c.Height-plant.Height, 0))
	}
	drawGround(c, place.Ground, 0, 2*c.Height-2)
}
