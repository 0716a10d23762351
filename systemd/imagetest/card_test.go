//go:build image

package imagetest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// shared holds what is built once for all tests.
var shared string

func TestMain(m *testing.M) {
	var err error
	if shared, err = os.MkdirTemp("", "keyreef-image"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(shared)
	m.Run()
}

// buildImage leaves the unpacked image in shared, and returns the packed one.
var buildImage = sync.OnceValues(func() (string, error) {
	packed := os.Getenv("KEYREEF_IMAGE")
	if packed == "" {
		build := exec.Command("../build-image", shared)
		build.Stderr = os.Stderr
		output, err := build.Output()
		if err != nil {
			return "", fmt.Errorf("build-image: %w", err)
		}
		packed = strings.TrimSpace(string(output))
	}
	return packed, exec.Command("zstd", "-qd", packed, "-o", filepath.Join(shared, "card.img")).Run()
})

// run runs a program on this machine, and returns what it printed.
func run(t *testing.T, program string, arguments ...string) string {
	t.Helper()
	command := exec.Command(program, arguments...)
	command.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	var problems strings.Builder
	command.Stderr = &problems
	output, err := command.Output()
	require.NoError(t, err, "%s: %s", command, &problems)
	return strings.TrimSpace(string(output))
}

func tempFile(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

// fat is a FAT file system in a file, named as mtools wants it. Use it only
// while no guest has it mounted.
type fat struct {
	t      *testing.T
	volume string
}

func (f fat) put(name, content string) {
	run(f.t, "mcopy", "-o", "-i", f.volume, tempFile(f.t, "file", content), "::"+name)
}

// get copies a file out, and returns the copy's path.
func (f fat) get(name string) string {
	path := filepath.Join(f.t.TempDir(), filepath.Base(name))
	run(f.t, "mcopy", "-i", f.volume, "::"+name, path)
	return path
}

func (f fat) read(name string) string { return run(f.t, "mtype", "-i", f.volume, "::"+name) }

// list returns the path of every file and folder.
func (f fat) list() []string {
	paths := run(f.t, "mdir", "-/", "-b", "-i", f.volume, "::")
	return strings.Split(strings.ReplaceAll(paths, "::/", ""), "\n")
}

// card is a freshly flashed 4 GiB SD card. Its fat is the boot partition.
type card struct {
	fat
	file        string
	worn        bool     // it refuses every write
	alsoPlugged *stick   // is in before the power comes on
	hardware    []string // more flags for QEMU
}

// cellsOnly is a line for keyreef.toml. Tests read the console's cells, and painted text is not in them.
const cellsOnly = "sharp = false\r\n"

func newCard(t *testing.T) *card {
	_, err := buildImage()
	require.NoError(t, err)
	file := filepath.Join(t.TempDir(), "card.img")
	run(t, "cp", "--sparse=always", filepath.Join(shared, "card.img"), file)
	require.NoError(t, os.Truncate(file, 4<<30))
	c := &card{fat: fat{t, file + "@@4M"}, file: file}
	c.put("keyreef.toml", cellsOnly)
	return c
}

// system runs a command of debugfs on the card's root partition.
func (c *card) system(command string) string {
	return run(c.t, "debugfs", "-R", command, fmt.Sprint(c.file, "?offset=", partitionStart(c.t, c.file, 2)))
}

// superblock describes the file system of the card's data partition.
func (c *card) superblock() string {
	return run(c.t, "dumpe2fs", "-h", fmt.Sprint(c.file, "?offset=", partitionStart(c.t, c.file, 3)))
}

// partitionStart returns the byte at which a disk's partition begins.
func partitionStart(t *testing.T, disk string, number int) int64 {
	sector, err := strconv.ParseInt(run(t, "partx", "--noheadings", "--output", "START", "--nr", fmt.Sprint(number), disk), 10, 64)
	require.NoError(t, err)
	return sector * 512
}

// boot switches a station on, and waits until the kiosk has drawn its first screen.
func (c *card) boot() *station {
	s := c.switchOn()
	s.waitForKiosk()
	s.waitUntil("test -e /dev/fb0; udevadm settle")
	return s
}

// switchOn starts a station on QEMU's fast generic board, with a display, a
// USB keyboard, a USB headset and a watchdog. Like a Pi, it has no clock.
func (c *card) switchOn() *station {
	recording := filepath.Join(c.t.TempDir(), "sound.wav")
	flags := append(genericMachine(), c.hardware...)
	if c.alsoPlugged != nil {
		flags = append(flags, "-drive", "if=none,id=stick,format=raw,file="+c.alsoPlugged.file, "-device", "usb-storage,drive=stick,removable=on")
	}
	s := startStation(c.t, "qemu-system-aarch64", append(flags,
		"-M", "virt", "-cpu", "cortex-a72", "-m", "1G", "-rtc", "base=2000-01-01",
		"-kernel", c.get("vmlinuz"), "-initrd", c.get("initrd.img"),
		"-append", c.read("cmdline.txt")+" norandmaps systemd.debug_shell=ttyAMA0",
		"-drive", fmt.Sprintf("if=virtio,format=raw,readonly=%t,file=%s", c.worn, c.file),
		"-device", "i6300esb",
		"-audiodev", "wav,id=sound,path="+recording, "-device", "usb-audio,audiodev=sound")...)
	s.recording = recording
	return s
}

// genericMachine has a display, a USB keyboard, and a clock that counts a nanosecond
// for each instruction: a busy host then trips no timeout, and boot times repeat.
func genericMachine() []string {
	return []string{"-accel", "tcg", "-icount", "shift=0", "-device", "qemu-xhci", "-device", "usb-kbd,id=keyboard", "-device", "bochs-display,romfile="}
}

// stick is a USB stick. Its fat works if it was formatted as "vfat".
type stick struct {
	fat
	file   string
	format string
}

// newStick returns a FAT32 stick as shops sell them.
func newStick(t *testing.T) *stick { return formatStick(t, "vfat", true) }

func formatStick(t *testing.T, format string, partitioned bool) *stick {
	file := tempFile(t, "stick.img", "")
	require.NoError(t, os.Truncate(file, 128<<20))
	run(t, "mkfs."+format, append(map[string][]string{
		"vfat": {"-F", "32", "-n"}, "exfat": {"-L"}, "ntfs": {"--quick", "--force", "-L"},
	}[format], "CLASS 3B", file)...)
	if !partitioned {
		return &stick{fat{t, file}, file, format}
	}
	disk := file + ".partitioned"
	run(t, "dd", "if="+file, "of="+disk, "bs=1M", "seek=1", "conv=sparse")
	run(t, "sh", "-c", `echo 1MiB,,0c | sfdisk "$0"`, disk)
	return &stick{fat{t, disk + "@@1M"}, disk, format}
}

// assertClean checks a pulled stick as a laptop would, which offers to repair
// one whose "in use" flag was left set.
func (s *stick) assertClean() {
	s.t.Helper()
	volume := s.file
	if s.volume != s.file {
		volume = filepath.Join(s.t.TempDir(), "volume.img")
		run(s.t, "dd", "if="+s.file, "of="+volume, "bs=1M", "skip=1", "conv=sparse")
	}
	report, err := exec.Command("fsck."+s.format, "-n", volume).CombinedOutput()
	assert.NoError(s.t, err, "%s", report)
	if s.format == "exfat" { // whose fsck does not look at the flag
		const volumeFlags, volumeDirty = 106, 2
		flags, err := strconv.Atoi(run(s.t, "od", "-An", "-tu1", "-N1", fmt.Sprint("-j", volumeFlags), volume))
		require.NoError(s.t, err)
		assert.Zero(s.t, flags&volumeDirty, "the stick is marked as in use")
	}
}
