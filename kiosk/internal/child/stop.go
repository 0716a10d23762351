package child

import (
	"keyreef/kiosk/internal/arcade"
	"keyreef/kiosk/internal/ui"
)

// Reached is the player's, but no further than the class's stop.
func (j *journey) Reached() int { return min(j.Player.Reached(), j.LastAllowed()) }

// Current is the player's, but no further than the class's stop.
func (j *journey) Current() int { return min(j.Player.Current(), j.LastAllowed()) }

// whileWaiting offers review and games to a child who has reached the class's stop.
func (j *journey) whileWaiting() ui.Screen {
	desk, text := j.Desk, j.Desk.Text
	menu := &ui.TileMenu{Desk: desk, Title: text.Get("tasks.ahead")}
	offer := func(icon, name string, screen func() ui.Screen) {
		menu.Items = append(menu.Items, ui.Tile{Picture: ui.Icon(icon), Name: text.Get(name), Pick: func() { desk.Replace(screen()) }})
	}
	offer("practice", "map.practice", func() ui.Screen { return newExercise(j.Player, j.practice()) })
	offer("retry", "tasks.review", func() ui.Screen {
		review := j.lesson(j.fewestStars())
		review.next = func() step { return step{"arrow-right", "result.next", func() { desk.Replace(j.whileWaiting()) }} }
		return newExercise(j.Player, review)
	})
	if j.Settings.Games {
		offer("games", "map.games", func() ui.Screen { return arcade.Menu(j.Player) })
	}
	return menu
}

// fewestStars returns the open lesson with the most stars left to earn, and of those the one tried least.
func (j *journey) fewestStars() int {
	lessons, best := j.Course.Lessons(), j.Reached()
	for index := best - 1; index >= 0; index-- {
		card, other := j.Progress.Card(lessons[index].ID), j.Progress.Card(lessons[best].ID)
		if card.Stars < other.Stars || card.Stars == other.Stars && card.Tries < other.Tries {
			best = index
		}
	}
	return best
}
