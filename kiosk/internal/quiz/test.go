package quiz

import (
	"time"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// inTransit allows for a key that was pressed in time and has not reached us yet.
const inTransit = 50 * time.Millisecond

// timedTest is the screen on which a child copies a passage against the clock.
type timedTest struct {
	*player.Player
	task    profiles.Task
	passage []rune
	open    *engine.Open
	pen     pen
	places  []int         // in the passage, after each number of typed characters
	leaving bool          // Esc was the last key
	away    time.Duration // when the keyboard or the display was taken away, or 0
}

// NewTest returns the screen of a timed test. It closes itself at the end.
func NewTest(p *player.Player, task profiles.Task) ui.Screen {
	return newTest(p, ownTest(p, task))
}

func newTest(p *player.Player, task profiles.Task) ui.Screen {
	p.Desk.Say("tests.begin")
	return &timedTest{Player: p, task: task, passage: []rune(passageOf(task)), open: engine.NewTimed(lengthOf(task)), places: []int{0}}
}

func (t *timedTest) Update(e ui.Event) {
	if t.isSpoilt(e) {
		t.giveUp()
		if e.Kind != ui.Closed {
			t.Desk.Replace(newTest(t.Player, t.task))
		}
		return
	}
	if stroke, is := t.pen.stroke(t.Desk, e, t.passage[t.place():]); is && t.open.Type(stroke) {
		t.keepPlace()
	}
	end, running := t.open.EndsAt()
	switch {
	case running && t.Desk.Clock.Reached(end+inTransit):
		tally := t.finish()
		if e.Kind != ui.Closed {
			t.Desk.Replace(newTestEnding(t.Player, tally))
		}
	case e.Kind == ui.Closed:
		t.giveUp()
	case e.Back() && (t.leaving || !running):
		t.giveUp()
		t.Desk.Pop()
	case e.Kind == ui.Pressed && !e.Repeat:
		t.leaving = e.Back() // a stray Esc must not cost ten minutes
	}
}

// isSpoilt reports whether an interruption has cost over a tenth of the time. The
// clock cannot pause, and the result would not be the child's own.
func (t *timedTest) isSpoilt(e ui.Event) bool {
	now := t.Desk.Clock.Now()
	end, running := t.open.EndsAt()
	if e.Kind == ui.Interrupted && running && t.away == 0 {
		t.away = now
	}
	if t.away == 0 || e.Kind != ui.Pressed && now < end {
		return false
	}
	lost := min(now, end) - t.away
	t.away = 0
	return lost > lengthOf(t.task)/10
}

// keepPlace follows the child through the passage, past skipped and doubled letters.
// The last few words tell the place, so a key costs no more in a long test.
func (t *timedTest) keepPlace() {
	const window = 30
	typed := t.open.Typed()
	if len(typed) < len(t.places) {
		t.places = t.places[:len(typed)+1]
		return
	}
	from := max(len(typed)-window, 0)
	t.places = append(t.places, t.places[from]+grading.PlaceIn(typed[from:], t.passage[t.places[from]:]))
}

func (t *timedTest) place() int { return min(t.places[len(t.places)-1], len(t.passage)-1) }

func (t *timedTest) finish() grading.TestTally {
	tally := grading.TallyTest(t.open.String(), string(t.passage), lengthOf(t.task), t.Desk.Layout)
	t.Save(profiles.NewTestRun(t.task.Subject, tally))
	return tally
}

// giveUp keeps only the time, so the child has had a turn and can take the test again.
func (t *timedTest) giveUp() {
	if t.open.Started() {
		t.Save(profiles.Run{Activity: profiles.TestRun, Subject: t.task.Subject, Tally: engine.Tally{Duration: t.pen.took}})
	}
}

func (t *timedTest) Draw(c canvas.Canvas) {
	const widest, tallest = 130, 34
	desk, room, headRows := t.Desk, 150, 3
	if ui.InLane(c) {
		room, headRows = 60, 1
	}
	if desk.Theme.LargeText {
		room = room * 2 / 3
	}
	c = desk.Page(c, t.Name, desk.Text.Count("settings.minutes", Minutes(t.task)), desk.Hint(ui.KeyEsc, "common.back"))
	c = c.Middle(min(c.Width-2, widest), min(c.Height, tallest))
	if words := t.words(); words != "" {
		ui.Name(c.Rows(headRows/2, min(headRows, 2)), words, desk.Theme.Text)
	}
	ui.Meter(c.Rows(c.Height-1-headRows/2, 1).Inset(1, 0), t.sharePassed(), canvas.Forest, canvas.White)
	sheet := typing.Sheet{Typed: Legible(t.open.Typed()), Model: t.passage, ModelAt: t.place(), Pointer: true, Room: room}
	sheet.Draw(c.Rows(headRows, c.Height-2*headRows), &desk.Theme)
}

// words returns what stands above the sheet, if anything.
func (t *timedTest) words() string {
	switch {
	case t.leaving:
		return t.Desk.Text.Get("tests.leave")
	case !t.open.Started():
		return t.Desk.Text.Get("tests.begin")
	default:
		return t.pen.advice(t.Desk, "")
	}
}

// sharePassed moves in small steps. There are no ticking figures to hurry a child.
func (t *timedTest) sharePassed() float64 {
	const steps = 60
	end, running := t.open.EndsAt()
	if !running {
		return 0
	}
	length := lengthOf(t.task)
	return float64(t.Desk.Clock.Beat(end-length, length/steps)) / steps
}
