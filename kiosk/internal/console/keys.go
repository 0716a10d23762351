package console

import (
	"bytes"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"keyreef/input"
)

// Kind says what happened at the terminal.
type Kind uint8

// The kinds of event.
const (
	Resized     Kind = iota + 1 // the size may have changed, and the screen needs a frame
	Typed                       // a character or a named key
	Interrupted                 // Ctrl+C
	Closed                      // the terminal hung up
)

// Event is one thing that happened at the terminal. A Typed event has either a
// Rune, the space included, or a Code.
type Event struct {
	Kind  Kind
	Rune  rune
	Code  input.Code
	Shift bool // with a Code only; a character already shows it
}

const (
	esc = '\x1b'
	// escKey is a sequence that can only mean the Esc key.
	escKey = "\x1b[27u"
	// patience is how long the rest of a sequence or a character may take.
	patience = 50 * time.Millisecond
)

// namedKey returns the code of a key that types no character.
func namedKey(key tcell.Key) (input.Code, bool) {
	if key >= tcell.KeyF1 && key <= tcell.KeyF10 {
		return input.KeyF1 + input.Code(key-tcell.KeyF1), true
	}
	code, ok := namedKeys[key]
	return code, ok
}

var namedKeys = map[tcell.Key]input.Code{
	tcell.KeyEnter: input.KeyEnter, tcell.KeyCtrlJ: input.KeyEnter, // a pasted line feed
	tcell.KeyTab: input.KeyTab, tcell.KeyBacktab: input.KeyTab,
	tcell.KeyBackspace: input.KeyBackspace, tcell.KeyDelete: input.KeyDelete,
	tcell.KeyUp: input.KeyUp, tcell.KeyDown: input.KeyDown,
	tcell.KeyLeft: input.KeyLeft, tcell.KeyRight: input.KeyRight,
	tcell.KeyHome: input.KeyHome, tcell.KeyEnd: input.KeyEnd,
	tcell.KeyPgUp: input.KeyPageUp, tcell.KeyPgDn: input.KeyPageDown,
	tcell.KeyF11: input.KeyF11, tcell.KeyF12: input.KeyF12,
	tcell.KeyEsc: input.KeyEsc,
}

// readKeys reports keys until the terminal goes away. Each stage waits for the
// next, so nothing is dropped.
func (c *Console) readKeys() {
	chunks, keys := make(chan []byte), make(chan tcell.Event)
	go func() {
		defer close(chunks)
		buffer := make([]byte, 4096)
		for !c.closed() {
			n, err := c.tty.Read(buffer)
			if err != nil {
				return
			}
			chunks <- bytes.Clone(buffer[:n])
		}
	}()
	go decode(chunks, keys)
	for key := range keys {
		if event, ok := translate(key); ok {
			c.send(event)
		}
	}
	c.send(Event{Kind: Closed})
}

// decode turns bytes into tcell's events. It hands tcell only whole characters
// and no bare Esc, which tcell would merge with the next key.
func decode(chunks <-chan []byte, keys chan<- tcell.Event) {
	defer close(keys)
	decoder := tcell.NewInputProcessor(keys)
	var pending []byte
	for open := true; open; {
		var timeUp <-chan time.Time
		if len(pending) > 0 {
			timeUp = time.After(patience)
		}
		var chunk []byte
		select {
		case chunk, open = <-chunks:
		case <-timeUp:
		}
		pending = append(pending, chunk...)
		whole := len(pending)
		if len(chunk) > 0 {
			whole -= unfinished(pending)
		}
		decoder.ScanUTF8(markEscKeys(pending[:whole]))
		pending = pending[whole:]
	}
}

// unfinished counts the bytes at the end whose meaning depends on what follows.
func unfinished(data []byte) int {
	for n := 1; n <= min(len(data), utf8.UTFMax-1); n++ {
		tail := data[len(data)-n:]
		if (n == 1 && tail[0] == esc) || !utf8.FullRune(tail) {
			return n
		}
	}
	return 0
}

// markEscKeys rewrites each Esc that does not begin a key's sequence.
func markEscKeys(data []byte) []byte {
	marked := make([]byte, 0, len(data))
	for i, b := range data {
		if b == esc && (i+1 == len(data) || (data[i+1] != '[' && data[i+1] != 'O')) {
			marked = append(marked, escKey...)
		} else {
			marked = append(marked, b)
		}
	}
	return marked
}

func translate(event tcell.Event) (Event, bool) {
	key, ok := event.(*tcell.EventKey)
	if !ok {
		return Event{}, false
	}
	switch key.Key() {
	case tcell.KeyCtrlC:
		return Event{Kind: Interrupted}, true
	case tcell.KeyRune:
		return Event{Kind: Typed, Rune: key.Rune()}, !unicode.IsControl(key.Rune())
	default:
		code, ok := namedKey(key.Key())
		shift := key.Key() == tcell.KeyBacktab || key.Modifiers()&tcell.ModShift != 0
		return Event{Kind: Typed, Code: code, Shift: shift}, ok
	}
}
