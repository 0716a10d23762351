package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

// Columns says where a table has what a roster needs. A teacher may change any of it.
type Columns struct {
	Start               int // the index of the first row below the headings
	FirstName, LastName Column
	FullName            Column // read only if there is no FirstName
	SurnameFirst        bool   // the order in a FullName that has no comma or capitals to show it
	Class, SchoolID     Column
}

// registerPupil heads the names of an Italian or Polish register, which puts the surname first.
const registerPupil texts.Vocabulary = " alunno alunna alunnoa alunni allievo allievi studente studenti uczen uczniowie "

// Columns finds the columns by their headings and values, or the one column of
// a typed list. With a NoNameColumn or ClassUnclear problem, it still returns
// what else it found.
func (t Table) Columns() (Columns, error) { return t.ColumnsFor("") }

// ColumnsFor is Columns for one who knows the class's name, which may show its column.
func (t Table) ColumnsFor(class string) (Columns, error) {
	h := t.header()
	if !h.found() {
		return t.columnsWithoutNameHeadings()
	}
	columns := h.names()
	columns.Start = h.row + 1
	if registerPupil.Has(texts.Fold(t.Rows[h.row].Cell(columns.FullName))) {
		columns.SurnameFirst = true
	}
	if id := h.columns[schoolID]; !countsRows(t.Rows[columns.Start:], id) && !t.holdsTaxNumbers(columns, id) {
		columns.SchoolID = id
	}
	var unclear error
	columns.Class, unclear = t.findClassColumn(columns, h, class)
	if columns.FirstName == 0 && columns.FullName == 0 {
		return columns, noNameColumn(t.Rows[h.row])
	}
	return columns, unclear
}

// names settles what a bare "Name" is: the surname beside "Vorname", the first
// name beside "Surname", and the whole name alone.
func (h header) names() Columns {
	first := cmp.Or(h.columns[firstName], h.columns[calledName])
	last := cmp.Or(h.columns[lastName], h.columns[usageName])
	whole := cmp.Or(h.columns[fullName], h.columns[surnameThenFirst])
	switch bare := h.columns[someName]; {
	case first > 0 && h.columns[lastName] > 0:
		return Columns{FirstName: first, LastName: last}
	case first > 0 && cmp.Or(bare, last) > 0:
		return Columns{FirstName: first, LastName: cmp.Or(bare, last)}
	case whole > 0:
		return Columns{FullName: whole, SurnameFirst: h.columns[fullName] == 0}
	case first > 0 || last > 0:
		return Columns{FirstName: cmp.Or(first, bare), LastName: last}
	default:
		return Columns{FullName: bare}
	}
}

// login fits user names and passwords, such as "user1" and "mia.weber".
var login = texts.Pattern(`^[a-z]+[\d._-]+[a-z]*\d$|^[a-z]+(\d|[._][a-z]+)$`)

func (t Table) columnsWithoutNameHeadings() (Columns, error) {
	if len(t.Rows) == 0 {
		return Columns{}, Problem{Reason: Empty}
	}
	top := t.Rows[:min(len(t.Rows), titleRows)]
	widest := slices.MaxFunc(top, func(a, b Row) int { return a.filled() - b.filled() })
	start := slices.IndexFunc(top, func(row Row) bool { return row.Line == widest.Line })
	if h := readHeader(widest); h.columns[notAName] > 0 || h.columns[schoolID] > 0 && widest.filled() > 1 || h.known() > 1 {
		return Columns{Start: start + 1, Class: h.columns[className], SchoolID: h.columns[schoolID]}, noNameColumn(widest)
	}
	// A typed list has one column of text, perhaps beside numbers or dates.
	var names, class Column
	for _, row := range t.Rows[start:] {
		for i, cell := range row.Cells {
			if row.isDivided() && isClassCode(cell) {
				class = Column(i + 1)
				continue
			}
			if Column(i+1) == names || !texts.HasLetter(cell) || isNote(cell) {
				continue
			}
			if names > 0 {
				return Columns{Start: start}, noNameColumn(widest)
			}
			names = Column(i + 1)
		}
	}
	logins := texts.Count(t.Rows, func(row Row) bool { return login().MatchString(row.Cell(names)) })
	if names == 0 || 2*logins > len(t.Rows) {
		return Columns{Start: start}, noNameColumn(widest)
	}
	return Columns{FullName: names, Class: class}, nil
}

func noNameColumn(row Row) Problem {
	return Problem{Reason: NoNameColumn, Line: row.Line, Detail: texts.Some(texts.Distinct(row.Cells), ", ")}
}

// countsRows reports whether a column runs 1, 2, 3. That is no id: a newcomer
// would shift it, and the next import would take one child for another.
func countsRows(rows []Row, column Column) bool {
	n := 0
	for _, row := range rows {
		if cell := strings.TrimSuffix(row.Cell(column), "."); texts.IsNumber(cell) {
			if n++; cell != strconv.Itoa(n) {
				return false
			}
		}
	}
	return n > 0
}
