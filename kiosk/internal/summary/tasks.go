package summary

import (
	"slices"

	"keyreef/profiles"
)

// Task is a task, and how far the class has come with it.
type Task struct {
	profiles.Task
	Done, NotDone []string // the children's names
	Current       bool     // it is on some child's screen
}

// addTasks notes which of the class's tasks a child has done.
func (c *Class) addTasks(pupil Pupil, progress *profiles.Progress, current []profiles.Task) {
	for i := range c.Tasks {
		task := &c.Tasks[i]
		switch {
		case !task.IsFor(pupil.ID):
		case progress.HasDone(task.Task):
			task.Done = append(task.Done, pupil.Name)
		default:
			task.NotDone = append(task.NotDone, pupil.Name)
		}
		task.Current = task.Current || slices.ContainsFunc(current, func(t profiles.Task) bool { return t.ID == task.ID })
	}
}
