package importer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"keyreef/profiles"
)

// All files here are made up, after the shapes that school systems export.

func TestTheClassColumnIsFoundByItsValues(t *testing.T) {
	for _, heading := range []string{"Reg Form", "Tutor Group", "Division", "Sección", "Stammklasse", "Luokka", "Xyz", "", "HR"} {
		file := "Forename;Surname;Sex;" + heading + ";Town\nMia;Weber;F;2B;Ash\nOle;Falk;M;3C;Ash\nAva;Ek;F;2B;Elm"
		checkRosters(t, "2b", map[string]string{file: "Mia/Weber, Ava/Ek"})
		checkRosters(t, "4a", map[string]string{file: "refused: no-such-class"})
	}
	checkRosters(t, "2b", map[string]string{
		"Name,Previous class,Current class\nMia,1b,2b\nOle,2b,3b":        "Mia/",
		"Name,Previous class,Class\nMia,3b,4b\nOle,2b,3b":                "refused: no-such-class",
		"Name,Grade,Section\nMia,2,B\nOle,2,A\nAva,3,B":                  "Mia/",
		"Name,Xa,Xb\nMia,1a,2b\nOle,1c,2c":                               "Mia/",
		"Name,Xa,Xb\nMia,1a,3b\nOle,1c,3c":                               "refused: class-unclear",
		"Name,Teacher\nMia,Mrs Ek\nOle,Mr Roy\nAva,Mrs Ek":               "refused: class-unclear",
		"Name,Teacher\nMia,Mrs Ek\nOle,Mrs Ek":                           "Mia/, Ole/",
		"Name,Grade\nMia,1\nOle,2\nAva,3":                                "refused: class-unclear",
		"Name,Xyz\nMia,Oak\nOle,Elm\nAva,Oak\nTim,Elm":                   "Mia/, Ole/, Ava/, Tim/, !several-groups",
		"Name,Org Unit Path\nMia,/Pupils/2b\nOle,/Pupils/3a\nEva,/Staff": "Mia/",
		"Nombre;Curso;Letra\nAna;2º Primaria;B\nLeo;2º Primaria;A":       "Ana/",
		"Nombre;Curso\nAna;Segundo A\nLeo;Tercero B":                     "refused: no-such-class",
		"Mia Weber,2b\nOle Falk,3a":                                      "Mia/Weber",
		"Name,Grade\nMia,1\nOle,3":                                       "Mia/, Ole/, !several-groups",
		"Name,Town,Age\nMia,Ash,7 ans\nOle,Elm,8 ans\nAva,Ash,7 ans":     "Mia/, Ole/, Ava/",
		"Name,Reading group\nMia,Red\nOle,Blue\nAva,Red":                 "Mia/, Ole/, Ava/",
		"Name,Class group\nMia,Foxes\nOle,Owls":                          "refused: no-such-class",
		"2a\nOle Falk\n\n2b\nMia Weber":                                  "Mia/Weber",
		"Class 2a (Mr Roy)\nOle Falk\nClass 2b - Mrs Ek\nMia Weber":      "Mia/Weber",
		"Voornaam;Achternaam;Groep\nMia;Weber;2b\nOle;Falk;5":            "Mia/Weber",
		"Cognome;Nome;Classe;Sezione\nWeber;Mia;2;B\nFalk;Ole;2;A":       "Mia/Weber",
	})
	checkRosters(t, "Owls", map[string]string{
		"Name,Xyz\nMia,Foxes\nOle,Owls\nAva,Foxes":                   "Ole/",
		"Foxes\nMia Weber\nAva Ek\n\nOwls\nOle Falk\nTim Berg":       "Ole/Falk, Tim/Berg",
		"Class: Foxes\nMia\nClass: Owls\nOle":                        "Ole/",
		"Foxes\nMia Weber\nAva Ek\n\nHares\nOle Falk\nTim Berg":      "Mia/Weber, Ava/Ek, Ole/Falk, Tim/Berg, !several-groups",
		"Name,Homeroom Teacher,Homeroom\nMia,Ek,Owls\nOle,Roy,Hares": "Mia/",
	})
	crowd := "Name,Xyz\n"
	for i := range 75 {
		crowd += fmt.Sprintf("Mia %d,%s\n", i, []string{"Foxes", "Hares", "Wrens"}[i%3])
	}
	checkRosters(t, "Owls", map[string]string{crowd: "refused: class-unclear"})
}

func TestRowsThatAreNoChild(t *testing.T) {
	for _, text := range []string{
		"Vorname;Nachname;Geburtstag\nPflichtfeld;Pflichtfeld;TT.MM.JJJJ\nMia;Weber;1.2.2018\nOle;Falk;3.4.2018",
		"Prénom;Nom;Né le\nex. Jean;ex. Dupont;ex. 01/02/2018\nMia;Weber;1.2.2018\nOle;Falk;3.4.2018",
		"First name,Last name\nThe child's given name,The name of the family\nMia,Weber\nOle,Falk",
		"First name,Last name\n(as on register),(as on register)\nMia,Weber\nOle,Falk",
		"Vorname,Nachname\nfirst_name,last_name\nMia,Weber\nOle,Falk",
		"First name,Last name\nMia,Weber\nTest,Student\nOle,Falk\nDemo,Pupil 2",
		"Student,ID,Quiz\nMuted Assignments,,\n\"Weber, Mia\",71,9\n\"Falk, Ole\",82,7\nClass average,,8",
		"Étudiant;Note\nPoints possibles;10\nMia Weber;9\nOle Falk;7\nÉtudiant test;\nMoyenne;8",
		"Mädchen (1)\nMia Weber\nJungen (1)\nOle Falk",
		"LES FILLES\nMia Weber\nLES GARÇONS\nOle Falk",
		"Nombre;Apellidos\nNiñas;\nMia;Weber\nNiños;\nOle;Falk",
		"Red table\nMia Weber\n\nBlue table\nOle Falk\nEva Marsh (teacher)",
		"Hedgehog House\n1. Mia Weber\n2. Ole Falk",
		"Name,Kind of user\nMia Weber,Pupil\nEva Marsh,Supply Teacher\nOle Falk,Pupil",
		"Name,Role\nMia Weber,Schüler/in\nEva Marsh,Schulleitung\nOle Falk,Schüler/in\nAl Roy,Student teacher",
		"Name,Xyz\nMia Weber,Enrolled\nEva Marsh,Transferred out\nOle Falk,Enrolled",
		"Name,Position\nMia Weber,\nEva Marsh,Class Teacher\nOle Falk,",
		"Name;Schülerstatus\nMia Weber;aktiv\nEva Marsh;verzogen\nOle Falk;aktiv",
		"Teacher Gwen Marsh\nMia Weber\nOle Falk\nUpdated September",
		"First name,Last name\nJohn (example),Doe\nMia,Weber\nOle,Falk",
		"Name,Active\nMia Weber,Yes\nEva Marsh,No\nOle Falk,Yes",
		"Name,Withdrawn\nMia Weber,N\nEva Marsh,Y\nOle Falk,",
		"Name,Lunch status,EL Status,Hand\nMia Weber,Free,Exited,Left\nOle Falk,Paid,Current,Left",
	} {
		checkRosters(t, "2b", map[string]string{text: "Mia/Weber, Ole/Falk"})
	}
	checkRosters(t, "2b", map[string]string{
		"Anna Test\nBlue Page\nNina\nMax Green\nKlas Berg":        "Anna/Test, Blue/Page, Nina/, Max/Green, Klas/Berg",
		"First name,Surname,Class\nNora called nor,Hale,2b":       "Nora called nor/Hale",
		"mia weber\nJan van der Wit\nAna de los Santos y Gil":     "mia/weber, Jan/van der Wit, Ana de los Santos y/Gil",
		"Name,Born,Town\nMia,1.2.18,Ash\nOdd One,,\nOle,3.4.18,E": "Mia/, Odd/One, Ole/, !odd-row",
	})
}

func TestAnUnknownRoleOrStatusIsShown(t *testing.T) {
	checkRosters(t, "2b", map[string]string{
		"Name,Role\nMia,Student\nEva,Caretaker":                    "Mia/, !unknown-left-out",
		"Name,Role\nMia,oppilas\nOle,oppilas\nEva,opettaja":        "Mia/, Ole/, !unknown-taken, !unknown-left-out",
		"Name,Status\nMia,\nOle,\nEva,Emigrated":                   "Mia/, Ole/, !unknown-left-out",
		"Name,Enroll_Status\nMia,0\nOle,0\nEva,2":                  "Mia/, Ole/, !unknown-left-out",
		"Name,Status\nMia,Enrolled\nEva,Not enrolled":              "Mia/, !unknown-left-out",
		"Name,Class,Status\nMia,2b,Active\nEva,3b,Emigrated":       "Mia/",
		"Name,Class,Status\nMia,3b,Active\nEva,2b,Dual registered": "refused: unknown-left-out",
	})
	tables, err := ReadTables(File{Data: []byte("Name,Status\nMia,Active\nEva Ek,Guest")})
	require.NoError(t, err)
	roster, err := FindRoster(tables, "2b")
	require.NoError(t, err)
	assert.Equal(t, []Unknown{{Value: "Guest", Rows: 1}}, roster.Unknown)
	assert.Equal(t, []Problem{{Reason: UnknownStatus, Line: 3, Detail: "Eva Ek: Guest"}}, roster.Skipped)
	tables[0].Answers = map[string]bool{"Guest": true}
	assert.Equal(t, "Mia/, Eva/Ek, !unknown-taken", outcome(FindRoster(tables, "2b")))
}

func TestASuffixBelongsToTheSurname(t *testing.T) {
	for _, name := range []string{"Owen Pike Jr.", "Owen Pike, Jr.", "Pike Jr., Owen", "Pike, Owen Jr.", "Pike, Owen, Jr.", "Pike, Jr., Owen"} {
		checkRosters(t, "2b", map[string]string{"Nora Hale\nAda Frost\n" + name: "Nora/Hale, Ada/Frost, Owen/Pike Jr."})
	}
	checkRosters(t, "2b", map[string]string{"Owen Pike III\nJoão Silva Filho\nLi Wei Jun\nAl Junior": "Owen/Pike III, João/Silva Filho, Li Wei/Jun, Al/Junior"})
}

func TestAWorkbookWithASheetForEachClassIsASchool(t *testing.T) {
	tables, err := ReadTables(File{Data: saved(t, spreadsheet(t, "Foxes", "Name\nMia", "Owls", "Name\nOle", "Notes", "Ask the office"))})
	require.NoError(t, err)
	school, err := FindSchool(tables)
	require.NoError(t, err)
	assert.Equal(t, SchoolList{
		Classes:  []Roster{{Class: "Foxes", Pupils: []profiles.Enrolment{{FirstName: "Mia"}}}, {Class: "Owls", Pupils: []profiles.Enrolment{{FirstName: "Ole"}}}},
		Warnings: []Problem{{Reason: SheetLeftOut, Detail: "Notes"}},
	}, school)
	assert.Equal(t, "refused: no-such-class", outcome(FindRoster(tables, "Hares")))
}

// schoolOffice is how one country's school system writes its export.
type schoolOffice struct {
	first, last, class, id, role, status       string
	pupil, adult, current, left, title, footer string
	classes                                    []string
}

var offices = []schoolOffice{
	{"Forename", "Surname", "Reg Form", "UPN", "Role", "Enrolment Status", "Student", "Teaching Assistant", "Current", "Leaver", "Ash School 2026", "Total: 9", []string{"2B", "3RM", "Y4"}},
	{"SchuelerVorname", "SchuelerNachname", "GruppeBezeichnung", "SchuelerId", "Rolle", "Status", "Schülerin", "Lehrkraft", "aktiv", "abgemeldet", "Schülerliste", "Stand: 1.9.2026", []string{"1a", "02b", "4c"}},
	{"Prénom élève", "Nom élève", "Division", "INE", "Profil", "État", "Élève", "Directrice", "Inscrit", "Radié", "École des Lilas", "Effectif 9", []string{"CP", "CE1 A", "CM1-CM2"}},
	{"Nombre", "Apellidos", "Sección", "NIA", "Rol", "Estado matrícula", "Alumna", "Profesor", "", "Anulada", "Listado de alumnado", "Página 1 de 1", []string{"1º A", "2º B", "3ºC"}},
	{"Förnamn", "Efternamn", "Xyz", "ID", "Abc", "Def", "Elev", "Lärare", "Aktiv", "Inaktiv", "Skolan 2026", "Export 2026-09-01", []string{"1A", "2B", "3C"}},
}

func TestAMadeUpSchoolReadsBackInAnyShape(t *testing.T) {
	first := rapid.SampledFrom([]string{"Mia", "Anna Lena", "Şükrü", "Noé", "Jean-Luc", "Iker", "Nina", "Max", "Page"})
	last := rapid.SampledFrom([]string{"Weber", "O'Neil", "LE GALL", "Vela Ríos", "van der Wit", "Pike Jr.", "Kind", "Green", "Test"})
	rapid.Check(t, func(t *rapid.T) {
		o := rapid.SampledFrom(offices).Draw(t, "office")
		rows := [][]string{{o.first, o.last, o.class, o.id, o.role, o.status, "Qrs", "Tuv", ""}}
		want := map[string][]profiles.Enrolment{}
		for i := range rapid.IntRange(3, 20).Draw(t, "children") {
			child, class := profiles.Enrolment{FirstName: first.Draw(t, "first"), LastName: last.Draw(t, "last"), SchoolID: fmt.Sprint(7001 + 3*i)}, o.classes[i%3]
			want[class] = append(want[class], child)
			rows = append(rows, []string{child.FirstName, child.LastName, class, child.SchoolID, o.pupil, o.current, "MF"[i%2 : i%2+1], fmt.Sprintf("%02d/03/2018", i+1), ""})
		}
		rows = append(rows, []string{"Gwen", "Marsh", o.classes[0], "9001", o.adult, o.current, "F", "", ""}, []string{"Ada", "Frost", o.classes[1], "9002", o.pupil, o.left, "F", "", ""})
		order := rapid.Permutation([]int{0, 1, 2, 3, 4, 5, 6, 7, 8}).Draw(t, "columns")
		for i, row := range rows {
			rows[i] = nil
			for _, at := range order {
				rows[i] = append(rows[i], row[at])
			}
		}
		rows = slices.Concat(rapid.SampledFrom([][][]string{nil, {{o.title}}, {{o.title}, {""}}}).Draw(t, "title"), rows,
			rapid.SampledFrom([][][]string{nil, {{""}, {o.footer}}}).Draw(t, "footer"))
		tables, err := ReadTables(saveAs(t, rapid.SampledFrom(containers).Draw(t, "container"), rows))
		require.NoError(t, err)
		school, err := FindSchool(tables)
		require.NoError(t, err)
		require.Len(t, school.Classes, len(want))
		assert.Empty(t, school.Warnings)
		for _, class := range school.Classes {
			assert.Equal(t, want[class.Class], class.Pupils)
			alone, err := FindRoster(tables, strings.ToLower(class.Class))
			require.NoError(t, err)
			assert.Equal(t, class.Pupils, alone.Pupils)
			assert.Empty(t, alone.Warnings)
		}
	})
}

func BenchmarkSchool(b *testing.B) {
	for _, size := range []int{5_000, 49_000} {
		rows := [][]string{{"ID", "Forename", "Surname", "Reg Form", "Born", "Status"}}
		for i := range size {
			rows = append(rows, []string{fmt.Sprint(7001 + 3*i), "Mia", fmt.Sprint("Weber", i), fmt.Sprintf("Room %d", i/50), "01/03/2018", "Active"})
		}
		for _, container := range []string{"csv", "xlsx", "ods", "docx"} {
			file := saveAs(b, container, rows)
			b.Run(fmt.Sprint(container, "/", size), func(b *testing.B) {
				for b.Loop() {
					tables, err := ReadTables(file)
					require.NoError(b, err)
					_, err = FindSchool(tables)
					require.NoError(b, err)
				}
			})
		}
	}
}
