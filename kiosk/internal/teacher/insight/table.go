package insight

import (
	"strconv"
	"time"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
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

// plain returns a column of text that is at least as wide as its heading.
func (o *Overview) plain(heading string, width int, figure bool, value func(summary.Pupil) string) column {
	col := column{heading: heading, width: max(width, canvas.Width(o.Desk.Text.Get(heading))), figure: figure}
	col.fill = func(cell canvas.Canvas, p summary.Pupil, ink canvas.Colour) { col.write(cell, value(p), ink) }
	return col
}

func (t table) width() (width int) {
	for _, col := range t {
		width += col.width + gap
	}
	return width
}

func (o *Overview) typingTime(typing time.Duration) string {
	return o.Desk.Text.Get("overview.minutes-short", "Count", strconv.Itoa(minutes(typing)))
}

func nameOf(p summary.Pupil) string { return marked(p.Name, p.Support) }

// marked marks a child with support, whose figures may not compare with the others'.
func marked(name string, support profiles.Support) string {
	if support != (profiles.Support{}) {
		return naming.SupportSign + " " + name
	}
	return name
}

// weekColumns shares out a width. The names and the bars get what the figures leave.
func (o *Overview) weekColumns(width int) table {
	const noteWidth, leastLesson = 22, 8
	text, week := naming.In(o.Desk.Text), o.week()
	figures := table{
		o.plain("overview.new-lessons", 3, true, func(p summary.Pupil) string {
			if p.Weeks[week].MovedOn == 0 {
				return ""
			}
			return "+" + strconv.Itoa(p.Weeks[week].MovedOn)
		}),
		o.plain("overview.minutes", 8, true, func(p summary.Pupil) string { return o.typingTime(p.Weeks[week].Typing) }),
		o.plain("overview.speed", 4, true, func(p summary.Pupil) string { return text.Speed(p.Weeks[week].Pace) }),
		o.plain("overview.accuracy", 5, true, func(p summary.Pupil) string { return text.Accuracy(p.Weeks[week].Pace) }),
	}
	width -= figures.width()
	note := column{heading: "overview.note", width: max(noteWidth, width/3), fill: o.drawNote}
	width -= note.width + 2*gap
	name := o.plain("report.child", min(width-leastLesson, max(width/2, 24)), false, nameOf)
	lesson := column{heading: "report.lesson", width: width - name.width, fill: o.drawLesson}
	return append(append(table{name, lesson}, figures...), note)
}

// termColumns shows the start of term, now and the change.
func (o *Overview) termColumns(width int) table {
	text := naming.In(o.Desk.Text)
	change := func(heading string, width int, both func(naming.Phrases, summary.Term) string, now func(summary.Pace) string) column {
		return o.plain(heading, width, true, func(p summary.Pupil) string {
			if !p.Term.Known {
				return now(p.Term.Now)
			}
			return both(text, p.Term)
		})
	}
	figures := table{
		o.plain("report.lesson", 9, true, func(p summary.Pupil) string { return lessonChange(p.Term) }),
		o.plain("overview.stars", 3, true, func(p summary.Pupil) string { return strconv.Itoa(p.Stars) }),
		o.plain("overview.minutes", 8, true, func(p summary.Pupil) string { return o.typingTime(p.Term.Typing) }),
		change("overview.speed", 16, speedChange, text.Speed),
		change("overview.accuracy", 13, accuracyChange, text.Accuracy),
	}
	const widestName = 32
	return append(table{o.plain("report.child", min(width-figures.width(), widestName), false, nameOf)}, figures...)
}

func (o *Overview) drawLesson(cell canvas.Canvas, p summary.Pupil, ink canvas.Colour) {
	const number = 4
	cell.Slice(0, 0, number-1, 1).Right(0, strconv.Itoa(p.Lesson+1), ink)
	bar := cell.Slice(number, 0, cell.Width-number, 1)
	lessons := len(p.Course.Lessons())
	bar.Block(0, 1, bar.Width, 1, ui.Backdrop)
	bar.Block(0, 1, (p.Lesson*bar.Width+lessons-1)/lessons, 1, canvas.Forest)
}

func (o *Overview) drawNote(cell canvas.Canvas, p summary.Pupil, ink canvas.Colour) {
	text, x := naming.In(o.Desk.Text), 0
	if need := p.NeedIn(o.week()); need != summary.NoNeed {
		words := ui.Shorten(text.Need(need), cell.Width-2)
		ui.Keycap(cell, 0, 0, words, needColour(o.Desk.Theme, need))
		x = canvas.Width(words) + 3
	}
	if keys := ui.Shorten(text.Keys(p.Missed), cell.Width-x); keys != "" {
		cell.Text(x, 0, keys, ink)
	}
}
