package importer

import (
	"slices"
	"strings"
)

// meaning is what a column holds.
type meaning int

const (
	unknown meaning = iota
	firstName
	calledName // wins over the first name
	lastName
	usageName // wins over the last name
	secondSurname
	fullName
	surnameThenFirst
	someName // whichever part the other columns lack
	className
	yearGroup
	schoolID
	role
	status
	leavingDate
	notAName
	meanings
)

// headings has the folded headings of each meaning, the surest first, without
// the pupilWords and smallWords: "Nom d'usage élève" is "nomusage".
var headings = [meanings]vocabulary{
	firstName: " firstname firstnames givenname givennames forename forenames first given fname christianname" +
		" legalfirstname legalforename vorname vornamen prenom prenoms prenom1 premierprenom 1erprenom primernombre nombrepila ",
	calledName: " rufname preferredfirstname preferredforename preferredgivenname preferredname chosenname knownas" +
		" prenomusuel prenomusage ",
	lastName: " lastname lastnames familyname surname surnames last lname legallastname legalsurname nachname nachnamen" +
		" familienname zuname longname langname nomfamille nomnaissance apellidos apellido primerapellido 1erapellido" +
		" 1apellido apellido1 apellidopaterno ",
	usageName:     " nomusage preferredlastname preferredsurname preferredfamilyname ",
	secondSurname: " segundoapellido 2apellido apellido2 apellidomaterno ",
	fullName: " fullname displayname firstlastname firstnamelastname firstnamesurname forenamesurname namesurname" +
		" vollstandigername vornachname vorzuname vornamenachname vornamename prenomnom nomcomplet nombrecompleto" +
		" nombreapellidos nombreapellido ",
	surnameThenFirst: " lastnamefirstname lastfirst surnameforename surnamefirstname surnamename nachnamevorname namevorname" +
		" familiennamevorname nomprenom nomsprenoms nomprenoms apellidosnombre apellidosnombres apellidonombre ",
	someName: " name names namen nom noms nombre nombres ",
	className: " class classname klasse klassename klassenname klassenbezeichnung aktuelleklasse libelleclasse classe nomclasse" +
		" clase homeroom reggroup registrationgroup reg form classroom grupo unidad aula lerngruppe ",
	yearGroup: " curso yeargroup year ncyear grade grades gradelevel jahrgang jahrgangsstufe klassenstufe stufe niveau nivel grado ",
	schoolID: " sourcedid sisid interneidnummer upn ine nia idnumber idnummer externkey admissionnumber admissionno adno" +
		" schulernummer schulernr schulerid identifiant matricule matricula id ",
	role:        " role rolle rol usertype ",
	status:      " status statut estado ",
	leavingDate: " entlassdatum austrittsdatum exitdate leavingdate dateleaving datesortie dateradiation fechabaja ",
	notAName: " username user login benutzername email emailaddress mail password passwort kennwort motpasse contrasena" +
		" usuario schoolid schoolsisid address adresse direccion geburtsdatum datebirth dob datenaissance nele fechanacimiento ",
}

const (
	pupilWords vocabulary = " pupil pupils student students child children learner learners schuler schueler schulers" +
		" schulerin schulerinnen sus kind kindes kinder eleve eleves enfant enfants alumno alumna alumnos alumnas alumnado" +
		" estudiante estudiantes "
	smallWords vocabulary = " of the and s des der und in innen de du d l la et e del y a as "
	adultWords vocabulary = " teacher teachers staff faculty administrator admin aide proctor principal parent guardian relative" +
		" contact mother father lehrer lehrerin lehrkraft eltern mutter vater enseignant enseignante professeur responsable mere pere" +
		" profesor profesora docente maestro maestra tutor tutora madre padre "
)

var (
	brackets  = pattern(`\([^)]*\)|\[[^\]]*\]`)
	camelHump = pattern(`(\p{Ll})(\p{Lu})`)
)

// readHeading returns what a heading means. Of two with one meaning, the one
// with less doubt is the better.
func readHeading(heading string) (means meaning, doubt int) {
	const longest = 60
	if len(heading) > longest || strings.ContainsAny(heading, ";|") || slices.ContainsFunc(foldedWords(heading), adultWords.has) {
		return unknown, 0
	}
	all := foldedWords(camelHump().ReplaceAllString(brackets().ReplaceAllString(heading, ""), "$1 $2"))
	aboutPupil := slices.ContainsFunc(all, pupilWords.has)
	key := strings.Join(slices.DeleteFunc(all, func(word string) bool { return pupilWords.has(word) || smallWords.has(word) }), "")
	if !aboutPupil {
		doubt = 1000 // more than any place in a vocabulary
	}
	for _, prefix := range []string{"student", "pupil"} { // as in STUDENTID
		key = strings.TrimPrefix(key, prefix)
	}
	switch {
	case aboutPupil && key == "":
		return someName, 2000
	case aboutPupil && vocabulary(" number no nr nummer numero n ").has(key):
		return schoolID, 2000
	}
	for means, known := range headings {
		if known.has(key) {
			return meaning(means), doubt + strings.Index(string(known), " "+key+" ")
		}
	}
	return unknown, 0
}

// header is a row of headings, and the column that it gives each meaning.
type header struct {
	row     int // an index into the table's rows
	columns [meanings]Column
	twice   string // a name's heading that stands over two columns
}

func readHeader(row Row) (h header) {
	const widest = 500
	var least [meanings]int
	for i, cell := range row.Cells[:min(len(row.Cells), widest)] {
		means, doubt := readHeading(cell)
		switch {
		case means == unknown:
		case h.columns[means] == 0 || doubt < least[means]:
			h.columns[means], least[means] = Column(i+1), doubt
		case means <= someName && cell == row.Cell(h.columns[means]):
			h.twice = cell
		}
	}
	return h
}

// found reports whether there is a heading for some part of a name.
func (h header) found() bool { return slices.Max(h.columns[firstName:someName+1]) > 0 }

func (h header) known() int { return count(h.columns[:], func(c Column) bool { return c > 0 }) }

func (h header) score() int {
	if !h.found() {
		return 0
	}
	return h.known()
}

// titleRows is how far down the headings may stand.
const titleRows = 30

// findHeader returns the row with the most known headings, if any are for names.
func findHeader(rows []Row) (best header) {
	widestAbove := 0
	for i, row := range rows[:min(len(rows), titleRows)] {
		h := readHeader(row)
		h.row = i
		// One known word beneath equally wide rows is a child called Kind or Child.
		standsOut := h.score() > 1 || widestAbove == 1 || row.filled() > widestAbove
		if h.score() > best.score() && standsOut || h.found() && h.score() == best.score() && row.filled() > widestAbove && i == best.row+1 {
			best = h
		}
		widestAbove = max(widestAbove, row.filled())
	}
	return best
}
