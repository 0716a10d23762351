package art

import (
	"sync"

	"keyreef/kiosk/internal/canvas"
)

const (
	fingerCount = 5
	tipHeight   = 2
	skinLetter  = 'a'
)

// isFinger reports whether a letter of a picture file is one of the digits that
// stand for a hand's fingers, from 1 (little finger) to 5 (thumb).
func isFinger(letter rune) bool { return letter >= '1' && letter < '1'+fingerCount }

// HandSprite is the back of a hand, fingers up, that can show which finger to use.
type HandSprite struct {
	Width, Height int

	plain   *Sprite
	fingers [fingerCount]finger
}

type finger struct {
	tip, raised []point
}

type point struct{ x, y int }

var (
	largeHand  = sync.OnceValue(func() *HandSprite { return loadHand("hands/left") })
	smallHand  = sync.OnceValue(func() *HandSprite { return loadHand("hands/left-small") })
	narrowHand = sync.OnceValue(func() *HandSprite { return loadHand("hands/left-narrow") })
)

// Hand returns the largest hand that fits in so many pixels: 18 by 18, 14 by 10 or 10 by 10.
func Hand(width, height int) *HandSprite {
	for _, hand := range [...]*HandSprite{largeHand(), smallHand()} {
		if hand.Width <= width && hand.Height <= height {
			return hand
		}
	}
	return narrowHand()
}

func loadHand(name string) *HandSprite {
	plain := Picture(name)
	h := &HandSprite{Width: plain.Width, Height: plain.Height, plain: plain}
	for y, row := range pictureRows(name) {
		for x, letter := range row {
			if !isFinger(letter) {
				continue
			}
			f := &h.fingers[letter-'1']
			if len(f.tip) == 0 || y < f.tip[0].y+tipHeight {
				f.tip = append(f.tip, point{x, y})
			}
			f.raised = append(f.raised, point{x, y})
		}
	}
	return h
}

// Draw paints a left or a right hand. For both, the fingers count from the
// little finger (0) to the thumb (4). Each fingertip has its colour from tips.
// A raised finger is dark all over, which shows without any sense of colour.
func (h *HandSprite) Draw(c canvas.Canvas, x, pixelY int, right bool, tips [5]canvas.Colour, raised [5]bool) {
	plain, origin, direction := h.plain, x, 1
	if right {
		plain, origin, direction = plain.Mirrored(), x+h.Width-1, -1
	}
	plain.Draw(c, x, pixelY)
	paint := func(points []point, colour canvas.Colour) {
		for _, p := range points {
			c.Pixel(origin+direction*p.x, pixelY+p.y, colour)
		}
	}
	for i, f := range h.fingers {
		paint(f.tip, tips[i])
		if raised[i] {
			paint(f.raised, canvas.Navy)
		}
	}
}
