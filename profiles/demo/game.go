package demo

import "keyreef/profiles"

func (c *child) game(lesson int) profiles.Run {
	run := stored(profiles.GameRun, "catch", c.hands.typeText(c.course.text(lesson, c.rng)))
	run.Score = run.Tally.Characters
	return run
}
