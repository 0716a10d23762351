// Package profiles is what Keyreef knows of classes, children and their runs.
//
// All of it is a set of immutable records. Merging two stations is the union of
// their sets, and what a screen shows is a sum of the set that does not depend
// on order or on any clock. There are two sums: a School, of everything but
// runs, which is small and read at start-up; and a Progress, of one child's runs.
//
// Changing either takes effect at once and yields new records, which the caller
// hands to the store. Neither is safe for concurrent use, but records are: one
// goroutine owns the sums, another the store, and only records pass between.
//
// A class or child entered on two stations has two ids. The School tells that they
// are one (see match.go), and every method accepts either id. Where it cannot
// tell, it has a Question for a person. It never erases by a guess (see erase.go).
package profiles

import (
	"strings"

	"keyreef/profiles/internal/record"
)

// ID names a class, pupil, run, word list or station. It is random and
// comparable, and the zero ID names nothing.
type ID = record.ID

// Record is one immutable, checksummed fact.
type Record = record.Record

// NewID returns an id that nothing else has.
func NewID() ID { return record.NewID() }

// ParseID reads what ID.String wrote.
func ParseID(text string) (ID, error) { return record.ParseID(text) }

// Class is a group of pupils with its settings.
type Class struct {
	ID       ID
	Name     string
	Settings ClassSettings
}

// ClassSettings is what a teacher decides for a whole class.
type ClassSettings struct {
	Language, Layout string // "" for the station's
	Slips            bool   // forgive a neighbouring key that goes down with the right one
	Keyboard         KeyboardHelp
	Sound            bool
	Games            bool
	TurnMinutes      int // 0 for no limit
	PicturePasswords bool
}

// DefaultSettings returns the settings of a new class.
func DefaultSettings() ClassSettings { return ClassSettings{Slips: true, Games: true} }

// KeyboardHelp says when lessons show the keyboard on the screen.
type KeyboardHelp int

// The choices of KeyboardHelp.
const (
	KeyboardAlways KeyboardHelp = iota
	KeyboardFading
	KeyboardNever
)

// Pupil is a child in a class.
type Pupil struct {
	ID                            ID
	Class                         ID
	FirstName, LastName, SchoolID string
	Avatar                        int   // an index into the art's list
	Password                      []int // pictures, kept readable for login cards
	Preferences                   Preferences
	Opened                        []string // lessons that the teacher opened; only grows
	Support                       Support  // changed by School.SetSupport alone
}

// FullName returns the first name, and the last if there is one.
func (p Pupil) FullName() string { return strings.TrimSpace(p.FirstName + " " + p.LastName) }

// Preferences is how a child likes the screen.
type Preferences struct {
	Skin                  string
	LargeText             bool
	Palette               string // "", "contrast" or "colour-safe"
	LessMotion, HideSpeed bool
}
