package teacher

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/profiles/importer"
	"keyreef/profiles/store"
)

// wordLists gives a class its own words, typed in or from a file.
type wordLists struct {
	dialog
	sticks sticks
	locale localeFunc
	tasks  tasks
}

func newWordLists(o Office) wordLists {
	return wordLists{o.dialog(), newSticks(o), o.Room.Locale, newTasks(o)}
}

// open offers new words first, then the tasks, and below them the lists that the class has.
func (w wordLists) open(class profiles.Class) {
	w.desk.Push(&form.Menu{Desk: w.desk, Numbered: true, Content: func() form.Content {
		text, lists := w.desk.Text, w.school().WordLists(class.ID)
		items := []form.Item{
			w.item("words.type", "keys", func() { w.newList(class, "words", w.typeWords) }),
			w.item("words.import", "stick", func() { w.importWords(class) }),
		}
		items = append(items, w.tasks.menuItems(class)...)
		items = append(items, w.item("passage.type", "passage", func() { w.newList(class, "passage", w.typePassage) }))
		for _, list := range lists {
			items = append(items, form.Item{
				Label: list.Title, Value: w.size(list), Help: sample(list, longestDetail),
				Pick: func() { w.listMenu(class, list) },
			})
		}
		if len(lists) > 1 {
			items = append(items, w.item("words.remove-all", "door", func() {
				w.confirmRemoval(text.Count("words.remove-all-question", len(lists)), w.returnHere(), lists...)
			}))
		}
		return form.Content{Title: text.Get("teacher.words"), Corner: class.Name, Items: items}
	}})
}

func (w wordLists) size(list profiles.WordList) string {
	if list.Passage != "" {
		return w.desk.Text.Count("words.passage-words", len(strings.Fields(list.Passage)))
	}
	return w.desk.Text.Count("words.lines", len(list.Items))
}

func sample(list profiles.WordList, length int) string {
	if list.Passage != "" {
		return ui.Shorten(strings.ReplaceAll(list.Passage, "\n", " "), length)
	}
	return ui.Shorten(strings.Join(list.Items[:min(len(list.Items), length)], " · "), length)
}

func (w wordLists) listMenu(class profiles.Class, list profiles.WordList) {
	text, back := w.desk.Text, w.returnHere()
	edit := w.typeWords
	if list.Passage != "" {
		edit = w.typePassage
	}
	items := []form.Item{
		{Label: text.Get("words.edit"), Pick: func() { edit(class, list, back) }},
		{Label: text.Get("words.remove"), Pick: func() {
			w.confirmRemoval(text.Get("words.remove-question", "Title", short(list.Title)), back, list)
		}},
	}
	if strings.Contains(list.Passage, "\n") {
		items = items[1:] // the editor would lose the paragraphs
	}
	w.desk.Push(form.Choose(w.desk, list.Title, sample(list, longestDetail), items...))
}

func (w wordLists) confirmRemoval(question string, done func(), lists ...profiles.WordList) {
	text := w.desk.Text
	w.desk.Push(form.Confirm(w.desk, text.Get("teacher.words"), question, text.Get("words.remove"), func() {
		w.keeper.Change(func(s *profiles.School) {
			for _, list := range lists {
				s.RemoveWordList(list.ID)
			}
		})
		done()
	}))
}

// newList asks for a title, in the words of a file of the catalogue, and then opens an editor.
func (w wordLists) newList(class profiles.Class, messages string, edit func(profiles.Class, profiles.WordList, func())) {
	text, back, lists := w.desk.Text, w.returnHere(), w.school().WordLists(class.ID)
	taken := func(title string) bool {
		return slices.ContainsFunc(lists, func(list profiles.WordList) bool { return strings.EqualFold(list.Title, title) })
	}
	offered := ""
	for number := len(lists) + 1; offered == "" || taken(offered); number++ {
		offered = text.Get(messages+".default-title", "Number", strconv.Itoa(number))
	}
	w.askName(text.Get(messages+".type"), text.Get("words.title-intro"), text.Get("words.title"), offered, func(title string) string {
		if taken(title) {
			return text.Get("words.title-taken")
		}
		edit(class, profiles.WordList{Title: title}, back)
		return ""
	})
}

func (w wordLists) listOptions(class profiles.Class, format importer.Format) importer.ListOptions {
	language, keys := w.locale(class)
	return importer.ListOptions{Format: format, Layout: keys, Language: language}
}

func (w wordLists) typeWords(class profiles.Class, list profiles.WordList, done func()) {
	w.typeLines(class, list, "words.type-intro", done, func(lines []string) (importer.Lists, error) {
		file := importer.File{Name: "typed.txt", Data: []byte(strings.Join(lines, "\n"))}
		lists, err := importer.ReadLists(file, w.listOptions(class, importer.Plain))
		// What is typed here is one list, and no line of it is a heading.
		if err != nil || len(lists.Lists) > 1 || len(lists.Skipped) > 0 {
			lists, err = importer.ReadLists(file, w.listOptions(class, importer.Lines))
		}
		return lists, err
	})
}

// typeLines needs no preview, unless there is something to warn about.
func (w wordLists) typeLines(class profiles.Class, list profiles.WordList, intro string, done func(), parse func([]string) (importer.Lists, error)) {
	read := func(lines []string) (importer.Lists, error) {
		lists, err := parse(lines)
		if err == nil {
			lists.Lists[0].Title = list.Title
		}
		return lists, err
	}
	w.desk.Push(&form.Lines{
		Desk: w.desk, Title: list.Title, Intro: w.desk.Text.Get(intro), Start: list.Items,
		Done: func(lines []string) {
			switch lists, err := read(lines); {
			case err != nil:
				w.complain(list.Title, err)
			case len(lists.Warnings) > 0:
				w.desk.Push(w.previewWords(class, lists, done))
			default:
				w.giveWords(class, lists, done)
			}
		},
		Rescue: func(lines []string) {
			// Words that call for a second look must not reach the children without it.
			if lists, err := read(lines); err == nil && len(lists.Warnings) == 0 {
				w.keeper.Change(func(s *profiles.School) { lists.AddTo(s, class.ID) })
			}
		},
	})
}

func (w wordLists) importWords(class profiles.Class) {
	text, done := w.desk.Text, w.returnHere()
	w.sticks.pickFile(text.Get("words.import"), text.Get("words.no-files"), importer.MayBeList, func(file importer.File, _ string) {
		w.readFile(class, file, "", done)
	})
}

// readFile previews a file's lists. With no format it guesses one.
func (w wordLists) readFile(class profiles.Class, file importer.File, format importer.Format, done func()) {
	text, options := w.desk.Text, w.listOptions(class, format)
	await(w.busy(text.Get("words.import")), func(context.Context, *store.Store) (importer.Lists, error) {
		return importer.ReadLists(file, options)
	}, func(lists importer.Lists) {
		lists.Warnings = append(lists.Replacing(w.school(), class.ID), lists.Warnings...)
		preview := w.previewWords(class, lists, done)
		preview.More, preview.AskedMore = text.Get("words.format"), func() {
			w.askFormat(lists.Format, func(other importer.Format) { w.readFile(class, file, other, done) })
		}
		if format != "" {
			w.desk.Pop() // the preview in the earlier format
		}
		other, hint := importer.Passage, "words.as-passage"
		switch lists.Format {
		case importer.KTouch, importer.GTypist:
			w.desk.Push(preview)
			return
		case importer.Passage:
			other, hint = importer.Plain, "words.as-list"
		}
		preview.Intro += "\n" + text.Get(hint)
		w.desk.Push(&switchable{preview, func() { w.readFile(class, file, other, done) }})
	})
}

func (w wordLists) askFormat(current importer.Format, pick func(importer.Format)) {
	text := w.desk.Text
	var items []form.Item
	for _, format := range importer.Formats() {
		items = append(items, form.Item{Label: text.Get("words.format-" + string(format)), Pick: func() {
			w.desk.Pop()
			pick(format)
		}})
	}
	menu := form.Choose(w.desk, text.Get("words.format"), "", items...)
	menu.Chosen = slices.Index(importer.Formats(), current)
	w.desk.Push(menu)
}

func (w wordLists) previewWords(class profiles.Class, lists importer.Lists, done func()) *form.Document {
	text := w.desk.Text
	entries := warnings(text, lists.Warnings)
	for _, list := range lists.Lists {
		entries = append(entries,
			form.Entry{Sign: "+", Text: list.Title + " (" + w.size(list) + ")"},
			form.Entry{Text: sample(list, max(4000/len(lists.Lists), 60))})
	}
	const mostShown = 200
	entries = append(entries, leftOut(text, lists.Skipped[:min(len(lists.Skipped), mostShown)])...)
	format := text.Get("words.format-" + string(lists.Format))
	intro := text.Count("words.preview", len(lists.Lists), "Format", format)
	if lists.Format == importer.Passage {
		intro = text.Get("words.read-as", "Format", format)
	}
	return &form.Document{
		Desk: w.desk, Title: text.Get("teacher.words"), Entries: entries,
		Intro:  intro,
		Accept: text.Get("words.accept"), Accepted: func() { w.giveWords(class, lists, done) },
	}
}

func (w wordLists) giveWords(class profiles.Class, lists importer.Lists, done func()) {
	done()
	w.keeper.Change(func(s *profiles.School) { lists.AddTo(s, class.ID) })
	w.tellSaved(w.desk.Text.Get("teacher.words"), w.desk.Text.Get("words.done"), nil)
}
