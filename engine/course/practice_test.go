package course_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/input/layout"
)

// child is a simulated beginner. On a weak key it misses one in three and takes
// half as long again.
type child struct {
	speed  float64 // characters a minute
	misses float64 // the share of positions
	weak   string
	rng    *rand.Rand
}

// careful returns a child at 20 characters a minute who misses one key in thirty.
func careful(weak string, rng *rand.Rand) child { return child{20, 1.0 / 30, weak, rng} }

func (k child) types(text string) *engine.Run {
	run, now := engine.NewRun(text), time.Duration(0)
	for _, r := range text {
		misses, pace := k.misses, (2+2*k.rng.Float64())/3/k.speed
		if strings.ContainsRune(k.weak, r) {
			misses, pace = 1.0/3, pace*1.5
		}
		now += time.Duration(pace * float64(time.Minute))
		if k.rng.Float64() < misses {
			run.Type(engine.Stroke{At: now, Rune: '#'})
		}
		run.Type(engine.Stroke{At: now, Rune: r})
	}
	return run
}

// learns types each lesson up to one twice, and returns the statistics.
func (k child) learns(c *course.Course, index int) grading.KeyStats {
	stats := grading.KeyStats{}
	for lesson := range 2 * (index + 1) {
		stats.Add(grading.TotalKeys(k.types(c.Text(lesson/2, k.rng))))
	}
	return stats
}

func shareOf(keys, text string) float64 {
	count := 0
	for _, key := range keys {
		count += strings.Count(text, string(key))
	}
	return float64(count) / float64(utf8.RuneCountInString(text))
}

func TestPracticeDoublesTheWeakKeys(t *testing.T) {
	rareToCommon := map[string][]string{"Latin": {"bpv", "dgm", "rul", "ats", "ein"}, "Cyrillic": {"бпз", "дгм", "рул", "атс", "оин"}}
	for _, language := range course.Languages() {
		c := open(t, language, layout.Usual(language))
		index := indexOf(t, c, language+"-low-check-2")
		for seed, weak := range rareToCommon[c.Language().Traits().Script] {
			rng := seeded(seed)
			stats := careful(weak, rng).learns(c, index)
			var practice, ordinary []string
			for range 40 {
				text, keys := c.Practice(index, stats, rng)
				assert.ElementsMatch(t, []rune(weak), keys, language)
				assert.NotRegexp(t, `^(\pL{1,3} )*\pL{1,3}$`, text, "practice has real words")
				practice, ordinary = append(practice, text), append(ordinary, c.Text(index, rng))
			}
			// The stricter of two yardsticks: the lesson at hand, and the language's sentences.
			usual := max(shareOf(weak, strings.Join(ordinary, " ")), shareOf(weak, strings.Join(c.Language().Sentences(), " ")))
			factor := shareOf(weak, strings.Join(practice, " ")) / usual
			t.Logf("%s, weak on %s: %.1f times as often", language, weak, factor)
			assert.GreaterOrEqual(t, factor, 2.0, "%s, weak on %s", language, weak)
		}
	}
}

func TestAnEvenChildIsRarelyOfferedPractice(t *testing.T) {
	c, offers := open(t, "en", "us"), 0
	for seed := range 20 {
		if len(c.WeakKeys(30, careful("", seeded(seed)).learns(c, 30))) > 0 {
			offers++
		}
	}
	assert.LessOrEqual(t, offers, 3)
}

func TestWeakKeys(t *testing.T) {
	c := open(t, "es", "es")
	stat := func(seen int, rate float64, pace time.Duration) grading.KeyStat {
		return grading.KeyStat{Seen: seen, Timed: seen, ErrorRate: rate, Time: pace}
	}
	for name, test := range map[string]struct {
		index int
		key   rune
		stat  grading.KeyStat
		want  string
	}{
		"often missed":            {100, 'r', stat(30, 0.3, time.Second), "r"},
		"slow":                    {100, 'r', stat(30, 0.02, 2*time.Second), "r"},
		"an accent takes two":     {100, 'á', stat(30, 0.02, 2*time.Second), ""},
		"a capital takes two":     {100, 'R', stat(30, 0.02, 2*time.Second), ""},
		"too little evidence":     {100, 'r', stat(4, 0.5, time.Second), ""},
		"not taught yet":          {3, 'r', stat(30, 0.3, time.Second), ""},
		"the space is no subject": {100, ' ', stat(30, 0.3, time.Second), ""},
	} {
		stats := grading.KeyStats{test.key: test.stat}
		for _, key := range "fjdk" {
			stats[key] = stat(50, 0.02, time.Second)
		}
		assert.Equal(t, test.want, string(c.WeakKeys(test.index, stats)), name)
	}
	assert.Empty(t, c.WeakKeys(10, nil))
}

func TestPracticeServesAnyKindOfKey(t *testing.T) {
	c := open(t, "fr", "fr")
	last, known := len(c.Lessons())-1, vocabularyOf(c)
	for _, key := range strings.ReplaceAll(c.Taught(last), " ", "") {
		stats := grading.KeyStats{'f': {Seen: 50}, 'j': {Seen: 50}}
		stats[key] = grading.KeyStat{Seen: 50, ErrorRate: 0.4}
		text, weak := c.Practice(last, stats, seeded(int(key)))
		checkText(t, c, known, last, text)
		assert.Equal(t, []rune{key}, weak)
		assert.GreaterOrEqual(t, strings.Count(text, string(key)), 2, "%q in %s", key, text)
	}
}
