package profiles

import (
	"maps"
	"slices"
)

// Only returns a copy that knows one class, its children and the questions that
// are about nobody else. It is for reading: a change brings the other classes back.
func (s *School) Only(class ID) *School {
	own, only := s.classes[class], s.Clone()
	only.classes, only.pupils = maps.Clone(s.classes), maps.Clone(s.pupils)
	maps.DeleteFunc(only.classes, func(_ ID, e *entity) bool { return e != own })
	maps.DeleteFunc(only.pupils, func(_ ID, e *entity) bool { return own == nil || s.classOf(e) != own })
	all, classes := s.questions, only.classes
	only.questions = func() []Question {
		return slices.DeleteFunc(slices.Clone(all()), func(q Question) bool {
			return q.Kind == WhichClass || classes[q.Pupil.Class] == nil || q.Kind == SameChild && classes[q.Other.Class] == nil
		})
	}
	return only
}

// ChangeOnly makes an edit, unless it would change another class or one of its
// children. Then it makes no part of it.
func (s *School) ChangeOnly(class ID, edit func(*School)) {
	own, trial := s.classes[class], s.Clone()
	edit(trial)
	for _, r := range trial.unsaved {
		about := s.classes[r.Owner()]
		if pupil := s.pupils[r.Owner()]; pupil != nil {
			about = s.classOf(pupil)
		}
		// Any change also writes down the matches so far, which changes nobody.
		if about != nil && about != own && !slices.Contains(s.unwritten, r) {
			return
		}
	}
	s.records, s.view, s.unsaved = trial.records, trial.view, append(s.unsaved, trial.unsaved...)
}
