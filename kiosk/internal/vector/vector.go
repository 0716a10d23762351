// Package vector draws smooth shapes in the pixels of an image: boxes with round
// corners, outlines such as letters, and soft bodies such as hands.
//
// Working out a shape is slow and stamping it is quick, so shapes become masks
// or fields, which their users keep. All drawing stays inside the image's
// bounds: to repaint a part, draw everything again on a sub-image.
package vector

import (
	"image"
	"image/color"
	"math"
)

// Point is a place, with Y growing downwards.
type Point struct{ X, Y float32 }

// Add returns the sum of two points.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the way from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns the point scaled.
func (p Point) Mul(by float32) Point { return Point{p.X * by, p.Y * by} }

// Length returns the distance from the origin.
func (p Point) Length() float32 { return float32(math.Sqrt(float64(p.X*p.X + p.Y*p.Y))) }

// Pixel returns the nearest whole point.
func (p Point) Pixel() image.Point { return image.Pt(Round(p.X), Round(p.Y)) }

// Round returns the nearest whole number.
func Round(x float32) int { return int(math.Floor(float64(x) + 0.5)) }

// Mix returns the colour that lies a share of the way from one to another.
func Mix(from, to color.RGBA, share float32) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share + 0.5) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), mix(from.A, to.A)}
}

// Contrast returns the ratio that WCAG 2 defines, from 1 to 21.
func Contrast(a, b color.RGBA) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

func luminance(c color.RGBA) float64 {
	linear := func(value uint8) float64 {
		if v := float64(value) / 255; v > 0.04045 {
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		return float64(value) / 255 / 12.92
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
