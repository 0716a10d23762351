package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles/store"
)

func (s shell) questions() []questionJSON {
	return decode[struct{ Questions []questionJSON }](s.t, s.run("questions", "--json")).Questions
}

func TestErasingATrialClassOnlyAsksAboutTheRealChild(t *testing.T) {
	a, b, stick := newShell(t), newShell(t), t.TempDir()
	a.run("class", "import", a.file("all.txt", "Ada Reed\nBen Moss\nCem Kelp\n"), "--class", "2b")
	b.run("class", "import", b.file("trial.txt", "Ada Reed\n"), "--class", "2b")
	assert.Contains(t, b.refused("class", "erase", "2b"), "with 1 child and 0 runs:\n  Ada Reed, 0 runs")
	b.run("class", "erase", "2b", "--yes")
	assert.Empty(t, b.pupils())
	b.run("sync", stick)

	_, warnings, _ := a.try("sync", stick)
	assert.Contains(t, warnings, "1 question waits")
	require.Len(t, a.pupils(), 3)
	question := a.questions()[0]
	assert.Equal(t, "Ada Reed (2b, 0 runs): Erased on another station. Erase here too?", question.Text)
	assert.Contains(t, a.run("questions"), question.ID.String())

	a.run("questions", "answer", question.ID.String(), "no")
	assert.Contains(t, a.refused("questions", "answer", question.ID.String(), "yes"), "no open question")
	a.run("sync", stick)
	b.run("sync", stick)
	assert.Equal(t, a.pupils(), b.pupils())
	assert.JSONEq(t, `{"questions": []}`, b.run("questions", "--json"))
}

func TestNextYearsImportMovesChildrenOnlyWhenAsked(t *testing.T) {
	s := newShell(t)
	s.run("class", "import", s.file("old.csv", "ID,First name,Last name\n101,Ada,Reed\n102,Ben,Moss\n"), "--class", "2b")
	ada, next := s.pupils()[0], s.file("new.csv", "ID,First name,Last name\n101,Ada,Reed\n103,Cem,Kelp\n")

	stdout, warnings, _ := s.try("class", "import", next, "--class", "3b")
	assert.Contains(t, stdout, "Ada Reed (stays in 2b)")
	assert.Contains(t, warnings, "--move")
	assert.Contains(t, warnings, "keyreef pin set")
	assert.Len(t, s.pupils(), 3)

	imported := decode[importedJSON](t, s.run("class", "import", next, "--class", "3b", "--move", "--json"))
	assert.Equal(t, pupilJSON{ID: ada.ID, FirstName: "Ada", LastName: "Reed", Moved: true}, imported.Pupils[0])
	assert.False(t, imported.Pupils[1].Moved || imported.Pupils[1].New)
	assert.Equal(t, ada, s.pupils()[1], "after Ben, who is left in 2b")
}

func TestThePINComesFromStandardInputAndReachesTheBackupAtOnce(t *testing.T) {
	s := newShell(t)
	typed := func(text string) {
		file, err := os.Open(s.file("stdin", text))
		require.NoError(t, err)
		original := os.Stdin
		os.Stdin = file
		t.Cleanup(func() { os.Stdin = original; file.Close() })
	}
	for _, bad := range []string{"", "123\n", "123456789\n", "12a4\n"} {
		typed(bad)
		assert.Contains(t, s.refused("pin", "set"), "4 to 8 digits")
	}
	typed("2468\r\n")
	s.run("pin", "set")

	require.NoError(t, os.Remove(s.data+"/keyreef.db"))
	data, err := store.Open(s.data)
	require.NoError(t, err)
	defer data.Close()
	assert.True(t, data.Station().CheckPIN("2468"))
}
