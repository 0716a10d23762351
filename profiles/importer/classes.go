package importer

import (
	"slices"
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

const classWords texts.Vocabulary = " class year grade room group form klasse klassenliste gruppe classe groupe clase curso grupo aula" +
	" homeroom section seccion division klas groep turma klass klasa sezione sez" +
	" клас група oddział "

// Classes returns the classes in which the table has children, in its order.
func (t Table) Classes(columns Columns) []string {
	var classes []string
	for _, entry := range t.entries(columns) {
		if entry.skip.Reason == "" || entry.unsure.Reason != "" {
			classes = append(classes, entry.class)
		}
	}
	return texts.Distinct(classes)
}

func (t Table) body(columns Columns) []Row { return t.Rows[min(max(columns.Start, 0), len(t.Rows)):] }

// classOfEachRow goes by the class column, or else by titles such as "Class 2b"
// if they divide the table. Its result lines up with the table's body.
func (t Table) classOfEachRow(columns Columns, h header) []string {
	body := t.body(columns)
	if columns.Class == 0 {
		return sections(t.Rows, func(row Row) bool { return row.filled() == 1 && isClassTitle(row.text()) })[len(t.Rows)-len(body):]
	}
	classes := make([]string, len(body))
	for i, row := range body {
		class := classIn(row.Cell(columns.Class))
		if columns.Start > 0 && columns.Start <= len(t.Rows) && class == t.Rows[columns.Start-1].Cell(columns.Class) {
			continue // the headings, once more on each printed page
		}
		if year := h.columns[yearGroup]; len(class) == 1 && texts.HasLetter(class) && year != columns.Class {
			class = strings.TrimSpace(row.Cell(year) + " " + class) // "2º" and "A"
		}
		classes[i] = class
	}
	return classes
}

// classIn also takes the class from a directory's path, such as "/Pupils/2b".
func classIn(cell string) string {
	if strings.HasPrefix(cell, "/") {
		return cell[strings.LastIndex(cell, "/")+1:]
	}
	return filledIn(cell)
}

// sections returns the title under which each row stands.
func sections(rows []Row, isTitle func(Row) bool) []string {
	titles := make([]string, len(rows))
	current := ""
	for i, row := range rows {
		if isTitle(row) {
			current = classInTitle(row.text())
		}
		titles[i] = current
	}
	// A single title is no reason to refuse the name that the teacher chose.
	if len(texts.Distinct(titles)) < 2 {
		clear(titles)
	}
	return titles
}

var afterClass = texts.Pattern(`\s*(\(|, | [-–] ).*|:$`)

// classInTitle drops what follows the class in "Class 2b (Mrs Ek)".
func classInTitle(title string) string {
	return strings.Replace(afterClass().ReplaceAllString(title, ""), ":", "", 1)
}

func isClassTitle(text string) bool {
	if !texts.HasDigit(text) && !strings.Contains(text, ":") {
		return false
	}
	class := classInTitle(text)
	words := texts.FoldedWords(class)
	return isClassCode(class) && withoutMarker(class) == class ||
		len(words) > 1 && len(words) < 4 && classWords.Has(words[0]) && (!texts.IsNumber(words[1]) || len(words[1]) < len("2026"))
}

// classCode fits the folded words of "2b", "2º A", "4RM", "CE1-CE2", "Y2" and "P3/4".
var classCode = texts.Pattern(`^(\d\d? ?(e|eme|o|er|r|n|t|de|pri|prim|primaria|ep|inf)? ?\pL{1,3}\d?|\d\d? ?\pL? клас|` +
	`((tps|ps|ms|gs|cp|ce ?[12]|cm ?[12]) ?)+\pL?\d?|(y|yr|p|k|kg|g|gr|jg|ep) ?\d\d?( \d)? ?\pL{0,2})$`)

// isClassCode reports whether a text is written as schools write their classes.
func isClassCode(text string) bool {
	const longest = 24
	if len(text) > longest {
		return false
	}
	words := texts.FoldedWords(text)
	if len(words) > 1 && len(words) < 4 && classWords.Has(words[0]) && texts.HasDigit(words[1]) && len(words[1]) < len("2026") {
		return true
	}
	return classCode().MatchString(strings.Join(words, " ")) && !measure().MatchString(strings.Join(words, " "))
}

var measure = texts.Pattern(`^\d+ ?(ans?|yrs?|kg|km|min|am|pm|pts|eur|jan|feb|mar|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])$`)

// classSpellings finds how a file writes a class. "2b" is "2 B"; and it is
// "Klasse 02b" or "2º B" if no other class is spelled more nearly so.
func classSpellings(class string, offered []string) []string {
	exact := func(name string) string { return strings.ToLower(strings.ReplaceAll(texts.Tidy(name), " ", "")) }
	isSpare := func(word string) bool { return classWords.Has(word) || word == "primaria" || word == "de" }
	loose := func(name string) string {
		return strings.TrimLeft(strings.Join(slices.DeleteFunc(texts.FoldedWords(name), isSpare), ""), "0")
	}
	for _, key := range []func(string) string{exact, loose} {
		wanted := key(class)
		if wanted == "" {
			continue
		}
		if same := slices.DeleteFunc(slices.Clone(offered), func(name string) bool { return key(name) != wanted }); len(same) > 0 {
			return same
		}
	}
	return nil
}

// isUnnamedSheet knows the names that a spreadsheet gives its sheets.
func isUnnamedSheet(sheet string) bool {
	word := strings.TrimRight(texts.Fold(sheet), "0123456789")
	return sheet == "" || texts.Vocabulary(" sheet table tabelle blatt feuil feuille hoja page seite blad foglio folha planilha arkusz аркуш лист ").Has(word)
}

// looksLikeClass tells a sheet called "2b" from one called "Sheet2" or "Pupils".
func looksLikeClass(sheet string) bool {
	word := strings.TrimRight(texts.Fold(sheet), "0123456789")
	return isClassCode(sheet) || texts.HasDigit(sheet) && len(texts.Fold(sheet))-len(word) < len("2026") && !isUnnamedSheet(sheet)
}
