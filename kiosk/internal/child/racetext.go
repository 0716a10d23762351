package child

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"keyreef/engine/course"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
)

const (
	shortestRace, longestRace = 20, 400 // characters
	beginnersSpeed            = 20
)

// raceText is what one child types in a race, and the keys that it is made of.
type raceText struct{ text, taught string }

// raceTexts returns what each child types. Children on one course get one text, and
// those on others as many characters of theirs. In a fair race each types as much as their
// present pace covers in the same time, so everyone can win and the finish line is a real one.
func raceTexts(players []*player.Player, fair bool) []raceText {
	texts, speeds := make([]raceText, len(players)), make([]float64, len(players))
	byCourse, shortest := map[*course.Course]raceText{}, math.MaxInt
	for i, p := range players {
		if _, written := byCourse[p.Course]; !written {
			byCourse[p.Course] = sharedText(p, players, fair)
		}
		texts[i], speeds[i] = byCourse[p.Course], cmp.Or(p.PresentPace(""), beginnersSpeed)
		shortest = min(shortest, canvas.Width(texts[i].text))
	}
	minutes := float64(canvas.Width(wholeWords(texts[0].text, shortestRace))) / slices.Min(speeds)
	for i, speed := range speeds {
		length := shortest
		if fair {
			length = min(int(speed*minutes+0.5), longestRace)
		}
		if length < canvas.Width(texts[i].text) {
			texts[i].text = wholeWords(texts[i].text, length)
		}
	}
	return texts
}

// sharedText is made of the keys that all the players on one child's course know.
func sharedText(first *player.Player, players []*player.Player, long bool) raceText {
	lesson := first.Current()
	for _, p := range players {
		if p.Course == first.Course {
			lesson = min(lesson, p.Current())
		}
	}
	text := first.Course.Text(lesson, first.Rand)
	for long && canvas.Width(text) < 2*longestRace {
		text += " " + first.Course.Text(lesson, first.Rand)
	}
	return raceText{text, first.Course.Taught(lesson)}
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
