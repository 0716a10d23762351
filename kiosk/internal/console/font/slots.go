package font

import (
	"iter"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"keyreef/kiosk/internal/canvas"
)

// SlotCount is how many glyphs a console holds. It can take 512, but only by
// giving up half of its colours.
const SlotCount = 256

// preloaded is what English, German, French and Spanish need, so that only
// other languages, names and keyboards change the console's font.
const preloaded = "äöüßÄÖÜàâæçéèêëîïôœùûÿÀÂÆÇÉÈÊËÎÏÔŒÙÛáíñóúÁÍÑÓÚ¿¡«»„“”‘’–—€£§°´¨²µºª×"

// Slots is the choice of glyphs that a console holds. ASCII and canvas.Symbols
// stay; the others make way for new ones, the longest unused first.
type Slots struct {
	runes    [SlotCount]rune // 0 where free
	lastUsed [SlotCount]uint64
	index    map[rune]int
	frame    uint64
}

// forever is the last use of a glyph that stays.
const forever = ^uint64(0)

// NewSlots returns the choice to start with.
func NewSlots() *Slots {
	s := &Slots{index: make(map[rune]int, SlotCount), frame: 1}
	s.lastUsed[0] = forever // left blank: the kernel may show it in cells never written
	for r := ' '; r <= '~'; r++ {
		s.place(int(r), r, forever) // the kernel erases with slot 32, and logs in ASCII
	}
	for _, r := range canvas.Symbols {
		s.place(s.stalest(), r, forever)
	}
	for _, r := range preloaded {
		s.place(s.stalest(), r, s.frame)
	}
	return s
}

// All yields each slot that is in use, with its rune.
func (s *Slots) All() iter.Seq2[int, rune] {
	return func(yield func(int, rune) bool) {
		for slot, r := range s.runes {
			if r != 0 && !yield(slot, r) {
				return
			}
		}
	}
}

// Admit finds slots for the glyphs of one frame, as far as there is room, and
// reports whether any slot changed.
func (s *Slots) Admit(face *Face, cells []canvas.Cell) (changed bool) {
	s.frame++
	var missing []rune
	for i := range cells {
		r := cells[i].Rune
		if r < utf8.RuneSelf || r == canvas.HalfBlock {
			continue
		}
		if !face.has(r) {
			r = baseLetter(r)
		}
		if slot, held := s.index[r]; held {
			s.lastUsed[slot] = max(s.lastUsed[slot], s.frame)
		} else if face.has(r) {
			missing = append(missing, r)
		}
	}
	for _, r := range missing {
		if slot := s.stalest(); !s.holds(r) && s.lastUsed[slot] < s.frame {
			s.place(slot, r, s.frame)
			changed = true
		}
	}
	return changed
}

// Closest returns r if a slot holds it, or else r without its accents, or else '?'.
func (s *Slots) Closest(r rune) rune {
	if s.holds(r) {
		return r
	}
	if base := baseLetter(r); s.holds(base) {
		return base
	}
	return '?'
}

func (s *Slots) holds(r rune) bool {
	_, held := s.index[r]
	return held
}

func (s *Slots) place(slot int, r rune, used uint64) {
	delete(s.index, s.runes[slot])
	s.runes[slot], s.lastUsed[slot], s.index[r] = r, used, slot
}

func (s *Slots) stalest() int {
	stalest := 0
	for slot, used := range s.lastUsed {
		if used < s.lastUsed[stalest] {
			stalest = slot
		}
	}
	return stalest
}

// baseLetter is r without its accents. It is small if the font lacks the capital, as it does the ẞ
// that Caps Lock types on a German keyboard.
func baseLetter(r rune) rune {
	base, _ := utf8.DecodeRuneInString(norm.NFD.String(string(r)))
	if !Has(base) {
		return unicode.ToLower(base)
	}
	return base
}
