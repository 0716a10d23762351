package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"keyreef/profiles"
)

// leftWords are the states of a child who has gone. The numbers are SchILD's.
const leftWords vocabulary = " 8 9 tobedeleted inactive left leaver withdrawn inaktiv abgang abganger abschluss entlassen" +
	" radie radiee sorti sortie baja "

// rowReader finds the child in a row, and nothing else that the row holds.
type rowReader struct {
	columns  Columns
	header   header
	headings Row
	order    nameOrder
	titleEnd int // the last line of a typed list's title
}

func newRowReader(t Table, columns Columns) rowReader {
	r := rowReader{columns: columns, header: findHeader(t.Rows)}
	if r.header.found() {
		r.headings = t.Rows[r.header.row]
	}
	// What refines a column does not apply once the teacher has chosen another.
	usual := r.header.names()
	if columns.FirstName != usual.FirstName {
		r.header.columns[calledName] = 0
	}
	if columns.LastName != usual.LastName {
		r.header.columns[usageName], r.header.columns[secondSurname] = 0, 0
	}
	var names []string
	for _, row := range t.body(columns) {
		if name := withoutMarker(row.Cell(columns.FullName)); name != "" && !isNote(name) {
			names = append(names, name)
		}
	}
	r.order = learnOrder(names, r.headings.Cell(columns.FullName), columns.SurnameFirst)
	if first := t.Rows[0]; !r.header.found() && hasDigit(withoutMarker(first.Cell(columns.FullName))) && 2*count(names, hasDigit) < len(names) {
		r.titleEnd = first.Line // such as "Foxes 2b"
	}
	return r
}

func (r rowReader) cell(row Row, means meaning) string { return row.Cell(r.header.columns[means]) }

// read returns the row's child, or why it has none.
func (r rowReader) read(row Row) (child profiles.Enrolment, skip Problem) {
	const longestName = 120
	child.FirstName, child.LastName = r.name(row)
	child.SchoolID = plainID(row.Cell(r.columns.SchoolID))
	switch name, role := wholeName(child), r.cell(row, role); {
	case !hasLetter(name) && !strings.Contains(name, "?"):
		skip.Reason = NoName
	case r.isNote(row) || clip(name, longestName) != name:
		skip.Reason = NotAName
	case slices.ContainsFunc(foldedWords(camelHump().ReplaceAllString(role, "$1 $2")), adultWords.has):
		skip = Problem{Reason: NotAPupil, Detail: role}
	case leftWords.has(fold(plainID(r.cell(row, status)))):
		skip.Reason = HasLeft
	}
	return child, skip
}

func (r rowReader) name(row Row) (first, last string) {
	if r.columns.FirstName == 0 {
		first, last = r.order.split(withoutMarker(row.Cell(r.columns.FullName)))
		return cmp.Or(r.cell(row, calledName), first), last
	}
	first = cmp.Or(filledIn(r.cell(row, calledName)), row.Cell(r.columns.FirstName))
	last = cmp.Or(filledIn(r.cell(row, usageName)), filledIn(row.Cell(r.columns.LastName)))
	if r.columns.LastName == r.header.columns[someName] { // which may be the whole name
		given := row.Cell(r.columns.FirstName)
		last = strings.TrimSuffix(strings.TrimPrefix(last, given+" "), ", "+given)
	}
	return first, strings.TrimSpace(last + " " + filledIn(r.cell(row, secondSurname)))
}

// filledIn returns "" for the marks that exports put in an empty cell.
func filledIn(cell string) string {
	if slices.Contains([]string{"-", "--", "–", "—", ".", "NULL", "N/A", "n/a", "#N/A", "#NV"}, cell) {
		return ""
	}
	return cell
}

// isNote reports whether a row is a title, a footer or the headings once more.
func (r rowReader) isNote(row Row) bool {
	column := cmp.Or(r.columns.FirstName, r.columns.FullName)
	if row.Line <= r.titleEnd || r.header.found() && strings.EqualFold(row.Cell(column), r.headings.Cell(column)) && row.Cell(column) != "" {
		return true
	}
	texts := slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return !hasLetter(cell) })
	return len(texts) == 1 && isNote(texts[0])
}

// doubts returns what the teacher should check about a child.
func (r rowReader) doubts(row Row, child profiles.Enrolment) (reasons []Reason) {
	if hasLostLetters(wholeName(child)) {
		reasons = append(reasons, LostLetters)
	}
	if child.FirstName == "" {
		reasons = append(reasons, NoFirstName)
	}
	// A station has no clock to tell whether the date has passed.
	if hasDigit(r.cell(row, leavingDate)) && r.cell(row, status) == "" {
		reasons = append(reasons, LeavingDate)
	}
	if row.hidden {
		reasons = append(reasons, HiddenRow)
	}
	return reasons
}

var (
	scientificNumber = pattern(`^(\d)(?:[.,](\d+))?[eE]\+?(\d\d?)$`)
	wholeNumber      = pattern(`^'?(\d{1,3}(?:[.,'’ ]\d{3})+|\d+)(?:[.,]00?)?$`)
)

// plainID undoes what a spreadsheet does to a number, so that a child keeps one
// id from export to export. An id rounded to 1.2E+11 is lost.
func plainID(cell string) string {
	if match := scientificNumber().FindStringSubmatch(cell); match != nil {
		if exponent, _ := strconv.Atoi(match[3]); exponent != len(match[2]) {
			return ""
		}
		return match[1] + match[2]
	}
	if match := wholeNumber().FindStringSubmatch(cell); match != nil {
		return strings.TrimLeft(fold(match[1]), "0")
	}
	return filledIn(cell)
}
