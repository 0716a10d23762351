package art

import (
	"image"
	"image/color"
	"math"

	"keyreef/kiosk/internal/vector"
)

// A smooth hand is a left one, measured in keys from the middle of its four
// resting fingertips. Its digits count from the little finger to the thumb.
var digits = [fingerCount]struct{ knuckle, tip vector.Ball }{
	{ball(-1.16, 2.05, 0.42), ball(-1.5, 0.08, 0.345)},
	{ball(-0.46, 1.95, 0.44), ball(-0.5, 0.02, 0.385)},
	{ball(0.36, 1.9, 0.45), ball(0.5, 0, 0.395)},
	{ball(1.15, 2.05, 0.46), ball(1.5, 0.02, 0.39)},
	{ball(0.85, 3.35, 0.72), ball(2.42, 1.92, 0.41)},
}

var palm = []vector.Limb{
	{ball(-0.86, 2.25, 0.72), ball(-0.1, 2.25, 0.82)},
	{ball(-0.1, 2.25, 0.82), ball(0.85, 2.3, 0.72)},
	{ball(-0.86, 2.25, 0.72), ball(-0.42, 3.2, 1.1)},
	{ball(0.85, 2.3, 0.72), ball(0.4, 3.2, 1.05)},
	{ball(-0.05, 2.9, 1.3), ball(-0.15, 4, 1.12)},
	{ball(-0.15, 4, 1.12), ball(-0.35, 5.2, 1.18)},
}

const (
	// A finger stretches this far, and this far to a side. For more, the hand moves.
	longestReach, widestReach = 3.3, 1.6
	// shadedDepth is how far in from its outline a hand is shaded.
	shadedDepth = 0.22
)

func ball(x, y, radius float32) vector.Ball {
	return vector.Ball{Point: vector.Point{X: x, Y: y}, Radius: radius}
}

// SmoothHand is a hand on a keyboard, at the screen's own resolution.
type SmoothHand struct {
	Right   bool
	KeySize int         // in screen pixels
	Home    image.Point // the middle of the four fingertips at rest
	Colours HandColours
	Fingers [fingerCount]SmoothFinger // from the little finger to the thumb
}

// SmoothFinger is what one finger does.
type SmoothFinger struct {
	Nail    color.RGBA
	Pressed bool
	Reach   image.Point // from where its tip rests to where it presses
}

// HandColours are the colours of a smooth hand.
type HandColours struct {
	Skin, Outline color.RGBA
	Opacity       float32    // of the skin
	Pressed, Rim  color.RGBA // of a finger that presses
}

// Tip returns where a finger's tip rests.
func (h SmoothHand) Tip(digit int) image.Point {
	return h.Home.Add(h.scaled(digits[digit].tip).Pixel())
}

func (h SmoothHand) scaled(b vector.Ball) vector.Ball {
	if h.Right {
		b.X = -b.X
	}
	return vector.Ball{Point: b.Mul(float32(h.KeySize)), Radius: b.Radius * float32(h.KeySize)}
}

// carried returns how far the whole hand moves for a key that no finger could stretch to.
func (h SmoothHand) carried() image.Point {
	key := float32(h.KeySize)
	for i, f := range h.Fingers {
		reach := vector.Point{X: float32(f.Reach.X), Y: float32(f.Reach.Y)}
		move := vector.Point{X: reach.X - min(max(reach.X, -widestReach*key), widestReach*key)}
		finger := h.scaled(digits[i].tip).Add(reach).Sub(move).Sub(h.scaled(digits[i].knuckle).Point)
		if length := finger.Length(); length > longestReach*key {
			move = move.Add(finger.Mul(1 - longestReach*key/length))
		}
		if move.Length() > key/4 {
			return move.Pixel()
		}
	}
	return image.Point{}
}

// handPart names a palm, or a finger in one position.
type handPart struct {
	right   bool
	keySize int
	digit   int
	reach   image.Point
}

type fingerBodies struct{ finger, nail *vector.Body }

var (
	palms   vector.Cache[handPart, *vector.Body]
	fingers vector.Cache[handPart, fingerBodies]
	skins   vector.Cache[skinFor, *vector.Skin]
)

func (h SmoothHand) depth() float32 { return shadedDepth * float32(h.KeySize) }

func (h SmoothHand) palm() *vector.Body {
	return palms.Get(handPart{right: h.Right, keySize: h.KeySize}, func() *vector.Body {
		limbs := make([]vector.Limb, len(palm))
		for i, limb := range palm {
			limbs[i] = vector.Limb{h.scaled(limb[0]), h.scaled(limb[1])}
		}
		return vector.NewBody(h.depth(), limbs...)
	})
}

func (h SmoothHand) finger(digit int) fingerBodies {
	var reach image.Point
	if h.Fingers[digit].Pressed {
		reach = h.Fingers[digit].Reach.Sub(h.carried())
	}
	return fingers.Get(handPart{h.Right, h.KeySize, digit, reach}, func() fingerBodies {
		knuckle, tip := h.scaled(digits[digit].knuckle), h.scaled(digits[digit].tip)
		tip.Point = tip.Add(vector.Point{X: float32(reach.X), Y: float32(reach.Y)})
		// The finger leaves the hand nearly straight, and curves towards its key.
		const joints = 5
		bend := knuckle.Add(tip.Point).Mul(0.5).Sub(vector.Point{X: 0.2 * float32(reach.X), Y: 0.05 * float32(max(reach.X, -reach.X))})
		limbs, from := make([]vector.Limb, joints), knuckle
		for i := range limbs {
			t := float32(i+1) / joints
			at := knuckle.Mul((1 - t) * (1 - t)).Add(bend.Mul(2 * t * (1 - t))).Add(tip.Mul(t * t))
			limbs[i] = vector.Limb{from, {Point: at, Radius: knuckle.Radius + t*(tip.Radius-knuckle.Radius)}}
			from = limbs[i][1]
		}
		back := bend.Sub(tip.Point)
		back = back.Mul(tip.Radius / back.Length())
		nail := vector.Limb{{Point: tip.Sub(back.Mul(0.1)), Radius: 0.54 * tip.Radius}, {Point: tip.Add(back.Mul(0.14)), Radius: 0.52 * tip.Radius}}
		return fingerBodies{vector.NewBody(h.depth(), limbs...), vector.NewBody(h.depth(), nail)}
	})
}

// skinFor is a fill inside a line.
type skinFor struct {
	keySize    int
	fill, line color.RGBA
	thickness  float32 // of the line, in keys
	opacity    float32
}

func (s skinFor) skin() *vector.Skin {
	return skins.Get(s, func() *vector.Skin {
		key, nothing := float32(s.keySize), color.RGBA{}
		line := max(s.thickness*key, 1.2)
		return vector.NewSkin(shadedDepth*key,
			vector.Band{Depth: -0.6, Colour: nothing},
			vector.Band{Depth: 0.6, Colour: s.line},
			vector.Band{Depth: line - 0.5, Colour: s.line},
			vector.Band{Depth: line + 0.5, Colour: vector.Mix(nothing, vector.Mix(s.fill, s.line, 0.16), s.opacity)},
			vector.Band{Depth: shadedDepth * key * 0.9, Colour: vector.Mix(nothing, s.fill, s.opacity)})
	})
}

// Draw paints the hand, and the nails of the fingers that rest.
func (h SmoothHand) Draw(dst *image.RGBA) {
	at := h.Home.Add(h.carried())
	var parts, nails [fingerCount]*vector.Body
	for i := range parts {
		bodies := h.finger(i)
		parts[i], nails[i] = bodies.finger, bodies.nail
	}
	h.palm().DrawJoined(dst, at, skinFor{h.KeySize, h.Colours.Skin, h.Colours.Outline, 0.04, h.Colours.Opacity}.skin(), parts[:]...)
	for i, f := range h.Fingers {
		if !f.Pressed {
			nails[i].Draw(dst, at, skinFor{h.KeySize, f.Nail, h.Colours.Outline, 0.015, 1}.skin())
		}
	}
}

// DrawPressed paints the fingers that press, in a colour that fades into the hand.
func (h SmoothHand) DrawPressed(dst *image.RGBA) {
	at := h.Home.Add(h.carried())
	for i, f := range h.Fingers {
		if f.Pressed {
			h.drawHomeRing(dst, i)
			bodies, knuckle := h.finger(i), h.scaled(digits[i].knuckle).Pixel().Y
			skin := skinFor{h.KeySize, h.Colours.Pressed, h.Colours.Rim, 0.055, 1}.skin()
			bodies.finger.DrawFading(dst, at, skin, knuckle-h.KeySize*2/5, knuckle+h.KeySize/5)
			bodies.nail.Draw(dst, at, skinFor{h.KeySize, f.Nail, f.Nail, 0.015, 1}.skin())
		}
	}
}

// homeRing returns the ring that shows where a reaching finger has come from.
func (h SmoothHand) homeRing(digit int) image.Rectangle {
	return image.Rectangle{h.Tip(digit), h.Tip(digit)}.Inset(-h.KeySize * 3 / 10)
}

func (h SmoothHand) drawHomeRing(dst *image.RGBA, digit int) {
	const dots = 10
	if h.Fingers[digit].Reach == (image.Point{}) {
		return
	}
	dot := max(h.KeySize/22, 1)
	radius := float32(h.homeRing(digit).Dx()/2 - dot - 1)
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / dots)
		at := h.Tip(digit).Add(vector.Point{X: float32(cos), Y: float32(sin)}.Mul(radius).Pixel())
		vector.Box(dst, image.Rectangle{at, at}.Inset(-dot), dot, h.Colours.Pressed)
	}
}

// Changes returns where the hand looks different from the same hand in another pose.
func (h SmoothHand) Changes(old SmoothHand) []image.Rectangle {
	var changed []image.Rectangle
	moved := h.carried() != old.carried()
	for _, hand := range [...]SmoothHand{h, old} {
		at := hand.Home.Add(hand.carried())
		for i := range hand.Fingers {
			if moved || h.Fingers[i] != old.Fingers[i] {
				changed = append(changed, hand.finger(i).finger.Bounds().Add(at).Union(hand.homeRing(i)))
			}
		}
		if moved {
			changed = append(changed, hand.palm().Bounds().Add(at))
		}
	}
	return changed
}
