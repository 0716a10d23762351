package naming

import (
	"strconv"

	"keyreef/engine/course"
	"keyreef/kiosk/internal/summary"
	"keyreef/profiles"
)

// TaskKind names a kind of task.
func (p Phrases) TaskKind(kind profiles.TaskKind) string {
	if kind < profiles.LessonTask || kind > profiles.TestTask {
		return p.Get("tasks.task") // from a later release
	}
	return p.Get("tasks.kind-" + [...]string{"lesson", "words", "passage", "spelling", "test"}[kind])
}

// Task names a task by its kind and its subject.
func (p Phrases) Task(task profiles.Task, lessons *course.Course) string {
	name := p.TaskKind(task.Kind)
	if index, known := lessons.Index(task.Subject); task.Kind == profiles.LessonTask && known {
		return name + " " + strconv.Itoa(index+1)
	}
	if task.Kind == profiles.LessonTask || task.Subject == "" {
		return name
	}
	return name + " · " + task.Subject
}

// TaskCount says how many children have done a task.
func (p Phrases) TaskCount(task summary.Task) string {
	return p.Get("tasks.count", "Done", strconv.Itoa(len(task.Done)), "All", strconv.Itoa(len(task.Done)+len(task.NotDone)))
}
