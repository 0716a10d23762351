package profiles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// plain returns a name without its case and spacing.
func plain(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(norm.NFC.String(name))), " ")
}

// classKey makes "3 A" and "3a" one name.
func classKey(name string) string { return strings.ReplaceAll(plain(name), " ", "") }

// folded returns a name without its accents as well.
func folded(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		// These letters do not decompose.
		const struck, bare = "łøđıßæœ", "lodisao"
		if at := strings.IndexRune(struck, r); at >= 0 {
			return rune(bare[at/len("ł")])
		}
		return r
	}, norm.NFD.String(plain(name)))
}

// compareNumbered orders names with "2a" before "10a".
func compareNumbered(a, b string) int {
	pad := func(name string) string {
		digits := len(name) - len(strings.TrimLeft(name, "0123456789"))
		if digits == 0 {
			return name
		}
		return strings.Repeat("0", max(9-digits, 0)) + name
	}
	return cmp.Compare(pad(folded(a)), pad(folded(b)))
}

// DisplayNames returns what the screen calls each child of a class: the first
// name, and as much more as tells two apart. True namesakes get a number.
func (s *School) DisplayNames(class ID) map[ID]string {
	byFirstName := map[string][]Pupil{}
	for _, pupil := range s.Pupils(class) {
		key := plain(pupil.FirstName)
		byFirstName[key] = append(byFirstName[key], pupil)
	}
	names := map[ID]string{}
	for _, pupils := range byFirstName {
		for i, pupil := range pupils {
			names[pupil.ID] = displayName(pupil, pupils[:i], pupils[i+1:])
		}
	}
	return names
}

// displayName tells a pupil from the others with the same first name.
func displayName(pupil Pupil, before, after []Pupil) string {
	last := []rune(strings.TrimSpace(pupil.LastName))
	letters, namesakes := 0, 0
	tellFrom := func(others []Pupil) {
		for _, other := range others {
			if plain(other.LastName) == plain(pupil.LastName) {
				namesakes++
			} else {
				letters = max(letters, sharedLetters(last, []rune(strings.TrimSpace(other.LastName)))+1)
			}
		}
	}
	tellFrom(before)
	place := namesakes + 1
	tellFrom(after)

	name := pupil.FirstName
	switch {
	case len(last) == 0:
	case name == "":
		name = string(last)
	case letters >= len(last)-1 && letters > 0: // a dot would save nothing
		name += " " + string(last)
	case letters > 0:
		name += " " + strings.TrimSpace(string(last[:letters])) + "."
	}
	if namesakes > 0 {
		return fmt.Sprintf("%s %d", name, place)
	}
	return name
}

func sharedLetters(a, b []rune) int {
	n := 0
	for n < min(len(a), len(b)) && unicode.ToLower(a[n]) == unicode.ToLower(b[n]) {
		n++
	}
	return n
}

// sortKey orders pupils by first name, the same way on every station.
func sortKey(p Pupil) string {
	return inOrder(p.FirstName) + "\x00" + inOrder(p.LastName) + "\x00" + p.SchoolID + "\x00" + p.ID.String()
}

// ukrainianOrder puts letters where the alphabet has them. Unicode has most of these after я.
var ukrainianOrder = strings.NewReplacer("ґ", "г\uFFF1", "є", "е\uFFF1", "і", "и\uFFF1", "ї", "и\uFFF2", "й", "и\uFFF3")

func inOrder(name string) string {
	if name = plain(name); strings.ContainsFunc(name, func(r rune) bool { return r >= 'а' }) {
		name = ukrainianOrder.Replace(name)
	}
	return folded(name)
}

// distinct sorts texts and drops repeats.
func distinct(texts []string) []string {
	slices.Sort(texts)
	return slices.Compact(texts)
}
