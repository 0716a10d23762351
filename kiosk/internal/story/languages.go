package story

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
)

// languagesVariable names the languages that stories are told in, such as "pl,pt", or is "all".
const languagesVariable = "KEYREEF_LANGUAGES"

// sample keeps the tests quick, however many languages there are. It has the longest
// words, a keyboard whose digits need Shift, and a second script.
const sample = "en,de,fr,uk"

// Languages pairs each language that stories are told in with its usual layout.
var Languages = func() (pairs [][2]string) {
	codes := strings.Split(cmp.Or(os.Getenv(languagesVariable), sample), ",")
	if codes[0] == "all" {
		codes = messages.Languages()
	}
	for _, code := range codes {
		if slices.Contains(messages.Languages(), code) {
			pairs = append(pairs, [2]string{code, layout.Usual(code)})
		}
	}
	if len(pairs) == 0 {
		panic(languagesVariable + " names no language that has words, a plan and a catalogue")
	}
	return pairs
}()

// noteLanguages reads the variable while a test runs, as only then does the cache of go test see it.
func noteLanguages() { _ = os.Getenv(languagesVariable) }

// InScript returns a made-up text of small Latin letters in the script of the story's layout.
func (s *Story) InScript(text string) string {
	if s.Layout.CanType('a') {
		return text
	}
	cyrillic := []rune("абцдефгхійклмнопщрстувшжиз")
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' {
			return cyrillic[r-'a']
		}
		return r
	}, text)
}
