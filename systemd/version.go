package systemd

import (
	"cmp"
	"strings"
	"unicode"
)

// isVersion reports whether text is a Debian version that can be part of a file name.
func isVersion(text string) bool {
	const allowed = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.+~-"
	return text != "" && len(text) <= 64 && unicode.IsDigit(rune(text[0])) && strings.Trim(text, allowed) == ""
}

// compareVersions orders versions as dpkg does: runs of digits by their value,
// and a tilde before everything, so that 1.9 < 1.10~rc1 < 1.10 < 1.10+3.
func compareVersions(a, b string) int {
	for a != "" || b != "" {
		var numberA, numberB string
		numberA, a = cutNumber(a)
		numberB, b = cutNumber(b)
		if order := cmp.Or(
			cmp.Compare(len(numberA), len(numberB)), cmp.Compare(numberA, numberB), cmp.Compare(rank(a), rank(b)),
		); order != 0 {
			return order
		}
		if a != "" {
			a, b = a[1:], b[1:]
		}
	}
	return 0
}

func cutNumber(text string) (digits, rest string) {
	rest = strings.TrimLeft(text, "0123456789")
	return strings.TrimLeft(text[:len(text)-len(rest)], "0"), rest
}

// rank places the first character of text: a tilde, the end, letters, the rest.
func rank(text string) int {
	switch {
	case text == "":
		return 0
	case text[0] == '~':
		return -1
	case unicode.IsLetter(rune(text[0])):
		return int(text[0])
	}
	return int(text[0]) + 256
}
