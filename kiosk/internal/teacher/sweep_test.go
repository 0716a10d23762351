package teacher_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
	"keyreef/profiles/demo"
)

// longNames returns a large class as "First Last", with all that makes names hard to fit.
func longNames() (names []string) {
	for _, first := range []string{"Şükrü", "Łucja", "Maximilian-Alexander", "Éloïse", "Jo", "María-Concepción", "Zoë"} {
		for _, last := range []string{"Öztürk", "Wiśniewska-Kowalczyk", "de la Fuente y Peñalosa", "von Großenhain-Müllerstädt zu Überlingen", "Ng"} {
			names = append(names, first+" "+last)
		}
	}
	return names
}

// roster returns lines of CSV with a first name, a last name and a class.
func roster(names []string, class string) (lines string) {
	for _, name := range names {
		lines += strings.Replace(name, " ", ";", 1) + ";" + class + "\n"
	}
	return lines
}

const longClass = "Die fleißigen Eichhörnchen aus dem Nordflügel, CE1/CE2 (2026–2027)"

// tour visits screens. The story itself fails on anything clipped or missing.
type tour struct {
	room
	language string
	visited  map[string]bool
}

// visit presses keys, and draws the screen that they lead to at every size.
func (t tour) visit(name, keys string) {
	t.T.Helper()
	t.keys(keys)
	for _, size := range story.Sizes {
		t.Resize(size[0], size[1])
		t.Picture(fmt.Sprintf("teacher-%s-%s-%d", t.language, name, size[0]))
	}
	t.Resize(80, 24)
	require.False(t.T, t.visited[t.Seen()], "%s is a screen that was seen before:\n%s", name, t.Grid)
	t.visited[t.Seen()] = true
}

// menu visits a menu and the help of each of its lines. No label may be shortened.
func (t tour) menu(name, keys string, lines int) {
	t.T.Helper()
	t.visit(name, keys)
	for range lines {
		line := strings.TrimSpace(t.chosenLine())
		require.NotContains(t.T, line, "… ", name)
		t.keys("↓")
	}
}

func inEveryLanguage(t *testing.T, walk func(tour)) {
	for _, pair := range story.Languages {
		t.Run(pair[0], func(t *testing.T) {
			t.Parallel()
			r := blank(t)
			r.Config.SystemLanguage = pair[0]
			r.Layout, _ = layout.Load(pair[1])
			r.Start()
			r.Resize(80, 24)
			walk(tour{r, pair[0], map[string]bool{}})
		})
	}
}

func TestEverySetUpScreenFits(t *testing.T) {
	inEveryLanguage(t, func(t tour) {
		t.menu("language", "→↵", len(messages.Languages()))
		t.menu("layout", "↵", len(layout.Names()))
		t.visit("check", "↵")
		t.Type("x")
		t.visit("check-wrong", "")
		t.visit("pin", "↵ 12")
		t.visit("pin-short", "↵")
		t.visit("pin-again", "12345678↵ 12345678")
		t.visit("pin-differs", "⌫↵")
		t.menu("first-class", classroom.PIN+"↵"+classroom.PIN+"↵", 4)
		t.visit("no-stick", "3")
		t.stick()
		t.visit("no-backup", "⎋ 3")
		t.visit("class-name", "↵ 1 ↵")
		t.lines("2b", "Ada Reed", strings.Repeat("Long ", 20))
		t.visit("names", "")
		t.visit("discard", "⎋")
		t.visit("ready", "2 ⎋ 4")
		t.visit("door", "↵ ⇥ 1111↵")
		t.visit("door-wait", "1111↵ 1111↵")
	})
}

// fill gives the station a large class, of whom most have typed.
func (t tour) fill() {
	options := demo.Options{Classes: 1, Pupils: 30, Runs: 12, Seed: 3, Language: t.language, Layout: t.Layout.Name()}
	require.NoError(t.T, demo.Records(options, func(records []profiles.Record) error { return t.Store.Put(records...) }))
	t.Start()
	class := t.Keeper.School().Classes()[0]
	class.Name, class.Settings.PicturePasswords = longClass, false
	t.Keeper.Change(func(s *profiles.School) {
		s.UpdateClass(class)
		pupils := s.Pupils(class.ID)
		for i, name := range longNames() {
			if i >= len(pupils) {
				pupils = append(pupils, s.AddPupil(class.ID, "-", "", ""))
			}
			pupils[i].FirstName, pupils[i].LastName, _ = strings.Cut(name, " ")
			s.UpdatePupil(pupils[i])
		}
		s.AddClass("Z", profiles.DefaultSettings())
	})
	t.Keeper.ChangeStation(func(s *profiles.Station) {
		s.Name, s.ActiveClass = "Fensterplatz neben der großen Leseecke", class.ID
		s.SetPIN(classroom.PIN)
	})
	t.Start()
}

func TestEveryScreenBehindThePINFits(t *testing.T) {
	inEveryLanguage(t, func(t tour) {
		t.fill()
		folder := t.stickOfFiles()
		t.menu("home", "⇥"+classroom.PIN+"↵", 11)
		t.visit("switch", "2")
		t.visit("log-in", "⎋ 3")
		t.menu("settings", "⎋ 8 1 4", 8)
		t.keys("⎋")
		t.tourOfAChild()
		t.tourOfTheClass()
		t.tourOfWords()
		t.menu("print", "6", 7)
		t.visit("printed", "5")
		t.visit("synced", "↵⎋ 4")
		t.Start()
		t.unlock()
		t.tourOfTheStation(folder)

		t.Config.Settings.Sound = new(true)
		t.Start()
		t.visit("sound-fixed", "⇥"+classroom.PIN+"↵ ↵ 8 ↓↓")
		t.Sees("keyreef.toml")
	})
}

func (t tour) tourOfAChild() {
	t.visit("overview", "1")
	for range longNames() {
		t.keys("↵⎋↓")
	}
	t.visit("page", "↑↵")
	t.menu("child", "↵", 11)
	t.visit("open-lesson", "1")
	t.visit("opened", "↵")
	t.visit("password", "↵ 3")
	t.menu("print-child", "⎋ 4", 4)
	t.visit("rename", "⎋ 5")
	t.visit("picture", "⎋ 6")
	t.visit("move", "⎋ 7")
	t.visit("runs", "⎋ 8")
	t.visit("remove-run", "↵")
	t.visit("erase-child", "⎋⎋ 9")
	t.visit("erased", "2")
	t.keys("↵⎋")
}

func (t tour) tourOfTheClass() {
	t.menu("class", "7", 9)
	t.visit("children", "1")
	t.visit("add", "⎋ 2 ↵↵")
	t.visit("rename-class", "⎋ 5")
	t.visit("no-questions", "⎋ 7")
	t.visit("who-goes", "⎋ 8")
	t.visit("erase-class", "↵↵")
	t.visit("files", "⎋⎋ 3")
	t.visit("columns", "↓↵ ↵")
	t.visit("columns-set", "5 →4")
	t.visit("which-class", "⎋ ↑↵")
	t.visit("preview", "1")
	t.visit("adjust", "⇥")
	t.menu("move-question", "⎋ ↵", 2)
	t.visit("imported", "↵")
	t.menu("delete-file", "↵", 2)
	t.keys("↵⎋")
}

func (t tour) tourOfWords() {
	t.visit("words-title", "5 1")
	t.keys("↵")
	t.lines("cat", "dog")
	t.visit("words-typed", "")
	t.visit("words-given", "↵")
	t.visit("words-preview", "↵ 2 ↑↵")
	t.visit("words-format", "⇥")
	t.visit("words", "⎋ ↵↵ ↓↓↓↓↓↓")
	t.visit("word-list", "↵")
	t.visit("words-remove", "2")
	t.keys("⎋⎋⎋")
}

func (t tour) tourOfTheStation(stick string) {
	t.menu("station", "9", 8)
	t.visit("station-name", "1")
	t.visit("health", "⎋ 5")
	t.visit("date", "⎋ 6 99↵↵↵↵")
	t.visit("no-update", "⎋ 7")
	t.Machine.PutUpdate(stick, "2.0.0")
	t.visit("update", "↵ 7")
	t.visit("updated", "2")
	t.visit("shut-down", "↵ 8")
	t.visit("shutting-down", "↵")

	require.NoError(t.T, t.Store.Backup())
	t.damage(func([]byte) []byte { return nil })
	t.visit("repaired", "⇥"+classroom.PIN+"↵")
}

// stickOfFiles plugs in a roster, a table with no headings and a word list.
func (t tour) stickOfFiles() string {
	return t.stick(
		"a.csv", "First name;Last name;Class\n"+roster(longNames(), "X")+";;X\nJ?rg;Kern;X\nMia;Roth;Y\n",
		"b.csv", strings.Repeat("k1;k2;k3;k4;k5;k6;k7;k8;k9\n", 2)+"17;"+longClass+"\n",
		"Wörter für die Woche/"+strings.Repeat("sehr ", 20)+"lang.txt", t.InScript("cat\ndog\nŞiş\n"+strings.Repeat("a long sentence ", 30)))
}
