package report

import (
	"cmp"
	"slices"

	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/report/internal/paper"
	"keyreef/profiles"
)

// SpellingGrid returns a PDF of what each child of a class first wrote for each word
// of a spelling task. The zero task stands for the last that anybody began.
func (s Source) SpellingGrid(class, task profiles.ID) (File, error) {
	c, overview, err := s.classWithOverview(class)
	if err != nil {
		return File{}, err
	}
	for _, round := range slices.Backward(c.spellings(overview)) {
		if task.IsZero() || task == round.task.ID {
			return c.about(round.task).printFlow(c.Get("sheets.spelling"), func(f *flow) { f.drawSpelling(round) })
		}
	}
	return File{}, &Error{Reason: NoSpelling}
}

// triedSpelling is a spelling task that at least one child has begun.
type triedSpelling struct {
	task profiles.Task
	summary.SpellingGrid
}

// spellings returns the oldest first.
func (c *class) spellings(overview summary.Class) (rounds []triedSpelling) {
	for _, task := range c.school.Tasks(c.ID) {
		if grid := overview.SpellingGrid(task); task.Kind == profiles.SpellingTask && len(grid.Words) > 0 {
			rounds = append(rounds, triedSpelling{task, grid})
		}
	}
	return rounds
}

// drawSpelling gives each page all the children, and as many words as can be read whole.
func (f *flow) drawSpelling(round triedSpelling) {
	const nameWidth, scoreWidth, narrowest, widest, spare = 50, 15, 14, 39, 4
	f.subtitle, f.note = dotted(f.subtitle, round.task.Subject), f.Get("sheets.spelling-note")
	widthOf := func(word summary.SpellingWord) float64 {
		return min(max(f.doc.Measure(word.Word, plain)+spare, narrowest), widest)
	}
	for words := round.Words; len(words) > 0; {
		columns := []column[summary.SpellingRow]{
			nameColumn(f.class, nameWidth, func(row summary.SpellingRow) profiles.Pupil { return row.Pupil }),
			wordsColumn(f.Get("sheets.right"), scoreWidth, paper.Centre, func(row summary.SpellingRow) string {
				if len(row.Tries) == 0 {
					return ""
				}
				return f.outOf(row.Right, len(row.Tries))
			}),
		}
		f.newPage()
		f.drawSupportNote()
		totals, used := f.take(6), float64(nameWidth+scoreWidth)
		f.doc.Text(totals.Strip(0, used-2), f.Get("sheets.right-in-class"), aligned(quiet, paper.Right))
		for ; len(words) > 0 && used+widthOf(words[0]) <= sheet.W; words = words[1:] {
			word, width := words[0], widthOf(words[0])
			columns = append(columns, f.wordColumn(word.Word, width))
			f.doc.Text(totals.Strip(used, width), f.outOf(word.Right, word.Tried), aligned(quiet, paper.Centre))
			used += width
		}
		drawTable(f, columns, round.Rows)
	}
}

func (c *class) wordColumn(word string, width float64) column[summary.SpellingRow] {
	return column[summary.SpellingRow]{word, width, paper.Centre, func(doc *paper.Document, cell paper.Box, row summary.SpellingRow) {
		switch try, tried := row.Tries[word]; {
		case !tried:
			doc.Text(cell, naming.Nothing, aligned(quiet, paper.Centre))
		case try.Right():
			doc.Text(cell, tick, aligned(quiet, paper.Centre))
		default:
			doc.Block(cell, cmp.Or(try.Typed, c.Get("sheets.nothing-typed")), aligned(plain, paper.Centre))
		}
	}}
}
