package teacher_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

const importRoster = "7 3"

func TestSetUpImportsARosterFromAStickThatComesLate(t *testing.T) {
	r := blank(t)
	r.keys(toClassStep + "2")
	r.Sees("Plug in a USB stick")
	r.stick("Owls.csv", "First name,Last name\nAda,Reed\n", "photo.jpg", "", "._Owls.csv", "")
	r.Wait(2 * time.Second)
	r.Sees("Owls.csv")
	r.SeesNo("photo.jpg", "._Owls.csv")
	r.keys("↵")
	r.Sees("What is the class called?", "Owls")
	r.keys("↵↵↵↵↵")
	r.Sees("Who are you?", "Ada")
}

func TestAWholeSchoolsFileAsksForTheClassAndChangesNothingUntilAccepted(t *testing.T) {
	r, _ := owls(t)
	r.stick("office/school.csv", "Vorname;Nachname;Klasse\nMia;Roth;1a\nJ?rg;Kern;2b\nLena;Voß;2b\n")
	r.keys(importRoster + "↵")
	r.Sees("several classes", "1a", "2b")
	r.keys("2")
	r.Sees("New class 2b, with 2 children", "seems to have lost a letter", "1 line of another class")
	r.keys("⎋")
	assert.Len(t, r.Keeper.School().Classes(), 1)
	r.keys("↵ 2 ⇥ 1")
	r.lines("Foxes")
	r.keys("↵")
	r.Sees("Foxes now has 2 children")
	assert.Equal(t, []string{"J?rg/Kern", "Lena/Voß"}, r.names("Foxes"))
}

func TestImportingAgainDoublesNobodyAndOnlyProposesRemovals(t *testing.T) {
	r, _ := owls(t)
	r.stick("new.csv", "First name,Last name\nAda,Reed\nCleo,Marsh\n")
	r.keys(importRoster + "↵ ↵")
	r.Sees("New (+): 1. Already here (✓): 1.")
	r.keys("↵↵")
	r.Sees("not in the file", "Ben Stone", "Şükrü Demir")
	assert.Len(t, r.names("Owls"), 4)
	r.pick("Ben Stone")
	r.keys("2 2 ↵")
	r.SeesNo("Ben Stone")
	r.pick("keep the rest")
	r.pick("Keep the file")
	r.Sees("Import a class list", "Rename the class")
	assert.Equal(t, []string{"Ada/Reed", "Cleo/Marsh", "Şükrü/Demir"}, r.names("Owls"))
}

func TestTheTeacherPointsAtColumnsThatHaveNoKnownHeading(t *testing.T) {
	r, _ := owls(t)
	r.stick("odd.csv", "k1;k2;k3\n17;Marsh;Cleo\n18;Hill;Dev\n")
	r.keys(importRoster + "↵")
	r.Sees("No heading says where the names are")
	r.keys("↵")
	r.Sees("First mark the column")
	r.keys("→1 2 →1 ↓ ↵")
	r.lines("Larks")
	r.keys("↵")
	assert.Equal(t, []string{"Cleo/Marsh", "Dev/Hill"}, r.names("Larks"))
}

func TestAWorkbookAsksForItsSheet(t *testing.T) {
	r, _ := owls(t)
	book := excelize.NewFile()
	for sheet, name := range map[string]string{"Sheet1": "Cleo", "Larks": "Dev"} {
		_, err := book.NewSheet(sheet)
		require.NoError(t, err)
		require.NoError(t, book.SetSheetCol(sheet, "A1", &[]string{"First name", name}))
	}
	require.NoError(t, book.SaveAs(filepath.Join(r.stick(), "school.xlsx")))
	r.keys(importRoster + "↵")
	r.pick("Larks")
	r.keys("↵↵")
	assert.Equal(t, []string{"Dev/"}, r.names("Larks"))
}

func TestABadFileOrAnEmptyStickNamesTheCause(t *testing.T) {
	r, _ := owls(t)
	folder := r.stick()
	r.keys(importRoster)
	r.Sees("This stick has no class list")
	require.NoError(t, os.WriteFile(filepath.Join(folder, "empty.csv"), nil, 0o644))
	r.keys("↵ 3 ↵")
	r.Sees("The file is empty")
	r.keys("↵")
	r.Sees("Which file?")
}

func TestNamesTypedBeforeATimeOutAreKept(t *testing.T) {
	r, _ := owls(t)
	r.keys("7 4")
	r.lines("Cleo Marsh")
	r.keys("⎋")
	r.Sees("Throw away")
	r.keys("↵")
	r.Wait(10 * time.Minute)
	assert.Contains(t, r.names("Owls"), "Cleo/Marsh")
}

func TestNamesTypedByATeacherWhoIsCalledAwayAreOnTheLoginAtOnce(t *testing.T) {
	r, _ := owls(t)
	r.keys("7 4")
	r.lines("Wanda Kelp")
	r.walkAway()
	r.Sees("Who are you?", "Wanda")
	assert.Contains(t, r.names("Owls"), "Wanda/Kelp")
}

func TestAFirstClassTypedByATeacherWhoIsCalledAwayIsOnTheLoginAtOnce(t *testing.T) {
	r := blank(t)
	r.keys(toClassStep + "1")
	r.lines("2b", "Wanda Kelp")
	r.walkAway()
	r.Sees("Who are you?", "2b", "Wanda")
}
