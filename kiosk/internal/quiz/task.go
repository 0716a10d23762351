// Package quiz holds the child's side of timed tests and spelling rounds. Both are
// open typing, with no keyboard picture. Neither changes a star or an animal.
package quiz

import (
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/kiosk/internal/player"
	"keyreef/profiles"
)

// The options of a task. Their names are stored.
const (
	optionMinutes   = "minutes"
	optionText      = "text"
	optionLesson    = "lesson" // whose keys a test's text was made of: an index, or allLetters
	optionDictation = "dictation"
)

const allLetters = "all"

// longestRound is about ten minutes of a young child's spelling.
const longestRound = 20

// TestTask returns a timed test. The task holds its text, so every station has the
// same one, whatever its version, and the test outlasts the list that it came from.
func TestTask(subject, text string, minutes int) profiles.Task {
	flat := []rune(strings.Join(strings.Fields(text), " "))
	return profiles.Task{Kind: profiles.TestTask, Subject: subject, Options: map[string]string{
		optionMinutes: strconv.Itoa(minutes), optionText: string(flat[:min(len(flat), 2*course.FastestChild*minutes)]),
	}}
}

// CourseTest returns a timed test on the keys that a course has taught by a lesson.
func CourseTest(subject string, lessons *course.Course, index, minutes int, rng *rand.Rand) profiles.Task {
	test := TestTask(subject, lessons.Passage(index, minutes, rng), minutes)
	test.Options[optionLesson] = strconv.Itoa(index)
	if index == lessons.AllLetters() {
		test.Options[optionLesson] = allLetters
	}
	return test
}

// ownTest gives a child with a language or layout of their own a passage from as far into
// their own course, the same at each try. A passage of the teacher's stays as it is.
func ownTest(p *player.Player, test profiles.Task) profiles.Task {
	lesson, fromCourse := test.Options[optionLesson]
	if !fromCourse || !p.HasOwnLocale() {
		p.BorrowFor(test.Options[optionText])
		return test
	}
	index := p.Course.AllLetters()
	if number, err := strconv.Atoi(lesson); err == nil {
		index = min(number, index)
	}
	seed := fnv.New64a()
	seed.Write([]byte(test.ID.String()))
	test.Options = maps.Clone(test.Options)
	test.Options[optionText] = p.Course.Passage(index, Minutes(test), rand.New(rand.NewPCG(seed.Sum64(), 0)))
	return test
}

// Minutes returns the length of a timed test.
func Minutes(test profiles.Task) int {
	minutes, _ := strconv.Atoi(test.Options[optionMinutes])
	return min(max(minutes, 1), slices.Max(grading.TestMinutes()))
}

func lengthOf(test profiles.Task) time.Duration { return time.Duration(Minutes(test)) * time.Minute }

// passageOf repeats a test's text until it outlasts the fastest child.
func passageOf(test profiles.Task) string {
	text := test.Options[optionText] + " "
	return strings.Repeat(text, 1+course.FastestChild*Minutes(test)/utf8.RuneCountInString(text))
}

// SpellingTask returns a task of looking at, covering and writing a list's words.
func SpellingTask(list profiles.WordList) profiles.Task {
	return profiles.Task{Kind: profiles.SpellingTask, Subject: list.Title, Parts: len(roundsOf(list))}
}

// DictationTask is a SpellingTask whose words are spoken and not shown, where there is sound.
func DictationTask(list profiles.WordList) profiles.Task {
	task := SpellingTask(list)
	task.Options = map[string]string{optionDictation: "yes"}
	return task
}

// roundsOf cuts a list into rounds of about the same length.
func roundsOf(list profiles.WordList) (rounds [][]string) {
	words := engine.SpellingWords(list.Items)
	count := max((len(words)+longestRound-1)/longestRound, 1)
	for i := range count {
		rounds = append(rounds, words[i*len(words)/count:(i+1)*len(words)/count])
	}
	return rounds
}

// dueWords returns a child's next round. After a break, it leaves out the words that were right at once.
func dueWords(list profiles.WordList, task profiles.ID, progress *profiles.Progress) []string {
	rounds, tries := roundsOf(list), progress.FirstTries()[task]
	round := rounds[progress.PartsDone(task)%len(rounds)]
	due := slices.DeleteFunc(slices.Clone(round), func(word string) bool {
		return slices.ContainsFunc(tries, func(try engine.SpellingTry) bool { return try.Word == word && try.Right() })
	})
	if len(due) == 0 {
		return round
	}
	return due
}
