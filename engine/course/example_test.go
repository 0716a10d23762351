package course_test

import (
	"fmt"
	"log"

	"keyreef/engine/course"
	"keyreef/input/layout"
)

// Lessons go by key position, so the same course teaches other letters on another layout.
func ExampleNew() {
	for _, name := range []string{"us", "us-dvorak"} {
		keys, err := layout.Load(name)
		if err != nil {
			log.Fatal(err)
		}
		english, err := course.New("en", keys)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s begins with %q\n", name, english.Lessons()[0].NewKeys)
	}
	// Output:
	// us begins with "fj "
	// us-dvorak begins with "uh "
}
