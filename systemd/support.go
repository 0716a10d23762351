package systemd

import (
	"cmp"
	"os"
	"regexp"
	"runtime"
	"strings"
)

// Machine is what a station is made of. What cannot be read is "".
type Machine struct {
	Board, Architecture string
	Memory              string
	System, Kernel      string
	Screen              string // in pixels
}

// Machine describes the station, for whoever has to find a fault from afar.
func (h *Host) Machine() Machine {
	find := func(file, pattern string) string {
		if match := regexp.MustCompile(pattern).FindStringSubmatch(readText(h.path(file))); match != nil {
			return match[1]
		}
		return ""
	}
	return Machine{
		Board:        printable(cmp.Or(readText(h.path("sys/firmware/devicetree/base/model")), readText(h.path("sys/class/dmi/id/product_name")))),
		Architecture: runtime.GOARCH,
		Memory:       find("proc/meminfo", `(?m)^MemTotal: *(.*)$`),
		System:       find("etc/os-release", `(?m)^PRETTY_NAME="(.*)"$`),
		Kernel:       readText(h.path("proc/sys/kernel/osrelease")),
		Screen:       strings.Replace(readText(h.path("sys/class/graphics/fb0/virtual_size")), ",", "x", 1),
	}
}

// Log returns the latest lines that Keyreef's units and the kernel have logged.
func (h *Host) Log() (string, error) {
	if err := h.request("log"); err != nil {
		return "", err
	}
	lines, err := os.ReadFile(h.path(logFile))
	return string(lines), err
}
