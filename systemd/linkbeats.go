package systemd

// Which stations are in reach shows in a second shared folder, in memory. Each
// station keeps changing a file there, so a change proves the whole way from it.

import (
	"crypto/rand"
	"os"
)

// The names in linkMemoryDir, which the script "link" makes.
const linkBeats, linkCable = "beats", "cable"

// LinkHasCable reports whether the link runs, on a port with something at its other end.
func (h *Host) LinkHasCable() bool { return exists(h.path(linkMemoryDir, linkCable)) }

// Beat gives the other stations a sign of life.
func (h *Host) Beat(linkID string) {
	_ = os.WriteFile(h.path(linkMemoryDir, linkBeats, linkID), []byte(rand.Text()), 0o600) // the unit may be restarting
}

// Beats returns the last sign of life of each station, by link id. Only a
// change means anything: the others also pass on that of a station which is off.
func (h *Host) Beats() map[string]string {
	beats := map[string]string{}
	entries, _ := os.ReadDir(h.path(linkMemoryDir, linkBeats))
	for _, entry := range entries {
		if beat := readText(h.path(linkMemoryDir, linkBeats, entry.Name())); beat != "" {
			beats[entry.Name()] = beat
		}
	}
	return beats
}
