package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"keyreef/kiosk/internal/arcade"
	"keyreef/kiosk/internal/summary"
)

type gameBest struct {
	game  string
	score int
}

// gameBests returns the scores worth showing. Each game's highest comes before
// any game's second, so that a short list has room for every game.
func (c *class) gameBests(child summary.Child) []gameBest {
	subjects := slices.SortedFunc(maps.Keys(child.Bests), func(a, b string) int {
		return cmp.Or(cmp.Compare(child.Bests[b], child.Bests[a]), cmp.Compare(a, b))
	})
	var highest, others []gameBest
	listed := map[string]bool{}
	for _, subject := range subjects {
		game, _, _ := strings.Cut(subject, " ")
		switch best := (gameBest{arcade.Describe(c.Catalogue, subject), child.Bests[subject]}); {
		case best.score <= 0:
		case listed[game]:
			others = append(others, best)
		default:
			highest, listed[game] = append(highest, best), true
		}
	}
	return append(highest, others...)
}
