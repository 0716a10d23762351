package course

import "keyreef/grading"

// Reached returns the index of the furthest lesson that is open to a child, given
// the child's cards and the ids that a teacher has opened. Every lesson before it
// is open too, so nothing ever locks again. A checkpoint that a child tries ahead
// of its turn counts only with three stars.
func (c *Course) Reached(card func(id string) grading.Card, opened []string) int {
	reached := 0
	for _, id := range opened {
		if index, known := c.Index(id); known {
			reached = max(reached, index)
		}
	}
	for index, lesson := range c.lessons[:len(c.lessons)-1] {
		done := card(lesson.ID)
		tooEarly := lesson.Checkpoint && index > reached && done.Stars < grading.MostStars
		if done.OpensNext() && !tooEarly {
			reached = max(reached, index+1)
		}
	}
	return reached
}

// NextCheckpoint returns the first checkpoint from a lesson on: where a child
// who has reached that lesson, and already types, can test out.
func (c *Course) NextCheckpoint(index int) (int, bool) {
	for index = c.clamp(index); index < len(c.lessons); index++ {
		if c.lessons[index].Checkpoint {
			return index, true
		}
	}
	return 0, false
}
