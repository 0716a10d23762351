package child

import (
	"slices"

	"keyreef/engine/course"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/guide"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/quiz"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// taskKind is how a child meets one kind of task that a teacher can set.
type taskKind struct {
	icon     string
	needList bool // the task goes when its list does
	// screen is pushed, and pops itself at the end. Runs saved meanwhile carry the task's id.
	screen func(*player.Player, profiles.Task) ui.Screen
}

func taskKinds() map[profiles.TaskKind]taskKind {
	return map[profiles.TaskKind]taskKind{
		profiles.LessonTask:   {"map", false, setLesson},
		profiles.WordsTask:    {"words", true, setList},
		profiles.PassageTask:  {"passage", true, setList},
		profiles.SpellingTask: {"eye", true, quiz.NewSpelling},
		profiles.TestTask:     {"clock", false, quiz.NewTest},
	}
}

// lessonOf returns the index of a task's lesson. A child on another course does their own.
func lessonOf(p *player.Player, set profiles.Task) int {
	if index, known := p.Course.Index(set.Subject); known {
		return index
	}
	return min(p.Current(), p.LastAllowed())
}

// setLesson counts as practice for a child who has not reached the lesson, so it skips none.
func setLesson(p *player.Player, set profiles.Task) ui.Screen {
	j, index := &journey{Player: p}, lessonOf(p, set)
	t := j.wholeLesson(index, "")
	if j.isEditLesson(index) {
		t = j.editLesson(index)
	}
	t.text, t.renew, t.rematch = func() string { return p.Course.Text(index, p.Rand) }, nil, nil
	t.next = func() step { return step{"check", "result.next", p.Desk.Pop} }
	if index > j.Reached() {
		t.filed = filedAs(profiles.PracticeRun, practiceSubject)
	}
	return guide.NewTutor(p).Before(index, t.title, func() ui.Screen { return newExercise(p, t) })
}

// setList goes through a list or a passage, part by part.
func setList(p *player.Player, set profiles.Task) ui.Screen {
	list, _ := p.List(set)
	p.BorrowFor(list.Items...)
	t := (&journey{Player: p}).words(list)
	t.text = func() string {
		text, _ := course.ListText(list.Items, p.Progress.PartsDone(set.ID), p.Rand)
		return text
	}
	t.next = func() step { return step{"check", "result.next", p.Desk.Pop} }
	return newExercise(p, t)
}

// canShow reports whether this release knows a task's kind, and its list is still there.
func canShow(p *player.Player, set profiles.Task) bool {
	kind, known := taskKinds()[set.Kind]
	_, hasList := p.List(set)
	return known && (hasList || !kind.needList)
}

// ownTasks returns the tasks that can be shown, the oldest first.
func (j *journey) ownTasks() (tasks []profiles.Task) {
	for _, set := range slices.Backward(j.Tasks) {
		if canShow(j.Player, set) {
			tasks = append(tasks, set)
		}
	}
	return tasks
}

// today shows what the teacher has set, one task at a time, as a picture.
type today struct {
	*player.Player
	tasks  []profiles.Task
	chosen int
	said   string
}

func (j *journey) newToday() *today {
	t := &today{Player: j.Player, tasks: j.ownTasks()}
	t.chosen = max(t.firstOpen(), 0)
	return t
}

// firstOpen returns the index of the first task that is not done, or -1.
func (t *today) firstOpen() int {
	return slices.IndexFunc(t.tasks, func(set profiles.Task) bool { return !t.Progress.HasDone(set) })
}

func (t *today) isDone() bool { return t.Progress.HasDone(t.tasks[t.chosen]) }

func (t *today) Update(e ui.Event) {
	if !t.Doing.IsZero() { // back from a task
		if t.Doing = (profiles.ID{}); t.isDone() && t.firstOpen() >= 0 {
			t.chosen = t.firstOpen()
		}
	}
	set := t.tasks[t.chosen]
	switch {
	case e.Kind == ui.Closed:
	case e.Back(), t.TurnIsOver(), e.Enter() && t.isDone():
		t.Desk.Pop()
	case !canShow(t.Player, set): // a teacher has just removed its list
		t.Desk.Pop()
	case e.Enter():
		t.Doing = set.ID
		t.Desk.Push(taskKinds()[set.Kind].screen(t.Player, set))
	case e.Across() != 0:
		t.chosen = (t.chosen + e.Across() + len(t.tasks)) % len(t.tasks)
	case t.said != t.words():
		t.said = t.words()
		t.Desk.Say(t.said)
	}
}

func (t *today) words() string {
	if t.isDone() {
		return "tasks.well-done"
	}
	return "tasks.for-you"
}

func (t *today) Draw(c canvas.Canvas) {
	const sideWidth, cardWidth, cardRows = 26, 36, 16
	desk, pose, enter := t.Desk, art.Pointing, "map.start"
	if t.isDone() {
		pose, enter = art.Cheering, "result.map"
	}
	hints := []ui.Hint{desk.Hint(ui.KeyEnter, enter)}
	if len(t.tasks) > 1 {
		hints = append(hints, desk.Hint(ui.KeyAcross, "common.choose"))
	}
	if !t.isDone() {
		hints = append(hints, desk.Hint(ui.KeyEsc, "result.map"))
	}
	c = desk.Page(c, t.Name, t.SavedNote(), hints...)
	if c.Height >= cardRows+8 {
		desk.Scenery(c, 0)
	}
	c = c.Middle(min(c.Width, cardWidth+2*sideWidth), min(c.Height, cardRows+4))
	roomy := c.Height / cardRows // 1 or 0
	ui.Name(c.Rows(0, 1+roomy), desk.Text.Get(t.words()), desk.Theme.Text)
	c = c.Rows(1+2*roomy, c.Height-1-2*roomy)
	t.drawSteps(c.Rows(c.Height-1, 1))
	c = c.Rows(0, c.Height-1)

	card := c.Middle(min(cardWidth, c.Width), c.Height)
	t.drawCard(card)
	side := (c.Width - card.Width) / 2
	guide, key := desk.Theme.Skin.Guide(pose), ui.Icon("key-enter")
	if guide.Width > side || guide.Height > 2*c.Height {
		guide = desk.Theme.Skin.SmallGuide(pose)
	}
	if side >= max(guide.Width, key.Width) {
		ui.Place(c.Slice(0, 0, side, c.Height), guide)
		ui.Place(c.Slice(c.Width-side, 0, side, c.Height), key)
	}
}

// drawCard shows a task as the map would: a lesson by its keys, and the others by their icon.
func (t *today) drawCard(c canvas.Canvas) {
	set, face := t.tasks[t.chosen], canvas.Yellow
	picture := ui.Icon(taskKinds()[set.Kind].icon)
	if t.isDone() {
		picture, face = ui.Icon("check"), canvas.White
	}
	ui.Panel(c, face)
	above := c.Slice(1, 0, c.Width-2, c.Height-2)
	lesson := t.Course.Lessons()[lessonOf(t.Player, set)]
	switch {
	case set.Kind == profiles.LessonTask && !t.isDone() && lesson.Focus != "" && !lesson.Checkpoint:
		drawKeys(above, lesson)
	case picture.Height <= above.Height:
		ui.Place(above, picture.Scaled(2))
	default:
		ui.Place(above, picture)
	}
	c.Centre(c.Height-2, ui.Shorten(naming.In(t.Desk.Text).Task(set, t.Course), c.Width-2), canvas.Ink)
	if set.Parts > 1 && !t.isDone() {
		share := float64(t.Progress.PartsDone(set.ID)) / float64(set.Parts)
		ui.Meter(c.Slice(2, c.Height-3, c.Width-4, 1), share, canvas.Forest, canvas.White)
	}
}

func drawKeys(c canvas.Canvas, lesson course.Lesson) {
	if c.Sharp() {
		ui.Name(c.Inset(1, 1), lesson.Focus, canvas.Navy)
	} else {
		drawEmblem(c.Middle(c.Width, ui.BigRows), lesson)
	}
}

// drawSteps shows a box for each of several tasks, and a tick on those that are done.
func (t *today) drawSteps(c canvas.Canvas) {
	const pitch = 4
	if len(t.tasks) < 2 || pitch*len(t.tasks) > c.Width {
		return
	}
	c = c.Middle(pitch*len(t.tasks), 1)
	for i, set := range t.tasks {
		sign, face := " ", canvas.White
		if t.Progress.HasDone(set) {
			sign = "✓"
		}
		if i == t.chosen {
			face = canvas.Yellow
		}
		ui.Keycap(c, i*pitch, 0, sign, face)
	}
}
