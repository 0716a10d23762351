package evdev

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	shortPatience = 20 * time.Millisecond
	forever       = time.Minute
)

// fakeNode is a device that can be opened again and again.
type fakeNode struct {
	id                ID
	mouse             bool
	denied, busy, lit atomic.Bool
	packets           chan []rawEvent
}

type fakeHandle struct {
	*fakeNode
	closed chan struct{}
}

func (h fakeHandle) Describe() (Info, bool, error)  { return Info{ID: h.id}, !h.mouse, nil }
func (h fakeHandle) Held() (keySet, error)          { return keySet{}, nil }
func (h fakeHandle) SetCapsLockLight(on bool) error { h.lit.Store(on); return nil }
func (h fakeHandle) Close() error                   { close(h.closed); return nil }

func (h fakeHandle) Grab() error {
	if h.busy.Load() {
		return errBusy
	}
	return nil
}

func (h fakeHandle) Read() ([]rawEvent, error) {
	select {
	case packet, plugged := <-h.packets:
		if plugged {
			return packet, nil
		}
	case <-h.closed:
	}
	return nil, fs.ErrClosed
}

// bench stands in for /dev/input, with an empty file for each node.
type bench struct {
	t      *testing.T
	folder string
	nodes  sync.Map
	*Keyboards
}

func newBench(t *testing.T) *bench {
	b := &bench{t: t, folder: filepath.Join(t.TempDir(), "input")}
	var err error
	b.Keyboards, err = watch(b.folder, b.open, shortPatience)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, b.Close()) })
	return b
}

func (b *bench) open(path string) (device, error) {
	n, ok := b.nodes.Load(filepath.Base(path))
	switch {
	case !ok:
		return nil, fs.ErrNotExist
	case n.(*fakeNode).denied.Load():
		return nil, fs.ErrPermission
	}
	return fakeHandle{n.(*fakeNode), make(chan struct{})}, nil
}

func (b *bench) plug(name string, n *fakeNode) *fakeNode {
	n.packets = make(chan []rawEvent)
	b.nodes.Store(name, n)
	require.NoError(b.t, os.MkdirAll(b.folder, 0o755))
	require.NoError(b.t, os.WriteFile(filepath.Join(b.folder, name), nil, 0o600))
	return n
}

func (b *bench) unplug(name string) {
	n, _ := b.nodes.LoadAndDelete(name)
	require.NoError(b.t, os.Remove(filepath.Join(b.folder, name)))
	close(n.(*fakeNode).packets)
}

func (b *bench) expect(kind Kind, id ID) Report {
	b.t.Helper()
	select {
	case r := <-b.Reports():
		require.Equal(b.t, Report{Kind: kind, Keyboard: id}, Report{Kind: r.Kind, Keyboard: r.Keyboard})
		return r
	case <-time.After(forever):
		b.t.Fatalf("no report of kind %d", kind)
		return Report{}
	}
}

func TestTwoNodesAreOneKeyboard(t *testing.T) {
	b := newBench(t)
	b.plug("event0", &fakeNode{id: "mouse", mouse: true})
	b.plug("event1", &fakeNode{id: "port"})
	b.expect(Plugged, "port")
	b.plug("event2", &fakeNode{id: "port"}).packets <- rawEvents("+S .")
	assert.Equal(t, "+S", spell(b.expect(Pressed, "port").Event))
	keyboards, err := list(b.folder, b.open)
	require.NoError(t, err)
	assert.Equal(t, []Info{{ID: "port"}}, keyboards)

	b.unplug("event1")
	b.unplug("event2")
	assert.Equal(t, "-S", spell(b.expect(Pressed, "port").Event))
	b.expect(Unplugged, "port")
}

func TestTheLightSurvivesReplugging(t *testing.T) {
	b := newBench(t)
	first := b.plug("event0", &fakeNode{id: "port"})
	b.expect(Plugged, "port")
	b.SetCapsLock("port", true)
	require.Eventually(t, first.lit.Load, forever, time.Millisecond)
	b.unplug("event0")
	b.expect(Unplugged, "port")
	second := b.plug("event0", &fakeNode{id: "port"})
	b.expect(Plugged, "port")
	assert.True(t, second.lit.Load())
}

func TestDeniedUntilThePermissionsChange(t *testing.T) {
	b := newBench(t)
	n := &fakeNode{id: "port"}
	n.denied.Store(true)
	b.plug("event0", n)
	assert.ErrorContains(t, b.expect(Denied, "").Err, `"input" group`)
	_, err := list(b.folder, b.open)
	assert.ErrorIs(t, err, fs.ErrPermission)

	n.denied.Store(false)
	require.NoError(t, os.Chmod(filepath.Join(b.folder, "event0"), 0o444))
	b.expect(Plugged, "port")
}

func TestBusyUntilTheOtherProgramLetsGo(t *testing.T) {
	b := newBench(t)
	n := &fakeNode{id: "port"}
	n.busy.Store(true)
	b.plug("event0", n)
	assert.ErrorContains(t, b.expect(Busy, "port").Err, "another program")
	n.busy.Store(false)
	b.expect(Plugged, "port")
}

func TestCloseEndsTheReportsThatNobodyReads(t *testing.T) {
	b := newBench(t)
	var flood []rawEvent
	for range reportBuffer {
		flood = append(flood, rawEvents("+a . -a .")...)
	}
	b.plug("event0", &fakeNode{id: "port"}).packets <- flood
	require.NoError(t, b.Close())
	for range len(b.Reports()) {
		<-b.Reports()
	}
	_, open := <-b.Reports()
	assert.False(t, open)
}

func TestIdentify(t *testing.T) {
	assert.Equal(t, ID("usb-0000:01:00.0-1.3"), identify("event0", "usb-0000:01:00.0-1.3/input1", "serial"))
	assert.Equal(t, ID("usb-xhci-1/input2:1"), identify("event0", "usb-xhci-1/input2:1", ""), "one of a receiver's keyboards")
	assert.Equal(t, ID("adapter/keyboard"), identify("event0", "adapter", "keyboard"))
	assert.Equal(t, ID("event0"), identify("event0", "", ""))
}
