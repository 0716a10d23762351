package console

import (
	"errors"
	"fmt"
	"image"
	"log"
	"runtime/debug"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/console/font"
	"keyreef/kiosk/internal/sharp"
)

// paintings keeps the sharp layer on a console's framebuffer, while there is one.
type paintings struct {
	console virtualConsole
	layer   *sharp.Layer
	cell    image.Point // zero without a layer
	current bool        // the layer shows the last frame

	news, told string // for the log
}

// reopen looks for the framebuffer anew, since a driver may have replaced it.
func (p *paintings) reopen(face *font.Face, columns, rows int) {
	p.close()
	if face == nil {
		p.giveUp(errors.New("the console takes no font"))
		return
	}
	pixels, err := p.console.openPixels()
	if err == nil && (columns*face.Width > pixels.Size.X || rows*face.Height > pixels.Size.Y) {
		err = errors.New("the console is larger than its framebuffer")
	}
	if err != nil {
		p.giveUp(err)
		return
	}
	p.cell = image.Pt(face.Width, face.Height)
	p.layer = sharp.NewLayer(pixels, p.cell)
	p.news = fmt.Sprintf("sharp layer on: %dx%d, %d bits a pixel", pixels.Size.X, pixels.Size.Y, 8*pixels.Format.Bytes)
}

func (p *paintings) giveUp(err error) {
	p.close()
	p.news = fmt.Sprint("sharp layer off: ", err)
}

func (p *paintings) close() {
	p.layer, p.cell, p.current = nil, image.Point{}, false
	p.console.closePixels()
}

// forget has all paintings written again.
func (p *paintings) forget() {
	if p.current = false; p.layer != nil {
		p.layer.Forget()
	}
}

// guarded runs some painting, and reports false if the layer has failed in it.
func (p *paintings) guarded(paint func(*canvas.Grid), grid *canvas.Grid) (ok bool) {
	// The memory of a driver that has gone can fault. Neither that nor a bad
	// painting is worth a child's lesson.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if fault := recover(); fault != nil {
			p.giveUp(fmt.Errorf("cannot paint: %v", fault))
		}
	}()
	paint(grid)
	return true
}

func (p *paintings) paintAhead(grid *canvas.Grid) {
	if p.current {
		p.layer.PaintAhead(grid)
	}
}

func (p *paintings) show(grid *canvas.Grid) {
	switch {
	case grid.CellSize != p.cell:
		p.forget() // drawn before a change; the next frame is on its way
		return
	case p.layer == nil:
	case len(grid.Paintings) > 0 && !p.console.inFront():
		p.forget()
	default:
		if p.current = true; p.layer.Show(grid) {
			p.console.flushPixels()
		}
	}
	if p.news != p.told {
		p.told = p.news
		log.Print(p.news)
	}
}
