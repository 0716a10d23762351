package profiles

// Activity is what a child was doing in a run.
type Activity int

// The activities. Their numbers are stored.
const (
	LessonRun Activity = iota
	PracticeRun
	WordsRun
	GameRun
	RaceRun
	StepRun     // a lesson's text, shortened after a failed try
	OnwardRun   // a daily mix, an episode or a try at a goal, after the course
	TestRun     // a timed test
	SpellingRun // a round of spelling
)

// Measure is something that a run may count for.
type Measure uint

// The measures.
const (
	ForLesson   Measure = 1 << iota // the stars and the best run of the lesson that is its subject
	ForWordList                     // the stars of the word list that is its subject
	ForScore                        // the best score of its subject
	ForPace                         // the child's speed, accuracy and animal
	ForKeys                         // how well the child knows each key
	ForStep                         // opening the lesson after its subject, but not that subject's stars
	ForFluency                      // the goals and the series that follow the course
	ForShells                       // the shells that fill the reef
)

// activities says what each activity counts for. One that is not listed comes
// from a newer version: its runs are kept and listed, and count for nothing.
var activities = map[Activity]struct {
	name     string
	measures Measure
}{
	LessonRun:   {"lesson", ForLesson | ForPace | ForKeys | ForShells},
	PracticeRun: {"practice", ForPace | ForKeys | ForShells},
	WordsRun:    {"words", ForWordList | ForPace | ForKeys | ForShells},
	GameRun:     {"game", ForScore | ForKeys}, // a game's pace is the game's, not the child's
	RaceRun:     {"race", ForPace | ForKeys | ForShells},
	StepRun:     {"step", ForStep | ForKeys | ForShells}, // too short to say anything of speed
	OnwardRun:   {"onward", ForFluency | ForPace | ForKeys | ForShells},
	TestRun:     {"test", 0},     // for the teacher: it changes no star and no animal
	SpellingRun: {"spelling", 0}, // a wrong letter says nothing of the fingers
}

// Counts reports whether the activity's runs count for a measure.
func (a Activity) Counts(measure Measure) bool { return activities[a].measures&measure != 0 }

// Name returns the activity's name in JSON, such as "lesson", or else "unknown".
func (a Activity) Name() string {
	if activity, known := activities[a]; known {
		return activity.name
	}
	return "unknown"
}
