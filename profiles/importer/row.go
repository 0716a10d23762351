package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"keyreef/profiles"
	"keyreef/profiles/importer/internal/texts"
)

// entry is what one row below the headings turned out to be.
type entry struct {
	line   int
	child  profiles.Enrolment
	class  string
	group  string   // a block's title, which may or may not be a class
	skip   Problem  // why it is no child of the school
	unsure Problem  // its role or status is unknown, whether or not it is skipped
	doubts []Reason // what the teacher should check
}

func (t Table) entries(columns Columns) []entry {
	if len(t.Rows) == 0 {
		return nil
	}
	r, body := newRowReader(t, columns), t.body(columns)
	classes := t.classOfEachRow(columns, r.header)
	groups := sections(body, func(row Row) bool { return r.titles[row.Line] && !isGroup(texts.FoldedWords(row.text())) })
	entries := make([]entry, len(body))
	for i, row := range body {
		entries[i] = r.read(row, i)
		entries[i].class, entries[i].group = classes[i], groups[i]
	}
	return entries
}

// rowReader finds the child in a row, and nothing else that the row holds.
type rowReader struct {
	columns         Columns
	header          header
	headings        Row
	order           nameOrder
	titles          map[int]bool // lines of a typed list
	roles, statuses verdicts
	answers         map[string]bool
	usual           usualRow
}

// usualRow is what most rows of a table have, so that one without it stands out.
type usualRow struct {
	comma   bool     // in the name
	numbers []Column // ids and dates
	wide    bool     // three cells or more
}

func newRowReader(t Table, columns Columns) rowReader {
	r, body := rowReader{columns: columns, header: t.header(), answers: t.Answers}, t.body(columns)
	if r.header.found() {
		r.headings = t.Rows[r.header.row]
	}
	if t.holdsTaxNumbers(columns, columns.SchoolID) || t.holdsPESELs(columns, columns.SchoolID) {
		r.columns.SchoolID = 0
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
	for _, row := range body {
		if name := withoutMarker(row.Cell(columns.FullName)); name != "" && !isNote(name) {
			names = append(names, name)
		}
	}
	r.order = learnOrder(names, r.headings.Cell(columns.FullName), columns.SurnameFirst)
	r.roles, r.statuses = roles(body, r.header), statuses(body, r.header, r.cell(r.headings, status))
	r.usual = learnUsualRow(body, names, r.headings)
	r.titles = map[int]bool{}
	if columns.FirstName == 0 && columns.Class == 0 && len(r.headings.Cells) <= 1 {
		for line := range blockTitles(body) {
			r.titles[line] = true
		}
	}
	if first := t.Rows[0]; !r.header.found() && texts.HasDigit(withoutMarker(first.Cell(columns.FullName))) && 2*texts.Count(names, texts.HasDigit) < len(names) {
		r.titles[first.Line] = true // such as "Foxes 2b"
	}
	return r
}

func learnUsualRow(rows []Row, names []string, headings Row) usualRow {
	const enough = 200
	rows = rows[:min(len(rows), enough)]
	usual := usualRow{
		comma: 2*texts.Count(names, func(name string) bool { return strings.Contains(name, ",") }) > len(names),
		wide:  len(headings.Cells) > 2 && 2*texts.Count(rows, func(row Row) bool { return row.filled() > 2 }) > len(rows),
	}
	for column := Column(1); int(column) <= min(len(headings.Cells), widestTable); column++ {
		isNumeric := func(row Row) bool { return texts.HasDigit(row.Cell(column)) && !texts.HasLetter(row.Cell(column)) }
		if 2*texts.Count(rows, isNumeric) > len(rows) {
			usual.numbers = append(usual.numbers, column)
		}
	}
	return usual
}

func (r rowReader) cell(row Row, means meaning) string { return row.Cell(r.header.columns[means]) }

// read judges a row, which has an index below the headings.
func (r rowReader) read(row Row, index int) entry {
	const longestName = 120
	e := entry{line: row.Line}
	first, last := r.name(row)
	e.child.FirstName, e.child.LastName = withoutPESEL(first), withoutPESEL(last)
	if id := row.Cell(r.columns.SchoolID); !isPESEL(id) {
		e.child.SchoolID = plainID(id)
	}
	name := wholeName(e.child)
	switch words := texts.FoldedWords(name); {
	case !texts.HasLetter(name) && !strings.Contains(name, "?"):
		e.skip.Reason = NoName
	case texts.Clip(name, longestName) != name || r.isNote(row, words) || index < 3 && r.isHint(row):
		e.skip.Reason = NotAName
	case isMadeUp(words):
		e.skip = Problem{Reason: NotAPupil, Detail: name}
	case strings.Contains(name, "(") && judgeRole(brackets().FindString(name)) == doesNotBelong:
		e.skip = Problem{Reason: NotAPupil, Detail: strings.Trim(brackets().FindString(name), "()")}
	default:
		e.skip, e.unsure = r.judge(row)
		e.doubts = r.doubts(row, e.child)
	}
	return e
}

// judge goes by role and status. What is known of either outweighs what is not.
func (r rowReader) judge(row Row) (skip, unsure Problem) {
	for _, s := range []verdicts{r.roles, r.statuses} {
		why, doubt := s.judge(row, r.answers)
		if why.Reason != "" && doubt.Reason == "" {
			return why, doubt
		}
		if skip.Reason == "" && doubt.Reason != "" && (why.Reason != "" || unsure.Reason == "") {
			skip, unsure = why, doubt
		}
	}
	return skip, unsure
}

func (r rowReader) name(row Row) (first, last string) {
	if r.columns.FirstName == 0 {
		first, last = r.order.split(withoutPESEL(withoutMarker(row.Cell(r.columns.FullName))))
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

func (r rowReader) nameCell(row Row) string {
	return row.Cell(cmp.Or(r.columns.FirstName, r.columns.FullName))
}

// isNote reports whether a row is a title, a footer or the headings once more.
func (r rowReader) isNote(row Row, nameWords []string) bool {
	name := r.nameCell(row)
	if r.titles[row.Line] || r.header.found() && name != "" && strings.EqualFold(name, r.nameCell(r.headings)) {
		return true
	}
	if texts.Count(row.Cells, texts.HasLetter) == 1 {
		text := row.Cells[slices.IndexFunc(row.Cells, texts.HasLetter)]
		// Among rows like "Hale, Nora; 811", a text with neither comma nor id is of another kind.
		strange := r.usual.comma && r.columns.SchoolID > 0 && !strings.Contains(text, ",") && row.Cell(r.columns.SchoolID) == ""
		return strange || isNote(text) || isSentence(text) || isHint(text)
	}
	return len(nameWords) > 1 && isGroup(nameWords) && row.Cell(r.columns.SchoolID) == "" ||
		r.columns.FirstName > 0 && strings.HasSuffix(name+row.Cell(r.columns.LastName), ":") || strings.HasSuffix(name, ":")
}

// isHint reports whether a row explains the headings, or says them in other words.
func (r rowReader) isHint(row Row) bool {
	if !r.header.found() {
		return false
	}
	name, last := r.nameCell(row), row.Cell(r.columns.LastName)
	if means, _ := readHeading(name); means != unknown && readHeader(row).known() > 1 && !texts.HasDigit(row.text()) || isHint(name) || isHint(last) ||
		isSentence(name) && !texts.HasDigit(row.text()) {
		return true
	}
	// Words stand where every child has a date or a number.
	wordy := texts.Count(r.usual.numbers, func(column Column) bool { return texts.HasLetter(filledIn(row.Cell(column))) })
	return wordy > 0 && (name == last || slices.ContainsFunc(r.usual.numbers, func(column Column) bool { return datePattern().MatchString(row.Cell(column)) }))
}

var datePattern = texts.Pattern(`(?i)\b(dd|tt|jj|gg|mm)[./-](mm|dd)\b|\b(yyyy|jjjj|aaaa)\b`)

// doubts returns what the teacher should check about a child.
func (r rowReader) doubts(row Row, child profiles.Enrolment) (reasons []Reason) {
	if hasLostLetters(wholeName(child)) {
		reasons = append(reasons, LostLetters)
	}
	if child.FirstName == "" {
		reasons = append(reasons, NoFirstName)
	} else if r.usual.wide && texts.Count(row.Cells, texts.HasLetter) == 1 && !slices.ContainsFunc(r.usual.numbers, func(c Column) bool { return row.Cell(c) != "" }) {
		reasons = append(reasons, OddRow)
	}
	// A station has no clock to tell whether the date has passed.
	if texts.HasDigit(r.cell(row, leavingDate)) && r.cell(row, status) == "" {
		reasons = append(reasons, LeavingDate)
	}
	if row.hidden {
		reasons = append(reasons, HiddenRow)
	}
	return reasons
}

var (
	scientificNumber = texts.Pattern(`^(\d)(?:[.,](\d+))?[eE]\+?(\d\d?)$`)
	wholeNumber      = texts.Pattern(`^'?(\d{1,3}(?:[.,'’ ]\d{3})+|\d+)(?:[.,]00?)?$`)
)

// taxCode fits an Italian codice fiscale. That spells out a child's birthday and
// birthplace, so it is never kept, whatever its column is called.
var taxCode = texts.Pattern(`(?i)\b[a-z]{3} ?[a-z]{3} ?[\dlmnp-v]{2}[a-ehlmprst][\dlmnp-v]{2} ?[a-z][\dlmnp-v]{3} ?[a-z]\b`)

// plainID undoes what a spreadsheet does to a number, so that a child keeps one
// id from export to export. An id rounded to 1.2E+11 is lost.
func plainID(cell string) string {
	if taxCode().MatchString(cell) {
		return ""
	}
	if match := scientificNumber().FindStringSubmatch(cell); match != nil {
		if exponent, _ := strconv.Atoi(match[3]); exponent != len(match[2]) {
			return ""
		}
		return match[1] + match[2]
	}
	if match := wholeNumber().FindStringSubmatch(cell); match != nil {
		return strings.TrimLeft(texts.Fold(match[1]), "0")
	}
	return filledIn(cell)
}
