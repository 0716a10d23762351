package profiles

import (
	"strings"
	"unicode/utf8"
)

// name is a child's name, ready to be compared.
type name struct {
	exact       string // both parts, without case and spacing
	first, last string // also without accents; an initial has no dot
	spelled     string // those two together
	initialOnly bool   // the last name is missing, or cut short
}

func newName(first, last string) name {
	n := name{exact: plain(first + " " + last), first: folded(first)}
	n.last, n.initialOnly = strings.CutSuffix(folded(last), ".")
	n.initialOnly = n.initialOnly || utf8.RuneCountInString(n.last) <= 1
	n.spelled = strings.TrimSpace(n.first + " " + n.last)
	return n
}

func nameOf(p Pupil) name { return newName(p.FirstName, p.LastName) }

// short returns the first name and the initial of the last.
func (n name) short() string {
	_, size := utf8.DecodeRuneInString(n.last)
	return strings.TrimSpace(n.first + " " + n.last[:size])
}

// stem returns the first name and the start of the last, which names that are alike
// have in common. It is "" if the last name is too short.
func (n name) stem() string {
	const length = 3
	if len(n.last) < length {
		return ""
	}
	return n.first + " " + n.last[:length]
}

// shortFor reports whether n is "Mia" or "Mia W.", and full is "Mia Weber".
func (n name) shortFor(full name) bool {
	return n.initialOnly && n.first == full.first && strings.HasPrefix(full.last, n.last)
}

func exactName(a, b name) bool { return a.exact == b.exact }

// oneName reports whether two names differ in no more than accents and shortening.
func oneName(a, b name) bool { return a.spelled == b.spelled || a.shortFor(b) || b.shortFor(a) }

// halfAName reports whether two names have a part in common, as they do after a
// change of surname, and for twins.
func halfAName(a, b name) bool {
	return a.first != "" && a.first == b.first || !a.initialOnly && a.last == b.last
}

// alike reports whether classmates with these names could be one child, as "Léa",
// "Lea M." and "Léa Martin" could.
func alike(a, b name) bool {
	return oneName(a, b) || a.first == b.first && (strings.HasPrefix(a.last, b.last) || strings.HasPrefix(b.last, a.last))
}

// anyPair reports whether a name of one child and a name of the other are related so.
func anyPair(some, others []name, related func(a, b name) bool) bool {
	for _, a := range some {
		for _, b := range others {
			if related(a, b) {
				return true
			}
		}
	}
	return false
}

// registerNumber reports whether a school id may be only a place in a class list,
// which every class has and which shifts when a child comes.
func registerNumber(schoolID string) bool { return len(schoolID) <= 2 }

// identifies reports whether two names under one school id are surely one child's,
// even in different classes. Two classes may each have a Mia at number 7.
func identifies(schoolID string) func(a, b name) bool {
	return func(a, b name) bool {
		return oneName(a, b) && (a.last != "" && b.last != "" || !registerNumber(schoolID))
	}
}
