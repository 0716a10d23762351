package canvas

// Canvas is a rectangle of a grid with its own origin. Drawing outside it does
// nothing.
type Canvas struct {
	Width, Height int

	grid                     *Grid
	x, y                     int // the origin, on the grid
	left, top, right, bottom int // what may be drawn on, on the grid
	unlabelled               bool
}

// Slice returns a part of the canvas.
func (c Canvas) Slice(x, y, width, height int) Canvas {
	c.x, c.y = c.x+x, c.y+y
	c.Width, c.Height = max(width, 0), max(height, 0)
	c.left, c.top = max(c.left, c.x), max(c.top, c.y)
	c.right, c.bottom = min(c.right, c.x+c.Width), min(c.bottom, c.y+c.Height)
	return c
}

// Rows returns some rows of the canvas, at its full width.
func (c Canvas) Rows(y, height int) Canvas { return c.Slice(0, y, c.Width, height) }

// Inset returns the canvas without a margin on each side.
func (c Canvas) Inset(columns, rows int) Canvas {
	return c.Slice(columns, rows, c.Width-2*columns, c.Height-2*rows)
}

// Middle returns the part of the given size in the middle of the canvas.
func (c Canvas) Middle(width, height int) Canvas {
	width, height = min(width, c.Width), min(height, c.Height)
	return c.Slice((c.Width-width)/2, (c.Height-height)/2, width, height)
}

// Fill paints the whole canvas.
func (c Canvas) Fill(colour Colour) {
	if c.left >= c.right || c.top >= c.bottom {
		return
	}
	first := c.row(c.top)
	for i := range first {
		first[i] = Cell{Rune: ' ', Fg: colour, Bg: colour}
	}
	for y := c.top + 1; y < c.bottom; y++ {
		copy(c.row(y), first)
	}
}

func (c Canvas) row(gridY int) []Cell {
	start := gridY * c.grid.Width
	return c.grid.Cells[start+c.left : start+c.right]
}

func (c *Canvas) cell(x, y int) *Cell {
	x, y = x+c.x, y+c.y
	if x < c.left || x >= c.right || y < c.top || y >= c.bottom {
		return nil
	}
	return &c.grid.Cells[y*c.grid.Width+x]
}

// holds reports whether all of a rectangle of cells may be drawn on.
func (c *Canvas) holds(x, y, width, height int) bool {
	return c.cell(x, y) != nil && c.cell(x+width-1, y+height-1) != nil
}

// Pixel paints one half of a cell. Pixel row 2y is the upper half of row y.
func (c Canvas) Pixel(x, pixelY int, colour Colour) {
	if cell := c.cell(x, pixelY>>1); cell != nil {
		cell.paint(pixelY&1 == 1, colour)
	}
}

// Block paints a rectangle of pixels.
func (c Canvas) Block(x, pixelY, width, height int, colour Colour) {
	if height <= 0 {
		return
	}
	end := pixelY + height
	c.Slice(x, (pixelY+1)>>1, width, end>>1-(pixelY+1)>>1).Fill(colour)
	if pixelY&1 == 1 {
		c.Slice(x, pixelY>>1, width, 1).paintHalves(true, colour)
	}
	if end&1 == 1 {
		c.Slice(x, end>>1, width, 1).paintHalves(false, colour)
	}
}

// paintHalves paints one half of each cell of a canvas that is one row high.
func (c Canvas) paintHalves(lower bool, colour Colour) {
	if c.left >= c.right || c.top >= c.bottom {
		return
	}
	cells := c.row(c.top)
	for i := range cells {
		cells[i].paint(lower, colour)
	}
}

func (cell *Cell) paint(lower bool, colour Colour) {
	if cell.Rune != HalfBlock {
		cell.Fg = cell.Bg
	}
	if lower {
		cell.Bg = colour
	} else {
		cell.Fg = colour
	}
	cell.Rune, cell.Painting = HalfBlock, 0
	if cell.Fg == cell.Bg {
		cell.Rune = ' '
	}
}
