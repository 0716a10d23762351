// Package messages holds every word that a child or a teacher sees.
//
// The message "login.title" is the key "title" in catalogue/LANGUAGE/login.toml.
// A file is parsed when one of its messages is first asked for, so the first
// screen does not wait for the teacher's. A new language is a new folder.
package messages

import (
	"embed"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed catalogue
var files embed.FS

// Missing starts the text of a message that the catalogue lacks, so that tests
// and eyes notice it.
const Missing = "?missing:"

// Catalogue is the messages of one language. It is safe for concurrent use.
type Catalogue struct {
	language string

	mu    sync.Mutex
	areas map[string]*i18n.Localizer
	plain map[string]string
}

var catalogues = sync.OnceValue(func() map[string]*Catalogue {
	all := map[string]*Catalogue{}
	for _, code := range Languages() {
		all[code] = &Catalogue{language: code, areas: map[string]*i18n.Localizer{}, plain: map[string]string{}}
	}
	return all
})

// Languages returns the codes of the languages that have a catalogue.
func Languages() []string {
	folders, _ := fs.ReadDir(files, "catalogue") // embedded, so it is there
	codes := make([]string, len(folders))
	for i, folder := range folders {
		codes[i] = folder.Name()
	}
	return codes
}

// For returns the catalogue of a language, or the English one.
func For(code string) *Catalogue {
	if catalogue, ok := catalogues()[code]; ok {
		return catalogue
	}
	return catalogues()["en"]
}

// Language returns the catalogue's language code.
func (c *Catalogue) Language() string { return c.language }

// Get returns a message. Its placeholders are given as pairs of name and value:
//
//	Get("login.hello", "Name", name)
func (c *Catalogue) Get(id string, placeholders ...string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(placeholders) > 0 {
		return c.localize(id, &i18n.LocalizeConfig{TemplateData: pairs(placeholders)})
	}
	text, known := c.plain[id]
	if !known {
		text = c.localize(id, &i18n.LocalizeConfig{})
		c.plain[id] = text
	}
	return text
}

// Count returns the form of a message that fits a number, which is {{.Count}} in it.
func (c *Catalogue) Count(id string, count int, placeholders ...string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	data := pairs(placeholders)
	data["Count"] = strconv.Itoa(count)
	return c.localize(id, &i18n.LocalizeConfig{TemplateData: data, PluralCount: count})
}

// Has reports whether there is such a message.
func (c *Catalogue) Has(id string) bool { return !strings.HasPrefix(c.Get(id), Missing) }

func pairs(placeholders []string) map[string]string {
	data := make(map[string]string, len(placeholders)/2+1)
	for i := 0; i+1 < len(placeholders); i += 2 {
		data[placeholders[i]] = placeholders[i+1]
	}
	return data
}

func (c *Catalogue) localize(id string, config *i18n.LocalizeConfig) string {
	area, key, _ := strings.Cut(id, ".")
	config.MessageID = key
	// With a plural form missing, the library reports it and still gives "other".
	if text, _ := c.area(area).Localize(config); text != "" {
		return text
	}
	return Missing + id
}

func (c *Catalogue) area(name string) *i18n.Localizer {
	if localizer, ok := c.areas[name]; ok {
		return localizer
	}
	bundle := i18n.NewBundle(language.Make(c.language))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	if text, err := files.ReadFile("catalogue/" + c.language + "/" + name + ".toml"); err == nil {
		_, _ = bundle.ParseMessageFileBytes(text, c.language+".toml") // a test parses every file
	}
	c.areas[name] = i18n.NewLocalizer(bundle, c.language)
	return c.areas[name]
}
