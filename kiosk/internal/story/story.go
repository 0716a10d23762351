// Package story tests screens as a user meets them: real key codes go in, time
// is made up, and what is asserted is what can be seen. Every frame of every
// story is also checked for clipped or faint text, and missing messages, pictures and glyphs.
//
// Each frame is drawn and checked both ways: in cells alone, and with the sharp
// layer. A story looks at the cells, unless it sets Sharp or KEYREEF_SHARP is set.
//
// With KEYREEF_PICTURES set to a folder, Picture writes frames there as PNG.
package story

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/console"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/typeface"
	"keyreef/kiosk/internal/ui"
)

// App is what a story is about: one desk, or a whole station.
type App interface {
	Press(keyboard string, e input.Event)
	Frame(now time.Duration, c canvas.Canvas)
	Booked() (time.Duration, bool)
}

// Sizes are the displays that every screen is tried on.
var Sizes = [][2]int{{80, 24}, {100, 30}, {120, 33}, {160, 45}}

// Story is an app, a display and a clock.
type Story struct {
	T        testing.TB
	Layout   *layout.Layout // of the keys that Type presses
	Keyboard string         // the one that is typed on
	Pace     time.Duration  // from one key to the next
	Now      time.Duration
	Grid     *canvas.Grid
	Lane     image.Rectangle // the cells that are looked at; empty for all
	Sharp    bool            // from the next frame on, Grid has the sharp layer

	app        App
	afterFrame func()
	other      *canvas.Grid // the same frame, drawn the other way
}

// New starts a story at 100x30, typing 60 characters a minute.
func New(t testing.TB, app App, l *layout.Layout) *Story {
	noteLanguages()
	s := &Story{T: t, Layout: l, Keyboard: "first", Pace: time.Second, Now: time.Hour, app: app}
	s.Grid, s.other, s.Sharp = canvas.NewGrid(100, 30), canvas.NewGrid(100, 30), os.Getenv("KEYREEF_SHARP") != ""
	return s
}

// Resize changes the display.
func (s *Story) Resize(width, height int) {
	s.T.Helper()
	s.Grid, s.other = canvas.NewGrid(width, height), canvas.NewGrid(width, height)
	s.Frame()
}

// Frame draws the screen as it is now, and checks it.
func (s *Story) Frame() {
	s.T.Helper()
	s.draw(s.other, !s.Sharp)
	s.draw(s.Grid, s.Sharp)
	if s.afterFrame != nil {
		s.afterFrame()
	}
	if wake, booked := s.app.Booked(); booked && wake <= s.Now {
		s.T.Fatalf("a frame was booked in the past, so the loop would spin:\n%s", s.Grid)
	}
}

func (s *Story) draw(grid *canvas.Grid, sharp bool) {
	s.T.Helper()
	grid.CellSize, grid.PaintText = image.Point{}, ui.PaintForeign
	if sharp {
		grid.CellSize = image.Pt(cellOf(grid).Width, cellOf(grid).Height)
	}
	grid.Clear()
	grid.Trace()
	s.app.Frame(s.Now, grid.Canvas())
	for _, label := range grid.Labels() {
		if fault := faultOf(label); fault != "" {
			s.Picture("fault")
			s.T.Fatalf("%s at %dx%d (sharp: %t): %q\n%s", fault, grid.Width, grid.Height, sharp, label.Text, grid)
		}
	}
	if fault := faintText(grid); fault != "" {
		s.Picture("fault")
		s.T.Fatalf("%s at %dx%d (sharp: %t):\n%s", fault, grid.Width, grid.Height, sharp, grid)
	}
	for _, placed := range grid.Paintings {
		_ = map[canvas.Painting]bool{}[placed.Painting] // panics here, not at school, if it cannot be compared
	}
}

func faultOf(label canvas.Label) string {
	switch {
	case label.Clipped:
		return "clipped"
	case strings.Contains(label.Text, messages.Missing), strings.Contains(label.Text, "<no value>"):
		return "missing message"
	case label.Kind == canvas.Picture && strings.HasPrefix(label.Text, "missing:"):
		return "missing picture"
	case label.Kind == canvas.Words && strings.ContainsFunc(label.Text, func(r rune) bool { return !console.HasGlyph(r) && !typeface.Foreign(r) }):
		return "missing glyph"
	default:
		return ""
	}
}

// Wait lets time pass, with every frame that the screen asks for.
func (s *Story) Wait(length time.Duration) {
	s.T.Helper()
	end := s.Now + length
	for wake, booked := s.app.Booked(); booked && wake < end; wake, booked = s.app.Booked() {
		s.Now = max(s.Now, wake)
		s.Frame()
	}
	s.Now = end
	s.Frame()
}

// Send gives events to the app as they are, and draws.
func (s *Story) Send(events ...input.Event) {
	s.T.Helper()
	for _, e := range events {
		s.Now = max(s.Now, e.At)
		s.app.Press(s.Keyboard, e)
	}
	s.Frame()
}

// Press taps keys.
func (s *Story) Press(codes ...input.Code) {
	s.T.Helper()
	for _, code := range codes {
		s.Wait(s.Pace)
		s.Send(input.Event{At: s.Now, Code: code, Action: input.Down}, input.Event{At: s.Now, Code: code, Action: input.Up})
	}
}

var editKeys = map[rune]input.Code{'\b': input.KeyBackspace, '\n': input.KeyEnter}

// Type types a text, with Shift and dead keys as the layout needs. On a layout
// of another script, a Latin letter is the key that has it printed on it too.
func (s *Story) Type(text string) {
	s.T.Helper()
	const lead = 8 * time.Millisecond // room for the modifiers before a stroke
	for _, r := range text {
		at := s.Now + s.Pace
		s.Wait(s.Pace - lead)
		events := input.Typing(s.Layout, r, at)
		if code, edits := editKeys[r]; edits {
			events = []input.Event{{At: at, Code: code, Action: input.Down}, {At: at, Code: code, Action: input.Up}}
		}
		if len(events) == 0 {
			events = input.Typing(ui.LatinBeside(s.Layout), r, at)
		}
		require.NotEmpty(s.T, events, "the layout cannot type %q", r)
		s.Send(events...)
	}
}

func (s *Story) labels() []canvas.Label {
	return slices.DeleteFunc(slices.Clone(s.Grid.Labels()), func(label canvas.Label) bool {
		return !s.Lane.Empty() && !image.Pt(label.X, label.Y).In(s.Lane)
	})
}

// Seen returns the words and the names of the pictures on the screen, joined by spaces.
func (s *Story) Seen() string {
	var seen []string
	for _, label := range s.labels() {
		seen = append(seen, label.Text)
	}
	return strings.Join(seen, " ")
}

// Shows reports whether words, or a picture such as "icons/star", are on the screen.
func (s *Story) Shows(text string) bool { return strings.Contains(s.Seen(), text) }

// Sees asserts that all of these are on the screen.
func (s *Story) Sees(texts ...string) {
	s.T.Helper()
	for _, text := range texts {
		require.True(s.T, s.Shows(text), "%q is not on the screen:\n%s\n%s", text, s.Grid, s.Seen())
	}
}

// SeesNo asserts that none of these is on the screen.
func (s *Story) SeesNo(texts ...string) {
	s.T.Helper()
	for _, text := range texts {
		require.False(s.T, s.Shows(text), "%q is on the screen:\n%s", text, s.Grid)
	}
}

// BigText returns the lines in big letters, from the top.
func (s *Story) BigText() []string {
	var lines []string
	for _, label := range s.labels() {
		if label.Kind == canvas.BigWords {
			lines = append(lines, label.Text)
		}
	}
	return lines
}

// Next returns the character under the cursor, if the screen has one.
func (s *Story) Next() (string, bool) {
	for _, label := range s.labels() {
		if next, isCursor := strings.CutPrefix(label.Text, "cursor:"); isCursor && label.Kind == canvas.Picture {
			return next, true
		}
	}
	return "", false
}

// Finish types the rest of a text, with a wrong key at each of the first misses positions.
// It first passes any steps of the guide.
func (s *Story) Finish(misses int) {
	s.T.Helper()
	s.PassGuide()
	next, waiting := s.Next()
	require.True(s.T, waiting, "there is nothing to type:\n%s", s.Grid)
	for ; waiting; next, waiting = s.Next() {
		if misses--; misses >= 0 {
			s.Type("0")
		}
		s.Type(next)
	}
}
