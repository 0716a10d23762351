package messages

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var placeholder = regexp.MustCompile(`{{\.\w+}}`)

// shapes returns each message of a language with the placeholders that it uses.
func shapes(t *testing.T, code string) map[string][]string {
	paths, err := fs.Glob(files, "catalogue/"+code+"/*.toml")
	require.NoError(t, err)
	all := map[string][]string{}
	for _, path := range paths {
		text, err := files.ReadFile(path)
		require.NoError(t, err)
		file, err := i18n.ParseMessageFileBytes(text, code+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		require.NoError(t, err, path)
		for _, message := range file.Messages {
			used := placeholder.FindAllString(message.Other, -1)
			if message.One != "" {
				used = append(used, "plural")
			}
			slices.Sort(used)
			all[strings.TrimSuffix(filepath.Base(path), "toml")+message.ID] = slices.Compact(used)
		}
	}
	return all
}

func TestEveryLanguageHasTheSameMessagesAndPlaceholders(t *testing.T) {
	english := shapes(t, "en")
	for _, code := range Languages() {
		other := shapes(t, code)
		for id, used := range english {
			if assert.True(t, For(code).Has(id), "%s lacks %s", code, id) {
				assert.Equal(t, used, other[id], "%s in %s", id, code)
			}
		}
		for id := range other {
			assert.True(t, For("en").Has(id), "only %s has %s", code, id)
		}
	}
}

func TestEveryMessageThatTheCodeNamesExists(t *testing.T) {
	named := regexp.MustCompile(`\b(?:Get|Count|Say|Hint)\((?:[\w.]+, )?"([a-z-]+\.[a-z0-9.-]+)"[,)]`)
	found := 0
	require.NoError(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") || filepath.Base(path) == "messages.go" {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range named.FindAllSubmatch(source, -1) {
			found++
			assert.True(t, For("en").Has(string(match[1])), "%s names %s", path, match[1])
		}
		return err
	}))
	assert.NotZero(t, found)
}

func TestNamesStayTextAndNumbersPickTheirForm(t *testing.T) {
	assert.Equal(t, "Hello, {{.X}} <b>!", For("en").Get("login.hello", "Name", "{{.X}} <b>"))
	assert.Equal(t, "1 star", For("en").Count("common.stars", 1))
	assert.Equal(t, "0 stars", For("en").Count("common.stars", 0))
	assert.Equal(t, "0 étoile", For("fr").Count("common.stars", 0))
	assert.Equal(t, Missing+"no.such", For("de").Get("no.such"))
}
