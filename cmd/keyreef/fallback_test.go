//go:build reference

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// buildReleased builds the last release from the repository's history.
func buildReleased(t *testing.T) string {
	commit, err := os.ReadFile("../../.ci/released")
	require.NoError(t, err)
	dir := t.TempDir()
	build := exec.Command("sh", "-ec", `git -C ../.. archive "$1" | tar -x -C "$2"; cd "$2"; go build -trimpath ./cmd/keyreef`, "-", strings.TrimSpace(string(commit)), dir)
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return filepath.Join(dir, "keyreef")
}

func (s shell) runProgram(program string, args ...string) string {
	s.t.Helper()
	var warnings strings.Builder
	command := exec.Command(program, append([]string{"--data", s.data}, args...)...)
	command.Stderr = &warnings
	output, err := command.Output()
	require.NoError(s.t, err, warnings.String())
	return string(output)
}

func TestAnUpdateThatFallsBackLosesNoRun(t *testing.T) {
	released := buildReleased(t)
	s, trial, stick := newShell(t), newShell(t), t.TempDir()
	s.runProgram(released, "demo", "--pupils", "4", "--runs", "5")
	class := decode[struct{ Classes []struct{ Name string } }](t, s.run("class", "list", "--json")).Classes[0].Name
	before := s.pupils()

	// A station that is not updated erases a trial class, which it would spread by guessing.
	trial.runProgram(released, "class", "import", trial.file("trial.txt", before[0].FirstName+" "+before[0].LastName), "--class", class)
	trial.runProgram(released, "pupil", "erase", trial.pupils()[0].ID, "--yes")
	trial.runProgram(released, "sync", stick)
	old := t.TempDir()
	s.runProgram(released, "sync", old)
	s.run("sync", stick)
	require.Len(t, s.questions(), 1)
	s.run("pupil", "erase", before[3].ID, "--yes")

	s.runProgram(released, "class", "import", s.file("more.txt", "Zoe Kay"), "--class", "zz")
	s.runProgram(released, "sync", old)
	fallenBack := decode[struct {
		Classes []struct{ Pupils []listedPupil }
	}](t, s.runProgram(released, "class", "list", "--json"))
	assert.Equal(t, before, fallenBack.Classes[0].Pupils, "an old stick has brought back the erased child, too")

	assert.Equal(t, before[:3], s.pupils()[:3])
	assert.Len(t, s.questions(), 1)
	content, err := os.ReadFile(filepath.Join(s.data, "keyreef.db"))
	require.NoError(t, err)
	assert.NotContains(t, string(content), before[3].FirstName, "the next update erases again")
}

func TestTheLastReleaseRefusesANewStickAndChangesNothing(t *testing.T) {
	released, s, stick := buildReleased(t), newShell(t), t.TempDir()
	s.run("demo", "--pupils", "2", "--runs", "2")
	s.run("sync", stick)
	before := t.TempDir()
	require.NoError(t, os.CopyFS(before, os.DirFS(stick)))

	output, err := exec.Command(released, "--data", t.TempDir(), "sync", stick).CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(output), "newer version")
	differences, err := exec.Command("diff", "-r", before, stick).CombinedOutput()
	assert.NoError(t, err, "%s", differences)
}
