package importer

import (
	"slices"
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

// This file tells children from the other rows of a list: titles, footers,
// hints, sums and made-up people.

const (
	// noteWords begin a title or a footer, and no name.
	noteWords texts.Vocabulary = " total totals totaal totale sum summe gesamt insgesamt anzahl count effectif page seite pagina stand printed" +
		" exported export generated created updated erstellt gedruckt imprime edite impreso source quelle list liste lista listado roster register" +
		" report schuljahr schulerliste namensliste school schule grundschule ecole colegio escuela mr mrs ms miss frau herr mme" +
		" madame monsieur sra srta average averages median durchschnitt mittelwert moyenne promedio elenco scuola istituto plesso stampato" +
		" escola agrupamento relacao listagem pauta emitido impresso gerado" +
		" усього всього разом список сторінка школа ліцеи гімназія класнии" +
		" razem ogołem liczba strona szkoła wykaz wydrukowano wygenerowano "
	// groupWords divide or sum up a class. Together they make no name.
	groupWords texts.Vocabulary = " boys girls male female males females jungen jungs buben knaben madchen garcons filles ninos ninas chicos" +
		" chicas hombres mujeres varones jongens meisjes maschi femmine meninos meninas pojkar flickor pupils students children kinder" +
		" schuler schulerinnen eleves alumnos alumnas new neue nouveaux nuevos absent all our my table tisch team red blue green yellow" +
		" points possible punkte mogliche possibles puntos posibles score maximum minimum highest lowest media mean number end" +
		" alunni alunne bambini bambine assenti alunos alunas rapazes raparigas" +
		" хлопці хлопчики хлопців дівчата дівчатка дівчат учні учнів діти chłopcy dziewczeta dziewczynki uczniowie dzieci "
	// trialWords make up the people whom a system invents.
	trialWords texts.Vocabulary = " test demo sample example dummy fake preview beispiel muster exemple essai fictif prueba ejemplo teste" +
		" esempio exemplo testowy przykładowy "
	hintWords texts.Vocabulary = " required optional mandatory characters chars pflichtfeld pflicht erforderlich zeichen obligatoire facultatif" +
		" requis caracteres obligatorio opcional requerido verplicht string varchar text texte texto enter eingeben eintragen saisir" +
		" indiquez escriba introduzca please bitte obbligatorio facoltativo obrigatorio preencha "
)

var (
	yearOrAddress = texts.Pattern(`\b20\d\d\b|\w@\w+\.`)
	forExample    = texts.Pattern(`(?i)^(e\. ?g\.|z\. ?b\.|p\. ?ej\.|(p\. ?)?ex\.|ej\.|bsp\.)|^[(\[<].*[)\]>]$|\((example|sample|beispiel|exemple|ejemplo)\)`)
)

// isNote reports whether a text that stands alone is a title, a footer or a remark.
func isNote(text string) bool {
	text = withoutMarker(text)
	words := texts.FoldedWords(text)
	if len(words) == 0 {
		return false
	}
	const mostWords = 8
	announced := noteWords.Has(words[0]) || classWords.Has(words[0]) && words[0] != "klas" ||
		len(words) > 2 && !strings.Contains(text, ",") && teacherStems.Within(words[0]) && !inCapitals(strings.Fields(text)[0])
	// Page and List are surnames too.
	surname := texts.Vocabulary(" page list lista sum ").Has(words[0]) && !texts.HasDigit(text) && len(words) < 3 &&
		!pupilWords.Has(words[len(words)-1])
	return announced && !surname || len(words) > mostWords || strings.HasPrefix(text, "#") || isGroup(words) ||
		strings.Contains(text+" ", ": ") || texts.IsNumber(words[0]) && pupilWords.Has(words[len(words)-1]) ||
		texts.HasDigit(text) && isClassTitle(text) || yearOrAddress().MatchString(text)
}

// isGroup knows "Boys (12)", "Red table" and "Points Possible".
func isGroup(words []string) bool {
	if len(words) == 1 && texts.Vocabulary(" red blue green new my media mean ").Has(words[0]) {
		return false // somebody may be called so
	}
	return slices.ContainsFunc(words, groupWords.Has) && !slices.ContainsFunc(words, func(word string) bool {
		return !groupWords.Has(word) && !smallWords.Has(word) && !texts.IsNumber(word) && !classWords.Has(word) && word != "les"
	})
}

// isMadeUp knows "Test Student" and "Testschüler", but leaves Anna Test alone.
func isMadeUp(words []string) bool {
	ofPerson := func(word string) bool {
		return pupilWords.Has(word) || texts.Vocabulary(" user account benutzer utilisateur usuario ").Has(word)
	}
	if len(words) == 1 {
		rest, found := strings.CutPrefix(words[0], "test")
		return found && ofPerson(rest)
	}
	return slices.ContainsFunc(words, trialWords.Has) && !slices.ContainsFunc(words, func(word string) bool {
		return !trialWords.Has(word) && !ofPerson(word) && !smallWords.Has(word) && !texts.IsNumber(word)
	})
}

// isHint knows what a template says in the place of a name.
func isHint(cell string) bool {
	const mostWords = 8
	words := texts.FoldedWords(cell)
	return strings.Contains(cell, ": ") || len(words) > mostWords || slices.ContainsFunc(words, hintWords.Has) ||
		strings.ContainsAny(cell, ".([<") && forExample().MatchString(cell)
}

// isSentence knows a text with several small words in a row, as no name has.
func isSentence(cell string) bool {
	words := strings.Fields(cell)
	small := texts.Count(words, func(word string) bool { return texts.StartsSmall(word) && !isParticle(word) && len(word) > 1 })
	return small >= 2 && !texts.StartsSmall(cell) || small >= 4
}

// blockTitles finds the lines that head the blocks of a typed list: one word
// each, after an empty line, over children who all have two names.
func blockTitles(rows []Row) map[int]bool {
	titles := map[int]bool{}
	isWord := func(row Row) bool { return !strings.ContainsAny(classInTitle(withoutMarker(row.text())), " ,") }
	isMarked := func(row Row) bool { return row.isDivided() || withoutMarker(row.text()) != row.text() }
	unmarked := texts.Count(rows, func(row Row) bool { return !isMarked(row) })
	for i, row := range rows {
		opens := i == 0 || row.Line > rows[i-1].Line+1 || isNote(rows[i-1].text())
		followed := i+1 < len(rows) && rows[i+1].Line <= row.Line+2
		switch {
		case !isMarked(row) && followed && 2*unmarked < len(rows) && startsAtOne(rows[i+1]):
			titles[row.Line] = true
		case row.isDivided() || !isWord(row):
		case opens && followed && i+2 < len(rows) && rows[i+2].Line == rows[i+1].Line+1 && !isWord(rows[i+1]) && !isWord(rows[i+2]):
			titles[row.Line] = true
		case 2*unmarked >= len(rows) && !isNote(row.text()):
			return nil // some children have one name, so one name is no sign
		}
	}
	if len(titles) == 1 && 2*unmarked >= len(rows) {
		return nil // the first child, perhaps
	}
	return titles
}

func startsAtOne(row Row) bool {
	first := row.Cells[slices.IndexFunc(row.Cells, func(cell string) bool { return cell != "" })]
	return texts.Fold(listMarker().FindString(first+" ")) == "1"
}
