package importer

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

// A column may hold the classes by its heading, by how its values are written,
// or by how they divide the children. These are the grades of that, in order.
const (
	noSign    = iota
	divides   // its values repeat, as those of a town or a house also do
	suspected // it has teachers, or cuts a crowd into groups the size of a class
	headed    // its heading has a word for class
	written   // its values are written like classes
	certain   // both
)

const (
	// usualClass is more children than all but a few classes have.
	usualClass = 40
	// widestTable is how many columns are looked at.
	widestTable = 500
)

const (
	classStems texts.Stems = " class klass klas clase group grup groep homeroom division sec sez turma luokka oddzia trida sinif osztaly" +
		" клас salon cohort kohort letra paralel stream symbol "
	// otherClassWords mark the heading of a class that a child is not in now, or of something else.
	otherClassWords texts.Vocabulary = " previous prev prior last former old next new future alt alte vorherige vorjahr letzte neu neue nachste" +
		" precedente precedent ancienne origine prochaine anterior proximo reading maths math ability age blood ethnic sanguin sanguineo" +
		" second secondary security seconde classification rank size sibling siblings geschwister bus poprzednia poprzedni "
	// aboutChildWords mark a heading whose values repeat, but are no classes.
	aboutChildWords texts.Vocabulary = " town city county country state zip postcode language nationality religion ethnicity race house" +
		" lunch meal diet school status birth ort wohnort stadt plz land sprache staatsangehorigkeit konfession geburtsort schule ville" +
		" commune pays langue nationalite regime cycle ecole naissance localidad ciudad municipio provincia pais idioma nacionalidad centro" +
		" comune luogo nascita residenza cittadinanza nazionalita religione mensa plesso scuola" +
		" cidade bairro freguesia concelho naturalidade nacionalidade escola turno raca nascimento" +
		" місто село область раион мова громадянство школа народження miejscowosc miasto gmina urodzenia obywatelstwo "
	sexes texts.Vocabulary = " m f w d h v x male female boy girl mannlich weiblich divers junge madchen masculin feminin garcon fille g" +
		" hombre mujer masculino femenino nino nina maschio femmina feminino menino menina" +
		" ч ж чол жін чоловіча жіноча k kobieta mezczyzna chłopiec dziewczynka "
)

// candidate is a column that may hold the classes.
type candidate struct {
	column   Column
	grade    int
	values   []string
	smallest int // how many rows have the rarest value
}

// ClassColumns returns the columns that may hold the classes, the likeliest
// first, for a teacher to choose from after a ClassUnclear problem.
func (t Table) ClassColumns(columns Columns) (likely []Column) {
	for _, c := range t.classCandidates(columns, t.header()) {
		likely = append(likely, c.column)
	}
	return likely
}

// Heading returns what stands over a column, or else its number.
func (t Table) Heading(columns Columns, column Column) string {
	if at := columns.Start - 1; at >= 0 && at < len(t.Rows) && t.Rows[at].Cell(column) != "" {
		return t.Rows[at].Cell(column)
	}
	return strconv.Itoa(int(column))
}

func (t Table) classCandidates(columns Columns, h header) (found []candidate) {
	rows := slices.DeleteFunc(slices.Clone(t.body(columns)), func(row Row) bool { return !row.isDivided() })
	for column := Column(1); int(column) <= min(t.Width(), widestTable); column++ {
		heading := t.Heading(columns, column)
		if means, _ := readHeading(heading); means != unknown && means != className && means != yearGroup ||
			column == h.columns[role] || column == h.columns[status] {
			continue
		}
		if c := judgeColumn(rows, column, heading, h); c.grade > noSign {
			found = append(found, c)
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return b.grade - a.grade })
	return found
}

func judgeColumn(rows []Row, column Column, heading string, h header) candidate {
	const mostClasses = 3000
	c, sizes, filled := candidate{column: column}, map[string]int{}, 0
	for _, row := range rows {
		if value := classIn(row.Cell(column)); value != "" && value != heading {
			if filled++; sizes[value] == 0 {
				c.values = append(c.values, value)
			}
			if sizes[value]++; len(sizes) > mostClasses {
				return c
			}
		}
	}
	if filled > 0 {
		c.smallest = slices.Min(slices.Collect(maps.Values(sizes)))
	}
	most := func(is func(string) bool) bool {
		n := 0
		for value, size := range sizes {
			if is(value) {
				n += size
			}
		}
		return 2*n > filled
	}
	words, groups := headingWords(heading), len(sizes)
	means, _ := readHeading(heading)
	switch column {
	case h.columns[yearGroup]:
		means = yearGroup
	case h.columns[className]:
		means = className
	}
	if texts.Fold(heading) == "curso" && h.columns[className] == 0 && h.columns[yearGroup] == column && most(endsInLetter) {
		means = className // Spanish schools say it for both
	}
	ofAdults := slices.ContainsFunc(words, isAdultWord)
	named := means == className || slices.ContainsFunc(words, func(word string) bool { return classStems.Within(word) || classWords.Has(word) }) &&
		means != yearGroup && !slices.Contains(words, "year") && !slices.Contains(words, "grade") && !slices.Contains(words, "id") && !ofAdults
	everyOwn := groups == filled && filled > 5 // seats or lockers
	switch {
	case means == className && filled > 0 && most(isClassCode):
		c.grade = certain
	case means == className && filled > 0:
		c.grade = written
	case 2*filled <= len(rows) || everyOwn || most(isDate):
	case slices.ContainsFunc(words, otherClassWords.Has):
		c.grade = divides
	case means == yearGroup:
		c.grade = yearGrade(groups, filled, most(isClassCode) && most(endsInLetter))
	case most(isClassCode) && named:
		c.grade = certain
	case most(isClassCode) && groups > 1:
		c.grade = written
	case named && groups > 1:
		c.grade = headed
	case groups == 1 || most(isSexOrAnswer):
	case groups < filled && slices.ContainsFunc(words, teacherStems.Within), filled > usualClass && filled >= 8*groups && isEven(sizes):
		c.grade = suspected
	default:
		c.grade = divides
	}
	return c
}

// yearGrade judges a column of year groups. One class may mix two years.
func yearGrade(years, children int, withLetters bool) int {
	switch {
	case years > 1 && withLetters:
		return written
	case years > 2 || years == 2 && children > usualClass:
		return suspected
	case years == 2:
		return divides
	}
	return noSign
}

func isEven(sizes map[string]int) bool {
	for _, size := range sizes {
		if size > usualClass {
			return false
		}
	}
	return true
}

var (
	date       = texts.Pattern(`^\d{1,4}[./-]\d\d?[./-]\d{2,4}`)
	lastLetter = texts.Pattern(`(\d[º°ª]? ?| )[A-Za-z]$`)
)

func isDate(text string) bool       { return date().MatchString(text) }
func endsInLetter(text string) bool { return lastLetter().MatchString(text) }

func isSexOrAnswer(text string) bool {
	word := texts.Fold(text)
	return sexes.Has(word) || yesWords.Has(word) || noWords.Has(word)
}

// findClassColumn settles where the classes are. The class that is wanted, if
// one is, decides between columns that are alike.
func (t Table) findClassColumn(columns Columns, h header, class string) (Column, error) {
	candidates := t.classCandidates(columns, h)
	if len(candidates) == 0 {
		return 0, nil
	}
	best := candidates[0]
	classesIn := func(c candidate) []string {
		return texts.Distinct(t.classOfEachRow(Columns{Start: columns.Start, Class: c.column}, h))
	}
	for _, c := range candidates {
		// Beside a column of classes, a year group or last year's class is not the class.
		if class != "" && (c.grade >= headed || best.grade < written) && len(classSpellings(class, classesIn(c))) > 0 &&
			(c.grade > divides || len(c.values[0]) > 1 || c.column == h.columns[yearGroup]) {
			return c.column, nil
		}
	}
	rivals := slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return c.grade < best.grade })
	switch {
	case best.grade >= headed && slices.ContainsFunc(rivals, func(c candidate) bool { return c.column == h.columns[className] }):
		return h.columns[className], nil
	case best.grade >= headed && (len(rivals) == 1 || !slices.ContainsFunc(rivals, func(c candidate) bool { return len(c.values) > 1 })):
		return best.column, nil
	case best.grade <= divides || len(texts.Distinct(t.classOfEachRow(Columns{Start: columns.Start}, h))) > 0:
		return 0, nil
	}
	var shown []string
	for _, c := range rivals {
		shown = append(shown, t.Heading(columns, c.column)+" ("+strings.Join(c.values[:min(len(c.values), 3)], ", ")+")")
	}
	return 0, Problem{Reason: ClassUnclear, Detail: texts.Clip(strings.Join(shown, "; "), 200)}
}

// possibleGroups describes a column that divides a class evenly under a heading
// that says nothing, or one with two year groups. It is "" if there is none.
func (t Table) possibleGroups(columns Columns) string {
	h := t.header()
	if !h.found() {
		return ""
	}
	for _, c := range t.classCandidates(columns, h) {
		heading := t.Heading(columns, c.column)
		known := slices.ContainsFunc(headingWords(heading), func(word string) bool {
			return aboutChildWords.Has(word) || otherClassWords.Has(word) || isAdultWord(word)
		})
		if c.grade == divides && (c.column == h.columns[yearGroup] || !known && c.smallest > 1 && texts.HasLetter(c.values[0])) {
			return heading + ": " + texts.Some(c.values, ", ")
		}
	}
	return ""
}

// findStream knows a class column that holds only the year, beside a column
// with the letter: "Classe 2, Sezione B".
func (h *header) findStream(rows []Row) {
	if h.columns[className] == 0 || h.columns[yearGroup] > 0 || h.row+1 == len(rows) || !texts.IsNumber(texts.Fold(rows[h.row+1].Cell(h.columns[className]))) {
		return
	}
	for i, heading := range rows[h.row].Cells {
		letter := rows[h.row+1].Cell(Column(i + 1))
		if len(letter) == 1 && texts.HasLetter(letter) && slices.ContainsFunc(headingWords(heading), classStems.Within) {
			h.columns[yearGroup], h.columns[className] = h.columns[className], Column(i+1)
			return
		}
	}
}
