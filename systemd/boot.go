package systemd

import (
	"os"
	"path/filepath"
	"strings"
)

const (
	settingsFile = "keyreef.toml"
	pinResetFile = "reset-pin"
)

// adminFile finds a file that the admin put on the boot partition or, on a PC,
// in /etc/keyreef. Windows hides the ".txt" that Notepad adds, so any number of
// them is accepted. The longest name wins: Notepad saved it from the original.
func (h *Host) adminFile(name string) (path string, found bool) {
	if !h.station {
		return "", false
	}
	for _, dir := range []string{h.path("boot/firmware"), h.path("etc/keyreef")} {
		entries, _ := os.ReadDir(dir) // most machines have only one of the two
		for _, entry := range entries {
			endings, isNamed := strings.CutPrefix(strings.ToLower(entry.Name()), name)
			if isNamed && strings.ReplaceAll(endings, ".txt", "") == "" {
				if candidate := filepath.Join(dir, entry.Name()); len(candidate) > len(path) {
					path = candidate
				}
			}
		}
		if path != "" {
			return path, true
		}
	}
	return "", false
}

// PINResetRequested reports whether the admin has put reset-pin.txt on the boot
// partition. If so, forget the PIN durably, call [Host.PINResetDone], and only
// then let the teacher choose a new one. In that order a power cut at any
// moment neither loses the request nor resets the new PIN.
func (h *Host) PINResetRequested() bool {
	_, found := h.adminFile(pinResetFile)
	return found
}

// PINResetDone has the admin's file deleted, so that it acts once.
func (h *Host) PINResetDone() error { return h.request("pin-reset-done") }

// PINTaken has the lines with the PIN and the phrase in keyreef.toml overwritten.
// Store both durably first, so that a power cut cannot lose them.
func (h *Host) PINTaken() error { return h.request("pin-taken") }
