package vector

import (
	"encoding/binary"
	"image"
	"image/color"
)

// Ball is a circle.
type Ball struct {
	Point
	Radius float32
}

// Limb is the shape that a ball sweeps on its way to another.
type Limb [2]Ball

// depth returns how far inside the limb a point lies. Outside it is negative.
func (l *Limb) depth(p Point) float32 {
	along, from := l[1].Sub(l[0].Point), p.Sub(l[0].Point)
	share := clamp((from.X*along.X + from.Y*along.Y) / (along.X*along.X + along.Y*along.Y + 1e-6))
	return l[0].Radius + share*(l[1].Radius-l[0].Radius) - from.Sub(along.Mul(share)).Length()
}

// Body is a soft shape. For each pixel it holds how deep inside the shape that
// lies, which gives the outline and the shading, and lets two bodies join.
type Body struct {
	depths *image.Alpha
	spans  [][2]int // of each row: the columns that are not far outside
}

const (
	// edge is the stored depth of the outline. 0 is far outside and 255 deep inside.
	edge = 64
	// steps is the number of depths from the outline to the deepest that is told apart.
	steps = 255 - edge
)

// NewBody joins limbs that are measured in pixels. Depths are told apart up to deepest.
func NewBody(deepest float32, limbs ...Limb) *Body {
	margin := deepest * edge / steps
	boxes := make([]image.Rectangle, len(limbs))
	var bounds image.Rectangle
	for i, limb := range limbs {
		for _, ball := range limb {
			reach := Point{ball.Radius + margin + 1, ball.Radius + margin + 1}
			boxes[i] = boxes[i].Union(image.Rectangle{ball.Sub(reach).Pixel(), ball.Add(reach).Pixel()})
		}
		bounds = bounds.Union(boxes[i])
	}
	b := &Body{image.NewAlpha(bounds), make([][2]int, bounds.Dy())}
	for i, box := range boxes {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			depths := b.depths.Pix[b.depths.PixOffset(box.Min.X, y):][:box.Dx()]
			for x, before := range depths {
				if before != 255 {
					depth := limbs[i].depth(Point{float32(box.Min.X+x) + 0.5, float32(y) + 0.5})
					depths[x] = max(before, uint8(255*clamp((depth+margin)/(deepest+margin))))
				}
			}
		}
	}
	for y := range b.spans {
		depths, from, to := b.depths.Pix[y*b.depths.Stride:], 0, bounds.Dx()
		for from < to && depths[from] == 0 {
			from++
		}
		for from < to && depths[to-1] == 0 {
			to--
		}
		b.spans[y] = [2]int{bounds.Min.X + from, bounds.Min.X + to}
	}
	return b
}

// Bounds returns all that drawing the body may touch.
func (b *Body) Bounds() image.Rectangle { return b.depths.Rect }

// row returns the depths of a row between two columns, and the column of the first.
func (b *Body) row(left, right, y int) ([]uint8, int) {
	if y < b.depths.Rect.Min.Y || y >= b.depths.Rect.Max.Y {
		return nil, left
	}
	span := b.spans[y-b.depths.Rect.Min.Y]
	from, to := max(left, span[0]), min(right, span[1])
	if from >= to {
		return nil, left
	}
	return b.depths.Pix[b.depths.PixOffset(from, y):][:to-from], from
}

// Skin gives each depth of a body its colour.
type Skin [256]packed

// Band is the colour of a skin at a depth in pixels. Alpha is premultiplied.
type Band struct {
	Depth  float32
	Colour color.RGBA
}

// NewSkin blends between bands, from the outermost inwards, for bodies that were made with deepest.
func NewSkin(deepest float32, bands ...Band) *Skin {
	var skin Skin
	for i := range skin {
		depth, colour := float32(i-edge)*deepest/steps, bands[0].Colour
		for n, inner := range bands[1:] {
			if outer := bands[n]; depth > outer.Depth {
				colour = Mix(outer.Colour, inner.Colour, clamp((depth-outer.Depth)/(inner.Depth-outer.Depth)))
			}
		}
		skin[i] = pack(colour)
	}
	skin[0] = 0
	return &skin
}

func (s *Skin) cover(pixels []byte, depths []uint8, strength uint32) {
	for x, depth := range depths {
		colour := s[depth]
		if colour == 0 {
			continue
		}
		if strength < 256 {
			colour = colour.scaled(strength)
		}
		pixel := pixels[4*x : 4*x+4]
		if alpha := uint32(colour >> 24); alpha != 0xff {
			colour += packed(binary.LittleEndian.Uint32(pixel)).scaled(255 - alpha)
		}
		binary.LittleEndian.PutUint32(pixel, uint32(colour)|0xff<<24)
	}
}

// Draw paints the body with its origin at a point.
func (b *Body) Draw(dst *image.RGBA, at image.Point, skin *Skin) {
	b.DrawFading(dst, at, skin, b.Bounds().Max.Y, b.Bounds().Max.Y+1)
}

// DrawFading paints the body so that it fades away between two of its own rows.
func (b *Body) DrawFading(dst *image.RGBA, at image.Point, skin *Skin, full, gone int) {
	r := b.Bounds().Intersect(dst.Rect.Sub(at))
	for y := r.Min.Y; y < min(r.Max.Y, gone); y++ {
		if depths, x := b.row(r.Min.X, r.Max.X, y); depths != nil {
			skin.cover(row(dst, at.X+x, at.X+x+len(depths), at.Y+y), depths, uint32(min(256*(gone-y)/(gone-full), 256)))
		}
	}
}

// DrawJoined paints the body and others as one, with round corners where they grow out of it.
func (b *Body) DrawJoined(dst *image.RGBA, at image.Point, skin *Skin, others ...*Body) {
	r := b.Bounds()
	for _, other := range others {
		r = r.Union(other.Bounds())
	}
	r = r.Intersect(dst.Rect.Sub(at))
	joined := make([]uint8, r.Dx())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		clear(joined)
		for _, other := range others {
			depths, x := other.row(r.Min.X, r.Max.X, y)
			into := joined[x-r.Min.X:][:len(depths)]
			for i, depth := range depths {
				into[i] = max(into[i], depth)
			}
		}
		depths, x := b.row(r.Min.X, r.Max.X, y)
		into := joined[x-r.Min.X:][:len(depths)]
		for i, depth := range depths {
			into[i] = smoothMax(into[i], depth)
		}
		skin.cover(row(dst, at.X+r.Min.X, at.X+r.Max.X, at.Y+y), joined, 256)
	}
}

// smoothMax is a little more than the greater of two depths that are nearly equal.
func smoothMax(a, b uint8) uint8 {
	more, less := int(max(a, b)), int(min(a, b))
	near := max(min(edge, less)-(more-less), 0)
	return uint8(min(more+near*near/(4*edge), 255))
}
