package importer

import (
	"archive/zip"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"keyreef/input/layout"
	"keyreef/profiles"
)

func requireShowable(t *testing.T, text string) {
	require.True(t, utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl), "%q", text)
}

func requireExplained(t *testing.T, err error) {
	require.Contains(t, english(), reasonOf(err))
	requireShowable(t, err.Error())
}

// requireSoundRoster holds for any input: a refusal has a reason, and a roster
// is fit to show and imports once.
func requireSoundRoster(t *testing.T, roster Roster, err error) {
	if err != nil {
		requireExplained(t, err)
		return
	}
	for _, problem := range slices.Concat(roster.Skipped, roster.Warnings) {
		requireExplained(t, problem)
	}
	for _, pupil := range roster.Pupils {
		require.NotEmpty(t, pupil.FirstName)
		requireShowable(t, pupil.FirstName+pupil.LastName+pupil.SchoolID)
	}
	school := profiles.NewSchool(nil)
	children := school.ApplyImport(school.PlanImport("2b", roster.Pupils))
	require.Len(t, children, len(roster.Pupils))
	school.ApplyImport(school.PlanImport("2b", roster.Pupils))
	require.Len(t, school.Pupils(children[0].Class), len(children))
}

func requireSoundLists(t *testing.T, got Lists, keys *layout.Layout) {
	titles := map[string]bool{}
	require.NotEmpty(t, got.Lists)
	for _, list := range got.Lists {
		requireShowable(t, list.Title)
		require.False(t, list.Title == "" || titles[strings.ToLower(list.Title)], list.Title)
		titles[strings.ToLower(list.Title)] = true
		require.NotEmpty(t, list.Items)
		for _, item := range list.Items {
			typable := !strings.ContainsFunc(item, func(r rune) bool { return !keys.CanType(r) })
			require.True(t, typable && item != "" && item == strings.TrimSpace(item) && utf8.RuneCountInString(item) <= longestItem, "%q", item)
		}
	}
}

func FuzzRoster(f *testing.F) {
	for _, c := range schoolFiles(f, "rosters") {
		f.Add(c.content.Data, 1, 2)
	}
	f.Fuzz(func(t *testing.T, data []byte, start, column int) {
		tables, err := ReadTables(File{Data: data})
		if err != nil {
			requireExplained(t, err)
			return
		}
		roster, err := FindRoster(tables, "2b")
		requireSoundRoster(t, roster, err)
		if _, err := FindSchool(tables); err != nil {
			requireExplained(t, err)
		}
		roster, err = tables[0].Roster(Columns{Start: start, FullName: Column(column), Class: Column(start)}, "2b")
		requireSoundRoster(t, roster, err)
	})
}

func FuzzWorkbook(f *testing.F) {
	f.Add(sharedSample, sheetSample)
	f.Fuzz(func(t *testing.T, shared, sheet string) {
		roster, err := readRoster(zipped(t, zip.Store, workbookParts(shared, sheet)), "2b")
		requireSoundRoster(t, roster, err)
	})
}

func FuzzLists(f *testing.F) {
	for _, c := range schoolFiles(f, "words") {
		f.Add(c.content.Data)
	}
	f.Add([]byte(ktouchSample))
	f.Add([]byte(gtypistSample))
	keys := keyboard(f, "de")
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, format := range append(Formats(), "") {
			if got, err := ReadLists(File{"list", data}, ListOptions{Format: format, Layout: keys}); err != nil {
				requireExplained(t, err)
			} else {
				requireSoundLists(t, got, keys)
			}
		}
	})
}

func FuzzDocuments(f *testing.F) {
	f.Add(odsSample)
	f.Add(docxSample)
	f.Add("<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val='2'/><w:vMerge/></w:tcPr>" + paragraph("", "Week 1") + "</w:tc></w:tr></w:tbl>")
	keys := keyboard(f, "de")
	f.Fuzz(func(t *testing.T, body string) {
		for _, data := range [][]byte{odsFile(t, zip.Store, body), docxFile(t, zip.Store, body)} {
			roster, err := readRoster(data, "2b")
			requireSoundRoster(t, roster, err)
			if got, err := ReadLists(File{"list", data}, ListOptions{Layout: keys, Language: "de"}); err != nil {
				requireExplained(t, err)
			} else {
				requireSoundLists(t, got, keys)
			}
		}
	})
}
