package course

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"keyreef/engine"
)

// slip is a kind of typing mistake that a lesson plants for the child to mend.
type slip string

const (
	lastSlip    slip = "last"    // a wrong letter, just typed
	wrongSlip   slip = "wrong"   // a wrong letter, a little way back
	doubleSlip  slip = "double"  // a letter twice
	missingSlip slip = "missing" // a letter left out
	swapSlip    slip = "swap"    // two letters the wrong way round
	spaceSlip   slip = "space"   // two words run together
	capitalSlip slip = "capital" // a small letter for a capital
	anySlip     slip = "any"
)

var slips = []slip{lastSlip, wrongSlip, doubleSlip, missingSlip, swapSlip, spaceSlip, capitalSlip}

// typedOn is how many characters follow a slip: enough that it must be looked
// for, and few enough to take back quickly.
const typedOn = 2

// EditLines returns fresh lines for an [engine.Edit]. Each is begun, with a slip
// of the lesson's kind, and the child mends and finishes it. Once Enter is taught
// it ends each line. [Course.Text] gives such lines whole, as plain typing.
func (c *Course) EditLines(index int, rng *rand.Rand) []engine.Line {
	index = c.clamp(index)
	lesson := c.lessons[index]
	w := c.lessonWriter(index, lengthOf(index), rng)
	w.fill(func() piece { return w.editPiece(lesson) })
	lines := make([]engine.Line, len(w.pieces))
	for i, text := range w.pieces {
		lines[i] = engine.Line{Start: w.begunWith(lesson.slip, []rune(text)), Want: text}
		if c.knowsEditKey(engine.Enter, index+1) {
			lines[i].Want += string(engine.Enter)
		}
	}
	return lines
}

// knowsEditKey reports whether one of the first lessons introduces a key.
func (c *Course) knowsEditKey(key rune, lessons int) bool {
	return slices.ContainsFunc(c.lessons[:lessons], func(l Lesson) bool { return l.NewEditKey == key })
}

// editPiece returns the text of one line: a word while the key is new, and
// later the longest kind of text that the child can type.
func (w *writer) editPiece(lesson Lesson) piece {
	const shortestWord, longestLine = 3, 40 // a line fits a lane
	if lesson.NewEditKey != 0 {
		return w.word(func(it *item) bool { return it.length >= shortestWord })
	}
	fits := func(it *item) bool { return it.length <= longestLine && w.unsaid(it) }
	onFocus := func(it *item) bool { return strings.ContainsAny(it.Text, lesson.Focus) }
	return cmp.Or(piece{text: w.pick(w.stock.sentences().upTo(w.index), fits, onFocus, anything)}, w.phrase())
}

// begunWith returns the beginning of a text with a slip in it, or nothing if
// the text has no place for one. The slip comes early, to leave something to type.
func (w *writer) begunWith(kind slip, text []rune) string {
	const tries = 40
	for try := range tries {
		now := kind
		if kind == anySlip {
			now = oneOf(w.rng, slips)
		}
		early := len(text)/2 + 1
		if try >= tries/2 {
			early = len(text)
		}
		at := w.rng.IntN(early)
		if now == capitalSlip {
			at = max(slices.IndexFunc(text, unicode.IsUpper), 0)
		}
		begun := string(text[:at]) + string(w.slipAt(now, text[at:]))
		// A slip is made-up text, so the word that holds it is screened.
		word := begun[strings.LastIndex(string(text[:at]), " ")+1:]
		if !strings.HasPrefix(string(text), begun) && !spellsRude("", strings.ToLower(word)) && len(w.language.Rude(begun)) == 0 {
			return begun
		}
	}
	return ""
}

// slipAt returns how a text begins with a slip at its first character, or
// nothing if that slip cannot happen there.
func (w *writer) slipAt(kind slip, rest []rune) []rune {
	first := rest[0]
	after := func(skipped int) []rune { return rest[min(skipped, len(rest)):min(skipped+typedOn, len(rest))] }
	switch {
	case kind == spaceSlip && first == ' ':
		return after(1)
	case kind == capitalSlip && unicode.IsUpper(first):
		return append([]rune{unicode.ToLower(first)}, after(1)...)
	case !unicode.IsLower(first):
		return nil
	case kind == lastSlip:
		return []rune{w.otherLetter(first)}
	case kind == wrongSlip:
		return append([]rune{w.otherLetter(first)}, after(1)...)
	case kind == doubleSlip:
		return append([]rune{first, first}, after(1)...)
	case kind == missingSlip:
		return after(1)
	case kind == swapSlip && len(rest) > 1 && unicode.IsLower(rest[1]):
		return append([]rune{rest[1], first}, after(2)...)
	}
	return nil
}

// otherLetter returns a taught letter that a finger might hit instead.
func (w *writer) otherLetter(letter rune) rune {
	others := w.taughtWhere(w.index, func(r rune) bool { return r != letter && unicode.IsLower(r) && len(w.layout.Presses(r)) == 1 })
	presses := w.layout.Presses(letter)
	for _, other := range shuffled(w.rng, others) {
		if w.layout.Neighbours(presses[len(presses)-1].Code, w.layout.Presses(other)[0].Code) {
			return other
		}
	}
	return oneOf(w.rng, others)
}
