//go:build reference

package input_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/input/internal/xkb"
	"keyreef/input/layout"
)

// duet feeds the same key events to a Translator and to libxkbcommon, as a desktop would. The
// generator never presses a key: it sets modifier masks. So this also checks our modifier logic.
type duet struct {
	t       *testing.T
	ours    *input.Translator
	theirs  *xkb.Keyboard
	altGr   bool
	altHeld bool
	checked int
}

const numLock input.Code = 69

func forEachLayout(t *testing.T, test func(*duet)) {
	for _, name := range layout.Names() {
		t.Run(name, func(t *testing.T) {
			theirs, err := xkb.Open(name)
			require.NoError(t, err)
			d := &duet{t: t, ours: input.NewTranslator(mustLoad(t, name)), theirs: theirs}
			d.altGr = theirs.Keysym(uint16(input.KeyRightAlt)).String() == "ISO_Level3_Shift"
			d.play(tap(numLock))
			test(d)
			t.Logf("%d presses agree", d.checked)
		})
	}
}

// play tells whether a dead key is waiting at the end.
func (d *duet) play(parts ...[]input.Event) bool {
	events := slices.Concat(parts...)
	for i, e := range events {
		key, _ := d.ours.Feed(e)
		if e.Code == input.KeyRightAlt && !d.altGr {
			d.altHeld = e.Action == input.Down
		}
		if e.Action == input.Up {
			d.theirs.Release(uint16(e.Code))
			continue
		}
		want, waiting := d.expect(e.Code)
		d.theirs.Press(uint16(e.Code))
		if _, pending := d.ours.PendingDead(); key.Rune != want || pending != waiting {
			d.t.Fatalf("after %v: typed %q, waiting %t; libxkbcommon has %q, %t", events[:i+1], key.Rune, pending, want, waiting)
		}
		d.checked++
	}
	_, pending := d.ours.PendingDead()
	return pending
}

// expect applies the rules of a stroke to libxkbcommon's answer.
func (d *duet) expect(code input.Code) (r rune, waiting bool) {
	if d.altHeld {
		d.theirs.ResetCompose()
		return 0, false
	}
	sym := d.theirs.Keysym(uint16(code))
	// libxkbcommon 1.5 capitalises ſ to an unofficial second keysym for S, which composes with nothing.
	if sym == 0x1000000+'S' {
		sym = 'S'
	}
	if r = d.theirs.Rune(uint16(code)); unicode.IsControl(r) {
		r = 0
	}
	status, text := d.theirs.Compose(sym)
	if status == xkb.Composing {
		return 0, true
	}
	d.theirs.ResetCompose()
	switch composed := []rune(text); {
	case len(composed) == 1:
		return composed[0], false
	case status != xkb.Nothing && (r != 0 || strings.HasPrefix(sym.String(), "dead_")):
		return input.NoCharacter, false
	}
	return r, false
}

// everyPress lists the events of each key up to last, under each mix of Shift, Caps Lock and right Alt.
func everyPress(last input.Code) (presses [][]input.Event) {
	// Modifiers, and the codes that no keyboard sends and XKB uses for modifiers of its own.
	skipped := []input.Code{
		input.KeyLeftShift, input.KeyRightShift, input.KeyCapsLock, input.KeyRightAlt, numLock,
		84, 195, 196, 197, 198, 199, 584,
	}
	for code := input.Code(1); code <= last; code++ {
		if slices.Contains(skipped, code) {
			continue
		}
		plain := tap(code)
		for _, shifted := range [][]input.Event{plain, holding(layout.ShiftFor(code), plain)} {
			for _, events := range [][]input.Event{shifted, holding(input.KeyRightAlt, shifted)} {
				presses = append(presses, events, slices.Concat(tap(input.KeyCapsLock), events, tap(input.KeyCapsLock)))
			}
		}
	}
	return presses
}

func TestReferenceEveryKeyAndDeadKeyPair(t *testing.T) {
	const lastKey, lastKeyOfAKeyboard = 0x2ff, 127
	seconds := everyPress(lastKeyOfAKeyboard)
	forEachLayout(t, func(d *duet) {
		for _, first := range everyPress(lastKey) {
			if dead := d.play(first); dead {
				for _, second := range seconds {
					d.play(tap(input.KeyEsc), first, second)
				}
			}
			d.play(tap(input.KeyEsc))
		}
	})
}

// Random mashing reaches overlapping modifiers and runs of three dead keys.
func TestReferenceMashing(t *testing.T) {
	forEachLayout(t, func(d *duet) {
		keys := []input.Code{input.KeyLeftShift, input.KeyRightShift, input.KeyCapsLock}
		if d.altGr {
			keys = append(keys, input.KeyRightAlt)
		}
		keys = slices.Repeat(keys, 5)
		for _, key := range mustLoad(d.t, "de").Caps() {
			if key.Code != input.KeyRightAlt {
				keys = append(keys, key.Code)
			}
		}
		random, held := rand.New(rand.NewPCG(1, 2)), map[input.Code]bool{}
		for range 200_000 {
			code := keys[random.IntN(len(keys))]
			if held[code] = !held[code]; held[code] {
				d.play(down(code))
			} else {
				d.play(up(code))
			}
		}
	})
}
