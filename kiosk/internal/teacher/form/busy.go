package form

import (
	"sync/atomic"
	"time"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

const (
	// busyDelay hides the screen at first, so that a short wait does not flicker.
	busyDelay = 150 * time.Millisecond
	busyBeat  = 100 * time.Millisecond
)

// Busy shows while work goes on off the event loop, and then gives way to what
// comes next. If it was closed meanwhile nothing comes next, so late work can
// never put a teacher's screen in front of a child.
type Busy struct {
	// With Cancel set, Esc ends the wait: it calls Cancel, closes the screen and
	// calls GaveUp. Cancel is also called if the seat is cleared.
	Cancel, GaveUp func()

	desk        *ui.Desk
	picture     *art.Sprite
	title, text string
	began       time.Duration

	permille atomic.Int32 // -1 while unknown
	next     func()
}

// Wait pushes a busy screen.
func Wait(desk *ui.Desk, picture *art.Sprite, title, text string) *Busy {
	b := &Busy{desk: desk, picture: picture, title: title, text: text, began: desk.Clock.Now()}
	b.permille.Store(-1)
	desk.Push(b)
	return b
}

// Progress moves the bar. Any goroutine may call it.
func (b *Busy) Progress(done, total int) {
	b.permille.Store(int32(1000 * int64(done) / int64(max(total, 1))))
}

// Finish says what comes next. Call it on the event loop.
func (b *Busy) Finish(next func()) { b.next = next }

// Update gives way once the work is finished, or the teacher stops waiting.
func (b *Busy) Update(e ui.Event) {
	switch {
	case e.Kind == ui.Ticked && b.next != nil:
		b.desk.Pop()
		b.next()
	case b.Cancel == nil, b.next != nil:
	case e.Kind == ui.Closed:
		b.Cancel()
	case e.Back():
		b.Cancel()
		b.desk.Pop()
		b.GaveUp()
	}
}

// Draw shows how far the work has got, or just that it is alive.
func (b *Busy) Draw(c canvas.Canvas) {
	const width, runner = 48, 8
	desk := b.desk
	if !desk.Clock.Reached(b.began + busyDelay) {
		desk.Page(c, b.title, "")
		return
	}
	beat := desk.Clock.Beat(b.began, busyBeat)
	var hints []ui.Hint
	if b.Cancel != nil {
		hints = append(hints, desk.Hint(ui.KeyEsc, "teacher.stop-waiting"))
	}
	c = desk.Page(c, b.title, "", hints...)
	desk.Poster(c.Rows(0, c.Height-4), b.picture, b.text)
	bar := c.Rows(c.Height-4, 1).Middle(width, 1)
	permille := b.permille.Load()
	ui.Meter(bar, float64(permille)/1000, desk.Theme.Bar, desk.Theme.Panel)
	if permille < 0 {
		bar.Slice(2*beat%(width+runner)-runner, 0, runner, 1).Fill(desk.Theme.Bar)
	}
}
