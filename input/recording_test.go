package input_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"keyreef/input"
)

const recording = `E: 1700000000.000001 0004 0004 458756	# EV_MSC / MSC_SCAN
N: A made-up keyboard
# a comment
E: 1700000000.000001 0001 001e 0001	# EV_KEY / KEY_A 1
E: 1700000000.000001 0000 0000 0000

E: 1700000000.25 0001 001E 2
E: 1700000000.300000 0002 0000 -001
E: 1700000001.000000 0001 001e 0`

func TestReadRecording(t *testing.T) {
	const start = 1700000000 * time.Second
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(recording)
	require.NoError(t, err)
	for _, text := range []string{recording, "\uFEFF" + strings.ReplaceAll(recording, "\n", "\r\n"), utf16} {
		events, err := input.ReadRecording(strings.NewReader(text))
		require.NoError(t, err)
		assert.Equal(t, []input.Event{
			{At: start + time.Microsecond, Code: keyA, Action: input.Down},
			{At: start + 250*time.Millisecond, Code: keyA, Action: input.Repeat},
			{At: start + time.Second, Code: keyA, Action: input.Up},
		}, events)
	}
}

func TestDroppedEventsLeaveNoShiftStuck(t *testing.T) {
	events, err := input.ReadRecording(strings.NewReader(`
E: 1.000000 0001 002a 1
E: 1.100000 0001 001e 1
E: 2.500000 0000 0003 0
E: 2.000000 0001 0010 1
E: 2.000000 0000 0000 0
E: 3.000000 0001 0012 1`))
	require.NoError(t, err)
	assert.Equal(t, "Ae", typed(input.NewTranslator(mustLoad(t, "us")), events))
}

func TestABadRecordingNamesLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "no events",
		"N: only a device":                 "no events",
		"#\nE: 1.000000 0001 001e":         "line 2: an event has 4 fields",
		"E: 1,5 0001 001e 1":               `line 1: the time "1,5"`,
		"E: -1.000000 0001 001e 1":         "line 1: the time",
		"E: 99999999999.000000 1 1e 1":     "line 1: the time",
		"E: 1.0000001 1 1e 1":              "line 1: the time",
		"E: 1.0 KEY 001e 1":                `line 1: the event type "KEY"`,
		"E: 1.0 0001 10000 1":              `line 1: the event code "10000"`,
		"E: 1.0 0001 001e down":            `line 1: the event value "down"`,
		"E: 1.0 0001 001e 3":               "line 1: a key's value is 0 (up), 1 (down) or 2 (repeat), not 3",
		"E: 2.0 1 1e 1\nE: 1.0 1 1e 0":     "line 2: time runs backwards",
		"\n" + strings.Repeat("x", 70_000): "line 2: too long",
	} {
		_, err := input.ReadRecording(strings.NewReader(text))
		assert.ErrorContains(t, err, want)
	}
}

func FuzzReadRecording(f *testing.F) {
	f.Add(recording)
	f.Add("E: 1.0 1 2a 1\nE: 1.0 0 3 0\nE: 2.0 0 0 0")
	f.Fuzz(func(t *testing.T, text string) {
		events, err := input.ReadRecording(strings.NewReader(text))
		if err != nil {
			require.Empty(t, events)
		}
		require.True(t, slices.IsSortedFunc(events, func(a, b input.Event) int { return cmp.Compare(a.At, b.At) }))
		typed(input.NewTranslator(mustLoad(t, "de")), events)
	})
}
