package store_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/teststore"
)

func TestErasingAChildTakesTheirTestsAndTriesFromEveryByte(t *testing.T) {
	s, stick := teststore.New(t), t.TempDir()
	pupils := s.Import("3a", "Quirina Zwiebelberg", "Tom Brook")
	tally := grading.TestTally{Characters: 4711, Errors: 313, Keystrokes: 5003, Length: 10 * time.Minute}
	for i, typed := range []string{"nessasary", "neccesary"} {
		round, progress := engine.NewSpelling([]string{"necessary"}), s.ProgressOf(pupils[i].ID)
		round.Answer(typed)
		own := tally
		own.Errors += i
		require.NoError(t, s.Put(progress.Add(profiles.NewSpellingRun("Week 1", round, time.Minute)), progress.Add(profiles.NewTestRun("10 min", own))))
	}
	sync := func() {
		_, err := exchange.Sync(s.Store, stick, func(int, int) {})
		require.NoError(t, err)
	}
	require.NoError(t, s.Backup())
	sync()
	s = s.Restart()
	assert.Equal(t, tally, s.ProgressOf(pupils[0].ID).Tests()[0].Test)
	assert.Equal(t, "nessasary", s.ProgressOf(pupils[0].ID).Runs()[0].Tries[0].Typed)
	traces := []string{"nessasary", string(record.Numbers(4711, 313, 5003))}
	for _, trace := range traces {
		require.Len(t, teststore.Holding(t, s.Dir, trace), 2, "the store and a backup")
		require.NotEmpty(t, teststore.Holding(t, stick, trace))
	}

	s.Erase(pupils[0])
	sync()
	for _, folder := range []string{s.Dir, stick} {
		for _, trace := range traces {
			assert.Empty(t, teststore.Holding(t, folder, trace))
		}
		assert.NotEmpty(t, teststore.Holding(t, folder, "neccesary"), "the other child's try stays")
	}
}
