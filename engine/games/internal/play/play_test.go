package play

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBagDealsEvenlyAndNeverTwiceRunning(t *testing.T) {
	for seed := range uint64(20) {
		bag, counts, last := NewBag([]rune("abcde"), rand.New(rand.NewPCG(seed, 0))), map[rune]int{}, rune(0)
		for range 50 {
			next := bag.Draw()
			assert.NotEqual(t, last, next)
			counts[next]++
			last = next
		}
		assert.Equal(t, map[rune]int{'a': 10, 'b': 10, 'c': 10, 'd': 10, 'e': 10}, counts)
	}
}

func TestTwoItemsDoNotSimplyTakeTurns(t *testing.T) {
	bag, dealt := NewBag([]string{"f", "j"}, rand.New(rand.NewPCG(1, 0))), ""
	for range 40 {
		dealt += bag.Draw()
	}
	assert.Contains(t, dealt, "ff")
	assert.NotContains(t, dealt, "fff")
}
