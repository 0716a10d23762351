package player

import (
	"slices"

	"keyreef/profiles"
)

// TakeTasks hands a pupil what the teacher has set.
func (p *Player) TakeTasks(school *profiles.School) {
	p.Tasks, p.Stop = school.CurrentTasks(p.Pupil.ID), school.Stop(p.Pupil.Class)
	p.TestUnit = school.TestGoal(p.Pupil.Class).Unit
	p.TakeLists(school, p.WordLists)
}

// TakeLists hands a pupil the class's word lists. One that is queued for a later
// week is held back, and one that is set now comes first, as the games' words.
func (p *Player) TakeLists(school *profiles.School, lists []profiles.WordList) {
	all, thisWeek := school.Tasks(p.Pupil.Class), school.Calendar().ThisWeek()
	var set, others []profiles.WordList
	for _, list := range lists {
		uses := func(t profiles.Task) bool { return t.Subject == list.Title && !t.Ended }
		queued := func(t profiles.Task) bool { return uses(t) && t.Week > thisWeek }
		if slices.ContainsFunc(p.Tasks, uses) {
			set = append(set, list)
		} else if !slices.ContainsFunc(all, queued) {
			others = append(others, list)
		}
	}
	p.WordLists = slices.Concat(set, others)
}

// List returns the word list or passage of a task, unless it has been removed.
func (p *Player) List(task profiles.Task) (profiles.WordList, bool) {
	at := slices.IndexFunc(p.WordLists, func(list profiles.WordList) bool { return list.Title == task.Subject })
	if at < 0 {
		return profiles.WordList{}, false
	}
	return p.WordLists[at], true
}

// LastAllowed returns the index of the lesson at which the child has to stop. A stop
// never closes a lesson that the child has tried, or that the teacher has opened for them.
func (p *Player) LastAllowed() int {
	lessons := p.Course.Lessons()
	last := len(lessons) - 1
	for p.Stop > 0 && last >= p.Stop && p.Progress.Card(lessons[last].ID).Tries == 0 && !slices.Contains(p.Pupil.Opened, lessons[last].ID) {
		last--
	}
	return last
}

// IsHeld reports whether only the class's stop keeps the child from the next lesson.
func (p *Player) IsHeld() bool { return p.Stop > 0 && p.Current() > p.LastAllowed() }
