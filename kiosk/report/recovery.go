package report

import (
	"cmp"
	"strconv"
	"strings"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/report/internal/paper"
	"keyreef/profiles"
	"keyreef/profiles/exchange"
)

// RecoverySheet returns a page with a locked school's recovery phrase, in the
// station's language. It names no class or child. Never save it on the class stick.
func RecoverySheet(station profiles.Station, phrase string) (File, error) {
	text := messages.For(cmp.Or(station.Language, player.CommonLanguage))
	doc := paper.New(text.Get("lock.sheet"), text.Language(), paperOf(station))
	doc.NewPage()
	doc.Picture(sheet.Strip(0, 14).Band(0.5, 14), art.Picture("icons/lock"))
	head := sheet.Strip(18, sheet.W-18)
	doc.Text(head.Band(0, 10), text.Get("lock.sheet"), headline)
	doc.Text(head.Band(10, 5), text.Get("recovery.subtitle"), quiet)
	doc.Fill(sheet.Band(headHeight-3, 0.5), 0, paper.Black)

	const across, wordHeight, gap = 3, 24, 4
	for i, word := range strings.Fields(phrase) {
		box := sheet.Band(headHeight+6+float64(i/across)*(wordHeight+gap), wordHeight).Column(i%across, across, gap)
		doc.Outline(box, 2, 0.4, paper.Dark)
		doc.Text(box.Inset(2).Band(0, 4), strconv.Itoa(i+1), quiet)
		doc.Text(box.Band(4, wordHeight-8), word, paper.Style{Size: 30, Bold: true, Align: paper.Centre})
	}

	down, style := 118.0, paper.Style{Size: 12}
	for _, part := range []struct{ icon, message string }{
		{"home", "recovery.keep"}, {"keys", "recovery.use"}, {"stick", "lock.sheet-next"}, {"question", "lock.sheet-limits"},
	} {
		doc.Picture(sheet.Strip(2, 10).Band(down, 10), art.Picture("icons/"+part.icon))
		for row, line := range doc.Wrap(text.Get(part.message), head.W, style) {
			doc.Text(head.Band(down+float64(row)*style.LineHeight(), style.LineHeight()), line, style)
		}
		down += 25
	}
	blanks := sheet.Band(pageRoom-12, 5)
	drawBlank(doc, blanks.Column(0, 2, gutter), text.Get("recovery.school"))
	drawBlank(doc, blanks.Column(1, 2, gutter), text.Get("report.date"))
	drawFoot(doc, text.Get("recovery.small-print"), "Keyreef")
	data, err := doc.Bytes()
	return File{Name: exchange.SheetName + "." + string(PDF), Data: data}, err
}
