package art

import (
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/canvas"
)

// painted returns what draw paints, as rows of palette letters with '.' for
// the untouched Sky, and the marks that it leaves.
func painted(width, height int, draw func(canvas.Canvas)) ([]string, []canvas.Label) {
	letters := map[canvas.Colour]rune{}
	for letter := 'a'; letter <= 'z'; letter++ {
		if colour, ok := canvas.ColourOf(letter); ok {
			letters[colour] = letter
		}
	}
	letters[canvas.Sky] = '.'

	grid := canvas.NewGrid(width, (height+1)/2)
	grid.Canvas().Fill(canvas.Sky)
	grid.Trace()
	draw(grid.Canvas())
	rows := make([]string, 2*grid.Height)
	for i, cell := range grid.Cells {
		rows[i/width*2] += string(letters[cell.Fg])
		rows[i/width*2+1] += string(letters[cell.Bg])
	}
	return rows[:height], grid.Labels()
}

func TestEveryPictureParses(t *testing.T) {
	require.NotEmpty(t, Names(""))
	for _, name := range Names("") {
		_, err := parseSprite(name, pictureRows(name))
		assert.NoError(t, err)
	}
}

func TestPicturesHaveTheSizesThatScreensCountOn(t *testing.T) {
	for _, want := range []struct {
		width, height int
		folder, names string
	}{
		{11, 10, "icons", "star star-empty typed-before"},
		{12, 10, "icons", "class first-time"},
		{5, 5, "icons", "star-small star-small-empty"},
		{7, 6, "icons", "heart heart-empty"},
		{7, 8, "icons", "lock"},
		{9, 8, "icons", "check"},
		{10, 8, "icons", "question ghost"},
		{14, 8, "icons", "key-enter"},
		{20, 6, "icons", "key-space"},
		{14, 10, "icons", "key-caps"},
		{7, 7, "icons", "arrow-right"},
		{10, 10, "icons", "retry"},
		{12, 8, "icons", "flag-en flag-de flag-fr flag-es"},
		{12, 10, "icons", `trophy flag play practice keys games catch bubbles dash words race palette
			door skip teacher guest speaker ear eye clock plug stick sleep hand map home`},
		{18, 18, "hands", "left"},
		{14, 10, "hands", "left-small"},
		{10, 10, "hands", "left-narrow"},
		{44, 32, "intro", "sit hands bumps"},
		{12, 10, "avatars", strings.Join(avatarIDs(), " ")},
	} {
		for name := range strings.FieldsSeq(want.names) {
			s := Picture(path.Join(want.folder, name))
			assert.Equal(t, [2]int{want.width, want.height}, [2]int{s.Width, s.Height}, name)
		}
	}
}

func TestNoEdgeMeltsIntoTheSky(t *testing.T) {
	for _, name := range append(Names("icons"), Names("avatars")...) {
		s := Picture(name)
		for i, colour := range s.pixels {
			if colour != canvas.Sky {
				continue
			}
			for _, step := range []point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				_, enclosed := s.At(i%s.Width+step.x, i/s.Width+step.y)
				assert.True(t, enclosed, "%s, pixel %d", name, i)
			}
		}
	}
}

func TestEmptyRewardsDifferInShape(t *testing.T) {
	for _, name := range []string{"icons/star", "icons/star-small", "icons/heart"} {
		full, empty := Picture(name), Picture(name+"-empty")
		_, filled := full.At(full.Width/2, full.Height/2)
		assert.True(t, filled, name)
		_, filled = empty.At(empty.Width/2, empty.Height/2)
		assert.False(t, filled, name)
	}
}

func TestMalformedPicturesNameTheCause(t *testing.T) {
	for cause, rows := range map[string][]string{
		"has no rows":                        nil,
		"row 2 is 1 wide, not 2":             {"rr", "r"},
		"'z' in row 1 is not in the palette": {"rz"},
	} {
		_, err := parseSprite("sample", rows)
		assert.ErrorContains(t, err, cause)
	}
}

func TestMissingPictureDrawsNothingButIsMarked(t *testing.T) {
	rows, marks := painted(2, 2, func(c canvas.Canvas) { Picture("icons/none").Mirrored().Scaled(2).Draw(c, 0, 0) })
	assert.Equal(t, []string{"..", ".."}, rows)
	require.Len(t, marks, 1)
	assert.Equal(t, "missing:icons/none", marks[0].Text)
}

func TestNames(t *testing.T) {
	assert.Equal(t, []string{"intro/bumps", "intro/elsewhere", "intro/hands", "intro/sit"}, Names("intro"))
	assert.Empty(t, Names("none"))
}

func TestSpritesAreMadeOnce(t *testing.T) {
	var got [8]*Sprite
	var group sync.WaitGroup
	for i := range got {
		group.Go(func() { got[i] = Picture("icons/door").Mirrored().Scaled(3) })
	}
	group.Wait()
	for _, sprite := range got[1:] {
		assert.Same(t, got[0], sprite)
	}
}

func TestDrawing(t *testing.T) {
	s, err := parseSprite("sample", []string{"r.", "gb"})
	require.NoError(t, err)
	redToYellow := func(colour canvas.Colour) canvas.Colour {
		if colour == canvas.Red {
			return canvas.Yellow
		}
		return colour
	}
	for name, test := range map[string]struct {
		draw func(canvas.Canvas)
		want string
		mark canvas.Label
	}{
		"odd row":    {func(c canvas.Canvas) { s.Draw(c, 1, 1) }, ".... .r.. .gb. ....", canvas.Label{X: 1}},
		"clipped":    {func(c canvas.Canvas) { s.Draw(c, 3, 2) }, ".... .... ...r ...g", canvas.Label{X: 3, Y: 1, Clipped: true}},
		"tinted":     {func(c canvas.Canvas) { s.DrawTinted(c, 0, 0, canvas.Ink) }, "k... kk.. .... ....", canvas.Label{}},
		"recoloured": {func(c canvas.Canvas) { s.drawRecoloured(c, 0, 0, redToYellow) }, "y... gb.. .... ....", canvas.Label{}},
		"mirrored":   {func(c canvas.Canvas) { s.Mirrored().Draw(c, 0, 0) }, ".r.. bg.. .... ....", canvas.Label{}},
		"scaled":     {func(c canvas.Canvas) { s.Scaled(2).Draw(c, 0, 0) }, "rr.. rr.. ggbb ggbb", canvas.Label{}},
		"not shrunk": {func(c canvas.Canvas) { s.Scaled(0).Draw(c, 0, 0) }, "r... gb.. .... ....", canvas.Label{}},
	} {
		rows, marks := painted(4, 4, test.draw)
		assert.Equal(t, strings.Fields(test.want), rows, name)
		test.mark.Kind, test.mark.Text = canvas.Picture, "sample"
		assert.Equal(t, []canvas.Label{test.mark}, marks, name)
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	c := canvas.NewGrid(100, 30).Canvas()
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		Picture("icons/star").Scaled(2).Draw(c, 0, 0)
		Avatar(0).Mirrored().DrawTinted(c, 0, 0, canvas.Grey)
		Hand(18, 18).Draw(c, 0, 0, true, [5]canvas.Colour{}, [5]bool{true})
		DrawText(c, TextWidth("Zoë", 1), 0, "Zoë", canvas.Ink, 2)
	}))
}
