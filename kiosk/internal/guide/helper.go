package guide

import (
	"time"

	"keyreef/input"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

const (
	// A child gets more help after a hesitation or one miss, and the most once stuck.
	hesitation  = 3 * time.Second
	stuckAfter  = 8 * time.Second
	stuckMisses = 3

	// For a stuck child the finger goes from its home to the key a few times. Then the screen is still.
	reaches   = 3
	reachTime = 700 * time.Millisecond
)

func helpAfter(clock *ui.Clock, since time.Duration, misses int) typing.Help {
	switch {
	case misses >= stuckMisses || clock.Reached(since+stuckAfter):
		return typing.MostHelp
	case misses > 0 || clock.Reached(since+hesitation):
		return typing.MoreHelp
	default:
		return typing.SomeHelp
	}
}

// Helper watches a child type, and gives more help the longer one character takes.
type Helper struct {
	desk *ui.Desk
	keys typing.Guide

	position  int
	next      rune
	since     time.Duration // the character has been next
	misses    int
	lastWrong input.Key
	help      typing.Help
	helpSince time.Duration
}

// NewHelper returns the helper for a text that has just appeared.
func NewHelper(desk *ui.Desk, keys typing.Guide) *Helper {
	return &Helper{desk: desk, keys: keys, since: desk.Clock.Now()}
}

// WaitFrom says that the text shows only from a later moment.
func (h *Helper) WaitFrom(moment time.Duration) { h.since = moment }

// Watch follows each event, after the typist has had it. Next may be engine.Backspace or engine.Enter.
func (h *Helper) Watch(position int, next rune) {
	if position != h.position || h.next != 0 && next != h.next {
		h.since, h.misses, h.help = h.desk.Clock.Now(), 0, typing.SomeHelp
	}
	h.position, h.next = position, next
	if wrong, isWrong := h.keys.Typist.Wrong(); isWrong && wrong != h.lastWrong {
		h.misses, h.lastWrong = h.misses+1, wrong
	}
	if help := helpAfter(h.desk.Clock, h.since, h.misses); help > h.help {
		h.help, h.helpSince = help, h.desk.Clock.Now()
		h.speak()
	}
}

func (h *Helper) speak() {
	_, edits := editKeys[h.next]
	if presses := moveFor(h.desk.Layout, h.next).presses; h.help == typing.MostHelp && len(presses) > 0 {
		code := presses[0].Code
		if !edits {
			code = h.keys.PressFor(h.next).Code
		}
		h.desk.Say("guide.say-finger", "Finger", fingerName(h.desk, h.keys.Hands, code))
	} else if !edits {
		h.desk.Spell(h.next)
	}
}

// Help returns how much help the child gets now.
func (h *Helper) Help() typing.Help { return h.help }

// Keys returns the keyboard and hands with that much help.
func (h *Helper) Keys() typing.Guide {
	keys, clock := h.keys, h.desk.Clock
	keys.Help = h.help
	if h.help == typing.MostHelp && !h.desk.Theme.LessMotion && clock.Now() < h.helpSince+2*reaches*reachTime {
		keys.AtHome = clock.Beat(h.helpSince, reachTime)%2 == 0
	}
	return keys
}

// DrawGuide draws the guide with the hand and the keys for the next character. It needs four rows.
func (h *Helper) DrawGuide(c canvas.Canvas) {
	const widest = 64
	parts := moveFor(h.desk.Layout, h.next).parts(h.desk, h.keys.Hands)
	if len(parts) == 0 {
		return
	}
	c.LabelPixels(canvas.Picture, "guide-help", 0, 0, 1, 1)
	b := bubble{desk: h.desk, keys: h.keys, pose: art.Pointing, colour: canvas.Yellow, parts: parts, at: turnOf(parts, h.desk)}
	if h.desk.Theme.Cursor == b.colour { // the key must stand out
		b.colour = h.desk.Theme.Panel
	}
	b.draw(c.Middle(widest, c.Height))
}
