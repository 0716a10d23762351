package art

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/kiosk/internal/canvas"
)

const tipLetters = "rogbv"

// paintedHand leaves a margin of one pixel all round.
func paintedHand(h *HandSprite, right bool, raised [5]bool) []string {
	tips := [5]canvas.Colour{canvas.Red, canvas.Orange, canvas.Green, canvas.Blue, canvas.Violet}
	rows, _ := painted(h.Width+2, h.Height+2, func(c canvas.Canvas) { h.Draw(c, 1, 1, right, tips, raised) })
	return rows
}

var allHands = []*HandSprite{Hand(18, 18), Hand(14, 10), Hand(10, 10)}

func TestARaisedFingerAloneIsDark(t *testing.T) {
	for _, h := range allHands {
		resting := strings.Join(paintedHand(h, false, [5]bool{}), "")
		assert.NotContains(t, resting, "n")
		for i, tip := range strings.Split(tipLetters, "") {
			var raised [5]bool
			raised[i] = true
			all := strings.Join(paintedHand(h, false, raised), "")
			assert.Equal(t, strings.Index(resting, tip), strings.Index(all, "n"), "it begins at the tip %s", tip)
			assert.Greater(t, strings.Count(all, "n"), strings.Count(resting, tip), tip)
			assert.NotContains(t, all, tip)
		}
	}
}

func TestTheRightHandMirrorsTheLeftAndBothKeepToTheirSize(t *testing.T) {
	raised := [5]bool{true, true, true, true, true}
	for _, h := range allHands {
		left, right := paintedHand(h, false, raised), paintedHand(h, true, raised)
		for y, row := range left {
			mirrored := []byte(row)
			slices.Reverse(mirrored)
			assert.Equal(t, string(mirrored), right[y])
			assert.Regexp(t, `^\..*\.$`, row)
		}
		assert.Regexp(t, `^\.+$`, left[0]+left[len(left)-1])
	}
}
