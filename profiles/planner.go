package profiles

import "slices"

// movedTogether is how many names from one other class show that its children are
// moving up. Fewer may be namesakes.
const movedTogether = 3

// PlanImport tells who each row of a roster is, for the class of that name.
//
// A row is a child who has its school id and its name, in any class, or else the
// one child in the class with its name. Half a name under one id is a doubt, and
// an id alone is nothing. Two rows with one name and no id are two children.
func (s *School) PlanImport(className string, roster []Enrolment) ImportPlan {
	p := planner{school: s, plan: ImportPlan{ClassName: className, Rows: make([]PlannedRow, len(roster))}, claimed: map[ID]bool{}}
	if class, ok := s.ClassNamed(className); ok {
		p.plan.Class = class.ID
	}
	p.readRows(roster)
	p.readPupils()

	// From the surest sign to the weakest.
	p.claimByID(p.inClass, func(string) func(a, b name) bool { return oneName })
	p.claimByID(p.elsewhere, identifies)
	p.claimByName(func(c candidate) []string { return []string{c.name.exact} }, func(n name) string { return n.exact })
	p.claimByName(candidate.spellings, func(n name) string { return n.spelled })
	p.claimByShortName()
	p.doubtByID()
	p.doubtNamesakes()
	p.findMovesByName()
	p.listRemovals()
	return p.plan
}

// planner matches the rows of one roster with a school's children.
type planner struct {
	school             *School
	plan               ImportPlan
	rows               []row // all but the repeats
	inClass, elsewhere []candidate
	claimed            map[ID]bool // pupils whom a row is, or may be
}

type row struct {
	*PlannedRow
	name     name
	schoolID string
}

func (r row) open() bool { return r.Pupil.IsZero() && r.Maybe.IsZero() }

type candidate struct {
	Pupil
	entity   *entity
	name     name
	schoolID string
}

// spellings knows a child by what they were called before the teacher corrected it, too.
func (c candidate) spellings() (spellings []string) {
	for _, n := range c.entity.names() {
		spellings = append(spellings, n.spelled)
	}
	return distinct(spellings)
}

func (c candidate) schoolIDs() (ids []string) {
	for _, entry := range c.entity.living() {
		ids = append(ids, entry.schoolID)
	}
	return distinct(ids)
}

// disagrees reports whether a row and a child have different school ids.
func (r row) disagrees(c candidate) bool {
	return r.schoolID != "" && c.schoolID != "" && r.schoolID != c.schoolID
}

// index groups values under each of their keys but the empty one.
func index[T any](values []T, keys func(T) []string) map[string][]T {
	groups := map[string][]T{}
	for _, value := range values {
		for _, key := range keys(value) {
			if key != "" {
				groups[key] = append(groups[key], value)
			}
		}
	}
	return groups
}

func (p *planner) readRows(roster []Enrolment) {
	seen := map[[2]string]bool{}
	for i, enrolment := range roster {
		r := row{&p.plan.Rows[i], newName(enrolment.FirstName, enrolment.LastName), plain(enrolment.SchoolID)}
		key := [2]string{r.schoolID, r.name.spelled}
		*r.PlannedRow = PlannedRow{Enrolment: enrolment, repeat: r.schoolID != "" && seen[key]}
		if seen[key] = true; !r.repeat {
			p.rows = append(p.rows, r)
		}
	}
}

func (p *planner) readPupils() {
	for _, class := range p.school.Classes() {
		for _, pupil := range p.school.Pupils(class.ID) {
			c := candidate{pupil, p.school.pupils[pupil.ID], nameOf(pupil), plain(pupil.SchoolID)}
			if class.ID == p.plan.Class {
				p.inClass = append(p.inClass, c)
			} else {
				p.elsewhere = append(p.elsewhere, c)
			}
		}
	}
}

// free returns those of the candidates whom no row has taken, and who fit.
func (p *planner) free(candidates []candidate, fit func(candidate) bool) []candidate {
	return slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return p.claimed[c.ID] || !fit(c) })
}

func (p *planner) claim(r row, c candidate) {
	r.Pupil, r.Known, p.claimed[c.ID] = c.ID, c.Class == p.plan.Class, true
	if !r.Known {
		r.From = c.Class
	}
}

func (p *planner) doubt(r row, c candidate) { r.Maybe, p.claimed[c.ID] = c.ID, true }

func (p *planner) claimByID(candidates []candidate, sameName func(schoolID string) func(a, b name) bool) {
	byID := index(candidates, candidate.schoolIDs)
	for _, r := range p.rows {
		found := p.free(byID[r.schoolID], func(c candidate) bool { return anyPair([]name{r.name}, c.entity.names(), sameName(r.schoolID)) })
		if r.open() && len(found) > 0 {
			p.claim(r, found[0])
		}
	}
}

// claimByName lets a name that is unique on both sides win over a shifted number.
// Namesakes pair off in order, as long as their ids do not disagree.
func (p *planner) claimByName(namesOf func(candidate) []string, spelling func(name) string) {
	pupils := index(p.inClass, namesOf)
	rows := index(p.rows, func(r row) []string { return []string{spelling(r.name)} })
	for _, r := range p.rows {
		key := spelling(r.name)
		unique := len(pupils[key]) == 1 && len(rows[key]) == 1
		if found := p.free(pupils[key], func(c candidate) bool { return unique || !r.disagrees(c) }); r.open() && len(found) > 0 {
			p.claim(r, found[0])
		}
	}
}

// claimByShortName knows "Mia" or "Mia W." as Mia Weber, if neither could be anybody else.
func (p *planner) claimByShortName() {
	open := slices.DeleteFunc(slices.Clone(p.rows), func(r row) bool { return !r.open() })
	rows := index(open, func(r row) []string { return []string{r.name.first} })
	pupils := index(p.free(p.inClass, func(candidate) bool { return true }), func(c candidate) []string { return []string{c.name.first} })
	fit := func(r row, c candidate) bool { return oneName(r.name, c.name) && !r.disagrees(c) }
	for _, r := range open {
		found := slices.DeleteFunc(slices.Clone(pupils[r.name.first]), func(c candidate) bool { return !fit(r, c) })
		if len(found) == 1 && !slices.ContainsFunc(rows[r.name.first], func(other row) bool { return other != r && fit(other, found[0]) }) {
			p.claim(r, found[0])
		}
	}
}

// doubtByID asks about one id with half a name: a new surname, or a twin.
func (p *planner) doubtByID() {
	byID := index(slices.Concat(p.inClass, p.elsewhere), candidate.schoolIDs)
	for _, r := range p.rows {
		found := p.free(byID[r.schoolID], func(c candidate) bool {
			return (c.Class == p.plan.Class || len(byID[r.schoolID]) == 1) && anyPair([]name{r.name}, c.entity.names(), halfAName)
		})
		if r.open() && len(found) > 0 {
			p.doubt(r, found[0])
		}
	}
}

// doubtNamesakes asks about a row that has the name of a classmate who is on no other.
func (p *planner) doubtNamesakes() {
	pupils := index(p.inClass, candidate.spellings)
	for _, r := range p.rows {
		if found := p.free(pupils[r.name.spelled], func(candidate) bool { return true }); r.open() && len(found) > 0 {
			p.doubt(r, found[0])
		}
	}
}

// findMovesByName finds children of other classes where no school id tells.
func (p *planner) findMovesByName() {
	pupils := index(p.elsewhere, func(c candidate) []string { return []string{c.name.spelled} })
	rows := index(p.rows, func(r row) []string { return []string{r.name.spelled} })
	byClass := map[ID][]row{}
	for _, r := range p.rows {
		found := p.free(pupils[r.name.spelled], func(c candidate) bool {
			if copied, known := p.school.pupil(r.Pupil); known {
				return slices.Contains(p.school.enteredAfter(copied), c.entity) && !knownApart(copied, c.entity)
			}
			return r.open() && (!r.disagrees(c) || registerNumber(r.schoolID) && registerNumber(c.schoolID))
		})
		if len(found) == 1 && len(rows[r.name.spelled]) == 1 && r.From.IsZero() {
			r.namesake = found[0].ID
			byClass[found[0].Class] = append(byClass[found[0].Class], r)
		}
	}
	for class, movers := range byClass {
		// First names recur by chance, so only full ones count in a small group.
		full := slices.DeleteFunc(slices.Clone(movers), func(r row) bool { return r.name.initialOnly })
		if len(full) >= movedTogether || len(movers) > 1 && 2*len(movers) > len(p.rows) {
			for _, r := range movers {
				r.From, r.Maybe, r.namesake = class, r.namesake, ID{}
			}
		}
	}
}

// listRemovals lists the class's children who are on no row, and may be on none.
func (p *planner) listRemovals() {
	missing := p.free(p.inClass, func(candidate) bool { return true })
	if len(missing) == 0 {
		return
	}
	inDoubt := map[ID]bool{}
	for _, pair := range p.school.Doubtful() {
		inDoubt[pair.A.ID] = inDoubt[pair.A.ID] || p.claimed[pair.B.ID]
		inDoubt[pair.B.ID] = inDoubt[pair.B.ID] || p.claimed[pair.A.ID]
	}
	for _, c := range missing {
		if !inDoubt[c.ID] {
			p.plan.Removals = append(p.plan.Removals, c.Pupil)
		}
	}
}
