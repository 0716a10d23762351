package vector

import (
	"image"
	"image/draw"
	"math"

	raster "golang.org/x/image/vector"
)

// Path is one or more closed outlines.
type Path []Step

// Step takes a path's pen to a point.
type Step struct {
	Kind     StepKind
	To       Point
	Controls [2]Point // of a curve
}

// StepKind says how the pen gets there.
type StepKind uint8

// The kinds of step.
const (
	Move  StepKind = iota // begins an outline
	Line                  // straight
	Curve                 // a cubic Bézier curve
)

// Polygon returns the outline through these corners.
func Polygon(corners ...Point) Path {
	path := make(Path, len(corners))
	for i, corner := range corners {
		path[i] = Step{Kind: Line, To: corner}
	}
	path[0].Kind = Move
	return path
}

// Bounds returns the corners of a box that holds the path and its origin.
func (p Path) Bounds() (least, most Point) {
	for _, step := range p {
		for _, at := range [...]Point{step.To, step.Controls[0], step.Controls[1]} {
			least, most = Point{min(least.X, at.X), min(least.Y, at.Y)}, Point{max(most.X, at.X), max(most.Y, at.Y)}
		}
	}
	return least, most
}

// Mask returns the inside of the path, at so many pixels to its unit.
func (p Path) Mask(scale float32) *image.Alpha {
	least, most := p.Bounds()
	down := func(x float32) int { return int(math.Floor(float64(x * scale))) }
	bounds := image.Rect(down(least.X), down(least.Y), -down(-most.X), -down(-most.Y))
	mask := image.NewAlpha(bounds)
	if bounds.Empty() {
		return mask
	}
	pen := raster.NewRasterizer(bounds.Dx(), bounds.Dy())
	pen.DrawOp = draw.Src
	place := func(at Point) Point { return at.Mul(scale).Sub(Point{float32(bounds.Min.X), float32(bounds.Min.Y)}) }
	for _, step := range p {
		switch to := place(step.To); step.Kind {
		case Move:
			pen.ClosePath()
			pen.MoveTo(to.X, to.Y)
		case Line:
			pen.LineTo(to.X, to.Y)
		case Curve:
			first, second := place(step.Controls[0]), place(step.Controls[1])
			pen.CubeTo(first.X, first.Y, second.X, second.Y, to.X, to.Y)
		}
	}
	pen.ClosePath()
	pen.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}
