package importer

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"pgregory.net/rapid"

	"keyreef/profiles"
)

// outcome writes a result in one line: the children as first/last, then the
// warnings, or else the refusal.
func outcome(roster Roster, err error) string {
	if err != nil {
		return "refused: " + string(reasonOf(err))
	}
	var parts []string
	for _, name := range namesOf(roster) {
		parts = append(parts, name[0]+"/"+name[1])
	}
	for _, warning := range roster.Warnings {
		parts = append(parts, "!"+string(warning.Reason))
	}
	return strings.Join(parts, ", ")
}

func checkRosters(t *testing.T, class string, want map[string]string) {
	t.Helper()
	for text, expected := range want {
		assert.Equal(t, expected, outcome(readRoster([]byte(text), class)), "%q", text)
	}
}

func TestHeadingsInFourLanguages(t *testing.T) {
	for _, text := range []string{
		"First Name [Required],Last Name [Required],Password [Required]\nMia,Weber,x",
		"username,firstname,lastname\nmw,Mia,Weber",
		"STUDENTFIRSTNAME,StudentLastName\nMia,Weber",
		"Child's first name|Child's surname|Parent first name\nMia|Weber|Eva",
		"Name,Surname\nMia,Weber",
		"Name,First name\nMia Weber,Mia",
		"Legal Forename,Preferred Forename,Legal Surname\nMaria,Mia,Weber",
		"Familienname;Vornamen;Rufname;Klasse\nWeber;Maria Luise;Mia;2b",
		"Familienname;Vornamen;Rufname\nWeber;Mia;",
		"Vorname (Mutter);Vorname (Kind);Name\nEva;Mia;Weber",
		"Nr.;Name;Vorname\n1;Weber;Mia",
		"Schüler/in\nMia Weber",
		"Name, Vorname;Klasse\nWeber, Mia;2b",
		"Name\nWeber, Mia",
		"Name\n\"Weber, Mia\"",
		"Nom et prénom\nWeber Mia",
		"NOM;PRÉNOM DE L'ÉLÈVE\nWeber;Mia",
		"Apellidos;Nombre del alumno\nWeber;Mia",
		"Alumno/a;Unidad\nWeber, Mia;2º B",
	} {
		checkRosters(t, "2b", map[string]string{text: "Mia/Weber"})
	}
	checkRosters(t, "2b", map[string]string{
		"Nombre;Primer apellido;Segundo apellido\nAna;Gil;Ruiz": "Ana/Gil Ruiz",
		"Vorname\nAnna Lena":                            "Anna Lena/",
		"Vorname;Name;Vorname;Name\nMia;Weber;Ole;Falk": "Mia/Weber, !heading-twice",
		"Surname\nWeber":                                "refused: no-name-column",
		"Username\nmweber":                              "refused: no-name-column",
		"13001,user1\n13002,user2":                      "refused: no-name-column",
		"Mia;Weber\nOle;Kind\nAva;Ek":                   "refused: no-name-column",
		"Vorname;Nachname\n":                            "refused: no-pupils",
		" \r\n;;\r\n":                                   "refused: empty",
	})
}

func TestShapesOfCSV(t *testing.T) {
	for _, text := range []string{
		"sep=;\nVorname;Nachname\nMia;Weber",
		"Klasse:;2b\nName:;Frau Ek\n\nVorname;Nachname\nMia;Weber\nAnzahl: 1",
		"Schüler\nVorname;Nachname\nMia;Weber\nVorname;Nachname\nGesamt;1",
		"Vorname , Nachname\n \"Mia\" , \"Weber\" ",
		"Vorname;Adresse;Nachname\nMia;\"Weg 1\n\"\"Hof\"\"; links\";Weber",
		"\"Vorname,\"\"Nachname\"\"\"\n\"Mia,\"\"Weber\"\"\"",
		"Vorname,Nachname;;\nMia,Weber;;",
		"Vorname;Nachname\n\x1b[32mMi\u200ba\x07;\u202eWeber\x1a",
		"1;Mia Weber;03.04.2018",
		"Mia Weber;;\n;;\n",
	} {
		checkRosters(t, "2b", map[string]string{text: "Mia/Weber"})
	}
	checkRosters(t, "2b", map[string]string{
		"Vorname;Nachname\n\"Mimi\" Maria;Weber\nOle;Falk": `"Mimi" Maria/Weber, Ole/Falk`,
		"Vorname;Nachname\n\"Mia;Weber\nOle;Falk":          "refused: open-quote",
		"Vorname;Nachname\n\"Mia;Weber\n\"Ole\";Falk":      "refused: open-quote",
		"Vorname;Nachname\n=SUM(A1);@Weber\n-Ole;+Falk":    "=SUM(A1)/@Weber, -Ole/+Falk",
		"Vorname;Nachname\nOle;Page\n;Falk":                "Ole/Page, Falk/, !no-first-name",
	})
}

func TestWholeNamesInOneCell(t *testing.T) {
	checkRosters(t, "2b", map[string]string{
		"1. Mia Weber\n2) Ole\n3.\tAva Lind":              "Mia/Weber, Ole/, Ava/Lind",
		"Foxes 2b\n• Mia\n- Ole\nEmma 2\nAva\nTotal: 4":   "Mia/, Ole/, Emma/2, Ava/",
		"Class list\nWeber, Mia\nde Wit, Jan Ole":         "Mia/Weber, Jan Ole/de Wit",
		"Anna Lena Roth\nJan van der Wit\nAJ Hill":        "Anna Lena/Roth, Jan/van der Wit, AJ/Hill",
		"Léa LE GALL\nHugo de VRIES":                      "Léa/LE GALL, Hugo/de VRIES",
		"Élève\nLI Wei\nROY Léa\nBLANC HUGO":              "Wei/LI, Léa/ROY, HUGO/BLANC",
		"Nombre y apellidos\nAna Sol Gil de Paz\nLeo Gil": "Ana Sol/Gil de Paz, Leo/Gil",
		"Apellidos y nombre\nde la Paz Gil Ana Sol":       "Ana Sol/de la Paz Gil",
	})
}

func TestOnlyTheClassIsRead(t *testing.T) {
	checkRosters(t, "2b", map[string]string{
		"Vorname;Klasse\nMia;2 B\nOle;2a":          "Mia/",
		"Vorname;Klasse\nMia;02b\nOle;12b":         "Mia/",
		"Vorname;Klasse\nMia;Klasse 2b\nOle;":      "Mia/, !classless",
		"Vorname;Klasse\nMia;\nOle;":               "Mia/, Ole/",
		"Nombre;Curso;Grupo\nAna;2º;B\nLeo;3º;B":   "Ana/",
		"Nombre;Curso\nAna;2ºB\nLeo;3ºB":           "Ana/",
		"First name,Grade\nMia,2\nOle,2":           "Mia/, Ole/",
		"Klasse 2a\nOle\n\nKlasse 2b:\nMia":        "Mia/",
		"Class 2a\nName\nOle\nClass 2b\nName\nMia": "Mia/",
		"Klasse 3a\nOle\nKlasse 3b\nMia":           "refused: no-such-class",
		"Vorname;Entlassdatum\nMia;31.07.2026":     "Mia/, !leaving-date",
		"givenName,role,status\nMia,student,active\nOle,student,tobedeleted\nEva,districtAdministrator,": "Mia/",
	})
	checkRosters(t, "Year 2", map[string]string{"First name,Year\nMia,2\nOle,3": "Mia/"})
	checkRosters(t, "1.2", map[string]string{"Vorname;Klasse\nMia;1.2\nOle;12": "Mia/"})
}

func TestSkippedRowsSayWhereAndWhy(t *testing.T) {
	roster, err := readRoster([]byte("sep=;\nID;Vorname;Klasse;Status;Rolle\n7;Mia;2b\n\n7;Mia;2b\n8;Ole;2a\n9;Ida;2b;8\n4;Eva;2b;;Lehrerin\n5;;2b"), "2b")
	require.NoError(t, err)
	assert.Equal(t, []Problem{
		{Reason: Repeated, Line: 5, Count: 3},
		{Reason: OtherClass, Line: 6, Detail: "2a"},
		{Reason: HasLeft, Line: 7},
		{Reason: NotAPupil, Line: 8, Detail: "Lehrerin"},
		{Reason: NoName, Line: 9},
	}, roster.Skipped)
}

func TestALaterExportAddsOnlyTheNewcomer(t *testing.T) {
	for before, after := range map[string]string{
		"ID;Vorname\n1;Mia\n2;Ole":                  "ID;Vorname\n1;Ava\n2;Mia\n3;Ole",
		"ID;Vorname\n=\"0071\";Mia\n1234;Ole":       "ID;Vorname\n9;Ava\n71;Mia\n1.234,00;Ole",
		"ID;Vorname\n123456789012;Mia\n1234567;Ole": "ID;Vorname\n1,23457E+11;Ava\n1,23457E+11;Mia\n1.234567E6;Ole",
		"ID;Vorname\n7;Mia\n7;Ole":                  "ID;Vorname\n8;Ava\n7;Mia\n7;Ole",
		"Mia\nOle":                                  "ID;Vorname\n9;Ava\n8;Mia\n7;Ole",
	} {
		school := profiles.NewSchool(nil)
		var children []profiles.Pupil
		for _, text := range []string{before, after} {
			roster, err := readRoster([]byte(text), "2b")
			require.NoError(t, err)
			children = school.ApplyImport(school.PlanImport("2b", roster.Pupils))
		}
		var names []string
		for _, pupil := range school.Pupils(children[0].Class) {
			names = append(names, pupil.FirstName)
		}
		assert.Equal(t, []string{"Ava", "Mia", "Ole"}, names, after)
	}
}

func TestDoubtsAreWarnedOf(t *testing.T) {
	checkRosters(t, "2b", map[string]string{
		"Mia Ek\nMia Ek":           "Mia/Ek, Mia/Ek, !same-name",
		"ID,Name\n7,Mia\n7,Ole":    "Mia/, Ole/, !same-id",
		"JÃ¶rg\nZo\uFFFD\n£ucja":   "JÃ¶rg/, Zo\uFFFD/, £ucja/, !lost-letters, !lost-letters, !lost-letters",
		"Åsa O’Neil\nJoão D´Ávila": "Åsa/O’Neil, João/D´Ávila",
	})
	school := "Name\n"
	for i := range 61 {
		school += fmt.Sprintln("Child", i)
	}
	roster, err := readRoster([]byte(school), "2b")
	require.NoError(t, err)
	assert.Equal(t, []Problem{{Reason: LargeClass, Count: 61}}, roster.Warnings)
}

func TestATeacherPointsAtColumns(t *testing.T) {
	tables, err := ReadTables(File{Data: []byte("Weber;Mia;2b\nFalk;Ole;2a")})
	require.NoError(t, err)
	table := tables[0]
	columns, err := table.Columns()
	require.Equal(t, Problem{Reason: NoNameColumn, Line: 1, Detail: "Weber, Mia, 2b"}, err)
	assert.Equal(t, 3, table.Width())
	columns.FirstName, columns.LastName, columns.Class = 2, 1, 3
	assert.Equal(t, []string{"2b", "2a"}, table.Classes(columns))
	assert.Equal(t, "Ole/Falk", outcome(table.Roster(columns, "2a")))

	tables, err = ReadTables(File{Data: []byte("Vornamen;Rufname;Spitzname;Klasse\nMaria;Mia;Mimi;2b")})
	require.NoError(t, err)
	assert.Equal(t, "Mimi/", outcome(tables[0].Roster(Columns{Start: 1, FirstName: 3}, "Foxes")))
}

func TestEncodingsWithoutAMark(t *testing.T) {
	checkRosters(t, "2b", map[string]string{
		"J\x94rg M\x81ller\nL\x82a Wei\xe1": "Jörg/Müller, Léa/Weiß, !guessed-encoding",
		"J\x9arg M\x9fller\rL\x8ea Wei\xa7": "Jörg/Müller, Léa/Weiß, !guessed-encoding",
		"Sa\x9aa O\x92Neil\n\xc9LO\xcfSE":   "Saša/O’Neil, ÉLOÏSE/",
		"Jörg\nZo\xeb":                      "Jörg/, Zoë/",
	})
}

func TestAnyOrdinaryWayOfSavingGivesTheSameChildren(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	}
	name := rapid.StringMatching(`[A-ZÉÖ][a-zäéñß]{2,6}([ '-][A-Z][a-zü]{2,5})?`)
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		writer := csv.NewWriter(&text)
		writer.Comma = rapid.SampledFrom([]rune(",;\t|")).Draw(t, "separator")
		rows := rapid.SampledFrom([][][]string{nil, {{"Our class, 2026"}}, {{"", "", ""}}}).Draw(t, "title")
		rows = append(rows, []string{"Nachname", "Notiz", "Vorname"})
		var want [][2]string
		for range rapid.IntRange(1, 8).Draw(t, "children") {
			first, last := name.Draw(t, "first"), name.Draw(t, "last")
			want = append(want, [2]string{first, last})
			rows = append(rows, []string{last, rapid.StringMatching(`[a,;|"\n\t ]{0,8}`).Draw(t, "note"), first})
		}
		require.NoError(t, writer.WriteAll(rows))
		ending := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "ending")
		data, err := rapid.SampledFrom(encodings).Draw(t, "encoding").NewEncoder().String(strings.ReplaceAll(text.String(), "\n", ending))
		require.NoError(t, err)
		roster, err := readRoster([]byte(data), "2b")
		require.NoError(t, err)
		assert.Equal(t, want, namesOf(roster))
	})
}
