package child

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/kiosk/internal/canvas"
)

func TestConfettiSpreadsOverTheScreen(t *testing.T) {
	for width := 80; width <= 160; width++ {
		for height := 22; height <= 45; height++ {
			grid := canvas.NewGrid(width, height)
			grid.Canvas().Fill(canvas.Sky)
			drawConfetti(grid.Canvas(), suspense)
			rows := map[int]bool{}
			for i, cell := range grid.Cells {
				if cell.Fg != canvas.Sky || cell.Bg != canvas.Sky {
					rows[i/width] = true
				}
			}
			assert.Greater(t, len(rows), height/2, "rows with confetti at %dx%d", width, height)
		}
	}
}
