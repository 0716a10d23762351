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
	default:
		texts = strings.Split(string(s.letters()), "")
	}
	scene := &bubblesScene{Game: bubbles.New(texts, s.speed(), s.Rand), setup: s, typist: typist}
	for _, text := range texts {
		scene.widest = max(scene.widest, typing.LettersWidth([]rune(text), 1))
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

func (s *bubblesScene) stageRows() int { return 24 }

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
	return outcome{popped, art.Picture("games/bubble"), []string{s.Desk.Text.Count("bubbles.popped", popped)}}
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
	theme, text := s.Desk.Theme, b.Run.Text()
	middle, top := w.place(b)
	room, ring := w.Width/w.columns, canvas.Sky
	if isNext {
		ring = theme.Cursor
	}
	if lettersWidth := typing.LettersWidth(text, w.scale); w.scale > 0 && lettersWidth+4*w.scale <= room {
		width := min(max(lettersWidth+8*w.scale, w.height), room)
		drawRound(w.Canvas, middle-width/2, top, width, w.height, ring)
		drawRound(w.Canvas, middle-width/2+w.scale, top+w.scale, width-2*w.scale, w.height-2*w.scale, theme.Paper)
		if isNext && len(text) > 1 {
			s.typist.DrawLetters(w.Canvas, middle-lettersWidth/2, top+w.scale, b.Run, 0, len(text), w.scale)
		} else {
			s.drawPlain(w, middle-lettersWidth/2, top, text)
		}
		return
	}

	// Ordinary letters sit in a row, so their bubble climbs a row at a time.
	row, width := min((top+w.height/2)/2, w.Height-1), len(text)+4
	left := min(max(middle-width/2, 0), w.Width-width)
	ui.Rounded(w.Canvas, left, 2*row-1, width, 4, ring)
	label := w.Slice(left+1, row, width-2, 1)
	label.Cover()
	label.Fill(theme.Paper)
	x := label.Text(1, 0, string(text[:b.Run.Position()]), theme.Typed)
	label.Text(x, 0, string(text[b.Run.Position():]), theme.Waiting)
	if isNext {
		label.Slice(x, 0, 1, 1).Fill(theme.Cursor)
		label.Unlabelled().Text(x, 0, string(text[b.Run.Position()]), theme.AtCursor)
	}
}

// drawPlain draws letters without a cursor. One alone sits in the very middle of its bubble.
func (s *bubblesScene) drawPlain(w sea, x, top int, text []rune) {
	y := top + w.scale
	if len(text) == 1 {
		y = top
	}
	w.LabelPixels(canvas.BigWords, string(text), x, top, typing.LettersWidth(text, w.scale), w.height)
	for _, r := range text {
		art.DrawLetter(w.Canvas, x, y, r, s.Desk.Theme.Waiting, w.scale)
		x += typing.LettersWidth([]rune{r}, w.scale) + w.scale
	}
}
