package typeface

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/input/layout"
	"keyreef/kiosk/internal/vector"
)

func withoutNoto(t *testing.T) {
	folders := notoFolders
	notoFolders, noto = []string{t.TempDir()}, vector.Cache[string, *font]{}
	t.Cleanup(func() { notoFolders, noto = folders, vector.Cache[string, *font]{} })
}

func TestAndikaHasTheLettersOfEveryKeyboard(t *testing.T) {
	withoutNoto(t)
	for _, name := range layout.Names() {
		l, err := layout.Load(name)
		assert.NoError(t, err)
		for r := ' '; r < 0x500; r++ {
			assert.True(t, !l.CanType(r) || r >= 0x180 && len(l.Presses(r)) > 1 || Foreign(r) || shape(Run{Text: string(r)}).Complete, "%U on %s", r, name)
		}
	}
}

func TestWithoutItsFontALineIsIncomplete(t *testing.T) {
	withoutNoto(t)
	for _, name := range []string{"نور", "נועה", "Αλέξης", "प्रिया", "美咲"} {
		assert.False(t, shape(Runs(name)...).Complete, name)
	}
	assert.True(t, shape(Runs("Їжак Adébáyọ̀")...).Complete)
}

func TestRunsComeInTheOrderInWhichTheyAreSeen(t *testing.T) {
	assert.Equal(t, []Run{{"Hello, ", false}, {"נועה כהן", true}, {"!", false}}, Runs("Hello, נועה כהן!"))
	assert.Equal(t, []Run{{" כהן", true}, {"12", false}, {"נועה ", true}}, Runs("נועה 12 כהן"))
	assert.Equal(t, []Run{{"נועה כ.", true}}, Runs("נועה כ."), "the dot is at the name's own end")
	assert.Equal(t, []Run{{"נועה", true}, {" · 3 stars", false}}, Runs("נועה · 3 stars"))
	assert.Equal(t, []Run{{"נועה", true}, {" · 3 зірки", false}}, Runs("נועה · 3 зірки"))
	assert.Equal(t, []Run{{"Zoë", false}}, Runs("Zoe\u0308"))
}

func TestLettersStayApartAndInsideTheirInk(t *testing.T) {
	assert.InDelta(t, Letter('f').Width+Letter('i').Width, Set("fi").Width, 1e-6, "no ligature")

	const size = 50
	line, picture := Set("jÄg"), image.NewRGBA(image.Rect(-size, -2*size, 3*size, size))
	line.Draw(picture, image.Point{}, size, color.RGBA{A: 0xff})
	var inked image.Rectangle
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if picture.RGBAAt(x, y).A != 0 {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	assert.True(t, inked.In(line.Ink(size)), "%v in %v", inked, line.Ink(size))
	assert.True(t, line.Ink(size).Inset(3).In(inked), "%v is close round %v", line.Ink(size), inked)
}
