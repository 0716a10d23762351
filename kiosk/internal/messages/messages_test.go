package messages

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryLanguageOnOfferHasEveryMessage(t *testing.T) {
	require.Subset(t, Languages(), []string{"de", "en", "es", "fr"})
	for _, code := range Languages() {
		assert.Empty(t, Gaps(code), code)
	}
}

// halfDone is a made-up translation with a gap of each kind.
var halfDone = fstest.MapFS{
	"catalogue/en/reef.toml": {Data: []byte(`
hello = "Hello, {{.Name}}!"
bye = "Bye"
stars = { one = "one star", other = "{{.Count}} stars" }
shells = { one = "{{.Count}} shell", other = "{{.Count}} shells" }`)},
	"catalogue/uk/reef.toml": {Data: []byte(`
hello = "Привіт, {{.Nome}}!"
old = "Так"
stars = { one = "одна зірка", many = "{{.Count}} зірок", other = "{{.Count}} зірки" }`)},
	"catalogue/uk/map.toml": {Data: []byte(`title = "`)},
}

func TestGapsNamesEachFault(t *testing.T) {
	gaps := gapsIn(halfDone, "uk")
	assert.Contains(t, gaps[0], "map.toml cannot be read")
	assert.Equal(t, []string{
		"reef.bye is missing",
		"reef.hello has the placeholders [{{.Nome}}], and needs [{{.Name}}]",
		"reef.shells is missing",
		`reef.stars has the placeholders [] in the form "one", and needs [{{.Count}}]`,
		`reef.stars lacks the form "few", as for 24`,
		"reef.old is not an English message",
	}, gaps[1:])
}

func TestAMissingMessageIsEnglishWithItsPluralRule(t *testing.T) {
	ukrainian := newCatalogue(halfDone, "uk")
	assert.Equal(t, "Bye", ukrainian.Get("reef.bye"))
	assert.Equal(t, "5 зірок", ukrainian.Count("reef.stars", 5))
	assert.Equal(t, "1 shell", ukrainian.Count("reef.shells", 1))
	assert.Equal(t, "21 shells", ukrainian.Count("reef.shells", 21))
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
	assert.Equal(t, "0 estrelas", For("pt").Count("common.stars", 0))
	assert.Equal(t, "1 estrela", For("pt").Count("common.stars", 1))
	assert.Equal(t, "0 étoile", For("fr").Count("common.stars", 0))
	assert.Equal(t, Missing+"no.such", For("de").Get("no.such"))
}
