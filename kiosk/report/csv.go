package report

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"keyreef/kiosk/internal/summary"
)

// csv writes what Excel opens by double click: it knows UTF-8 by the byte order
// mark, and expects semicolons wherever the decimal mark is a comma.
func (c *class) csv(overview summary.Class) ([]byte, error) {
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	w.UseCRLF = true
	if c.Get("common.decimal-mark") == "," {
		w.Comma = ';'
	}
	rows := [][]string{{
		c.Get("report.first-name"), c.Get("report.last-name"), c.Get("report.class"), c.Get("report.school-id"),
		c.Get("report.runs"), c.Get("report.minutes"), c.Get("report.lesson"), c.Get("report.passed"),
		c.Get("report.stars"), c.Get("report.animal"), c.Get("report.speed"), c.Get("report.accuracy") + " (%)",
		c.Get("report.often-missed"), c.Get("report.note"), c.Get("support.title"),
	}}
	for _, p := range overview.Pupils {
		var speed, accuracy string
		if p.Pace.Runs > 0 {
			speed, accuracy = c.Number(p.Pace.Speed, 1), c.Number(100*p.Pace.Accuracy, 1)
		}
		rows = append(rows, []string{
			asText(p.FirstName), asText(p.LastName), asText(c.Name), asText(p.SchoolID),
			strconv.Itoa(p.Runs), c.Number(p.Typing.Minutes(), 1), strconv.Itoa(p.Lesson + 1), strconv.Itoa(p.Passed),
			strconv.Itoa(p.Stars), c.animal(p), speed, accuracy,
			asText(c.Keys(p.Missed)), c.Need(p.Need), asText(strings.Join(c.Support(p.Support), "; ")),
		})
	}
	err := w.WriteAll(rows)
	return out.Bytes(), err
}

// misread matches what a spreadsheet would run as a formula, or change into a
// date or another number: the class 3-4, the ids 007 and 12E3.
var misread = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[\s\pZ\pC]*[=+\-@＝＋－＠]|^(\d+([-/.,:eE]\d+)+|0\d+|\d{12,})$`)
})

// asText puts the spreadsheets' mark of text before a cell that needs it.
func asText(cell string) string {
	if misread().MatchString(cell) {
		return "'" + cell
	}
	return cell
}
