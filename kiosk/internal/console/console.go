// Package console puts frames on a terminal and reads its keys. It is the only
// user of tcell.
//
// A tcell.Screen draws every cell. A Linux virtual console gets Keyreef's own
// palette and a font that suits the screen, and any other terminal the closest
// colours it has.
//
// On a Linux console with a framebuffer, the cells under a frame's paintings are
// locked, and package sharp writes their pixels. The kernel knows nothing of
// those, so they are written again whenever it has drawn the console anew.
package console

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/console/font"
)

// ErrNoTerminal says that standard input is a file, a pipe or nothing.
var ErrNoTerminal = errors.New("no terminal to draw on: standard input is not a terminal")

// fontRetry is how often a console that refused the font is asked again. A boot
// splash can give the screen back without any signal.
const fontRetry = 2 * time.Second

// settling is how long the console may take to move to a new framebuffer.
const settling = time.Second

// Console is an open terminal. Its methods may be called from any goroutine.
type Console struct {
	tty      tcell.Tty
	dialect  dialect
	events   chan Event
	changes  chan struct{}
	replaced chan struct{} // a framebuffer has come or gone
	hangUps  chan os.Signal
	closing  chan struct{}
	once     sync.Once

	mu        sync.Mutex
	output    *outputTty
	cells     *cellScreen
	lettering *lettering // nil unless this is a Linux console
	paintings *paintings // nil unless it may have a sharp layer, too
}

// OnLinuxConsole reports whether standard input is a Linux virtual console,
// whatever TERM says.
func OnLinuxConsole() bool { return openVirtualConsole() != nil }

// HasGlyph reports whether the console's font shows r as itself.
func HasGlyph(r rune) bool { return font.Has(r) }

// Open takes over the terminal on standard input until Close. With sharp, frames
// have a sharp layer whenever the terminal allows.
func Open(sharp bool) (*Console, error) {
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return nil, ErrNoTerminal
	}
	tty, err := openTty()
	if err != nil {
		return nil, fmt.Errorf("cannot open the terminal: %w", err)
	}
	return open(tty, openVirtualConsole(), sharp)
}

func open(tty tcell.Tty, linux virtualConsole, sharp bool) (_ *Console, err error) {
	c := &Console{
		tty:      tty,
		output:   &outputTty{Tty: tty, drained: make(chan struct{})},
		dialect:  detectDialect(linux != nil),
		events:   make(chan Event, 256),
		changes:  make(chan struct{}, 1),
		replaced: make(chan struct{}, 1),
		hangUps:  make(chan os.Signal, 1),
		closing:  make(chan struct{}),
	}
	tty.NotifyResize(c.noteChange)
	if c.cells, err = newCellScreen(c.output, c.dialect); err != nil {
		return nil, fmt.Errorf("cannot set up the terminal: %w", err)
	}
	if linux != nil {
		c.lettering = newLettering(linux)
		c.cells.substitute = c.lettering.substitute
	}
	if linux != nil && sharp {
		c.paintings = &paintings{console: linux}
		linux.watch(c.noteChange, func() { notify(c.replaced) }, c.closing)
	}
	// A hang-up must not end the program before it has saved. The failing read reports it.
	signal.Notify(c.hangUps, syscall.SIGHUP)
	c.adapt()
	go c.followChanges()
	go c.readKeys()
	return c, nil
}

// NewGrid returns a blank frame that fits the terminal, until the next Resized event.
func (c *Console) NewGrid() *canvas.Grid {
	c.mu.Lock()
	defer c.mu.Unlock()
	grid := canvas.NewGrid(c.output.size.Width, c.output.size.Height)
	if c.paintings != nil {
		grid.CellSize = c.paintings.cell
	}
	return grid
}

// Events returns the keys and changes of the terminal. The channel is never
// closed, and keys wait until they are taken.
func (c *Console) Events() <-chan Event { return c.events }

// Show brings the terminal up to date with a frame.
func (c *Console) Show(grid *canvas.Grid) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed() {
		return
	}
	if grid != c.cells.grid {
		c.forget()
	}
	if !c.cells.shows(grid) {
		if c.lettering != nil && c.lettering.provide(grid) {
			c.forget()
			if c.lettering.face == nil {
				c.noteChange() // the font was refused, and must be tried again
			}
		}
		c.cells.show(grid) // a terminal that has gone is reported as Closed
	}
	if c.paintings != nil && !c.paintings.guarded(c.paintings.show, grid) {
		go c.send(Event{Kind: Resized})
	}
}

// PaintAhead prepares what the frame that was last shown expects to follow it.
func (c *Console) PaintAhead(grid *canvas.Grid) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.paintings != nil && !c.paintings.guarded(c.paintings.paintAhead, grid) {
		go c.send(Event{Kind: Resized})
	}
}

// forget has the next frame drawn whole.
func (c *Console) forget() {
	c.cells.forget()
	if c.paintings != nil {
		c.paintings.forget()
	}
}

// Close gives the terminal back as it was. It may be called again, and from a
// deferred function during a panic.
func (c *Console) Close() {
	c.once.Do(func() {
		close(c.closing)
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.paintings != nil {
			c.paintings.close()
		}
		c.cells.Fini()
		if c.lettering != nil {
			c.lettering.display.restore()
		}
		signal.Stop(c.hangUps)
	})
}

func (c *Console) noteChange() { notify(c.changes) }

func notify(waiter chan<- struct{}) {
	select {
	case waiter <- struct{}{}:
	default:
	}
}

func (c *Console) followChanges() {
	var settled <-chan time.Time
	for {
		var retry <-chan time.Time
		if c.lacksFont() {
			retry = time.After(fontRetry)
		}
		select {
		case <-c.closing:
			return
		case <-c.changes:
		case <-c.replaced:
			settled = time.After(settling)
		case <-settled:
		case <-retry:
			if !c.retryFont() {
				continue
			}
		}
		c.adapt()
		c.send(Event{Kind: Resized})
	}
}

func (c *Console) lacksFont() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.lettering != nil && c.lettering.face == nil
}

func (c *Console) retryFont() (loaded bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.closed() {
		c.lettering.fit()
	}
	return c.lettering.face != nil
}

// adapt fits the terminal as it is now. A new display driver starts with the
// kernel's font and colours, and a resized window may have lost its contents.
func (c *Console) adapt() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed() {
		return
	}
	if c.lettering != nil {
		c.lettering.fit()
	}
	_, _ = io.WriteString(c.output, c.dialect.palette())
	if size, err := c.tty.WindowSize(); err == nil {
		c.output.size = size
	}
	if c.paintings != nil {
		c.paintings.reopen(c.lettering.face, c.output.size.Width, c.output.size.Height)
	}
	c.forget()
}

func (c *Console) send(event Event) {
	select {
	case c.events <- event:
	case <-c.closing:
	}
}

func (c *Console) closed() bool {
	select {
	case <-c.closing:
		return true
	default:
		return false
	}
}
