//go:build image

package imagetest

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// QEMU has no Pi 4 or 5, and skips the firmware. So what each board needs is checked on paper.

type board struct {
	name    string
	filters []string // the sections of config.txt that its firmware obeys
	tree    string
	d0      bool     // the firmware adds the overlay for that chip
	unnamed []string // drivers that the tree does not lead to
}

var (
	// The Pi 4's USB chip is found on PCIe, and dwc3 makes a device for xhci-plat-hcd.
	pi4Drivers = []string{"xhci_pci"}
	pi5Drivers = []string{"xhci_plat_hcd"}

	boards = []board{
		{name: "3B", filters: []string{"pi3"}, tree: "bcm2837-rpi-3-b.dtb"},
		{name: "3B+", filters: []string{"pi3", "pi3+"}, tree: "bcm2837-rpi-3-b-plus.dtb"},
		{name: "3A+", filters: []string{"pi3", "pi3+", "board-type=0x0e"}, tree: "bcm2837-rpi-3-a-plus.dtb"},
		{name: "Zero 2 W", filters: []string{"pi0", "pi0w", "pi02"}, tree: "bcm2837-rpi-zero-2-w.dtb"},
		{name: "4", filters: []string{"pi4"}, tree: "bcm2711-rpi-4-b.dtb", unnamed: pi4Drivers},
		{name: "400", filters: []string{"pi4", "pi400"}, tree: "bcm2711-rpi-400.dtb", unnamed: pi4Drivers},
		{name: "5 C0", filters: []string{"pi5"}, tree: "bcm2712-rpi-5-b.dtb", unnamed: pi5Drivers},
		{name: "5 D0", filters: []string{"pi5"}, tree: "bcm2712-rpi-5-b.dtb", d0: true, unnamed: pi5Drivers},
		{name: "500", filters: []string{"pi5", "pi500"}, tree: "bcm2712-rpi-500.dtb", d0: true, unnamed: pi5Drivers},
	}

	// jobs says which nodes of a tree do what a station cannot be without.
	jobs = map[string]func(*node) bool{
		"card":     func(n *node) bool { return n.kind() == "mmc" && !n.has("non-removable") },
		"USB":      func(n *node) bool { return n.kind() == "usb" },
		"watchdog": func(n *node) bool { return n.kind() == "watchdog" },
		"display": func(n *node) bool { // vc4 waits for every one of its parts
			return n.path == "/gpu" || slices.Contains([]string{"hdmi", "hvs", "pixelvalve", "txp", "mop", "moplet", "vec", "v3d"}, n.kind())
		},
	}
)

func TestImageBoardsHaveTheirDrivers(t *testing.T) {
	card := newCard(t)
	kernel := readKernel(card)
	for _, board := range boards {
		t.Run(board.name, func(t *testing.T) {
			tree := board.deviceTree(t, card)
			for job, does := range jobs {
				modules, driverless := kernel.driversFor(t, tree, does)
				t.Log(job, modules)
				assert.Empty(t, driverless, "%s: no driver", job)
				assert.Empty(t, kernel.late(modules...), "%s: not in the initramfs", job)
			}
			assert.Empty(t, kernel.late(board.unnamed...))
		})
	}
	assert.Empty(t, kernel.late("mmc_block", "ext4", "bcm2835_wdt", "snd_soc_hdmi_codec"))

	// The search does reach a driver that is several steps from the port.
	pi5, _ := kernel.driversFor(t, readDeviceTree(t, card.get("bcm2712-rpi-5-b.dtb")), jobs["USB"])
	assert.Subset(t, pi5, []string{"rp1_pci", "irq_bcm2712_mip"})

	blacklist := regexp.MustCompile(`(?m)^blacklist (\S+)`).FindAllStringSubmatch(card.system("cat /etc/modprobe.d/keyreef.conf"), -1)
	require.NotEmpty(t, blacklist)
	for _, line := range blacklist {
		assert.NotEmpty(t, kernel.depends[line[1]], "%s is no module", line[1])
		assert.False(t, kernel.early[line[1]], "%s is in the initramfs", line[1])
	}
	for _, radio := range []string{"brcmfmac", "hci_uart", "btsdio"} {
		assert.Empty(t, kernel.depends[radio], "a radio's driver is on the card")
	}
}

func TestImageBoardsFindTheirFiles(t *testing.T) {
	card := newCard(t)
	files := card.list()
	assert.Subset(t, files, []string{"bootcode.bin", "start.elf", "fixup.dat", "start4.elf", "fixup4.dat", "initrd.img", "keyreef.toml"})
	assert.Contains(t, strings.Fields(card.read("cmdline.txt")), "video=Composite-1:d")
	for _, board := range boards {
		config := firmwareConfig(card, board.filters...)
		assert.Contains(t, files, config["kernel"], board.name)
		assert.Contains(t, files, board.tree, board.name)
		assert.Equal(t, "1", config["disable_fw_kms_setup"], board.name)
		if slices.Contains(board.filters, "pi5") { // whose firmware knows its tree's name
			assert.NotContains(t, config, "device_tree", board.name)
			assert.Equal(t, "0", config["upstream_kernel"], board.name)
		} else {
			assert.Equal(t, board.tree, config["device_tree"], board.name)
		}
	}

	// Any other board must stop in its firmware, which shows that it has.
	for _, filters := range [][]string{{"pi0"}, {"pi0", "pi0w"}, {"pi1"}, {"pi2"}, {"pi4", "cm4"}} {
		config := firmwareConfig(card, filters...)
		assert.NotContains(t, files, config["kernel"], filters)
		assert.NotContains(t, config, "disable_splash", filters)
	}
	assert.NotRegexp(t, `kernel\w*\.img|cm5`, strings.Join(files, " "), "names that a firmware tries by itself")

	// The Pi 500's file is Debian's tree for the D0, and was not made by the overlay.
	d0 := board{tree: "bcm2712-rpi-5-b.dtb", d0: true}.deviceTree(t, card).contents()
	assert.Equal(t, readDeviceTree(t, card.get("bcm2712-rpi-500.dtb")).contents(), d0)
	assert.NotEqual(t, readDeviceTree(t, card.get("bcm2712-rpi-5-b.dtb")).contents(), d0)
}

// firmwareConfig reads config.txt as a board that matches these filters does.
func firmwareConfig(c *card, filters ...string) map[string]string {
	config, applies := map[string]string{}, true
	for line := range strings.SplitSeq(c.read("config.txt"), "\n") {
		if filter, isFilter := strings.CutPrefix(strings.TrimSuffix(line, "]"), "["); isFilter {
			applies = filter == "all" || slices.Contains(filters, filter)
		} else if name, value, isSetting := strings.Cut(line, "="); isSetting && applies {
			config[name] = value
		}
	}
	return config
}

func (b board) deviceTree(t *testing.T, c *card) deviceTree {
	file := c.get(b.tree)
	if b.d0 {
		run(t, "fdtoverlay", "-i", file, "-o", file, c.get("overlays/bcm2712d0.dtbo"))
	}
	return readDeviceTree(t, file)
}

// kernel knows where the card's drivers are. Modules go by their names with underscores.
type kernel struct {
	image, vc4 []byte              // the kernel, and the display's module
	aliases    string              // modules.alias
	depends    map[string][]string // each module, and all that it needs
	early      map[string]bool     // built in, or in the initramfs
}

func readKernel(c *card) kernel {
	name := func(file string) string {
		base, _, _ := strings.Cut(path.Base(file), ".ko")
		return strings.ReplaceAll(base, "-", "_")
	}
	folder := "/usr/lib/modules/" + regexp.MustCompile(`/(\d+\.\d+[^/]*)/`).FindStringSubmatch(c.system("ls -p /usr/lib/modules"))[1]
	image, err := os.ReadFile(c.get("vmlinuz"))
	require.NoError(c.t, err)
	vc4 := filepath.Join(c.t.TempDir(), "vc4.ko.xz")
	c.system("dump " + folder + "/kernel/drivers/gpu/drm/vc4/vc4.ko.xz " + vc4)
	k := kernel{image, []byte(run(c.t, "xz", "-dc", vc4)), c.system("cat " + folder + "/modules.alias"), map[string][]string{}, map[string]bool{}}
	for line := range strings.Lines(c.system("cat " + folder + "/modules.dep")) {
		files := strings.Fields(line)
		for _, file := range files {
			k.depends[name(files[0])] = append(k.depends[name(files[0])], name(file))
		}
	}
	// An initramfs is one plain archive of modules, then a packed one of programs.
	initramfs := run(c.t, "cpio", "--list", "--file", c.get("initrd.img"))
	for file := range strings.FieldsSeq(initramfs + " " + c.system("cat "+folder+"/modules.builtin")) {
		if strings.Contains(filepath.Base(file), ".ko") {
			k.early[name(file)] = true
		}
	}
	return k
}

// driversFor follows a job's nodes to the modules that they need, and lists those that no driver takes.
func (k kernel) driversFor(t *testing.T, tree deviceTree, job func(*node) bool) (modules, driverless []string) {
	nodes := slices.DeleteFunc(slices.Clone(tree), func(n *node) bool { return !n.enabled() || !job(n) })
	require.NotEmpty(t, nodes)
	found := map[string]bool{}
	for _, n := range tree.needs(t, nodes) {
		if n.parent == nil || !n.has("compatible") { // the board itself, or a group of pins
			continue
		}
		modules, hasDriver := k.driver(n.texts("compatible"))
		if !hasDriver || !n.enabled() {
			driverless = append(driverless, n.path)
		}
		for _, module := range modules {
			found[module] = true
		}
	}
	return slices.Sorted(maps.Keys(found)), driverless
}

// driver returns the modules that take a device of these kinds: none, if the driver is built in.
func (k kernel) driver(compatible []string) (modules []string, found bool) {
	for _, kind := range compatible {
		alias := "of:N*T*C" + kind + " "
		var vendor, device int
		if _, err := fmt.Sscanf(kind, "pci%x,%x", &vendor, &device); err == nil {
			alias = fmt.Sprintf("pci:v%08Xd%08X", vendor, device)
		}
		for line := range strings.Lines(k.aliases) {
			if strings.HasPrefix(line, "alias "+alias) {
				modules = append(modules, strings.Fields(line)[2])
			}
		}
		// A driver's table holds each kind in a field of 128 bytes.
		field := make([]byte, 128)
		copy(field, kind)
		if bytes.Contains(k.vc4, field) { // it has no alias for its parts
			return []string{"vc4"}, true
		}
		if len(modules) > 0 || bytes.Contains(k.image, field) {
			return modules, true
		}
	}
	return nil, false
}

// late returns what is missing for these modules to load before the card is mounted.
func (k kernel) late(modules ...string) (missing []string) {
	for _, module := range modules {
		missing = append(append(missing, module), k.depends[module]...)
	}
	return slices.DeleteFunc(missing, func(module string) bool { return k.early[module] })
}
