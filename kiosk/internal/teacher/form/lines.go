package form

import (
	"slices"
	"strconv"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// Lines is a list being typed, one name or word to a line. Enter on an empty
// last line ends it.
type Lines struct {
	Desk         *ui.Desk
	Title, Intro string
	Start        []string
	Done         func(lines []string)
	// Rescue gets what was typed if the teacher is called away and the screen times out.
	Rescue func(lines []string)

	fields   []field
	list     List
	alphabet alphabet
}

// Update edits the list.
func (l *Lines) Update(e ui.Event) {
	if l.fields == nil {
		for _, line := range append(slices.Clone(l.Start), "") {
			l.fields = append(l.fields, newField(line))
		}
		l.list.Chosen, l.alphabet = len(l.Start), newAlphabet(l.Desk)
	}
	at, last := l.list.Chosen, len(l.fields)-1
	switch empty := l.fields[at].String() == ""; {
	case e.Kind == ui.Closed && l.changed():
		l.Rescue(l.typed())
	case e.Back():
		l.leave()
	case e.Enter() && empty && at == last:
		if lines := l.typed(); len(lines) > 0 {
			l.Done(lines)
		}
	case e.Enter():
		if l.list.Chosen++; at == last {
			l.fields = append(l.fields, field{})
		}
	case e.Is(input.KeyBackspace) && len(l.fields[at].text) == 0 && at > 0:
		// A held Backspace stops here, or it would eat the whole list.
		if !e.Repeat {
			l.fields, l.list.Chosen = slices.Delete(l.fields, at, at+1), at-1
		}
	case e.Down() != 0, e.Page() != 0:
		l.list.Move(e, len(l.fields))
	default:
		l.fields[at].update(l.alphabet.read(e))
	}
}

func (l *Lines) typed() (lines []string) {
	for i := range l.fields {
		if line := l.fields[i].String(); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func (l *Lines) changed() bool {
	lines := l.typed()
	return len(lines) > 0 && !slices.Equal(lines, l.Start)
}

func (l *Lines) leave() {
	desk := l.Desk
	if !l.changed() {
		desk.Pop()
		return
	}
	desk.Push(Confirm(desk, l.Title, desk.Text.Get("teacher.discard-question"), desk.Text.Get("teacher.discard"), desk.Pop))
}

// Draw shows the list with its lines numbered.
func (l *Lines) Draw(c canvas.Canvas) {
	const numberWidth, leastRows = 5, 8
	desk, theme := l.Desk, l.Desk.Theme
	enter := desk.Hint(ui.KeyEnter, "teacher.next-line")
	if last := len(l.fields) - 1; l.list.Chosen == last && last > 0 && l.fields[last].String() == "" {
		enter = desk.Hint(ui.KeyEnter, "teacher.finished")
	}
	hints := []ui.Hint{enter, desk.Hint(ui.KeyUpDown, "teacher.correct"), desk.Hint(ui.KeyEsc, "common.back")}
	c = desk.Page(c, l.Title, "", append(hints, l.alphabet.hints()...)...)
	c = Panel(l.alphabet.drawKeyboard(Intro(Column(c, 76), theme, l.Intro), leastRows), theme)
	l.list.Draw(c, theme, len(l.fields), func(row int, line canvas.Canvas, ink canvas.Colour) {
		line.Slice(0, 0, numberWidth-1, 1).Right(0, strconv.Itoa(row+1), ink)
		line = line.Slice(numberWidth, 0, line.Width-numberWidth, 1)
		if row == l.list.Chosen {
			l.fields[row].draw(line, desk)
		} else {
			line.Text(0, 0, ui.Shorten(l.fields[row].String(), line.Width), ink)
		}
	})
}
