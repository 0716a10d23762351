//go:build linux && (amd64 || arm64)

// Package xkb calls the system's libxkbcommon, without cgo. The table generator and the reference
// tests use it; a station never does. Both are short-lived, so nothing here is freed.
package xkb

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"

	"github.com/ebitengine/purego"
)

const (
	composeFile        = "/usr/share/X11/locale/en_US.UTF-8/Compose"
	evdevOffset        = 8 // XKB numbers keys from 8
	noEnvironmentNames = 2
	textFormat         = 1
)

// Keysym is XKB's name for what a key means.
type Keysym uint32

// Status is how far a compose sequence has come.
type Status int32

// The values of enum xkb_compose_status.
const (
	Nothing Status = iota
	Composing
	Composed
	Cancelled
)

type ruleNames struct{ rules, model, layout, variant, options *byte }

var lib struct {
	context, composeTable uintptr

	newContext      func(flags int32) uintptr
	newKeymap       func(context uintptr, names *ruleNames, flags int32) uintptr
	modIndex        func(keymap uintptr, name string) uint32
	newState        func(keymap uintptr) uintptr
	updateKey       func(state uintptr, key uint32, down int32) int32
	updateMask      func(state uintptr, held, latched, locked, heldLayout, latchedLayout, lockedLayout uint32) int32
	keysym          func(state uintptr, key uint32) Keysym
	keyRune         func(state uintptr, key uint32) rune
	keysymName      func(sym Keysym, buffer *byte, size uintptr) int32
	newComposeTable func(context uintptr, text *byte, size uintptr, locale string, format, flags int32) uintptr
	newCompose      func(table uintptr, flags int32) uintptr
	composeFeed     func(compose uintptr, sym Keysym) int32
	composeReset    func(compose uintptr)
	composeStatus   func(compose uintptr) Status
	composeText     func(compose uintptr, buffer *byte, size uintptr) int32
}

var load = sync.OnceValue(func() error {
	so, err := purego.Dlopen("libxkbcommon.so.0", purego.RTLD_NOW)
	if err != nil {
		return fmt.Errorf("install libxkbcommon0: %w", err)
	}
	purego.RegisterLibFunc(&lib.newContext, so, "xkb_context_new")
	purego.RegisterLibFunc(&lib.newKeymap, so, "xkb_keymap_new_from_names")
	purego.RegisterLibFunc(&lib.modIndex, so, "xkb_keymap_mod_get_index")
	purego.RegisterLibFunc(&lib.newState, so, "xkb_state_new")
	purego.RegisterLibFunc(&lib.updateKey, so, "xkb_state_update_key")
	purego.RegisterLibFunc(&lib.updateMask, so, "xkb_state_update_mask")
	purego.RegisterLibFunc(&lib.keysym, so, "xkb_state_key_get_one_sym")
	purego.RegisterLibFunc(&lib.keyRune, so, "xkb_state_key_get_utf32")
	purego.RegisterLibFunc(&lib.keysymName, so, "xkb_keysym_get_name")
	purego.RegisterLibFunc(&lib.newComposeTable, so, "xkb_compose_table_new_from_buffer")
	purego.RegisterLibFunc(&lib.newCompose, so, "xkb_compose_state_new")
	purego.RegisterLibFunc(&lib.composeFeed, so, "xkb_compose_state_feed")
	purego.RegisterLibFunc(&lib.composeReset, so, "xkb_compose_state_reset")
	purego.RegisterLibFunc(&lib.composeStatus, so, "xkb_compose_state_get_status")
	purego.RegisterLibFunc(&lib.composeText, so, "xkb_compose_state_get_utf8")

	if lib.context = lib.newContext(noEnvironmentNames); lib.context == 0 {
		return errors.New("install xkb-data: libxkbcommon finds no layouts")
	}
	// Read by path, because asking by locale would prefer a developer's ~/.XCompose.
	text, err := os.ReadFile(composeFile)
	if err != nil {
		return fmt.Errorf("install libx11-data: %w", err)
	}
	lib.composeTable = lib.newComposeTable(lib.context, &text[0], uintptr(len(text)), "en_US.UTF-8", textFormat, 0)
	if lib.composeTable == 0 {
		return errors.New("libxkbcommon cannot parse " + composeFile)
	}
	return nil
})

// Keyboard is a keymap with its modifier and compose state. Keys are named by evdev code.
type Keyboard struct{ keymap, state, compose uintptr }

// Open compiles a layout such as "de" or "us-dvorak".
func Open(name string) (*Keyboard, error) {
	if err := load(); err != nil {
		return nil, err
	}
	layout, variant, _ := strings.Cut(name, "-")
	names := ruleNames{cString("evdev"), cString("pc105"), cString(layout), cString(variant), cString("")}
	keymap := lib.newKeymap(lib.context, &names, 0)
	if keymap == 0 {
		return nil, fmt.Errorf("xkb-data has no layout %q", name)
	}
	return &Keyboard{keymap, lib.newState(keymap), lib.newCompose(lib.composeTable, 0)}, nil
}

// Press sends a key down.
func (k *Keyboard) Press(code uint16) { lib.updateKey(k.state, uint32(code)+evdevOffset, 1) }

// Release lets a key go.
func (k *Keyboard) Release(code uint16) { lib.updateKey(k.state, uint32(code)+evdevOffset, 0) }

// SetModifiers makes exactly the named modifiers active, such as "Shift" and "Lock".
func (k *Keyboard) SetModifiers(names ...string) {
	var mask uint32
	for _, name := range names {
		mask |= 1 << lib.modIndex(k.keymap, name)
	}
	lib.updateMask(k.state, mask, 0, 0, 0, 0, 0)
}

// Keysym is the key's meaning under the present modifiers.
func (k *Keyboard) Keysym(code uint16) Keysym { return lib.keysym(k.state, uint32(code)+evdevOffset) }

// Rune is the key's character under the present modifiers, or 0.
func (k *Keyboard) Rune(code uint16) rune { return lib.keyRune(k.state, uint32(code)+evdevOffset) }

// ResetCompose forgets a begun sequence.
func (k *Keyboard) ResetCompose() { lib.composeReset(k.compose) }

// Compose feeds one keysym to the compose state, and returns the text of a finished sequence.
func (k *Keyboard) Compose(sym Keysym) (Status, string) {
	lib.composeFeed(k.compose, sym)
	status := lib.composeStatus(k.compose)
	if status != Composed {
		return status, ""
	}
	var buffer [64]byte
	lib.composeText(k.compose, &buffer[0], uintptr(len(buffer)))
	return status, goString(buffer[:])
}

// String is the keysym's name, such as "dead_acute".
func (s Keysym) String() string {
	var buffer [64]byte
	lib.keysymName(s, &buffer[0], uintptr(len(buffer)))
	return goString(buffer[:])
}

func cString(s string) *byte { return &append([]byte(s), 0)[0] }

func goString(buffer []byte) string {
	text, _, _ := bytes.Cut(buffer, []byte{0})
	return string(text)
}
