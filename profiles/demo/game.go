package demo

import (
	"time"

	"keyreef/engine"
	"keyreef/engine/games/catch"
	"keyreef/grading"
	"keyreef/profiles"
)

// rounds are the ways to play Letter Catch, with the subjects that the kiosk stores.
var rounds = [...]struct {
	mode    catch.Mode
	subject string
}{{catch.Easy, "catch easy"}, {catch.Hard, "catch hard"}}

// game plays a round on the letters taught so far.
func (c *child) game(lesson int) profiles.Run {
	round := rounds[c.rng.IntN(len(rounds))]
	game := catch.New(round.mode, lettersOf(c.course.Taught(lesson)), c.rng)
	for now := time.Duration(0); !game.State().Over; {
		wanted, _ := game.State().Run.Next()
		now += c.hands.wait(wanted)
		game.Type(engine.Stroke{At: now, Rune: c.hands.strokesFor(wanted)[0]})
	}
	return profiles.Run{
		Activity: profiles.GameRun, Subject: round.subject,
		Tally: game.Tally(), Keys: grading.TotalKeys(game.Runs()...), Score: game.State().Hearts,
	}
}
