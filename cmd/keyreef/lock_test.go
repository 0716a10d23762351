package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALockedStickOpensWithItsPhraseAlone(t *testing.T) {
	a, b, stick := newShell(t), newShell(t), t.TempDir()
	a.run("class", "import", a.file("2b.txt", "Ada Reed\n"), "--class", "2b")
	a.run("sync", stick)
	phrase := decode[struct{ Phrase string }](t, a.run("school", "lock", "--json")).Phrase
	assert.Contains(t, a.run("school", "lock"), phrase, "locking again shows it again")
	_, warnings, _ := a.try("sync", stick)
	assert.Contains(t, warnings, "take a fresh one")

	assert.Contains(t, b.refused("sync", stick), "--phrase-file")
	for _, file := range []string{b.file("wrong.txt", "frog "+phrase[5:]+"s"), "missing.txt"} {
		assert.Contains(t, b.refused("sync", stick, "--phrase-file", file), "phrase")
	}
	b.run("sync", stick, "--phrase-file", b.file("phrase.txt", strings.ToUpper(phrase)+"\r\n"))
	assert.Equal(t, a.pupils(), b.pupils())
	b.run("sync", stick)

	assert.NotContains(t, a.run("school", "lock", "--new"), phrase)
}
