package engine_test

import (
	"fmt"
	"time"

	"keyreef/engine"
)

// A run has no clock: each stroke brings its own time. The cursor waits for the right key.
func ExampleRun() {
	run := engine.NewRun("fj")
	for second, key := range "fkj" {
		run.Type(engine.Stroke{At: time.Duration(second) * time.Second, Rune: key})
	}
	tally := run.Tally()
	fmt.Println(tally.Finished, tally.Characters, tally.Errors, tally.Duration)
	// Output: true 2 1 2s
}
