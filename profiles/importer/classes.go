package importer

import (
	"slices"
	"strings"
)

const classWords vocabulary = " class year grade room group form klasse klassenliste gruppe classe groupe clase curso grupo aula "

// Classes returns the classes that the table names, in its order.
func (t Table) Classes(columns Columns) []string {
	return distinct(t.classOfEachRow(columns, findHeader(t.Rows)))
}

func (t Table) body(columns Columns) []Row { return t.Rows[min(max(columns.Start, 0), len(t.Rows)):] }

// classOfEachRow goes by the class column, or else by titles such as "Class 2b"
// if they divide the table. Its result lines up with the table's body.
func (t Table) classOfEachRow(columns Columns, h header) []string {
	body := t.body(columns)
	if columns.Class == 0 {
		return sections(t.Rows)[len(t.Rows)-len(body):]
	}
	classes := make([]string, len(body))
	for i, row := range body {
		class := row.Cell(columns.Class)
		if columns.Start > 0 && columns.Start <= len(t.Rows) && class == t.Rows[columns.Start-1].Cell(columns.Class) {
			continue // the headings, once more on each printed page
		}
		if year := h.columns[yearGroup]; len(class) == 1 && hasLetter(class) && year != columns.Class {
			class = strings.TrimSpace(row.Cell(year) + " " + class) // "2º" and "A"
		}
		classes[i] = class
	}
	return classes
}

func sections(rows []Row) []string {
	classes := make([]string, len(rows))
	current := ""
	for i, row := range rows {
		if title := strings.Join(row.Cells, ""); row.filled() == 1 && isClassTitle(title) {
			current = strings.TrimSuffix(title, ":")
		}
		classes[i] = current
	}
	// A single title is no reason to refuse the name that the teacher chose.
	if len(distinct(classes)) < 2 {
		clear(classes)
	}
	return classes
}

func isClassTitle(text string) bool {
	words := foldedWords(text)
	return len(words) > 1 && len(words) < 4 && classWords.has(words[0]) && hasDigit(text) && len(words[1]) < len("2026")
}

// classSpellings finds how a file writes a class. "2b" is "2 B"; and it is
// "Klasse 02b" or "2º B" if no other class is spelled more nearly so.
func classSpellings(class string, offered []string) []string {
	exact := func(name string) string { return strings.ToLower(strings.ReplaceAll(tidy(name), " ", "")) }
	loose := func(name string) string {
		return strings.TrimLeft(strings.Join(slices.DeleteFunc(foldedWords(name), classWords.has), ""), "0")
	}
	for _, key := range []func(string) string{exact, loose} {
		wanted := key(class)
		if same := slices.DeleteFunc(slices.Clone(offered), func(name string) bool { return key(name) != wanted }); wanted != "" && len(same) > 0 {
			return same
		}
	}
	return nil
}

// looksLikeClass tells a sheet called "2b" from one called "Sheet2" or "Pupils".
func looksLikeClass(sheet string) bool {
	word := strings.TrimRight(fold(sheet), "0123456789")
	return hasDigit(sheet) && len(fold(sheet))-len(word) < len("2026") &&
		!vocabulary(" sheet table tabelle blatt feuil feuille hoja page seite ").has(word)
}
