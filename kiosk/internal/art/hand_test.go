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

func TestARaisedFingerIsColouredAndPointedAt(t *testing.T) {
	for _, h := range []*HandSprite{Hand(false), Hand(true)} {
		resting := strings.Join(paintedHand(h, false, [5]bool{}), "")
		assert.NotContains(t, resting, "k")
		for i, tip := range strings.Split(tipLetters, "") {
			var raised [5]bool
			raised[i] = true
			rows := paintedHand(h, false, raised)
			all, width := strings.Join(rows, ""), len(rows[0])

			assert.Contains(t, resting, tip)
			assert.Greater(t, strings.Count(all, tip), strings.Count(resting, tip), tip)
			point, fingertip := strings.LastIndex(all, "k"), strings.Index(all, tip)
			assert.Less(t, point/width, fingertip/width, "the pointer is above %s", tip)
			assert.Equal(t, tip, string(rows[fingertip/width][point%width]), "the pointer aims at %s", tip)
			assert.Equal(t, strings.Count(resting, ".")-strings.Count(all, "."), strings.Count(all, "k"),
				"the pointer of %s covers nothing", tip)
		}
	}
}

func TestTheRightHandMirrorsTheLeftAndBothKeepToTheirSize(t *testing.T) {
	raised := [5]bool{true, true, true, true, true}
	for _, h := range []*HandSprite{Hand(false), Hand(true)} {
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
