package teacher

import (
	"slices"
	"strconv"
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/profiles/importer"
	"keyreef/profiles/store"
)

// wordsMenu offers new words first, and below them the lists that the class has.
func (o Office) wordsMenu(class profiles.Class) {
	o.Desk.Push(&form.Menu{Desk: o.Desk, Numbered: true, Content: func() form.Content {
		text, lists := o.Desk.Text, o.school().WordLists(class.ID)
		items := []form.Item{
			o.item("words.type", "keys", func() { o.newWords(class) }),
			o.item("words.import", "stick", func() { o.importWords(class) }),
		}
		for _, list := range lists {
			items = append(items, form.Item{
				Label: list.Title, Value: text.Count("words.lines", len(list.Items)), Help: sample(list, longestDetail),
				Pick: func() { o.listMenu(class, list) },
			})
		}
		if len(lists) > 1 {
			items = append(items, o.item("words.remove-all", "door", func() {
				o.confirmRemoval(text.Count("words.remove-all-question", len(lists)), o.returnHere(), lists...)
			}))
		}
		return form.Content{Title: text.Get("teacher.words"), Corner: class.Name, Items: items}
	}})
}

func sample(list profiles.WordList, length int) string {
	return ui.Shorten(strings.Join(list.Items[:min(len(list.Items), length)], " · "), length)
}

func (o Office) listMenu(class profiles.Class, list profiles.WordList) {
	text, back := o.Desk.Text, o.returnHere()
	o.Desk.Push(form.Choose(o.Desk, list.Title, sample(list, longestDetail),
		form.Item{Label: text.Get("words.edit"), Pick: func() { o.typeWords(class, list, back) }},
		form.Item{Label: text.Get("words.remove"), Pick: func() {
			o.confirmRemoval(text.Get("words.remove-question", "Title", ui.Shorten(list.Title, longestName)), back, list)
		}}))
}

func (o Office) confirmRemoval(question string, done func(), lists ...profiles.WordList) {
	text := o.Desk.Text
	o.Desk.Push(form.Confirm(o.Desk, text.Get("teacher.words"), question, text.Get("words.remove"), func() {
		for _, list := range lists {
			o.school().RemoveWordList(list.ID)
		}
		o.Keeper.Commit()
		done()
	}))
}

func (o Office) newWords(class profiles.Class) {
	text, back, lists := o.Desk.Text, o.returnHere(), o.school().WordLists(class.ID)
	taken := func(title string) bool {
		return slices.ContainsFunc(lists, func(list profiles.WordList) bool { return strings.EqualFold(list.Title, title) })
	}
	offered := ""
	for number := len(lists) + 1; offered == "" || taken(offered); number++ {
		offered = text.Get("words.default-title", "Number", strconv.Itoa(number))
	}
	o.askName(text.Get("words.type"), text.Get("words.title-intro"), text.Get("words.title"), offered, func(title string) string {
		if taken(title) {
			return text.Get("words.title-taken")
		}
		o.typeWords(class, profiles.WordList{Title: title}, back)
		return ""
	})
}

func (o Office) listOptions(class profiles.Class, format importer.Format) importer.ListOptions {
	language, keys := o.Room.Locale(class)
	return importer.ListOptions{Format: format, Layout: keys, Language: language}
}

// typeWords needs no preview, unless there is something to warn about.
func (o Office) typeWords(class profiles.Class, list profiles.WordList, done func()) {
	read := func(lines []string) (importer.Lists, error) {
		file := importer.File{Name: "typed.txt", Data: []byte(strings.Join(lines, "\n"))}
		lists, err := importer.ReadLists(file, o.listOptions(class, importer.Plain))
		if err == nil {
			lists.Lists[0].Title = list.Title
		}
		return lists, err
	}
	o.Desk.Push(&form.Lines{
		Desk: o.Desk, Title: list.Title, Intro: o.Desk.Text.Get("words.type-intro"), Start: list.Items,
		Done: func(lines []string) {
			switch lists, err := read(lines); {
			case err != nil:
				o.complain(list.Title, err)
			case len(lists.Warnings) > 0:
				o.Desk.Push(o.previewWords(class, lists, done))
			default:
				o.giveWords(class, lists, done)
			}
		},
		Rescue: func(lines []string) {
			// Words that call for a second look must not reach the children without it.
			if lists, err := read(lines); err == nil && len(lists.Warnings) == 0 {
				lists.AddTo(o.school(), class.ID)
				o.Keeper.Commit()
			}
		},
	})
}

func (o Office) importWords(class profiles.Class) {
	text, done, options := o.Desk.Text, o.returnHere(), o.listOptions(class, "")
	title := text.Get("words.import")
	var read func(file importer.File, format importer.Format) (func(), error)
	read = func(file importer.File, format importer.Format) (func(), error) {
		options.Format = format
		lists, err := importer.ReadLists(file, options)
		return func() {
			lists.Warnings = append(lists.Replacing(o.school(), class.ID), lists.Warnings...)
			preview := o.previewWords(class, lists, done)
			preview.More, preview.AskedMore = text.Get("words.format"), func() {
				o.askFormat(lists.Format, func(format importer.Format) {
					o.work(title, func(*store.Store, func(int, int)) (func(), error) { return read(file, format) })
				})
			}
			if format != "" {
				o.Desk.Pop() // the preview in the earlier format
			}
			o.Desk.Push(preview)
		}, err
	}
	o.withFile(title, text.Get("words.no-files"), importer.MayBeList, func(file importer.File) (func(), error) { return read(file, "") })
}

func (o Office) askFormat(current importer.Format, pick func(importer.Format)) {
	text := o.Desk.Text
	var items []form.Item
	for _, format := range importer.Formats() {
		items = append(items, form.Item{Label: text.Get("words.format-" + string(format)), Pick: func() {
			o.Desk.Pop()
			pick(format)
		}})
	}
	menu := form.Choose(o.Desk, text.Get("words.format"), "", items...)
	menu.Chosen = slices.Index(importer.Formats(), current)
	o.Desk.Push(menu)
}

func (o Office) previewWords(class profiles.Class, lists importer.Lists, done func()) *form.Document {
	text := o.Desk.Text
	entries := warnings(text, lists.Warnings)
	for _, list := range lists.Lists {
		entries = append(entries,
			form.Entry{Sign: "+", Text: list.Title + " (" + text.Count("words.lines", len(list.Items)) + ")"},
			form.Entry{Text: sample(list, max(4000/len(lists.Lists), 60))})
	}
	return &form.Document{
		Desk: o.Desk, Title: text.Get("teacher.words"), Entries: entries,
		Intro:  text.Count("words.preview", len(lists.Lists), "Format", text.Get("words.format-"+string(lists.Format))),
		Accept: text.Get("words.accept"), Accepted: func() { o.giveWords(class, lists, done) },
	}
}

func (o Office) giveWords(class profiles.Class, lists importer.Lists, done func()) {
	done()
	lists.AddTo(o.school(), class.ID)
	o.save(o.Desk.Text.Get("teacher.words"), o.Desk.Text.Get("words.done"), nil)
}
