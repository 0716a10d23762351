package grading_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/grading"
	"keyreef/input/layout"
)

func TestErrorsAreEditsToAnyBeginningOfThePassage(t *testing.T) {
	keys, err := layout.Load("us")
	require.NoError(t, err)
	for typed, errors := range map[string]int{
		"": 0, "the cat": 0, "the ct sat": 1, "teh cat": 2, "thee cat": 1, "xxx": 3, "the cat sat on it": 3,
	} {
		assert.Equal(t, errors, grading.TallyTest(typed, "the cat sat on", time.Minute, keys).Errors, typed)
	}
}

func TestShiftAltGrAndDeadKeysAreKeystrokes(t *testing.T) {
	keys, err := layout.Load("de")
	require.NoError(t, err)
	for typed, keystrokes := range map[string]int{"a": 1, "Ä": 2, "@": 2, "é": 2, "È": 4, string(layout.NoCharacter): 2} {
		assert.Equal(t, keystrokes, grading.TallyTest(typed, "a", time.Minute, keys).Keystrokes, typed)
	}
}

func TestAnEmptyTestHasNoFigures(t *testing.T) {
	var empty grading.TestTally
	assert.Equal(t, []float64{0, 0, 0}, []float64{empty.WPM(), empty.NetWPM(), empty.ErrorRate()})
}

func TestThePlaceFollowsSkippedDoubledAndWrongLetters(t *testing.T) {
	for typed, place := range map[string]int{"": 0, "the cat": 7, "the ct sat": 11, "thee cat": 7, "the cax": 7, "xxxxx": 5} {
		assert.Equal(t, place, grading.PlaceIn([]rune(typed), []rune("the cat sat on")), typed)
	}
}
