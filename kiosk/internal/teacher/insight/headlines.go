package insight

import (
	"slices"
	"strconv"
	"time"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/ui"
)

// headline is one of the answers above the table.
type headline struct {
	label string
	face  canvas.Colour
	items []string
	long  bool // may take a second line
}

// drawHeadlines returns the row after them.
func (o *Overview) drawHeadlines(c canvas.Canvas) int {
	const longestWord = 20
	text, theme, lines, indent := naming.In(o.Desk.Text), o.Desk.Theme, o.weekHeadlines(), 0
	if o.showsTerm {
		lines = o.termHeadlines()
	}
	for _, line := range lines {
		indent = max(indent, canvas.Width(line.label)+3)
	}
	y := (c.Height - 16) / 10 // a margin, where there is room for one
	for _, line := range lines {
		if len(line.items) == 0 {
			line.face = theme.Panel
		}
		c.Slice(0, y, indent-1, 1).Fill(line.face)
		c.Text(1, y, line.label, theme.Text)
		width := c.Width - indent
		if line.long {
			width = 2*width - longestWord
		}
		y = ui.Paragraph(c.Slice(indent, 0, c.Width-indent, c.Height), y, list(text, line.items, width), theme.Text)
	}
	return y
}

func (o *Overview) weekHeadlines() (lines []headline) {
	text, theme, week := naming.In(o.Desk.Text), o.Desk.Theme, o.week()
	for _, need := range urgency[:len(urgency)-1] {
		line := headline{label: text.Need(need), face: needColour(theme, need), long: need != summary.FewRuns}
		for _, pupil := range o.class.Pupils {
			if need == summary.Stuck && len(pupil.Missed) > 0 {
				pupil.Name += " (" + text.Keys(pupil.Missed) + ")"
			}
			if need == summary.NoTurn && pupil.Weeks[week].Runs == 0 || need == pupil.NeedIn(week) {
				line.items = append(line.items, pupil.Name)
			}
		}
		if len(line.items) > 0 || need == summary.NoTurn || need == summary.Stuck && o.weeksBack == 0 {
			lines = append(lines, line)
		}
	}
	movedOn := headline{label: text.Get("overview.moved-on"), face: theme.Good}
	for _, pupil := range o.class.Pupils {
		if pupil.Weeks[week].MovedOn > 0 {
			movedOn.items = append(movedOn.items, pupil.Name)
		}
	}
	work := headline{label: text.Get("report.class"), face: theme.Panel, items: []string{
		text.Count("report.children", len(o.class.Pupils)), o.minutesTyped(o.class.Weeks[week].Typing),
	}}
	for _, task := range slices.Backward(o.class.Tasks) {
		if task.Current && o.weeksBack == 0 {
			work.items = append(work.items, text.Task(task.Task, o.Course)+" ("+text.TaskCount(task)+")")
		}
	}
	return append(lines, movedOn, work)
}

func (o *Overview) termHeadlines() []headline {
	text, panel, term := naming.In(o.Desk.Text), o.Desk.Theme.Panel, o.class.Term
	middle := []string{text.Get("overview.no-change-yet")}
	if term.Known {
		middle = []string{
			text.Get("overview.term-speed", "Change", speedChange(text, term)),
			text.Get("overview.term-accuracy", "Change", accuracyChange(text, term)),
			text.Get("overview.term-lesson", "Change", lessonChange(term)),
		}
	}
	return []headline{
		{label: text.Get("overview.median"), face: panel, items: middle, long: true},
		{label: text.Get("report.class"), face: panel, items: []string{o.minutesTyped(term.Typing)}},
	}
}

func (o *Overview) minutesTyped(typing time.Duration) string {
	return o.Desk.Text.Count("overview.minutes-typed", minutes(typing))
}

// minutes rounds to the nearest, but never down to none.
func minutes(typing time.Duration) int {
	if typing <= 0 {
		return 0
	}
	return max(int(typing.Round(time.Minute).Minutes()), 1)
}

const arrow = " → "

func speedChange(text naming.Phrases, term summary.Term) string {
	return text.Speed(term.Start) + arrow + text.Speed(term.Now) + " (" + text.Change(term.Start.Speed, term.Now.Speed) + ")"
}

func accuracyChange(text naming.Phrases, term summary.Term) string {
	return text.Accuracy(term.Start) + arrow + text.Accuracy(term.Now)
}

func lessonChange(term summary.Term) string {
	return strconv.Itoa(term.StartLesson+1) + arrow + strconv.Itoa(term.Lesson+1)
}

func needColour(theme ui.Theme, need summary.Need) canvas.Colour {
	if need == summary.Stuck {
		return canvas.Orange
	}
	return theme.Warning
}
