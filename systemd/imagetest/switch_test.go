//go:build image

package imagetest

import (
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"net/netip"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// networkSwitch joins guests to each other and to nothing else, and keeps every
// frame. QEMU sends each over a Unix socket, after its length.
type networkSwitch struct {
	t      *testing.T
	mutex  sync.Mutex
	ports  map[net.Conn]chan frame
	frames []frame
}

func newSwitch(t *testing.T) *networkSwitch {
	return &networkSwitch{t: t, ports: map[net.Conn]chan frame{}}
}

// address returns the Ethernet address of the guest on a port.
func address(port byte) net.HardwareAddr { return net.HardwareAddr{0x52, 0x54, 0, 0, 0, port} }

// cable returns QEMU's flags for a network "cable" that leads to a new port.
func (n *networkSwitch) cable() []string {
	socket := filepath.Join(shared, fmt.Sprint("port", guests.Add(1)))
	listener, err := net.Listen("unix", socket)
	require.NoError(n.t, err)
	n.t.Cleanup(func() { listener.Close() })
	go func() {
		for {
			guest, err := listener.Accept()
			if err != nil {
				return
			}
			go n.serve(guest)
		}
	}()
	return []string{"-netdev", "stream,id=cable,server=off,addr.type=unix,addr.path=" + socket}
}

func (n *networkSwitch) serve(guest net.Conn) {
	queue := make(chan frame, 1000)
	n.mutex.Lock()
	n.ports[guest] = queue
	n.mutex.Unlock()
	defer func() {
		n.mutex.Lock()
		defer n.mutex.Unlock()
		delete(n.ports, guest)
		close(queue)
		guest.Close()
	}()
	go func() {
		for f := range queue {
			_, _ = guest.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(f))), f...)) // its power may be cut
		}
	}()
	for {
		var length uint32
		if binary.Read(guest, binary.BigEndian, &length) != nil {
			return
		}
		f := make(frame, length)
		if _, err := io.ReadFull(guest, f); err != nil {
			return
		}
		n.mutex.Lock()
		n.frames = append(n.frames, f)
		n.mutex.Unlock()
		n.send(f, guest)
	}
}

// send passes a frame to every port but the one it came from. A full port drops it.
func (n *networkSwitch) send(f frame, from net.Conn) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	for guest, queue := range n.ports {
		if guest != from && len(queue) < cap(queue) {
			queue <- f
		}
	}
}

// sentBy returns all that the guests on some ports have sent so far.
func (n *networkSwitch) sentBy(ports ...byte) []frame {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(n.frames), func(f frame) bool { return !slices.Contains(ports, f[11]) })
}

func (n *networkSwitch) capture() []frame {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	return slices.Clone(n.frames)
}

// frame is an Ethernet frame: two addresses, a type, and a packet.
type frame []byte

const ipv6Type, tcp, udp, icmp = 0x86dd, 6, 17, 58

func (f frame) isIPv6() bool            { return len(f) >= 54 && binary.BigEndian.Uint16(f[12:]) == ipv6Type }
func (f frame) source() netip.Addr      { return netip.AddrFrom16([16]byte(f[22:])) }
func (f frame) destination() netip.Addr { return netip.AddrFrom16([16]byte(f[38:])) }

// isDataFor reports whether the frame is TCP for a port, and too long to be only a header.
func (f frame) isDataFor(port byte) bool {
	return f.isIPv6() && f[20] == tcp && len(f) > 200 && slices.Equal(f[:6], frame(address(port)))
}

// advertiseRouter does what a school's router would (RFC 4861, 4.2): it offers itself
// as the way out, and a prefix to make addresses from. The prefix is one for examples.
func (n *networkSwitch) advertiseRouter() {
	from, to := netip.MustParseAddr("fe80::99").AsSlice(), netip.MustParseAddr("ff02::1").AsSlice()
	message := slices.Concat(
		[]byte{134, 0, 0, 0, 64, 0, 0x07, 0x08, 0, 0, 0, 0, 0, 0, 0, 0},
		[]byte{3, 4, 64, 0xc0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0}, netip.MustParseAddr("2001:db8::").AsSlice())
	sum := len(message) + icmp
	for pair := range slices.Chunk(slices.Concat(from, to, message), 2) {
		sum += int(binary.BigEndian.Uint16(pair))
	}
	for sum > 0xffff {
		sum = sum&0xffff + sum>>16
	}
	binary.BigEndian.PutUint16(message[2:], ^uint16(sum))
	n.send(slices.Concat[[]byte](
		[]byte{0x33, 0x33, 0, 0, 0, 1}, address(99), binary.BigEndian.AppendUint16(nil, ipv6Type),
		[]byte{0x60, 0, 0, 0, 0, byte(len(message)), icmp, 255}, from, to, message), nil)
}
