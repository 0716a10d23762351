package typing

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/ui"
)

// One of four lanes at 1920x1080, under its track.
const laneWidth, laneHeight, trackRows = 59, 16, 4

var fullHD = image.Pt(16, 32)

func labels(grid *canvas.Grid, kind canvas.LabelKind, prefixes ...string) (texts []string) {
	for _, label := range grid.Labels() {
		if label.Kind == kind && slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(label.Text, p) }) {
			texts = append(texts, label.Text)
		}
	}
	return texts
}

func (d display) lane(run *engine.Run) *canvas.Grid {
	return d.frame(laneWidth, laneHeight, ui.Backdrop, func(c canvas.Canvas) {
		paper, _ := d.Arrange(c, trackRows)
		d.DrawPaper(paper, run)
	})
}

func lettersOf(grid *canvas.Grid) letters {
	return grid.Paintings[len(grid.Paintings)-1].Painting.(letters)
}

func TestEveryFullLineOfEveryLessonHas24CharactersInALane(t *testing.T) {
	for _, language := range story.Languages {
		_, p := story.AtDesk(t, language[0], language[1])
		d := display{NewTypist(p.Desk, false), fullHD}
		smallest := 36
		if !p.Desk.Layout.CanType('a') {
			smallest = 32 // Cyrillic letters are wider
		}
		for lesson := range p.Course.Lessons() {
			rest := p.Course.Text(lesson, p.Rand)
			for run := engine.NewRun(rest); rest != ""; {
				grid := d.lane(run)
				line := labels(grid, canvas.BigWords, "")[0]
				rest = strings.TrimPrefix(rest, line)
				require.True(t, rest == "" || utf8.RuneCountInString(strings.TrimSpace(line)) >= 24, "%q", line)
				require.GreaterOrEqual(t, lettersOf(grid).size, smallest, "%q", line)
				require.Empty(t, labels(grid, canvas.Words, ""), "no small copy")
				for _, r := range line {
					run.Type(engine.Stroke{Rune: r})
				}
			}
		}
	}
}

func TestLargeTextIsLargerInALane(t *testing.T) {
	d, run := newDisplay(t, "us", "", fullHD), engine.NewRun("the quick brown fox jumps over the lazy dog")
	usual := lettersOf(d.lane(run)).size
	d.desk.Theme.LargeText = true
	assert.GreaterOrEqual(t, lettersOf(d.lane(run)).size, usual*3/2)
}

func TestTheGuideShowsTheKeysAndTheirFingers(t *testing.T) {
	for _, cell := range []image.Point{{}, fullHD} {
		d := newDisplay(t, "de", "", cell)
		both, one := Guide{Typist: d.Typist}, Guide{Typist: d.Typist, Hands: layout.LeftHand}
		for _, c := range []struct {
			guide Guide
			press layout.Press
			want  string
		}{
			{both, both.PressFor('ö'), "lit:Öö finger:right-little"},
			{both, both.PressFor('R'), "lit:Rr lit:⇧ finger:left-index finger:right-little"},
			{both, both.PressFor('!'), "lit:! lit:⇧ finger:left-little finger:right-little"},
			{both, both.PressFor('é'), "lit:´ finger:right-little"},
			{both, both.PressFor(' '), "lit:  finger:right-thumb"},
			{both, layout.Press{Code: input.KeyLeftShift}, "lit:⇧ finger:left-little"},
			{both, layout.Press{Code: input.KeyBackspace}, "lit:← finger:right-little"},
			{both, layout.Press{Code: input.KeyEnter}, "lit:↵ lit:↵ finger:right-little"},
			{both, layout.Press{}, ""},
			{one, one.PressFor('h'), "lit:Hh finger:left-middle"},
			{one, one.PressFor('p'), "lit:Pp finger:left-index"},
			{one, one.PressFor(' '), "lit:  finger:left-thumb"},
		} {
			for c.guide.Help = range MostHelp + 1 {
				for _, size := range []image.Point{{118, 18}, {ui.LaneWidth, 6}} {
					grid := d.frame(size.X, size.Y, ui.Backdrop, func(on canvas.Canvas) { c.guide.DrawKey(on, c.press) })
					assert.Equal(t, c.want, strings.Join(labels(grid, canvas.Picture, "lit:", "finger:"), " "))
					assert.False(t, slices.ContainsFunc(grid.Labels(), func(l canvas.Label) bool { return l.Clipped }), "%s at %v", c.want, size)
				}
			}
		}
	}
}

// The sharp layer repaints only what Changes names, so a pixel left out would stay stale.
func TestChangesCoverEveryPixelThatChanges(t *testing.T) {
	random, keys := rand.New(rand.NewPCG(1, 2)), []rune("jjffÄÉgy1ßqQ@  bBüp-")
	for hands := range layout.RightHand + 1 {
		d := newDisplay(t, "de", "", image.Pt(8, 16))
		text := make([]rune, 30)
		for i := range text {
			text[i] = keys[random.IntN(len(keys))]
		}
		run, shown, before := engine.NewRun(string(text)), map[int]*image.RGBA{}, map[int]canvas.Painting{}
		for next, waiting := run.Next(); waiting; next, waiting = run.Next() {
			grid := d.frame(80, 20, ui.Backdrop, func(c canvas.Canvas) {
				paper, guide := d.Arrange(c, 0)
				d.DrawPaper(paper, run)
				Guide{Typist: d.Typist, Hands: hands, Help: Help(run.Position() / 10)}.Draw(guide, next)
			})
			for i, placed := range grid.Paintings {
				painting, changes := placed.Painting.(canvas.Changer)
				if !changes {
					continue
				}
				whole := image.NewRGBA(image.Rectangle{Max: grid.ScreenPoint(placed.Cells.Size())})
				painting.Paint(whole)
				if old := before[i]; old != nil {
					for _, area := range painting.Changes(old) {
						part := shown[i].SubImage(area).(*image.RGBA)
						for y := part.Rect.Min.Y; y < part.Rect.Max.Y; y++ {
							clear(part.Pix[part.PixOffset(part.Rect.Min.X, y):][:4*part.Rect.Dx()])
						}
						painting.Paint(part)
					}
					require.True(t, slices.Equal(whole.Pix, shown[i].Pix), "%T at %d of %q", painting, run.Position(), string(text))
				}
				shown[i], before[i] = whole, painting
			}
			if random.IntN(4) == 0 {
				next = 'x'
			}
			d.send(input.Key{Code: d.desk.Layout.Presses(next)[0].Code, Rune: next}, RunTarget{run})
		}
	}
}
