package input

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input/layout"
)

func TestStickyShiftCountsForTheNextKeyAlone(t *testing.T) {
	const a, q, e, acute Code = 30, 16, 18, 13
	const shift, altGr = KeyLeftShift, KeyRightAlt
	german, err := layout.Load("de")
	require.NoError(t, err)
	// A key is tapped. A negative one goes down and stays so until it is named again.
	for _, c := range []struct {
		name, want string
		pace       time.Duration
		keys       []int
	}{
		{"one capital", "Aa", time.Second, []int{int(shift), int(a), int(a)}},
		{"holding works, and leaves nothing", "AAa", time.Second, []int{-int(shift), int(a), int(a), -int(shift), int(a)}},
		{"a second tap takes it back", "a", time.Second, []int{int(shift), int(KeyRightShift), int(a)}},
		{"a shaking finger does not", "A", 100 * time.Millisecond, []int{int(shift), int(shift), int(a)}},
		{"AltGr", "@q", time.Second, []int{int(altGr), int(q), int(q)}},
		{"a shifted dead key", "è", time.Second, []int{int(shift), int(acute), int(e)}},
		{"after a dead key", "É", time.Second, []int{int(acute), int(shift), int(e)}},
	} {
		keys, typed, now, down := NewTranslator(german), "", time.Duration(0), map[int]bool{}
		keys.SetStickyShift(true)
		for _, key := range c.keys {
			actions := []Action{Down, Up}
			if key < 0 {
				actions, down[key] = map[bool][]Action{false: {Down}, true: {Up}}[down[key]], !down[key]
			}
			now += c.pace
			for _, action := range actions {
				if k, _ := keys.Feed(Event{now, Code(max(key, -key)), action}); k.IsStroke() {
					typed += string(k.Rune)
				}
			}
		}
		assert.Equal(t, c.want, typed, c.name)
	}
}
