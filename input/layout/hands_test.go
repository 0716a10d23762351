package layout_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input/layout"
)

func TestOneHandRestsInTheMiddleAndReachesEveryKey(t *testing.T) {
	us, err := layout.Load("us")
	require.NoError(t, err)
	for hands, keysOf := range map[layout.Hands]map[layout.Finger]string{
		layout.LeftHand: {
			layout.LeftLittle: "f14qrazv", layout.LeftRing: "g5tb", layout.LeftMiddle: "h6yn", layout.LeftIndex: "j7=up;m/",
		},
		layout.RightHand: {
			layout.RightIndex: "f14qrazv", layout.RightMiddle: "g5tb", layout.RightRing: "h6yn", layout.RightLittle: "j7=up;m/",
		},
		layout.BothHands: {layout.LeftLittle: "aqz", layout.LeftIndex: "fgtb", layout.RightIndex: "jhyn", layout.RightLittle: ";p/"},
	} {
		keysOf[layout.Thumb] = " "
		for finger, keys := range keysOf {
			home := us.Presses(rune(keys[0]))[0].Code
			for _, key := range keys {
				code := us.Presses(key)[0].Code
				assert.Equal(t, finger, hands.FingerOf(code), "%s: %c", hands, key)
				assert.Equal(t, home, hands.HomeOf(code), "%s: %c", hands, key)
			}
		}
		assert.Contains(t, []layout.Finger{layout.LeftLittle, layout.RightLittle}, hands.FingerOf(hands.ShiftFor(30)))
		parsed, err := layout.ParseHands(hands.String())
		require.NoError(t, err)
		assert.Equal(t, hands, parsed)
	}
	_, err = layout.ParseHands("foot")
	assert.ErrorContains(t, err, "left or right")
}
