package messages

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
)

// Gaps says, a line for each, where a language's catalogue falls short of the
// English one: in its messages, their plural forms and their placeholders.
func Gaps(code string) []string { return gapsIn(files, code) }

func gapsIn(files fs.FS, code string) []string {
	wanted, _ := readAll(files, english)
	own, gaps := readAll(files, code)
	for _, id := range slices.Sorted(maps.Keys(wanted)) {
		if own[id] == nil {
			gaps = append(gaps, id+" is missing")
			continue
		}
		for _, fault := range faults(code, wanted[id], own[id]) {
			gaps = append(gaps, id+" "+fault)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(own)) {
		if wanted[id] == nil && !namesALetter(id) {
			gaps = append(gaps, id+" is not an English message")
		}
	}
	return gaps
}

// namesALetter knows the messages that mend how espeak-ng says a letter. Each language has its own.
func namesALetter(id string) bool {
	letter, spoken := strings.CutPrefix(id, "spoken.")
	return spoken && utf8.RuneCountInString(letter) == 1
}

func readAll(files fs.FS, code string) (byID map[string]*i18n.Message, unreadable []string) {
	byID = map[string]*i18n.Message{}
	paths, _ := fs.Glob(files, "catalogue/"+code+"/*.toml") // a bad code matches nothing
	for _, name := range paths {
		text, _ := fs.ReadFile(files, name) // it was just listed
		file, err := i18n.ParseMessageFileBytes(text, code+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			unreadable = append(unreadable, fmt.Sprintf("%s cannot be read: %v", path.Base(name), err))
			continue
		}
		for _, message := range file.Messages {
			byID[strings.TrimSuffix(path.Base(name), "toml")+message.ID] = message
		}
	}
	return byID, unreadable
}

// faults compares a message with the English one.
func faults(code string, wanted, own *i18n.Message) (found []string) {
	const count = "{{.Count}}"
	needed := placeholders(wanted.Other)
	if used := placeholders(own.Other); own.Other == "" {
		found = append(found, `lacks the form "other"`)
	} else if !slices.Equal(used, needed) {
		found = append(found, fmt.Sprintf("has the placeholders %v, and needs %v", used, needed))
	}
	if wanted.One == "" && own.One == "" {
		return found
	}
	for _, form := range []struct {
		plural.Form
		name, text string
	}{{plural.Zero, "zero", own.Zero}, {plural.One, "one", own.One}, {plural.Two, "two", own.Two}, {plural.Few, "few", own.Few}, {plural.Many, "many", own.Many}} {
		numbers, used := numbersOf(code, form.Form), placeholders(form.text)
		// A form for 1 alone may spell its number out. The Ukrainian "one" is for 21 too.
		spelled := slices.Equal(used, slices.DeleteFunc(slices.Clone(needed), func(name string) bool { return name == count })) ||
			slices.Equal(used, placeholders(wanted.One))
		switch {
		case len(numbers) == 0:
		case form.text == "":
			found = append(found, fmt.Sprintf("lacks the form %q, as for %d", form.name, numbers[len(numbers)-1]))
		case !slices.Equal(used, needed) && (!spelled || slices.Max(numbers) > 2):
			found = append(found, fmt.Sprintf("has the placeholders %v in the form %q, and needs %v", used, form.name, needed))
		}
	}
	return found
}

// numbersOf returns the first numbers that take a plural form in a language.
func numbersOf(code string, form plural.Form) (numbers []int) {
	tag := pluralRule(code)
	for n := range 30 {
		if plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0) == form {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func placeholders(text string) []string {
	if !strings.Contains(text, "{") {
		return nil
	}
	found := regexp.MustCompile(`{{[^}]*}?}?`).FindAllString(text, -1)
	return slices.Compact(slices.Sorted(slices.Values(found)))
}
