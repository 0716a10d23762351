package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles/store"
)

// asProgram makes the test binary the program itself, for tests on a terminal.
const asProgram = "KEYREEF_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

// shell runs commands on one data folder.
type shell struct {
	t    *testing.T
	data string
}

func newShell(t *testing.T) shell { return shell{t, filepath.Join(t.TempDir(), "data")} }

func (s shell) try(args ...string) (stdout, stderr string, code int) {
	var out, warnings bytes.Buffer
	code = run(append([]string{"--data", s.data}, args...), &out, &warnings)
	return out.String(), warnings.String(), code
}

func (s shell) run(args ...string) string {
	s.t.Helper()
	stdout, stderr, code := s.try(args...)
	require.Zero(s.t, code, stderr)
	return stdout
}

// refused returns the message of a command that must fail.
func (s shell) refused(args ...string) string {
	s.t.Helper()
	stdout, stderr, code := s.try(args...)
	require.NotZero(s.t, code, args)
	assert.Empty(s.t, stdout)
	return stderr
}

func (s shell) file(name, content string) string {
	path := filepath.Join(s.t.TempDir(), name)
	require.NoError(s.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &value), text)
	return value
}

func TestEachMistakeGetsAMessageThatNamesItsCause(t *testing.T) {
	s := newShell(t)
	recording := s.file("keys.evemu", "E: 1.000000 0001 001e 1\nE: soon 0001 001e 0\n")
	for cause, args := range map[string][]string{
		"qwerty":        {"replay", recording, "--layout", "qwerty", "--text", "a"},
		"line 2":        {"replay", recording, "--layout", "us", "--text", "a"},
		"no-such.evemu": {"replay", "no-such.evemu", "--layout", "us", "--text", "a"},
		"--text":        {"practice", "--text", " "},
		"'é'":           {"practice", "--text", "café", "--layout", "us"},
		"klingon":       {"--language", "klingon"},
		"azerty":        {"--layout", "azerty"},
		"ä":             {"--language", "de", "--layout", "us"},
		"ñ":             {"course", "--language", "es", "--layout", "us"},
		"chess":         {"play", "chess"},
		"4z":            {"report", "--class", "4z", "--format", "csv"},
		"nobody":        {"pupil", "erase", "nobody", "--yes"},
		"no-such.csv":   {"class", "import", "no-such.csv", "--class", "2b"},
		"no-such-stick": {"sync", "no-such-stick"},
		"control":       {"class", "import", recording, "--class", "2\x1b[31mb"},
		"pupils":        {"demo", "--pupils=-1"},
	} {
		assert.Contains(t, s.refused(args...), cause)
	}
}

func TestLayoutsListsWhatEachCanType(t *testing.T) {
	s, languages := newShell(t), map[string][]string{}
	for _, l := range decode[struct{ Layouts []layoutJSON }](t, s.run("layouts", "--json")).Layouts {
		languages[l.Name] = l.Languages
	}
	assert.GreaterOrEqual(t, len(languages), 40)
	assert.Equal(t, []string{"en"}, languages["us"])
	assert.Subset(t, languages["ch"], []string{"de", "en", "fr"})
	assert.NotContains(t, languages["ua"], "en")
	assert.Regexp(t, `(?m)^se +Sweden +de en`, s.run("layouts"))
}

func TestADataFolderThatCannotBeMadeIsNamed(t *testing.T) {
	s := newShell(t)
	s.data = filepath.Join(s.file("a-file", ""), "data")
	assert.Contains(t, s.refused("class", "list"), "cannot create the data folder "+s.data)
}

func TestASecondProcessGetsAMessageAndDoesNotHang(t *testing.T) {
	s := newShell(t)
	first, err := store.Open(s.data)
	require.NoError(t, err)
	defer first.Close()
	assert.Contains(t, s.refused("class", "list"), "another")
}

func TestTheDefaultDataFolder(t *testing.T) {
	folder := func() string {
		dir, err := (&environment{}).dataFolder()
		require.NoError(t, err)
		return dir
	}
	shared := t.TempDir()
	t.Setenv("XDG_DATA_HOME", shared)
	t.Setenv("STATE_DIRECTORY", "")
	assert.Equal(t, filepath.Join(shared, "keyreef"), folder())
	t.Setenv("STATE_DIRECTORY", "/var/lib/keyreef:/var/lib/other")
	assert.Equal(t, "/var/lib/keyreef", folder())
}

func TestACourseIsTheSameForASeed(t *testing.T) {
	s := newShell(t)
	listing := s.run("course", "--language", "de", "--layout", "ch", "--seed", "7", "--json")
	assert.Equal(t, listing, s.run("course", "--language", "de", "--layout", "ch", "--seed", "7", "--json"))
	assert.NotEqual(t, listing, s.run("course", "--language", "de", "--layout", "ch", "--seed", "-8", "--json"))
	lessons := decode[struct{ Lessons []map[string]json.RawMessage }](t, listing).Lessons
	assert.GreaterOrEqual(t, len(lessons), 120)
	for _, field := range []string{"id", "title", "kind", "new_keys", "text"} {
		assert.Contains(t, lessons[0], field)
	}
	assert.NotContains(t, listing, "ß")
}
