package child

import (
	"math/rand/v2"
	"time"

	"keyreef/grading"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
)

const (
	celebrationBeat   = 100 * time.Millisecond
	celebrationLength = 4 * time.Second
	// suspense is how many beats the new animal stays a shadow.
	suspense = 6
)

// celebration presents a new animal: a shadow, then the animal in a shower of confetti.
type celebration struct {
	desk   *ui.Desk
	animal grading.Animal
	began  time.Duration
	guard  ui.Guard
}

func newCelebration(desk *ui.Desk, animal grading.Animal) *celebration {
	desk.Play(sound.Fanfare)
	desk.Say("animals.new-spoken", "Animal", naming.Animal(desk.Text, desk.Theme.Skin, animal))
	return &celebration{desk: desk, animal: animal, began: desk.Clock.Now(), guard: ui.NewGuard(desk.Clock)}
}

func (s *celebration) Update(e ui.Event) {
	if e.Kind == ui.Closed || s.guard.Blocks(e) {
		return
	}
	if e.Enter() || e.Back() || e.Kind == ui.Ticked && s.desk.Clock.Reached(s.began+celebrationLength) {
		s.desk.Pop()
	}
}

func (s *celebration) Draw(c canvas.Canvas) {
	desk, skin := s.desk, s.desk.Theme.Skin
	beat := suspense
	if !desk.Theme.LessMotion {
		beat = desk.Clock.Beat(s.began, celebrationBeat)
	}
	name := naming.Animal(desk.Text, skin, s.animal)
	c = desk.Page(c, desk.Text.Get("animals.new"), name, desk.Hint(ui.KeyEnter, "result.next"))
	picture := skin.Animal(s.animal)
	if c.Height >= 2*animalRows+ui.BigRows && c.Width >= 2*animalWidth {
		picture = picture.Scaled(2)
	}
	hasWords := c.Height >= animalRows+ui.BigRows+2
	stage := c
	if hasWords {
		desk.Scenery(c, 0)
		stage = c.Rows(ui.BigRows, c.Height-ui.BigRows)
	}
	x, y := (stage.Width-picture.Width)/2, (2*stage.Height-picture.Height)/3
	if beat < suspense {
		picture.DrawTinted(stage, x, y, canvas.Navy)
		return
	}
	drawConfetti(c, beat)
	if hasWords {
		ui.Rounded(c, 2, 1, c.Width-4, 2*ui.BigRows, desk.Theme.Panel)
		ui.Heading(c.Inset(3, 0), 0, name, desk.Theme.Soft)
	}
	picture.Draw(stage, x, max(y-beat/3%2, 0))
}

func drawConfetti(c canvas.Canvas, beat int) {
	colours := [...]canvas.Colour{canvas.Yellow, canvas.Pink, canvas.Orange, canvas.White, canvas.Violet, canvas.Red, canvas.Green}
	var places rand.PCG // the same in every frame
	for i := range c.Width * c.Height / 40 {
		scatter := int(places.Uint64() >> 40)
		x, y := scatter%c.Width+(beat+i)/3%2, (scatter/c.Width+beat*(1+i%3))%(2*c.Height)
		c.Block(x, y, 1+i%2, 2-i%2, colours[i%len(colours)])
	}
}
