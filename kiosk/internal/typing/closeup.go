package typing

import (
	"image"
	"unicode/utf8"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/typeface"
	"keyreef/kiosk/internal/ui"
	"keyreef/kiosk/internal/vector"
)

// BigKey is one key on its own.
type BigKey struct {
	Label         string
	Face, Letters canvas.Colour
	Bump          bool
}

// blankKeys have no label on the keyboard. The space bar gets the sign that stands for it in a text.
var blankKeys = map[layout.Code]string{input.KeyRightAlt: "AltGr", input.KeySpace: string(spaceBar)}

// BigKey returns the key of a press, labelled as it is when lit on the keyboard.
func (g Guide) BigKey(press layout.Press) BigKey {
	key := BigKey{Face: canvas.White, Letters: canvas.Ink, Bump: press.Code == leftBump || press.Code == rightBump}
	if name, isBlank := blankKeys[press.Code]; isBlank {
		key.Label = name
		return key
	}
	k := g.keyboard(press)
	for i, place := range k.caps() {
		if place.Code == press.Code {
			key.Label = k.keys[i].label()
		}
	}
	return key
}

// Draw fills a canvas with the key.
func (k BigKey) Draw(c canvas.Canvas) {
	c.LabelPixels(canvas.Picture, "big-key:"+k.Label, 0, 0, c.Width, 2*c.Height)
	if c.Sharp() {
		c.Paint(bigKeyPainting{k, c.ScreenSize()})
		return
	}
	height := 2 * c.Height
	if k.Face == canvas.White || c.Height > ui.BigRows { // a low key needs all its rows for the letter
		ui.Panel(c, canvas.Navy)
		ui.Rounded(c, 1, 1, c.Width-2, height-2, k.Face)
	} else {
		ui.Panel(c, k.Face)
	}
	if k.Bump && c.Height > ui.BigRows {
		c.Block(c.Width/2-2, height-3, 4, 1, k.Letters)
	}
	k.drawCellLabel(c)
}

func (k BigKey) drawCellLabel(c canvas.Canvas) {
	first, size := utf8.DecodeRuneInString(k.Label)
	label := k.Label
	if utf8.RuneCountInString(label) == 2 && art.TextWidth(label, 1) > c.Width-2 {
		label = label[:size]
	}
	switch {
	case first == spaceBar:
		c.Block(c.Width/2-spaceWidth/2, c.Height-1, spaceWidth, 2, k.Letters)
	case signs[first] != nil && c.Width >= 9 && c.Height >= ui.BigRows:
		mask := signMask(first, min(c.Width-4, 2*c.Height-2, 12))
		at := image.Pt(c.Width, 2*c.Height).Sub(mask.Rect.Min).Sub(mask.Rect.Max).Div(2)
		for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
			for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
				if mask.AlphaAt(x, y).A > 0x48 {
					c.Pixel(at.X+x, at.Y+y, k.Letters)
				}
			}
		}
	case c.Height >= ui.BigRows && art.HasLetter(first) && art.TextWidth(label, 1) <= c.Width-2:
		art.DrawText(c.Unlabelled(), (c.Width-art.TextWidth(label, 1))/2, c.Height-art.LetterHeight/2-1, label, k.Letters, 1)
	default:
		row := (c.Height - 1) / 2
		if utf8.RuneCountInString(k.Label) > c.Width-2 { // "AltGr" on a narrow key reaches into the dark rim
			c.Block(0, 2*row, c.Width, 2, k.Face)
		}
		c.Centre(row, k.Label, k.Letters)
	}
}

type bigKeyPainting struct {
	BigKey
	size image.Point
}

func (p bigKeyPainting) Paint(dst *image.RGBA) {
	unit, face := max(p.size.Y/24, 1), p.Face.RGB()
	r := image.Rectangle{Max: p.size}.Inset(unit)
	vector.Box(dst, r, 4*unit, vector.Mix(face, canvas.Navy.RGB(), 0.7))
	r = r.Inset(max(unit/2, 1))
	r.Max.Y -= 3 * unit / 2
	vector.Box(dst, r, 7*unit/2, face)
	middle := r.Min.Add(r.Max).Div(2)
	size := min(r.Dy(), r.Dx()) * 7 / 10
	if p.Bump {
		vector.Box(dst, image.Rect(-3*unit, -2*unit, 3*unit, -unit).Add(image.Pt(middle.X, r.Max.Y)), unit, p.Letters.RGB())
		middle.Y -= 2 * unit
	}
	switch first, _ := utf8.DecodeRuneInString(p.Label); {
	case first == spaceBar:
		drawSign(dst, first, middle.Add(image.Pt(0, size*40/100)), size*5/2)
	case signs[first] != nil:
		drawSign(dst, first, middle.Add(image.Pt(0, size*36/100)), size)
	case p.Label != "":
		line := typeface.Set(p.Label)
		size = min(size, int(float32(r.Dx()-2*unit)/line.Width))
		line.Draw(dst, middle.Add(image.Pt(-vector.Round(line.Width*float32(size)/2), size*34/100)), size, p.Letters.RGB())
	}
}

// DrawHand draws the one hand that presses a key, with that finger dark. A low canvas shows its top.
func (g Guide) DrawHand(c canvas.Canvas, code layout.Code) {
	picture := art.Hand(c.Width, 2*c.Height)
	for side, h := range handsOn(g.Hands, []layout.Code{code}) {
		if h.presses != [digits]layout.Code{} {
			h.drawCells(c.Unlabelled(), picture, (c.Width-picture.Width)/2, max(c.Height-picture.Height/2, 0), side, &g.Typist.desk.Theme.Palette)
		}
	}
}
