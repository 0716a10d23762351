package writing

import (
	"strings"
	"time"
	"unicode/utf8"

	"keyreef/engine"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/guide"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

const (
	// timeToLook is how long a child may look for a planted slip before it is marked.
	timeToLook = 4 * time.Second
	// cheerTime is how long the guide cheers a mended line.
	cheerTime = time.Second
	// laneRoom is how many characters show in a lane, where a whole sentence would be tiny.
	laneRoom = 24
)

// Lesson is a try at an editing lesson.
type Lesson struct {
	Title  string
	Lines  []engine.Line
	Taught string // the keys to show in colour
	Search bool   // the child looks for each slip before it is marked

	Finished func(*engine.Run)
	Left     func(*engine.Run) // called if the try ends early
}

// mending is the screen of an editing lesson: the line as it should be, and
// beneath it the line as it stands.
type mending struct {
	*player.Player
	lesson Lesson
	edit   *engine.Edit
	typist *typing.Typist
	helper *guide.Helper
	reader typing.Reader
	room   int // characters in the longest line

	lineSince time.Duration
	touched   bool // a key has been pressed on this line
}

// NewMending returns the screen of an editing lesson.
func NewMending(p *player.Player, lesson Lesson) ui.Screen {
	m := &mending{
		Player: p, lesson: lesson, edit: engine.NewEdit(lesson.Lines),
		typist: typing.NewTypist(p.Desk, p.Settings.Slips), lineSince: p.Desk.Clock.Now(),
	}
	m.helper = guide.NewHelper(p.Desk, newGuide(p, m.typist, lesson.Taught))
	for _, line := range lesson.Lines {
		const forSlips = 4
		m.room = max(m.room, utf8.RuneCountInString(line.Want)+forSlips)
	}
	if !p.Desk.WordsFirst {
		p.Desk.Say("writing.mend")
	}
	return m
}

// Wants and Type make the lesson a typist's target.
func (m *mending) Wants(r rune) bool {
	next, waiting := m.edit.Next()
	return waiting && next == r
}

func (m *mending) Type(stroke engine.Stroke) engine.Outcome {
	line := m.edit.Line()
	outcome := m.edit.Type(stroke)
	if m.touched = m.edit.Line() == line; !m.touched {
		m.lineSince = stroke.At
		m.Desk.Play(sound.Star)
	}
	return outcome
}

func (m *mending) Update(e ui.Event) {
	// To the typist, Backspace and Enter are keys like any other.
	if stroke, writes := strokeOf(e); writes {
		e.Rune = stroke
	} else {
		e.Rune = 0
	}
	m.typist.Update(e, m)
	if next, waiting := m.edit.Next(); waiting && !m.isSearching() {
		m.helper.Watch(len(m.edit.Typed()), next)
	}
	switch {
	case m.edit.Finished() && e.Kind != ui.Closed:
		m.lesson.Finished(m.edit.Run())
	case e.Kind == ui.Closed:
		m.lesson.Left(m.edit.Run())
	case e.Back():
		m.lesson.Left(m.edit.Run())
		m.Desk.Pop()
	case e.Kind == ui.Ticked:
		m.reader.Follow(m.Desk, m.want(), m.edit.RightLength())
	}
}

// isSearching reports whether the child is still left to find the slip alone.
func (m *mending) isSearching() bool {
	next, _ := m.edit.Next()
	return next == engine.Backspace && m.lesson.Search && !m.touched && !m.Desk.Clock.Reached(m.lineSince+timeToLook)
}

func (m *mending) want() []rune {
	if m.edit.Finished() {
		return []rune{}
	}
	return []rune(m.edit.Lines()[m.edit.Line()].Want)
}

func (m *mending) Draw(c canvas.Canvas) {
	desk, clock := m.Desk, m.Desk.Clock
	done := strings.Repeat("✓", m.edit.Line()) + strings.Repeat("·", len(m.edit.Lines())-m.edit.Line())
	hints, room := []ui.Hint{desk.Hint(ui.KeyEsc, "common.back")}, m.room
	if ui.InLane(c) {
		hints = nil
		if c.Sharp() {
			room = min(room, laneRoom)
		}
	}
	c = desk.Page(c, m.lesson.Title, done, hints...)

	next, _ := m.edit.Next()
	labelNext(c, next)
	sheet := typing.Sheet{Typed: m.edit.Typed(), Model: m.want(), ModelAt: m.edit.RightLength(), Room: room}
	pose, words := art.Pointing, "writing.go-on"
	switch {
	case m.isSearching():
		pose, words, next = art.Thinking, "writing.find", 0
	case next == engine.Backspace:
		sheet.Slip, sheet.Pointer, words = m.edit.RightLength()+1, true, "writing.take-back"
	case next == engine.Enter:
		sheet.Pointer, words = true, "writing.end-line"
	default:
		sheet.Pointer = true
	}
	if m.edit.Line() > 0 && !desk.Theme.LessMotion && !clock.Reached(m.lineSince+cheerTime) {
		pose = art.Cheering
	}
	ui.Name(c.Rows(0, 1), desk.Text.Get(words), desk.Theme.Text)
	paper, keyboard := arrange(c.Rows(1, c.Height-1))
	sheet.Draw(withGuide(paper, desk, pose), &desk.Theme)
	if m.Settings.Keyboard == profiles.KeyboardNever && next != engine.Backspace && next != engine.Enter {
		m.helper.Keys().DrawHands(keyboard, next)
	} else {
		drawKey(keyboard, m.helper.Keys(), next)
	}
	m.typist.DrawCapsLockHint(c)
}
