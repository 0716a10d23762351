package systemd

import (
	"path/filepath"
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

// SoundCard returns the value of ALSA_CARD that sends a player to the wanted
// output, or "" to leave the choice to ALSA, as on a desktop. With no wish, or
// one that is not there, it takes a USB headset, else a screen with speakers,
// else the headphone socket. Ask before each sound: headsets come and go.
func (h *Host) SoundCard(wanted SoundOutput) string {
	if !h.station {
		return ""
	}
	cards := map[SoundOutput]string{}
	for _, card := range h.glob("proc/asound/card[0-9]*") {
		if output := outputOf(card); output != "" && cards[output] == "" {
			cards[output] = strings.TrimPrefix(filepath.Base(card), "card")
		}
	}
	for _, output := range []SoundOutput{wanted, SoundUSB, SoundHDMI, SoundHeadphones} {
		if number := cards[output]; number != "" {
			return number
		}
	}
	return ""
}

// outputOf returns "" for a card that nobody would hear.
func outputOf(card string) SoundOutput {
	switch {
	case !exists(filepath.Join(card, "pcm0p")): // a microphone
		return ""
	case exists(filepath.Join(card, "usbid")):
		return SoundUSB
	case !strings.HasPrefix(readText(filepath.Join(card, "id")), "vc4hdmi"):
		return SoundHeadphones
	case strings.Contains(readText(filepath.Join(card, "eld#0")), "sad0_"): // the screen lists a sound format
		return SoundHDMI
	}
	return ""
}
