package importer

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"keyreef/input/layout"
	"keyreef/profiles"
	"keyreef/profiles/importer/internal/texts"
)

// ListOptions says how to read word lists, and for whom.
type ListOptions struct {
	Format   Format         // "" to detect it
	Layout   *layout.Layout // the class's keyboard; required
	Language string         // the class's, if known, for the warning about rude words
}

// Lists is what a file of words or a course holds.
type Lists struct {
	Format   Format              // as given or detected
	Lists    []profiles.WordList // never empty; titles differ; no ID or Class yet
	Warnings []Problem
	Skipped  []Problem // headings, notes and columns that are not to be typed
}

// ReadLists reads a word list or a passage. A term's weeks, or a course's lessons,
// give one list each. All of the result can be typed on the layout.
func ReadLists(file File, options ListOptions) (Lists, error) {
	found, err := unpack(file, NotAList)
	if err != nil {
		return Lists{}, err
	}
	format, lessons, skipped, err := readLessons(file.Name, found, options.Format)
	if err != nil {
		return Lists{}, err
	}
	keyboard, warnings := typist{layout: options.Layout, passage: format == Passage}, found.warnings
	lists, err := keyboard.lists(lessons, fileTitle(file.Name))
	if err != nil {
		return Lists{}, err
	}
	if len(keyboard.unaccented) > 0 {
		warnings = append(warnings, Problem{Reason: AccentsDropped, Detail: texts.Some(keyboard.unaccented, " ")})
	}
	if keyboard.leftOut > 0 {
		warnings = append(warnings, keyboard.problem(CannotType))
	}
	if rude := rudeWords(lists, options.Language); len(rude) > 0 {
		warnings = append(warnings, Problem{Reason: RudeWords, Detail: texts.Some(rude, ", ")})
	}
	return Lists{Format: format, Lists: lists, Warnings: warnings, Skipped: skipped}, nil
}

func readLessons(name string, found contents, given Format) (format Format, lessons []lesson, skipped []Problem, err error) {
	if format = given; given == "" && found.text != "" {
		format = detectFormat(name, found.text)
	}
	if format = cmp.Or(format, Plain); format != Plain && format != Passage {
		lessons, err = format.parse(found.lines())
		return format, lessons, nil, err
	}
	pages, err := pagesOf(name, found)
	if err != nil {
		return "", nil, nil, err
	}
	if given == "" && arePassage(pages) {
		format = Passage
	}
	lessons, skipped, err = readPages(pages, format)
	return format, lessons, skipped, err
}

// Replacing returns a warning if AddTo would replace lists that the class has.
func (l Lists) Replacing(school *profiles.School, class profiles.ID) []Problem {
	var titles []string
	for _, old := range school.WordLists(class) {
		if slices.ContainsFunc(l.Lists, func(list profiles.WordList) bool {
			return strings.EqualFold(list.Title, old.Title) && (!slices.Equal(list.Items, old.Items) || list.Passage != old.Passage)
		}) {
			titles = append(titles, old.Title)
		}
	}
	if len(titles) == 0 {
		return nil
	}
	return []Problem{{Reason: ReplacesLists, Detail: texts.Some(titles, ", ")}}
}

// AddTo gives the lists to a class, which then has them in the file's order.
func (l Lists) AddTo(school *profiles.School, class profiles.ID) {
	for _, list := range slices.Backward(l.Lists) { // a class shows its newest first
		school.AddList(class, list)
	}
}

func fileTitle(name string) string {
	if MayBeList(name) {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name
}

// titles hands out titles that differ, since a class keeps one list of each.
type titles map[string]int

func (taken titles) unique(title string) string {
	const longest = 80
	title = texts.Clip(texts.Tidy(plainTypography(tidyCell(title))), longest)
	key, candidate := strings.ToLower(title), title
	for candidate == "" || taken[strings.ToLower(candidate)] > 0 {
		taken[key]++
		candidate = strings.TrimSpace(fmt.Sprintf("%s (%d)", title, taken[key]))
	}
	taken[strings.ToLower(candidate)]++
	return candidate
}
