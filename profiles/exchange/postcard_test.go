package exchange_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/internal/teststore"
)

func TestAPostcardThatIsDeletedOrErasedIsInNoByte(t *testing.T) {
	a, pupils := busyStation(t, "3a")
	quirina, tom := pupils[0].ID, pupils[1].ID
	a.Change(func(s *profiles.School) {
		s.AddPostcard(quirina, "I like whales")
		s.AddPostcard(quirina, " \n ")
		s.AddPostcard(quirina, "a family secret")
		s.AddPostcard(tom, "greetings from the reef")
	})
	old, stick, b := stickOf(t, a), stickOf(t, a), teststore.New(t)
	sync(t, b, stick)
	require.NoError(t, a.Backup())
	require.NoError(t, b.Backup())
	places := []string{a.Dir, b.Dir, old, stick}
	for _, dir := range places {
		require.NotEmpty(t, teststore.Holding(t, dir, "family secret"))
	}

	cards := b.School().Postcards(quirina)
	require.Len(t, cards, 2)
	b.Change(func(s *profiles.School) { s.DeletePostcard(quirina, cards[0].ID) })
	assert.Empty(t, teststore.Holding(t, b.Dir, "family secret"), "at once, where it was deleted")
	a.Erase(pupils[1])
	for _, dir := range []string{old, stick} {
		sync(t, b, dir)
		sync(t, a, dir)
		sync(t, b, dir)
	}
	for _, dir := range places {
		assert.Empty(t, teststore.Holding(t, dir, "family secret"))
		assert.Empty(t, teststore.Holding(t, dir, "greetings"))
		assert.NotEmpty(t, teststore.Holding(t, dir, "whales"))
	}
	assert.Equal(t, cards[1:], a.Restart().School().Postcards(quirina))
}
