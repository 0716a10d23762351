package sound

import (
	"context"
	"encoding/binary"
	"fmt"
	"os/exec"
	"strings"
	"time"
	"unicode"
)

const (
	// wordsPerMinute is a storyteller's pace; espeak-ng's own is 175.
	wordsPerMinute = "130"
	// maxRemembered bounds the samples kept of letters: a minute, or 2.6 MB.
	maxRemembered = 60 * sampleRate
)

// utterance is a text to say or a letter to name.
type utterance struct {
	language string
	text     string
	letter   rune
}

// runSpeaker synthesises the newest utterance and skips those it overtook.
// Letters come again and again, so it remembers them.
func (p *Player) runSpeaker(ctx context.Context) {
	letters, remembered := map[utterance]clip{}, 0
	for await(ctx, p.wakeSpeaker) {
		p.mu.Lock()
		u := p.wanted
		p.mu.Unlock()
		if u == nil {
			continue
		}
		if speech, known := letters[*u]; known {
			p.deliver(u, speech)
			continue
		}
		speech := u.synthesise(ctx, p.timing.stall)
		p.deliver(u, speech)
		if u.letter != 0 && len(speech) > 0 {
			if remembered += len(speech); remembered > maxRemembered {
				letters, remembered = map[utterance]clip{}, len(speech)
			}
			letters[*u] = speech
		}
		await(ctx, time.After(p.timing.breath))
	}
}

// deliver hands speech to the mixer, unless it is no longer wanted.
func (p *Player) deliver(u *utterance, speech clip) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.wanted == u {
		p.wanted, p.speech = nil, speech
		nudge(p.wakeMixer)
	}
}

// synthesise returns nothing if espeak-ng fails. The text goes through standard
// input, where it cannot be taken for a flag or be seen in a list of processes.
func (u utterance) synthesise(ctx context.Context, deadline time.Duration) clip {
	ctx, cancel := context.WithTimeout(ctx, deadline)
	defer cancel()
	process := exec.CommandContext(ctx, speechProgram,
		"--stdout", "--stdin", "-b", "1", "-m", "-z", "-s", wordsPerMinute, "-v", u.language)
	process.Stdin = strings.NewReader(u.markup() + "\n")
	process.WaitDelay = deadline / 10
	wav, err := process.Output()
	if err != nil {
		return nil
	}
	return decodeWAV(wav)
}

// markup returns the utterance as SSML.
func (u utterance) markup() string {
	if u.letter != 0 {
		// By number, since a space or a bracket would be read as part of the markup.
		return fmt.Sprintf(`<say-as interpret-as="tts:char">&#%d;</say-as>`, u.letter)
	}
	return plainText(u.text)
}

// plainText disarms what espeak-ng would read as a tag, a command or, after two
// square brackets, phonetic script.
func plainText(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	for strings.Contains(text, "[[") {
		text = strings.ReplaceAll(text, "[[", "[")
	}
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text)
}

// decodeWAV reads what espeak-ng writes: a fixed header, whose lengths mean
// nothing in a pipe, and then 16-bit mono samples.
func decodeWAV(wav []byte) clip {
	const headerBytes, rateOffset = 44, 24
	if len(wav) < headerBytes || string(wav[:4]) != "RIFF" || binary.LittleEndian.Uint32(wav[rateOffset:]) != sampleRate {
		return nil
	}
	samples := make(clip, (len(wav)-headerBytes)/2)
	for i := range samples {
		samples[i] = int16(binary.LittleEndian.Uint16(wav[headerBytes+2*i:]))
	}
	return samples
}
