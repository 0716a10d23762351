// Consoleprobe runs on the console of a test machine and shows test cards. The right arrow turns to
// the next. It logs each card and each key.
//
// With -picture it runs anywhere, and writes a PNG of what the screen should look like.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"os/signal"
	"syscall"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/console"
	"keyreef/kiosk/internal/story"
)

func main() {
	log.SetFlags(0)
	paintings := flag.Bool("paintings", false, "show paintings, not glyphs")
	picture := flag.String("picture", "", "a card and a screen, such as `card 0 at 120x33 cells of 16x32`")
	flag.Parse()
	cards := glyphCards()
	if *paintings {
		cards = paintingCards()
	}
	var err error
	if *picture != "" {
		err = writePicture(cards, *picture)
	} else {
		err = show(cards)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func writePicture(cards []card, request string) error {
	var number int
	var size, cell image.Point
	if _, err := fmt.Sscanf(request, "card %d at %dx%d cells of %dx%d", &number, &size.X, &size.Y, &cell.X, &cell.Y); err != nil {
		return err
	}
	grid := canvas.NewGrid(size.X, size.Y)
	grid.CellSize = cell
	cards[number](grid.Canvas())
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(os.Stdout, story.Render(grid))
}

func show(cards []card) error {
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGTERM)
	terminal, err := console.Open(true)
	if err != nil {
		return err
	}
	defer terminal.Close()
	log.Println("cards", len(cards))
	for number, grid := 0, terminal.NewGrid(); ; {
		grid.Clear()
		cards[number](grid.Canvas())
		terminal.Show(grid)
		log.Printf("card %d at %dx%d", number, grid.Width, grid.Height)
		select {
		case <-stop:
			return nil
		case event := <-terminal.Events():
			switch {
			case event.Kind == console.Resized:
				grid = terminal.NewGrid()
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
