package profiles

import (
	"cmp"
	"slices"
	"time"

	"keyreef/grading"
	"keyreef/input/layout"
	"keyreef/profiles/internal/record"
)

// Support is what a teacher has set for one child. The zero value is none.
type Support struct {
	Hands       layout.Hands
	StickyShift bool          // see ShiftSticks
	SteadyKeys  time.Duration // the same key again within this time is dropped
	PassMark    grading.PassMark
	ReadingHelp bool // wider spacing, real words only, and each word spoken first

	// The child's own settings, over the class's.
	Sound, Slips, Games Own[bool]
	Keyboard            Own[KeyboardHelp]
	TurnMinutes         Own[int]
	Language            string // "" for the class's
	Layout              string // "" for the class's, or the language's usual one if that cannot type it

	PracticeKeys string // what Practice is about, in place of the weak keys
}

// The limits of Support.SteadyKeys, when it is on.
const (
	LeastSteady = 200 * time.Millisecond
	MostSteady  = time.Second
)

// Own is a child's value for a setting of the class. The zero value follows the class.
type Own[T comparable] struct {
	Value T
	IsSet bool
}

// Or returns the child's value, or else the class's.
func (o Own[T]) Or(class T) T {
	if o.IsSet {
		return o.Value
	}
	return class
}

// ShiftSticks reports whether Shift is tapped before the letter. One hand cannot hold it.
func (s Support) ShiftSticks() bool { return s.StickyShift || s.Hands != layout.BothHands }

// Over returns a class's settings as they are for the child. Reading help speaks,
// so it brings sound unless the child's own sound is off.
func (s Support) Over(class ClassSettings) ClassSettings {
	class.Sound = s.Sound.Or(class.Sound || s.ReadingHelp)
	class.Slips, class.Games = s.Slips.Or(class.Slips), s.Games.Or(class.Games)
	class.Keyboard, class.TurnMinutes = s.Keyboard.Or(class.Keyboard), s.TurnMinutes.Or(class.TurnMinutes)
	class.Language, class.Layout = cmp.Or(s.Language, class.Language), cmp.Or(s.Layout, class.Layout)
	return class
}

// Tags of a Support record, after tagCounter. A record has only those that changed.
const (
	tagHands record.Tag = 1 + iota
	tagStickyShift
	tagSteadyKeys // in milliseconds
	tagPassMark
	tagReadingHelp
	tagOwnSound // this and the next four are empty to follow the class
	tagOwnSlips
	tagOwnGames
	tagOwnKeyboard
	tagOwnTurnMinutes
	tagOwnLanguage
	tagPracticeKeys
	tagOwnLayout

	supportTags
)

type supportValues [supportTags]record.Value

func ownNumber[T ~int](own Own[T]) record.Value {
	if !own.IsSet {
		return ""
	}
	return record.Numbers(own.Value)
}

func ownFlag(own Own[bool]) record.Value {
	return ownNumber(Own[int]{flag(own.Value).Int(), own.IsSet})
}

func (s Support) values() supportValues {
	return supportValues{
		tagHands: number(int(s.Hands)), tagStickyShift: flag(s.StickyShift), tagSteadyKeys: number(int(s.SteadyKeys.Milliseconds())),
		tagPassMark: number(int(s.PassMark)), tagReadingHelp: flag(s.ReadingHelp),
		tagOwnSound: ownFlag(s.Sound), tagOwnSlips: ownFlag(s.Slips), tagOwnGames: ownFlag(s.Games),
		tagOwnKeyboard: ownNumber(s.Keyboard), tagOwnTurnMinutes: ownNumber(s.TurnMinutes),
		tagOwnLanguage: record.Value(s.Language), tagOwnLayout: record.Value(s.Layout), tagPracticeKeys: record.Value(s.PracticeKeys),
	}
}

// support reads a choice that only a later release knows as the usual one.
func (v supportValues) support() Support {
	choice := func(tag record.Tag, last int) int {
		if n := v[tag].Int(); n >= 0 && n <= last {
			return n
		}
		return 0
	}
	own := func(tag record.Tag) Own[bool] { return Own[bool]{v[tag].Int() != 0, v[tag] != ""} }
	s := Support{
		Hands: layout.Hands(choice(tagHands, int(layout.RightHand))), StickyShift: v[tagStickyShift] != "",
		PassMark: grading.PassMark(choice(tagPassMark, int(grading.FinishOnly))), ReadingHelp: v[tagReadingHelp] != "",
		Sound: own(tagOwnSound), Slips: own(tagOwnSlips), Games: own(tagOwnGames),
		Keyboard:    Own[KeyboardHelp]{KeyboardHelp(choice(tagOwnKeyboard, int(KeyboardNever))), v[tagOwnKeyboard] != ""},
		TurnMinutes: Own[int]{max(v[tagOwnTurnMinutes].Int(), 0), v[tagOwnTurnMinutes] != ""},
		Language:    string(v[tagOwnLanguage]), Layout: string(v[tagOwnLayout]), PracticeKeys: string(v[tagPracticeKeys]),
	}
	if steady := time.Duration(v[tagSteadyKeys].Int()) * time.Millisecond; steady > 0 {
		s.SteadyKeys = min(max(steady, LeastSteady), MostSteady)
	}
	return s
}

// supportOf gives each field the value of the record with the highest counter, so
// what two stations set for one child adds up.
func (s *School) supportOf(pupil *entity) Support {
	var values supportValues
	for _, r := range counted(s.supports, pupil.livingIDs()) {
		for tag, value := range r.Fields() {
			if tag < supportTags {
				values[tag] = value
			}
		}
	}
	return values.support()
}

// SetSupport records each field in which a pupil's support differs from the present one.
func (s *School) SetSupport(pupil ID, support Support) {
	e, ok := s.pupil(pupil)
	if !ok {
		return
	}
	present, wanted := s.supportOf(e).values(), support.values()
	if present == wanted {
		return
	}
	fields := record.Fields{}.With(tagCounter, nextCounter(counted(s.supports, e.livingIDs())))
	for tag := tagHands; tag < supportTags; tag++ {
		if present[tag] != wanted[tag] {
			fields = fields.With(tag, wanted[tag])
		}
	}
	var edits []Record
	for _, id := range e.livingIDs() {
		edits = append(edits, record.New(record.Support, NewID(), id, fields))
	}
	s.change(edits...)
}

// counted returns the records of some owners, the lowest counter first.
func counted(byOwner map[ID][]Record, owners []ID) (records []Record) {
	for _, owner := range owners {
		records = append(records, byOwner[owner]...)
	}
	slices.SortFunc(records, func(a, b Record) int {
		return cmp.Or(cmp.Compare(a.Field(tagCounter).Int(), b.Field(tagCounter).Int()), a.ID().Compare(b.ID()))
	})
	return records
}

// nextCounter returns the counter of a record that follows these counted ones.
func nextCounter(records []Record) record.Value {
	if len(records) == 0 {
		return record.Numbers(1)
	}
	return record.Numbers(records[len(records)-1].Field(tagCounter).Int() + 1)
}
