package sound

import (
	"context"
	"encoding/binary"
	"math"
	"time"
)

const (
	blockTime    = 20 * time.Millisecond
	blockSamples = sampleRate / int(time.Second/blockTime)
	// headStart is how far mixing runs ahead of the clock. It bridges a busy
	// moment, and is the delay of a sound that joins others.
	headStart = 4 * blockTime

	maxVoices = 6
)

// mixer adds up the effects that are sounding and the speech.
type mixer struct {
	clips  [effectCount]clip // made on first use
	voices []clip            // what is left of each sounding effect
}

func (p *Player) runMixer(ctx context.Context) {
	var m mixer
	for await(ctx, p.wakeMixer) {
		if !p.hasRequests() || p.stream(ctx, &m) == nil {
			continue
		}
		await(ctx, time.After(p.timing.rest))
		// Sounds that were asked for meanwhile would now come at the wrong moment.
		m.voices = nil
		p.take(math.MaxInt)
	}
}

// stream feeds one aplay, in step with the clock, until it has been quiet for a while.
func (p *Player) stream(ctx context.Context, m *mixer) error {
	card, wakeUp, linger := p.card(), time.Duration(0), p.timing.linger
	if card.Sleepy {
		wakeUp, linger = p.timing.wakeUp, p.timing.keepAwake
	}
	out, err := openOutput(ctx, p.timing.stall, card.Name)
	if err != nil {
		return err
	}
	defer out.close()
	block := make([]byte, 0, 2*blockSamples)
	playedUntil := time.Now()
	for played, quiet := time.Duration(0), time.Duration(0); quiet < linger; played += blockTime {
		if p.hasMoved(card, quiet) {
			nudge(p.wakeMixer)
			break
		}
		samples := blockSamples
		if played < wakeUp {
			samples = 0 // speech can wait, but a key's sound is now or never
		}
		effects, speech := p.take(samples)
		m.begin(effects)
		quiet += blockTime
		if len(m.voices) > 0 || len(speech) > 0 || played < wakeUp {
			quiet = 0
		}
		if err := out.write(m.mix(block, speech)); err != nil {
			return err
		}
		if now := time.Now(); playedUntil.Before(now) {
			playedUntil = now // catching up would only queue sound
		}
		playedUntil = playedUntil.Add(blockTime)
		if !await(ctx, time.After(time.Until(playedUntil)-headStart)) {
			break
		}
	}
	return nil
}

// hasMoved reports whether sound belongs on another card by now. Finding the
// card reads files, so it looks only after each second of quiet.
func (p *Player) hasMoved(from Card, quiet time.Duration) bool {
	if trial := p.cardOnTrial(); trial != nil {
		return *trial != from
	}
	return quiet > 0 && quiet%time.Second == 0 && p.card() != from
}

func (p *Player) hasRequests() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.requested != [effectCount]bool{} || len(p.speech) > 0
}

// take removes the requested effects and the next samples of speech.
func (p *Player) take(samples int) (effects [effectCount]bool, speech clip) {
	p.mu.Lock()
	defer p.mu.Unlock()
	samples = min(samples, len(p.speech))
	effects, p.requested = p.requested, effects
	speech, p.speech = p.speech[:samples], p.speech[samples:]
	return effects, speech
}

func (m *mixer) begin(effects [effectCount]bool) {
	for effect, requested := range effects {
		if !requested {
			continue
		}
		if m.clips[effect] == nil {
			m.clips[effect] = synthesise(Effect(effect))
		}
		m.voices = append(m.voices, m.clips[effect])
	}
	m.voices = m.voices[max(len(m.voices)-maxVoices, 0):]
}

// mix appends the next block, as little-endian samples.
func (m *mixer) mix(block []byte, speech clip) []byte {
	var sum [blockSamples]int32
	for i, sample := range speech {
		sum[i] = int32(sample)
	}
	sounding := m.voices[:0]
	for _, voice := range m.voices {
		for i, sample := range voice[:min(len(voice), blockSamples)] {
			sum[i] += int32(sample)
		}
		if len(voice) > blockSamples {
			sounding = append(sounding, voice[blockSamples:])
		}
	}
	m.voices = sounding
	for _, sample := range sum {
		block = binary.LittleEndian.AppendUint16(block, uint16(min(max(sample, math.MinInt16), math.MaxInt16)))
	}
	return block
}
