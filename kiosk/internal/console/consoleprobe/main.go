// Consoleprobe runs on the console of a test machine and shows test cards: first the palette, the
// symbols and some made-up names, then every glyph of the font. The right arrow turns to the next.
//
// `consoleprobe HEIGHT FILE` keeps in FILE a PNG of what the screen should look like with cells of
// that height. It logs each card and each key.
package main

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"log"
	"math"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"syscall"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/console"
	"keyreef/kiosk/internal/console/font"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: consoleprobe HEIGHT FILE")
	}
	height, err := strconv.Atoi(os.Args[1])
	if err == nil {
		err = show(font.Load(font.Size{Width: height / 2, Height: height}), os.Args[2])
	}
	if err != nil {
		log.Fatal(err)
	}
}

func show(face *font.Face, path string) error {
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGTERM)
	terminal, err := console.Open(true)
	if err != nil {
		return err
	}
	defer terminal.Close()
	cards := testCards()
	log.Println("cards", len(cards))
	for number := 0; ; {
		grid := terminal.NewGrid()
		cards[number](grid.Canvas())
		terminal.Show(grid)
		if err := save(path, picture(grid, face)); err != nil {
			return err
		}
		log.Printf("card %d at %dx%d", number, grid.Width, grid.Height)
		select {
		case <-stop:
			return nil
		case event := <-terminal.Events():
			switch {
			case event.Kind == console.Closed:
				return errors.New("the console hung up")
			case event.Kind == console.Interrupted:
				panic("interrupted")
			case event.Code == input.KeyRight:
				number = (number + 1) % len(cards)
			case event.Kind == console.Typed:
				log.Printf("key %d %q", event.Code, event.Rune)
			}
		}
	}
}

func testCards() []func(canvas.Canvas) {
	var all []rune
	for r := range rune(math.MaxUint16) {
		if font.Has(r) {
			all = append(all, r)
		}
	}
	cards := []func(canvas.Canvas){sampler}
	const perCard, perRow = 128, 32 // half of the console's slots
	for glyphs := range slices.Chunk(all, perCard) {
		cards = append(cards, func(c canvas.Canvas) {
			c.Fill(canvas.Sand)
			for i, r := range glyphs {
				c.Text(2+2*(i%perRow), 1+2*(i/perRow), string(r), canvas.Ink)
			}
		})
	}
	return cards
}

// sampler fills the screen to its last cell, with every pair of colours as text and as pixels.
func sampler(c canvas.Canvas) {
	c.Fill(canvas.Navy)
	c.Text(2, 1, "Şükrü, Łucja, Zoë, Íñigo, Đorđe, Ștefan, Σοφία, Женя", canvas.White)
	c.Text(2, 3, canvas.Symbols, canvas.Yellow)
	c.Text(2, 5, "Größe, cœur, ¿niño? «Ça va» „ja“ 5 €", canvas.Sky)
	c.Right(c.Height-1, "the last cell", canvas.Pink)
	for y := range canvas.Colours {
		c.Slice(2, 7+y, 3*canvas.Colours, 1).Fill(canvas.Colour(y))
		for x := range canvas.Colours {
			c.Text(2+3*x, 7+y, "Ag★", canvas.Colour(x))
			c.Block(54+2*x, 2*(7+y), 2, 1, canvas.Colour(x))
			c.Block(54+2*x, 2*(7+y)+1, 2, 1, canvas.Colour(y))
		}
	}
}

func picture(grid *canvas.Grid, face *font.Face) image.Image {
	var palette color.Palette
	for colour := range canvas.Colour(canvas.Colours) {
		palette = append(palette, colour.RGB())
	}
	p := image.NewPaletted(image.Rect(0, 0, grid.Width*face.Width, grid.Height*face.Height), palette)
	for i, cell := range grid.Cells {
		glyph := face.Glyph(cell.Rune)
		for y := range face.Height {
			row := p.Pix[p.PixOffset(i%grid.Width*face.Width, i/grid.Width*face.Height+y):]
			for x := range face.Width {
				row[x] = uint8(cell.Bg)
				if glyph[y*face.RowBytes()+x/8]&(0x80>>(x%8)) != 0 {
					row[x] = uint8(cell.Fg)
				}
			}
		}
	}
	return p
}

func save(path string, picture image.Image) error {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	// By renaming, so that the test never reads half a picture.
	return errors.Join(encoder.Encode(&file, picture), os.WriteFile(path+".new", file.Bytes(), 0o644), os.Rename(path+".new", path))
}
