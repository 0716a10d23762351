package child

import (
	"slices"
	"strconv"

	"keyreef/grading"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// pointOnward puts the map's cursor on what follows the course, so that Enter leads there.
func (j *journey) pointOnward() {
	j.tiles.Items, j.onTiles = j.offers(), true
	j.tiles.Chosen = slices.IndexFunc(j.tiles.Items, func(tile ui.Tile) bool { return tile.Name == j.Desk.Text.Get("onward.title") })
}

// chooseOnward offers what follows the course. None of it ever runs out.
func (j *journey) chooseOnward() {
	tile := func(icon, name string, next func() task) ui.Tile {
		return ui.Tile{Picture: ui.Icon(icon), Name: j.Desk.Text.Get(name), Pick: func() { j.start(next()) }}
	}
	menu := &ui.TileMenu{Desk: j.Desk, Title: j.Desk.Text.Get("onward.title")}
	menu.Items = []ui.Tile{
		tile("practice", "onward.mix", j.dailyMix), tile("words", "onward.serial", j.episode), tile("trophy", "onward.goal", j.goal),
	}
	j.Desk.Push(menu)
}

func (j *journey) dailyMix() task {
	number := j.Progress.NextIn(profiles.DailyMix)
	return task{
		title: j.Desk.Text.Get("onward.mix"),
		text:  func() string { return j.Course.Mix(number, j.Progress.Keys(), j.Progress.Coach().Due(), j.Rand) },
		filed: filedAs(profiles.OnwardRun, profiles.Numbered(profiles.DailyMix, number)),
		next:  j.onTo(j.episode),
	}
}

// episode goes on with the serial from where the lessons left it.
func (j *journey) episode() task {
	number := max(j.Progress.NextIn(profiles.Serial), j.Course.Episodes())
	return task{
		title: naming.Episode(j.Desk.Text, number),
		text:  func() string { return j.Course.Episode(number) },
		filed: filedAs(profiles.OnwardRun, profiles.Numbered(profiles.Serial, number)),
		next:  j.onTo(j.episode),
	}
}

// goal is a try at the next fluency goal.
func (j *journey) goal() task {
	before, words := j.nextGoal()
	return task{
		title: j.Desk.Text.Get("onward.goal") + " · " + words,
		text:  func() string { return j.Course.Prose(j.Rand) },
		filed: filedAs(profiles.OnwardRun, profiles.FluencyGoal),
		next:  j.onTo(j.goal), renew: j.goal,
		news: func() string {
			now, words := j.nextGoal()
			if now.isSpeed == before.isSpeed && now.figure > before.figure {
				return j.Desk.Text.Get("onward.goal-reached")
			}
			return words
		},
	}
}

// aim is a goal of speed, or else of care.
type aim struct {
	isSpeed bool
	figure  int
}

// nextGoal returns a goal and the words for it. A child who hides their speed has the goal of care.
func (j *journey) nextGoal() (aim, string) {
	fluency, text := j.Progress.Fluency(), j.Desk.Text
	if speed, runs := fluency.SpeedGoal(); !j.Desk.Theme.HideSpeed && fluency.KnowsSpeed() {
		return aim{true, speed},
			text.Get("onward.speed-goal", "Speed", strconv.Itoa(speed), "Runs", strconv.Itoa(runs), "Need", strconv.Itoa(grading.GoalRuns))
	}
	have, goal := fluency.CareGoal()
	return aim{false, goal}, text.Get("onward.care-goal", "Have", strconv.Itoa(have), "Goal", strconv.Itoa(goal))
}

func (j *journey) onTo(next func() task) func() step {
	return func() step {
		return step{"arrow-right", "result.next", func() { j.Desk.Replace(newExercise(j.Player, next())) }}
	}
}
