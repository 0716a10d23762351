package form

import (
	"slices"
	"strings"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// longestLine is more than any name or sentence needs, and stops a stuck key.
const longestLine = 200

// field is one line of text being typed.
type field struct {
	text   []rune
	cursor int
	// offered is set until the first key: typing then replaces the text.
	offered bool
}

func newField(text string) field {
	return field{text: []rune(text), cursor: len([]rune(text))}
}

func (f *field) String() string { return strings.Join(strings.Fields(string(f.text)), " ") }

func (f *field) update(e ui.Event) {
	switch {
	case types(e) && f.offered:
		*f = newField(string(e.Rune))
	case types(e) && len(f.text) < longestLine:
		f.text = slices.Insert(f.text, f.cursor, e.Rune)
		f.cursor++
	case e.Is(input.KeyBackspace) && f.cursor > 0:
		f.cursor--
		fallthrough
	case e.Is(input.KeyDelete) && f.cursor < len(f.text):
		f.text = slices.Delete(f.text, f.cursor, f.cursor+1)
	case e.Across() != 0:
		f.cursor = min(max(f.cursor+e.Across(), 0), len(f.text))
	case e.Is(input.KeyHome):
		f.cursor = 0
	case e.Is(input.KeyEnd):
		f.cursor = len(f.text)
	default:
		return
	}
	f.offered = false
}

// draw shows the part of the text round the cursor, and in the cursor the accent
// of a dead key that waits for its letter.
func (f *field) draw(line canvas.Canvas, desk *ui.Desk) {
	line.Fill(desk.Theme.Panel)
	before, after := string(f.text[:f.cursor]), string(f.text[f.cursor:])
	if dead, waiting := desk.Keys.PendingDead(); waiting {
		after = string(desk.Layout.Rune(dead)) + after
	}
	for before != "" && canvas.Width(before) >= line.Width {
		before = string([]rune(before)[1:])
	}
	shown := []rune(before + after)
	for len(shown) > 0 && canvas.Width(string(shown)) > line.Width {
		shown = shown[:len(shown)-1]
	}
	if f.offered {
		line.Slice(0, 0, canvas.Width(string(shown)), 1).Fill(canvas.Sand)
	}
	line.Slice(canvas.Width(before), 0, 1, 1).Fill(desk.Theme.Chosen)
	line.Text(0, 0, string(shown), desk.Theme.Text)
}
