package teacher_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
)

// room is a station with a teacher at it. All names in these tests are made up.
type room struct{ *classroom.Room }

func blank(t *testing.T) room {
	r := room{classroom.New(t)}
	r.Pace = 100 * time.Millisecond
	return r
}

// owls returns a station that has one class, with the teacher's menu open.
func owls(t *testing.T) (room, []profiles.Pupil) {
	r := blank(t)
	pupils := r.Enrol("Owls", profiles.DefaultSettings(), "Ada Reed", "Ben Stone", "Şükrü Demir")
	r.unlock()
	return r, pupils
}

// keys presses digits by their position, and ↵ ⎋ ⇥ ⌫ and the arrows.
func (r room) keys(keys string) {
	r.T.Helper()
	named := map[rune]input.Code{
		'↵': input.KeyEnter, '⎋': input.KeyEsc, '⇥': input.KeyTab, '⌫': input.KeyBackspace,
		'←': input.KeyLeft, '→': input.KeyRight, '↑': input.KeyUp, '↓': input.KeyDown,
	}
	for i, digit := range "1234567890" {
		named[digit] = input.Code(2 + i)
	}
	for _, key := range strings.ReplaceAll(keys, " ", "") {
		require.Contains(r.T, named, key)
		r.Press(named[key])
	}
}

// lines types each text, and Enter after it.
func (r room) lines(texts ...string) {
	r.T.Helper()
	for _, text := range texts {
		r.Type(text)
		r.keys("↵")
	}
}

func (r room) unlock() {
	r.T.Helper()
	r.keys("⇥" + classroom.PIN + "↵")
}

// stick plugs in a stick that has files, given as name and content in turn.
func (r room) stick(files ...string) string {
	folder := r.Machine.PlugStick("CLASS")
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(folder, files[i])
		require.NoError(r.T, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(r.T, os.WriteFile(path, []byte(files[i+1]), 0o644))
	}
	return folder
}

// carry pulls the stick out of this station, and plugs it into another.
func (r room) carry(folder string, to room) string {
	there := to.stick()
	require.NoError(r.T, os.CopyFS(there, os.DirFS(folder)))
	r.Machine.PullSticks()
	return there
}

// class returns a class as the card has it, which is what survives the power strip.
func (r room) class(name string) profiles.Class {
	r.T.Helper()
	class, exists := r.Store.School().ClassNamed(name)
	require.True(r.T, exists, "no class %q is stored", name)
	return class
}

// names returns a stored class's children as "first/last".
func (r room) names(className string) (names []string) {
	r.T.Helper()
	for _, pupil := range r.Store.School().Pupils(r.class(className).ID) {
		names = append(names, pupil.FirstName+"/"+pupil.LastName)
	}
	return names
}

func (r room) stored(pupil profiles.Pupil) profiles.Pupil {
	r.T.Helper()
	stored, exists := r.Store.School().Pupil(pupil.ID)
	require.True(r.T, exists)
	return stored
}

// pick goes down a menu to the first line that has a label, and presses Enter.
func (r room) pick(label string) {
	r.T.Helper()
	for range 200 {
		if strings.Contains(r.chosenLine(), label) {
			r.keys("↵")
			return
		}
		r.keys("↓")
	}
	r.T.Fatalf("no line has %q:\n%s", label, r.Grid)
}

// chosenLine returns the words on the dark bar between the title and the hints.
func (r room) chosenLine() string {
	var line []rune
	for _, cell := range r.Grid.Cells[r.Grid.Width : len(r.Grid.Cells)-r.Grid.Width] {
		if cell.Bg == canvas.Navy && cell.Rune != canvas.HalfBlock {
			line = append(line, cell.Rune)
		}
	}
	return string(line)
}

// fumble types a lesson with an x before every f.
func (r room) fumble() {
	r.T.Helper()
	r.PassGuide()
	for next, waiting := r.Next(); waiting; next, waiting = r.Next() {
		if next == "f" {
			r.Type("x")
		}
		r.Type(next)
	}
}

// again goes from a result to another try, past anything that the child has just found.
func (r room) again() {
	r.Wait(time.Second)
	r.keys("←")
	for range 10 {
		if _, waiting := r.Next(); waiting {
			return
		}
		r.Wait(time.Second)
		r.keys("↵")
	}
}

func (r room) walkAway() { r.Wait(5 * time.Minute) }
