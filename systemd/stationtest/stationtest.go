// Package stationtest lays out a pretend station in a temporary folder, and
// plays root's part, for tests of code that uses a [systemd.Host].
package stationtest

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/fsnotify/fsnotify"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/systemd"
	"keyreef/systemd/internal/debtest"
)

// Station is a pretend station that lasts as long as its test.
type Station struct {
	Host *systemd.Host
	Root string

	t        testing.TB
	mounts   []string
	mutex    sync.Mutex
	requests []string
}

// New returns a station with no settings and no sticks.
func New(t testing.TB) *Station {
	s := &Station{Root: t.TempDir(), t: t}
	requests := filepath.Join(s.Root, "run/keyreef/requests")
	require.NoError(t, os.MkdirAll(requests, 0o755))
	s.WriteFile("run/keyreef/log", "")
	watcher, err := fsnotify.NewWatcher()
	require.NoError(t, err)
	require.NoError(t, watcher.Add(requests))
	var root sync.WaitGroup
	root.Go(func() {
		for event := range watcher.Events {
			if event.Has(fsnotify.Create) {
				s.answer(event.Name)
			}
		}
	})
	t.Cleanup(func() {
		assert.NoError(t, watcher.Close())
		root.Wait()
	})
	s.Host = systemd.NewHost(s.Root)
	return s
}

func (s *Station) answer(request string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	name := filepath.Base(request)
	s.requests = append(s.requests, name)
	switch name {
	case "pin-reset-done":
		assert.NoError(s.t, os.RemoveAll(filepath.Join(s.Root, "boot/firmware/reset-pin.txt")))
	case "pin-taken":
		path := filepath.Join(s.Root, "boot/firmware/keyreef.toml")
		settings, err := os.ReadFile(path)
		assert.NoError(s.t, err)
		assert.NoError(s.t, os.WriteFile(path, regexp.MustCompile(`(?m)^pin *=.*`).ReplaceAll(settings, []byte("####")), 0o644))
	}
	assert.NoError(s.t, os.Remove(request))
}

// Requests lists what root was asked for so far, such as "power-off" or "date-"
// with a Unix time. The script "answer" has them all.
func (s *Station) Requests() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.requests)
}

// WriteFile writes a file below Root, such as "boot/firmware/keyreef.toml" or
// "boot/firmware/reset-pin.txt".
func (s *Station) WriteFile(name, content string) {
	path := filepath.Join(s.Root, name)
	require.NoError(s.t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(s.t, os.WriteFile(path, []byte(content), 0o644))
}

// PlugStick mounts an empty stick and returns its folder.
func (s *Station) PlugStick(label string) string {
	point := "/run/keyreef/sticks/sd" + string(rune('a'+len(s.mounts)))
	s.WriteFile(point+".label", label)
	require.NoError(s.t, os.MkdirAll(filepath.Join(s.Root, point), 0o755))
	s.mounts = append(s.mounts, "/dev/stick "+point+" vfat rw,noexec 0 0\n")
	s.WriteFile("proc/self/mounts", strings.Join(s.mounts, ""))
	return filepath.Join(s.Root, point)
}

// PullSticks unmounts every stick, and drops what was on them.
func (s *Station) PullSticks() {
	s.mounts = nil
	s.WriteFile("proc/self/mounts", "")
	require.NoError(s.t, os.RemoveAll(filepath.Join(s.Root, "run/keyreef/sticks")))
}

// PlugHeadset adds a USB sound card of that number, with the files of the
// kernel's sound/core/pcm.c and sound/usb/proc.c.
func (s *Station) PlugHeadset(card string) {
	s.WriteFile("proc/asound/card"+card+"/id", "Headset\n")
	s.WriteFile("proc/asound/card"+card+"/usbid", "046d:0a44\n")
	s.WriteFile("proc/asound/card"+card+"/pcm0p/info", "card: "+card+"\n")
}

// InstallLink adds Syncthing, and the folder that the package makes for the link.
func (s *Station) InstallLink() {
	s.WriteFile("usr/bin/syncthing", "")
	require.NoError(s.t, os.MkdirAll(filepath.Join(s.Root, "var/lib/keyreef-link"), 0o700))
}

// PutUpdate writes a good package of that version into dir.
func (s *Station) PutUpdate(dir, version string) {
	architecture := runtime.GOARCH
	if architecture == "arm" {
		architecture = "armhf"
	}
	deb := debtest.Package(s.t, "keyreef", version, architecture, []byte("#!/bin/sh\necho keyreef "+version+"\n"))
	require.NoError(s.t, os.WriteFile(filepath.Join(dir, "keyreef_"+version+".deb"), deb, 0o644))
}
