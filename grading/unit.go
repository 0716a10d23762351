package grading

// SpeedUnit is what a class counts in a timed test.
type SpeedUnit int

// The units, each a minute. Their numbers are stored.
const (
	Characters SpeedUnit = iota
	Words                // of five characters
	Keystrokes           // Anschläge
)

// String returns the unit's name in JSON and in message ids.
func (u SpeedUnit) String() string {
	switch u {
	case Words:
		return "words"
	case Keystrokes:
		return "keystrokes"
	default:
		return "characters"
	}
}

// Gross returns how much was typed a minute, right or wrong.
func (t TestTally) Gross(unit SpeedUnit) float64 {
	switch unit {
	case Words:
		return t.WPM()
	case Keystrokes:
		return t.perMinute(float64(t.Keystrokes))
	default:
		return t.perMinute(float64(t.Characters))
	}
}

// Net returns a test's result: Gross, less one of the unit for each error.
func (t TestTally) Net(unit SpeedUnit) float64 {
	return max(t.Gross(unit)-t.perMinute(float64(t.Errors)), 0)
}
