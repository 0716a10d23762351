package arcade

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"keyreef/engine/games/bubbles"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

// longestBubbleWord lets two words fit side by side on the smallest display.
const longestBubbleWord = 5

// bubblesScene is the sea, from its floor to the sky.
type bubblesScene struct {
	*bubbles.Game
	setup
	typist *typing.Typist
	widest int // of the texts, in letter pixels
	state  bubbles.State
	bursts []burst
}

// burst is a bubble that has just gone.
type burst struct {
	bubbles.Bubble
	flourish
}

func newBubbles(s setup, typist *typing.Typist) *bubblesScene {
	var texts []string
	switch s.chosen(material) {
	case weekWords:
		texts = s.weekWords()
	case shortWords:
		texts = slices.DeleteFunc(s.Course.Pool(s.lesson()), func(word string) bool {
			return utf8.RuneCountInString(word) > longestBubbleWord
		})
	}
	if len(texts) == 0 { // also if a teacher has just removed the week's words
		texts = strings.Split(string(s.letters()), "")
	}
	scene := &bubblesScene{Game: bubbles.New(texts, s.PresentPace(strings.Join(texts, "")), s.Rand), setup: s, typist: typist}
	for _, text := range texts {
		scene.widest = max(scene.widest, typing.LettersWidth([]rune(text)))
	}
	return scene
}

func (s *bubblesScene) react(_ ui.Event, now time.Duration) time.Duration {
	before := s.state
	s.state = s.State()
	if before.Gap == 0 {
		s.Desk.Say("bubbles.prompt")
	}
	s.bursts = slices.DeleteFunc(s.bursts, func(b burst) bool {
		_, lasts := b.progress(now)
		return !lasts
	})
	for _, old := range before.Bubbles {
		if !slices.ContainsFunc(s.state.Bubbles, func(b bubbles.Bubble) bool { return b.Number == old.Number }) {
			s.bursts = append(s.bursts, burst{old, newFlourish(s.Desk.Theme, now)})
		}
	}
	if s.state.Popped > before.Popped {
		s.Desk.Play(sound.Pop)
	}
	if s.state.Escaped > before.Escaped && !s.state.Over {
		s.Desk.Play(sound.Warning)
	}
	if !s.state.Started {
		return 0
	}
	return frameTime
}

func (s *bubblesScene) status() (detail, corner string, hints []ui.Hint) {
	if !s.state.Started {
		return "", s.Desk.Text.Get("bubbles.prompt"), nil
	}
	return "", "○ " + strconv.Itoa(s.state.Popped) + "  " + strings.Repeat("♥", bubbles.Lives-s.state.Escaped), nil
}

func (s *bubblesScene) stageRows() int { return 21 }

func (s *bubblesScene) next() rune {
	if len(s.state.Bubbles) == 0 {
		return 0
	}
	next, _ := s.state.Bubbles[s.state.Next].Run.Next()
	return next
}

func (s *bubblesScene) over() bool { return s.state.Over }

func (s *bubblesScene) outcome() outcome {
	popped := s.State().Popped
	return outcome{score: popped, icon: art.Picture("games/bubble"), facts: []string{s.Desk.Text.Count("bubbles.popped", popped)}}
}

func (s *bubblesScene) draw(c canvas.Canvas, now time.Duration) {
	w := newSea(c, s.widest, s.state.Gap)
	if s.Desk.Theme.LessMotion {
		s.drawWater(w, 0)
	} else {
		s.drawWater(w, now)
	}
	for _, b := range s.bursts {
		if t, lasts := b.progress(now); lasts {
			x, y := w.place(b.Bubble)
			drawBurst(c, x, y+w.height/2, float64(w.height)*(0.4+0.5*t), max(w.scale, 1), b.Run.Finished())
		}
	}
	for i, b := range s.state.Bubbles {
		s.drawBubble(w, b, i == s.state.Next)
	}
}

func (s *bubblesScene) drawWater(w sea, now time.Duration) {
	const waveLength, waveStep, fizzStep = 12, 250 * time.Millisecond, 120 * time.Millisecond
	theme, surface := s.Desk.Theme, 1
	if w.scale > 0 {
		surface = skyHeight + 1
	}
	water := w.Rows((surface+1)/2, w.Height-(surface+1)/2)
	water.Fill(canvas.Blue)
	for x := int(now/waveStep)%waveLength - waveLength; x < w.Width; x += waveLength {
		w.Block(x, surface, waveLength/2, 1, canvas.White)
		w.Block(x+waveLength/2, surface+1, waveLength/2, 1, canvas.White)
		w.Block(x, surface+1, waveLength/2, 1, canvas.Blue)
	}
	if w.scale == 0 {
		w.Block(0, 2*w.Height-1, w.Width, 1, canvas.Sand)
		return
	}
	if theme.Scenery {
		for i := 1; i <= w.Width/9; i++ {
			water.Pixel(i*37%w.Width, 2*water.Height-(i*i*5+int(now/fizzStep))%(2*water.Height), canvas.Sky)
		}
	}
	s.Desk.Scenery(water, 0)
	count{art.Picture("games/bubble"), s.state.Popped}.draw(w.Canvas, 1, 1, theme.Text, 1)
	for life := range bubbles.Lives {
		heart := ui.Icon("heart")
		if life < s.state.Escaped {
			heart = ui.Icon("heart-empty")
		}
		heart.Draw(w.Canvas, w.Width-(life+1)*(heart.Width+1), 1)
	}
}

func (s *bubblesScene) drawBubble(w sea, b bubbles.Bubble, isNext bool) {
	middle, top := w.place(b)
	bubble := typing.Bubble{Word: typing.Word{Run: b.Run}, Middle: middle, Top: top, Height: w.height, Room: w.Width / w.columns, Ring: canvas.Sky}
	if isNext {
		bubble.Ring, bubble.Cursor = canvas.Yellow, len(b.Run.Text()) > 1
	}
	s.typist.DrawBubble(w.Canvas, bubble)
}
