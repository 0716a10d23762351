package course

import "keyreef/grading"

// Reached returns the index of the furthest lesson that is open to a child, given
// the child's cards and the ids that a teacher has opened. Every lesson before it
// is open too, so nothing ever locks again.
func (c *Course) Reached(card func(id string) grading.Card, opened []string) int {
	reached := 0
	for _, id := range opened {
		if index, known := c.Index(id); known {
			reached = max(reached, index)
		}
	}
	lessons := c.Lessons()
	for index := len(lessons) - 2; index >= reached; index-- {
		if card(lessons[index].ID).OpensNext() {
			return index + 1
		}
	}
	return reached
}
