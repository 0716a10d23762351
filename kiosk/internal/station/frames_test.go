//go:build unix

package station_test

import (
	"image"
	"io"
	"os"
	"sync/atomic"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/console"
	"keyreef/kiosk/internal/framebuffer"
	"keyreef/kiosk/internal/sharp"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// display is a pty of 120x33 whose output is counted and thrown away, and a
// framebuffer of 1920x1080 in memory.
type display struct {
	terminal *console.Console
	bytes    atomic.Int64
	pixels   framebuffer.Buffer
	layer    *sharp.Layer
	grid     *canvas.Grid
}

func (d *display) Write(data []byte) (int, error) {
	d.bytes.Add(int64(len(data)))
	return len(data), nil
}

func openDisplay(b *testing.B, sharpLayer bool) *display {
	d := &display{pixels: framebuffer.Buffer{
		Pixels: make([]byte, 4*1920*1080), Stride: 4 * 1920, Size: image.Pt(1920, 1080), Format: framebuffer.XRGB8888,
	}}
	user, program, err := pty.Open()
	require.NoError(b, err)
	require.NoError(b, pty.Setsize(program, &pty.Winsize{Cols: 120, Rows: 33}))
	go func() { _, _ = io.Copy(d, user) }()
	b.Setenv("TERM", "linux")
	stdin, stdout := os.Stdin, os.Stdout
	os.Stdin, os.Stdout = program, program
	d.terminal, err = console.Open(false)
	os.Stdin, os.Stdout = stdin, stdout
	require.NoError(b, err)
	b.Cleanup(func() {
		d.terminal.Close()
		_, _ = user.Close(), program.Close()
	})
	if d.grid = d.terminal.NewGrid(); sharpLayer {
		d.grid.CellSize = image.Pt(16, 32)
	}
	d.forgetPaintings()
	return d
}

func (d *display) forgetPaintings() { d.layer = sharp.NewLayer(d.pixels, image.Pt(16, 32)) }

func (d *display) show(draw func(canvas.Canvas)) {
	d.grid.Clear()
	draw(d.grid.Canvas())
	d.terminal.Show(d.grid)
	if d.grid.Canvas().Sharp() {
		d.layer.Show(d.grid)
	}
}

// benchmarkSentence times each key of a sentence. It leaves out what is painted ahead between keys.
func benchmarkSentence(b *testing.B, sharpLayer bool) {
	const sentence = "the little seal swims to the red boat and asks for a fish"
	s, p := story.AtDesk(b, "en", "us")
	d, desk := openDisplay(b, sharpLayer), p.Desk
	for i := 0; b.Loop(); i = (i + 1) % (len(sentence) - 1) {
		if i == 0 {
			b.StopTimer()
			desk.Reset(child.OwnText(p, sentence))
			d.forgetPaintings()
			d.show(desk.Top().Draw)
			b.StartTimer()
		}
		if sharpLayer {
			b.StopTimer()
			d.layer.PaintAhead(d.grid)
			b.StartTimer()
		}
		s.Now += 200 * time.Millisecond
		pressAndShow(d, desk, input.Typing(s.Layout, rune(sentence[i]), s.Now))
	}
	b.ReportMetric(float64(d.bytes.Load())/float64(b.N), "bytes/op")
}

func pressAndShow(d *display, desk *ui.Desk, events []input.Event) {
	for _, e := range events {
		desk.Clock.Set(e.At)
		if key, down := desk.Keys.Feed(e); down {
			desk.Top().Update(ui.Event{Kind: ui.Pressed, Key: key})
		}
	}
	d.show(desk.Top().Draw)
}

// benchmarkLanes times a key on each of four seats to the last byte and pixel of their frame, at 1920x1080.
func benchmarkLanes(b *testing.B, sharpLayer bool) {
	r := classroom.New(b)
	r.Enrol("2b", profiles.DefaultSettings(), madeUp...)
	r.Resize(120, 33)
	fourAtTheirFirstLesson(r)
	d := openDisplay(b, sharpLayer)
	keyboards, count := []string{"usb-0", "usb-1", "usb-2", "usb-3"}, 0
	for b.Loop() {
		for _, keyboard := range keyboards {
			// Some of f, j and space are right. Esc and Enter start anew before the run is worth saving.
			codes := []input.Code{[...]input.Code{33, 36, space}[count%3]}
			if count%9 == 8 {
				codes = []input.Code{esc, enter}
			}
			for _, code := range codes {
				r.Station.Press(keyboard, input.Event{At: r.Now, Code: code, Action: input.Down})
				r.Station.Press(keyboard, input.Event{At: r.Now, Code: code, Action: input.Up})
			}
		}
		count++
		r.Now += 200 * time.Millisecond
		d.show(func(c canvas.Canvas) { r.Station.Frame(r.Now, c) })
	}
	r.Frame()
	r.Sees("cursor:")
}

func BenchmarkKeyToFrame(b *testing.B)      { benchmarkSentence(b, false) }
func BenchmarkFourBusyLanes(b *testing.B)   { benchmarkLanes(b, false) }
func BenchmarkKeyToSharpFrame(b *testing.B) { benchmarkSentence(b, true) }
func BenchmarkFourSharpLanes(b *testing.B)  { benchmarkLanes(b, true) }
