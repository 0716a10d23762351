package exchange_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/internal/testschool"
	"keyreef/profiles/internal/teststore"
)

func lock(t *testing.T, s *teststore.Station) string {
	phrase, err := exchange.Lock(s.Store)
	require.NoError(t, err)
	return phrase
}

func requireUnreadable(t *testing.T, stick string, secrets ...string) {
	t.Helper()
	for _, secret := range append(secrets, "Quirina", "Zwiebelberg", "Hedgehogs") {
		require.Empty(t, teststore.Holding(t, stick, secret))
		for _, path := range paths(t, stick) {
			require.NotContains(t, strings.TrimPrefix(path, stick), secret)
		}
	}
}

func TestLockingOverwritesWhatWasReadable(t *testing.T) {
	a, _ := busyStation(t, "Hedgehogs")
	stick := stickOf(t, a)
	_, err := a.Export(filepath.Join(stick, "class-stick-old.keyreef"), nil)
	require.NoError(t, err)
	blocks := filepath.Join(t.TempDir(), "blocks") // a second name for the same bytes
	require.NoError(t, os.Link(teststore.Holding(t, filepath.Join(stick, "keyreef-records"), "Quirina")[0], blocks))

	phrase := lock(t, a)
	assert.True(t, sync(t, a, stick).NewlyLocked)
	requireUnreadable(t, stick, phrase)
	requireUnreadable(t, filepath.Dir(blocks))
	assert.Equal(t, exchange.Summary{}, sync(t, a.Restart(), stick), "the weekly sync asks for nothing")
}

func TestABlankCardIsRestoredFromStickAndPhraseAlone(t *testing.T) {
	a, _ := busyStation(t, "Hedgehogs")
	phrase := lock(t, a)
	stick, blank := stickOf(t, a), teststore.New(t)
	blank.Import("4b", "Ana Ruiz")
	onStick, onCard := teststore.Contents(t, stick), teststore.Contents(t, blank.Dir)

	_, err := exchange.Sync(blank.Store, stick, nil)
	requireReason(t, err, exchange.NeedsPhrase, stick)
	_, err = exchange.Rescue(blank.Store, stick, nil, nil)
	requireReason(t, err, exchange.NeedsPhrase, stick)
	for _, wrong := range []string{"", "open sesame", lock(t, teststore.New(t))} {
		err := exchange.Unlock(blank.Store, stick, wrong)
		requireReason(t, err, exchange.WrongPhrase, stick)
		assert.ErrorContains(t, err, "phrase")
	}
	assert.Equal(t, onStick, teststore.Contents(t, stick))
	assert.Equal(t, onCard, teststore.Contents(t, blank.Dir))

	require.NoError(t, exchange.Unlock(blank.Store, stick, strings.ToUpper(phrase)))
	assert.Equal(t, 40, sync(t, blank, stick).RunsIn)
	shown, err := exchange.Phrase(blank.Store)
	require.NoError(t, err)
	assert.Equal(t, phrase, shown)
	requireUnreadable(t, stick, "Ruiz")
	requireUnreadable(t, stickOf(t, blank), "Ruiz")
}

func TestANewPhraseShutsOutTheOldOne(t *testing.T) {
	a, _ := busyStation(t, "Hedgehogs")
	b, old := teststore.New(t), lock(t, a)
	stick, forgotten := stickOf(t, a), stickOf(t, a)
	require.NoError(t, exchange.Unlock(b.Store, stick, old))
	sync(t, b, stick)

	phrase := lock(t, a)
	sync(t, a, stick)
	requireReason(t, exchange.Unlock(teststore.New(t).Store, stick, old), exchange.WrongPhrase, stick)
	_, err := exchange.Sync(b.Store, stick, nil)
	requireReason(t, err, exchange.NeedsPhrase, stick)

	require.NoError(t, exchange.Unlock(b.Store, stick, phrase))
	sync(t, b, forgotten) // which the old key still opens, and the new one then locks
	blank := teststore.New(t)
	require.NoError(t, exchange.Unlock(blank.Store, forgotten, phrase))
	assert.Equal(t, 40, sync(t, blank, forgotten).RunsIn)
}

func TestAStationThatHasLostItsKeyWritesNothingReadable(t *testing.T) {
	a, _ := busyStation(t, "Hedgehogs")
	phrase, stick := lock(t, a), t.TempDir()
	teststore.Spoil(t, filepath.Join(a.Dir, "lock.json"), teststore.FlipIn("AGE-SECRET-KEY-1"))
	_, err := exchange.Sync(a.Store, stick, nil)
	requireReason(t, err, exchange.NeedsPhrase, a.Dir)
	assert.Empty(t, paths(t, stick))
	require.NoError(t, exchange.Unlock(a.Store, stick, phrase))
	sync(t, a, stick)
	requireUnreadable(t, stick)
}

func TestARescueIsLockedAndHasWhatTheCardCouldNotTake(t *testing.T) {
	a, pupils := busyStation(t, "Hedgehogs")
	blank, stick := teststore.New(t), t.TempDir()
	require.NoError(t, exchange.Unlock(blank.Store, "", lock(t, a)))
	unsaved := a.ProgressOf(pupils[0].ID).Add(testschool.Run(testschool.Seed(t, 1)))
	runs, err := exchange.Rescue(a.Store, stick, []profiles.Record{unsaved}, nil)
	require.NoError(t, err)
	assert.Equal(t, 41, runs)
	requireUnreadable(t, stick)
	assert.Equal(t, 41, sync(t, blank, stick).RunsIn)
}
