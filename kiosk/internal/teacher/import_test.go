package teacher_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/profiles"
)

type importCase struct {
	File, Class, Layout string
	Pupils              [][2]string
	Items               []string
	Refused             *string
	Warns               bool
}

// eachCase opens the teacher's menu with one of the importer's sample files on the stick.
func eachCase(t *testing.T, kind string, check func(room, importCase)) {
	folder := filepath.Join("../../../profiles/importer/testdata", kind)
	expected, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	require.NoError(t, err)
	var cases []importCase
	require.NoError(t, json.Unmarshal(expected, &cases))
	require.NotEmpty(t, cases)
	for _, c := range cases {
		t.Run(c.File, func(t *testing.T) {
			content, err := os.ReadFile(filepath.Join(folder, c.File))
			require.NoError(t, err)
			r, settings := blank(t), profiles.DefaultSettings()
			settings.Language, settings.Layout = "en", c.Layout
			r.Enrol("Owls", settings, "Zed Kelp")
			r.unlock()
			r.stick(c.File, string(content))
			check(r, c)
		})
	}
}

func TestEveryRosterOnScreen(t *testing.T) {
	eachCase(t, "rosters", func(r room, c importCase) {
		r.keys(importRoster + "↵")
		if c.Refused != nil { // the screen asks where the command refuses
			r.Sees(*c.Refused)
			r.SeesNo("Add them")
			return
		}
		if r.Shows("Which is yours?") {
			r.pick(c.Class)
		} else if r.Shows("What is the class called?") {
			r.lines(c.Class)
		}
		assert.Equal(r.T, c.Warns, r.Shows("!"))
		r.keys("↵")
		var want []string
		for _, name := range c.Pupils {
			want = append(want, name[0]+"/"+name[1])
		}
		assert.ElementsMatch(r.T, want, r.names(c.Class))
	})
}

func TestEveryWordListOnScreen(t *testing.T) {
	eachCase(t, "words", func(r room, c importCase) {
		r.keys("5 2 ↵")
		if c.Refused != nil {
			r.Sees("icons/question")
			return
		}
		assert.Equal(r.T, c.Warns, r.Shows("cannot type"))
		r.keys("↵")
		var items []string
		for _, list := range r.Store.School().WordLists(r.class("Owls").ID) {
			items = append(items, list.Items...)
		}
		assert.Equal(r.T, c.Items, items)
	})
}

func TestTheTeacherSaysWhichColumnHasTheClassesAndWhoIsAPupil(t *testing.T) {
	r, _ := owls(t)
	r.stick("school.csv", "Name,Teacher,Status\nMia Weber,Ek,Active\nOle Falk,Roy,Active\nAva Lind,Ek,Guest\nTim Berg,Ek,Abroad\n")
	r.keys(importRoster + "↵")
	r.Sees("Which column has them?", "Teacher", "Ek, Roy", "all are in one class")
	r.keys("1 1")
	r.Sees("does not know", "Guest (1 line)", "Abroad (1 line)", "leave out")
	r.keys("2 1")
	r.Sees("New class Ek, with 2 children", "unknown status (Tim Berg: Abroad)")
	r.keys("↵")
	assert.Equal(t, []string{"Ava/Lind", "Mia/Weber"}, r.names("Ek"))
}

func TestOnlyInitialsAreKeptAndTheOfficesFileIsDeleted(t *testing.T) {
	r, _ := owls(t)
	file := filepath.Join(r.stick("2b.csv", "First name,Last name,Class\nMia,Weber,2b\n"), "2b.csv")
	remains := filepath.Join(t.TempDir(), "remains") // what an undelete tool would find
	require.NoError(t, os.Link(file, remains))
	r.keys(importRoster + "↵")
	r.Sees("Mia · Weber", "Space: keep only first name and initial")
	r.Press(input.KeySpace)
	r.SeesNo("Weber")
	r.keys("↵↵")
	assert.Equal(t, []string{"Mia/W."}, r.names("2b"))
	r.Sees("2b.csv may hold birthdays")
	r.keys("2")
	r.Sees("2b.csv is deleted")
	assert.NoFileExists(t, file)
	left, err := os.ReadFile(remains)
	require.NoError(t, err)
	assert.NotContains(t, string(left), "Weber")
}

func TestAFileThatCannotBeDeletedIsNotCalledDeleted(t *testing.T) {
	r, _ := owls(t)
	r.stick("2b.csv", "Name,Class\nMia Weber,2b\n")
	r.keys(importRoster + "↵↵↵")
	r.Machine.PullSticks()
	r.keys("2")
	r.Sees("could not be deleted")
}

const officesList = "Name,Class\nAda Reed,Hawks\nBen Stone,Hawks\nCleo Marsh,Hawks\nNew Comer,Hawks\nDev Hill,Wrens\nMia Weber,Wrens\n"

func owlsBeforeSummer(t *testing.T) (room, []profiles.Pupil) {
	r := blank(t)
	pupils := r.Enrol("Owls", profiles.DefaultSettings(), "Ada Reed", "Ben Stone", "Cleo Marsh", "Dev Hill", "Eva Roy", "Finn Ash")
	r.unlock()
	r.stick("school.csv", officesList)
	r.keys("7")
	r.pick("New school year")
	r.keys("↵")
	return r, pupils
}

func TestANewYearMovesTheChildrenAndOffersToEraseTheLeavers(t *testing.T) {
	r, pupils := owlsBeforeSummer(t)
	r.Sees("Go on with 2 classes", "Hawks (4 children)")
	r.keys("↵")
	r.Sees("From Owls (3): Ada Reed, Ben Stone, Cleo Marsh", "New (1): New Comer", "Left Owls (2): Eva Roy, Finn Ash")
	assert.Len(t, r.Keeper.School().Classes(), 1)
	r.keys("↵")
	r.Sees("2 classes are ready")
	assert.Equal(t, r.class("Hawks").ID, r.stored(pupils[0]).Class)
	r.keys("↵ 3")
	r.Sees("Erase 1 child", "Eva Roy", "Finn Ash")
	r.keys("2")
	r.lines("erase")
	r.Sees("1 child is erased")
	assert.Equal(t, []string{"Dev/Hill", "Eva/Roy"}, r.names("Owls"), "Dev may be the Dev of the Wrens, which is a question")
	r.keys("↵↵")
	r.Sees("Rename the class", "Hawks")
}

func TestAChildOfAClassThatIsLeftOutIsNoLeaverAndEnterErasesNobody(t *testing.T) {
	r, _ := owlsBeforeSummer(t)
	r.keys("2 1")
	r.Sees("First take a class")
	r.keys("3 1")
	r.Sees("Left Owls (2)", "since they may be in the file (1): Dev Hill")
	r.keys("↵↵↵↵")
	assert.Len(t, r.names("Owls"), 3)
	assert.Len(t, r.Store.School().Classes(), 2)
}

func TestEveryScreenOfTheNewYearFits(t *testing.T) {
	inEveryLanguage(t, func(t tour) {
		t.Enrol("Owls", profiles.DefaultSettings(), append(longNames()[:4], "Eva Roy", "Finn Ash")...)
		t.unlock()
		rows := strings.ReplaceAll(roster(longNames()[:4], "Ek"), "\n", ";Active\n")
		t.stick("school.csv", "First name;Last name;Teacher;Status\n"+rows+"Eva;Roy;Lee;Abroad\nNew;Comer;Lee;Active\n")
		t.menu("year-column", "7 9 ↵", 2)
		t.menu("year-unknown", "1", 2)
		t.menu("year-classes", "1", 4)
		t.visit("year-preview", "1")
		t.visit("year-done", "↵")
		t.menu("year-leavers", "↵", 3)
		t.visit("year-erase", "2 ↵")
		t.visit("year-deleted", "⎋ 1 2")
	})
}
