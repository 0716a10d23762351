package arcade

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"keyreef/engine/course"
	"keyreef/engine/games/dash"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
)

// setup is a child's game with its options, and what there is to type in it.
type setup struct {
	*player.Player
	game    string
	options []option // sorted
}

func defaultSetup(p *player.Player, game string) setup {
	s := setup{Player: p, game: game}
	if p.IsGuest() { // who has been taught nothing here, and may know everything
		s = s.with(allKeys)
	}
	switch game {
	case catchGame:
		return s.with(easy)
	case bubblesGame:
		return s.with(letters)
	default:
		return s
	}
}

func (s setup) has(o option) bool { return slices.Contains(s.options, o) }

// with adds an option, in place of any other of its sort.
func (s setup) with(o option) setup {
	if _, isSet := o.letterSet(); isSet { // which needs every key anyway, and has one best
		s = s.without(allKeys)
	}
	s.options = slices.DeleteFunc(slices.Clone(s.options), func(old option) bool {
		return old == o || o.sort() != free && old.sort() == o.sort()
	})
	s.options = append(s.options, o)
	slices.Sort(s.options)
	return s
}

func (s setup) without(o option) setup {
	s.options = slices.DeleteFunc(slices.Clone(s.options), func(old option) bool { return old == o })
	return s
}

// chosen returns the option of a sort, if there is one.
func (s setup) chosen(wanted sort) option {
	for _, o := range s.options {
		if o.sort() == wanted {
			return o
		}
	}
	return ""
}

// subject is what runs are stored under, so each set of options has its own best.
func (s setup) subject() string {
	subject := s.game
	for _, o := range s.options {
		subject += " " + string(o)
	}
	return subject
}

func (s setup) title() string { return s.Desk.Text.Get(s.game + ".title") }

// heading returns the title, or in a lane whose it is.
func (s setup) heading(c canvas.Canvas) string {
	if ui.InLane(c) {
		return ui.Shorten(s.Name, c.Width/4)
	}
	return s.title()
}

// lesson returns the lesson whose keys are played.
func (s setup) lesson() int {
	if s.has(allKeys) {
		return len(s.Course.Lessons()) - 1
	}
	return s.Current()
}

// letters returns the letters that have a key of their own, with their capital on it.
func (s setup) letters() []rune {
	l := s.Course.Layout()
	return slices.DeleteFunc([]rune(s.Course.Taught(s.lesson())), func(r rune) bool {
		small, capital := l.Presses(r), l.Presses(unicode.ToUpper(r))
		return unicode.ToUpper(r) == r || len(small) != 1 || len(capital) != 1 || !capital[0].Shift || small[0].Code != capital[0].Code
	})
}

// weekWords returns the newest of the class's lists, as far as the keyboard can
// type it. A sentence gives its words.
func (s setup) weekWords() []string {
	const longestPhrase = 20
	if len(s.WordLists) == 0 {
		return nil
	}
	var list []string
	for _, item := range s.WordLists[0].Items {
		pieces := strings.Fields(s.Course.Spell(item))
		if phrase := strings.Join(pieces, " "); utf8.RuneCountInString(phrase) <= longestPhrase {
			pieces = []string{phrase}
		}
		for _, piece := range pieces {
			piece = strings.TrimFunc(piece, func(r rune) bool { return unicode.IsPunct(r) || r == ' ' })
			if piece != "" && utf8.RuneCountInString(piece) <= 2*longestPhrase && all(piece, s.Course.Layout().CanType) {
				list = append(list, piece)
			}
		}
	}
	slices.Sort(list)
	return slices.Compact(list)
}

func all(text string, ok func(rune) bool) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !ok(r) })
}

// otherLanguages returns the languages that the keyboard can type besides the course's.
func (s setup) otherLanguages() []string {
	return slices.DeleteFunc(slices.Clone(messages.Languages()), func(code string) bool {
		return code == s.Course.Language().Code() || !course.Fits(code, s.Course.Layout())
	})
}

// source returns where Word Dash finds its words.
func (s setup) source() dash.Source {
	own, lessons := s.Course.Language(), s.Course
	source := dash.Source{Relation: relations[s.chosen(relation)], Spare: s.Course.Pool(s.lesson())}
	picked := s.chosen(material)
	if topic, ok := picked.topic(); ok {
		source.Topic = topic
	} else if picked == weekWords {
		source.List = s.weekWords()
	} else if code, ok := picked.language(); ok {
		if other, err := course.New(code, s.Course.Layout()); err == nil { // only those that fit are offered
			lessons = other
		}
	}

	taught := s.Course.Taught(s.lesson())
	canType := func(r rune) bool { return strings.ContainsRune(taught, r) }
	if s.has(allKeys) {
		canType = s.Course.Layout().CanType
	}
	source.Language = lessons.Language()
	source.Spell = func(word string) (string, bool) {
		word = lessons.Spell(word)
		// Another language's harmless word can be a rude one in the child's own.
		return word, all(word, canType) && (source.Language == own || len(own.Rude(word)) == 0)
	}
	return source
}
