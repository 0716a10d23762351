package form

import (
	"strings"
	"unicode"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// Item is one line of a menu.
type Item struct {
	Label, Value string
	Warning      bool        // highlights the value
	Help         string      // shown beside the menu while the item is chosen
	Picture      *art.Sprite // shown above the help
	Pick         func()
	Turn         func(step int) // in place of Pick, for a setting that the arrows change
}

// Content is what a menu shows at the moment.
type Content struct {
	Title, Corner, Intro string
	Items                []Item
}

// Menu is a list of things to do or to choose from. It asks for its content anew
// at every event, so it is never out of date when a later screen returns to it.
type Menu struct {
	List
	Desk    *ui.Desk
	Content func() Content
	// Numbered gives each item a key that picks it at once. Otherwise a letter
	// moves to the next item that starts with it.
	Numbered bool
	Back     func()    // called for Esc; nil closes the menu
	Hints    []ui.Hint // in place of the one for Esc
	Across   func(step int)

	shown Content
}

// shortcuts are the keys of a numbered menu's items, as they lie on the keyboard.
const shortcuts = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Choose returns a numbered menu that never changes.
func Choose(desk *ui.Desk, title, intro string, items ...Item) *Menu {
	return &Menu{Desk: desk, Numbered: true, Content: func() Content {
		return Content{Title: title, Intro: intro, Items: items}
	}}
}

// Confirm asks before a step that cannot be undone. Enter alone backs out.
func Confirm(desk *ui.Desk, title, question, yes string, agreed func()) *Menu {
	return Choose(desk, title, question,
		Item{Label: desk.Text.Get("teacher.cancel"), Pick: desk.Pop},
		Item{Label: yes, Pick: func() {
			desk.Pop()
			agreed()
		}})
}

// Update moves the choice, or picks it.
func (m *Menu) Update(e ui.Event) {
	m.shown = m.Content()
	items := m.shown.Items
	m.Move(e, len(items))
	switch shortcut := shortcutOf(e); {
	case e.Back() && m.Back != nil:
		m.Back()
	case e.Back():
		m.Desk.Pop()
	case len(items) == 0:
	case e.Enter():
		items[m.Chosen].pick()
	case e.Across() != 0 && items[m.Chosen].Turn != nil:
		items[m.Chosen].Turn(e.Across())
	case e.Across() != 0 && m.Across != nil:
		m.Across(e.Across())
	case !m.Numbered:
		m.Seek(e, len(items), func(row int) string { return items[row].Label })
	case shortcut >= 0 && shortcut < len(items):
		m.Chosen = shortcut
		items[shortcut].pick()
	}
}

func shortcutOf(e ui.Event) int {
	if digit, ok := Digit(e); ok {
		return strings.IndexRune(shortcuts, '0'+rune(digit))
	}
	if types(e) && !e.Repeat && unicode.IsLetter(e.Rune) {
		return strings.IndexRune(shortcuts, unicode.ToUpper(ui.LatinLetter(e.Key)))
	}
	return -1
}

// Digit reads a key by its position, so that it needs no Shift on any layout.
func Digit(e ui.Event) (int, bool) {
	if !e.Is(e.Code) {
		return 0, false
	}
	return e.Digit()
}

func (item Item) pick() {
	if item.Turn != nil {
		item.Turn(1)
	} else {
		item.Pick()
	}
}

// Draw shows the menu, and beside it the chosen item's help.
func (m *Menu) Draw(c canvas.Canvas) {
	const widest, widestAlone, leastSide = 100, 76, 24
	desk, items := m.Desk, m.shown.Items
	c = desk.Page(c, m.shown.Title, m.shown.Corner, m.hints()...)
	sideWidth := 0
	if hasSide(items) {
		c = Column(c, widest)
		sideWidth = max(c.Width/3, leastSide)
	} else {
		c = Column(c, widestAlone)
	}
	c = Intro(c, desk.Theme, m.shown.Intro)
	if len(items) == 0 {
		return
	}
	rows := len(items)
	if m.spaced = m.Numbered && 2*rows+1 <= c.Height; m.spaced {
		rows = 2*rows - 1
	}
	list := Panel(c.Slice(0, 0, c.Width-sideWidth, min(c.Height, rows+2)), desk.Theme)
	m.List.Draw(list, desk.Theme, len(items), m.drawItem)
	if sideWidth > 0 {
		items[m.Chosen].drawSide(c.Slice(c.Width-sideWidth+2, 1, sideWidth-2, c.Height-1), desk.Theme)
	}
}

func hasSide(items []Item) bool {
	for _, item := range items {
		if item.Help != "" || item.Picture != nil {
			return true
		}
	}
	return false
}

func (m *Menu) hints() []ui.Hint {
	desk, hints := m.Desk, m.Hints
	if hints == nil {
		hints = []ui.Hint{desk.Hint(ui.KeyEsc, "common.back")}
	}
	if len(m.shown.Items) == 0 {
		return hints
	}
	pick := desk.Hint(ui.KeyEnter, "common.ok")
	if m.shown.Items[m.Chosen].Turn != nil {
		pick = desk.Hint(ui.KeyAcross, "teacher.change")
	}
	return append([]ui.Hint{desk.Hint(ui.KeyUpDown, "common.choose"), pick}, hints...)
}

func (m *Menu) drawItem(row int, line canvas.Canvas, ink canvas.Colour) {
	item := m.shown.Items[row]
	if m.Numbered {
		if row < len(shortcuts) {
			ui.Keycap(line, 0, 0, shortcuts[row:row+1], ui.Backdrop)
		}
		line = line.Slice(4, 0, line.Width-4, 1)
	}
	value := item.Value
	switch {
	case item.Turn != nil && row == m.Chosen:
		value = "◀ " + value + " ▶"
	case item.Turn != nil:
		value += "  "
	case item.Warning:
		value = " " + value + " "
	}
	value = ui.Shorten(value, max(line.Width/2, line.Width-canvas.Width(item.Label)-1))
	width := canvas.Width(value)
	line.Text(0, 0, ui.Shorten(item.Label, line.Width-width-min(width, 1)), ink)
	if item.Warning {
		line.Slice(line.Width-width, 0, width, 1).Fill(m.Desk.Theme.Warning)
		ink = canvas.Ink
	}
	line.Right(0, value, ink)
}

func (item Item) drawSide(c canvas.Canvas, theme ui.Theme) {
	y := 0
	if picture := item.Picture; picture != nil {
		const roomForHelp = 12
		if picture.Height+roomForHelp <= c.Height && 2*picture.Width <= c.Width {
			picture = picture.Scaled(2)
		}
		y = (picture.Height+1)/2 + 1
		ui.Place(c.Rows(0, y-1), picture)
	}
	ui.Centred(c, y, item.Help, theme.Soft)
}
