package profiles

import (
	"cmp"
	"slices"

	"keyreef/profiles/internal/record"
)

// Question is something that the records cannot settle, and a person must. Until
// it is answered nobody is hidden, and everyone can type.
type Question struct {
	ID         ID // the same on every station that knows the same
	Kind       QuestionKind
	Pupil      Pupil
	Other      Pupil // for SameChild
	OtherClass ID    // for WhichClass
}

// QuestionKind says what is asked.
type QuestionKind string

// The kinds of question.
const (
	// SameChild asks whether Pupil and Other are one child. On yes the child has
	// the name and class of Other, which is the later entry where that is known.
	SameChild QuestionKind = "double"
	// WhichClass asks whether a child who was entered in two classes is in
	// Pupil.Class now. On no they move to OtherClass.
	WhichClass QuestionKind = "class"
	// ErasedElsewhere asks whether to erase a child who looks like one that was
	// erased on another station, or who is in a class that was.
	ErasedElsewhere QuestionKind = "erased"
)

// Questions returns all that waits for a person. Doubles come first, so that no
// child is erased while some of their runs may still be under another name.
func (s *School) Questions() []Question { return slices.Clone(s.questions()) }

// Doubtful returns the pairs of pupils who may be one child.
func (s *School) Doubtful() (pairs []Pair) {
	for _, q := range s.questions() {
		if q.Kind == SameChild {
			pairs = append(pairs, Pair{q.Pupil, q.Other})
		}
	}
	return pairs
}

// Answer settles a question for the whole school. It reports whether it was open.
func (s *School) Answer(question ID, yes bool) bool {
	at := slices.IndexFunc(s.questions(), func(q Question) bool { return q.ID == question })
	if at < 0 {
		return false
	}
	q := s.questions()[at]
	pupil := s.pupils[q.Pupil.ID]
	switch {
	case q.Kind == SameChild && yes:
		s.change(s.joining(q.Pupil, q.Other, q.Other)...)
	case q.Kind == SameChild:
		s.KeepApart(q.Pupil.ID, q.Other.ID)
	case q.Kind == WhichClass:
		class := q.OtherClass
		if yes {
			class = q.Pupil.Class
		}
		s.change(pupil.edits(record.Pupil, description{}, description{tagClass: record.IDs(class)})...)
	case yes:
		records := pupilErasures(pupil)
		if class := s.classOf(pupil); len(class.living()) == 0 && len(s.members[class]) == 1 {
			records = append(records, s.classErasures(class)...) // the last child takes the class's word lists along
		}
		s.change(records...)
	default:
		s.change(keep(pupil.livingIDs(), s.erasuresNear(pupil, s.lookalikes().of(pupil)))...)
	}
	return true
}

// keep returns the records which say that these erasures do not mean a pupil.
func keep(pupil, erasures []ID) (records []Record) {
	for _, id := range pupil {
		if len(erasures) > 0 {
			records = append(records, link(record.Kept, id, sortedIDs(erasures)...))
		}
	}
	return records
}

func (s *School) findQuestions() []Question {
	var doubles, classes, erased []Question
	lookalikes, holders := s.lookalikes(), s.schoolIDHolders()
	for _, e := range s.pupils.all() {
		pupil, shown := s.shown(e)
		if !shown {
			continue
		}
		similar := lookalikes.of(e)
		for _, older := range s.possibleDoubles(e, similar, holders) {
			if first, shown := s.shown(older); shown {
				doubles = append(doubles, newQuestion(Question{Kind: SameChild, Pupil: first, Other: pupil}))
			}
		}
		if _, exists := s.Class(e.otherClass); exists {
			classes = append(classes, newQuestion(Question{Kind: WhichClass, Pupil: pupil, OtherClass: e.otherClass}))
		}
		if len(s.erasuresNear(e, similar)) > 0 {
			erased = append(erased, newQuestion(Question{Kind: ErasedElsewhere, Pupil: pupil}))
		}
	}
	for _, questions := range [][]Question{doubles, classes, erased} {
		slices.SortFunc(questions, func(a, b Question) int {
			return cmp.Or(cmp.Compare(sortKey(a.Pupil), sortKey(b.Pupil)), a.ID.Compare(b.ID))
		})
	}
	return slices.Concat(doubles, classes, erased)
}

// newQuestion gives a question the id that follows from what it asks.
func newQuestion(q Question) Question {
	about := record.Value(q.Kind) + record.IDs(q.Other.ID)
	if q.Kind == WhichClass {
		about += record.IDs(q.Pupil.Class, q.OtherClass)
	}
	q.ID = record.Derived(0, q.Pupil.ID, record.Fields{}.With(0, about)).ID()
	return q
}

// schoolIDHolders returns how many living pupils have each school id.
func (s *School) schoolIDHolders() map[string]int {
	holders := map[string]int{}
	for _, pupil := range s.pupils.all() {
		var ids []string
		for _, entry := range pupil.living() {
			ids = append(ids, entry.schoolID)
		}
		for _, id := range distinct(ids) {
			holders[id]++
		}
	}
	return holders
}

// enteredAfter returns the pupils whom an import could not tell from this one.
func (s *School) enteredAfter(pupil *entity) (older []*entity) {
	for _, entry := range pupil.entries {
		if other := s.pupils[entry.maybe]; other != nil && other != pupil && !slices.Contains(older, other) {
			older = append(older, other)
		}
	}
	return older
}

// possibleDoubles returns those whom a pupil may be a later entry of. Of each pair
// only one is the later, so that it is asked about once.
func (s *School) possibleDoubles(pupil *entity, similar []*entity, holders map[string]int) []*entity {
	named := s.enteredAfter(pupil)
	candidates := slices.Concat(named, slices.DeleteFunc(slices.Clone(similar), func(other *entity) bool {
		return other.erased || slices.Contains(named, other) || !s.inDoubt(pupil, other, holders)
	}))
	return slices.DeleteFunc(candidates, func(other *entity) bool {
		if other.erased || knownApart(pupil, other) {
			return true
		}
		if later, earlier := slices.Contains(named, other), slices.Contains(s.enteredAfter(other), pupil); later != earlier {
			return earlier
		}
		return cmp.Or(compareNumbered(s.className(pupil), s.className(other)), pupil.id().Compare(other.id())) < 0
	})
}

func (s *School) className(pupil *entity) string {
	if class := s.classOf(pupil); class != nil {
		return string(class.values[tagName])
	}
	return ""
}

// inDoubt reports whether two pupils have half of what would make them one. Across
// classes a school id counts only if nobody else has it: it may be a register number.
func (s *School) inDoubt(a, b *entity, holders map[string]int) bool {
	classmates := s.classmates(a, b)
	if id := sharedSchoolID(a, b); id != "" && (classmates || holders[id] == 2) && anyPair(a.names(), b.names(), halfAName) {
		return true
	}
	present := func(e *entity) name { return newName(string(e.values[tagName]), string(e.values[tagLastName])) }
	return classmates && alike(present(a), present(b))
}

// erasuresNear returns the erasures that may have meant a pupil, and that nobody
// has answered for: those of one of their ids, of a lookalike, or of their class.
func (s *School) erasuresNear(pupil *entity, similar []*entity) []ID {
	var answered []ID
	for _, id := range pupil.ids() {
		answered = append(answered, s.kept[id]...)
	}
	erasures := append(pupil.erasures(), s.classErasuresOver(pupil)...)
	for _, other := range append(s.enteredAfter(pupil), similar...) {
		// A pupil who was entered after an erasure may be that child, put back. So a
		// second erasure, by someone who had not heard of the first, may mean them.
		if other.erased && (!knownApart(pupil, other) || overlap(answered, other.erasures())) {
			erasures = append(erasures, other.erasures()...)
		}
	}
	return slices.DeleteFunc(erasures, func(erasure ID) bool { return slices.Contains(answered, erasure) })
}

// classErasuresOver returns the erasures of a pupil's class. A class may have
// several ids, and one that was only a trial does not count against the others.
func (s *School) classErasuresOver(pupil *entity) (erasures []ID) {
	for _, class := range s.classOf(pupil).entries {
		if slices.ContainsFunc(pupil.living(), func(e *entry) bool { return e.class == class.id }) {
			if !class.erased {
				return nil
			}
			erasures = append(erasures, class.erasures...)
		}
	}
	return erasures
}
