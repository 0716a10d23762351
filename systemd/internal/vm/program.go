//go:build linux

package vm

import (
	"fmt"
	"io/fs"
	"strings"
	"syscall"

	"keyreef/systemd/internal/vm/wire"
)

type (
	// Program is a command line and how to run it. By default it runs as an ordinary user in the
	// input group, without a terminal.
	Program = wire.Program
	// State is what a program has written so far, and whether it has ended.
	State = wire.Process
)

// Process is a program that was started in the guest.
type Process struct {
	PID int

	m    *Machine
	name string
}

// Start starts a program and leaves it running.
func (m *Machine) Start(program Program) *Process {
	m.t.Helper()
	p := &Process{m.demand(wire.Request{Op: wire.Start, Program: program}).ID, m, strings.Join(program.Args, " ")}
	m.started = append(m.started, p)
	return p
}

// Run runs a command that must succeed, as the ordinary user, and returns its standard output.
func (m *Machine) Run(args ...string) string {
	m.t.Helper()
	p := m.Start(Program{Args: args})
	end := p.Wait()
	if end.ExitCode != 0 {
		m.t.Fatalf("%s ended with %d: %s", p.name, end.ExitCode, end.Stderr)
	}
	return end.Stdout
}

// State is how the program is doing now.
func (p *Process) State() State {
	p.m.t.Helper()
	return p.m.demand(wire.Request{Op: wire.Inspect, ID: p.PID}).Process
}

// Wait waits for the program to end.
func (p *Process) Wait() State {
	p.m.t.Helper()
	p.m.WaitUntil(p.name+" ends", func() bool { return p.State().Exited })
	return p.State()
}

// WaitForOutput waits until the program has written the text to standard output or error.
func (p *Process) WaitForOutput(text string) {
	p.m.t.Helper()
	p.m.WaitUntil(fmt.Sprintf("%s writes %q", p.name, text), func() bool {
		state := p.State()
		found := strings.Contains(state.Stdout, text) || strings.Contains(state.Stderr, text)
		if state.Exited && !found {
			p.m.t.Fatalf("%s ended without writing %q", p.name, text)
		}
		return found
	})
}

// Signal sends a signal. After SIGSTOP it waits until every thread stands still.
func (p *Process) Signal(signal syscall.Signal) {
	p.m.t.Helper()
	p.m.demand(wire.Request{Op: wire.Signal, ID: p.PID, Number: int(signal)})
	if signal != syscall.SIGSTOP {
		return
	}
	for _, thread := range p.m.Glob(fmt.Sprintf("/proc/%d/task/*/stat", p.PID)) {
		p.m.WaitUntil(p.name+" stands still", func() bool { return strings.Contains(p.m.readLine(thread), ") T ") })
	}
}

// ReadFile fetches a file from the guest.
func (m *Machine) ReadFile(path string) []byte {
	m.t.Helper()
	return m.demand(wire.Request{Op: wire.ReadFile, Path: path}).Data
}

func (m *Machine) readLine(path string) string {
	m.t.Helper()
	return strings.TrimSpace(string(m.ReadFile(path)))
}

// WriteFile makes a file in the guest, and its folders. They are root's, and everyone may read them.
func (m *Machine) WriteFile(path string, data []byte) {
	m.t.Helper()
	m.demand(wire.Request{Op: wire.WriteFile, Path: path, Data: data})
}

// Glob lists the guest's paths that match the pattern.
func (m *Machine) Glob(pattern string) []string {
	m.t.Helper()
	return m.demand(wire.Request{Op: wire.Glob, Path: pattern}).Paths
}

// Chmod changes the permissions of a file in the guest.
func (m *Machine) Chmod(path string, mode fs.FileMode) {
	m.t.Helper()
	m.demand(wire.Request{Op: wire.Chmod, Path: path, Number: int(mode)})
}
