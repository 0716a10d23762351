package handout

import (
	"slices"
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

const (
	// seriesWords name one list of many.
	seriesWords texts.Vocabulary = " week weeks wk lesson list unit set term group level stage step chapter module year grade day part" +
		" woche kw lektion liste einheit kapitel gruppe stufe klasse teil diktat semaine lecon serie periode dictee groupe niveau unite" +
		" semana leccion lista unidad tema grupo nivel dictado bloque trimestre settimana vecka uge uke viikko tydzien тиждень" +
		" lezione elenco unita gruppo livello capitolo dettato scheda licao unidade ditado bimestre" +
		" урок список тема розділ клас частина диктант lekcja zestaw rozdział dyktando "
	numberWords texts.Vocabulary = " one two three four five six seven eight nine ten eleven twelve eins zwei drei vier funf sechs sieben" +
		" acht neun zehn un une deux trois quatre cinq sept huit neuf dix uno dos tres cuatro cinco seis siete ocho nueve diez" +
		" a b c d e f i ii iii iv v vi vii viii ix x due tre quattro cinque sei sette otto nove dieci um uma dois duas quatro sete oito dez "
	// titleWords say that a line is about the words, and not one of them.
	titleWords texts.Vocabulary = " words spelling spellings vocabulary vocab homework worter woerter lernworter merkworter wortschatz" +
		" grundwortschatz wortliste worterliste vokabeln mots vocabulaire orthographe dictee palabras vocabulario ortografia dictado" +
		" woorden parole palavras vocaboli lessico dettato compiti ditado" +
		" слова словникові словник диктант słowa słowka wyrazy słownictwo dyktando "
	formWords texts.Vocabulary = " name date class score signature datum klasse unterschrift nom prenom classe nombre fecha clase firma" +
		" nome cognome data voto turma aluno aluna alunoa assinatura" +
		" імя прізвище дата клас підпис imie nazwisko imieinazwisko klasa podpis "
)

var (
	gluedNumber = texts.Pattern(`(\pL)(\d)`)
	ordinal     = texts.Pattern(`^\d\d?(st|nd|rd|th|e|er|re|ere|eme|a|o)?$`)
	footer      = texts.Pattern(`(?i)^©|^copyright |www\.|https?://|^(page|seite|p[aá]gina) \d+( ?(of|von|sur|de|di|/) ?\d+)?$`)
)

// isSeriesTitle knows "Week 1", "Autumn week two: silent k" and "3. Woche".
func isSeriesTitle(s string) bool {
	const longest = 120
	if len(s) > longest || !strings.Contains(s, " ") && !texts.HasDigit(s) {
		return false
	}
	words := texts.FoldedWords(gluedNumber().ReplaceAllString(s, "$1 $2"))
	words = slices.DeleteFunc(words, func(word string) bool { return word == "n" || word == "nr" || word == "no" })
	for i, word := range words[:min(len(words), 5)] {
		if !seriesWords.Has(word) {
			continue
		}
		switch next := append(words, "")[i+1]; {
		case endsSentence(s) && (i > 0 || len(words) > 2 && !strings.ContainsAny(s, ":-–")):
		case next != "" && texts.IsNumber(next[:1]) && len(next) <= 3:
			return true
		case i == 0 && numberWords.Has(next) && !texts.StartsSmall(s) && (len(words) == 2 || strings.ContainsAny(s, ":-–(")):
			return true
		}
	}
	return startsWithSeries(s)
}

// startsWithSeries knows "3. Woche" and "2nd week", whose number is no marker.
func startsWithSeries(s string) bool {
	if s == "" || !texts.IsNumber(s[:1]) || len(s) > 60 {
		return false
	}
	words := texts.FoldedWords(s)
	return len(words) > 1 && ordinal().MatchString(words[0]) &&
		(words[1] == "woche" || !texts.IsNumber(words[0]) && seriesWords.Has(words[1]) || strings.Contains(s, "ª") && seriesWords.Has(words[1]))
}

// isFormLine knows "Name: ______", which a child fills in on paper.
func isFormLine(s string) bool {
	if !strings.ContainsAny(s, "_:.") {
		return false
	}
	label, _, found := strings.Cut(s, ":")
	if !found {
		label, _, found = strings.Cut(s, "___")
		found = found && !texts.StartsSmall(s)
	}
	return found && formWords.Has(texts.Fold(label))
}

func hasTitleWord(s string) bool { return slices.ContainsFunc(texts.FoldedWords(s), titleWords.Has) }

// findHeadings marks the headings and notes among lines, by what they say and
// by how they differ from the others.
func findHeadings(lines []line) {
	for i := range lines {
		l := &lines[i]
		if l.heading || l.note || l.marked || l.tabled {
			continue
		}
		l.note = isFormLine(l.Text) || footer().MatchString(l.Text)
		l.heading = !l.note && i+1 < len(lines) && (isSeriesTitle(l.Text) || strings.HasSuffix(l.Text, ":"))
	}
	findNumberedHeadings(lines)
	var open []*line
	for i, l := range lines {
		if !l.heading && !l.note {
			open = append(open, &lines[i])
		}
	}
	if marked := texts.Count(open, func(l *line) bool { return l.marked }); marked > 1 && 2*marked >= len(open) {
		findUnmarked(lines)
		return
	}
	findBlockHeadings(open)
	findPreamble(lines, open)
}

// findNumberedHeadings knows "Viikko 1" and "Viikko 2" in any language: lines
// that differ only in a number, each with other lines under it.
func findNumberedHeadings(lines []line) {
	pattern := func(l line) string {
		if l.marked || l.note || l.tabled || !texts.HasDigit(l.Text) || wordCount(l.Text) > 4 || endsSentence(l.Text) {
			return ""
		}
		return strings.Join(slices.DeleteFunc(texts.FoldedWords(l.Text), texts.IsNumber), " ")
	}
	places := map[string][]int{}
	for i := range len(lines) - 2 {
		if p := pattern(lines[i]); p != "" && !texts.HasDigit(lines[i+1].Text+lines[i+2].Text) {
			places[p] = append(places[p], i)
		}
	}
	for _, series := range places {
		for _, i := range series {
			lines[i].heading = lines[i].heading || len(series) > 1
		}
	}
}

// findUnmarked judges the lines without a number or bullet, where most have one.
func findUnmarked(lines []line) {
	started := false
	for i := range lines {
		l := &lines[i]
		if started = started || l.marked; l.marked || l.heading || l.note || l.tabled {
			continue
		}
		switch leads := i+1 < len(lines) && lines[i+1].marked; {
		case started && !l.opens && !lines[i-1].heading && isShort(l.Text) && (texts.StartsSmall(l.Text) || !leads && wordCount(l.Text) == 1): // a word added later
		case leads && !endsSentence(l.Text):
			l.heading = true
		default:
			l.note = true
		}
	}
}

// findBlockHeadings knows blocks of words in small letters, each under a line that
// is in capitals, or follows an empty line and starts with one.
func findBlockHeadings(lines []*line) {
	var firsts []*line
	shouted := func(l *line) bool { return len(l.Text) > 3 && l.Text == strings.ToUpper(l.Text) }
	small, others := 0, 0
	for i, l := range lines {
		switch {
		case (l.opens || shouted(l) && shouted(lines[0])) && !l.tabled && !texts.StartsSmall(l.Text) && !endsSentence(l.Text) && i+1 < len(lines) && !lines[i+1].opens &&
			(texts.StartsSmall(lines[i+1].Text) || hasTitleWord(l.Text)):
			firsts = append(firsts, l)
		case texts.StartsSmall(l.Text):
			small++
		default:
			others++
		}
	}
	for _, l := range firsts {
		l.heading = len(firsts) > 1 && (small >= 2*len(firsts) && small > 4*others || hasTitleWord(l.Text))
	}
}

// findPreamble marks the title and the instructions over a list of words.
func findPreamble(lines []line, open []*line) {
	isWords := func(l *line) bool { return isShort(l.Text) || wordsInRun(l.Text) != nil }
	short := texts.Count(open, isWords)
	ofWords := short >= 3 && 3*short >= 2*len(open) || slices.ContainsFunc(open, func(l *line) bool { return len(wordsInRun(l.Text)) > 3 })
	single := texts.Count(open, func(l *line) bool { return wordCount(l.Text) == 1 })
	small := texts.Count(open, func(l *line) bool { return texts.StartsSmall(l.Text) })
	atTop, first := true, true
	for i := range lines {
		l := &lines[i]
		if l.heading || l.note {
			atTop = atTop || l.heading
			continue
		}
		if !atTop || l.marked || l.tabled || texts.StartsSmall(l.Text) && !isWordHeading(l.Text) || wordsInRun(l.Text) != nil || i+1 == len(lines) {
			atTop, first = false, false
			continue
		}
		next, words := lines[i+1], wordCount(l.Text)
		apart := next.opens && i+2 < len(lines) && !lines[i+2].opens
		switch {
		case ofWords && words > 3 && endsSentence(l.Text):
			l.note = true
		case endsSentence(l.Text):
			atTop = false
		case first && next.heading && (words > 1 || next.opens || isSeriesTitle(next.Text)),
			!texts.StartsSmall(l.Text) && (hasTitleWord(l.Text) || first && isWordHeading(l.Text) && texts.StartsSmall(next.Text)) && (ofWords || first),
			ofWords && words > 3,
			first && ofWords && (words > 2 || words > 1 && texts.HasDigit(l.Text)) && 5*single >= 4*(len(open)-1),
			first && ofWords && apart && (words > 1 || 5*small >= 4*(len(open)-1)),
			first && ofWords && next.tabled && words > 1:
			l.heading = true
		default:
			atTop = false
		}
		first = first && atTop
	}
}
