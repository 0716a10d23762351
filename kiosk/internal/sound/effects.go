package sound

import "math"

// Effect is a short sound.
type Effect uint8

// The effects.
const (
	Right Effect = iota
	Wrong
	Star
	Fanfare
	Pop
	Heart
	Warning
	LevelUp
	GameOver

	effectCount
)

// Pitches in hertz, all from C major, so that effects agree when they overlap.
const (
	g3, c4, e4, g4, a4 = 196.0, 261.6, 329.6, 392.0, 440.0
	c5, d5, e5, g5, a5 = 523.3, 587.3, 659.3, 784.0, 880.0
	c6, e6, g6         = 1046.5, 1318.5, 1568.0
)

// note is one stroke on a soft bell. Its times are in milliseconds.
type note struct {
	start, length int
	pitch         float64
}

// tune is the score of an effect.
type tune struct {
	volume float64 // of one note; 1 is the loudest that a sample can be
	slide  float64 // how far each note's pitch rises, as a share of itself
	notes  []note
}

// A child hears Right and Wrong hundreds of times a lesson, so they are the
// quietest, and Wrong is a low, round "oh" and no buzzer.
var tunes = [effectCount]tune{
	Right:   {0.07, 0, []note{{0, 70, g5}}},
	Wrong:   {0.09, -0.12, []note{{0, 160, e4}}},
	Star:    {0.16, 0, []note{{0, 200, c6}, {70, 250, e6}, {140, 450, g6}}},
	Pop:     {0.16, 1.2, []note{{0, 80, a4}}},
	Heart:   {0.16, 0, []note{{0, 250, e5}, {130, 450, a5}}},
	Warning: {0.16, 0, []note{{0, 200, d5}, {220, 300, d5}}},
	LevelUp: {0.16, 0, []note{{0, 200, c5}, {90, 200, d5}, {180, 200, e5}, {270, 200, g5}, {360, 550, c6}}},
	Fanfare: {0.16, 0, []note{
		{0, 200, g4}, {130, 200, c5}, {260, 200, e5}, {390, 400, g5}, {680, 200, e5},
		{820, 1000, c4}, {820, 1000, e5}, {820, 1000, g5}, {820, 1000, c6},
	}},
	// It comes to rest on the home chord, like the end of a lullaby.
	GameOver: {0.14, 0, []note{{0, 450, g4}, {260, 450, e4}, {520, 900, c4}, {520, 900, g3}, {520, 900, c5}}},
}

func synthesise(effect Effect) clip {
	const perMillisecond, attack = sampleRate / 1000, 6 * sampleRate / 1000
	t := tunes[effect]
	var sound clip
	for _, n := range t.notes {
		start, length := n.start*perMillisecond, n.length*perMillisecond
		sound = append(sound, make(clip, max(start+length-len(sound), 0))...)
		phase := 0.0
		for i := range length {
			done := float64(i) / float64(length)
			phase += 2 * math.Pi * n.pitch * (1 + t.slide*done) / sampleRate
			// Fading in and out keeps a note from clicking. The octave fades first, as on a bell.
			envelope := min(float64(i)/attack, 1) * (1 - done) * (1 - done)
			wave := 0.8*math.Sin(phase) + 0.2*(1-done)*math.Sin(2*phase)
			sound[start+i] += int16(math.MaxInt16 * t.volume * envelope * wave)
		}
	}
	return sound
}
