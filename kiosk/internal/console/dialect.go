package console

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"

	"keyreef/kiosk/internal/canvas"
)

// colourMode is a terminal's way of naming colours.
type colourMode uint8

const (
	linuxColours colourMode = iota // the palette itself, loaded into a Linux console
	trueColour
	colours256
	colours16 // the terminal's own; the palette's order gives each colour its closest role
)

// Codes that every terminal in use shares, though some entries in the terminal
// database omit them. Without wrapping, the bottom-right cell cannot scroll the screen.
const (
	wrapOff     = "\x1b[?7l"
	wrapOn      = "\x1b[?7h"
	plainColour = "\x1b[m"
	eraseScreen = "\x1b[H\x1b[J"
	hideCursor  = "\x1b[?25l"
	showCursor  = "\x1b[?25h"
	doNothing   = "\x0f" // chooses the usual characters
	moveCursor  = "\x1b[%i%p1%d;%p2%dH"
)

// Codes of the Linux console alone.
const (
	linuxUTF8         = "\x1b%G"
	linuxSetColour    = "\x1b]P%x%02x%02x%02x"
	linuxResetPalette = "\x1b]R"
)

// The first of the codes for each layer's sixteen colours. The bright ones start 60 later.
const (
	foreground = 30
	background = 40
)

// Terminfo programs that set both colours of a cell. tcell runs one for each
// change of colour, so they are short: the first two are handed the codes
// themselves. A Linux console shows blinking (5) as a bright background.
const (
	setLinux = "\x1b[;%p1%d;%p2%?%p2%{99}%>%t5;%{60}%-%;%dm"
	set16    = "\x1b[%p1%d;%p2%dm"
	set256   = "\x1b[38;5;%p1%d;48;5;%p2%dm"
	setRGB   = "\x1b[38;2;%p1%d;%p2%d;%p3%d;48;2;%p4%d;%p5%d;%p6%dm"
)

// dialect is what one kind of terminal understands.
type dialect struct {
	colours      colourMode
	enter, leave string // the codes that begin and end a full-screen program
}

// detectDialect takes a terminal it has never heard of for an xterm, which
// they all imitate.
func detectDialect(linuxConsole bool) dialect {
	name := os.Getenv("TERM")
	if linuxConsole || strings.HasPrefix(name, "linux") {
		return dialect{linuxColours, linuxUTF8, linuxResetPalette}
	}
	info, err := terminfo.LookupTerminfo(name)
	if err != nil {
		info, _ = terminfo.LookupTerminfo("xterm-256color") // built in
	}
	d := dialect{colours16, info.EnterCA, info.ExitCA}
	if claim := os.Getenv("COLORTERM"); info.TrueColor || claim == "truecolor" || claim == "24bit" || runtime.GOOS == "windows" {
		d.colours = trueColour
	} else if info.Colors >= 256 {
		d.colours = colours256
	}
	return d
}

// terminfo describes the terminal to tcell. It names no attribute, mouse or
// extension, since cells have none and tcell would reset them before each colour.
// The cursor is hidden once, at the start, where tcell would hide it twice a frame.
func (d dialect) terminfo() *terminfo.Terminfo {
	info := &terminfo.Terminfo{
		Name: "keyreef", Colors: 256, SetFgBg: set256,
		EnterCA: d.enter, ExitCA: d.leave, Clear: eraseScreen, ResetFgBg: plainColour,
		HideCursor: doNothing, ShowCursor: showCursor, SetCursor: moveCursor,
		DisableAutoMargin: wrapOff + hideCursor, EnableAutoMargin: wrapOn,
	}
	switch d.colours {
	case linuxColours:
		info.SetFgBg = setLinux
	case colours16:
		info.SetFgBg = set16
	case trueColour:
		info.SetFgBgRGB = setRGB
	}
	return info
}

// palette returns the codes that load our colours, where the terminal takes them.
func (d dialect) palette() string {
	if d.colours != linuxColours {
		return ""
	}
	var codes []byte
	for colour := range canvas.Colour(canvas.Colours) {
		rgb := colour.RGB()
		codes = fmt.Appendf(codes, linuxSetColour, uint8(colour), rgb.R, rgb.G, rgb.B)
	}
	return string(codes)
}

// colour returns tcell's name for one of ours.
func (d dialect) colour(colour canvas.Colour, layer int) tcell.Color {
	switch d.colours {
	case trueColour:
		return tcell.FromImageColor(colour.RGB())
	case colours256:
		return tcell.PaletteColor(nearestOf256(colour))
	default:
		return tcell.PaletteColor(layer + int(colour%8) + 60*int(colour/8))
	}
}

// nearestOf256 leaves out the first sixteen colours, which themes redefine.
func nearestOf256(colour canvas.Colour) int {
	want := colour.RGB()
	nearest, least := 0, int32(math.MaxInt32)
	for index := 16; index < 256; index++ {
		r, g, b := tcell.PaletteColor(index).RGB()
		r, g, b = r-int32(want.R), g-int32(want.G), b-int32(want.B)
		if distance := r*r + g*g + b*b; distance < least {
			nearest, least = index, distance
		}
	}
	return nearest
}
