package grading_test

import (
	"fmt"
	"time"

	"keyreef/engine"
	"keyreef/grading"
)

// Stars are for care, so a slow and careful run beats a quick one with many misses.
func ExampleGrade() {
	careful := grading.Grade(engine.Tally{Finished: true, Characters: 40, Duration: 2 * time.Minute})
	hasty := grading.Grade(engine.Tally{Finished: true, Characters: 40, Errors: 15, Duration: 20 * time.Second})
	fmt.Println(careful.Stars, "stars, passed:", careful.Passed())
	fmt.Println(hasty.Stars, "stars, passed:", hasty.Passed())
	// Output:
	// 3 stars, passed: true
	// 0 stars, passed: false
}
