package layout

import "slices"

// Presses is the easiest way to type r: one press, or a dead key and then its base. It is nil if
// the main block of the keyboard cannot type r. The slice is shared and must not be changed.
func (l *Layout) Presses(r rune) []Press { return l.ways()[r] }

// CanType tells whether Presses knows a way to type r.
func (l *Layout) CanType(r rune) bool { return l.Presses(r) != nil }

// The efforts order the ways to type a character by how well a child can read them off the keys.
const (
	effortUnprinted = 1  // the character is printed on another key
	effortDoubled   = 1  // a dead key twice gives one accent here, but two on other systems
	effortShift     = 2  // capitals and the upper legends
	effortDeadKey   = 10 // both keys are printed
	effortAltGr     = 20 // a few are printed, most are XKB's extras
	effortCapsLock  = 25 // it has to be switched off again, but beats hunting for an unprinted dead key
)

func (p Press) effort() int {
	effort := 0
	if p.Shift {
		effort += effortShift
	}
	if p.AltGr {
		effort += effortAltGr
	}
	if p.CapsLock {
		effort += effortCapsLock
	}
	return effort
}

func (l *Layout) easiestWays() map[rune][]Press {
	ways, efforts := map[rune][]Press{}, map[rune]int{}
	offer := func(r rune, effort int, way ...Press) {
		if code, ok := l.printedOn[r]; ok && code != way[0].Code {
			effort += effortUnprinted
		}
		if len(way) == 2 && way[0] == way[1] {
			effort += effortDoubled
		}
		if best, known := efforts[r]; !known || effort < best {
			ways[r], efforts[r] = slices.Clip(slices.Clone(way)), effort
		}
	}
	presses := l.mainBlockPresses()
	for _, first := range presses {
		s := l.symbol(first)
		if s.char != 0 {
			offer(s.char, first.effort(), first)
		}
		begun := l.start.longer[s]
		if begun == nil || first.CapsLock {
			continue
		}
		for _, base := range presses {
			if r, ok := begun.results[l.symbol(base)]; ok && !base.CapsLock {
				offer(r, effortDeadKey+first.effort()+base.effort(), first, base)
			}
		}
	}
	return ways
}

// mainBlockPresses leaves out the presses that Caps Lock does not change.
func (l *Layout) mainBlockPresses() []Press {
	var presses []Press
	for _, key := range l.caps {
		for _, p := range [...]Press{{}, {Shift: true}, {AltGr: true}, {AltGr: true, Shift: true}} {
			p.Code = key.Code
			if p.AltGr && !l.altGr {
				continue
			}
			presses = append(presses, p)
			locked := p
			locked.CapsLock = true
			if l.symbol(locked) != l.symbol(p) && !l.capsLockErases {
				presses = append(presses, locked)
			}
		}
	}
	return presses
}
