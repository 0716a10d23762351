package course

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"keyreef/engine"
	"keyreef/engine/words"
	"keyreef/input/layout"
)

// MismatchError says that a layout cannot type a language.
type MismatchError struct {
	Language, Layout string
	// Missing are the language's letters that the layout lacks.
	Missing string
}

func (e *MismatchError) Error() string {
	var fitting []string
	for _, name := range layout.Names() {
		if l, err := layout.Load(name); err == nil && Fits(e.Language, l) {
			fitting = append(fitting, name)
		}
	}
	return fmt.Sprintf("layout %s cannot type language %s, as it has no %s: choose one of the layouts %s",
		e.Layout, e.Language, strings.Join(strings.Split(e.Missing, ""), " "), strings.Join(fitting, ", "))
}

// Fits reports whether a layout can type every letter of a known language.
func Fits(language string, l *layout.Layout) bool {
	p, err := loadPlan(language, layout.BothHands)
	return err == nil && p.missing(l) == ""
}

func (p *plan) missing(l *layout.Layout) string {
	return keep(p.letters, func(r rune) bool { return !l.CanType(r) && p.spelling[r] == "" })
}

// uses reports whether a character that a plan names belongs to the language.
func (p *plan) uses(r rune) bool {
	return r <= unicode.MaxASCII && !unicode.IsLetter(r) || strings.ContainsRune(p.letters+p.opening, unicode.ToLower(r))
}

// respelled reports whether a letter is written another way on a layout. AltGr
// does not count: a Swiss keyboard hides an ß there that no Swiss child learns.
func (p *plan) respelled(r rune, l *layout.Layout) bool {
	presses := l.Presses(r)
	return p.spelling[r] != "" && (len(presses) != 1 || presses[0].AltGr)
}

// keyRows names the key positions by the caps of a US keyboard. Evdev numbers
// each row from left to right.
var keyRows = []struct {
	first layout.Code
	caps  string
}{{16, "qwertyuiop[]"}, {30, "asdfghjkl;'`"}, {43, `\zxcvbnm,./`}}

// runesAt returns what the keys at these positions type.
func runesAt(l *layout.Layout, positions string, shift bool) string {
	return strings.Map(func(position rune) rune {
		for _, row := range keyRows {
			if column := strings.IndexRune(row.caps, position); column >= 0 {
				return l.Rune(layout.Press{Code: row.first + layout.Code(column), Shift: shift})
			}
		}
		return -1
	}, positions)
}

// build lays a language's plan over a layout.
func build(language string, l *layout.Layout, options Options) (*Course, error) {
	data, err := words.Load(language)
	if err != nil {
		return nil, err
	}
	p, err := loadPlan(language, options.Hands)
	if err != nil {
		return nil, err
	}
	if missing := p.missing(l); missing != "" {
		return nil, &MismatchError{Language: language, Layout: l.Name(), Missing: missing}
	}
	var respellings []string
	for letter, instead := range p.spelling {
		if p.respelled(letter, l) {
			respellings = append(respellings, string(letter), instead)
		}
	}
	c := &Course{
		language: data, layout: l, options: options, spelling: strings.NewReplacer(respellings...),
		taughtIn: map[rune]int{' ': 0}, shapes: map[rune]string{}, plurals: p.plurals,
	}
	c.stock = c.newStock()
	for _, stage := range p.stages {
		for _, s := range p.steps[stage] {
			c.addLesson(p, Stage(stage), s)
		}
	}
	c.lessons[0].NewKeys += " "
	return c, nil
}

func (c *Course) addLesson(p *plan, stage Stage, s step) {
	lesson := Lesson{
		ID: c.idOf(s), Kind: s.kind, Stage: stage, Focus: c.keysOf(p, s), Topic: s.topic,
		Checkpoint: s.checkpoint, Extra: s.extra, Episode: s.episode, slip: s.slip,
	}
	if s.enter {
		lesson.NewEditKey = engine.Enter
	} else if s.slip != "" && !c.knowsEditKey(engine.Backspace, len(c.lessons)) {
		lesson.NewEditKey = engine.Backspace
	}
	if fresh := keep(lesson.Focus, func(r rune) bool { return !c.teaches(r) }); fresh != "" {
		lesson.Focus, lesson.NewKeys = fresh, fresh+c.capitalsAlong(fresh)
	} else if s.kind == Meet {
		// This layout has nothing new here. The step stays, so that ids mean the same everywhere.
		lesson.Kind = Words
	}
	if lesson.Focus == "" && lesson.Topic == "" && !slices.Contains([]Kind{Review, Story, Phrases, Edit}, s.kind) {
		lesson.Focus = string(c.latestFocus(len(c.lessons) - 1))
	}
	for _, key := range lesson.NewKeys {
		c.taughtIn[key] = len(c.lessons)
	}
	if shape := keep(s.shape, func(r rune) bool { return r == '_' || r == '^' || c.teaches(r) }); shape != "" {
		for _, mark := range lesson.NewKeys {
			if c.shapes[mark] = shape; strings.ContainsRune(p.spaced, mark) {
				c.shapes[mark] = strings.Replace(shape, string(mark), " "+string(mark), 1)
			}
		}
	}
	c.lessons = append(c.lessons, lesson)
}

func (c *Course) idOf(s step) string {
	if c.Hands() == layout.BothHands {
		return c.language.Code() + "-" + s.id
	}
	return c.language.Code() + "-" + c.Hands().String() + "-" + s.id
}

// keysOf returns the characters that a step means on this layout, each once.
func (c *Course) keysOf(p *plan, s step) string {
	named := keep(s.keys, func(r rune) bool { return p.uses(r) && c.layout.CanType(r) && !p.respelled(r, c.layout) }) +
		keep(runesAt(c.layout, s.at, false), func(r rune) bool { return strings.ContainsRune(p.letters, r) }) +
		keep(runesAt(c.layout, s.shift, true), func(r rune) bool {
			// The round trip keeps out the Turkish İ, whose small letter is i too.
			small := unicode.ToLower(r)
			return small != r && unicode.ToUpper(small) == r && c.teaches(small)
		})
	var keys []rune
	for _, r := range named {
		if !slices.Contains(keys, r) {
			keys = append(keys, r)
		}
	}
	return string(keys)
}

// capitalsAlong returns the capitals that come with new letters: none before
// the child knows Shift, and none that takes more than Shift.
func (c *Course) capitalsAlong(letters string) string {
	if !slices.ContainsFunc(c.lessons, func(l Lesson) bool { return l.Stage == capitalsStage }) {
		return ""
	}
	return keep(strings.ToUpper(keep(letters, unicode.IsLower)), func(r rune) bool {
		presses := c.layout.Presses(r)
		return unicode.IsUpper(r) && len(presses) == 1 && presses[0].Shift && !presses[0].AltGr && !presses[0].CapsLock
	})
}

// homeOf returns the taught letter on which a key's finger rests, if the key
// is a reach away from there.
func (w *writer) homeOf(key rune) (rune, bool) {
	presses := w.layout.Presses(key)
	if len(presses) != 1 {
		return 0, false
	}
	home := w.layout.Rune(layout.Press{Code: w.Hands().HomeOf(presses[0].Code)})
	return home, w.knows(home) && home != key && unicode.IsLower(home)
}

func (c *Course) teaches(r rune) bool {
	_, ok := c.taughtIn[r]
	return ok
}

// keep returns the characters of a text that are wanted.
func keep(text string, wanted func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if wanted(r) {
			return r
		}
		return -1
	}, text)
}
