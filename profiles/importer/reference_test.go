//go:build reference

package importer

import (
	"html"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input/layout"
)

// The peers' files are GPL, so they are read where Debian's ktouch-data,
// gtypist and tuxtype-data install them.
func TestEveryFileOfThePeersImportsOrIsTrulyRefused(t *testing.T) {
	for format, patterns := range map[Format][]string{
		KTouch:  {"/usr/share/ktouch/courses/*.xml"},
		GTypist: {"/usr/share/gtypist/*.typ"},
		TuxType: {"/usr/share/tuxtype/words/*.txt", "/usr/share/tuxtype/themes/*/words/*.txt"},
	} {
		var paths []string
		for _, pattern := range patterns {
			found, err := filepath.Glob(pattern)
			require.NoError(t, err)
			require.NotEmpty(t, found, "nothing is installed at %s", pattern)
			paths = append(paths, found...)
		}
		for _, name := range []string{"us", "de"} {
			outcomes := map[Reason]int{}
			for _, path := range paths {
				t.Run(name+path, func(t *testing.T) { outcomes[importPeer(t, path, format, keyboard(t, name))]++ })
			}
			imported := outcomes[""]
			delete(outcomes, "")
			t.Logf("%s on %s: %d of %d imported, refused: %v", format, name, imported, len(paths), outcomes)
		}
	}
}

func importPeer(t *testing.T, path string, format Format, keys *layout.Layout) Reason {
	file, err := Load(path)
	require.NoError(t, err)
	file.Name = "peer" // the content alone must show the format
	options := ListOptions{Layout: keys}
	if format == TuxType {
		options.Format = format
	}
	got, err := ReadLists(file, options)
	text := string(file.Data)
	switch reasonOf(err) {
	case UnknownEncoding:
		assert.False(t, utf8.ValidString(text))
		assert.Contains(t, path, "ukrainian")
	case NothingTypable:
		for _, line := range linesToType(format, text) {
			assert.True(t, strings.ContainsFunc(line, func(r rune) bool { return !keys.CanType(r) }), line)
		}
	case NoWords:
		assert.Empty(t, linesToType(format, text))
	default:
		require.NoError(t, err)
		assert.Equal(t, format, got.Format)
		requireSoundLists(t, got, keys)
		var all strings.Builder
		for _, list := range got.Lists {
			all.WriteString(strings.Join(list.Items, " ") + " ")
		}
		rest := all.String()
		for _, line := range linesToType(format, text) {
			if !strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII || !keys.CanType(r) }) {
				var found bool
				_, rest, found = strings.Cut(rest, line)
				require.True(t, found, "%q is lost or out of order", line)
			}
		}
	}
	return reasonOf(err)
}

// linesToType is a second, rough reading of each format.
func linesToType(format Format, text string) (lines []string) {
	blocks := map[Format]string{KTouch: `(?s)<text>(.*?)</text>`, GTypist: `(?m)^[DdSs]:(.*(?:\n :.*)*)`, TuxType: `(?s)\n(.*)`}
	for _, block := range regexp.MustCompile(blocks[format]).FindAllStringSubmatch(text, -1) {
		switch format {
		case GTypist:
			block[1] = strings.ReplaceAll(block[1], "\n :", "\n")
		case KTouch:
			block[1] = html.UnescapeString(block[1])
		}
		for line := range strings.Lines(block[1]) {
			if line = strings.Join(strings.Fields(line), " "); line != "" && (format != TuxType || line[0] != '#') {
				lines = append(lines, line)
			}
		}
	}
	return lines
}
