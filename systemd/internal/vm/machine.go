//go:build linux

package vm

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/systemd/internal/vm/wire"
)

// DataFolder is the guest's folder that programs may write to, and where Config.Disk is mounted.
const DataFolder = wire.DataFolder

// Config describes a machine.
type Config struct {
	Binaries      []string // static programs, from Build; the guest knows them by their base names
	Keyboards     int      // USB keyboards that are there from the start, on ports 1 and up
	Width, Height int      // of the screen in pixels; 1280x720 if zero
	// FirmwareMode, if set, is a VESA mode that the screen has until LoadDisplayDriver.
	FirmwareMode int
	Disk         string   // from NewDisk; without one DataFolder is in memory
	NoUdev       bool     // input nodes stay readable by root alone
	Modules      []string // further kernel modules to load
	Flags        []string // further arguments for QEMU; the USB bus is xhci.0
}

// Machine is a running guest. It belongs to one test and one goroutine, and ends with the test.
type Machine struct {
	QMP *QMP

	t       testing.TB
	folder  string
	qemu    *exec.Cmd
	exited  chan struct{}
	guest   net.Conn
	replies *json.Decoder
	started []*Process
}

// Boot starts a machine and waits until it and its keyboards are ready.
func Boot(t testing.TB, config Config) *Machine {
	t.Helper()
	k, err := findKernel()
	require.NoError(t, err)
	scratch, err := os.MkdirTemp("", "vm") // t.TempDir can be too long for a socket's path
	require.NoError(t, err)
	t.Cleanup(func() { os.RemoveAll(scratch) })
	m := &Machine{t: t, folder: scratch, exited: make(chan struct{})}
	require.NoError(t, os.WriteFile(m.path("initramfs"), buildInitramfs(t, k, config), 0o600))

	log, err := os.Create(m.path("log"))
	require.NoError(t, err)
	defer log.Close()
	m.qemu = exec.Command("qemu-system-x86_64", m.flags(k, config)...)
	m.qemu.Stdout, m.qemu.Stderr = log, log
	m.qemu.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} // if go test times out
	require.NoError(t, m.qemu.Start(), "install qemu-system-x86")
	go func() {
		_ = m.qemu.Wait() // the log says why
		close(m.exited)
	}()
	t.Cleanup(m.end)

	m.guest, err = dial(m.path("guest"), m.exited)
	m.must(err)
	m.replies = json.NewDecoder(m.guest)
	monitor, err := dial(m.path("qmp"), m.exited)
	m.must(err)
	m.QMP, err = greet(monitor)
	m.must(err)
	_, err = m.receive() // the init's greeting
	m.must(err)
	for port := 1; port <= config.Keyboards; port++ {
		m.Keyboard(port).Plug()
	}
	return m
}

func (m *Machine) path(name string) string { return filepath.Join(m.folder, name) }

func (m *Machine) flags(k *kernel, config Config) []string {
	width, height := cmp.Or(config.Width, 1280), cmp.Or(config.Height, 720)
	display, mode := "bochs-display,romfile=,vgamem=64M", ""
	if config.FirmwareMode != 0 {
		display, mode = "VGA,vgamem_mb=64", fmt.Sprintf(" vga=%#x", 0x200+config.FirmwareMode)
	}
	flags := append(QMPFlags(m.path("qmp")),
		"-M", "pc,i8042=off", "-accel", "tcg", "-nic", "none", "-m", "512",
		"-nodefaults", "-no-reboot", "-display", "none", "-serial", "stdio",
		"-kernel", k.image, "-initrd", m.path("initramfs"),
		"-append", fmt.Sprintf("console=ttyS0 loglevel=5 panic=-1 no_timer_check mitigations=off cryptomgr.notests "+
			"consoleblank=0 usbcore.autosuspend=-1 video=%dx%d%s", width, height, mode),
		"-device", fmt.Sprintf("%s,xres=%d,yres=%d", display, width, height),
		"-device", "qemu-xhci,id=xhci,p2=8,p3=8",
		"-device", "virtio-serial-pci,max_ports=2",
		"-chardev", "socket,id=guest,server=on,wait=on,path="+m.path("guest"),
		"-device", "virtserialport,chardev=guest,name=guest",
	)
	// QMP chooses a keyboard by the display that it is bound to, so each port gets one of its own.
	// The guest has no driver for them.
	for port := 1; port <= Ports; port++ {
		flags = append(flags, "-device", "virtio-gpu-pci,id="+m.Keyboard(port).display())
	}
	if config.Disk != "" {
		flags = append(flags, "-drive", "if=virtio,format=raw,file="+config.Disk)
	}
	return append(flags, config.Flags...)
}

// CutPower kills QEMU. What the guest had not yet sent to its disk is lost.
func (m *Machine) CutPower() {
	_ = m.qemu.Process.Kill() // it may have exited
	<-m.exited
}

// Shutdown writes everything to the disk and switches off.
func (m *Machine) Shutdown() {
	m.t.Helper()
	m.must(m.send(wire.Request{Op: wire.PowerOff}))
	m.WaitUntil("the machine is off", func() bool { return !m.Running() })
}

// Running is false once the guest has switched off, rebooted or panicked.
func (m *Machine) Running() bool {
	select {
	case <-m.exited:
		return false
	default:
		return true
	}
}

// KernelLog is the kernel's warnings so far, with anything that the init and QEMU have said.
func (m *Machine) KernelLog() string {
	m.t.Helper()
	log, err := os.ReadFile(m.path("log"))
	m.must(err)
	return string(log)
}

func (m *Machine) end() {
	if m.t.Failed() {
		m.describe()
	}
	m.CutPower()
	if m.guest != nil {
		m.guest.Close()
	}
	if m.QMP != nil {
		m.QMP.Close()
	}
}

// describe logs what helps with a failed test, as far as the guest still answers.
func (m *Machine) describe() {
	m.t.Logf("kernel log:\n%s", m.KernelLog())
	if len(m.started) == 0 {
		return
	}
	screen, err := m.screen()
	if err != nil {
		return
	}
	m.t.Logf("screen:\n%s", screen)
	for _, p := range m.started {
		if reply, err := m.ask(wire.Request{Op: wire.Inspect, ID: p.PID}); err == nil {
			m.t.Logf("%s: %+v", p.name, reply.Process)
		}
	}
}

// WaitUntil polls until the condition holds, and fails the test if it never does.
func (m *Machine) WaitUntil(what string, condition func() bool) {
	m.t.Helper()
	deadline := time.Now().Add(patience)
	for pause := time.Millisecond; !condition(); pause = min(2*pause, 100*time.Millisecond) {
		if time.Now().After(deadline) {
			m.t.Fatalf("waited in vain until %s", what)
		}
		time.Sleep(pause)
	}
}

func (m *Machine) must(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

func (m *Machine) demand(request wire.Request) wire.Reply {
	m.t.Helper()
	reply, err := m.ask(request)
	m.must(err)
	return reply
}

func (m *Machine) ask(request wire.Request) (wire.Reply, error) {
	if err := m.send(request); err != nil {
		return wire.Reply{}, fmt.Errorf("the guest is gone: %w", err)
	}
	return m.receive()
}

func (m *Machine) send(request wire.Request) error {
	return errors.Join(m.guest.SetWriteDeadline(time.Now().Add(patience)), json.NewEncoder(m.guest).Encode(request))
}

func (m *Machine) receive() (wire.Reply, error) {
	var reply wire.Reply
	if err := errors.Join(m.guest.SetReadDeadline(time.Now().Add(patience)), m.replies.Decode(&reply)); err != nil {
		return reply, fmt.Errorf("the guest does not answer: %w", err)
	}
	if reply.Error != "" {
		return reply, errors.New("in the guest: " + reply.Error)
	}
	return reply, nil
}
