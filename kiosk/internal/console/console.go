// Package console puts frames on a terminal and reads its keys. It is the only
// user of tcell.
//
// tcell provides raw mode, the terminal database and the decoding of keys. Its
// Screen is left out: it would compare every cell a second time, gives a Linux
// console only eight colours, and refuses some locales. A FrameWriter sends the
// changed cells instead, always as UTF-8.
//
// A Linux virtual console gets Keyreef's own palette and a font that suits the
// screen. Any other terminal gets the closest colours it has.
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

// Console is an open terminal. Its methods may be called from any goroutine.
type Console struct {
	tty     tcell.Tty
	dialect dialect
	events  chan Event
	changes chan struct{}
	hangUps chan os.Signal
	closing chan struct{}
	once    sync.Once

	mu            sync.Mutex
	frames        *FrameWriter
	lettering     *lettering // nil unless this is a Linux console
	width, height int
}

// OnLinuxConsole reports whether standard input is a Linux virtual console,
// whatever TERM says.
func OnLinuxConsole() bool { return virtualConsole() != nil }

// HasGlyph reports whether the console's font shows r as itself.
func HasGlyph(r rune) bool { return font.Has(r) }

// Open takes over the terminal on standard input until Close.
func Open() (*Console, error) {
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return nil, ErrNoTerminal
	}
	tty, err := openTty()
	if err != nil {
		return nil, fmt.Errorf("cannot open the terminal: %w", err)
	}
	screen := virtualConsole()
	c := &Console{
		tty:     tty,
		dialect: detectDialect(screen != nil),
		events:  make(chan Event, 256),
		changes: make(chan struct{}, 1),
		hangUps: make(chan os.Signal, 1),
		closing: make(chan struct{}),
	}
	tty.NotifyResize(c.noteChange)
	if err := tty.Start(); err != nil {
		return nil, fmt.Errorf("cannot set up the terminal: %w", err)
	}
	c.frames = NewFrameWriter(tty, c.dialect.colours)
	if screen != nil {
		c.lettering = newLettering(screen)
		c.frames.substitute = c.lettering.substitute
	}
	// A hang-up must not end the program before it has saved. The failing read reports it.
	signal.Notify(c.hangUps, syscall.SIGHUP)
	c.write(c.dialect.enter())
	c.adapt()
	go c.followChanges()
	go c.readKeys()
	return c, nil
}

// Size returns the terminal's size in cells.
func (c *Console) Size() (width, height int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.width, c.height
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
	if c.lettering != nil && c.lettering.provide(grid) {
		c.frames.reset(c.width, c.height)
		if c.lettering.face == nil {
			c.noteChange() // the font was refused, and must be tried again
		}
	}
	_ = c.frames.Show(grid) // a terminal that has gone is reported as Closed
}

// Close gives the terminal back as it was. It may be called again, and from a
// deferred function during a panic.
func (c *Console) Close() {
	c.once.Do(func() {
		close(c.closing)
		c.mu.Lock()
		defer c.mu.Unlock()
		c.write(c.dialect.leave())
		if c.lettering != nil {
			c.lettering.display.restore()
		}
		// A terminal that has hung up fails all of these, and needs none.
		_ = c.tty.Drain()
		_ = c.tty.Stop()
		_ = c.tty.Close()
		signal.Stop(c.hangUps)
	})
}

func (c *Console) noteChange() {
	select {
	case c.changes <- struct{}{}:
	default:
	}
}

func (c *Console) followChanges() {
	for {
		var retry <-chan time.Time
		if c.lacksFont() {
			retry = time.After(fontRetry)
		}
		select {
		case <-c.closing:
			return
		case <-c.changes:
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
	c.write(c.dialect.palette())
	if size, err := c.tty.WindowSize(); err == nil {
		c.width, c.height = size.Width, size.Height
	}
	c.frames.reset(c.width, c.height)
}

func (c *Console) write(codes string) { _, _ = io.WriteString(c.tty, codes) }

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
