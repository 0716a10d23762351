package naming

import (
	"strconv"

	"keyreef/grading"
)

// Unit names what a class counts in tests, such as "words a minute".
func (p Phrases) Unit(unit grading.SpeedUnit) string { return p.Get("tests.unit-" + unit.String()) }

// TestSpeed writes a test's net speed with its unit.
func (p Phrases) TestSpeed(tally grading.TestTally, unit grading.SpeedUnit) string {
	speed, _ := strconv.Atoi(p.Number(tally.Net(unit), 0)) // rounded as in a table
	return p.Count("tests.speed-"+unit.String(), speed)
}
