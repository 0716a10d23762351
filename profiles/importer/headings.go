package importer

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"keyreef/engine/words"
	"keyreef/profiles/importer/internal/texts"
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
var headings = [meanings]texts.Vocabulary{
	firstName: " firstname firstnames givenname givennames forename forenames first given fname christianname" +
		" legalfirstname legalforename vorname vornamen prenom prenoms prenom1 premierprenom 1erprenom primernombre nombrepila" +
		" voornaam voornamen fornamn fornavn etunimi imie jmeno primeironome nomeproprio імя имя primonome nomebattesimo nomesproprios prenome" +
		" imiona pierwszeimie imiepierwsze imie1 ",
	calledName: " rufname preferredfirstname preferredforename preferredgivenname preferredname chosenname knownas" +
		" prenomusuel prenomusage roepnaam tilltalsnamn ",
	lastName: " lastname lastnames familyname surname surnames last lname legallastname legalsurname nachname nachnamen" +
		" familienname zuname longname langname nomfamille nomnaissance apellidos apellido primerapellido 1erapellido" +
		" 1apellido apellido1 apellidopaterno achternaam familienaam cognome sobrenome apelido apelidos efternamn etternavn" +
		" efternavn sukunimi nazwisko prijmeni cognoms прізвище фамилия cognomi sobrenomes ultimonome nomefamilia nazwiska ",
	usageName:     " nomusage preferredlastname preferredsurname preferredfamilyname ",
	secondSurname: " segundoapellido 2apellido apellido2 apellidomaterno ",
	fullName: " fullname displayname firstlastname firstnamelastname firstnamesurname forenamesurname namesurname" +
		" vollstandigername vornachname vorzuname vornamenachname vornamename prenomnom nomcomplet nombrecompleto" +
		" nombreapellidos nombreapellido nomecompleto nomecognome imieinazwisko nomesobrenome nomeapelido" +
		" імяпрізвище імяіпрізвище повнеімя imionainazwisko imienazwisko ",
	surnameThenFirst: " lastnamefirstname lastfirst surnameforename surnamefirstname surnamename nachnamevorname namevorname" +
		" familiennamevorname nomprenom nomsprenoms nomprenoms apellidosnombre apellidosnombres apellidonombre cognomenome nazwiskoiimie" +
		" nominativo nominativi cognominomi" +
		" піб прізвищеімя прізвищеіімя прізвищеімяпобатькові прізвищеімяіпобатькові nazwiskoiimiona nazwiskoimie nazwiskoimiona ",
	someName: " name names namen nom noms nombre nombres naam nome namn navn nimi nomi nomes ",
	className: " class classname klasse klassename klassenname klassenbezeichnung aktuelleklasse libelleclasse classe nomclasse" +
		" clase homeroom reggroup registrationgroup reg form classroom grupo unidad aula lerngruppe regform tutorgroup formgroup registration" +
		" classesezione classesez classefrequentata turma nometurma anoturma serieturma" +
		" клас назвакласу oddział oddzial klasa nazwaoddziału symboloddziału ",
	yearGroup: " curso yeargroup year ncyear grade grades gradelevel jahrgang jahrgangsstufe klassenstufe stufe niveau nivel grado" +
		" annocorso ano serie anoserie serieano anoescolaridade" +
		" паралель рікнавчання poziom ",
	schoolID: " sourcedid sisid interneidnummer upn ine nia idnumber idnummer externkey admissionnumber admissionno adno" +
		" schulernummer schulernr schulerid identifiant matricule matricula idescolar nidescolar localid id" +
		" codicesidi codsidi idsidi sidi matricola nprocesso numeroprocesso processo nmatricula numeromatricula ra" +
		" nrwksiedze numerwksiedze nrksiegi numerksiegi nrku nrewidencyjny numerewidencyjny identyfikator ",
	role: " role roles rolle rol usertype userrole accounttype persontype benutzerrolle benutzertyp personentyp personenart funktion fonction perfil profil" +
		" ruolo tipoutente funcao" +
		" роль rola ",
	status: " status statut estado etat stato situacion situacao active aktiv actif activo enrolled enableduser onroll" +
		" inactive withdrawn leaver left attivo situacaomatricula ativo" +
		" статус ",
	leavingDate: " entlassdatum austrittsdatum exitdate leavingdate dateleaving datesortie dateradiation fechabaja sortie withdrawaldate leavedate abgangsdatum" +
		" dataritiro datauscita datatrasferimento datafinefrequenza datasaida datatransferencia" +
		" датавибуття датавідрахування dataskreslenia dataodejscia dataopuszczeniaszkoły ",
	notAName: " username user login benutzername email emailaddress mail password passwort kennwort motpasse contrasena" +
		" usuario schoolid schoolsisid address adresse direccion geburtsdatum datebirth dob datenaissance nele fechanacimiento" +
		" codicefiscale codfiscale codfisc cf datanascita indirizzo nomeutente utilizador senha palavrapasse morada endereco datanascimento cpf nif" +
		" логін пароль адреса датанародження побатькові pesel nrpesel numerpesel dataurodzenia adres hasło ",
}

const (
	pupilWords texts.Vocabulary = " pupil pupils student students child children learner learners schuler schueler schulers" +
		" schulerin schulerinnen sus kind kindes kinder eleve eleves enfant enfants alumno alumna alumnos alumnas alumnado" +
		" estudiante estudiantes etudiant etudiante apprenant leerling leerlingen alunno alunna studente aluno aluna elev uczen учень" +
		" alunni alunne allievo allieva allievi studentessa studenti bambino bambina bambini alunos alunas estudante estudantes crianca criancas educando" +
		" учня учні учнів учениця учениці дитина дитини діти здобувач здобувача" +
		" ucznia uczniow uczniowie uczennica uczennicy dziecko dziecka "
	smallWords texts.Vocabulary = " of the and s des der und in innen de du d l la et e del y a as di dell della dello do da dos das" +
		" та освіти "
	// plainWords add nothing to a heading: an "Enrolment status" is a status.
	plainWords texts.Vocabulary = " current official aktuell aktuelle aktueller offizieller actuel actuelle actual is enrollment enrolment enroll" +
		" enrol matricula inscription scolarite record roll admission required "
)

var (
	brackets  = texts.Pattern(`\([^)]*\)|\[[^\]]*\]`)
	camelHump = texts.Pattern(`(\p{Ll})(\p{Lu})`)
)

// headingWords returns a heading's folded words, also of "GruppeBezeichnung".
func headingWords(heading string) []string {
	if len(heading) < 2 || !strings.ContainsFunc(heading[1:], unicode.IsUpper) {
		return texts.FoldedWords(heading)
	}
	return texts.FoldedWords(camelHump().ReplaceAllString(heading, "$1 $2"))
}

// readHeading returns what a heading means. Of two with one meaning, the one
// with less doubt is the better.
func readHeading(heading string) (means meaning, doubt int) {
	const longest = 60
	if utf8.RuneCountInString(heading) > longest || strings.ContainsAny(heading, ";|") || !texts.HasLetter(heading) {
		return unknown, 0
	}
	all := headingWords(brackets().ReplaceAllString(heading, ""))
	aboutPupil := slices.ContainsFunc(all, pupilWords.Has)
	all = slices.DeleteFunc(all, addsNothing)
	key := strings.Join(all, "")
	if !aboutPupil {
		doubt = 1000 // more than any place in a vocabulary
	}
	for _, prefix := range []string{"student", "pupil", "schuler", "schueler"} { // as in STUDENTID
		key = strings.TrimPrefix(key, prefix)
	}
	switch {
	case aboutPupil && ofAdults(heading):
		return unknown, 0
	case aboutPupil && key == "":
		return someName, 2000
	case aboutPupil && texts.Vocabulary(" number no nr nummer numero n ").Has(key):
		return schoolID, 2000
	}
	for extra, key := range []string{key, strings.Join(slices.DeleteFunc(all, plainWords.Has), "")} {
		if known, ok := headingIndex()[key]; ok && !ofAdults(heading) {
			return known.means, doubt + extra*500 + known.place
		}
	}
	return unknown, 0
}

// ofAdults knows a heading such as "Name (mother)".
func ofAdults(heading string) bool {
	return texts.Fold(heading) != "tutorgroup" && slices.ContainsFunc(headingWords(heading), isAdultWord)
}

type knownHeading struct {
	means meaning
	place int // in its vocabulary
}

var headingIndex = sync.OnceValue(func() map[string]knownHeading {
	index := map[string]knownHeading{}
	for means, known := range headings {
		for place, key := range strings.Fields(string(known)) {
			index[key] = knownHeading{meaning(means), place}
		}
	}
	// A language brings its own headings, for those that are not known yet.
	for _, language := range words.Languages() {
		traits, _ := words.TraitsOf(language) // a test reads every language's
		for i, heading := range traits.Roster[:min(len(traits.Roster), 3)] {
			key := strings.Join(slices.DeleteFunc(headingWords(heading), addsNothing), "")
			if _, known := index[key]; !known && key != "" {
				index[key] = knownHeading{means: [...]meaning{firstName, lastName, className}[i]}
			}
		}
	}
	return index
})

func addsNothing(word string) bool { return pupilWords.Has(word) || smallWords.Has(word) }

// header is a row of headings, and the column that it gives each meaning.
type header struct {
	row     int // an index into the table's rows
	columns [meanings]Column
	twice   string // a name's heading that stands over two columns
}

func readHeader(row Row) (h header) {
	var least [meanings]int
	for i, cell := range row.Cells[:min(len(row.Cells), widestTable)] {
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

func (h header) known() int { return texts.Count(h.columns[:], func(c Column) bool { return c > 0 }) }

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
		if best.found() && row.filled() <= rows[best.row].filled() && h.isRole(rows) {
			continue
		}
		// One known word beneath equally wide rows is a child called Kind or Child.
		standsOut := h.score() > 1 || widestAbove == 1 || row.filled() > widestAbove
		if h.score() > best.score() && standsOut || h.found() && h.score() == best.score() && row.filled() > widestAbove && i == best.row+1 {
			best = h
		}
		widestAbove = max(widestAbove, row.filled())
	}
	return best
}

// header is findHeader with the columns that only their values give away.
func (t Table) header() header {
	h := findHeader(t.Rows)
	if h.found() {
		h.findByValues(t.Rows)
		h.findStream(t.Rows)
		h.dropNicknames(t.Rows)
	}
	return h
}

// isRole reports whether the only heading for a name is the "Student" of a column of roles.
func (h header) isRole(rows []Row) bool {
	column := h.columns[someName]
	return slices.Max(h.columns[firstName:someName]) == 0 && judgeRole(rows[h.row].Cell(column)) == belongs &&
		slices.ContainsFunc(rows[max(h.row-1, 0):min(h.row+3, len(rows))], func(row Row) bool {
			return row.Line != rows[h.row].Line && judgeRole(row.Cell(column)) != unheardOf
		})
}
