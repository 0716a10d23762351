package vector

import (
	"encoding/binary"
	"image"
	"image/color"
)

// packed is a pixel's four bytes as one number, so that they are mixed at once.
type packed uint32

func pack(c color.RGBA) packed {
	return packed(c.R) | packed(c.G)<<8 | packed(c.B)<<16 | packed(c.A)<<24
}

// scaled returns the pixel with each byte multiplied by share/256.
func (p packed) scaled(share uint32) packed {
	const evenBytes = 0x00ff00ff
	return p&evenBytes*packed(share)>>8&evenBytes | p>>8&evenBytes*packed(share)&^evenBytes
}

// blend lays an opaque colour over a pixel, with a cover from 0 to 255.
func blend(pixel []byte, colour packed, cover uint8) {
	if cover != 0xff {
		below := packed(binary.LittleEndian.Uint32(pixel))
		colour = colour.scaled(uint32(cover)) + below.scaled(256-uint32(cover)) | 0xff<<24
	}
	binary.LittleEndian.PutUint32(pixel, uint32(colour))
}

// row returns the pixels of one row from left up to right.
func row(dst *image.RGBA, left, right, y int) []byte {
	at := dst.PixOffset(left, y)
	return dst.Pix[at : at+4*(right-left)]
}

// Fill paints a rectangle.
func Fill(dst *image.RGBA, r image.Rectangle, colour color.RGBA) {
	if r = r.Intersect(dst.Rect); r.Empty() {
		return
	}
	first := row(dst, r.Min.X, r.Max.X, r.Min.Y)
	blend(first, pack(colour), 0xff)
	for done := 4; done < len(first); done *= 2 {
		copy(first[done:], first[:done])
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(row(dst, r.Min.X, r.Max.X, y), first)
	}
}

// Stamp paints a colour through a mask whose origin is put at a point.
func Stamp(dst *image.RGBA, mask *image.Alpha, at image.Point, colour color.RGBA) {
	stampPart(dst, mask, mask.Rect, at, colour)
}

func stampPart(dst *image.RGBA, mask *image.Alpha, part image.Rectangle, at image.Point, colour color.RGBA) {
	r, ink := part.Add(at).Intersect(dst.Rect), pack(colour)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		pixels := row(dst, r.Min.X, r.Max.X, y)
		for x, cover := range mask.Pix[mask.PixOffset(r.Min.X-at.X, y-at.Y):][:r.Dx()] {
			if cover != 0 {
				blend(pixels[4*x:], ink, cover)
			}
		}
	}
}

// StampReadable is Stamp in black on light pixels and in white on dark ones, for
// a letter that lies across both.
func StampReadable(dst *image.RGBA, mask *image.Alpha, at image.Point) {
	// Squares stand in for the screen's gamma. At this sum both inks are equally clear.
	const black, white, middle = 0xff000000, 0xffffffff, 100 * 116 * 116
	r := mask.Rect.Add(at).Intersect(dst.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		pixels := row(dst, r.Min.X, r.Max.X, y)
		for x, cover := range mask.Pix[mask.PixOffset(r.Min.X-at.X, y-at.Y):][:r.Dx()] {
			if cover == 0 {
				continue
			}
			pixel, ink := pixels[4*x:4*x+4], packed(black)
			if r, g, b := int(pixel[0]), int(pixel[1]), int(pixel[2]); 21*r*r+72*g*g+7*b*b < middle {
				ink = white
			}
			blend(pixel, ink, cover)
		}
	}
}

var discs Cache[int, *image.Alpha]

// Box paints a rectangle whose corners have a radius. With a large one it is a
// circle, or a bar with round ends.
func Box(dst *image.RGBA, r image.Rectangle, radius int, colour color.RGBA) {
	if !r.Overlaps(dst.Rect) {
		return
	}
	radius = max(min(radius, r.Dx()/2, r.Dy()/2), 0)
	in := image.Rectangle{r.Min.Add(image.Pt(radius, radius)), r.Max.Sub(image.Pt(radius, radius))}
	Fill(dst, image.Rect(in.Min.X, r.Min.Y, in.Max.X, in.Min.Y), colour)
	Fill(dst, image.Rect(r.Min.X, in.Min.Y, r.Max.X, in.Max.Y), colour)
	Fill(dst, image.Rect(in.Min.X, in.Max.Y, in.Max.X, r.Max.Y), colour)
	disc := discs.Get(radius, func() *image.Alpha { return newDisc(radius) })
	stampPart(dst, disc, image.Rect(-radius, -radius, 0, 0), in.Min, colour)
	stampPart(dst, disc, image.Rect(0, -radius, radius, 0), image.Pt(in.Max.X, in.Min.Y), colour)
	stampPart(dst, disc, image.Rect(-radius, 0, 0, radius), image.Pt(in.Min.X, in.Max.Y), colour)
	stampPart(dst, disc, image.Rect(0, 0, radius, radius), in.Max, colour)
}

func newDisc(radius int) *image.Alpha {
	disc := image.NewAlpha(image.Rect(-radius, -radius, radius, radius))
	for i := range disc.Pix {
		from := Point{float32(i%disc.Stride-radius) + 0.5, float32(i/disc.Stride-radius) + 0.5}
		disc.Pix[i] = uint8(255 * clamp(float32(radius)+0.5-from.Length()))
	}
	return disc
}

func clamp(share float32) float32 {
	switch {
	case share < 0:
		return 0
	case share > 1:
		return 1
	default:
		return share
	}
}
