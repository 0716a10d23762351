// Package course turns a language and a keyboard layout into a school year of
// short lessons, and writes a fresh text for each try.
//
// A plan (the text files in plans) orders lessons by key position, so lesson
// one is the two bump keys on any keyboard. [New] lays the plan over a layout,
// which settles the characters that each lesson introduces. Texts are then
// filled from the language's words, sentences and stories, each of which
// becomes available with the last key that it needs. While words are scarce,
// syllables cut from real words and finger drills fill in; these are screened
// against every language's block list.
//
// The package is pure: randomness and a child's statistics come in as
// arguments. A Course never changes and is safe for concurrent use. Methods
// that take a lesson's index treat one out of range as the nearest lesson.
package course

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"keyreef/engine/words"
	"keyreef/input/layout"
)

// Kind is what a lesson's text is made of.
type Kind string

// The kinds of lesson.
const (
	Meet      Kind = "meet"
	Syllables Kind = "syllables"
	Words     Kind = "words"
	Sentences Kind = "sentences"
	Review    Kind = "review"
	Story     Kind = "story"
	Phrases   Kind = "phrases" // a few words that belong together, before there are sentences
	Edit      Kind = "edit"    // slips to mend: see [Course.EditLines]
)

// Stage is a region of the journey, as a plan names it: "home", "top", "digits"
// and so on. A stage's lessons follow one another, but the order of stages
// depends on the language, and English has no accents.
type Stage string

// capitalsStage is the one stage that the code knows by name.
const capitalsStage Stage = "capitals"

// Lesson is one step of a course.
type Lesson struct {
	// ID, such as "en-bumps", never changes and names the same step on every layout.
	ID    string
	Kind  Kind
	Stage Stage
	// NewKeys are the characters that no earlier lesson uses, the space included.
	NewKeys string
	// Focus are the few keys that the lesson is about. Reviews, stories and
	// lessons on a topic alone have none.
	Focus string
	// Topic is the topic of the lesson's words, if they have one.
	Topic string
	// Checkpoint marks a review where three stars test out of all before it.
	Checkpoint bool
	// Extra marks a lesson that holds nobody up: the next one opens along with it.
	Extra bool
	// NewEditKey is engine.Backspace or engine.Enter in the lesson that introduces it.
	NewEditKey rune
	// Episode is the episode of the serial that a story tells, from 1, or else 0.
	Episode int

	slip slip
}

// Options fit a course to one child. The zero value is the usual course.
type Options struct {
	// Hands chooses a one-hand course, which has lessons and ids of its own.
	Hands layout.Hands
	// RealWords leaves out syllables and drills, for a child who finds reading
	// hard. A key that has no word yet stands alone. The lessons are the same.
	RealWords bool
}

// Course is a language's lessons on one layout.
type Course struct {
	language *words.Language
	layout   *layout.Layout
	options  Options
	lessons  []Lesson
	taughtIn map[rune]int    // the lesson that introduces a character
	shapes   map[rune]string // how a mark stands beside a word, as in the plan
	spelling *strings.Replacer
	plurals  []string
	stock    stock
}

type pairing struct {
	language string
	layout   *layout.Layout
	options  Options
}

var courses sync.Map // of pairing to *Course

// New returns a language's course on a layout. If the layout cannot type the
// language, the error is a [*MismatchError].
func New(language string, l *layout.Layout) (*Course, error) {
	return cachedCourse(pairing{language: language, layout: l})
}

// With returns the course of the same language and layout with these options.
func (c *Course) With(options Options) *Course {
	other, err := cachedCourse(pairing{c.language.Code(), c.layout, options})
	if err != nil {
		return c // an unknown hand, from a later release
	}
	return other
}

func cachedCourse(key pairing) (*Course, error) {
	cached, ok := courses.Load(key)
	if !ok {
		c, err := build(key.language, key.layout, key.options)
		if err != nil {
			return nil, err
		}
		cached, _ = courses.LoadOrStore(key, c)
	}
	return cached.(*Course), nil
}

// Language returns the course's word data.
func (c *Course) Language() *words.Language { return c.language }

// Layout returns the layout that the course was made for.
func (c *Course) Layout() *layout.Layout { return c.layout }

// Hands returns the hands that the course is for, which know each key's finger.
func (c *Course) Hands() layout.Hands { return c.options.Hands }

// Lessons returns the lessons in order. Do not change them.
func (c *Course) Lessons() []Lesson { return slices.Clip(c.lessons) }

// Index returns the place of the lesson with an id.
func (c *Course) Index(id string) (int, bool) {
	index := slices.IndexFunc(c.lessons, func(l Lesson) bool { return l.ID == id })
	return max(index, 0), index >= 0
}

// Taught returns every character taught up to and including a lesson, in the
// order of teaching.
func (c *Course) Taught(index int) string {
	var taught strings.Builder
	for _, lesson := range c.lessons[:c.clamp(index)+1] {
		taught.WriteString(lesson.NewKeys)
	}
	return taught.String()
}

// AllLetters returns the first lesson that has every small letter, Shift and
// the full stop, and so can write sentences with all of them.
func (c *Course) AllLetters() (index int) {
	for key, taught := range c.taughtIn {
		if unicode.IsLetter(key) || key == '.' {
			index = max(index, taught)
		}
	}
	return index
}

// Spell returns a text of the language as this layout writes it: with ss for ß
// on a Swiss keyboard, and oe for œ.
func (c *Course) Spell(text string) string { return c.spelling.Replace(text) }

func (c *Course) clamp(index int) int { return min(max(index, 0), len(c.lessons)-1) }
