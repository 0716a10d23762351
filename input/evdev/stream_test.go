package evdev

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
)

func TestEventsOfBothSizesDecode(t *testing.T) {
	key := "\x01\x00\x1e\x00\x02\x00\x00\x00"
	want := rawEvent{at: 0x8000_0001*time.Second + 258*time.Microsecond, kind: evKey, code: 30, value: 2}
	for wordSize, event := range map[int]string{
		4: "\x01\x00\x00\x80" + "\x02\x01\x00\x00" + key,
		8: "\x01\x00\x00\x80\x00\x00\x00\x00" + "\x02\x01\x00\x00\x00\x00\x00\x00" + key,
	} {
		assert.Len(t, event, eventSize(wordSize))
		assert.Equal(t, []rawEvent{want, want}, appendDecoded(nil, []byte(event+event), wordSize))
	}
}

// Events are written as +S (down), -S (up), =S (repeat), . (end of a packet) and ! (dropped).
const (
	actionSigns = "-+="
	keyNames    = "SCab"
)

var keyCodes = map[byte]input.Code{'S': input.KeyLeftShift, 'C': input.KeyCapsLock, 'a': 30, 'b': 48}

func rawEvents(text string) (events []rawEvent) {
	for word := range strings.FieldsSeq(text) {
		switch word {
		case ".":
			events = append(events, rawEvent{kind: evSyn, code: synReport})
		case "!":
			events = append(events, rawEvent{kind: evSyn, code: synDropped})
		default:
			events = append(events, rawEvent{kind: evKey, code: uint16(keyCodes[word[1]]), value: int32(strings.IndexByte(actionSigns, word[0]))})
		}
	}
	return events
}

func spell(e input.Event) string {
	for _, name := range []byte(keyNames) {
		if keyCodes[name] == e.Code {
			return string([]byte{actionSigns[e.Action], name})
		}
	}
	return fmt.Sprint(e)
}

func TestStream(t *testing.T) {
	for _, c := range []struct{ what, events, heldAfterwards, want string }{
		{"plain keys", "+a . =a . -a .", "", "+a =a -a"},
		{"a key from before the start", "=a . -a . +b .", "", "+b"},
		{"a lost release", "+S . ! +a . +b . -b .", "", "+S -S +b -b"},
		{"a lost Shift", "! . +b . -b .", "S", "+S +b -b"},
		{"a lost Shift that is up again", "! . +b . -S .", "b", "+S +b -S"},
		{"a Shift that came after the gap", "! . +b . +S .", "bS", "+b +S"},
		{"a release that the kernel discarded", "! . +S .", "", "+S -S"},
		{"no stroke is made up", "! .", "aC", ""},
		{"two gaps", "! . +a . ! -a . +b .", "b", "+b"},
	} {
		var got []string
		s := stream{emit: func(e input.Event) { got = append(got, spell(e)) }}
		require.NoError(t, s.feed(rawEvents(c.events), func() (held keySet, _ error) {
			for _, name := range []byte(c.heldAfterwards) {
				held.set(keyCodes[name], true)
			}
			return held, nil
		}))
		assert.Equal(t, c.want, strings.Join(got, " "), c.what)
	}
}
