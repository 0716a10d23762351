package teacher

import (
	"strconv"
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/report"
	"keyreef/profiles"
)

// postcards lets a teacher read, print and delete what children have written freely.
type postcards struct {
	dialog
	printer printer
}

func newPostcards(o Office) postcards { return postcards{o.dialog(), newPrinter(o)} }

// item returns a menu's line that opens the postcards of some pupils.
func (p postcards) item(whose string, pupils ...profiles.Pupil) form.Item {
	item, count := p.dialog.item("postcards.title", "postcard", func() { p.open(whose, pupils) }), 0
	for _, pupil := range pupils {
		count += len(p.school().Postcards(pupil.ID))
	}
	if count > 0 {
		item.Value = strconv.Itoa(count)
	}
	return item
}

func (p postcards) open(whose string, pupils []profiles.Pupil) {
	text := p.desk.Text
	p.desk.Push(&form.Menu{Desk: p.desk, Content: func() form.Content {
		content := form.Content{Title: text.Get("postcards.title"), Corner: whose}
		for _, pupil := range pupils {
			for _, card := range p.school().Postcards(pupil.ID) {
				label := short(pupil.FirstName) + " · " + strings.Join(strings.Fields(card.Text), " ")
				content.Items = append(content.Items, form.Item{Label: label, Pick: func() { p.read(pupil, card) }})
			}
		}
		if len(content.Items) == 0 {
			content.Intro = text.Get("postcards.none")
		}
		return content
	}})
}

func (p postcards) read(pupil profiles.Pupil, card profiles.Postcard) {
	text, back := p.desk.Text, p.returnHere()
	class, _ := p.school().Class(pupil.Class)
	printIt := p.printer.printItem("postcards.print", "postcard", class, pupil.ID, func(source report.Source, id profiles.ID) (report.File, error) {
		return source.Postcard(id, card.ID)
	})
	p.desk.Push(&form.Document{
		Desk: p.desk, Title: text.Get("postcards.from", "Name", pupil.FullName()), Entries: []form.Entry{{Text: card.Text}},
		Accept: printIt.Label, Accepted: printIt.Pick,
		More: text.Get("postcards.delete"), AskedMore: func() { p.confirmDeletion(pupil, card, back) },
	})
}

func (p postcards) confirmDeletion(pupil profiles.Pupil, card profiles.Postcard, back func()) {
	text := p.desk.Text
	title := text.Get("postcards.delete")
	p.desk.Push(form.Confirm(p.desk, title, text.Get("postcards.delete-question", "Name", short(pupil.FirstName)), text.Get("postcards.delete-yes"), func() {
		back()
		p.keeper.Change(func(s *profiles.School) { s.DeletePostcard(pupil.ID, card.ID) })
		p.tellSaved(title, text.Get("postcards.deleted"), nil)
	}))
}
