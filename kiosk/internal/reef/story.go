package reef

import (
	"slices"

	"keyreef/engine/course"
	"keyreef/kiosk/internal/player"
)

// The story: a young one has lost its family, and the guide takes it from place
// to place. In each a new friend knows the way on, and beyond the last is home.

// scene is what happens on a page. Each has its words in the catalogue.
type scene string

const (
	lost   scene = "lost"
	arrive scene = "arrive"
	finale scene = "finale"
	way    scene = "way"
	home   scene = "home"
	party  scene = "party"
)

// page is one picture of the story.
type page struct {
	scene       scene
	stage, next course.Stage
}

// openingAt is the lesson that brings the story's opening. The first ones are full of other news.
const openingAt = 2

func opening(first course.Stage) []page {
	return []page{{scene: lost, stage: first}, {scene: arrive, stage: first}}
}

func onward(from, to course.Stage) []page {
	return []page{{scene: finale, stage: from}, {scene: way, stage: from, next: to}, {scene: arrive, stage: to}}
}

func ending(last course.Stage) []page {
	return []page{{scene: finale, stage: last}, {scene: home, stage: last}, {scene: party, stage: last}}
}

// chapter returns the pages that a child has just earned, if any.
func chapter(p *player.Player, before, now player.Earned) []page {
	lessons := p.Course.Lessons()
	from, to := lessons[before.Reached].Stage, lessons[now.Reached].Stage
	var pages []page
	if before.Reached < openingAt && now.Reached >= openingAt {
		pages = opening(from)
	}
	switch {
	case now.Finished && !before.Finished:
		pages = append(pages, ending(to)...)
	case from != to:
		pages = append(pages, onward(from, to)...)
	}
	return pages
}

// stagesUpTo returns the stages in the course's order, as far as a lesson.
func stagesUpTo(c *course.Course, index int) []course.Stage {
	var stages []course.Stage
	for _, lesson := range c.Lessons()[:index+1] {
		stages = append(stages, lesson.Stage)
	}
	return slices.Compact(stages)
}

// storySoFar returns every page that a child has earned. A change of language takes none away.
func storySoFar(p *player.Player) []page {
	pages := storyOn(p, p.Course)
	for _, other := range p.CoursesTried() {
		if more := storyOn(p, other); len(more) > len(pages) {
			pages = more
		}
	}
	return pages
}

func storyOn(p *player.Player, lessons *course.Course) []page {
	stages := stagesUpTo(lessons, lessons.Reached(p.Card, p.Pupil.Opened))
	pages := opening(stages[0])
	for i := 1; i < len(stages); i++ {
		pages = append(pages, onward(stages[i-1], stages[i])...)
	}
	if lessons.Finished(p.Card) {
		pages = append(pages, ending(stages[len(stages)-1])...)
	}
	return pages
}
