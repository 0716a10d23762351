package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type importCase struct {
	File, Class, Layout string
	Pupils              [][2]string
	Items               []string
	Refused             *string
	Warns               bool
	NeverStored         []string `json:"never_stored"`
}

func eachCase(t *testing.T, kind string, check func(s shell, c importCase, path string)) {
	folder := filepath.Join("../../profiles/importer/testdata", kind)
	expected, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	require.NoError(t, err)
	cases := decode[[]importCase](t, string(expected))
	require.NotEmpty(t, cases)
	for _, c := range cases {
		t.Run(c.File, func(t *testing.T) { check(newShell(t), c, filepath.Join(folder, c.File)) })
	}
}

func (s shell) storedBytes() (all string) {
	require.NoError(s.t, filepath.WalkDir(s.data, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		all += string(data)
		return err
	}))
	return all
}

func TestEveryRosterOnTheCommandLine(t *testing.T) {
	eachCase(t, "rosters", func(s shell, c importCase, path string) {
		args := []string{"class", "import", path, "--class", c.Class, "--json"}
		if c.Refused != nil {
			assert.Contains(s.t, s.refused(args...), *c.Refused)
			return
		}
		got := decode[importedJSON](s.t, s.run(args...))
		var names [][2]string
		for _, pupil := range got.Pupils {
			names = append(names, [2]string{pupil.FirstName, pupil.LastName})
		}
		assert.Equal(s.t, c.Pupils, names)
		assert.Equal(s.t, c.Warns, len(got.Warnings) > 0, got.Warnings)
		for _, secret := range c.NeverStored {
			assert.NotContains(s.t, s.storedBytes(), secret)
		}
	})
}

func TestEveryWordListOnTheCommandLine(t *testing.T) {
	eachCase(t, "words", func(s shell, c importCase, path string) {
		args := []string{"words", "import", path, "--class", "2b", "--layout", c.Layout, "--dry-run", "--json"}
		if c.Refused != nil {
			assert.Contains(s.t, s.refused(args...), *c.Refused)
			return
		}
		got := decode[listsJSON](s.t, s.run(args...))
		var items []string
		for _, list := range got.Lists {
			items = append(items, list.Items...)
		}
		assert.Equal(s.t, c.Items, items)
		assert.Equal(s.t, c.Warns, len(got.Warnings) > 0, got.Warnings)
	})
}

func TestFlagsAnswerWhatTheScreenWouldAsk(t *testing.T) {
	s := newShell(t)
	file := s.file("school.csv", "Name,Teacher,Status\nMia Weber,Ek,Active\nOle Falk,Roy,Active\nAva Lind,Ek,Guest\n")
	command := func(flags ...string) []string {
		return append([]string{"class", "import", file, "--dry-run", "--json"}, flags...)
	}
	assert.Contains(t, s.refused(command("--class", "2b")...), "Teacher (Ek, Roy). Name it with --class-column")
	assert.Contains(t, s.refused(command("--class", "2b", "--class-column", "Room")...), "the headings are Name, Teacher, Status")
	assert.Len(t, decode[importedJSON](t, s.run(command("--class", "2b", "--class-column", "none")...)).Pupils, 2)
	got := decode[importedJSON](t, s.run(command("--class", "Ek", "--class-column", "teacher")...))
	assert.Len(t, got.Pupils, 1)
	assert.Contains(t, got.Warnings[0], `--take "Guest"`)
	assert.Len(t, decode[importedJSON](t, s.run(command("--class", "Ek", "--take", "Guest")...)).Pupils, 2)
}

func TestInitialsLeaveNoLastNameAndStillKnowTheChild(t *testing.T) {
	s := newShell(t)
	file := s.file("2b.csv", "ID,First name,Last name\n7001,Mia,Weberling\n7004,Mia,Winterberg\n7009,Jan,van der Wit\n")
	first := decode[importedJSON](t, s.run("class", "import", file, "--class", "2b", "--initials", "--json"))
	assert.Equal(t, []string{"With initials, several children are called: Mia W."}, first.Warnings)
	for _, flags := range [][]string{{"--initials"}, nil} {
		again := decode[importedJSON](t, s.run(append([]string{"class", "import", file, "--class", "2b", "--json"}, flags...)...))
		for i, initial := range []string{"W.", "W.", "V."} {
			assert.Equal(t, pupilJSON{ID: first.Pupils[i].ID, FirstName: first.Pupils[i].FirstName, LastName: initial}, again.Pupils[i])
		}
	}
	assert.NotContains(t, s.storedBytes(), "Weberling")
}

func TestANewYearMovesEveryClassAndErasesOnlyWhenTold(t *testing.T) {
	s := newShell(t)
	const headings = "ID,Name,Class,Status\n"
	s.run("class", "new-year", s.file("old.csv", headings+"7001,Mia Weber,1a,\n7004,Ole Falk,1a,\n7005,Tim Berg,1a,\n7006,Eva Roy,1a,\n7009,Ava Lind,2a,\n7011,Ida Stern,3a,\n"))
	file := s.file("new.csv", headings+"7020,Noa Reed,1a,\n7001,Mia Weber,2a,\n7004,Ole Falk,2b,\n7006,Eva Roy,2a,Abroad\n7009,Ava Lind,3a,\n")
	names := func(children []placedJSON) (all []string) {
		for _, child := range children {
			all = append(all, child.FirstName)
		}
		return all
	}

	some := decode[yearJSON](t, s.run("class", "new-year", file, "--class", "2A", "--dry-run", "--json"))
	require.Len(t, some.Classes, 1)
	assert.Equal(t, "1a", some.Classes[0].Pupils[0].Was)
	assert.Equal(t, []string{"Tim"}, names(some.Leavers))
	assert.ElementsMatch(t, []string{"Eva", "Ole", "Ava"}, names(some.Waiting))

	before := s.run("class", "list")
	assert.Contains(t, s.refused("class", "new-year", file, "--erase-leavers"), "Tim Berg, Ida Stern and 0 runs")
	assert.Contains(t, s.refused("class", "new-year", file, "--class", "9z"), "1a, 2a, 2b, 3a")
	assert.Equal(t, before, s.run("class", "list"))

	assert.Contains(t, s.run("class", "new-year", file), "moved    Ava Lind (from 2a)")
	assert.Contains(t, s.run("class", "list"), "Ida Stern")
	assert.Contains(t, s.run("class", "new-year", file, "--erase-leavers", "--yes"), "known    Ava Lind")
	assert.NotContains(t, s.run("class", "list"), "Ida Stern")
	assert.Contains(t, s.run("class", "list"), "Eva Roy")
}

func TestAPassageIsListedByItsParagraphs(t *testing.T) {
	const story = "The tide went out at noon, and the children ran down to the rocks. They found a crab, a shrimp, and a small green fish that hid under the weed."
	s := newShell(t)
	got := decode[listsJSON](t, s.run("words", "import", s.file("sea.txt", story), "--class", "2b", "--layout", "us", "--dry-run", "--json"))
	assert.Equal(t, []listJSON{{"sea", []string{story}, true}}, got.Lists)
}

func TestInitialsNeitherDoubleAChildNorMakeALeaver(t *testing.T) {
	const names = "Name,Class\nMia Weber,X\nOle Falk,X\nTim Berg,X\n"
	years := func(first, second []string) yearJSON {
		s := newShell(t)
		s.run(append([]string{"class", "new-year", s.file("old.csv", strings.ReplaceAll(names, "X", "1a"))}, first...)...)
		return decode[yearJSON](t, s.run(append([]string{"class", "new-year", s.file("new.csv", strings.ReplaceAll(names, "X", "2a")), "--json"}, second...)...))
	}
	initials := []string{"--initials"}
	assert.True(t, years(nil, initials).Classes[0].Pupils[0].Moved)
	assert.True(t, years(initials, initials).Classes[0].Pupils[0].Moved)
	assert.Empty(t, years(initials, nil).Leavers)
}
