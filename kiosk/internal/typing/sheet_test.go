package typing

import (
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

func TestASheetAlwaysShowsTheCursorAndTheLastLetter(t *testing.T) {
	text := []rune("Dear Gran,\n\nwe saw a WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW whale. " + strings.Repeat("It was big. ", 9))
	for _, cell := range []image.Point{{}, {8, 16}} {
		d := newDisplay(t, "us", "", cell)
		for _, size := range [][3]int{{48, 3, 20}, {48, 7, 200}, {98, 13, 12}, {98, 26, 120}} {
			for length := range text {
				sheet := Sheet{Typed: text[:length], Model: text, ModelAt: length, Room: size[2]}
				grid := d.frame(size[0], size[1], ui.Backdrop, func(c canvas.Canvas) { sheet.Draw(c, &d.desk.Theme) })
				for _, label := range grid.Labels() {
					require.False(t, label.Clipped, "%q at %v, %v", label.Text, size, cell)
				}
				require.Len(t, labels(grid, canvas.Picture, "caret"), 1)
				if lines := labels(grid, canvas.BigWords, ""); length > 0 && text[length-1] != '\n' {
					require.True(t, strings.HasSuffix(string(text[:length]), lines[len(lines)-1]), "%q", lines)
				}
			}
		}
	}
}

func TestASheetMarksEverythingFromTheSlipOn(t *testing.T) {
	for _, cell := range []image.Point{{}, {8, 16}} {
		d := newDisplay(t, "us", "", cell)
		sheet := Sheet{Typed: []rune("caxt"), Slip: 3, Room: 8}
		grid := d.frame(60, 6, ui.Backdrop, func(c canvas.Canvas) { sheet.Draw(c, &d.desk.Theme) })
		assert.Equal(t, []string{"missed:x", "missed:t"}, labels(grid, canvas.Picture, "missed:"))
	}
}
