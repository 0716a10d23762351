package teacher_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/systemd"
)

func TestTheStationIsNamedAndGetsANewPINAndLanguage(t *testing.T) {
	r, _ := owls(t)
	r.keys("9 1")
	r.lines("Window")
	r.keys("4 13579↵ 13579↵ ↵ 2 3 ↵↵↵")
	r.Sees("Este puesto")
	own := r.Store.Station()
	assert.Equal(t, []string{"Window", "es", "es"}, []string{own.Name, own.Language, own.Layout})
	assert.True(t, own.CheckPIN("13579"))
	assert.Equal(t, "Window", r.Store.School().Stations()[0].Name)
}

func TestTheDateIsCheckedAndSet(t *testing.T) {
	r, _ := owls(t)
	r.keys("9 6")
	r.lines("30", "2", "2027", "9.05")
	r.Sees("no such date")
	r.keys("⌫⌫ 3 ↵↵↵↵")
	r.Sees("This station")
	assert.Equal(t, []string{fmt.Sprint("date-", time.Date(2027, time.February, 3, 9, 5, 0, 0, time.UTC).Unix())}, r.Machine.Requests())
	r.keys("6 ↵↵ 1999 ↵↵")
	r.Sees("does not take that year")
}

func TestAnUpdateAsksFirstAndBacksUp(t *testing.T) {
	r, _ := owls(t)
	stick := r.stick("keyreef_9_all.deb", "not a package")
	r.keys("9 7")
	r.Sees("keyreef_9_all.deb", "Nothing was changed")
	r.Machine.PutUpdate(stick, "1.2.0")
	r.keys("↵ 7")
	r.Sees("Replace Keyreef 1.0.0 with 1.2.0?")
	r.keys("↵")
	assert.Empty(t, r.Machine.Requests())
	r.keys("7 2")
	assert.Equal(t, []string{"restart"}, r.Machine.Requests())
	found, err := r.Store.Verify()
	require.NoError(t, err)
	assert.Len(t, found.Backups, 2, "one for the PIN, and one for the update")
}

func TestNoUpdateIsInstalledWithoutItsBackup(t *testing.T) {
	r, _ := owls(t)
	r.Machine.PutUpdate(r.stick(), "1.2.0")
	r.keys("9 7")
	require.NoError(t, r.Store.Close())
	r.keys("2")
	r.Sees("icons/question")
	assert.Empty(t, r.Machine.Requests())
}

func TestAnUpdateThatFellBackIsPointedOut(t *testing.T) {
	r := locked(t)
	updates := filepath.Join(r.Machine.Root, "var/lib/keyreef/updates")
	require.NoError(t, os.MkdirAll(updates, 0o755))
	require.NoError(t, os.Symlink("1.2.0_program", filepath.Join(updates, "failed")))
	r.unlock()
	r.Sees("Update failed")
	r.keys("9 5")
	r.Sees("The update to 1.2.0 did not start")
}

func TestHealthShowsTheChecks(t *testing.T) {
	r, _ := owls(t)
	r.keys("9 5")
	r.Sees("Keyreef 1.0.0", "MB")
}

func TestAStationShutsDown(t *testing.T) {
	r, _ := owls(t)
	r.keys("0")
	assert.Empty(t, r.Machine.Requests())
	r.keys("↵")
	assert.Equal(t, []string{"power-off"}, r.Machine.Requests())
}

func TestAnOrdinaryComputerQuitsAndNeedsNoStick(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	r := locked(t)
	r.Config.Host = systemd.NewHost(t.TempDir())
	r.Start()
	r.unlock()
	r.keys("6 5 ↵")
	workbooks, err := filepath.Glob(filepath.Join(home, "*.xlsx"))
	require.NoError(t, err)
	assert.Len(t, workbooks, 1)
	r.keys("↵⎋ 9")
	r.SeesNo("Update", "Shut down")
	r.keys("⎋ 0 ↵")
	assert.True(t, r.Station.Done())
}

// damage restarts the station with its store changed.
func (r room) damage(change func(data []byte) []byte) {
	r.Stop()
	files, err := filepath.Glob(filepath.Join(r.Dir, "*.db"))
	require.NoError(r.T, err)
	data, err := os.ReadFile(files[0])
	require.NoError(r.T, err)
	require.NoError(r.T, os.WriteFile(files[0], change(data), 0o600))
	r.Start()
}

func TestTheTeacherIsToldOfARepairUntilItIsRead(t *testing.T) {
	r, _ := owls(t)
	require.NoError(t, r.Store.Backup())
	r.keys("⎋ ↵↵↵")
	r.Finish(0)
	lessonID := []byte(r.Progress(r.Keeper.School().Pupils(r.class("Owls").ID)[0]).Summaries()[0].Subject)
	r.damage(func(data []byte) []byte { return bytes.ReplaceAll(data, lessonID, bytes.ToUpper(lessonID)) })
	_, err := r.Store.Verify()
	require.NoError(t, err)
	for _, answer := range []string{"⎋", "↵"} {
		r.unlock()
		r.Sees("1 run was lost", "Ada Reed (Owls)", "Class stick", "The damaged file is kept")
		r.Picture("teacher-repair")
		r.keys(answer + "⎋")
	}
	r.unlock()
	r.Sees("Teacher's menu")
}
