package child

import (
	"cmp"
	"slices"
	"strings"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
)

const (
	shortestRace, longestRace = 20, 400 // characters
	beginnersSpeed            = 20
)

// raceTexts returns what each child types: one text, from the keys that all of
// them know. In a fair race each types as much of it as their present pace covers
// in the same time, so everyone can win and the finish line is a real one.
func raceTexts(players []*player.Player, fair bool) (texts []string, taught string) {
	lesson, speeds := players[0].Current(), make([]float64, len(players))
	for i, p := range players {
		lesson = min(lesson, p.Current())
		speeds[i] = cmp.Or(p.PresentPace(""), beginnersSpeed)
	}
	first := players[0]
	text := first.Course.Text(lesson, first.Rand)
	if !fair {
		return slices.Repeat([]string{text}, len(players)), first.Course.Taught(lesson)
	}
	for len(text) < 2*longestRace {
		text += " " + first.Course.Text(lesson, first.Rand)
	}
	minutes := float64(canvas.Width(wholeWords(text, shortestRace))) / slices.Min(speeds)
	for _, speed := range speeds {
		texts = append(texts, wholeWords(text, min(int(speed*minutes+0.5), longestRace)))
	}
	return texts, first.Course.Taught(lesson)
}

// wholeWords returns the start of a text, up to the word's end nearest to a length.
func wholeWords(text string, length int) string {
	words := strings.Fields(text)
	count, taken := 1, canvas.Width(words[0])
	for count < len(words) && taken+(canvas.Width(words[count])+1)/2 < length {
		taken += canvas.Width(words[count]) + 1
		count++
	}
	return strings.Join(words[:count], " ")
}
