package story

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/engine/course"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// AtDesk starts a story of one guest with no station around. It shows an empty
// screen until one is pushed on the player's desk.
func AtDesk(t testing.TB, language, layoutName string) (*Story, *player.Player) {
	l, err := layout.Load(layoutName)
	require.NoError(t, err)
	lessons, err := course.New(language, l)
	require.NoError(t, err)
	desk := &ui.Desk{
		Clock: &ui.Clock{}, Text: messages.For(language), Theme: ui.DefaultTheme(),
		Layout: l, Keys: input.NewTranslator(l), Speaker: &Ear{}, SoundOn: true,
	}
	desk.Push(empty{})
	s := New(t, loneDesk{desk}, l)
	s.Frame()
	return s, &player.Player{
		Desk: desk, Name: "Łucja", Settings: profiles.DefaultSettings(), Course: lessons,
		Progress: profiles.NewProgress(profiles.ID{}), Rand: rand.New(rand.NewPCG(1, 2)),
		Began: s.Now, Leave: func() { desk.Reset(empty{}) },
	}
}

type loneDesk struct{ desk *ui.Desk }

func (d loneDesk) Press(_ string, e input.Event) {
	d.desk.Clock.Set(e.At)
	if key, down := d.desk.Keys.Feed(e); down {
		d.desk.Press(key)
	}
}

func (d loneDesk) Frame(now time.Duration, c canvas.Canvas) {
	d.desk.Clock.Set(now)
	d.desk.Tick()
	d.desk.Top().Draw(c)
}

func (d loneDesk) Booked() (time.Duration, bool) { return d.desk.Clock.Booked() }

type empty struct{}

func (empty) Update(ui.Event)      {}
func (empty) Draw(c canvas.Canvas) { c.Fill(canvas.Ink) }

// Ear is a speaker that notes what it was given.
type Ear struct {
	Effects []sound.Effect
	Speech  []string
	Tried   []sound.Card
}

// Play notes an effect.
func (e *Ear) Play(effect sound.Effect) { e.Effects = append(e.Effects, effect) }

// Say notes a text.
func (e *Ear) Say(_, text string) { e.Speech = append(e.Speech, text) }

// Spell notes a character.
func (e *Ear) Spell(_ string, r rune) { e.Speech = append(e.Speech, string(r)) }

// Try notes a card.
func (e *Ear) Try(card sound.Card) { e.Tried = append(e.Tried, card) }
