package child

import (
	"math"
	"strconv"
	"time"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/reef"
	"keyreef/kiosk/internal/ui"
)

// result shows what a finished try has earned. Only keys that type nothing lead
// on from it, so a child who is still typing cannot lose it.
type result struct {
	*player.Player
	task    task
	grade   grading.Result
	lookAt  rune // the key that was missed most, in a try with no star
	guard   ui.Guard
	choices []choice
	began   time.Duration // when it first showed; zero until then
}

// shellsFirst is how long new shells show in place of the way to the next animal.
const shellsFirst = 4 * time.Second

// choice is a step and the key that takes it.
type choice struct {
	key   string
	codes []input.Code
	step
}

func newResult(p *player.Player, t task, run *engine.Run) *result {
	r := &result{Player: p, task: t, grade: grading.Grade(run.Tally()), guard: ui.NewGuard(p.Desk.Clock)}
	if missed := grading.TotalKeys(run).MostMissed(1); r.grade.Stars == 0 && len(missed) > 0 {
		r.lookAt = missed[0]
	}
	next, retry := t.next(), again(p, t)
	r.choices = []choice{{ui.KeyEnter, []input.Code{input.KeyEnter, input.KeyKPEnter}, next}}
	retries := []input.Code{input.KeyLeft, input.KeyBackspace}
	if next.label == retry.label {
		r.choices[0].codes = append(r.choices[0].codes, retries...)
	} else {
		r.choices = append(r.choices, choice{"←", retries, retry})
	}
	if t.rematch != nil && r.grade.Stars > 0 { // a child who missed a lot needs no reason to hurry
		if race, exists := t.rematch(); exists {
			r.choices = append(r.choices, choice{"↑", []input.Code{input.KeyUp}, step{"ghost", "result.ghost", again(p, race).take}})
		}
	}
	if r.lookAt != 0 {
		p.Desk.Say("steps.look-spoken", "Key", p.Desk.KeyName(r.lookAt))
	} else {
		p.Desk.Say(r.praise())
	}
	return r
}

func (r *result) Update(e ui.Event) {
	if r.began == 0 {
		r.began = r.Desk.Clock.Now()
	}
	if r.guard.Blocks(e) || e.Repeat {
		return
	}
	if e.Back() {
		r.Desk.Pop()
	}
	for _, choice := range r.choices {
		if !e.Is(choice.codes...) {
			continue
		}
		// The turn may also end while the news is on show.
		r.ifTurnGoesOn(func() { reef.ShowNews(r.Player, func() { r.ifTurnGoesOn(choice.take) }) })
	}
}

func (r *result) ifTurnGoesOn(goOn func()) {
	if r.TurnIsOver() {
		r.Desk.Pop()
	} else {
		goOn()
	}
}

// words returns the line under the pictures.
func (r *result) words() string {
	if r.task.news != nil && r.lookAt == 0 {
		return r.task.news()
	}
	return r.Desk.Text.Get(r.praise())
}

func (r *result) praise() string {
	if r.lookAt != 0 {
		return "steps.look"
	}
	if r.isStep() {
		if r.choices[0].label == "result.next" {
			return "steps.opened"
		}
		return "steps.done"
	}
	if ghost := r.task.ghost; ghost != nil && r.grade.Beats(grading.Grade(ghost.Tally())) {
		return "result.ghost-beaten"
	}
	return "result.stars-" + strconv.Itoa(r.grade.Stars)
}

const (
	animalWidth, animalRows = 36, 12
	buttonRows              = 6
)

func (r *result) Draw(c canvas.Canvas) {
	hints := make([]ui.Hint, len(r.choices))
	for i, choice := range r.choices {
		hints[i] = r.Desk.Hint(choice.key, choice.label)
	}
	inLane := ui.InLane(c)
	c = r.Desk.Page(c, r.task.title, r.SavedNote(), hints...)
	if inLane {
		c = c.Middle(min(c.Width, 60), 13)
		r.drawAnimal(c.Slice(0, 0, 22, 11))
		r.drawFigures(c.Slice(22, 0, c.Width-23, 12))
		ui.Name(c.Rows(12, 1), r.words(), r.Desk.Theme.Text)
		return
	}

	rows := animalRows + 3 + ladderRows
	hasButtons := c.Height >= rows+buttonRows
	if hasButtons {
		rows += buttonRows
	}
	gap := min((c.Height-rows)/3, 2)
	c = c.Middle(c.Width, rows+2*gap)
	top := c.Rows(0, animalRows+3).Middle(min(c.Width-2, 88), animalRows+3)
	r.drawAnimal(top.Slice(0, 1, animalWidth+2, animalRows+1))
	r.drawFigures(top.Slice(top.Width-40, 1, 40, animalRows+1))
	words := r.words()
	if r.hasAnimal() && r.task.news == nil {
		words += " " + naming.Cheer(r.Desk.Text, r.Desk.Theme.Skin, r.grade.Animal)
	}
	praise := c.Rows(animalRows+2, 1+gap)
	if r.lookAt != 0 { // the keyboard takes the gap
		praise = praise.Rows(0, 1)
	}
	r.Desk.Sentence(praise, 0, words, r.Desk.Theme.Text)
	switch below := c.Rows(animalRows+3+gap, ladderRows); {
	case r.lookAt != 0:
		r.drawFinger(c.Rows(animalRows+3, ladderRows+2*gap))
	case r.hasAnimal():
		drawLadder(below, r.Player, r.grade.Animal)
	default:
		drawLadder(below, r.Player, noRung)
	}
	if hasButtons {
		r.drawButtons(c.Rows(c.Height-buttonRows, buttonRows))
	}
}

// drawAnimal shows the animal over its name. With no star, or after a step,
// there is none.
func (r *result) drawAnimal(c canvas.Canvas) {
	skin := r.Desk.Theme.Skin
	if r.lookAt != 0 {
		r.drawKey(c)
		return
	}
	if !r.hasAnimal() {
		r.drawCheer(c)
		return
	}
	picture := skin.Animal(r.grade.Animal)
	if c.Width < animalWidth {
		picture = skin.SmallAnimal(r.grade.Animal).Scaled(2)
	}
	ui.Place(c.Rows(0, c.Height-1), picture)
	ui.Name(c.Rows(c.Height-1, 1), naming.Animal(r.Desk.Text, skin, r.grade.Animal), r.Desk.Theme.Text)
}

func (r *result) drawFigures(c canvas.Canvas) {
	text, theme := r.Desk.Text, r.Desk.Theme
	ui.Panel(c, theme.Panel)
	starRows := c.Height - 7
	if r.isStep() {
		r.drawWayOn(c.Rows(0, starRows))
	} else {
		ui.Stars(c.Inset(1, 0).Rows(0, starRows), r.grade.Stars)
	}
	c = c.Inset(1, 0)
	if !theme.HideSpeed && r.hasAnimal() {
		ui.Name(c.Rows(starRows, 1), text.Count("result.speed", int(math.Round(r.grade.Speed))), theme.Text)
	}
	// Rounded down, so that 96.9 % is not shown as the 97 % of three stars.
	percent := 100 * r.grade.Characters / max(r.grade.Characters+r.grade.Errors, 1)
	ui.Name(c.Rows(starRows+1, 1), text.Get("result.accuracy", "Percent", strconv.Itoa(percent)), theme.Soft)
	switch foot := c.Rows(starRows+2, 5); {
	case reef.NewShells(r.Player) > 0 && (!r.hasAnimal() || !r.Desk.Clock.Reached(r.began+shellsFirst)):
		reef.DrawShells(foot, r.Player)
	case r.hasAnimal():
		r.drawWayUp(foot)
	}
}

// drawWayUp is the bar that ends at the next animal.
func (r *result) drawWayUp(c canvas.Canvas) {
	const goalWidth = 12
	theme, next := r.Desk.Theme, r.grade.Animal+1
	ui.Meter(c.Slice(1, 2, c.Width-goalWidth-2, 1), r.grade.AnimalProgress, theme.Good, canvas.Grey)
	goal := c.Slice(c.Width-goalWidth, 0, goalWidth, c.Height)
	highest, _ := r.Progress.HighestAnimal()
	switch {
	case int(next) == grading.Rungs:
		ui.Place(goal, ui.Icon("trophy"))
	case int(next) >= grading.VisibleRungs(highest):
		ui.Place(goal, ui.Icon("question"))
	default:
		ui.Rounded(goal, 0, 0, goal.Width, 2*goal.Height-1, ui.Backdrop)
		ui.Place(goal, theme.Skin.SmallAnimal(next))
	}
}

// drawButtons repeats the hints as pictures, with the way on at the right.
func (r *result) drawButtons(c canvas.Canvas) {
	const width = 26
	c = c.Middle(width*len(r.choices), c.Height)
	for i, choice := range r.choices {
		button := c.Slice(c.Width-(i+1)*width+1, 1, width-2, buttonRows-1)
		if i > 0 {
			ui.Place(button.Slice(0, 0, 12, button.Height), ui.Icon(choice.icon))
			ui.Keycap(button, 13, 2, " "+choice.key+" ", canvas.White)
			continue
		}
		ui.Rounded(c, c.Width-width-1, 1, width+1, 2*buttonRows-1, canvas.Yellow)
		ui.Place(c.Slice(c.Width-width, 1, 14, button.Height), ui.Icon("key-enter"))
		ui.Place(c.Slice(c.Width-12, 1, 12, button.Height), ui.Icon(choice.icon))
	}
}
