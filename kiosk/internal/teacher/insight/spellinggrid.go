package insight

import (
	"cmp"
	"strconv"
	"strings"

	"keyreef/engine"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/quiz"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
)

// SpellingGrid shows children against words, with each first try that missed as it was typed.
type SpellingGrid struct {
	Desk          *ui.Desk
	Title, Corner string
	Grid          summary.SpellingGrid

	list  form.List
	first int // the word at the left
}

// Update moves through the children and the words.
func (g *SpellingGrid) Update(e ui.Event) {
	rows := g.Grid.Rows
	g.list.Move(e, len(rows))
	g.list.Seek(e, len(rows), func(row int) string { return rows[row].Name })
	g.first = max(min(g.first+e.Across(), len(g.Grid.Words)-1), 0)
	if e.Back() {
		g.Desk.Pop()
	}
}

// written returns a try as it was typed, or a question mark if the child asked to see the word.
func written(try engine.SpellingTry) string {
	return cmp.Or(string(quiz.Legible([]rune(try.Typed))), "?")
}

func outOf(right, all int) string { return strconv.Itoa(right) + "/" + strconv.Itoa(all) }

// widths returns the width of each word's column, from the first that shows, for as many as fit.
func (g *SpellingGrid) widths(room int) (widths []int) {
	const narrowest, widest = 5, 18
	for _, word := range g.Grid.Words[g.first:] {
		width := canvas.Width(word.Word)
		for _, row := range g.Grid.Rows {
			width = max(width, canvas.Width(row.Tries[word.Word].Typed))
		}
		width = min(max(width, narrowest), widest)
		if room -= width + gap; room < 0 {
			break
		}
		widths = append(widths, width)
	}
	return widths
}

// Draw shows the grid, and under it the chosen child's misses in full.
func (g *SpellingGrid) Draw(c canvas.Canvas) {
	const nameWidth, scoreWidth, footRows = 16, 8, 3
	desk, theme, rows := g.Desk, g.Desk.Theme, g.Grid.Rows
	c = desk.Page(c, desk.Text.Get("tasks.kind-spelling")+" · "+g.Title, g.Corner,
		desk.Hint(ui.KeyUpDown, "common.choose"), desk.Hint(ui.KeyAcross, "spelling.more-words"), desk.Hint(ui.KeyEsc, "common.back"))
	if c = c.Inset(1, 0); len(g.Grid.Words) == 0 {
		form.Intro(c, theme, desk.Text.Get("spelling.nobody"))
		return
	}
	height := min(c.Height-footRows, len(rows)+4)
	g.drawMisses(c.Rows(height, c.Height-height).Inset(2, 0))
	c = form.Panel(c.Rows(0, height), theme)
	head := c.Slice(1, 0, c.Width-3, 2)
	widths := g.widths(head.Width - nameWidth - scoreWidth)
	eachCell := func(line canvas.Canvas, draw func(canvas.Canvas, summary.SpellingWord)) {
		x := nameWidth + scoreWidth
		for i, width := range widths {
			draw(line.Slice(x, 0, width, line.Height), g.Grid.Words[g.first+i])
			x += width + gap
		}
	}
	head.Text(0, 1, desk.Text.Get("spelling.right-at-once"), theme.Soft)
	eachCell(head, func(cell canvas.Canvas, word summary.SpellingWord) {
		cell.Text(0, 0, ui.Shorten(word.Word, cell.Width), theme.Text)
		cell.Text(0, 1, ui.Shorten(outOf(word.Right, word.Tried), cell.Width), theme.Soft)
	})
	if g.first > 0 {
		head.Text(nameWidth+scoreWidth-gap, 0, "◀", theme.Soft)
	}
	if g.first+len(widths) < len(g.Grid.Words) {
		head.Right(0, "▶", theme.Soft)
	}
	g.list.Draw(c.Rows(2, c.Height-2), theme, len(rows), func(at int, line canvas.Canvas, ink canvas.Colour) {
		row, score := rows[at], naming.Nothing
		if len(row.Tries) > 0 {
			score = outOf(row.Right, len(row.Tries))
		}
		line.Text(0, 0, ui.Shorten(marked(row.Name, row.Pupil.Support), nameWidth+scoreWidth-gap-1-canvas.Width(score)), ink)
		line.Slice(0, 0, nameWidth+scoreWidth-gap, 1).Right(0, score, ink)
		eachCell(line, func(cell canvas.Canvas, word summary.SpellingWord) {
			switch try, tried := row.Tries[word.Word]; {
			case tried && try.Right():
				cell.Text(0, 0, "✓", ink)
			case tried:
				cell.Fill(theme.Warning)
				cell.Text(0, 0, ui.Shorten(written(try), cell.Width), canvas.Ink)
			}
		})
	})
}

func (g *SpellingGrid) drawMisses(c canvas.Canvas) {
	row := g.Grid.Rows[g.list.Chosen]
	var misses []string
	for _, word := range g.Grid.Words[g.first:] {
		if try, tried := row.Tries[word.Word]; tried && !try.Right() {
			misses = append(misses, written(try)+" → "+try.Word)
		}
	}
	if len(misses) == 0 {
		return
	}
	lines := ui.Wrap(row.Name+": "+strings.Join(misses, " · "), c.Width)
	if len(lines) > c.Height {
		lines = append(lines[:c.Height-1], ui.Shorten(strings.Join(lines[c.Height-1:], " "), c.Width))
	}
	ui.Paragraph(c, 0, strings.Join(lines, "\n"), g.Desk.Theme.Text)
}
