package framebuffer

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Requests and values of linux/fb.h.
const (
	getVariableInfo = 0x4600 // FBIOGET_VSCREENINFO
	getFixedInfo    = 0x4602 // FBIOGET_FSCREENINFO
	getConsoleMap   = 0x460f // FBIOGET_CON2FBMAP

	packedPixels = 0
	trueColour   = 2
)

// variableInfo is struct fb_var_screeninfo.
type variableInfo struct {
	width, height           uint32
	_                       [2]uint32 // the virtual size
	left, top               uint32
	bitsPerPixel, greyscale uint32
	red, green, blue, alpha bitField
	_                       [20]uint32
}

// bitField is struct fb_bitfield.
type bitField struct {
	Channel
	_ uint32
}

// fixedInfo is struct fb_fix_screeninfo.
type fixedInfo struct {
	_                    [16]byte
	address              uintptr
	length               uint32
	kind, _, colourModel uint32
	_                    [3]uint16
	stride               uint32
	_                    uintptr
	_                    [2]uint32
	_                    [3]uint16
}

// Device is an open framebuffer. Touching its pixels after its driver has gone
// can fault.
type Device struct {
	Buffer
	fd     int
	mapped []byte
}

// Open maps the framebuffer that shows a virtual console, such as 1 for tty1.
func Open(console int) (*Device, error) {
	if turns, _ := os.ReadFile("/sys/class/graphics/fbcon/rotate"); strings.Trim(string(turns), "0\n") != "" {
		return nil, errors.New("the console is rotated")
	}
	path, err := pathFor(console)
	if err != nil {
		return nil, err
	}
	d := &Device{}
	if d.fd, err = unix.Open(path, unix.O_RDWR|unix.O_CLOEXEC, 0); err == nil {
		if err = d.mapPixels(); err != nil {
			d.Close()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return d, nil
}

// pathFor asks any framebuffer which of them has the console.
func pathFor(console int) (string, error) {
	paths, _ := filepath.Glob("/dev/fb[0-9]*")
	if paths == nil {
		return "", errors.New("there is no framebuffer")
	}
	fd, err := unix.Open(paths[0], unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return "", fmt.Errorf("%s: %w", paths[0], err)
	}
	defer unix.Close(fd)
	pair := struct{ console, framebuffer int32 }{console: int32(console)}
	if err := ioctl(fd, getConsoleMap, &pair); err != nil || pair.framebuffer < 0 {
		return "", errors.Join(errors.New("the console is on no framebuffer"), err)
	}
	return fmt.Sprint("/dev/fb", pair.framebuffer), nil
}

func (d *Device) mapPixels() (err error) {
	var mode variableInfo
	var memory fixedInfo
	if err := errors.Join(ioctl(d.fd, getVariableInfo, &mode), ioctl(d.fd, getFixedInfo, &memory)); err != nil {
		return err
	}
	d.Size, d.Stride = image.Pt(int(mode.width), int(mode.height)), int(memory.stride)
	d.Format = Format{int(mode.bitsPerPixel+7) / 8, mode.red.Channel, mode.green.Channel, mode.blue.Channel, mode.alpha.Channel}
	if memory.kind != packedPixels || memory.colourModel != trueColour || mode.greyscale != 0 || !d.Format.valid() {
		return fmt.Errorf("cannot write its pixels of %d bits", mode.bitsPerPixel)
	}
	start := int(mode.top)*d.Stride + int(mode.left)*d.Format.Bytes
	end := start + (d.Size.Y-1)*d.Stride + d.Size.X*d.Format.Bytes
	if d.Stride < d.Size.X*d.Format.Bytes || end <= start || end > int(memory.length) {
		return errors.New("its picture is larger than its memory")
	}
	inPage := int(memory.address % uintptr(os.Getpagesize())) // a mapping starts with a whole page
	if d.mapped, err = unix.Mmap(d.fd, 0, inPage+end, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED); err == nil {
		d.Pixels = d.mapped[inPage+start:]
	}
	return err
}

// Flush shows what was written now. Some drivers would wait 50 ms for more.
func (d *Device) Flush() { _ = unix.Fsync(d.fd) } // the others may refuse, and need none

// Close unmaps the pixels.
func (d *Device) Close() {
	_ = unix.Munmap(d.mapped) // there may be no mapping yet
	_ = unix.Close(d.fd)
}

func ioctl[T any](fd int, request uintptr, argument *T) error {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(unsafe.Pointer(argument))); errno != 0 {
		return errno
	}
	return nil
}
