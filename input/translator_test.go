package input_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/input/layout"
)

const (
	keyQ, keyE, keyA         input.Code = 16, 18, 30
	germanAcute, germanCaret input.Code = 13, 41
)

func mustLoad(t testing.TB, name string) *layout.Layout {
	t.Helper()
	l, err := layout.Load(name)
	require.NoError(t, err)
	return l
}

func down(c input.Code) []input.Event   { return []input.Event{{Code: c, Action: input.Down}} }
func up(c input.Code) []input.Event     { return []input.Event{{Code: c, Action: input.Up}} }
func repeat(c input.Code) []input.Event { return []input.Event{{Code: c, Action: input.Repeat}} }

func tap(codes ...input.Code) (events []input.Event) {
	for _, c := range codes {
		events = slices.Concat(events, down(c), up(c))
	}
	return events
}

func holding(modifier input.Code, events []input.Event) []input.Event {
	return slices.Concat(down(modifier), events, up(modifier))
}

func strokes(translator *input.Translator, events ...[]input.Event) (keys []input.Key) {
	for _, e := range slices.Concat(events...) {
		if key, _ := translator.Feed(e); key.IsStroke() {
			keys = append(keys, key)
		}
	}
	return keys
}

func typed(translator *input.Translator, events ...[]input.Event) (text string) {
	for _, key := range strokes(translator, events...) {
		text += string(key.Rune)
	}
	return text
}

func TestTranslator(t *testing.T) {
	check := func(what, layoutName, want string, events ...[]input.Event) {
		t.Helper()
		assert.Equal(t, want, typed(input.NewTranslator(mustLoad(t, layoutName)), events...), what)
	}
	check("one of two Shifts let go", "us", "Aa", down(input.KeyLeftShift), tap(input.KeyRightShift, keyA), up(input.KeyLeftShift), tap(keyA))
	check("a repeat is no stroke", "us", "a", down(keyA), repeat(keyA), up(keyA))
	check("a held Caps Lock toggles once", "us", "A", holding(input.KeyCapsLock, repeat(input.KeyCapsLock)), tap(keyA))
	check("capitals last until Caps Lock is up", "us", "Aa", tap(input.KeyCapsLock), holding(input.KeyCapsLock, tap(keyA)), tap(keyA))
	check("commands type nothing", "us", "", tap(input.KeyEnter, input.KeyKPEnter, input.KeyTab, input.KeyBackspace, input.KeyEsc, input.KeyDelete))
	check("chords type nothing", "de", "", holding(input.KeyLeftCtrl, tap(keyA)), holding(input.KeyRightCtrl, tap(keyA)), holding(input.KeyLeftAlt, tap(keyA)))
	check("right Alt is Alt", "us", "", holding(input.KeyRightAlt, tap(keyQ)))
	check("right Alt is AltGr", "de", "@", holding(input.KeyRightAlt, tap(keyQ)))
	check("a held dead key", "de", "é", holding(germanAcute, repeat(germanAcute)), tap(keyE))
	check("Shift after a dead key", "de", "É", tap(germanAcute), holding(input.KeyLeftShift, tap(keyE)))
	check("a dead key and space", "de", "'", tap(germanAcute, input.KeySpace))
	check("a pair that composes nothing", "de", "\uFFFDe", tap(germanAcute, keyQ, keyE))
	check("Backspace takes a dead key back", "de", "e", tap(germanAcute, input.KeyBackspace, keyE))
	check("two dead keys", "de", "ế", tap(germanAcute, germanCaret, keyE))
	check("an unknown key", "de", "", tap(0xffff))
}

func TestUncappedIsWhatCapsLockSpoiled(t *testing.T) {
	var got []string
	for _, key := range strokes(input.NewTranslator(mustLoad(t, "de")),
		tap(input.KeyCapsLock, keyA, germanAcute, keyE), holding(input.KeyLeftShift, tap(keyA)), tap(input.KeyCapsLock, keyA)) {
		got = append(got, string([]rune{key.Rune, key.Uncapped}))
	}
	assert.Equal(t, []string{"Aa", "Éé", "aA", "aa"}, got)
}

func TestResetAndSetLayoutForgetTheDeadKey(t *testing.T) {
	translator := input.NewTranslator(mustLoad(t, "de"))
	strokes(translator, tap(input.KeyCapsLock), down(input.KeyLeftShift))
	key, _ := translator.Feed(down(germanAcute)[0])
	assert.True(t, key.Dead)
	press, pending := translator.PendingDead()
	assert.True(t, pending)
	assert.Equal(t, layout.Press{Code: germanAcute, Shift: true, CapsLock: true}, press)

	translator.Reset()
	_, pending = translator.PendingDead()
	assert.False(t, pending)
	assert.True(t, translator.CapsLock())
	assert.Equal(t, "E", typed(translator, tap(keyE, germanAcute)))

	translator.SetLayout(mustLoad(t, "fr"))
	assert.Equal(t, "A", typed(translator, tap(keyQ)))
}

func TestEveryCharacterTypesBackToItself(t *testing.T) {
	for _, name := range layout.Names() {
		l := mustLoad(t, name)
		translator := input.NewTranslator(l)
		for r := range rune(0x10000) {
			events := input.Typing(l, r, time.Second)
			if !l.CanType(r) {
				if events != nil || r >= ' ' && r <= '~' && l.CanType('a') {
					t.Fatalf("%s lacks %q, and types it with %v", name, r, events)
				}
				continue
			}
			keys := strokes(translator, events)
			require.Len(t, keys, 1, "%q on %s", r, name)
			require.Equal(t, string(r), string(keys[0].Rune), name)
			require.Equal(t, time.Second, keys[0].At)
			require.Equal(t, keys[0].Code, input.TerminalKey(l, r, 0).Code)
			require.False(t, translator.CapsLock())
		}
	}
}

func TestColemaksCapsLockIsABackspace(t *testing.T) {
	translator := input.NewTranslator(mustLoad(t, "us"))
	typed(translator, tap(input.KeyCapsLock))
	translator.SetLayout(mustLoad(t, "us-colemak"))
	key, _ := translator.Feed(input.Event{Code: input.KeyCapsLock, Action: input.Down})
	assert.True(t, key.Erases())
	assert.Equal(t, "a", typed(translator, tap(keyA)))
}

func TestDigitsAreReadByPosition(t *testing.T) {
	for _, name := range layout.Names() {
		l := mustLoad(t, name)
		for want, keypad := range []input.Code{82, 79, 80, 81, 75, 76, 77, 71, 72, 73} {
			for _, key := range append(strokes(input.NewTranslator(l), tap(keypad)), input.TerminalKey(l, '0'+rune(want), 0)) {
				digit, ok := key.Digit()
				assert.True(t, ok, name)
				assert.Equal(t, want, digit, name)
				assert.Equal(t, '0'+rune(want), key.Rune, name)
			}
		}
	}
	_, ok := input.Key{Code: keyA}.Digit()
	assert.False(t, ok)
}

func TestTerminalKey(t *testing.T) {
	l := mustLoad(t, "us")
	assert.Equal(t, input.Key{At: 5, Code: keyA, Rune: 'A', Uncapped: 'A', Shift: true}, input.TerminalKey(l, 'A', 5))
	assert.Equal(t, input.Key{Rune: 'é', Uncapped: 'é'}, input.TerminalKey(l, 'é', 0))
	assert.False(t, input.TerminalKey(l, '\t', 0).IsStroke())
}

func TestRecordedRunsGiveTheirCharacters(t *testing.T) {
	cases, err := os.ReadFile("testdata/runs.jsonl")
	require.NoError(t, err)
	require.NotEmpty(t, cases)
	for line := range strings.Lines(string(cases)) {
		var run struct {
			Name, Layout, Text string
			Want               struct{ Characters, Errors int }
			Events             [][3]int
		}
		require.NoError(t, json.Unmarshal([]byte(line), &run))
		var events []input.Event
		for _, e := range run.Events {
			events = append(events, input.Event{Code: input.Code(e[1]), Action: input.Action(e[2])})
		}
		text, right, missed := []rune(run.Text), 0, map[int]bool{}
		for _, r := range typed(input.NewTranslator(mustLoad(t, run.Layout)), events) {
			if r == text[right] {
				right++
			} else {
				missed[right] = true
			}
		}
		assert.Equal(t, run.Want.Characters, right, run.Name)
		assert.Len(t, missed, run.Want.Errors, run.Name)
	}
}

func TestAKeyAllocatesNothing(t *testing.T) {
	l := mustLoad(t, "de")
	translator, events := input.NewTranslator(l), input.Typing(l, 'È', 0)
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		for _, e := range events {
			translator.Feed(e)
		}
		input.TerminalKey(l, 'È', 0)
	}))
}

func BenchmarkFeed(b *testing.B) {
	translator := input.NewTranslator(mustLoad(b, "de"))
	for b.Loop() {
		translator.Feed(input.Event{Code: keyA, Action: input.Down})
	}
}
