package guide

import (
	"time"

	"keyreef/engine"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

const (
	sceneTime = 1300 * time.Millisecond
	// homeTime is how long the finger rests at home after a right press.
	homeTime = 400 * time.Millisecond
	// replayAfter is the wait after which the guide shows the move once more. Then the screen is still.
	replayAfter = 10 * time.Second
)

// scene is what a step shows at one moment.
type scene struct {
	words  string // the id of a message
	pose   art.Pose
	part   int  // the key of the move whose turn it is
	atHome bool // its finger is marked, and on its home key
	house  bool // "back home"
	yours  bool // it is the child's turn
}

// demonstration returns the scenes in which the guide shows a move.
func demonstration(parts []part, hands layout.Hands) []scene {
	last := len(parts) - 1
	home := scene{words: "guide.home", pose: art.Pointing, part: last, atHome: true, house: true}
	finger := scene{words: "guide.finger", pose: art.Waving, atHome: true}
	switch {
	case last == 0 && hands.HomeOf(parts[0].Code) == parts[0].Code:
		return []scene{finger, {words: "guide.press", pose: art.Pointing}}
	case last == 0:
		return []scene{finger, {words: "guide.reach", pose: art.Pointing}, home}
	}
	var scenes []scene
	for i := range parts {
		scenes = append(scenes, scene{words: wordsFor(parts, i), pose: art.Pointing, part: i})
	}
	return append(scenes, home)
}

func wordsFor(parts []part, at int) string {
	switch {
	case parts[at].held:
		return "guide.hold"
	case at == 0:
		return "guide.tap-first"
	default:
		return "guide.then"
	}
}

func (s *step) scene(parts []part) scene {
	clock := s.Desk.Clock
	if s.moveIsDone() || s.presses > 0 && !clock.Reached(s.since+homeTime) {
		return scene{words: "guide.good", pose: art.Cheering, part: len(parts) - 1, atHome: true, yours: true}
	}
	yours := scene{words: "guide.you", pose: art.Pointing, part: turnOf(parts, s.Desk), yours: true}
	if s.isCheck {
		yours.words, yours.pose = "guide.bumps", art.Waving
	}
	if yours.part > 0 {
		yours.words = wordsFor(parts, yours.part)
	}
	if s.isCheck || yours.part > 0 || s.Desk.Theme.LessMotion {
		return yours
	}
	for _, start := range [...]time.Duration{0, replayAfter} {
		if start == 0 && s.presses > 0 {
			continue
		}
		if !clock.Reached(s.since + start) {
			break
		}
		for i, shown := range demonstration(parts, s.keys.Hands) {
			if !clock.Reached(s.since + start + time.Duration(i+1)*sceneTime) {
				return shown
			}
		}
	}
	return yours
}

func (s *step) Draw(c canvas.Canvas) {
	const largeRows, smallRows, largeWidth = 13, 6, 98
	desk, parts := s.Desk, s.move().parts(s.Desk, s.keys.Hands)
	now := s.scene(parts)
	inLane := ui.InLane(c)
	var hints []ui.Hint
	if !inLane {
		if s.move().types != engine.Enter {
			hints = append(hints, desk.Hint(ui.KeyEnter, "guide.skip"))
		}
		hints = append(hints, desk.Hint(ui.KeyEsc, "common.back"))
	}
	corner := s.Name
	if s.isCheck { // its title has the name
		corner = ""
	}
	c = desk.Page(c, s.title, corner, hints...)
	c.LabelPixels(canvas.Picture, "guide-step", 0, 0, 1, 1)

	top, rows := 0, smallRows
	if c.Width >= largeWidth && c.Height >= largeRows+typing.KeyboardRows+3 {
		top, rows = 1, largeRows
	} else if c.Height >= smallRows+typing.KeyboardRows+3 {
		top, rows = 1, smallRows+2
	}
	b := s.bubble(parts, now)
	if rows > smallRows && !inLane {
		b.words = desk.Text.Get(now.words)
	}
	b.draw(c.Middle(largeWidth, c.Height).Rows(top, rows))
	s.drawKeyboard(c.Rows(top+rows, c.Height-top-rows), parts, now)
	s.keys.Typist.DrawCapsLockHint(c)
}

func (s *step) bubble(parts []part, now scene) bubble {
	b := bubble{desk: s.Desk, keys: s.keys, pose: now.pose, colour: s.Desk.Theme.Panel, parts: parts, at: now.part, house: now.house}
	if s.isCheck {
		b.parts, b.at, b.isCheck = []part{{Press: layout.Press{Code: bumps[0]}}, {Press: layout.Press{Code: bumps[1]}}}, s.at, true
	} else {
		b.dots, b.filled, b.dotsHidden = s.needed(), s.presses, !now.yours
	}
	if s.moveIsDone() {
		b.at++
	}
	if len(s.move().presses) > 1 {
		b.makes = s.move().types
	}
	return b
}

func (s *step) drawKeyboard(c canvas.Canvas, parts []part, now scene) {
	keys, press := s.keys, parts[now.part].Press
	keys.AtHome, keys.Help = now.atHome, typing.MoreHelp
	if now.yours && helpAfter(s.Desk.Clock, s.since, s.misses) == typing.MostHelp {
		// A terminal does not report a held Shift, so in the end both keys are lit.
		keys.Help, press = typing.MostHelp, wholePress(parts, now.part)
	}
	switch {
	case s.moveIsDone():
		press = layout.Press{}
	case keys.Typist.CapsLockInTheWay():
		press = layout.Press{Code: input.KeyCapsLock}
	}
	keys.DrawKey(c, press)
}

// wholePress returns a part's press, or for a held key the press that it is held for.
func wholePress(parts []part, at int) layout.Press {
	for parts[at].held {
		at++
	}
	return parts[at].Press
}
