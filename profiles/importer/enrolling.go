package importer

import (
	"cmp"
	"slices"
	"strings"

	"keyreef/profiles"
	"keyreef/profiles/importer/internal/texts"
)

// enrolling is a roster in the making, with the line on which each child was first seen.
type enrolling struct {
	Roster
	byID      map[string]int
	byChild   map[profiles.Enrolment]int
	byUnknown map[string]int // an index into Unknown
}

func newEnrolling() *enrolling {
	return &enrolling{byID: map[string]int{}, byChild: map[profiles.Enrolment]int{}, byUnknown: map[string]int{}}
}

// newEnrolling starts with the warnings about the table as a whole.
func (t Table) newEnrolling() *enrolling {
	list := newEnrolling()
	list.Warnings = slices.Clone(t.warnings)
	if twice := findHeader(t.Rows).twice; twice != "" {
		list.Warnings = append(list.Warnings, Problem{Reason: HeadingTwice, Detail: twice})
	}
	return list
}

// take adds a row of the class: as a child, or as skipped.
func (e *enrolling) take(row entry) {
	if value := row.unsure.Detail; row.unsure.Reason != "" {
		if _, seen := e.byUnknown[value]; !seen {
			e.byUnknown[value], e.Unknown = len(e.Unknown), append(e.Unknown, Unknown{Value: value, Taken: row.skip.Reason == ""})
		}
		e.Unknown[e.byUnknown[value]].Rows++
	}
	if row.skip.Reason != "" {
		e.skip(row, row.skip)
		return
	}
	e.add(row)
}

func (e *enrolling) leaveClassless(row entry) {
	e.skip(row, Problem{Reason: NoClass})
	if row.skip.Reason == "" {
		e.warn(row, Problem{Reason: Classless})
	}
}

func (e *enrolling) skip(row entry, why Problem) {
	if why.Reason == UnknownRole || why.Reason == UnknownStatus || why.Reason == NoClass {
		e.undecided = append(e.undecided, row.child)
	}
	if why.Line = row.line; why.Reason == UnknownRole || why.Reason == UnknownStatus {
		why.Detail = wholeName(row.child) + ": " + why.Detail
	}
	e.Skipped = append(e.Skipped, why)
}

func (e *enrolling) warn(row entry, warning Problem) {
	warning.Line, warning.Detail = row.line, wholeName(row.child)
	e.Warnings = append(e.Warnings, warning)
}

func wholeName(child profiles.Enrolment) string {
	return strings.TrimSpace(child.FirstName + " " + child.LastName)
}

func (e *enrolling) add(row entry) {
	child := row.child
	id := strings.ToLower(child.SchoolID)
	key := profiles.Enrolment{FirstName: texts.Fold(wholeName(child)), SchoolID: id}
	switch {
	case e.byChild[key] > 0 && id != "":
		e.skip(row, Problem{Reason: Repeated, Count: e.byChild[key]})
		return
	case e.byChild[key] > 0:
		e.warn(row, Problem{Reason: SameName, Count: e.byChild[key]})
	case e.byID[id] > 0 && id != "":
		e.warn(row, Problem{Reason: SameID, Count: e.byID[id]})
		child.SchoolID = "" // or the school would drop this child as a repeat
	}
	e.byID[id], e.byChild[key] = cmp.Or(e.byID[id], row.line), cmp.Or(e.byChild[key], row.line)
	for _, reason := range row.doubts {
		e.warn(row, Problem{Reason: reason})
	}
	if child.FirstName == "" {
		child.FirstName, child.LastName = child.LastName, ""
	}
	e.Pupils = append(e.Pupils, child)
}

func (e *enrolling) warnOfUnknown() {
	for _, unknown := range e.Unknown {
		warning := Problem{Reason: UnknownLeftOut, Count: unknown.Rows, Detail: unknown.Value}
		if unknown.Taken {
			warning.Reason = UnknownTaken
		}
		e.Warnings = append(e.Warnings, warning)
	}
}

func (e *enrolling) finish() (Roster, error) {
	const largestClass = 60
	if len(e.Pupils) == 0 && len(e.Unknown) > 0 {
		return Roster{Unknown: e.Unknown}, Problem{Reason: UnknownLeftOut, Count: e.Unknown[0].Rows, Detail: e.Unknown[0].Value}
	}
	if len(e.Pupils) == 0 {
		return Roster{}, Problem{Reason: NoPupils}
	}
	// Such a crowd comes from the wrong column.
	namesakes := map[string]int{}
	for _, child := range e.Pupils {
		name := strings.ToLower(wholeName(child))
		if namesakes[name]++; namesakes[name] > largestClass {
			return Roster{}, Problem{Reason: AllAlike, Count: largestClass, Detail: wholeName(child)}
		}
	}
	if len(e.Pupils) > largestClass {
		e.Warnings = append(e.Warnings, Problem{Reason: LargeClass, Count: len(e.Pupils)})
	}
	e.warnOfUnknown()
	return e.Roster, nil
}
