package art

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"keyreef/kiosk/internal/canvas"
)

// KanaSize is the width and height of a kana in pixels.
const KanaSize = 14

//go:embed kana.txt
var kanaText string

var kana = sync.OnceValue(func() map[string][]string {
	rows := map[string][]string{}
	for _, line := range contentLines(kanaText) {
		fields := strings.Fields(line)
		rows[fields[0]] = fields[1:]
	}
	return rows
})

// HasKana reports whether DrawKana knows a letter.
func HasKana(r rune) bool { return len(kana()[string(r)]) == KanaSize }

// DrawKana paints a hiragana or katakana, which the console's font lacks, in pixels.
func DrawKana(c canvas.Canvas, x, pixelY int, r rune, colour canvas.Colour, scale int) {
	for y, row := range kana()[string(r)] {
		pixels, _ := strconv.ParseUint(row, 16, 16) // kana.sh wrote it
		for column := range KanaSize {
			if pixels<<column&0x8000 != 0 {
				c.Block(x+column*scale, pixelY+y*scale, scale, scale, colour)
			}
		}
	}
}
