package arcade

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/games/bubbles"
	"keyreef/engine/words"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// The story fails on any frame with clipped text or a missing message or picture.
func TestEveryScreenFitsInEveryLanguageAndSize(t *testing.T) {
	looks := map[string]profiles.Preferences{
		"":       {},
		"-safe":  {Palette: "colour-safe"},
		"-large": {Skin: "dinosaurs", Palette: "contrast", LargeText: true, LessMotion: true, HideSpeed: true},
	}
	for _, language := range story.Languages {
		for look, preferences := range looks {
			if look == "-safe" && language[0] != "en" {
				continue // it differs in colours alone
			}
			t.Run(language[0]+look, func(t *testing.T) {
				t.Parallel()
				c := visit(t, language[0], language[1])
				c.Prefer(preferences)
				c.WordLists = []profiles.WordList{{Items: strings.Split(c.InScript("crab,supercalifragilistic,ice cream"), ",")}}
				tour(c, func(name string) {
					for _, size := range append([][2]int{{ui.LaneWidth, ui.LaneHeight}, {50, 30}, {100, 15}, {60, 16}, {80, 22}}, story.Sizes...) {
						c.Resize(size[0], size[1])
						if name != "" && size[0] != 120 && size[1] != 22 && size[1] != 16 {
							c.Picture(fmt.Sprintf("%s%s-%s-%dx%d", language[0], look, name, size[0], size[1]))
						}
					}
					c.Resize(ui.SmallestWidth, ui.SmallestHeight)
				})
			})
		}
	}
}

// tour calls look on each screen of each game.
func tour(c child, look func(name string)) {
	c.Pace = 100 * time.Millisecond
	c.Desk.Push(Menu(c.Player))
	look("menu")
	for _, game := range Games {
		c.Press(input.KeyEnter)
		for _, row := range c.Desk.Top().(*lobby).board.rows {
			for range row {
				look("")
				c.Press(input.KeyRight)
			}
		}
		look(game + "-options")
		c.Press(input.KeyEsc, input.KeyRight)
	}
	for _, game := range []struct {
		name, game string
		options    []option
	}{
		{"catch", catchGame, nil}, {"catch-hard", catchGame, []option{hard}}, {"catch-listen", catchGame, []option{listen}},
		{"catch-hiragana", catchGame, []option{lettersPrefix + "hiragana"}},
		{"bubbles", bubblesGame, nil}, {"bubbles-words", bubblesGame, []option{shortWords}}, {"bubbles-week", bubblesGame, []option{weekWords}},
		{"dash", dashGame, nil}, {"dash-all", dashGame, []option{slowStart, timeBank, noBreaks, tricky, classic, soundsAlike, weekWords}},
	} {
		name := game.name
		c.play(game.game, game.options...)
		look(name + "-start")
		c.skip(3 * time.Second)
		c.hit(30)
		c.Type("!")
		c.hit(1)
		look(name)
		c.Press(input.KeyCapsLock)
		c.hitWithCapsLock()
		look(name + "-caps")
		c.Press(input.KeyCapsLock)
		c.skip(15 * time.Second)
		look(name + "-later")
		if c.playing() {
			c.Press(input.KeyEsc)
			look(name + "-pause")
			c.Press(input.KeyEsc)
		}
		c.skip(time.Hour)
		look(name + "-end")
		c.Wait(time.Second)
		c.Press(input.KeyEsc)
	}
}

func TestEveryModifierHasAShortNameAndAPictureOfItsOwn(t *testing.T) {
	for _, code := range words.Languages() {
		c := visit(t, code, layout.Usual(code))
		for _, o := range append(newLobby(defaultSetup(c.Player, dashGame)).topics(), family, rhymes, soundsAlike) {
			assert.NotEqual(t, string(o), o.name(messages.For(code)))
			assert.LessOrEqual(t, canvas.Width(o.name(messages.For(code))), labelWidth, "%s in %s", o, code)
			assert.NotSame(t, art.Picture(pictures[weekWords]), o.picture(), o)
			assert.True(t, o.picture().Width <= pictureWidth && o.picture().Height <= pictureHeight, o)
		}
	}
}

func TestBigBubblesNeverCoverEachOther(t *testing.T) {
	for _, size := range story.Sizes {
		for widest, atOnce := range map[int]int{7: 4, 31: 3, 99: 3} {
			w := newSea(canvas.NewGrid(size[0], size[1]-2-typing.FlatKeyboardRows).Canvas(), widest, 1/float64(atOnce))
			require.Positive(t, w.scale, "big letters on every whole display")
			for first := range w.columns {
				tops := map[int]int{}
				for i := range atOnce {
					x, y := w.place(bubbles.Bubble{Number: first + i, Height: 1 - float64(i)/float64(atOnce)})
					if above, shared := tops[x]; shared {
						assert.GreaterOrEqual(t, y-above, w.height-1, "at %v, the rims may touch and no more", size)
					}
					tops[x] = y
				}
			}
		}
	}
}

func TestMashingNeverBreaksAScreenOrTrapsAChild(t *testing.T) {
	keys := []input.Code{input.KeyEnter, input.KeyEnter, input.KeyEsc, input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown, input.KeyCapsLock}
	for seed, language := range story.Languages {
		c, rng := visit(t, language[0], language[1]), rand.New(rand.NewPCG(uint64(seed), 0))
		c.Pace, c.Settings.TurnMinutes = 20*time.Millisecond, 0
		below := c.Desk.Top()
		for range 600 {
			if c.Desk.Top() == below {
				c.Desk.Push(Menu(c.Player))
				c.Resize(ui.LaneWidth+rng.IntN(90), ui.LaneHeight+rng.IntN(30))
			}
			c.Press(keys[rng.IntN(len(keys))], input.Code(16+rng.IntN(35)))
			c.skip(time.Duration(rng.IntN(3)) * time.Second)
		}
		c.Pace = time.Second
		if game, playing := c.Desk.Top().(*session); playing && game.pause != nil {
			c.Press(input.KeyEsc)
		}
		if c.skip(time.Hour); c.playing() {
			c.stop()
		}
		c.Press(input.KeyEsc, input.KeyEsc, input.KeyEsc)
		assert.Equal(t, below, c.Desk.Top())
		assert.Positive(t, c.Progress.RunCount())
	}
}

func BenchmarkBubblesFrame(b *testing.B) {
	for _, size := range [][2]int{{100, 30}, {160, 45}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			c, grid := visit(b, "en", "us"), canvas.NewGrid(size[0], size[1])
			c.play(bubblesGame, shortWords)
			c.hit(1)
			c.skip(20 * time.Second)
			for b.Loop() {
				c.Desk.Tick()
				c.Desk.Top().Draw(grid.Canvas())
			}
		})
	}
}
