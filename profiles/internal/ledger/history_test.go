package ledger_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/testschool"
)

// child is a made-up child as they really are.
type child struct {
	first, last, schoolID, class string
	left                         bool // and a teacher has erased them somewhere
}

// history is a school year. It knows the truth, which no station does.
type history struct {
	random   *rand.Rand
	children []*child
	ids      string // what the office's lists have: "school", "register" or "none"
	stations []*holder
	sticks   [2]*holder

	oldRule bool // the control: an erasure also takes lookalikes and the children of the class

	who       map[profiles.ID]*child
	confirmed map[profiles.ID]bool          // ids that were on the screen when a person erased them
	typed     map[profiles.ID][]profiles.ID // each run, and the ids of the child who typed it
	given     map[profiles.ID]bool          // ids whose joint runs a teacher has given to one half
	decided   map[profiles.ID]bool          // ids that a person has joined, parted or kept
}

var classNames = []string{"3a", "3b", "4a"}

func newHistory(random *rand.Rand, oldRule bool) *history {
	h := &history{
		random: random, oldRule: oldRule, ids: testschool.Pick(random, "school", "register", "none"),
		sticks: [2]*holder{newHolder(), newHolder()},
		who:    map[profiles.ID]*child{}, confirmed: map[profiles.ID]bool{},
		typed: map[profiles.ID][]profiles.ID{}, given: map[profiles.ID]bool{}, decided: map[profiles.ID]bool{},
	}
	for range 8 {
		h.newcomer()
	}
	stations := 4 + random.IntN(4)
	if random.IntN(10) == 0 {
		stations = 4 + random.IntN(27)
	}
	for range stations {
		h.stations = append(h.stations, newHolder())
	}
	for range 40 {
		h.step(testschool.Pick(random, h.stations...))
	}
	return h
}

// newcomer adds a child. One in five is a namesake, and one in five a twin.
func (h *history) newcomer() {
	n := len(h.children)
	c := &child{first: fmt.Sprintf("First%02d", n), last: fmt.Sprintf("Last%02d", n), schoolID: fmt.Sprint(1000 + n), class: testschool.Pick(h.random, classNames...)}
	if kin := h.random.IntN(5); n > 0 && kin < 2 {
		other := testschool.Pick(h.random, h.children...)
		if c.last = other.last; kin == 0 {
			c.first = other.first
		}
	}
	h.children = slices.Insert(h.children, h.random.IntN(n+1), c)
}

func (h *history) step(s *holder) {
	pupils := testschool.Everyone(s.School)
	choice := h.random.IntN(24)
	if len(pupils) == 0 || choice < 3 {
		h.importClass(s, testschool.Pick(h.random, classNames...))
		return
	}
	pupil := testschool.Pick(h.random, pupils...)
	switch choice {
	case 3:
		h.newcomer()
	case 4:
		testschool.Pick(h.random, h.children...).class = testschool.Pick(h.random, classNames...)
	case 5:
		s.change(func(school *profiles.School) {
			pupil.Class = testschool.Pick(h.random, school.Classes()...).ID
			school.UpdatePupil(pupil)
		})
	case 6: // by mistake, most often
		other := testschool.Pick(h.random, pupils...)
		h.decided[pupil.ID], h.decided[other.ID] = true, true
		s.change(func(school *profiles.School) { school.Join(pupil.ID, other.ID) })
	case 7:
		h.part(s, pupil)
	case 8:
		h.who[pupil.ID].left = true
		h.erase(s, pupil)
	case 9: // as a copy, or a trial
		h.erase(s, pupil)
	case 10:
		h.confirm(s, s.School.Pupils(pupil.Class)...)
		s.change(func(school *profiles.School) { school.EraseClass(pupil.Class) })
	case 11:
		h.editClass(s, pupil.Class)
	case 12:
		h.stations = append(h.stations, s.clone())
	case 13:
		h.sticks[h.random.IntN(2)].put(readReleased(h.releasedFile(s))...)
	case 14:
		if questions := s.School.Questions(); len(questions) > 0 {
			h.answer(s, testschool.Pick(h.random, questions...))
		}
	case 15, 16, 17, 18:
		run := s.progress(pupil.ID).Add(profiles.Run{Subject: "home"})
		h.typed[run.ID()] = s.School.Identities(pupil.ID)
		s.put(append(s.School.Matches(), run)...)
	default:
		h.sync(s, h.sticks[h.random.IntN(2)])
	}
}

func (h *history) roster(class string) (children []*child, rows []profiles.Enrolment) {
	for _, c := range h.children {
		if c.class == class && !c.left {
			id := map[string]string{"school": c.schoolID, "register": fmt.Sprint(len(rows) + 1)}[h.ids]
			children, rows = append(children, c), append(rows, profiles.Enrolment{FirstName: c.first, LastName: c.last, SchoolID: id})
		}
	}
	return children, rows
}

func (h *history) importInto(school *profiles.School, class string, move bool) {
	children, rows := h.roster(class)
	plan := school.PlanImport(class, rows)
	plan.Move = move
	for i, pupil := range school.ApplyImport(plan) {
		for _, id := range school.Identities(pupil.ID) {
			if h.who[id] == nil {
				h.who[id] = children[i]
			}
		}
	}
}

func (h *history) importClass(s *holder, class string) {
	s.change(func(school *profiles.School) { h.importInto(school, class, h.random.IntN(2) == 0) })
}

func (h *history) editClass(s *holder, id profiles.ID) {
	s.change(func(school *profiles.School) {
		class, _ := school.Class(id)
		class.Name, class.Settings.TurnMinutes = testschool.Pick(h.random, class.Name, "4a"), h.random.IntN(20)
		school.UpdateClass(class)
		school.AddWordList(id, testschool.Pick(h.random, "Week 1", "Week 2"), []string{"reef"})
	})
}

func (h *history) part(s *holder, pupil profiles.Pupil) {
	if halves, can := s.School.Halves(pupil.ID); can {
		for _, id := range s.School.Identities(pupil.ID) {
			h.given[id], h.decided[id] = true, true
		}
		s.change(func(school *profiles.School) { school.Part(pupil.ID, testschool.Pick(h.random, halves.A, halves.B).ID) })
	}
}

func (h *history) confirm(s *holder, pupils ...profiles.Pupil) {
	for _, pupil := range pupils {
		for _, id := range s.School.Identities(pupil.ID) {
			h.confirmed[id] = true
		}
	}
}

func (h *history) erase(s *holder, pupil profiles.Pupil) {
	h.confirm(s, pupil)
	s.change(func(school *profiles.School) { school.ErasePupil(pupil.ID) })
}

// answer answers as a teacher does who knows the children.
func (h *history) answer(s *holder, q profiles.Question) {
	c := h.who[q.Pupil.ID]
	yes := map[profiles.QuestionKind]bool{
		profiles.SameChild: c == h.who[q.Other.ID], profiles.WhichClass: h.random.IntN(2) == 0, profiles.ErasedElsewhere: c.left,
	}[q.Kind]
	if yes && q.Kind == profiles.ErasedElsewhere {
		h.confirm(s, q.Pupil)
	}
	h.decided[q.Pupil.ID] = h.decided[q.Pupil.ID] || q.Kind == profiles.ErasedElsewhere
	s.change(func(school *profiles.School) { school.Answer(q.ID, yes) })
}

func (h *history) sync(s, stick *holder) {
	s.put(stick.all()...)
	for _, q := range s.School.Questions() {
		if h.oldRule && q.Kind == profiles.ErasedElsewhere {
			s.change(func(school *profiles.School) { school.ErasePupil(q.Pupil.ID) })
		}
	}
	*stick = *s.clone()
}

// releasedFile returns the stick file of a station that was never updated. It has
// merged two imports of a class, and joined them with records that have no counter.
// Its runs name one id, and it has guessed a tombstone for someone on this station.
func (h *history) releasedFile(s *holder) (file []profiles.Record) {
	class := testschool.Pick(h.random, classNames...)
	for range 2 {
		school := profiles.NewSchool(nil)
		h.importInto(school, class, false)
		imported := school.TakeUnsaved()
		file = append(file, imported...)
		// Each import is also on a station of its own, which can erase its half unaware.
		h.stations = append(h.stations, newHolder())
		h.stations[len(h.stations)-1].put(imported...)
	}
	school := profiles.NewSchool(file)
	for _, match := range school.Matches() {
		file = append(file, record.Derived(record.Same, match.Owner(), record.Fields{}.With(record.TagOthers, match.Field(record.TagOthers))))
	}
	for _, pupil := range testschool.Everyone(school) {
		run := profiles.NewProgress(pupil.ID).Add(profiles.Run{Subject: "home"})
		file, h.typed[run.ID()] = append(file, run), school.Identities(pupil.ID)
	}
	guessed := testschool.Pick(h.random, testschool.Everyone(s.School)...)
	return append(file, testschool.Pick(h.random,
		record.Derived(record.ErasedPupil, guessed.ID, nil), record.Derived(record.ErasedClass, guessed.Class, nil)))
}

// settle carries both sticks round, answers every question on one station, and
// carries them round again.
func (h *history) settle() {
	round := func() {
		for _, s := range slices.Concat(h.stations, h.stations) {
			h.sync(s, h.sticks[0])
		}
	}
	h.sync(h.stations[0], h.sticks[1])
	round()
	for s := h.stations[0]; len(s.School.Questions()) > 0; {
		h.answer(s, s.School.Questions()[0])
	}
	round()
	h.sync(h.stations[0], h.sticks[1])
}
