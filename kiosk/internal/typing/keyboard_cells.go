package typing

import (
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

const keyboardBody = canvas.Grey

// drawCells draws the keyboard between the hands, since in cells they would hide it.
func (k *keyboard) drawCells(c canvas.Canvas) {
	if k.hands[left].used || k.hands[right].used {
		c = c.Inset(k.drawCellHands(c), 0)
	}
	if k.noKeys {
		return
	}
	width := KeyboardWidth(c.Width)
	flat := c.Height < KeyboardRows || width == narrowestKey*keysAcross // gaps would leave no room for both forms
	if flat {
		c = c.Middle(width, FlatKeyboardRows)
		c.Fill(keyboardBody)
	} else {
		c = c.Middle(width+1, KeyboardRows)
		ui.Panel(c, keyboardBody)
	}
	for i, place := range k.caps() {
		from, to := place.X*width/(keysAcross*quarters), (place.X+place.Width)*width/(keysAcross*quarters)
		if flat {
			k.drawCellKey(c.Slice(from, place.Row, to-from, 1), k.keys[i], place.Code)
		} else {
			k.drawCellKey(c.Slice(from+1, 1+2*place.Row, to-from-1, 2), k.keys[i], place.Code)
		}
	}
}

// drawCellKey draws a key in one row, or in a row and a half.
func (k *keyboard) drawCellKey(c canvas.Canvas, key keycap, code layout.Code) {
	face, letters := canvas.White, canvas.Ink
	switch {
	case key.Sunk:
		face = keyboardBody
	case key.Coloured && k.help < MostHelp:
		face = key.Face
	case c.Height == 1: // with no frame round them, white keys would run into the paper
		face = keyboardBody
	}
	c.Block(0, 0, c.Width, 3, face)
	if code == leftBump || code == rightBump {
		c.Block((c.Width-1)/2, 2, 2-c.Width%2, 1, letters)
	}
	if key.Lit { // its lower edge keeps the finger's colour
		c.Rows(0, 1).Fill(k.palette.Bar)
		letters = k.palette.BarText
	}
	label := key.label()
	if key.Badge != 0 {
		label += string(key.Badge)
	} else if key.Lit && k.help > SomeHelp && c.Width >= canvas.Width(label)+2 {
		label = "▶" + label + "◀"
	}
	if key.onCap != 0 && key.Lit {
		label = key.withKeycap(c.Width)
	}
	if label != " " {
		c.Text(min((c.Width-1)/2, (c.Width-canvas.Width(label)+1)/2, c.Width-canvas.Width(label)), 0, label, letters)
	}
}

// withKeycap labels a lit key with its letter and the real key's, or with the real key's
// alone where only one fits: the letter itself is on the paper already.
func (k keycap) withKeycap(width int) string {
	for _, label := range []string{k.label() + " " + string(k.onCap), string(k.legend) + " " + string(k.onCap), string([]rune{k.legend, k.onCap})} {
		if canvas.Width(label) <= width {
			return label
		}
	}
	return string(k.onCap)
}

// drawCellHands returns the width that each hand takes.
func (k *keyboard) drawCellHands(c canvas.Canvas) int {
	least := narrowestKey * keysAcross
	if c.Height >= KeyboardRows {
		least = 4*keysAcross + 1
	}
	picture := art.Hand((c.Width-least)/2, 2*c.Height)
	spare := (c.Width - KeyboardWidth(c.Width-2*picture.Width)) / 2
	margin := max(spare-picture.Width-2, 0)
	for side, h := range k.hands {
		if h.used {
			h.drawCells(c, picture, margin+side*(c.Width-2*margin-picture.Width), 2*c.Height-picture.Height, side, &k.palette)
		}
	}
	return picture.Width
}

func (h hand) drawCells(c canvas.Canvas, picture *art.HandSprite, x, pixelY, side int, palette *ui.Palette) {
	var tips [digits]canvas.Colour
	var raised [digits]bool
	for digit := range digits {
		tips[digit], raised[digit] = palette.Fingers[fingerAt(side, digit)], h.presses[digit] != 0
	}
	picture.Draw(c, x, pixelY, side == right, tips, raised)
}
