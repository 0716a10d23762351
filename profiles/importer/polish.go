package importer

import (
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"keyreef/profiles/importer/internal/texts"
)

// This file holds what Polish lists need beyond their words.

var (
	// garbledPolish is how Windows-1252 shows "Paweł", "Łucja", "Żak", "Imię" and "Kamiński".
	// It must not fit "Œle", which is "île" from MS-DOS.
	garbledPolish = texts.Pattern(`[aeiouyóê]³|\pL[³¹]\pL|(^|\PL)(£[aeouêó]|¯[aeouyó]|Œw|Œl([aiuê¹]|ed))|[aeouyó]¿\p{Ll}|(?i:imiê|iñsk|yñsk|œæ|œniewsk)`)
	// garbledLatin2 is the ą, ś, Ś and ź of ISO 8859-2, which has the other letters where Windows-1250 does.
	garbledLatin2 = texts.Pattern(`\pL[±¶¼]|¦[lw]`)
)

// polishCodePage returns the code page of a Polish text that is not UTF-8, or else nil.
func polishCodePage(text string) *charmap.Charmap {
	switch western := decodeWith(charmap.Windows1252, text); {
	case !garbledPolish().MatchString(western):
		return nil
	case garbledLatin2().MatchString(western):
		return charmap.ISO8859_2
	}
	return charmap.Windows1250
}

// A PESEL follows a person for life and spells out the birthday, so it is never kept.
var (
	peselInName = texts.Pattern(`(?i)[ ,(]*(pesel:? *)?\b\d{11}\b\)?`)
	// peselShape begins with a date, whose month has 20 added for a birth from 2000 on.
	peselShape = texts.Pattern(`^\d\d(2[1-9]|3[0-2])(0[1-9]|[12]\d|3[01])\d{5}$`)
)

func withoutPESEL(name string) string {
	if !texts.HasDigit(name) {
		return name
	}
	return strings.TrimSpace(peselInName().ReplaceAllString(name, ""))
}

func isPESEL(cell string) bool {
	digits := texts.Fold(plainID(cell))
	if !peselShape().MatchString(digits) {
		return false
	}
	sum := 0
	for i, weight := range []int{1, 3, 7, 9, 1, 3, 7, 9, 1, 3, 1} {
		sum += weight * int(digits[i]-'0')
	}
	return sum%10 == 0
}

// holdsPESELs knows a column of them, so that a mistyped one is dropped with the rest.
func (t Table) holdsPESELs(columns Columns, column Column) bool {
	if column == 0 {
		return false
	}
	filled := texts.Count(t.body(columns), func(row Row) bool { return texts.HasDigit(row.Cell(column)) })
	fitting := texts.Count(t.body(columns), func(row Row) bool { return isPESEL(row.Cell(column)) })
	return 2*fitting > filled || slices.Contains(headingWords(t.Heading(columns, column)), "pesel")
}
