package console

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"

	"keyreef/kiosk/internal/console/font"
)

// Requests and operations of linux/kd.h. They need no privilege on a process's
// controlling terminal.
const (
	getKeyboardType = 0x4b33 // KDGKBTYPE
	getUnicodeMap   = 0x4b66 // GIO_UNIMAP
	addUnicodeMap   = 0x4b67 // PIO_UNIMAP
	clearUnicodeMap = 0x4b68 // PIO_UNIMAPCLR
	fontOperation   = 0x4b72 // KDFONTOP

	setFont        = 0
	getFont        = 1
	setDefaultFont = 2
	setTallFont    = 4 // since Linux 6.2
	getTallFont    = 5
)

// The kernel's limits. The operations that are not tall pad each glyph to shortRows.
const (
	shortRows = 32
	maxWidth  = 64
	maxHeight = 128
	maxGlyphs = 512
)

// kernelFont is struct console_font_op.
type kernelFont struct {
	operation             uint32
	_                     uint32 // flags
	width, height, glyphs uint32
	data                  *byte
}

// unicodePair is struct unipair.
type unicodePair struct{ char, slot uint16 }

// unicodeMap is struct unimapdesc.
type unicodeMap struct {
	count uint16
	pairs *unicodePair
}

// linuxFont is the font of the virtual console on standard input.
type linuxFont struct {
	changed     bool
	formerFont  kernelFont
	formerPairs []unicodePair
}

func (*linuxFont) geometry() geometry {
	var g geometry
	if size, err := unix.IoctlGetWinsize(int(os.Stdin.Fd()), unix.TIOCGWINSZ); err == nil {
		g.columns, g.rows = int(size.Col), int(size.Row)
	}
	if current, err := measureFont(); err == nil {
		g.cell = font.Size{Width: int(current.width), Height: int(current.height)}
	}
	return g
}

func (d *linuxFont) load(face *font.Face, slots *font.Slots) error {
	if !d.changed {
		d.remember()
	}
	glyphBytes := face.RowBytes() * max(face.Height, shortRows)
	data := make([]byte, font.SlotCount*glyphBytes)
	var pairs []unicodePair
	for slot, r := range slots.All() {
		copy(data[slot*glyphBytes:], face.Glyph(r))
		pairs = append(pairs, unicodePair{uint16(r), uint16(slot)})
	}
	ours := kernelFont{
		operation: setFont, width: uint32(face.Width), height: uint32(face.Height),
		glyphs: font.SlotCount, data: &data[0],
	}
	if face.Height > shortRows {
		ours.operation = setTallFont
	}
	if err := ioctl(fontOperation, &ours); err != nil {
		return err
	}
	d.changed = true
	return writeUnicodeMap(pairs)
}

// remember notes the font and map for restore, as far as they can be read.
func (d *linuxFont) remember() {
	d.formerFont, d.formerPairs = kernelFont{operation: setDefaultFont}, readUnicodeMap()
	if former, err := readFont(); err == nil {
		d.formerFont = former
	}
}

func (d *linuxFont) restore() {
	if !d.changed {
		return
	}
	if ioctl(fontOperation, &d.formerFont) != nil {
		// The display may have changed to one that refuses the former font.
		_ = ioctl(fontOperation, &kernelFont{operation: setDefaultFont})
	}
	_ = writeUnicodeMap(d.formerPairs)
}

// measureFont returns the current font without its glyphs.
func measureFont() (kernelFont, error) {
	f := kernelFont{operation: getTallFont, width: maxWidth, height: maxHeight, glyphs: maxGlyphs}
	if ioctl(fontOperation, &f) == nil {
		return f, nil
	}
	f.operation, f.height = getFont, shortRows
	err := ioctl(fontOperation, &f)
	return f, err
}

// readFont returns the operation that would set the current font again.
func readFont() (kernelFont, error) {
	f, err := measureFont()
	if err != nil {
		return f, err
	}
	get, set := uint32(getFont), uint32(setFont)
	if f.height > shortRows {
		get, set = getTallFont, setTallFont
	}
	data := make([]byte, f.glyphs*((f.width+7)/8)*max(f.height, shortRows))
	f.operation, f.data = get, &data[0]
	err = ioctl(fontOperation, &f)
	f.operation = set
	return f, err
}

func readUnicodeMap() []unicodePair {
	var table unicodeMap
	_ = ioctl(getUnicodeMap, &table) // fails for lack of room, and tells how much it needs
	if table.count == 0 {
		return nil
	}
	pairs := make([]unicodePair, table.count)
	table.pairs = &pairs[0]
	if ioctl(getUnicodeMap, &table) != nil {
		return nil
	}
	return pairs
}

func writeUnicodeMap(pairs []unicodePair) error {
	var unusedAdvice [3]uint16
	if err := ioctl(clearUnicodeMap, &unusedAdvice); err != nil || len(pairs) == 0 {
		return err
	}
	return ioctl(addUnicodeMap, &unicodeMap{uint16(len(pairs)), &pairs[0]})
}

func ioctl[T any](request uintptr, argument *T) error {
	return ioctlOn(int(os.Stdin.Fd()), request, argument)
}

func ioctlOn[T any](fd int, request uintptr, argument *T) error {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(unsafe.Pointer(argument))); errno != 0 {
		return errno
	}
	return nil
}
