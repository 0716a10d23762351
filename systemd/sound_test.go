package systemd_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/systemd"
	"keyreef/systemd/stationtest"
)

// The made-up files follow Linux 7.3. vc4_hdmi.c names the cards, and
// sound/core/init.c drops the hyphens for their ids. drm_sysfs.c gives each socket
// an edid, which is empty with no screen. No card of vc4 has an "eld#0".

// The entries of an EDID's CTA block.
const (
	videoModes = "\x42\x90\x04"
	stereo     = "\x23\x09\x07\x07"
	hdmi       = "\x65\x03\x0c\x00\x10\x00"

	basicAudio = 0x40
)

func edid(flags byte, entries string) string {
	blocks := make([]byte, 256)
	copy(blocks, "\x00\xff\xff\xff\xff\xff\xff\x00")
	blocks[126] = 1
	copy(blocks[128:], append([]byte{0x02, 3, byte(4 + len(entries)), flags}, entries...))
	return string(blocks)
}

func addCard(station *stationtest.Station, number, id string) {
	station.WriteFile("proc/asound/card"+number+"/id", id+"\n")
	station.WriteFile("proc/asound/card"+number+"/pcm0p/info", "")
}

func TestSoundGoesWhereItIsHeard(t *testing.T) {
	pi4 := stationtest.New(t)
	best := func() string { return pi4.Host.SoundCard("") }
	addCard(pi4, "0", "vc4hdmi0")
	addCard(pi4, "1", "vc4hdmi1")
	pi4.WriteFile("sys/class/drm/card1-HDMI-A-1/edid", edid(0, videoModes+hdmi))
	pi4.WriteFile("sys/class/drm/card1-HDMI-A-2/edid", "")
	assert.Empty(t, best(), "a screen without speakers")

	addCard(pi4, "2", "Headphones")
	assert.Equal(t, "2", best(), "the socket")

	pi4.WriteFile("sys/class/drm/card1-HDMI-A-2/edid", edid(basicAudio, videoModes+stereo+hdmi))
	assert.Equal(t, "1", best(), "a television in the second socket")

	pi4.WriteFile("proc/asound/card3/usbid", "046d:0825\n")
	pi4.WriteFile("proc/asound/card3/pcm0c/info", "")
	assert.Equal(t, "1", best(), "a USB microphone")

	pi4.PlugHeadset("4")
	assert.Equal(t, "4", best(), "a USB headset")
	assert.Equal(t, []systemd.SoundDevice{
		{Output: systemd.SoundHeadphones, Card: "2"}, {Output: systemd.SoundUSB, Card: "4"}, {Output: systemd.SoundHDMI, Card: "1"},
	}, pi4.Host.SoundDevices(systemd.SoundHeadphones))
}

func TestWhichScreensTakeSound(t *testing.T) {
	zero := stationtest.New(t)
	addCard(zero, "0", "vc4hdmi")
	takesSound := func(edid string) bool {
		zero.WriteFile("sys/class/drm/card0-HDMI-A-1/edid", edid)
		return zero.Host.SoundCard("") == "0"
	}
	assert.True(t, takesSound(edid(basicAudio, hdmi)), "basic audio alone")
	assert.True(t, takesSound(edid(0, hdmi+stereo)), "a format alone")
	assert.False(t, takesSound(edid(basicAudio, stereo)), "DVI")
	assert.False(t, takesSound(edid(basicAudio, hdmi)[:200]), "cut short")

	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		noise := []byte(edid(0, ""))
		for i := 130; i < len(noise); i++ {
			noise[i] = byte(random.Uint32())
		}
		assert.False(t, takesSound(string(noise)), "%x", noise)
	}
}
