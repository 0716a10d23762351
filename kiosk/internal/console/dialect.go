package console

import (
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/gdamore/tcell/v2/terminfo"

	"keyreef/kiosk/internal/canvas"
)

// Codes that every terminal in use shares, though some entries in the terminal
// database omit them. Without wrapping, the bottom-right cell cannot scroll the screen.
const (
	wrapOff     = "\x1b[?7l"
	wrapOn      = "\x1b[?7h"
	plainColour = "\x1b[m"
	eraseScreen = "\x1b[H\x1b[J"
)

// Codes of the Linux console alone.
const (
	linuxUTF8         = "\x1b%G"
	linuxSetColour    = "\x1b]P%x%02x%02x%02x"
	linuxResetPalette = "\x1b]R"
)

// dialect is what one kind of terminal understands.
type dialect struct {
	info    *terminfo.Terminfo
	colours ColourMode
}

// detectDialect takes a terminal it has never heard of for an xterm, which
// they all imitate.
func detectDialect(linuxConsole bool) dialect {
	name := os.Getenv("TERM")
	linux := linuxConsole || strings.HasPrefix(name, "linux")
	if linux {
		name = "linux"
	}
	info, err := terminfo.LookupTerminfo(name)
	if err != nil {
		info, _ = terminfo.LookupTerminfo("xterm-256color") // built in
	}
	claim := os.Getenv("COLORTERM")
	switch {
	case linux:
		return dialect{info, LinuxColours}
	case info.TrueColor, claim == "truecolor", claim == "24bit", runtime.GOOS == "windows":
		return dialect{info, TrueColour}
	case info.Colors >= 256:
		return dialect{info, Colours256}
	default:
		return dialect{info, Colours16}
	}
}

func (d dialect) enter() string {
	codes := d.info.EnterCA + d.info.HideCursor + wrapOff
	if d.colours == LinuxColours {
		codes += linuxUTF8
	}
	return codes
}

func (d dialect) palette() string {
	if d.colours != LinuxColours {
		return ""
	}
	var codes []byte
	for colour := range canvas.Colour(canvas.Colours) {
		rgb := colour.RGB()
		codes = fmt.Appendf(codes, linuxSetColour, uint8(colour), rgb.R, rgb.G, rgb.B)
	}
	return string(codes)
}

func (d dialect) leave() string {
	codes := plainColour + eraseScreen + wrapOn + d.info.ExitCA + d.info.ShowCursor
	if d.colours == LinuxColours {
		codes += linuxResetPalette
	}
	return codes
}
