package demo

import (
	"math/rand/v2"

	"keyreef/engine/course"
)

const editions = 8

// library is a course that keeps a few texts of each lesson, since writing a
// text takes far longer than simulating its strokes.
type library struct {
	*course.Course
	texts map[edition]string
}

type edition struct{ lesson, number int }

func (l *library) text(lesson int, rng *rand.Rand) string {
	which := edition{lesson, rng.IntN(editions)}
	if l.texts[which] == "" {
		l.texts[which] = l.Text(lesson, rng)
	}
	return l.texts[which]
}
