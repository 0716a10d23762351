//go:build image

package imagetest

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
)

// QEMU skips the Pi's firmware, so what that needs is checked on paper.
func TestImageHasWhatAPiNeeds(t *testing.T) {
	card := newCard(t)
	files, config := card.list(), card.read("config.txt")
	named := regexp.MustCompile(`(?m)^(?:kernel=|initramfs |device_tree=)(\S+)`).FindAllStringSubmatch(config, -1)
	require.Len(t, named, 8)
	for _, match := range named {
		assert.Contains(t, files, match[1])
	}
	assert.Subset(t, files, []string{"bootcode.bin", "start.elf", "fixup.dat", "start4.elf", "fixup4.dat", "cmdline.txt", "keyreef.toml"})

	// An initramfs is one plain archive of modules, then a packed one of programs.
	initramfs := run(t, "cpio", "--list", "--file", card.get("initrd.img"))
	for model, drivers := range map[string][]string{
		"all":               {"ext4"},
		"Pi 3 and Zero 2 W": {"bcm2835"},
		"Pi 4 and 400":      {"sdhci-iproc", "fixed", "gpio-regulator"},
	} {
		for _, driver := range drivers {
			assert.True(t, strings.Contains(initramfs, "/"+driver+".ko"), "%s: no %s in the initramfs", model, driver)
		}
	}

	packed, _ := buildImage()
	image, err := os.Stat(packed)
	require.NoError(t, err)
	t.Logf("the image has %d MB", image.Size()/1e6)
	assert.Less(t, image.Size(), int64(350e6))
	run(t, "env", "-C", filepath.Dir(packed), "sha256sum", "--check", image.Name()+".sha256")
}

func TestImageBootsOnAPi3(t *testing.T) {
	card := newCard(t)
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
	s := startStation(t, "qemu-system-aarch64", "-accel", "tcg,thread=single", "-M", "raspi3b", "-dtb", tree,
		"-global", "bcm2835-fb.xres=1024", "-global", "bcm2835-fb.yres=768", "-device", "usb-kbd",
		"-kernel", card.get("vmlinuz"), "-initrd", card.get("initrd.img"), "-drive", "if=sd,format=raw,file="+card.file,
		"-append", card.read("cmdline.txt")+" maxcpus=1 nowatchdog module_blacklist=vc4,vchiq systemd.debug_shell=ttyAMA0")
	s.waitForKiosk()
	assert.Contains(t, s.sh("findmnt -no SOURCE /var"), "mmcblk")
	s.sees("station.set-up")
	s.waitForKeyboard()
	s.photograph("pi3")
	s.press(input.KeyTab)
	s.sees("setup.language-intro")
	s.assertDataFillsTheCard()
}
