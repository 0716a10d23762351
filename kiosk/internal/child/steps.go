package child

import (
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

// What a result shows when there are no stars to show: the one key to look at,
// or after a step, how near the next lesson is.

// isStep reports whether the try was a shortened text, which earns no stars.
func (r *result) isStep() bool { return r.task.wayOn != nil }

// hasAnimal reports whether the try has earned a rung of the ladder.
func (r *result) hasAnimal() bool { return r.grade.Stars > 0 && !r.isStep() }

// drawKey shows the key to look at as one large keycap, in its finger's colour.
func (r *result) drawKey(c canvas.Canvas) {
	scale := min(max(c.Height/ui.BigRows, 1), 2)
	if r.lookAt == ' ' {
		bar := ui.Icon("key-space")
		ui.Place(c, bar.Scaled(max(min(c.Width/bar.Width, scale), 1)))
		return
	}
	face := r.Desk.Theme.Panel
	if presses := r.Desk.Layout.Presses(r.lookAt); len(presses) > 0 {
		face = r.Desk.Theme.Fingers[r.Course.Hands().FingerOf(presses[len(presses)-1].Code)]
	}
	rows := min(scale*ui.BigRows+1, c.Height)
	c = c.Middle(min(2*rows, c.Width), rows)
	ui.Panel(c, face)
	letter := string(r.lookAt)
	ui.BigText(c, (c.Width-ui.BigWidth(c, letter, scale))/2, max(rows-scale*ui.BigRows, 0), letter, canvas.Ink, scale)
}

// drawFinger shows where that key lies, and which finger goes there.
func (r *result) drawFinger(c canvas.Canvas) {
	guide := typing.Guide{Typist: typing.NewTypist(r.Desk, false), Hands: r.Course.Hands(), Help: typing.MostHelp}
	guide.Draw(c, r.lookAt)
}

func (r *result) drawCheer(c canvas.Canvas) {
	picture := r.Desk.Theme.Skin.Guide(art.Cheering)
	if picture.Width > c.Width || picture.Height > 2*c.Height {
		picture = r.Desk.Theme.Skin.SmallGuide(art.Cheering)
	}
	ui.Place(c, picture)
}

// drawWayOn shows a tick for each good step, and a stone for each that is still to come.
func (r *result) drawWayOn(c canvas.Canvas) {
	const pitch = 12
	have, need := r.task.wayOn()
	c = c.Middle(min(need*pitch, c.Width), c.Height)
	for i := range need {
		place := c.Slice(i*c.Width/need, 0, c.Width/need, c.Height)
		if i < have {
			ui.Place(place, ui.Icon("check"))
		} else {
			ui.Panel(place.Middle(6, 2), canvas.Grey)
		}
	}
}
