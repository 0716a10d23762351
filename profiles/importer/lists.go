package importer

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"keyreef/input/layout"
	"keyreef/profiles"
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
}

// ReadLists reads a word list, or a course as one list for each lesson. Every
// item of the result can be typed on the layout.
func ReadLists(file File, options ListOptions) (Lists, error) {
	if len(file.Data) > mostBytes {
		return Lists{}, tooLarge()
	}
	if kind := documentKind(file); kind != "" {
		return Lists{}, Problem{Reason: NotAList, Detail: kind}
	}
	text, warnings, err := decode(file.Data)
	if err != nil {
		return Lists{}, err
	}
	format := cmp.Or(options.Format, detectFormat(file.Name, text))
	lessons, err := format.parse(text)
	if err != nil {
		return Lists{}, err
	}
	keyboard := typist{layout: options.Layout}
	lists, err := keyboard.lists(lessons, fileTitle(file.Name))
	if err != nil {
		return Lists{}, err
	}
	if keyboard.leftOut > 0 {
		warnings = append(warnings, keyboard.problem(CannotType))
	}
	if rude := rudeWords(lists, options.Language); len(rude) > 0 {
		warnings = append(warnings, Problem{Reason: RudeWords, Detail: some(rude, ", ")})
	}
	return Lists{Format: format, Lists: lists, Warnings: warnings}, nil
}

// Replacing returns a warning if AddTo would replace lists that the class has.
func (l Lists) Replacing(school *profiles.School, class profiles.ID) []Problem {
	var titles []string
	for _, old := range school.WordLists(class) {
		if slices.ContainsFunc(l.Lists, func(list profiles.WordList) bool {
			return strings.EqualFold(list.Title, old.Title) && !slices.Equal(list.Items, old.Items)
		}) {
			titles = append(titles, old.Title)
		}
	}
	if len(titles) == 0 {
		return nil
	}
	return []Problem{{Reason: ReplacesLists, Detail: some(titles, ", ")}}
}

// AddTo gives the lists to a class, which then has them in the file's order.
func (l Lists) AddTo(school *profiles.School, class profiles.ID) {
	for _, list := range slices.Backward(l.Lists) { // a class shows its newest first
		school.AddWordList(class, list.Title, list.Items)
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
	title = clip(tidy(plainTypography(tidyCell(title))), longest)
	key, candidate := strings.ToLower(title), title
	for candidate == "" || taken[strings.ToLower(candidate)] > 0 {
		taken[key]++
		candidate = strings.TrimSpace(fmt.Sprintf("%s (%d)", title, taken[key]))
	}
	taken[strings.ToLower(candidate)]++
	return candidate
}
