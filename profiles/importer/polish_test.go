package importer

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
)

// The children and their numbers are made up. 17250112346 and 17321554323 have a right check digit.

func TestPolishLists(t *testing.T) {
	checkRosters(t, "2b", map[string]string{
		"Lp.;Nazwisko;Imię;Drugie imię;Oddział\n1;Żak;Łucja;Maria;2b\n2;Bąk;Jan;;3a":                 "Łucja/Żak",
		"plec;nazwisko;imie;imie2;poziom;symbol\nk;Żak;Łucja;Maria;2;b\nm;Bąk;Jan;;2;a":              "Łucja/Żak",
		"Imię matki;Imię ojca;Imię ucznia;Nazwisko ucznia;Klasa\nEwa;Jan;Łucja;Żak;2 B":              "Łucja/Żak",
		"Nr w dzienniku;Nazwisko i imię ucznia\n1;Żak Łucja\n2;Bąk Jan":                              "Łucja/Żak, Jan/Bąk",
		"Nazwisko i imiona\nŻak Łucja":                                                               "Łucja/Żak",
		"Nr;Uczeń\n1;Żak Łucja":                                                                      "Łucja/Żak",
		"Imię i nazwisko;Status\nŁucja Żak;aktywny\nJan Bąk;skreślony\nOla Kos;przeniesiona":         "Łucja/Żak",
		"Imię;Nazwisko;Rola\nŁucja;Żak;uczennica\nJan;Bąk;uczeń\nEwa;Kos;wychowawca":                 "Łucja/Żak, Jan/Bąk",
		"Szkoła Podstawowa nr 3\nLista uczniów\n1. Łucja Żak\n2. Jan Bąk\nRazem 2\nWydrukowano dziś": "Łucja/Żak, Jan/Bąk",
	})
}

func TestOldPolishEncodings(t *testing.T) {
	for page, lists := range map[*charmap.Charmap][]string{
		charmap.Windows1250: {"Imię;Nazwisko\nAnna;Nowak", "Paweł Kos", "Łucja Kos", "Jan Bąk", "Ola Kamińska", "Ola Żak", "Jan Śliwa", "zażółć gęślą jaźń"},
		charmap.ISO8859_2:   {"Paweł Bąk", "Łucja Wiśniewska"},
		charmap.CodePage850: {"une île\nla fenêtre\nun élève\nle garçon"},
		charmap.Windows1252: {"Iñigo Muñoz", "¿Qué tal?", "cœur, fête", "você", "Kjær", "£5 for 2 m³"},
	} {
		for _, list := range lists {
			data, err := page.NewEncoder().String(list)
			require.NoError(t, err)
			text, _, err := decode([]byte(data))
			require.NoError(t, err)
			assert.Equal(t, list, text)
		}
	}
}

func TestAPESELIsNeverKept(t *testing.T) {
	for list, want := range map[string]string{
		"Imię;Nazwisko;PESEL\nŁucja;Żak;17250112346":                                        "Łucja Żak #|",
		"Imię;Nazwisko;PESEL;Nr w księdze uczniów\nŁucja;Żak;17250112346;812":               "Łucja Żak #812|",
		"Imię;Nazwisko;ID (PESEL)\nŁucja;Żak;17250112340":                                   "Łucja Żak #|",
		"Imię;Nazwisko;ID\nŁucja;Żak;1,7250112346E+10":                                      "Łucja Żak #|",
		"Imię;Nazwisko;ID\nŁucja;Żak;17250112346\nJan;Bąk;812\nOla;Kos;813":                 "Łucja Żak #|Jan Bąk #812|Ola Kos #813|",
		"Imię;Nazwisko;ID\nŁucja;Żak;17250112346\nJan;Bąk;17321554323\nOla;Kos;17250112340": "Łucja Żak #|Jan Bąk #|Ola Kos #|",
		"Łucja Żak 17250112346\nJan Bąk (17321554323)":                                      "Łucja Żak #|Jan Bąk #|",
	} {
		roster, err := readRoster([]byte(list), "2b")
		require.NoError(t, err, list)
		got := ""
		for _, child := range roster.Pupils {
			got += wholeName(child) + " #" + child.SchoolID + "|"
		}
		assert.Equal(t, want, got, list)
	}
}
