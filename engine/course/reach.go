package course

import "keyreef/grading"

// Reached returns the index of the furthest lesson that is open to a child, given
// the child's cards and the ids that a teacher has opened. Every lesson before it
// is open too, so nothing ever locks again. A checkpoint that a child tries ahead
// of its turn counts only with three stars.
func (c *Course) Reached(card func(id string) grading.Card, opened []string) int {
	reached := c.pastExtras(c.furthestOf(opened))
	for index, lesson := range c.lessons[:len(c.lessons)-1] {
		done := card(lesson.ID)
		tooEarly := lesson.Checkpoint && index > reached && done.Stars < grading.MostStars
		if done.OpensNext() && !tooEarly {
			reached = max(reached, c.pastExtras(index+1))
		}
	}
	return reached
}

// Current returns the lesson that a child should do now. That is the furthest
// open one, unless extras that the child has not yet done lead up to it.
func (c *Course) Current(card func(id string) grading.Card, opened []string) int {
	current, chosen := c.Reached(card, opened), c.furthestOf(opened)
	if card(c.lessons[current].ID).Tries > 0 {
		return current
	}
	for current > chosen && c.lessons[current-1].Extra && !card(c.lessons[current-1].ID).Best.Finished {
		current--
	}
	return current
}

// Finished reports whether a child has done the last lesson.
func (c *Course) Finished(card func(id string) grading.Card) bool {
	return card(c.lessons[len(c.lessons)-1].ID).OpensNext()
}

func (c *Course) furthestOf(ids []string) (furthest int) {
	for _, id := range ids {
		index, _ := c.Index(id)
		furthest = max(furthest, index)
	}
	return furthest
}

// pastExtras returns the first lesson from this one on that is no extra.
func (c *Course) pastExtras(index int) int {
	for c.lessons[index].Extra && index < len(c.lessons)-1 {
		index++
	}
	return index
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
