//go:build linux

// Guest is the init of a test machine. It does the little that systemd and udev would, then
// answers the host's requests.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/unix"

	"keyreef/systemd/internal/vm/wire"
)

const userID, inputGroupID = 1000, 104

func main() {
	if os.Getpid() != 1 {
		log.Fatal("this is the init of a test machine, and would change this one")
	}
	if err := boot(); err != nil {
		log.Fatal(err)
	}
	log.Fatal(serve())
}

func boot() error {
	for folder, kind := range map[string]string{"/dev": "devtmpfs", "/proc": "proc", "/sys": "sysfs", "/tmp": "tmpfs"} {
		if err := mount(kind, folder, kind); err != nil {
			return err
		}
	}
	if !exists(wire.NoUdevFile) {
		if err := playUdev(); err != nil {
			return err
		}
	}
	if err := loadModules(wire.ModuleFolder); err != nil {
		return err
	}
	if exists(wire.DiskFile) {
		if err := mount(await("/dev/vda"), wire.DataFolder, "ext4"); err != nil {
			return err
		}
	}
	// Alt+F2 switches only to a console that has been opened, as a getty would.
	if _, err := unix.Open("/dev/tty2", unix.O_RDWR|unix.O_NOCTTY|unix.O_CLOEXEC, 0); err != nil {
		return err
	}
	// The kernel remembers the console's Unicode text only from the first time it is asked for it.
	_, err := os.ReadFile("/dev/vcsu1")
	return errors.Join(err, os.MkdirAll(wire.DataFolder, 0o755), os.Chown(wire.DataFolder, userID, userID))
}

func loadModules(folder string) error {
	modules, _ := filepath.Glob(folder + "/*")
	for _, path := range modules {
		image, err := os.ReadFile(path)
		if err == nil {
			err = unix.InitModule(image, "")
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

func mount(source, folder, kind string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	if err := unix.Mount(source, folder, kind, 0, ""); err != nil {
		return fmt.Errorf("mount %s: %w", folder, err)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// await returns the first path to match. The host gives up if none ever does.
func await(pattern string) string {
	for {
		if paths, _ := filepath.Glob(pattern); paths != nil {
			return paths[0]
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// playUdev hands each input node to the input group, a moment after the kernel has made it.
func playUdev() error {
	socket, err := unix.Socket(unix.AF_NETLINK, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, unix.NETLINK_KOBJECT_UEVENT)
	if err != nil {
		return err
	}
	go func() {
		for news := make([]byte, 8192); ; {
			_, _ = unix.Read(socket, news) // lost news is a reason to look, too
			nodes, _ := filepath.Glob("/dev/input/event*")
			for _, node := range nodes {
				if info, err := os.Stat(node); err == nil && info.Mode().Perm() == 0o600 {
					_ = os.Chown(node, 0, inputGroupID) // it may be gone again
					_ = os.Chmod(node, 0o660)
				}
			}
		}
	}()
	return unix.Bind(socket, &unix.SockaddrNetlink{Family: unix.AF_NETLINK, Groups: 1})
}

func serve() error {
	// The port can be opened once it has its name, and reads wait once the host is known to be there.
	name := await("/sys/class/virtio-ports/*/name")
	port, err := os.OpenFile("/dev/"+filepath.Base(filepath.Dir(name)), os.O_RDWR, 0)
	if err != nil {
		return err
	}
	replies := json.NewEncoder(port)
	if err := replies.Encode(wire.Reply{}); err != nil {
		return err
	}
	for requests := json.NewDecoder(port); ; {
		var request wire.Request
		if err := requests.Decode(&request); err != nil {
			return err
		}
		reply, err := answer(request)
		if err != nil {
			reply.Error = err.Error()
		}
		if err := replies.Encode(reply); err != nil {
			return err
		}
	}
}

func answer(r wire.Request) (reply wire.Reply, err error) {
	switch r.Op {
	case wire.ReadFile:
		reply.Data, err = os.ReadFile(r.Path)
	case wire.WriteFile:
		err = errors.Join(os.MkdirAll(filepath.Dir(r.Path), 0o755), os.WriteFile(r.Path, r.Data, 0o644))
	case wire.Glob:
		reply.Paths, err = filepath.Glob(r.Path)
	case wire.Chmod:
		err = os.Chmod(r.Path, fs.FileMode(r.Number))
	case wire.Start:
		reply.ID, err = start(r.Program)
	case wire.Inspect:
		reply.Process, err = processes[r.ID].inspect()
	case wire.Signal:
		err = processes[r.ID].command.Process.Signal(unix.Signal(r.Number))
	case wire.MakeUinput:
		reply.ID, err = makeUinput(r.Path)
	case wire.PlayUinput:
		err = playUinput(r.ID, r.Events)
	case wire.MeterUinput:
		reply.Busy, err = meterUinput(r.ID, r.Events, r.Spans)
	case wire.RemoveUinput:
		err = unix.Close(r.ID)
	case wire.LoadModules:
		err = loadModules(r.Path)
	case wire.PowerOff:
		unix.Sync()
		err = unix.Reboot(unix.LINUX_REBOOT_CMD_POWER_OFF)
	default:
		err = fmt.Errorf("unknown operation %q", r.Op)
	}
	return reply, err
}
