package guide

import (
	"time"

	"keyreef/engine"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

// cheerTime follows a move's last press. It also keeps one press too many out of the lesson.
const cheerTime = 800 * time.Millisecond

// step is the screen on which the guide shows some moves, and the child copies
// each. Nothing is scored. The right key counts at any moment, and Enter skips a move.
type step struct {
	*player.Player
	title   string
	moves   []move
	isCheck bool // of the bumps: one press each, and nothing is shown first
	then    func()
	keys    typing.Guide

	at      int // the present move
	guard   ui.Guard
	since   time.Duration // its start, or its last right press
	presses int
	misses  int  // since then
	named   bool // its character has been spoken
}

func newStep(p *player.Player, title string, lesson int, moves []move, then func()) *step {
	return &step{Player: p, title: title, moves: moves, then: then, keys: typing.Guide{
		Typist: typing.NewTypist(p.Desk, false), Hands: p.Course.Hands(), Known: typing.KeysOf(p.Desk.Layout, p.Course.Taught(lesson)),
	}}
}

func (s *step) begin(at int) {
	if at == len(s.moves) {
		s.Desk.Pop()
		s.then()
		return
	}
	s.at, s.guard, s.since = at, ui.NewGuard(s.Desk.Clock), s.Desk.Clock.Now()
	s.presses, s.misses, s.named = 0, 0, s.isCheck
	switch {
	case !s.isCheck:
		s.move().sayHow(s.Desk, s.keys.Hands)
	case at == 0:
		s.Desk.Say("guide.bumps")
	}
}

func (s *step) move() move { return s.moves[s.at] }

// needed returns how often the child presses the present move.
func (s *step) needed() int {
	switch {
	case s.isCheck:
		return 1
	case len(s.move().parts(s.Desk, s.keys.Hands)) > 1:
		return 2
	default:
		return 3
	}
}

func (s *step) moveIsDone() bool { return s.presses >= s.needed() }

func (s *step) Update(e ui.Event) {
	if s.moveIsDone() && s.at+1 < len(s.moves) && e.Kind == ui.Pressed && e.Rune == s.moves[s.at+1].types {
		s.begin(s.at + 1) // a child who knows what comes need not wait for the cheer
	}
	editKey, edits := editKeys[s.move().types]
	switch {
	case e.Back():
		s.Desk.Pop()
	case e.Kind == ui.Ticked && s.moveIsDone() && s.Desk.Clock.Reached(s.since+cheerTime):
		s.begin(s.at + 1)
	case edits && e.Is(editKey):
		if !e.Repeat {
			s.count()
			s.Desk.Play(sound.Right)
		}
	case e.Enter() && !s.guard.Blocks(e):
		s.skip()
	default:
		s.keys.Typist.Update(e, s)
		s.nameKey()
	}
}

func (s *step) skip() {
	if s.isCheck {
		s.begin(len(s.moves))
	} else {
		s.begin(s.at + 1)
	}
}

// nameKey speaks the character, once the words about its finger have had their time.
func (s *step) nameKey() {
	const wordsTime = 7 * time.Second
	if _, edits := editKeys[s.move().types]; !edits && !s.named && s.Desk.SoundOn && (s.presses > 0 || s.Desk.Clock.Reached(s.since+wordsTime)) {
		s.named = true
		s.Desk.Spell(s.move().types)
	}
}

// Wants makes the step a typing.Target.
func (s *step) Wants(r rune) bool { return r == s.move().types }

// Type has a wrong stroke ignored, so that it gets no sound and no mark.
func (s *step) Type(stroke engine.Stroke) engine.Outcome {
	if !s.Wants(stroke.Rune) {
		s.misses++
		return engine.Ignored
	}
	s.count()
	return engine.Right
}

func (s *step) count() {
	if !s.moveIsDone() {
		s.presses, s.misses, s.since = s.presses+1, 0, s.Desk.Clock.Now()
	}
}
