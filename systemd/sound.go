package systemd

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// SoundOutput is a kind of socket that sound can leave by.
type SoundOutput string

// The outputs that keyreef.toml can name.
const (
	SoundUSB        SoundOutput = "usb"
	SoundHDMI       SoundOutput = "hdmi"
	SoundHeadphones SoundOutput = "headphones"
)

// SoundDevice is a sound card that somebody could hear.
type SoundDevice struct {
	Output SoundOutput
	Card   string // the value of ALSA_CARD that sends a player there
}

// SoundDevices lists the devices, the best first: the wanted kind, then USB
// headsets, screens with speakers and the headphone socket. Ask before each
// sound: headsets come and go.
func (h *Host) SoundDevices(wanted SoundOutput) []SoundDevice {
	var devices []SoundDevice
	for _, card := range h.glob("proc/asound/card[0-9]*") {
		if output := h.outputOf(card); output != "" {
			devices = append(devices, SoundDevice{output, strings.TrimPrefix(filepath.Base(card), "card")})
		}
	}
	order := []SoundOutput{wanted, SoundUSB, SoundHDMI, SoundHeadphones}
	slices.SortStableFunc(devices, func(a, b SoundDevice) int {
		return cmp.Compare(slices.Index(order, a.Output), slices.Index(order, b.Output))
	})
	return devices
}

// SoundCard returns the card of the best of [Host.SoundDevices], or "" to leave
// the choice to ALSA, as on a desktop.
func (h *Host) SoundCard(wanted SoundOutput) string {
	if devices := h.SoundDevices(wanted); h.station && len(devices) > 0 {
		return devices[0].Card
	}
	return ""
}

// outputOf returns "" for a card that nobody would hear.
func (h *Host) outputOf(card string) SoundOutput {
	// A Pi has a card for each HDMI socket, whatever is plugged in there.
	sockets := map[string]string{"vc4hdmi": "HDMI-A-1", "vc4hdmi0": "HDMI-A-1", "vc4hdmi1": "HDMI-A-2"}
	socket, isHDMI := sockets[readText(filepath.Join(card, "id"))]
	switch {
	case !exists(filepath.Join(card, "pcm0p")): // a microphone
		return ""
	case exists(filepath.Join(card, "usbid")):
		return SoundUSB
	case !isHDMI:
		return SoundHeadphones
	}
	for _, path := range h.glob("sys/class/drm/card*-" + socket + "/edid") {
		if edid, _ := os.ReadFile(path); takesSound(edid) { // empty with no screen
			return SoundHDMI
		}
	}
	return ""
}

// takesSound reads a screen's EDID, as laid out in CTA-861. The screen must list
// sound, and must call itself HDMI: the Pi's driver sends none to a DVI screen.
func takesSound(edid []byte) bool {
	const (
		blockSize, ctaBlock, headerSize = 128, 0x02, 4
		basicAudio                      = 1 << 6
		audioFormats, vendor            = 1, 3
		hdmiVendor                      = "\x03\x0c\x00"
	)
	var hasAudio, isHDMI bool
	for block := range slices.Chunk(edid, blockSize) {
		if len(block) < blockSize || block[0] != ctaBlock {
			continue
		}
		hasAudio = hasAudio || block[3]&basicAudio != 0
		// Entries run up to the offset in byte 2. Each starts with its kind and length.
		entries := block[headerSize:min(max(int(block[2]), headerSize), blockSize)]
		for len(entries) > 0 {
			kind, end := entries[0]>>5, min(1+int(entries[0]&0x1f), len(entries))
			hasAudio = hasAudio || kind == audioFormats
			isHDMI = isHDMI || kind == vendor && strings.HasPrefix(string(entries[1:end]), hdmiVendor)
			entries = entries[end:]
		}
	}
	return hasAudio && isHDMI
}
