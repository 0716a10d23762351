package art

import (
	"strings"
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
	tip, rest, pointer []point
}

type point struct{ x, y int }

var (
	largeHand = sync.OnceValue(func() *HandSprite { return loadHand("hands/left") })
	smallHand = sync.OnceValue(func() *HandSprite { return loadHand("hands/left-small") })
)

// Hand returns the hand, 18 pixels square or, if small, 10.
func Hand(small bool) *HandSprite {
	if small {
		return smallHand()
	}
	return largeHand()
}

func loadHand(name string) *HandSprite {
	plain := Picture(name)
	h := &HandSprite{Width: plain.Width, Height: plain.Height, plain: plain}
	for y, row := range pictureRows(name) {
		for x, letter := range row {
			if !isFinger(letter) {
				continue
			}
			switch f := &h.fingers[letter-'1']; {
			case len(f.tip) == 0:
				f.tip = []point{{x, y}}
				f.pointer = h.pointerAbove(x, strings.LastIndexByte(row, row[x]), y)
			case y < f.tip[0].y+tipHeight:
				f.tip = append(f.tip, point{x, y})
			default:
				f.rest = append(f.rest, point{x, y})
			}
		}
	}
	return h
}

// pointerAbove returns a triangle that aims at a fingertip. It keeps clear of a
// dark outline, which it would merge with.
func (h *HandSprite) pointerAbove(left, right, top int) []point {
	if _, outlined := h.plain.At(left, top-1); outlined {
		top -= 2
	}
	var pointer []point
	for spread := range 2 {
		for x := max(left-spread, 0); x <= min(right+spread, h.Width-1); x++ {
			pointer = append(pointer, point{x, top - 1 - spread})
		}
	}
	return pointer
}

// Draw paints a left or a right hand. For both, the fingers count from the
// little finger (0) to the thumb (4). Each fingertip has its colour from tips.
// A raised finger has that colour all over and a pointer above it, so that
// colour is never the only cue.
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
			paint(f.rest, tips[i])
			paint(f.pointer, canvas.Ink)
		}
	}
}
