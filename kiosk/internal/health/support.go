package health

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"keyreef/kiosk/internal/messages"
	"keyreef/profiles"
)

// Text returns checks as plain lines.
func Text(checks []Check) string {
	var lines strings.Builder
	for _, check := range checks {
		fmt.Fprintf(&lines, "%-5s  %s: %s\n", check.State, check.Name, check.Detail)
	}
	return lines.String()
}

// SupportFile returns what helps to find a fault from afar, in English and with
// no child's name. The subject needs its Store. Keep it off the event loop.
func SupportFile(subject Subject, version string, date time.Time) string {
	own, machine := subject.Store.Station(), subject.Host.Machine()
	log, err := subject.Host.Log()
	if err != nil {
		log = "Not available: " + err.Error() + "\n"
	}
	update := "none"
	if outcome, found := subject.Host.LastUpdate(); found {
		update = fmt.Sprintf("%s (fell back: %t)", outcome.Version, outcome.FellBack)
	}
	hide := nameHider(subject.Store.School())
	var file strings.Builder
	file.WriteString("Keyreef support file\n\n")
	for _, fact := range [][2]string{
		{"Keyreef", version}, {"Update", update}, {"System", machine.System}, {"Kernel", machine.Kernel},
		{"Board", machine.Board}, {"Processor", machine.Architecture}, {"Memory", machine.Memory}, {"Screen", machine.Screen},
		{"Station", own.Name}, {"Language", own.Language}, {"Layout", own.Layout}, {"Clock", date.Format(time.DateTime)},
	} {
		fmt.Fprintf(&file, "%-10s %s\n", fact[0]+":", hide(cmp.Or(fact[1], "unknown")))
	}
	for _, section := range [][2]string{
		{"Health", Text(Examine(messages.For("en"), subject))},
		{"Hardware check", cmp.Or(own.HardwareCheck, "Not done yet.\n")},
		{"Log", log},
	} {
		fmt.Fprintf(&file, "\n== %s ==\n%s", section[0], hide(section[1]))
	}
	return file.String()
}

// nameHider returns a function that takes the children's names out of a text.
// Keyreef logs none, but an error may quote a file's name, and a device may be
// called after its owner.
func nameHider(school *profiles.School) func(string) string {
	// A shorter name is part of too many harmless words.
	const shortestPart = 4
	word := regexp.MustCompile(`[\pL\pM]{2,}`)
	var names []string
	for _, class := range school.Classes() {
		for _, pupil := range school.Pupils(class.ID) {
			names = append(names, word.FindAllString(strings.ToLower(norm.NFC.String(pupil.FullName())), -1)...)
		}
	}
	return func(text string) string {
		return word.ReplaceAllStringFunc(norm.NFC.String(text), func(found string) string {
			lower := strings.ToLower(found)
			if slices.ContainsFunc(names, func(name string) bool {
				return lower == name || strings.Contains(lower, name) && utf8.RuneCountInString(name) >= shortestPart
			}) {
				return "[name]"
			}
			return found
		})
	}
}
