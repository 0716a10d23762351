// Package wire is what the host and the guest's init say to each other: one JSON Request and one
// JSON Reply at a time, over a virtio serial port.
package wire

import (
	"time"

	"keyreef/input"
)

// Places in the guest that both sides know.
const (
	ModuleFolder = "/modules" // loaded in the order of their names
	DataFolder   = "/data"
	// NoUdevFile, if it exists, leaves new input nodes readable by root alone.
	NoUdevFile = "/no-udev"
	// DiskFile, if it exists, has the virtio disk mounted on DataFolder.
	DiskFile = "/with-disk"
)

// Op is what a Request asks for.
type Op string

// The operations, with the fields that they use.
const (
	ReadFile     Op = "read"     // Path gives Data
	WriteFile    Op = "write"    // Path, Data
	Glob         Op = "glob"     // Path gives Paths
	Chmod        Op = "chmod"    // Path, Number
	Start        Op = "start"    // Program gives ID
	Inspect      Op = "inspect"  // ID gives Process
	Signal       Op = "signal"   // ID, Number
	MakeUinput   Op = "uinput"   // Path, as the physical path, gives ID
	PlayUinput   Op = "play"     // ID, Events
	MeterUinput  Op = "meter"    // ID, Events, Spans give Busy
	RemoveUinput Op = "unuinput" // ID
	LoadModules  Op = "modules"  // Path, a folder
	PowerOff     Op = "poweroff" // gives no reply
)

// Request is a question to the guest.
type Request struct {
	Op      Op
	Path    string          `json:",omitzero"`
	Data    []byte          `json:",omitzero"`
	ID      int             `json:",omitzero"`
	Number  int             `json:",omitzero"`
	Spans   []time.Duration `json:",omitzero"`
	Program Program         `json:",omitzero"`
	Events  []input.Event   `json:",omitzero"`
}

// Reply is the guest's answer.
type Reply struct {
	Error   string          `json:",omitzero"`
	Data    []byte          `json:",omitzero"`
	Paths   []string        `json:",omitzero"`
	ID      int             `json:",omitzero"`
	Busy    []time.Duration `json:",omitzero"`
	Process Process         `json:",omitzero"`
}

// Program is a command line and how to run it.
type Program struct {
	Args []string // the first is the name of one of the machine's binaries
	Env  []string // besides PATH, HOME, TERM=linux and LANG=C.UTF-8
	// OnConsole makes tty1 its terminal, standard input and standard output.
	OnConsole bool
	// Root runs it as root. Otherwise it is an ordinary user in the input group.
	Root bool
	// NoInputGroup leaves that user out of the input group.
	NoInputGroup bool
}

// Process is how a started program is doing.
type Process struct {
	Stdout, Stderr string
	Exited         bool
	ExitCode       int // -1 if a signal ended it
}
