package main

import "math"

// point is a place in a cell. The cell spans -8 to 8 across and -16 to 16 down,
// and the origin is level with the middle of a capital letter.
type point struct{ x, y float64 }

// shape returns how far a point is outside it: negative inside.
type shape func(point) float64

// drawSymbols returns the glyphs that are our own.
func drawSymbols(width, height int) map[rune][]byte {
	pixel := 16 / float64(width)
	line := max(pixel, 1.6)
	star := polygon(starPoints(7.3, 3.5)...).grown(0.9)
	arrow := polygon(point{0, -7}, point{6.2, -0.5}, point{1.4, -0.5}, point{1.4, 7},
		point{-1.4, 7}, point{-1.4, -0.5}, point{-6.2, -0.5}).grown(0.8)
	triangle := polygon(point{0, -5}, point{6, 5}, point{-6, 5}).grown(1.2)
	shift := func(top, foot float64) shape {
		return polygon(point{0, top}, point{7.2, top + 8}, point{3.2, top + 8}, point{3.2, foot},
			point{-3.2, foot}, point{-3.2, top + 8}, point{-7.2, top + 8}).grown(0.7)
	}
	shapes := map[rune]shape{
		'★': star,
		'☆': star.outline(line * 0.85),
		'♥': union(disc(-3.7, -3.6, 4), disc(3.7, -3.6, 4), polygon(point{-6.2, -1.8}, point{6.2, -1.8}, point{0, 6.6}).grown(0.9)),
		'✓': stroke(1.9, point{-5.8, 1}, point{-2, 5.6}, point{5.8, -6}),
		'↵': union(stroke(1.7, point{5.8, -7}, point{5.8, 3}, point{-2, 3}), polygon(point{-7.2, 3}, point{-2, -2}, point{-2, 8}).grown(0.7)),
		'⇧': shift(-9, 8).outline(line * 1.1),
		'⇪': union(shift(-10, 2.6), stroke(1.6, point{-2.6, 8}, point{2.6, 8})),
		'↑': arrow, '→': arrow.turned(1), '↓': arrow.turned(2), '←': arrow.turned(3),
		'▲': triangle, '▶': triangle.turned(1), '▼': triangle.turned(2), '◀': triangle.turned(3),
		'●': disc(0, 0, 6.6),
		'○': disc(0, 0, 6.6).outline(line * 1.1),
	}
	glyphs := map[rune][]byte{
		'▀': bitmap(width, height, func(_, y int) bool { return y < height/2 }),
		'▄': bitmap(width, height, func(_, y int) bool { return y >= height/2 }),
		'█': bitmap(width, height, func(int, int) bool { return true }),
	}
	for r, s := range shapes {
		middle := float64(height/2 - width%16/8) // small faces set their capitals a little higher
		glyphs[r] = bitmap(width, height, func(x, y int) bool {
			return s(point{(float64(x)+0.5)*pixel - 8, (float64(y) + 0.5 - middle) * pixel}) <= 0
		})
	}
	return glyphs
}

func bitmap(width, height int, lit func(x, y int) bool) []byte {
	rowBytes := (width + 7) / 8
	rows := make([]byte, rowBytes*height)
	for y := range height {
		for x := range width {
			if lit(x, y) {
				rows[y*rowBytes+x/8] |= 0x80 >> (x % 8)
			}
		}
	}
	return rows
}

// starPoints makes the star a little tall, since a cell has height to spare.
func starPoints(tip, notch float64) []point {
	points := make([]point, 10)
	for i := range points {
		radius := [2]float64{tip, notch}[i%2]
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		points[i] = point{radius * sin, 0.6 - 1.15*radius*cos}
	}
	return points
}

func disc(x, y, radius float64) shape {
	return func(p point) float64 { return math.Hypot(p.x-x, p.y-y) - radius }
}

// stroke is a line through the points, drawn with a round pen.
func stroke(radius float64, points ...point) shape {
	return func(p point) float64 {
		least := math.Inf(1)
		for i, b := range points[1:] {
			a := points[i]
			dx, dy := b.x-a.x, b.y-a.y
			along := min(max(((p.x-a.x)*dx+(p.y-a.y)*dy)/(dx*dx+dy*dy), 0), 1)
			least = min(least, math.Hypot(p.x-a.x-along*dx, p.y-a.y-along*dy))
		}
		return least - radius
	}
}

func polygon(corners ...point) shape {
	corners = append(corners, corners[0])
	edge := stroke(0, corners...)
	return func(p point) float64 {
		distance := edge(p)
		for i, b := range corners[1:] {
			if a := corners[i]; (a.y > p.y) != (b.y > p.y) && p.x < a.x+(p.y-a.y)*(b.x-a.x)/(b.y-a.y) {
				distance = -distance // each edge to the right is a way in or out
			}
		}
		return distance
	}
}

func union(shapes ...shape) shape {
	return func(p point) float64 {
		least := math.Inf(1)
		for _, s := range shapes {
			least = min(least, s(p))
		}
		return least
	}
}

// grown is the shape made plumper, with round corners.
func (s shape) grown(by float64) shape { return func(p point) float64 { return s(p) - by } }

func (s shape) outline(thickness float64) shape {
	return func(p point) float64 { return max(s(p), -s(p)-thickness) }
}

// turned is the shape after some clockwise quarter turns.
func (s shape) turned(quarters int) shape {
	return func(p point) float64 {
		for range quarters {
			p = point{p.y, -p.x}
		}
		return s(p)
	}
}
