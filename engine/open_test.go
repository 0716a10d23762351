package engine_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
)

func TestOpenTypingTakesEverythingAndBackspaceRemovesTheLast(t *testing.T) {
	open := engine.NewOpen("a\u0308")
	for _, r := range "\b\bxy\bz\n" {
		open.Type(engine.Stroke{At: time.Hour, Rune: r})
	}
	assert.Equal(t, "xz\n", open.String())
}

func TestTheClockStartsAtTheFirstCharacterAndNeverPauses(t *testing.T) {
	test := engine.NewTimed(time.Minute)
	assert.False(t, test.Type(engine.Stroke{At: 0, Rune: engine.Backspace}))
	assert.Zero(t, test.ElapsedAt(time.Hour))
	test.Type(engine.Stroke{At: 5 * time.Second, Rune: 'a'})
	assert.Equal(t, 40*time.Second, test.ElapsedAt(45*time.Second))
	assert.True(t, test.Type(engine.Stroke{At: 65 * time.Second, Rune: 'b'}))
	for _, late := range "c\b" {
		assert.False(t, test.Type(engine.Stroke{At: 65*time.Second + time.Millisecond, Rune: late}))
	}
	assert.Equal(t, "ab", test.String())
	assert.Equal(t, time.Minute, test.ElapsedAt(time.Hour))
}

var lines = []engine.Line{{Start: "caz", Want: "cat"}, {Start: "sunn", Want: "sun\n"}, {Want: "up\n"}}

func TestAnEditingLessonLeadsThroughEachSlip(t *testing.T) {
	edit := engine.NewEdit(lines)
	var asked []rune
	for next, waiting := edit.Next(); waiting; next, waiting = edit.Next() {
		require.Equal(t, engine.Right, edit.Type(engine.Stroke{Rune: next}))
		asked = append(asked, next)
	}
	assert.Equal(t, "\bt\b\nup\n", string(asked))
	assert.Equal(t, engine.Tally{Finished: true, Characters: 3}, edit.Run().Tally())
}

func TestASlipIsOneErrorHoweverFarTheChildTypesOn(t *testing.T) {
	edit := engine.NewEdit([]engine.Line{{Want: "cat"}})
	for _, r := range "cxt and\n on" {
		edit.Type(engine.Stroke{Rune: r})
	}
	assert.Equal(t, "cxt an", string(edit.Typed()))
	assert.Equal(t, 1, edit.RightLength())
	for _, r := range "\b\b\b\b\b\bcat" {
		edit.Type(engine.Stroke{Rune: r})
	}
	assert.True(t, edit.Finished())
	assert.Equal(t, engine.Tally{Finished: true, Characters: 3, Errors: 1}, edit.Run().Tally())
}

func TestAnEditingLessonCanBeFinishedFromAnyMess(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	keys := []rune("catsunp\b\b\n")
	for range 300 {
		edit := engine.NewEdit(lines)
		for range random.IntN(60) {
			edit.Type(engine.Stroke{Rune: keys[random.IntN(len(keys))]})
		}
		for range 30 {
			next, _ := edit.Next()
			edit.Type(engine.Stroke{Rune: next})
		}
		require.True(t, edit.Finished())
		require.True(t, edit.Run().Finished())
	}
}
