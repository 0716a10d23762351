package profiles

import (
	"cmp"
	"maps"
	"slices"

	"keyreef/profiles/internal/record"
)

// TaskKind is what a task asks a child to do.
type TaskKind int

// The kinds of task. Their numbers are stored.
const (
	LessonTask TaskKind = iota
	WordsTask
	PassageTask
	SpellingTask
	TestTask
)

// Task is something that a teacher has set. It stands until the teacher ends it,
// or a later week brings the child another of its kind. Its runs carry its ID.
type Task struct {
	ID      ID
	Kind    TaskKind
	Subject string            // a lesson's id, or a list's title, which outlasts an edit of the list
	Options map[string]string // whatever else its kind needs
	Parts   int               // how many finished runs make it done; 0 is read as 1
	Pupils  []ID              // whom it is for; none for the whole class
	Wait    int               // how many weeks after it was set it begins

	Week  int // the index in the Calendar of the week in which it begins
	Ended bool
}

// IsFor reports whether a task of a child's class is meant for them.
func (t Task) IsFor(pupil ID) bool { return len(t.Pupils) == 0 || slices.Contains(t.Pupils, pupil) }

// Tags of a task, after tagCounter. A task for some children is a record for each,
// which that child owns. A record with only tagTaskID and tagEnded ends the task.
const (
	tagTaskID      record.Tag = 1
	tagTaskKind    record.Tag = 2
	tagTaskSubject record.Tag = 3
	tagOptionName  record.Tag = 4 // repeated, each before its value
	tagOptionValue record.Tag = 5
	tagParts       record.Tag = 6
	tagSetIn       record.Tag = 7 // a mark
	tagWait        record.Tag = 8
	tagEnded       record.Tag = 9
)

// SetTask gives a class, or some of its children, a task, and returns its new ID.
// The ID, Week and Ended that are given are not read.
func (s *School) SetTask(class ID, task Task) ID {
	task.ID = NewID()
	fields := record.Fields{}.With(tagCounter, counterAfter(s.taskRecords(class))).With(tagTaskID, record.IDs(task.ID)).
		With(tagTaskKind, number(int(task.Kind))).With(tagTaskSubject, record.Value(task.Subject)).With(tagParts, number(task.Parts)).
		With(tagSetIn, record.IDs(s.Calendar().LatestMark())).With(tagWait, number(task.Wait))
	for _, name := range slices.Sorted(maps.Keys(task.Options)) {
		fields = fields.With(tagOptionName, record.Value(name)).With(tagOptionValue, record.Value(task.Options[name]))
	}
	var records []Record
	if e, ok := s.classes.living(class); ok && len(task.Pupils) == 0 {
		records = append(records, record.New(record.Task, NewID(), e.id(), fields))
	}
	for _, pupil := range task.Pupils {
		if e, ok := s.pupil(pupil); ok {
			records = append(records, record.New(record.Task, NewID(), e.id(), fields))
		}
	}
	s.change(records...)
	return task.ID
}

// EndTasks takes tasks of a class off the children's screens. Their results stay.
func (s *School) EndTasks(class ID, tasks ...ID) {
	var ends []Record
	for _, r := range s.taskRecords(class) {
		if id := r.Field(tagTaskID); slices.Contains(tasks, id.ID()) && r.Field(tagEnded) == "" {
			ends = append(ends, record.New(record.Task, NewID(), r.Owner(), record.Fields{}.With(tagTaskID, id).With(tagEnded, flag(true))))
		}
	}
	s.change(ends...)
}

// Tasks returns every task of a class and of the children now in it: past, present
// and queued, in the order in which they begin.
func (s *School) Tasks(class ID) []Task {
	var tasks []Task
	calendar, ended := s.Calendar(), map[ID]bool{}
	for _, r := range s.taskRecords(class) {
		id := r.Field(tagTaskID).ID()
		if r.Field(tagEnded) != "" {
			ended[id] = true
			continue
		}
		at := slices.IndexFunc(tasks, func(t Task) bool { return t.ID == id })
		if at < 0 {
			at, tasks = len(tasks), append(tasks, decodeTask(r, calendar))
		}
		if pupil, own := s.pupil(r.Owner()); own {
			tasks[at].Pupils = sortedIDs(append(tasks[at].Pupils, pupil.id()))
		}
	}
	for i := range tasks {
		tasks[i].Ended = ended[tasks[i].ID]
	}
	slices.SortStableFunc(tasks, func(a, b Task) int { return cmp.Compare(a.Week, b.Week) })
	return tasks
}

// CurrentTasks returns the tasks that a child has now, done or not, the newest first.
func (s *School) CurrentTasks(pupil ID) []Task {
	child, ok := s.Pupil(pupil)
	if !ok {
		return nil
	}
	var current []Task
	thisWeek, latest := s.Calendar().ThisWeek(), map[TaskKind]int{}
	for _, task := range slices.Backward(s.Tasks(child.Class)) {
		if task.IsFor(child.ID) && !task.Ended && task.Week <= thisWeek && task.Week >= latest[task.Kind] {
			current, latest[task.Kind] = append(current, task), task.Week
		}
	}
	return current
}

func (s *School) taskRecords(class ID) []Record {
	e, ok := s.classes.living(class)
	if !ok {
		return nil
	}
	return s.counted(record.Task, func(owner ID) bool {
		pupil, isPupil := s.pupil(owner)
		return s.classes[owner] == e || isPupil && s.classOf(pupil) == e
	})
}

func decodeTask(r Record, calendar Calendar) Task {
	task := Task{
		ID: r.Field(tagTaskID).ID(), Kind: TaskKind(r.Field(tagTaskKind).Int()), Subject: string(r.Field(tagTaskSubject)),
		Options: map[string]string{}, Parts: max(r.Field(tagParts).Int(), 1), Wait: max(r.Field(tagWait).Int(), 0),
	}
	task.Week = calendar.WeekOf(r.Field(tagSetIn).ID()) + task.Wait
	var name string
	for tag, value := range r.Fields() {
		switch tag {
		case tagOptionName:
			name = string(value)
		case tagOptionValue:
			task.Options[name] = string(value)
		}
	}
	return task
}

// PartsDone returns how many runs the child has finished for a task.
func (p *Progress) PartsDone(task ID) int { return p.taskRuns[task] }

// HasDone reports whether the child has done a task.
func (p *Progress) HasDone(task Task) bool { return p.PartsDone(task.ID) >= max(task.Parts, 1) }

// tagLastLesson, after tagCounter, is the number of the lesson at which a class stops.
const tagLastLesson record.Tag = 1

// StopAt keeps a class from going past a lesson, counted from 1. Zero lifts the stop.
func (s *School) StopAt(class ID, lesson int) {
	if e, ok := s.classes.living(class); ok && lesson != s.Stop(class) {
		fields := record.Fields{}.With(tagCounter, counterAfter(s.stops(e))).With(tagLastLesson, number(lesson))
		s.change(record.New(record.Stop, NewID(), e.id(), fields))
	}
}

// Stop returns the number of the lesson at which a class stops, or 0.
func (s *School) Stop(class ID) int {
	stops := s.stops(s.classes[class])
	if len(stops) == 0 {
		return 0
	}
	return max(stops[len(stops)-1].Field(tagLastLesson).Int(), 0)
}

func (s *School) stops(class *entity) []Record {
	return s.counted(record.Stop, func(owner ID) bool { return class != nil && s.classes[owner] == class })
}
