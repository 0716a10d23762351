// Package messages holds every word that a child or a teacher sees.
//
// The message "login.title" is the key "title" in catalogue/LANGUAGE/login.toml.
// A file is parsed when one of its messages is first asked for, so the first
// screen does not wait for the teacher's. A new language is a new folder, and a
// message that it lacks is given in English.
package messages

import (
	"embed"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"keyreef/engine/course"
)

//go:embed catalogue
var files embed.FS

// Missing starts the text of a message that English lacks too, so that tests
// and eyes notice it.
const Missing = "?missing:"

const english = "en"

// Catalogue is the messages of one language. It is safe for concurrent use.
type Catalogue struct {
	language string
	files    fs.FS

	mu    sync.Mutex
	areas map[string]*i18n.Localizer
	plain map[string]string
}

var catalogues sync.Map // of a code to its *Catalogue

// Languages returns the codes of the languages on offer: those that have words, a
// lesson plan and a catalogue. The slice is shared and must not be changed.
func Languages() []string { return whole() }

var whole = sync.OnceValue(func() []string {
	return slices.Clip(slices.DeleteFunc(course.Languages(), func(code string) bool { return !hasFolder(code) }))
})

func hasFolder(code string) bool {
	_, err := fs.Stat(files, "catalogue/"+code)
	return err == nil
}

// For returns the catalogue of a language, or the English one.
func For(code string) *Catalogue {
	known, ok := catalogues.Load(code)
	if !ok {
		if !hasFolder(code) {
			return For(english)
		}
		known, _ = catalogues.LoadOrStore(code, newCatalogue(files, code))
	}
	return known.(*Catalogue)
}

func newCatalogue(files fs.FS, code string) *Catalogue {
	return &Catalogue{language: code, files: files, areas: map[string]*i18n.Localizer{}, plain: map[string]string{}}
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

// Has reports whether there is such a message, in this language or in English.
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
	for _, code := range []string{c.language, english} {
		// With a plural form missing, the library reports it and still gives "other".
		if text, _ := c.area(code, area).Localize(config); text != "" {
			return text
		}
	}
	return Missing + id
}

// area reads one file. Its messages follow the plural rule of their own language.
func (c *Catalogue) area(code, name string) *i18n.Localizer {
	path := "catalogue/" + code + "/" + name + ".toml"
	if localizer, ok := c.areas[path]; ok {
		return localizer
	}
	bundle := i18n.NewBundle(pluralRule(code))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	if text, err := fs.ReadFile(c.files, path); err == nil {
		_, _ = bundle.ParseMessageFileBytes(text, pluralRule(code).String()+".toml") // Gaps names a broken file
	}
	c.areas[path] = i18n.NewLocalizer(bundle, pluralRule(code).String())
	return c.areas[path]
}

// pluralRule names the rule that a language's messages follow. CLDR's Brazilian one
// gives "0 estrela", while "0 estrelas" is right in both Brazil and Portugal.
func pluralRule(code string) language.Tag {
	if code == "pt" {
		return language.EuropeanPortuguese
	}
	return language.Make(code)
}
