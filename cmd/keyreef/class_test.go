package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const madeUpRoster = "Vorname;Nachname;Klasse\nŁucja;Kelp;2b\nBen;Moss;3a\nŞükrü;Tide;2b\n"

type listedPupil struct {
	ID        string `json:"id"`
	FirstName string `json:"first_name"`
	LastName  string `json:"last_name"`
	Runs      int    `json:"runs"`
}

func (s shell) pupils() (all []listedPupil) {
	listing := decode[struct {
		Classes []struct{ Pupils []listedPupil }
	}](s.t, s.run("class", "list", "--json"))
	for _, class := range listing.Classes {
		all = append(all, class.Pupils...)
	}
	return all
}

func TestImportingARosterTwiceDoublesNobody(t *testing.T) {
	s := newShell(t)
	roster := s.file("school.csv", madeUpRoster)
	assert.Contains(t, s.run("class", "import", roster, "--class", "2b", "--dry-run"), "2 new")
	assert.JSONEq(t, `{"classes": []}`, s.run("class", "list", "--json"))

	imported := decode[struct {
		Pupils   []listedPupil
		Skipped  []struct{ Line int }
		Warnings []string
	}](t, s.run("class", "import", roster, "--class", "2b", "--json"))
	assert.Equal(t, imported.Pupils, s.pupils())
	assert.Equal(t, []struct{ Line int }{{3}}, imported.Skipped)
	assert.NotNil(t, imported.Warnings)

	stdout, stderr, _ := s.try("class", "import", s.file("new.txt", "Łucja Kelp\nAda Reed\n"), "--class", "2b")
	assert.Contains(t, stdout, "1 new, 1 known")
	assert.Contains(t, stderr, "Şükrü Tide is in the class but not in the file")
	assert.Len(t, s.pupils(), 3)
}

func TestWordsNeedAClassUnlessItIsADryRun(t *testing.T) {
	s := newShell(t)
	words := s.file("Week 3.txt", "because\ncafé\nfriend\n")
	assert.Contains(t, s.refused("words", "import", words, "--class", "2b"), `no class "2b"`)
	result := decode[listsJSON](t, s.run("words", "import", words, "--class", "2b", "--dry-run", "--json"))
	assert.Equal(t, []listJSON{{"Week 3", []string{"because", "friend"}, false}}, result.Lists)
	assert.Contains(t, result.Warnings[0], "é")

	s.run("class", "import", s.file("school.csv", madeUpRoster), "--class", "2b")
	assert.Contains(t, s.run("words", "import", words, "--class", "2b", "--layout", "fr"), "café")
	_, stderr, _ := s.try("words", "import", words, "--class", "2b")
	assert.Contains(t, stderr, "Week 3", "the first was stored, and is replaced")
}

func TestAStickCarriesADemoClassAndAnErasure(t *testing.T) {
	first, second, stick := newShell(t), newShell(t), t.TempDir()
	first.run("demo", "--pupils", "3", "--runs", "5")
	assert.Contains(t, first.refused("demo"), "not empty")
	first.run("sync", stick)
	assert.Contains(t, second.run("sync", stick), "15 runs")
	pupils := second.pupils()
	require.Equal(t, first.pupils(), pupils)

	assert.Contains(t, second.refused("pupil", "erase", pupils[0].ID), "--yes")
	second.run("pupil", "erase", pupils[0].ID, "--yes")
	second.run("sync", stick)
	first.run("sync", stick)
	assert.Equal(t, pupils[1:], first.pupils())
}

func TestReportsGoToOutputAFileOrAFolder(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	s, folder := newShell(t), t.TempDir()
	s.run("class", "import", s.file("school.csv", madeUpRoster), "--class", "2b")
	assert.Contains(t, s.run("report", "--class", "2B", "--format", "csv"), "Şükrü")
	assert.Contains(t, s.run("report", "--class", "2b", "--format", "json"), `"Łucja"`)
	named := filepath.Join(folder, "report.pdf")
	s.run("report", "--class", "2b", "--format", "pdf", "--output", named)
	cards := strings.TrimSpace(s.run("report", "--class", "2b", "--format", "pdf", "--paper", "cards", "--output", folder))
	for _, path := range []string{named, cards} {
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, "%PDF", string(content[:4]))
	}

	book := []string{"report", "--class", "2b", "--format", "xlsx", "--output", folder}
	assert.Equal(t, filepath.Join(folder, "Keyreef-2b-Class-report.xlsx\n"), s.run(book...))
	assert.Equal(t, filepath.Join(folder, "Keyreef-2b-Class-report-2.xlsx\n"), s.run(book...))
	for size, box := range map[string]string{"station": "595.28 841.89", "a4": "595.28 841.89", "letter": "612.00 792.00"} {
		assert.Contains(t, s.run("report", "--class", "2b", "--format", "pdf", "--paper", "head", "--paper-size", size), "/MediaBox [0 0 "+box)
	}
}

func TestARepairIsToldUntilItIsAcknowledged(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	s := newShell(t)
	s.run("demo", "--pupils", "2", "--runs", "3")
	assert.Contains(t, s.run("doctor"), "Every record is sound. Runs: 6.")
	stores, err := filepath.Glob(filepath.Join(s.data, "*.db"))
	require.NoError(t, err)
	require.Len(t, stores, 1)
	require.NoError(t, os.Truncate(stores[0], 0))

	_, stderr, code := s.try("class", "list")
	assert.Zero(t, code)
	assert.Contains(t, stderr, "the store was damaged")
	assert.Contains(t, s.run("doctor", "--acknowledge"), "damaged")
	_, stderr, _ = s.try("class", "list")
	assert.Empty(t, stderr)
}
