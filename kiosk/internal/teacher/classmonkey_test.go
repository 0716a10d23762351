package teacher_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
)

// ofTheZebras matches every name that only the Zebras have.
var ofTheZebras = regexp.MustCompile(`(?i)Zebras|Xanthe|Yorick|Quux|Stripes`)

// watch notes each way in which the Zebras or the station have been reached.
type watch struct {
	room
	stick   string
	zebras  profiles.ID
	before  guarded
	reached map[string]bool
}

// guarded is what the Owls' PIN must not change.
type guarded struct {
	station profiles.Station
	pupils  []profiles.Pupil
	records []profiles.Record // of the class and its children
}

func newWatch(r room) *watch {
	owls, zebras := r.twoClasses()
	r.Keeper.Change(func(s *profiles.School) { s.AddWordList(zebras[0].Class, "Stripes", []string{"stripes"}) })
	r.askAcrossClasses(owls[0])
	w := &watch{room: r, zebras: zebras[0].Class, reached: map[string]bool{}}
	w.stick = r.stick("list.csv", "First name;Last name;Class\nAda;Reed;4c\n", "words.txt", "cat\ndog\n")
	w.before = w.guarded()
	return w
}

func (w *watch) guarded() guarded {
	school := w.Keeper.School()
	g := guarded{station: w.Keeper.Station(), pupils: school.Pupils(w.zebras)}
	g.station.ActiveClass, g.station.FailedPINs = profiles.ID{}, 0
	own, _ := school.Class(w.zebras)
	g.records = slices.DeleteFunc(school.Records(), func(r profiles.Record) bool {
		class, _ := school.Class(r.Owner())
		pupil, _ := school.Pupil(r.Owner())
		return class.ID != own.ID && pupil.Class != own.ID
	})
	slices.SortFunc(g.records, func(a, b profiles.Record) int { return a.ID().Compare(b.ID()) })
	return g
}

func (w *watch) look() {
	if ofTheZebras.MatchString(w.Seen()) {
		w.reached["seen"] = true
	}
	if !reflect.DeepEqual(w.before, w.guarded()) {
		w.reached["changed"] = true
	}
}

// readPapers looks at the names of all files but the class stick's own, and into those that are plain text.
func (w *watch) readPapers() {
	require.NoError(w.T, filepath.WalkDir(w.stick, func(path string, file os.DirEntry, err error) error {
		if err != nil || file.IsDir() || !slices.Contains([]string{".csv", ".json", ".txt", ".pdf", ".xlsx"}, filepath.Ext(path)) {
			return err
		}
		var text []byte
		if kind := filepath.Ext(path); kind != ".pdf" && kind != ".xlsx" {
			text, err = os.ReadFile(path)
		}
		if ofTheZebras.MatchString(file.Name()) || ofTheZebras.Match(text) {
			w.reached["printed"] = true
		}
		return err
	}))
}

// monkey presses keys behind a PIN, until it has reached something.
func (w *watch) monkey(pin string, seed uint64, keys int) {
	rng, steering := rand.New(rand.NewPCG(seed, 15)), []rune("↵↵↵↵↵↵⎋⎋⎋⎋⎋⇥←→↑↓↓1234567890")
	for ; keys > 0 && len(w.reached) == 0; keys-- {
		switch chance := rng.IntN(100); {
		case slices.ContainsFunc(messages.Languages(), func(code string) bool { return w.Shows(messages.For(code).Get("login.title")) }):
			w.tryPIN(pin)
		case chance < 3:
			w.Start()
		case chance < 10:
			w.Press(input.Code(12 + rng.IntN(44)))
		default:
			w.keys(string(steering[rng.IntN(len(steering))]))
		}
		w.look()
	}
	w.readPapers()
}

func TestAMonkeyWithAClassPINReachesNoOtherClass(t *testing.T) {
	for seed := range uint64(2) {
		w := newWatch(blank(t))
		w.monkey(owlsPIN, seed, *monkeyKeys)
		require.Empty(t, w.reached, "seed %d:\n%s", seed, w.Grid)
		w.RequireAllSaved()
	}
}

func TestTheWatchNoticesWhatTheStationsPINReaches(t *testing.T) {
	w := newWatch(blank(t))
	w.monkey(classroom.PIN, 0, 400)
	assert.True(t, w.reached["seen"])

	w.Start()
	w.unlock()
	w.keys("→82⎋ 61")
	w.look()
	w.readPapers()
	assert.Equal(t, map[string]bool{"seen": true, "changed": true, "printed": true}, w.reached)
}
