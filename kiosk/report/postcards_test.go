package report

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/kiosk/report/internal/paper"
)

func TestAPostcardKeepsItsLinesAndEveryLetterOfALongWord(t *testing.T) {
	const width = 100
	doc, style, long := paper.New("", "en", paper.A4), paper.Style{Size: 20}, strings.Repeat("wesawawhale", 20)
	lines := linesOf(doc, "Dear Gran,\n\n"+long, width, style)
	assert.Equal(t, []string{"Dear Gran,", ""}, lines[:2])
	assert.Equal(t, long, strings.Join(lines[2:], ""))
	for _, line := range lines {
		assert.LessOrEqual(t, doc.Measure(line, style), float64(width))
	}
}
