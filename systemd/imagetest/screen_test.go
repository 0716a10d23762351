//go:build image

package imagetest

import (
	"bytes"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/input/layout"
)

// text returns what tty1 shows. Big letters are pictures, and not in it.
func (s *station) text() string {
	width, cells, _ := strings.Cut(s.sh(`od -An -j1 -N1 -tu1 /dev/vcsa1; iconv -c -f UTF-32LE -t UTF-8 /dev/vcsu1`), "\n")
	columns, err := strconv.Atoi(width)
	require.NoError(s.t, err)
	var rows []string
	for row := range slices.Chunk([]rune(cells), columns) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "\n")
}

// waitForMatch waits until the screen matches a pattern, and returns its groups.
func (s *station) waitForMatch(pattern string) (groups []string) {
	s.t.Helper()
	var shown string
	defer func() {
		if groups == nil {
			s.t.Logf("the screen shows:\n%s", shown)
		}
	}()
	s.waitFor(pattern, func() bool {
		shown = s.text()
		groups = regexp.MustCompile(pattern).FindStringSubmatch(shown)
		return groups != nil
	})
	return groups
}

func (s *station) waitForText(want string) {
	s.t.Helper()
	s.waitForMatch(regexp.QuoteMeta(want))
}

// message returns a message of the kiosk's catalogue, so that rewording breaks no test.
func (s *station) message(id string) string {
	s.t.Helper()
	area, key, _ := strings.Cut(id, ".")
	var messages map[string]any
	_, err := toml.DecodeFile(filepath.Join("../../kiosk/internal/messages/catalogue", s.language, area+".toml"), &messages)
	require.NoError(s.t, err)
	require.IsType(s.t, "", messages[key], id)
	return messages[key].(string)
}

// sees waits for the first words of a message. The rest may be on another line.
func (s *station) sees(id string) {
	s.t.Helper()
	opening, _, _ := strings.Cut(s.message(id), "{{")
	words := strings.Fields(opening)
	require.NotEmpty(s.t, words, id)
	s.waitForText(strings.Join(words[:min(len(words), 4)], " "))
}

// choose picks a line from each of a row of menus, by its number or letter.
func (s *station) choose(ids ...string) {
	s.t.Helper()
	for _, id := range ids {
		s.typeText(strings.ToLower(s.waitForMatch(`(?m)^[^\pL\d\n]*([\dA-Z])[^\pL\d\n]+` + regexp.QuoteMeta(s.message(id)) + `[^\pL\d\n]{2}`)[1]))
	}
}

// photograph saves the display, for go test -artifacts.
func (s *station) photograph(name string) {
	if !s.t.Failed() {
		s.sh("sleep 1") // paintings follow the cells
	}
	assert.NoError(s.t, s.qmp.Screenshot(filepath.Join(s.t.ArtifactDir(), name+".png")))
}

// seesSharpPictures waits for more colours than the console has: only painted edges give those.
func (s *station) seesSharpPictures() {
	s.t.Helper()
	file := filepath.Join(s.t.TempDir(), "screen.png")
	s.waitFor("smooth edges", func() bool {
		require.NoError(s.t, s.qmp.Screenshot(file))
		data, err := os.ReadFile(file)
		require.NoError(s.t, err)
		screen, err := png.Decode(bytes.NewReader(data))
		require.NoError(s.t, err)
		colours := map[color.Color]bool{}
		for y := range screen.Bounds().Dy() {
			for x := range screen.Bounds().Dx() {
				colours[screen.At(x, y)] = true
			}
		}
		return len(colours) > 2*16
	})
}

// press holds the keys down in order, and lets them go.
func (s *station) press(chord ...input.Code) {
	var events []input.Event
	for _, code := range chord {
		events = append(events, input.Event{Code: code, Action: input.Down})
	}
	for _, code := range slices.Backward(chord) {
		events = append(events, input.Event{Code: code, Action: input.Up})
	}
	s.sendKeys(events)
}

func (s *station) typeText(text string) {
	keyboard, err := layout.Load(strings.Replace(s.language, "en", "us", 1))
	require.NoError(s.t, err)
	for _, character := range text {
		s.sendKeys(input.Typing(keyboard, character, 0))
	}
}

// enter types each line, and Enter after it.
func (s *station) enter(lines ...string) {
	for _, line := range lines {
		s.typeText(line)
		s.press(input.KeyEnter)
	}
}

// sendKeys returns once the guest has had time for the keys, however slow it is:
// the keyboard's buffer is small, and drops what does not fit.
func (s *station) sendKeys(events []input.Event) {
	require.NoError(s.t, s.qmp.SendKeys("", events...))
	s.sh("sleep 0.1")
}
