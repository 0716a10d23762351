package typing

import (
	"image"

	"keyreef/kiosk/internal/typeface"
	"keyreef/kiosk/internal/vector"
)

// signs are the marks on keys that Andika lacks: corners as x, y in hundredths
// of an em, from the middle of the baseline.
var signs = map[rune][][]float32{
	'⇧': {{0, -80, 44, -32, 19, -32, 19, 4, -19, 4, -19, -32, -44, -32}},
	'⇪': {{0, -84, 40, -42, 17, -42, 17, -20, -17, -20, -17, -42, -40, -42}, {-17, -10, 17, -10, 17, 4, -17, 4}},
	'↵': {{-55, -22, -20, -52, -20, -30, 34, -30, 34, -74, 50, -74, 50, -14, -20, -14, -20, 8}},
	'←': {{-60, -34, -22, -66, -22, -42, 58, -42, 58, -26, -22, -26, -22, -2}},
	'↑': {{0, -76, 32, -38, 9, -38, 9, 0, -9, 0, -9, -38, -32, -38}},
	'✓': {{-38, -34, -25, -47, -9, -29, 28, -74, 42, -62, -8, 0}},
	spaceBar: {
		{-25, -30, 25, -30, 29, -26, 29, -2, 25, 2, -25, 2, -29, -2, -29, -26},
		{-22, -23, -22, -8, 22, -8, 22, -23},
	},
	'▲': {{0, -66, 36, 0, -36, 0}},
}

// spaceBar stands for a space: a key that is wide and hollow, like no letter and no dash.
const spaceBar = '␣'

type sizedSign struct {
	sign rune
	size int
}

var signMasks vector.Cache[sizedSign, *image.Alpha]

// drawSign paints a letter or a sign with the middle of its baseline at a point,
// in black or white as the pixels beneath need.
func drawSign(dst *image.RGBA, sign rune, at image.Point, size int) {
	if signs[sign] == nil {
		letter := typeface.Letter(sign)
		letter.DrawReadable(dst, at.Sub(image.Pt(vector.Round(letter.Width*float32(size)/2), 0)), size)
		return
	}
	vector.StampReadable(dst, signMask(sign, size), at)
}

func signMask(sign rune, size int) *image.Alpha {
	return signMasks.Get(sizedSign{sign, size}, func() *image.Alpha {
		var path vector.Path
		for _, outline := range signs[sign] {
			var corners []vector.Point
			for i := 0; i < len(outline); i += 2 {
				corners = append(corners, vector.Point{X: outline[i], Y: outline[i+1]})
			}
			path = append(path, vector.Polygon(corners...)...)
		}
		return path.Mask(float32(size) / 100)
	})
}
