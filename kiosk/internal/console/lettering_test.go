package console

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/console/font"
)

// fakeDisplay divides its pixels into cells as the kernel does.
type fakeDisplay struct {
	width, height  int
	tallest        int // the limit of its fonts
	cell           font.Size
	loads, resizes int
}

func newFakeDisplay(width, height, tallest int) *fakeDisplay {
	return &fakeDisplay{width: width, height: height, tallest: tallest, cell: font.Size{Width: 8, Height: 16}}
}

func (d *fakeDisplay) geometry() geometry {
	return geometry{d.width / d.cell.Width, d.height / d.cell.Height, d.cell}
}

func (d *fakeDisplay) load(face *font.Face, _ *font.Slots) error {
	if face.Height > d.tallest {
		return errors.New("refused")
	}
	if d.loads++; d.cell != face.Size {
		d.cell = face.Size
		d.resizes++
	}
	return nil
}

func (*fakeDisplay) restore() {}

func TestTheFontSuitsTheScreenWhateverWasLoadedBefore(t *testing.T) {
	for _, test := range []struct{ width, height, tallest, columns, rows int }{
		{3840, 2160, 128, 120, 33},
		{3840, 2160, 32, 240, 67},
		{2560, 1440, 128, 106, 30},
		{1920, 1080, 128, 120, 33},
		{1366, 768, 128, 113, 32},
		{1280, 720, 128, 106, 30},
		{1280, 710, 128, 128, 35},
		{1024, 768, 128, 102, 38},
		{1024, 600, 128, 102, 30},
		{800, 480, 128, 100, 30},
		{640, 480, 128, 80, 30},
	} {
		for _, before := range font.Sizes() {
			d := newFakeDisplay(test.width, test.height, test.tallest)
			d.cell = before
			l := newLettering(d)
			l.fit()
			assert.Equal(t, geometry{test.columns, test.rows, d.cell}, d.geometry(), "%v after %v", test, before)
			d.resizes = 0
			l.fit()
			assert.Zero(t, d.resizes, "fitting again would never end")
		}
	}
}

func TestADisplayDriverThatArrivesLate(t *testing.T) {
	d := newFakeDisplay(640, 400, 0)
	l, grid := newLettering(d), canvas.NewGrid(10, 1)
	grid.Canvas().Text(0, 0, "Łucja", canvas.White)
	l.fit()
	assert.False(t, l.provide(grid))
	assert.Equal(t, "Ł", l.substitute("Ł"), "the kernel's font may have it")

	*d = *newFakeDisplay(1920, 1080, 32)
	l.fit()
	assert.Equal(t, 120, d.geometry().columns)
	require.True(t, l.provide(grid))
	assert.False(t, l.provide(grid))
	assert.Equal(t, 2, d.loads)
	assert.Equal(t, "Łe?", l.substitute("Ł")+l.substitute("ễ")+l.substitute("李"))
}

// arrivingDisplay gets its driver just after it was first measured.
type arrivingDisplay struct {
	*fakeDisplay
	arrived bool
}

func (d *arrivingDisplay) geometry() geometry {
	if !d.arrived {
		d.arrived = true
		return geometry{columns: 80, rows: 25}
	}
	return d.fakeDisplay.geometry()
}

func TestADisplayDriverThatArrivesDuringAFit(t *testing.T) {
	d := &arrivingDisplay{fakeDisplay: newFakeDisplay(1280, 800, 128)}
	newLettering(d).fit()
	assert.Equal(t, 106, d.geometry().columns)
}
