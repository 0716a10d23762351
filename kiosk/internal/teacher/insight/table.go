package insight

import (
	"strconv"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/ui"
)

// column is one column of the overview.
type column struct {
	heading string // a message's id
	width   int
	figure  bool // a number, so it is aligned right
	fill    func(cell canvas.Canvas, p summary.Pupil, ink canvas.Colour)
}

func (col column) write(cell canvas.Canvas, text string, ink canvas.Colour) {
	if col.figure {
		cell.Right(0, text, ink)
	} else {
		cell.Text(0, 0, ui.Shorten(text, cell.Width), ink)
	}
}

type table []column

// gap is the room between two columns.
const gap = 2

func (t table) draw(line canvas.Canvas, draw func(cell canvas.Canvas, col column)) {
	x := 0
	for _, col := range t {
		draw(line.Slice(x, 0, col.width, 1), col)
		x += col.width + gap
	}
}

// columns shares out a width. The names and the bars get what the figures leave.
func (o *Overview) columns(width int) table {
	const noteWidth, leastLesson = 22, 8
	text := naming.In(o.Desk.Text)
	plain := func(heading string, width int, figure bool, value func(summary.Pupil) string) column {
		col := column{heading: heading, width: max(width, canvas.Width(text.Get(heading))), figure: figure}
		col.fill = func(cell canvas.Canvas, p summary.Pupil, ink canvas.Colour) { col.write(cell, value(p), ink) }
		return col
	}
	figures := table{
		plain("overview.runs", 4, true, func(p summary.Pupil) string { return strconv.Itoa(p.Runs) }),
		plain("overview.stars", 3, true, func(p summary.Pupil) string { return strconv.Itoa(p.Stars) }),
		plain("overview.speed", 4, true, func(p summary.Pupil) string { return text.Speed(p.Pace) }),
		plain("overview.accuracy", 5, true, func(p summary.Pupil) string { return text.Accuracy(p.Pace) }),
	}
	for _, col := range figures {
		width -= col.width + gap
	}
	note := column{heading: "overview.note", width: max(noteWidth, width/3), fill: o.drawNote}
	width -= note.width + 2*gap
	name := plain("report.child", min(width-leastLesson, max(width/2, 24)), false, func(p summary.Pupil) string { return p.Name })
	lesson := column{heading: "report.lesson", width: width - name.width, fill: o.drawLesson}
	return append(append(table{name, lesson}, figures...), note)
}

func (o *Overview) drawLesson(cell canvas.Canvas, p summary.Pupil, ink canvas.Colour) {
	const number = 4
	cell.Slice(0, 0, number-1, 1).Right(0, strconv.Itoa(p.Lesson+1), ink)
	bar := cell.Slice(number, 0, cell.Width-number, 1)
	lessons := len(o.Course.Lessons())
	bar.Block(0, 1, bar.Width, 1, ui.Backdrop)
	bar.Block(0, 1, (p.Lesson*bar.Width+lessons-1)/lessons, 1, canvas.Forest)
}

func (o *Overview) drawNote(cell canvas.Canvas, p summary.Pupil, ink canvas.Colour) {
	text, x := naming.In(o.Desk.Text), 0
	if p.Need != summary.NoNeed {
		need := ui.Shorten(text.Need(p.Need), cell.Width-2)
		ui.Keycap(cell, 0, 0, need, needColour(o.Desk.Theme, p.Need))
		x = canvas.Width(need) + 3
	}
	if keys := ui.Shorten(text.Keys(p.Missed), cell.Width-x); keys != "" {
		cell.Text(x, 0, keys, ink)
	}
}
