package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"keyreef/engine/course"
	"keyreef/engine/words"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/console/font"
	"keyreef/kiosk/internal/messages"
	"keyreef/profiles/importer"
)

var wordFiles = []string{
	"language.toml", "words.txt", "phrases.txt", "sentences.txt", "stories.txt", "serial.txt",
	"related.txt", "families.txt", "sounds.txt", "blocked.txt",
}

// report collects the gaps, each under the part of the translation that has it.
type report []string

func (r *report) add(part, format string, values ...any) {
	*r = append(*r, part+": "+fmt.Sprintf(format, values...))
}

func (r *report) atLeast(part string, has, needs int) {
	if has < needs {
		r.add(part, "has %d, and needs %d", has, needs)
	}
}

func gaps(code string) []string {
	var r report
	for _, file := range wordFiles {
		if !words.Has(code, file) {
			r.add("words", "engine/words/data/%s/%s is missing", code, file)
		}
	}
	if language, err := words.Load(code); err == nil {
		r.texts(language)
		r.courses(code)
		r.wordPictures(language)
		r.letters(language.Traits())
		r.roster(language.Traits())
	} else if slices.Contains(words.Languages(), code) {
		r.add("words", "%v", err)
	}
	if !slices.Contains(art.Names("icons"), "icons/flag-"+code) {
		r.add("flag", "kiosk/internal/art/pictures/icons/flag-%s.txt is missing", code)
	}
	for _, gap := range messages.Gaps(code) {
		r.add("messages", "%s", gap)
	}
	return r
}

// texts counts what lessons and the passages of timed tests are made of.
func (r *report) texts(language *words.Language) {
	r.atLeast("words", len(language.Words()), 1500)
	r.atLeast("phrases for lessons and passages", len(language.Phrases()), 30)
	r.atLeast("sentences for lessons and passages", len(language.Sentences()), 150)
	r.atLeast("stories", len(language.Stories()), 30)
	for chapter, texts := range language.Serial().Chapters {
		r.atLeast(fmt.Sprint("texts for chapter ", chapter+1, " of the serial"), len(texts), 2)
	}
	if english, err := words.Load("en"); err == nil {
		for _, topic := range english.Topics() {
			if !slices.Contains(language.Topics(), topic) {
				r.add("words", "the topic %s is missing", topic)
			}
		}
	}
}

func (r *report) courses(code string) {
	for _, name := range layout.UsualFor(code) {
		part := "course on " + name
		lessons, err := courseOn(code, name)
		if err != nil {
			r.add(part, "%v", err)
			continue
		}
		for _, hands := range []layout.Hands{layout.BothHands, layout.LeftHand, layout.RightHand} {
			own := lessons.With(course.Options{Hands: hands})
			if own.Hands() != hands {
				r.add(part, "the plan %s-%s.txt cannot be read", code, hands)
				continue
			}
			r.atLeast(fmt.Sprintf("lessons on %s (hands: %s)", name, hands), len(own.Lessons()), 200)
			taught := own.Taught(len(own.Lessons()))
			for _, letter := range own.Spell(own.Language().Traits().Alphabet) {
				if !strings.ContainsRune(taught, letter) {
					r.add(part, "no lesson teaches %c (hands: %s)", letter, hands)
				}
			}
		}
	}
}

func courseOn(code, layoutName string) (*course.Course, error) {
	keys, err := layout.Load(layoutName)
	if err != nil {
		return nil, err
	}
	return course.New(code, keys)
}

func (r *report) wordPictures(language *words.Language) {
	shown := map[*art.Sprite]bool{}
	for _, word := range language.Words() {
		if picture, ok := art.WordPicture(language.Code(), word.Text); ok {
			shown[picture] = true
		}
	}
	r.atLeast("pictures of its words in kiosk/internal/art/words/"+language.Code()+".txt", len(shown), 80)
}

func (r *report) letters(traits words.Traits) {
	for _, small := range traits.Alphabet {
		for _, letter := range []rune{small, unicode.ToUpper(small)} {
			if !art.HasLetter(letter) {
				r.add("letters", "kiosk/internal/art/font.txt has no %c", letter)
			}
			if !font.Has(letter) {
				r.add("letters", "the console's font has no %c", letter)
			}
		}
	}
}

// roster has the importer read a made-up list under the language's headings.
func (r *report) roster(traits words.Traits) {
	if len(traits.Roster) != 3 {
		r.add("roster headings", "language.toml needs three: first name, surname and class")
		return
	}
	first, last, class := traits.Roster[0], traits.Roster[1], traits.Roster[2]
	list := class + ";" + last + ";" + first + "\n2b;Reed;Ada\n2b;Stone;Ben\n"
	tables, err := importer.ReadTables(importer.File{Name: "list.csv", Data: []byte(list)})
	var columns importer.Columns
	if err == nil {
		columns, err = tables[0].Columns()
	}
	if err != nil || columns.Start != 1 || columns.Class != 1 || columns.LastName != 2 || columns.FirstName != 3 {
		r.add("roster headings", "the importer does not read %q as first name, surname and class", traits.Roster)
	}
}
