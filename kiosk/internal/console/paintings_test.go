//go:build unix

package console

import (
	"bytes"
	"errors"
	"image"
	"os"
	"sync/atomic"
	"testing"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/framebuffer"
)

// fakeConsole is a screen of 800x480 whose pixels are a mapped file.
type fakeConsole struct {
	*fakeDisplay
	file           *os.File
	pixels         []byte
	behind, denied atomic.Bool
	redrawn        func()
}

func (f *fakeConsole) inFront() bool { return !f.behind.Load() }
func (*fakeConsole) flushPixels()    {}
func (*fakeConsole) closePixels()    {}

func (f *fakeConsole) watch(redrawn, _ func(), _ <-chan struct{}) { f.redrawn = redrawn }

func (f *fakeConsole) openPixels() (framebuffer.Buffer, error) {
	if f.denied.Load() {
		return framebuffer.Buffer{}, errors.New("permission denied")
	}
	return framebuffer.Buffer{Pixels: f.pixels, Stride: 1600, Size: image.Pt(800, 480), Format: framebuffer.RGB565}, nil
}

func (f *fakeConsole) painted() bool { return bytes.Contains(f.pixels, []byte{0xff, 0xff}) }

func openFake(t *testing.T, sharp bool) (terminal, *fakeConsole, *Console) {
	tty, f := newTerminal(t, "linux", ""), &fakeConsole{fakeDisplay: newFakeDisplay(800, 480, 32)}
	require.NoError(t, pty.Setsize(tty.program, &pty.Winsize{Cols: 100, Rows: 30}))
	var err error
	f.file, err = os.CreateTemp(t.TempDir(), "pixels")
	require.NoError(t, err)
	require.NoError(t, f.file.Truncate(1600*480))
	f.pixels, err = unix.Mmap(int(f.file.Fd()), 0, 1600*480, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	require.NoError(t, err)

	defer func(stdin, stdout *os.File) { os.Stdin, os.Stdout = stdin, stdout }(os.Stdin, os.Stdout)
	os.Stdin, os.Stdout = tty.program, tty.program
	device, err := openTty()
	require.NoError(t, err)
	c, err := open(device, f, sharp)
	require.NoError(t, err)
	t.Cleanup(func() {
		c.Close()
		assert.NoError(t, errors.Join(unix.Munmap(f.pixels), f.file.Close()))
	})
	return tty, f, c
}

type white struct{}

func (white) Paint(dst *image.RGBA) { copy(dst.Pix, bytes.Repeat([]byte{0xff}, len(dst.Pix))) }

func showWhite(tty terminal, c *Console) *canvas.Grid {
	grid := c.NewGrid()
	grid.Canvas().Slice(3, 3, 4, 1).Paint(white{})
	tty.output(func() { c.Show(grid) })
	return grid
}

func TestCellsUnderAPaintingAreLeftAloneUntilItGoes(t *testing.T) {
	tty, f, c := openFake(t, true)
	grid := showWhite(tty, c)
	require.True(t, f.painted())
	grid.Clear()
	grid.Canvas().Text(2, 3, "<wxyz>", canvas.White)
	grid.Canvas().Slice(3, 3, 4, 1).Paint(white{})
	assert.Regexp(t, `<\x1b\[4;8H>`, tty.output(func() { c.Show(grid) }))
	grid.Clear()
	assert.Regexp(t, `\x1b\[4;3H[^ █]*[ █]{6}\x0f`, tty.output(func() { c.Show(grid) }))
}

func TestPaintingsWaitWhileAnotherConsoleIsInFront(t *testing.T) {
	tty, f, c := openFake(t, true)
	f.behind.Store(true)
	showWhite(tty, c)
	assert.False(t, f.painted())
	f.behind.Store(false)
	f.redrawn()
	require.Equal(t, Resized, next(t, c).Kind)
	showWhite(tty, c)
	assert.True(t, f.painted())
}

func TestAnyTroubleLeadsBackToCells(t *testing.T) {
	for name, trouble := range map[string]func(terminal, *fakeConsole, *Console){
		"the memory goes": func(tty terminal, f *fakeConsole, c *Console) {
			require.NoError(tty, f.file.Truncate(0))
			showWhite(tty, c)
		},
		"the device is denied": func(_ terminal, f *fakeConsole, _ *Console) {
			f.denied.Store(true)
			f.redrawn()
		},
	} {
		t.Run(name, func(t *testing.T) {
			tty, f, c := openFake(t, true)
			require.Equal(t, image.Pt(8, 16), c.NewGrid().CellSize)
			trouble(tty, f, c)
			require.Equal(t, Resized, next(t, c).Kind)
			assert.Zero(t, c.NewGrid().CellSize)
		})
	}
}

func TestTheSharpLayerCanBeSwitchedOff(t *testing.T) {
	_, _, c := openFake(t, false)
	assert.Zero(t, c.NewGrid().CellSize)
}
