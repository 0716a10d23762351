package course_test

import (
	"math"
	"math/rand/v2"
	"time"

	"keyreef/engine"
)

// typist is a simulated child at the keys.
type typist interface {
	newTurn()
	types(text string) *engine.Run
}

// learner keeps to one speed and one accuracy all year, as grading measures
// them, and so never improves. Misses are not spread evenly: the numbers below
// say how. They are guesses at a real child, and no data is behind them.
type learner struct {
	speed    float64 // characters a minute
	accuracy float64 // right / (right + missed): at 0.85, 17.6 % of positions are missed
	rng      *rand.Rand

	knack map[rune]float64 // how hard this child finds each key
	uses  map[rune]int
	form  float64 // of this turn
	usual float64 // the mean risk of late, which scales risks to the accuracy
}

const (
	knackSpread, formSpread, paceSpread = 0.5, 0.2, 0.4 // of log-normal factors

	newKeyRisk, newKeyHalfLife = 2, 30 // twice the risk, half of that gone after 30 uses
	afterMissRisk              = 1.5   // slips come in clusters
	spaceRisk                  = 0.5
	riskMemory                 = 500 // positions
)

func newLearner(speed, accuracy float64, seed int) *learner {
	return &learner{
		speed: speed, accuracy: accuracy, rng: seeded(seed),
		knack: map[rune]float64{' ': spaceRisk}, uses: map[rune]int{}, usual: newKeyRisk,
	}
}

// factor returns a log-normal number whose mean is 1.
func (l *learner) factor(spread float64) float64 {
	return math.Exp(spread*l.rng.NormFloat64() - spread*spread/2)
}

func (l *learner) newTurn() { l.form = l.factor(formSpread) }

func (l *learner) types(text string) *engine.Run {
	run, now, missed := engine.NewRun(text), time.Duration(0), false
	for _, key := range text {
		if l.knack[key] == 0 {
			l.knack[key] = l.factor(knackSpread)
		}
		risk := l.knack[key] * (1 + (newKeyRisk-1)*math.Exp2(-float64(l.uses[key])/newKeyHalfLife))
		if missed {
			risk *= afterMissRisk
		}
		l.uses[key]++
		l.usual += (risk - l.usual) / riskMemory
		now += time.Duration(l.factor(paceSpread) / l.speed * float64(time.Minute))
		if missed = l.rng.Float64() < (1/l.accuracy-1)*l.form*risk/l.usual; missed {
			run.Type(engine.Stroke{At: now, Rune: '#'})
		}
		run.Type(engine.Stroke{At: now, Rune: key})
	}
	return run
}

// masher hits keys at random until the text is done.
type masher struct {
	keys []rune
	rate int // keys a second
	rng  *rand.Rand
}

func (masher) newTurn() {}

func (m masher) types(text string) *engine.Run {
	run := engine.NewRun(text)
	for now := time.Duration(0); !run.Finished(); now += time.Second / time.Duration(m.rate) {
		run.Type(engine.Stroke{At: now, Rune: m.keys[m.rng.IntN(len(m.keys))]})
	}
	return run
}
