package arcade

import (
	"strconv"

	"keyreef/engine"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
)

// outcome is what a game has to tell when it ends.
type outcome struct {
	score int
	icon  *art.Sprite // what the score counts
	facts []string
	tries []engine.SpellingTry // what a later round on a set of letters goes on from
}

// ending cheers, however the game went, and offers a rematch.
type ending struct {
	setup
	outcome
	best    int
	newBest bool
	cheer   string // a message's id
	guard   ui.Guard
}

// cheers is how many kind words the catalogue has.
const cheers = 5

func cheer(number int) string { return "games.cheer-" + strconv.Itoa(1+number%cheers) }

func newEnding(s setup, o outcome, oldBest int) *ending {
	e := &ending{setup: s, outcome: o, best: max(oldBest, o.score), newBest: o.score > oldBest, guard: ui.NewGuard(s.Desk.Clock)}
	effect := sound.GameOver
	switch {
	case e.newBest:
		e.cheer, effect = "games.new-best", sound.Fanfare
	case o.score == 0:
		e.cheer = "games.good-try"
	default:
		e.cheer = cheer(s.Rand.IntN(cheers))
	}
	s.Desk.Play(effect)
	s.Desk.Say(e.cheer)
	return e
}

func (e *ending) Update(event ui.Event) {
	switch {
	case e.guard.Blocks(event):
	case event.Back(), event.Enter() && e.TurnIsOver():
		e.Desk.Pop()
	case event.Enter():
		e.Desk.Replace(newSession(e.setup))
	}
}

func (e *ending) Draw(c canvas.Canvas) {
	desk, theme, rematch := e.Desk, e.Desk.Theme, !e.TurnIsOver()
	hints := []ui.Hint{desk.Hint(ui.KeyEnter, "common.ok")}
	if rematch {
		hints = []ui.Hint{desk.Hint(ui.KeyEnter, "games.again"), desk.Hint(ui.KeyEsc, "common.back")}
	}
	c = desk.Page(c, e.heading(c), e.SavedNote(), hints...)

	var lines []string
	for _, fact := range append([]string{Describe(desk.Text, e.subject())}, e.facts...) {
		lines = append(lines, ui.Wrap(fact, c.Width-2)...)
	}
	if c.Height < 2*ui.BigRows+2+len(lines) {
		e.drawSmall(c, lines)
		return
	}
	scale := 1
	if c.Height >= 6*ui.BigRows && c.Width >= 150 {
		scale = 2
	}
	sceneRows := min(c.Height-ui.BigRows-len(lines), 12*scale+1)
	c = aboveScenery(desk, c, ui.BigRows+sceneRows+len(lines))
	c = c.Middle(c.Width, ui.BigRows+sceneRows+len(lines))
	ui.Heading(c, 0, desk.Text.Get(e.cheer), theme.Soft)
	if e.newBest {
		drawSparkles(c.Rows(0, ui.BigRows), ui.BigWidth(c, desk.Text.Get(e.cheer), 1))
	}
	e.drawPodium(c.Rows(ui.BigRows, sceneRows).Middle(104*scale, sceneRows), scale, rematch)
	for i, line := range lines {
		ui.Name(c.Rows(ui.BigRows+sceneRows+i, 1), line, theme.Text)
	}
}

// drawSparkles puts stars on both sides of a heading of that width.
func drawSparkles(c canvas.Canvas, width int) {
	star := ui.Icon("star-small")
	for i := range 3 {
		if x := (c.Width-width)/2 - (i+1)*(star.Width+2); x > 0 {
			star.Draw(c, x, 2+i%2*4)
			star.Draw(c, c.Width-x-star.Width, 2+i%2*4)
		}
	}
}

// drawPodium shows the animal, the score over the best, and the key for a rematch.
func (e *ending) drawPodium(c canvas.Canvas, scale int, rematch bool) {
	score, best := count{e.icon, e.score}, count{art.Picture("games/cup"), e.best}
	key, retry := ui.Icon("key-enter").Scaled(scale), ui.Icon("retry").Scaled(scale)
	width := min(max(score.width(c, scale), best.width(c, scale))+6*scale, c.Width)
	keyRoom := min(key.Width+4, c.Width-width)
	animal, fits := mascot(e.Player, c.Width-width-keyRoom-2, 2*c.Height)
	x := (c.Width - width - keyRoom) / 2
	if fits {
		x -= (animal.Width + 2) / 2
		ui.Place(c.Slice(x, 0, animal.Width, c.Height), animal)
		x += animal.Width + 2
	}

	card := c.Slice(x, 0, width, c.Height).Middle(width, 10*scale)
	ui.Panel(card, e.Desk.Theme.Panel)
	if card.Height < 9*scale {
		score.draw(card, 3*scale, card.Height-digitHeight*scale/2-1, e.Desk.Theme.Text, scale)
		card.Centre(card.Height-1, "★ "+strconv.Itoa(e.best), e.Desk.Theme.Soft)
	} else {
		score.draw(card, 3*scale, card.Height-(digitHeight+1)*scale, e.Desk.Theme.Text, scale)
		best.draw(card, 3*scale, card.Height+scale, e.Desk.Theme.Soft, scale)
	}
	if side := c.Slice(x+width+2, 0, keyRoom-2, c.Height); rematch && side.Width >= key.Width && 2*c.Height >= key.Height+retry.Height {
		side = side.Middle(side.Width, (key.Height+retry.Height)/2+1)
		ui.Place(side.Rows(0, retry.Height/2), retry)
		ui.Place(side.Rows(side.Height-key.Height/2, key.Height/2), key)
	}
}

// drawSmall is for a lane.
func (e *ending) drawSmall(c canvas.Canvas, lines []string) {
	const scoreRows = 4
	theme, score := e.Desk.Theme, count{e.icon, e.score}
	lines = append([]string{e.Desk.Text.Get(e.cheer), "★ " + e.Desk.Text.Get("games.best", "Score", strconv.Itoa(e.best))}, lines...)
	c = c.Middle(c.Width, scoreRows+len(lines))
	animal := e.Racer()
	x := max(c.Width-animal.Width-3-score.width(c, 1), 0) / 2
	if animal.Width+3+score.width(c, 1) <= c.Width {
		animal.Draw(c, x, 0)
		x += animal.Width + 3
	}
	score.draw(c, x, 1, theme.Text, 1)
	for i, line := range lines[:min(len(lines), max(c.Height-scoreRows, 0))] {
		ui.Name(c.Rows(scoreRows+i, 1), line, theme.Text)
	}
}
