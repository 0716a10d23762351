//go:build image

package imagetest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/input"
)

func TestImageBootsOnAPi3(t *testing.T) {
	card := newCard(t)
	card.put("keyreef.toml", "") // as flashed, with the sharp layer
	// Do the firmware's work on the device tree, and free the serial port of Bluetooth.
	tree := card.get("bcm2837-rpi-3-b.dtb")
	run(t, "fdtput", "--remove", tree, "/soc/serial@7e201000/bluetooth")
	run(t, "fdtput", "--create", tree, "/framebuffer")
	for _, property := range []string{
		"s compatible simple-framebuffer", "s format r5g6b5", "x reg 3c100000 180000", "u width 1024", "u height 768", "u stride 2048",
	} {
		kind, rest, _ := strings.Cut(property, " ")
		run(t, "fdtput", append([]string{"--type", kind, tree, "/framebuffer"}, strings.Fields(rest)...)...)
	}
	// QEMU resets the board as soon as its watchdog is started, and has no HDMI.
	// Its clock is this machine's, so on a busy one any time limit would run out.
	s := startStation(t, "qemu-system-aarch64", "-accel", "tcg,thread=single", "-M", "raspi3b", "-dtb", tree,
		"-global", "bcm2835-fb.xres=1024", "-global", "bcm2835-fb.yres=768", "-device", "usb-kbd",
		"-kernel", card.get("vmlinuz"), "-initrd", card.get("initrd.img"), "-drive", "if=sd,format=raw,file="+card.file,
		"-append", card.read("cmdline.txt")+" maxcpus=1 nowatchdog systemd.watchdog_sec=off module_blacklist=vc4,vchiq systemd.debug_shell=ttyAMA0"+
			" systemd.default_timeout_start_sec=1h systemd.service_watchdogs=0 udev.event_timeout=3600")
	s.waitForKiosk()
	assert.Contains(t, s.sh("findmnt -no SOURCE /var"), "mmcblk")
	s.sees("station.welcome")
	s.waitForKeyboard()
	s.seesSharpPictures()
	s.photograph("pi3")
	s.press(input.KeyTab)
	s.sees("setup.language-intro")
	s.assertDataFillsTheCard()
}
