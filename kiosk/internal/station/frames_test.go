//go:build unix

package station_test

import (
	"image"
	"io"
	"os"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/kiosk/internal/console"
	"keyreef/kiosk/internal/framebuffer"
	"keyreef/kiosk/internal/sharp"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
)

// openTerminal returns a console of 120x33 whose output is thrown away.
func openTerminal(b *testing.B) *console.Console {
	user, program, err := pty.Open()
	require.NoError(b, err)
	require.NoError(b, pty.Setsize(program, &pty.Winsize{Cols: 120, Rows: 33}))
	go func() { _, _ = io.Copy(io.Discard, user) }()
	b.Setenv("TERM", "linux")
	stdin, stdout := os.Stdin, os.Stdout
	os.Stdin, os.Stdout = program, program
	terminal, err := console.Open(false)
	os.Stdin, os.Stdout = stdin, stdout
	require.NoError(b, err)
	b.Cleanup(func() {
		terminal.Close()
		_, _ = user.Close(), program.Close()
	})
	return terminal
}

// benchmarkKeys times a key on each seat to the last byte and pixel of their frame, at 1920x1080.
func benchmarkKeys(b *testing.B, seats int, sharpLayer bool) {
	r := classroom.New(b)
	r.Enrol("2b", profiles.DefaultSettings(), madeUp...)
	r.Resize(120, 33)
	if seats == 1 {
		r.Keyboard = "usb-0"
		startFirstLesson(r, 0)
	} else {
		fourAtTheirFirstLesson(r)
	}
	terminal, cell := openTerminal(b), image.Pt(16, 32)
	grid := terminal.NewGrid()
	layer := sharp.NewLayer(framebuffer.Buffer{
		Pixels: make([]byte, 4*1920*1080), Stride: 4 * 1920, Size: image.Pt(1920, 1080), Format: framebuffer.XRGB8888,
	}, cell)
	if sharpLayer {
		grid.CellSize = cell
	}
	keyboards, count := []string{"usb-0", "usb-1", "usb-2", "usb-3"}[:seats], 0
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
		grid.Clear()
		r.Station.Frame(r.Now, grid.Canvas())
		terminal.Show(grid)
		if sharpLayer {
			layer.Show(grid)
		}
	}
	r.Frame()
	r.Sees("cursor:")
}

func BenchmarkKeyToFrame(b *testing.B)      { benchmarkKeys(b, 1, false) }
func BenchmarkFourBusyLanes(b *testing.B)   { benchmarkKeys(b, 4, false) }
func BenchmarkKeyToSharpFrame(b *testing.B) { benchmarkKeys(b, 1, true) }
func BenchmarkFourSharpLanes(b *testing.B)  { benchmarkKeys(b, 4, true) }
