package typing

import (
	"image"
	"image/color"
	"slices"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/typeface"
	"keyreef/kiosk/internal/vector"
)

// Lengths of the sharp keyboard, in keys.
const (
	frame    = 0.16 // round the keys
	keyGap   = 0.05
	restsAt  = 0.92 // a fingertip's middle, from the top of its key: the letter stays clear above it
	headroom = 0.3  // for a lit key in the top row
	// The backs of the hands take this much below the keys, and less in a low picture.
	mostPalm, leastPalm = 1.6, 0.45
	roomyKey            = 56 // screen pixels
	keyForTwo           = 30 // a smaller key has no room for the real key's letter
)

// keyboardPainting is a keyboard with the hands lying on it.
type keyboardPainting struct {
	keyboard
	keySize int
	corner  image.Point // of the first key
}

func (k *keyboard) paint(c canvas.Canvas) {
	size, below := c.ScreenSize(), float32(headroom)
	hasHands := k.hands[left].used || k.hands[right].used
	if hasHands {
		below = min(max(float32(size.Y)/roomyKey-keysDown-headroom, leastPalm), mostPalm)
	}
	key := min(float32(size.X)/(keysAcross+2*headroom), float32(size.Y)/(headroom+keysDown+below))
	p := keyboardPainting{keyboard: *k, keySize: max(int(key), 4)}
	p.corner = image.Pt((size.X-keysAcross*p.keySize)/2, (size.Y-keysDown*p.keySize)/2)
	if hasHands { // they come in from the lower edge
		p.corner.Y = size.Y - p.pixels(keysDown+below)
	}
	c.Paint(p)
	c.LabelPainted(canvas.Picture, "keyboard", p.body())
	for i, place := range k.caps() {
		if key := k.keys[i]; key.Lit {
			c.LabelPainted(canvas.Picture, "key", p.glow(place))
		} else if key.Badge != 0 {
			c.LabelPainted(canvas.PaintedWords, key.label()+string(key.Badge), p.area(place))
		}
	}
}

func (p *keyboardPainting) pixels(keys float32) int { return vector.Round(keys * float32(p.keySize)) }

func (p *keyboardPainting) body() image.Rectangle {
	return image.Rect(0, 0, keysAcross*p.keySize, keysDown*p.keySize).Add(p.corner).Inset(-p.pixels(frame) + 1)
}

// area returns a key with its share of the gaps.
func (p *keyboardPainting) area(place layout.Cap) image.Rectangle {
	return image.Rect(place.X*p.keySize/quarters, place.Row*p.keySize, (place.X+place.Width)*p.keySize/quarters, (place.Row+1)*p.keySize).Add(p.corner)
}

// glow returns a lit key with the ring round it. It grows upwards, away from its finger.
func (p *keyboardPainting) glow(place layout.Cap) image.Rectangle {
	if place.Code == input.KeySpace {
		return p.area(place).Inset(-p.pixels(0.08 + 0.03*float32(p.help)))
	}
	r := p.area(place).Inset(-p.pixels(0.17 + 0.06*float32(p.help)))
	r.Min.Y = max(r.Min.Y-p.pixels(0.12+0.08*float32(p.help)), p.corner.Y-p.pixels(headroom)+1)
	r.Max.Y = p.area(place).Max.Y + p.pixels(0.06)
	return r
}

// keyboardColours are the sharp keyboard's, which are not bound to the sixteen.
type keyboardColours struct {
	body, edge, key, sunk, glow color.RGBA
	tint                        float32 // how much of its colour a coloured key takes
	hands                       art.HandColours
}

func (p *keyboardPainting) colours() keyboardColours {
	white, ink, cursor := canvas.White.RGB(), canvas.Ink.RGB(), p.palette.Cursor.RGB()
	c := keyboardColours{
		body: rgb(0xdbe6f5), edge: rgb(0x7f9cc4), key: white, sunk: rgb(0xa9b4c6), glow: canvas.Yellow.RGB(), tint: 0.5,
		hands: art.HandColours{Skin: rgb(0xffd6ae), Outline: rgb(0xbf7d4e), Opacity: 0.86, Pressed: cursor, Rim: rgb(0x0b2550)},
	}
	if p.palette.Paper == canvas.Ink {
		c = keyboardColours{
			body: rgb(0), edge: rgb(0), key: rgb(0x262c45), sunk: rgb(0x5b6378), glow: white, tint: 0.2,
			hands: art.HandColours{Skin: rgb(0x323c63), Outline: rgb(0x606c98), Opacity: 0.9, Pressed: cursor, Rim: ink},
		}
	}
	if p.noKeys {
		c.hands.Opacity = 1
	}
	return c
}

func rgb(value uint32) color.RGBA {
	return color.RGBA{uint8(value >> 16), uint8(value >> 8), uint8(value), 0xff}
}

// Paint draws the letters last, so that they can be read through the hands.
func (p keyboardPainting) Paint(dst *image.RGBA) {
	colours, places := p.colours(), p.caps()
	if p.noKeys {
		places = nil
	} else {
		vector.Box(dst, p.body(), p.pixels(0.3), colours.edge)
		vector.Box(dst, p.body().Inset(p.pixels(0.04)), p.pixels(0.26), colours.body)
	}
	for i, place := range places {
		if p.area(place).Overlaps(dst.Rect) {
			p.paintFace(dst, place, p.keys[i], &colours)
		}
	}
	// A lit key rises above the resting fingers, but for the space bar, which they all cross.
	hands := p.smoothHands()
	p.paintLit(dst, places, colours.glow, true)
	for _, h := range hands {
		h.Draw(dst)
	}
	p.paintLit(dst, places, colours.glow, false)
	for _, h := range hands {
		h.DrawPressed(dst)
	}
	p.paintLegends(dst, places)
}

func (p *keyboardPainting) paintLit(dst *image.RGBA, places []layout.Cap, glow color.RGBA, spaceBar bool) {
	for i, place := range places {
		if p.keys[i].Lit && spaceBar == (place.Code == input.KeySpace) {
			ring, radius := p.pixels(0.08+0.03*float32(p.help)), p.pixels(0.28)
			vector.Box(dst, p.glow(place), radius, glow)
			vector.Box(dst, p.glow(place).Inset(ring), radius-ring, p.palette.Cursor.RGB())
		}
	}
}

func (p *keyboardPainting) paintFace(dst *image.RGBA, place layout.Cap, key keycap, colours *keyboardColours) {
	face, r, radius := colours.key, p.area(place).Inset(p.pixels(keyGap)), p.pixels(0.15)
	switch {
	case key.Sunk:
		face = colours.sunk
	case key.Coloured && p.help < MostHelp:
		face = vector.Mix(face, key.Face.RGB(), colours.tint)
	}
	side := r
	side.Min.Y = r.Max.Y - 3*radius
	vector.Box(dst, side, radius, vector.Mix(face, colours.edge, 0.5))
	r.Max.Y -= p.pixels(0.06)
	vector.Box(dst, r, radius, face)
	if place.Code == leftBump || place.Code == rightBump {
		middle := image.Pt((r.Min.X+r.Max.X)/2, r.Max.Y-p.pixels(0.12))
		vector.Box(dst, image.Rect(-p.pixels(0.16), -p.pixels(0.06), p.pixels(0.16), 0).Add(middle), p.keySize, colours.edge)
	}
}

func (p *keyboardPainting) paintLegends(dst *image.RGBA, places []layout.Cap) {
	for i, place := range places {
		key, r := p.keys[i], p.area(place)
		if key.legend == ' ' && key.Badge == 0 || !p.glow(place).Overlaps(dst.Rect) {
			continue
		}
		if !key.Lit {
			size, baseline := p.pixels(0.48), r.Min.Y+p.pixels(0.52)
			if key.Badge != 0 {
				drawSign(dst, key.Badge, image.Pt(r.Max.X-p.pixels(0.27), r.Max.Y-p.pixels(0.18)), p.pixels(0.4))
				r.Max.X -= p.pixels(0.22)
			}
			if key.onCap != 0 && p.keySize >= keyForTwo {
				drawCharacter(dst, key.onCap, image.Pt(r.Max.X-p.pixels(0.22), r.Min.Y+p.pixels(0.8)), p.pixels(0.3), p.keycapInk())
				r.Max.X -= p.pixels(0.2)
			}
			drawSign(dst, key.legend, image.Pt((r.Min.X+r.Max.X)/2, baseline), size)
			continue
		}
		if key.onCap != 0 {
			p.paintKeycap(dst, place, key.onCap)
		}
		at, size := image.Pt((r.Min.X+r.Max.X)/2, p.glow(place).Min.Y+p.pixels(0.72+0.1*float32(p.help))), p.pixels(0.7+0.08*float32(p.help))
		if key.second == 0 {
			drawSign(dst, key.legend, at, size)
			continue
		}
		forms := typeface.Set(key.label())
		size = min(size, int(float32(p.glow(place).Dx()-p.pixels(0.24))/forms.Width))
		forms.DrawReadable(dst, at.Sub(image.Pt(vector.Round(forms.Width*float32(size)/2), 0)), size)
	}
}

// keycapInk is quieter than a key's own letter.
func (p *keyboardPainting) keycapInk() canvas.Colour {
	if p.palette.Paper == canvas.Ink {
		return canvas.Grey
	}
	return canvas.Navy
}

// paintKeycap shows a little real key at the foot of a lit one, to look for on the desk.
func (p *keyboardPainting) paintKeycap(dst *image.RGBA, place layout.Cap, onCap rune) {
	corner, size := p.glow(place).Max, p.pixels(0.52)
	r := image.Rectangle{Min: corner.Sub(image.Pt(size, size)), Max: corner}
	vector.Box(dst, r, size/5, canvas.Ink.RGB())
	vector.Box(dst, r.Inset(max(size/16, 1)), size/6, canvas.White.RGB())
	drawCharacter(dst, onCap, image.Pt((r.Min.X+r.Max.X)/2, r.Max.Y-size*22/100), size*8/10, canvas.Ink)
}

// fingertip returns where a finger presses a key. On a wide key that is the end nearest to x.
func (p *keyboardPainting) fingertip(code layout.Code, x int) image.Point {
	var r image.Rectangle
	for _, place := range p.caps() {
		if place.Code == code { // the lower part of an Enter of two rows
			r = p.area(place)
		}
	}
	return image.Pt(min(max(x, r.Min.X+p.keySize/2), r.Max.X-p.keySize/2), r.Min.Y+p.pixels(restsAt))
}

func (p *keyboardPainting) smoothHands() []art.SmoothHand {
	hands := make([]art.SmoothHand, 0, len(p.hands))
	for side, h := range p.hands {
		if !h.used {
			continue
		}
		smooth := art.SmoothHand{
			Right: side == right, KeySize: p.keySize, Colours: p.colours().hands,
			Home: p.fingertip(h.home[0], 0).Add(p.fingertip(h.home[thumb-1], 0)).Div(2),
		}
		for digit, key := range h.presses {
			finger := &smooth.Fingers[digit]
			finger.Nail = vector.Mix(canvas.White.RGB(), p.palette.Fingers[fingerAt(side, digit)].RGB(), 0.7)
			if finger.Pressed = key != 0; finger.Pressed && key != h.home[digit] {
				finger.Reach = p.fingertip(key, smooth.Tip(digit).X).Sub(smooth.Tip(digit))
			}
		}
		hands = append(hands, smooth)
	}
	return hands
}

// Changes returns the keys and the fingers that differ.
func (p keyboardPainting) Changes(before canvas.Painting) []image.Rectangle {
	old := before.(keyboardPainting)
	rest := old
	rest.keys, rest.hands[left].presses, rest.hands[right].presses = p.keys, p.hands[left].presses, p.hands[right].presses
	if max(old.help, p.help) < MostHelp { // only the lit keys grow
		rest.help = p.help
	}
	if rest != p {
		return everywhere
	}
	var changed []image.Rectangle
	for i, place := range p.caps() {
		if p.keys[i] != old.keys[i] || p.keys[i].Lit && p.help != old.help {
			changed = append(changed, p.glow(place).Union(old.glow(place)))
		}
	}
	oldHands := old.smoothHands()
	for i, h := range p.smoothHands() {
		changed = append(changed, h.Changes(oldHands[i])...)
	}
	return joinOverlaps(changed)
}

// joinOverlaps puts rectangles together wherever that leaves less to paint.
func joinOverlaps(rectangles []image.Rectangle) []image.Rectangle {
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	for i := len(rectangles) - 1; i > 0; i-- {
		r := rectangles[i]
		if at := slices.IndexFunc(rectangles[:i], func(other image.Rectangle) bool { return area(r.Union(other)) <= area(r)+area(other) }); at >= 0 {
			rectangles[at] = rectangles[at].Union(r)
			rectangles = slices.Delete(rectangles, i, i+1)
		}
	}
	return rectangles
}

// everywhere is the change from a painting that has little in common.
var everywhere = []image.Rectangle{image.Rect(0, 0, 1<<16, 1<<16)}
