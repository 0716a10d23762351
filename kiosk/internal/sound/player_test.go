//go:build unix

package sound

import (
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// What the fake programs do, after noting their process id in NAME.pids.
const (
	records = `exec cat >>heard`
	speaks  = `echo "$@" >>flags; cat >>texts; exec cat speech.wav`
	stalls  = `exec sleep 600`
	fails   = `exit 1`

	voiceLevel = 12345 // every sample of the fake speech
)

var (
	patient = timing{linger: time.Hour, stall: time.Hour, rest: time.Hour}
	hasty   = timing{linger: 2 * blockTime, stall: 200 * time.Millisecond, rest: time.Millisecond}
)

// rig is a folder of fake programs, which is all that is on the path.
type rig struct {
	*testing.T
	folder string
}

func newRig(t *testing.T, programs map[string]string) rig {
	r := rig{t, t.TempDir()}
	for _, tool := range []string{"cat", "sleep"} {
		path, err := exec.LookPath(tool)
		require.NoError(t, err)
		require.NoError(t, os.Symlink(path, filepath.Join(r.folder, tool)))
	}
	for name, body := range programs {
		r.write(name, []byte("#!/bin/sh\ncd \"$PATH\"\necho $$ >>"+name+".pids\n"+body+"\n"))
	}
	wav := append([]byte("RIFF"), make([]byte, 40)...)
	binary.LittleEndian.PutUint32(wav[24:], sampleRate)
	r.write("speech.wav", append(wav, encode(slices.Repeat(clip{voiceLevel}, 25*sampleRate))...))
	t.Setenv("PATH", r.folder)
	return r
}

func encode(c clip) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, c)
	return data
}

func (r rig) player(t timing) *Player {
	p := start(t)
	r.Cleanup(p.Close)
	return p
}

func (r rig) write(name string, data []byte) {
	require.NoError(r, os.WriteFile(filepath.Join(r.folder, name), data, 0o755))
}

func (r rig) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(r.folder, name)) // missing until a program writes it
	return string(data)
}

func (r rig) started(program string) []string { return strings.Fields(r.read(program + ".pids")) }

func (r rig) running(program string) bool {
	return slices.ContainsFunc(r.started(program), func(field string) bool {
		pid, _ := strconv.Atoi(field)
		return syscall.Kill(pid, 0) == nil
	})
}

func (r rig) until(what string, done func() bool) {
	r.Helper()
	require.Eventually(r, done, time.Minute, 5*time.Millisecond, what)
}

func (r rig) untilHeard(c clip) {
	r.Helper()
	r.until("the sound is heard", func() bool { return bytes.Contains([]byte(r.read("heard")), encode(c)) })
}

func TestSpeechAndEffectsShareOneStream(t *testing.T) {
	r := newRig(t, map[string]string{playerProgram: records, speechProgram: speaks})
	p := r.player(patient)
	p.Say("de", "-w hallo")
	r.untilHeard(clip{voiceLevel, voiceLevel})
	p.Play(Pop)
	both := synthesise(Pop)
	for i := range both {
		both[i] += voiceLevel
	}
	r.untilHeard(both)

	assert.Len(t, r.started(playerProgram), 1)
	assert.Equal(t, "-w hallo\n", r.read("texts"))
	assert.Contains(t, r.read("flags"), "-v de")
	assert.NotContains(t, r.read("flags"), "hallo")
}

func TestAnIdlePlayerRunsNoProgram(t *testing.T) {
	r := newRig(t, map[string]string{playerProgram: records})
	p := r.player(timing{linger: blockTime, stall: time.Hour})
	for round, effect := range []Effect{Right, Wrong} {
		assert.Len(t, r.started(playerProgram), round)
		p.Play(effect)
		r.untilHeard(synthesise(effect))
		r.until("aplay ends", func() bool { return !r.running(playerProgram) })
	}
}

func TestFastTypingSkipsToTheNewestLetter(t *testing.T) {
	held := `until [ -e go ]; do sleep 0.01; done; ` + speaks
	r := newRig(t, map[string]string{playerProgram: records, speechProgram: held})
	p := r.player(patient)
	p.Spell("en", 'a')
	r.until("espeak-ng starts", func() bool { return r.running(speechProgram) })
	for letter := 'b'; letter <= 'z'; letter++ {
		p.Play(Right)
		p.Spell("en", letter)
	}
	r.write("go", nil)
	r.untilHeard(clip{voiceLevel, voiceLevel})
	assert.Contains(t, r.read("texts"), "&#122;")

	p.Spell("en", 'a')
	r.until("the letter is ready", func() bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		return p.wanted == nil
	})
	assert.Len(t, r.started(speechProgram), 2, "a letter is synthesised once")
	assert.Len(t, r.started(playerProgram), 1)
}

func TestBrokenProgramsAreEndedAndTriedAgain(t *testing.T) {
	for _, fault := range []string{stalls, fails} {
		t.Run(fault, func(t *testing.T) {
			r := newRig(t, map[string]string{playerProgram: fault, speechProgram: fault})
			p := r.player(hasty)
			r.until("both are tried again", func() bool {
				p.Play(Right)
				p.Say("en", "hello")
				return len(r.started(playerProgram)) > 1 && len(r.started(speechProgram)) > 1
			})
			p.Close()
			assert.False(t, r.running(playerProgram) || r.running(speechProgram))
		})
	}
}

func TestEffectsPlayWhileSpeechStalls(t *testing.T) {
	r := newRig(t, map[string]string{playerProgram: records, speechProgram: stalls})
	p := r.player(patient)
	p.Say("en", "hello")
	r.until("espeak-ng starts", func() bool { return r.running(speechProgram) })
	p.Spell("en", 'a')
	p.Play(Right)
	r.untilHeard(synthesise(Right))
}

func TestCloseEndsStalledPrograms(t *testing.T) {
	r := newRig(t, map[string]string{playerProgram: stalls, speechProgram: stalls})
	p := r.player(patient)
	p.Play(Fanfare)
	p.Say("en", "hello")
	r.until("both start", func() bool { return r.running(playerProgram) && r.running(speechProgram) })
	p.Close()
	p.Play(Right)
	assert.False(t, r.running(playerProgram) || r.running(speechProgram))
}

func TestMissingPrograms(t *testing.T) {
	r := newRig(t, nil)
	available := func() []bool {
		effects, speech := Available()
		return []bool{effects, speech}
	}
	p := r.player(timing{linger: time.Hour, stall: time.Hour})
	p.Play(Star)
	p.Say("en", "hello")
	r.until("the effect is dropped", func() bool { return !p.hasRequests() })
	assert.Equal(t, []bool{false, false}, available())

	r.write(playerProgram, []byte("#!/bin/sh\ncd \"$PATH\"\n"+records))
	assert.Equal(t, []bool{true, false}, available())
	r.until("effects play without speech", func() bool {
		p.Play(Pop)
		return r.read("heard") != ""
	})

	r.write(speechProgram, nil)
	assert.Equal(t, []bool{true, true}, available())
}

func TestASleepyCardIsWokenBeforeTheFirstWord(t *testing.T) {
	r := newRig(t, map[string]string{playerProgram: records, speechProgram: speaks})
	drowsy := patient
	drowsy.wakeUp, drowsy.keepAwake = 10*blockTime, time.Hour
	p := r.player(drowsy)
	p.UseCard(func() Card { return Card{Sleepy: true} })
	p.Say("en", "hello")
	r.untilHeard(clip{voiceLevel})
	assert.Equal(t, 2*10*blockSamples, strings.Index(r.read("heard"), string(encode(clip{voiceLevel}))))
}

func TestATrialGoesToItsCardAndLaterSoundComesBack(t *testing.T) {
	r := newRig(t, map[string]string{playerProgram: `echo $ALSA_CARD >>cards; exec cat >>heard`})
	p := r.player(patient)
	p.UseCard(func() Card { return Card{Name: "0"} })
	p.Play(Right)
	r.untilHeard(synthesise(Right))
	p.Try(Card{Name: "1"})
	r.untilHeard(synthesise(Fanfare))
	r.until("the usual card is back", func() bool {
		if !r.running(playerProgram) {
			p.Play(Pop)
		}
		return r.read("cards") == "0\n1\n0\n"
	})
}
