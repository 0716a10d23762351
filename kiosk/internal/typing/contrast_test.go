package typing

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/ui"
	"keyreef/kiosk/internal/vector"
)

// These tests measure pixels. Every story checks the contrast of ordinary text and headings.
const textContrast, shapeContrast = 4.5, 3

// display is one way of drawing, in one palette.
type display struct {
	*Typist
	cell image.Point
}

func newDisplay(t *testing.T, layoutName, palette string, cell image.Point) display {
	_, p := story.AtDesk(t, "en", layoutName)
	p.Desk.Theme.Palette = ui.PaletteNamed(palette)
	return display{NewTypist(p.Desk, false), cell}
}

func onEveryDisplay(t *testing.T, test func(*testing.T, display)) {
	for _, palette := range ui.PaletteNames {
		for _, cell := range []image.Point{{}, {8, 16}} {
			t.Run(fmt.Sprint(palette, cell), func(t *testing.T) { test(t, newDisplay(t, "us", palette, cell)) })
		}
	}
}

func (d display) frame(width, height int, ground canvas.Colour, draw func(canvas.Canvas)) *canvas.Grid {
	grid := canvas.NewGrid(width, height)
	grid.CellSize = d.cell
	grid.Trace()
	grid.Canvas().Fill(ground)
	draw(grid.Canvas())
	return grid
}

func runAfter(text, keys string) *engine.Run {
	run := engine.NewRun(text)
	for _, r := range keys {
		run.Type(engine.Stroke{Rune: r})
	}
	return run
}

func eachPixel(r image.Rectangle, visit func(x, y int)) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			visit(x, y)
		}
	}
}

// commonest returns the colours of an area, from the one with most pixels.
func commonest(picture *image.RGBA, area image.Rectangle) []color.RGBA {
	counts := map[color.RGBA]int{}
	eachPixel(area, func(x, y int) { counts[picture.RGBAAt(x, y)]++ })
	return slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return counts[b] - counts[a] })
}

func TestLettersAndTheCursorStandOutFromThePaper(t *testing.T) {
	onEveryDisplay(t, func(t *testing.T, d display) {
		paper := d.desk.Theme.Paper
		draw := func(w Word) *canvas.Grid { return d.frame(20, 7, paper, func(c canvas.Canvas) { d.DrawWord(c, w) }) }
		for _, keys := range []string{"", "H", "xH"} {
			picture := story.Render(draw(Word{Run: runAfter("H", keys)}))
			colours := commonest(picture, picture.Rect)
			assert.GreaterOrEqual(t, vector.Contrast(colours[0], colours[1]), textContrast, "after %q", keys)
		}

		grid := draw(Word{Run: runAfter("H", ""), Cursor: true})
		picture := story.Render(grid)
		// In cells the letter and the bar lie on the paper. A sharp letter lies on its cursor.
		for _, colour := range commonest(picture, picture.Rect)[1 : 3-len(grid.Paintings)] {
			assert.GreaterOrEqual(t, vector.Contrast(paper.RGB(), colour), float64(shapeContrast), "the cursor")
		}
		for _, placed := range grid.Paintings {
			painting := placed.Painting.(letters)
			painting.each(func(_, _ int, _ rune, _ progress, box image.Rectangle) {
				colours := commonest(picture, box.Inset(box.Dx()/8))
				assert.GreaterOrEqual(t, vector.Contrast(colours[0], colours[1]), textContrast, "on the cursor")
			})
		}
	})
}

func TestAMissedLetterOrSpaceHasAnotherShape(t *testing.T) {
	onEveryDisplay(t, func(t *testing.T, d display) {
		ink := func(text, keys string) (pixels int) {
			paper := d.desk.Theme.Paper
			picture := story.Render(d.frame(20, 7, paper, func(c canvas.Canvas) { d.DrawWord(c, Word{Run: runAfter(text, keys)}) }))
			eachPixel(picture.Rect, func(x, y int) {
				if vector.Contrast(picture.RGBAAt(x, y), paper.RGB()) >= shapeContrast {
					pixels++
				}
			})
			return pixels
		}
		assert.Greater(t, ink("n", "xn"), ink("n", "n")*11/10)
		assert.Greater(t, ink("n n", "nx n"), ink("n n", "n n")*11/10)
	})
}

func (d display) guide(k keyboard) *canvas.Grid { return d.frame(100, 14, ui.Backdrop, k.draw) }

// Each is measured against what is in its place while the hands rest.
func TestTheLitKeyAndItsFingerStandOut(t *testing.T) {
	onEveryDisplay(t, func(t *testing.T, d display) {
		g := Guide{Typist: d.Typist}
		rest := g.keyboard(layout.Press{})
		resting := story.Render(d.guide(rest))
		for _, r := range "asdf jkl;" {
			lit := g.keyboard(g.PressFor(r))
			key, finger := rest, rest
			key.keys, finger.hands = lit.keys, lit.hands
			for name, k := range map[string]keyboard{"key": key, "finger": finger} {
				var contrasts []float64
				picture := story.Render(d.guide(k))
				eachPixel(picture.Rect, func(x, y int) {
					// What lies under a resting hand hardly changes, and is not what a child looks at.
					if now, before := picture.RGBAAt(x, y), resting.RGBAAt(x, y); now != before && slices.Contains(pointing(d), now) {
						contrasts = append(contrasts, vector.Contrast(now, before))
					}
				})
				require.Greater(t, len(contrasts), 200, "the %s for %q", name, r)
				slices.Sort(contrasts)
				assert.GreaterOrEqual(t, contrasts[len(contrasts)/2], float64(shapeContrast), "the %s for %q", name, r)
			}
		}
	})
}

// pointing returns the colours that a lit key and a pressing finger may be filled with.
func pointing(d display) []color.RGBA {
	return []color.RGBA{d.desk.Theme.Cursor.RGB(), d.desk.Theme.Bar.RGB(), canvas.Navy.RGB()}
}

func TestEveryKeyCanBeReadThroughTheHands(t *testing.T) {
	for _, palette := range ui.PaletteNames {
		d := newDisplay(t, "us", palette, image.Pt(8, 16))
		g := Guide{Typist: d.Typist}
		for _, press := range []layout.Press{g.PressFor('E'), g.PressFor('7'), g.PressFor('m'), {Code: input.KeyBackspace}} {
			k := g.keyboard(press)
			picture := story.Render(d.guide(k))
			for i := range k.keys {
				k.keys[i].legend = ' '
			}
			bare, solid, least := story.Render(d.guide(k)), 0, 21.0
			eachPixel(picture.Rect, func(x, y int) {
				ink, beneath := picture.RGBAAt(x, y), bare.RGBAAt(x, y)
				if vector.Contrast(ink, beneath) > 1.2 && (ink == rgb(0) || ink == rgb(0xffffff)) {
					solid, least = solid+1, min(least, vector.Contrast(ink, beneath))
				}
			})
			assert.Greater(t, solid, 500)
			assert.GreaterOrEqual(t, least, textContrast, "%q, %v", palette, press)
		}
	}
}
