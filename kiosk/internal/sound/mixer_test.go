package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func peak(c clip) int { return max(int(slices.Max(c)), -int(slices.Min(c))) }

func TestEffectsAreAudibleAndNeverClick(t *testing.T) {
	for effect := range effectCount {
		sound := synthesise(effect)
		require.Greater(t, peak(sound), 1000, effect)
		assert.Less(t, peak(sound), math.MaxInt16*2/3, effect)
		assert.Less(t, peak(clip{sound[0], sound[len(sound)-1]}), 10, effect)
		if effect != Right && effect != Wrong {
			assert.Greater(t, peak(sound), max(peak(synthesise(Right)), peak(synthesise(Wrong))), effect)
		}
	}
}

func TestMixingAddsVoicesAndLimitsTheSum(t *testing.T) {
	m := mixer{voices: []clip{{1, 30000, -30000}, {10, 30000, -30000}}}
	got := make(clip, blockSamples)
	_, err := binary.Decode(m.mix(nil, clip{100}), binary.LittleEndian, got)
	require.NoError(t, err)
	assert.Equal(t, clip{111, math.MaxInt16, math.MinInt16, 0}, got[:4])
	assert.Empty(t, m.voices)
}

func TestEffectsDoNotPileUp(t *testing.T) {
	var m mixer
	for range 100 {
		m.begin([effectCount]bool{Fanfare: true})
	}
	assert.Len(t, m.voices, maxVoices)
}

func TestTextStaysText(t *testing.T) {
	assert.Equal(t, "-w &lt;audio&gt; &amp; [a]] 9S", utterance{text: "-w <audio> & [[[a]]\x019S"}.markup())
	assert.Contains(t, utterance{letter: '<'}.markup(), ">&#60;<")
}

func BenchmarkPlayAndSpell(b *testing.B) {
	b.Setenv("PATH", b.TempDir())
	p := New()
	defer p.Close()
	for b.Loop() {
		p.Play(Right)
		p.Spell("en", 'a')
	}
}
