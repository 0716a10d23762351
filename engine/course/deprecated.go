package course

import "math/rand/v2"

// Easier returns a short and gentle text on a lesson's keys, for a child who
// is stuck: few different pieces, all short, and each of them twice.
//
// Deprecated: [Course.Try] shortens a text as far as a child needs.
func (c *Course) Easier(index int, rng *rand.Rand) string {
	index = c.clamp(index)
	w := c.newWriter(index, rng, firstLength, wordSlack)
	w.gentle = true
	next := w.inTurn(c.latestFocus(index), w.pieceFor)
	var again piece
	return w.fill(func() piece {
		p := again
		if again = (piece{}); p.text == "" {
			p = next()
			again = p
		}
		return p
	})
}
