package profiles_test

import (
	"fmt"
	"time"

	"keyreef/engine"
	"keyreef/profiles"
)

// A change yields records, and the same records add up to the same school anywhere.
func ExampleSchool() {
	here := profiles.NewSchool(nil)
	class := here.AddClass("3b", profiles.DefaultSettings())
	here.AddPupil(class.ID, "Ada", "Kelp", "") // a made-up child

	there := profiles.NewSchool(here.TakeUnsaved())
	fmt.Println(there.Classes()[0].Name, there.Pupils(class.ID)[0].FirstName)
	// Output: 3b Ada
}

// Progress never falls: a worse run takes no star away.
func ExampleProgress() {
	progress := profiles.NewProgress(profiles.NewID())
	for _, misses := range []int{0, 20} {
		tally := engine.Tally{Finished: true, Characters: 40, Errors: misses, Duration: time.Minute}
		progress.Add(profiles.Run{Activity: profiles.LessonRun, Subject: "a-lesson", Tally: tally})
	}
	card := progress.Card("a-lesson")
	fmt.Println(card.Tries, "tries,", card.Stars, "stars")
	// Output: 2 tries, 3 stars
}
