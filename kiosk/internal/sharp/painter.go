package sharp

import (
	"image"
	"reflect"
	"slices"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/framebuffer"
)

// picture is a painting that has been painted over some tiles. Both lists go row by row.
type picture struct {
	subject
	beneath, tiles []*tile
}

type subject struct {
	painting canvas.Painting
	size     image.Point // in cells
}

// painter turns paintings into tiles, and remembers them.
type painter struct {
	tiles    *tileSet
	pictures map[subject][]*picture
	listed   int // the bytes of the pictures' lists
	budget   int // in bytes, for the lists and the tiles
	kept     int // what the last frame alone needed when the budget was last spent

	frame, before []*picture // of this frame and the one before
	beneath       []*tile
	scratch       image.RGBA
}

func newPainter(format framebuffer.Format, cell image.Point, budget int) *painter {
	return &painter{tiles: newTileSet(format, cell), pictures: map[subject][]*picture{}, budget: budget}
}

// picturesOf returns a picture for each of the grid's paintings.
func (p *painter) picturesOf(grid *canvas.Grid) []*picture {
	if p.listed+p.tiles.bytes() > p.kept+p.budget {
		p.keepOnly(p.frame)
	}
	p.before, p.frame = p.frame, p.before[:0]
	for i, placed := range grid.Paintings {
		p.findBeneath(grid, placed)
		wanted := subject{placed.Painting, placed.Cells.Size()}
		var found *picture
		if i < len(p.before) && p.before[i].subject == wanted && slices.Equal(p.before[i].beneath, p.beneath) {
			found = p.before[i]
		} else if found = p.remembered(wanted); found == nil {
			found = p.paint(wanted, p.forerunner(wanted, i))
			p.remember(found)
		}
		p.frame = append(p.frame, found)
	}
	return p.frame
}

// paintAhead paints what is expected to take the place of a painting of the last frame.
func (p *painter) paintAhead(grid *canvas.Grid) {
	for _, next := range grid.Expected() {
		for i, old := range p.frame {
			if grid.Paintings[i].Cells != next.Cells || !sameKind(old.painting, next.Painting) {
				continue
			}
			wanted := subject{next.Painting, old.size}
			if p.beneath = append(p.beneath[:0], old.beneath...); p.remembered(wanted) == nil {
				p.remember(p.paint(wanted, old))
			}
		}
	}
}

func sameKind(a, b canvas.Painting) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }

// findBeneath lists the tiles under a painting: plain cells, or earlier paintings.
func (p *painter) findBeneath(grid *canvas.Grid, placed canvas.Placed) {
	p.beneath = slices.Grow(p.beneath[:0], len(placed.Beneath))[:len(placed.Beneath)]
	beneath, width := p.beneath, placed.Cells.Dx()
	var last canvas.Cell
	plain := p.tiles.plain(last.Halves())
	for i, cell := range placed.Beneath {
		if cell.Painting != 0 {
			under := grid.Paintings[cell.Painting-1].Cells
			at := placed.Cells.Min.Add(image.Pt(i%width, i/width)).Sub(under.Min)
			beneath[i] = p.frame[cell.Painting-1].tiles[at.Y*under.Dx()+at.X]
			continue
		}
		if cell != last {
			last, plain = cell, p.tiles.plain(cell.Halves())
		}
		beneath[i] = plain
	}
}

func (p *painter) remembered(wanted subject) *picture {
	for _, known := range p.pictures[wanted] {
		if slices.Equal(known.beneath, p.beneath) {
			return known
		}
	}
	return nil
}

func (p *painter) remember(made *picture) {
	const overhead, perCell = 256, 16
	p.pictures[made.subject] = append(p.pictures[made.subject], made)
	p.listed += overhead + perCell*len(made.tiles)
}

// keepOnly forgets all but some pictures, so that memory stays within bounds.
func (p *painter) keepOnly(pictures []*picture) {
	p.pictures, p.listed = map[subject][]*picture{}, 0
	p.tiles.empty()
	for _, kept := range pictures {
		p.remember(kept)
		p.tiles.restore(kept.beneath)
		p.tiles.restore(kept.tiles)
	}
	p.kept = p.listed + p.tiles.bytes()
}

// forerunner returns the picture of the last frame that a Changer can start
// from: the one of its kind that is closest to it in the frame's order.
func (p *painter) forerunner(wanted subject, index int) (closest *picture) {
	least := 0
	for i, old := range p.before {
		distance := max(i-index, index-i)
		if old.size == wanted.size && sameKind(old.painting, wanted.painting) && (closest == nil || distance < least) {
			closest, least = old, distance
		}
	}
	return closest
}

func (p *painter) paint(wanted subject, old *picture) *picture {
	made := &picture{wanted, slices.Clone(p.beneath), make([]*tile, len(p.beneath))}
	whole := image.Rectangle{Max: wanted.size}
	changer, changes := wanted.painting.(canvas.Changer)
	if old == nil || !changes {
		p.paintCells(made, whole)
		return made
	}
	copy(made.tiles, old.tiles)
	var moved image.Rectangle // where something else lies beneath
	for i := range made.beneath {
		if at := image.Pt(i%whole.Dx(), i/whole.Dx()); made.beneath[i] != old.beneath[i] {
			moved = moved.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		}
	}
	p.paintCells(made, moved)
	for _, change := range changer.Changes(old.painting) {
		if cells := p.tiles.cellsOf(change).Intersect(whole); !cells.In(moved) {
			p.paintCells(made, cells)
		}
	}
	return made
}

// paintCells makes a rectangle of a picture's tiles.
func (p *painter) paintCells(made *picture, cells image.Rectangle) {
	if cells.Empty() {
		return
	}
	area := p.tiles.areaOf(cells)
	length := 4 * area.Dx() * area.Dy()
	if cap(p.scratch.Pix) < length {
		p.scratch.Pix = make([]byte, length)
	}
	p.scratch = image.RGBA{Pix: p.scratch.Pix[:length], Stride: 4 * area.Dx(), Rect: area}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			p.tiles.draw(&p.scratch, x, y, made.beneath[y*made.size.X+x])
		}
	}
	made.painting.Paint(&p.scratch)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			i := y*made.size.X + x
			made.tiles[i] = p.tiles.cut(&p.scratch, x, y, made.beneath[i])
		}
	}
}
