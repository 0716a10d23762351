// Package sound plays the kiosk's effects and speech.
//
// Effects are synthesised here, and espeak-ng turns text into samples. One
// goroutine mixes both into a single aplay, because a Pi's HDMI output takes only
// one stream. Callers never wait for any of it: they leave a request and go on.
//
// Both programs are optional. One that is missing, fails or stalls costs some
// sound and nothing else. Once there has been nothing to play for a while, no
// process and no timer runs.
package sound

import (
	"context"
	"os/exec"
	"sync"
	"time"

	"keyreef/systemd"
)

const (
	playerProgram = "aplay"
	speechProgram = "espeak-ng"

	// sampleRate is espeak-ng's own, so nothing is resampled.
	sampleRate = 22050
)

// clip is mono sound at sampleRate.
type clip []int16

// timing is how long the player waits for things.
type timing struct {
	linger time.Duration // before a silent aplay is let go, so that it serves many keys
	stall  time.Duration // before a program that makes no progress is killed
	rest   time.Duration // before an aplay that failed is tried again
	breath time.Duration // between two runs of espeak-ng

	wakeUp    time.Duration // that a sleepy card gets before speech starts
	keepAwake time.Duration // in place of linger, for a sleepy card
}

// Player plays sound in the background. Its methods may be called from any
// goroutine, and only Close waits.
type Player struct {
	timing  timing
	stop    context.CancelFunc
	workers sync.WaitGroup

	wakeMixer, wakeSpeaker chan struct{}

	mu        sync.Mutex
	requested [effectCount]bool
	wanted    *utterance // the newest, until it has been synthesised
	speech    clip       // what is left to say
	findCard  func() Card
	trial     *Card // takes the place of the usual card until its tone has been played
}

// Available reports what the installed programs allow.
func Available() (effects, speech bool) {
	_, noPlayer := exec.LookPath(playerProgram)
	_, noSpeech := exec.LookPath(speechProgram)
	return noPlayer == nil, noPlayer == nil && noSpeech == nil
}

// New returns a silent player.
func New() *Player {
	return start(timing{
		linger: 4 * time.Second, stall: 5 * time.Second, rest: 5 * time.Second, breath: 150 * time.Millisecond,
		wakeUp: 1200 * time.Millisecond, keepAwake: 2 * time.Minute,
	})
}

func start(t timing) *Player {
	ctx, stop := context.WithCancel(context.Background())
	p := &Player{timing: t, stop: stop, wakeMixer: make(chan struct{}, 1), wakeSpeaker: make(chan struct{}, 1)}
	p.workers.Go(func() { p.runMixer(ctx) })
	p.workers.Go(func() { p.runSpeaker(ctx) })
	return p
}

// Play starts an effect, over whatever else is sounding.
func (p *Player) Play(effect Effect) {
	if effect >= effectCount {
		return
	}
	p.mu.Lock()
	p.requested[effect] = true
	p.mu.Unlock()
	nudge(p.wakeMixer)
}

// Say speaks a text in a language such as "de", in place of any older speech.
func (p *Player) Say(language, text string) {
	p.replaceSpeech(&utterance{language: language, text: text})
}

// Spell speaks the name of a letter or a mark, in place of any older speech.
func (p *Player) Spell(language string, r rune) {
	p.replaceSpeech(&utterance{language: language, letter: r})
}

// Close stops all sound and waits until the programs have ended. Later calls
// of any method do nothing.
func (p *Player) Close() {
	p.stop()
	p.workers.Wait()
}

func (p *Player) replaceSpeech(u *utterance) {
	p.mu.Lock()
	p.wanted, p.speech = u, nil
	p.mu.Unlock()
	nudge(p.wakeSpeaker)
}

func nudge(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// await reports whether something arrived before the player was closed.
func await[T any](ctx context.Context, arrival <-chan T) bool {
	select {
	case <-arrival:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// Card is where sound goes. The zero Card leaves that to ALSA.
type Card struct {
	Name string // for ALSA_CARD
	// Sleepy is for HDMI. A screen's speakers sleep without a stream, and miss its start.
	Sleepy bool
}

// CardOf returns the card of a device.
func CardOf(device systemd.SoundDevice) Card {
	return Card{Name: device.Card, Sleepy: device.Output == systemd.SoundHDMI}
}

// Try plays a tune on a card, whichever is in use.
func (p *Player) Try(card Card) {
	tune := synthesise(Fanfare)
	p.mu.Lock()
	p.wanted, p.speech, p.trial = nil, tune, &card
	p.mu.Unlock()
	nudge(p.wakeMixer)
}

// UseCard has find name the card each time sound starts, since headsets come and go.
func (p *Player) UseCard(find func() Card) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.findCard = find
}

func (p *Player) cardOnTrial() *Card {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.speech) == 0 {
		p.trial = nil
	}
	return p.trial
}

func (p *Player) card() Card {
	if trial := p.cardOnTrial(); trial != nil {
		return *trial
	}
	p.mu.Lock()
	find := p.findCard
	p.mu.Unlock()
	if find == nil {
		return Card{}
	}
	return find()
}
