//go:build image

package imagetest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/systemd/internal/vm"
)

// The children are made up.
const linkRoster = "First name,Last name,Class\nAnnabelle,Muster,Otters\nBartholomew,Muster,Otters\nClementine,Muster,Otters\n"

// The switch's ports.
const doorPort, windowPort, strangerPort = 1, 2, 3

// TestImageLink is one long day, because every boot costs minutes. The stations at
// the door and the window are the school's. The stranger is a copy of a card: it
// knows their ids and tries to get in, but no stick has brought them its own.
func TestImageLink(t *testing.T) {
	wire, classStick := newSwitch(t), stickWithOtters(t)
	doorCard, windowCard := linkCard(t, "Door", ""), linkCard(t, "Window", "link = true\r\n")
	doorCard.hardware, windowCard.hardware = wiredTo(wire, doorPort), wiredTo(wire, windowPort)
	door, window := doorCard.switchOn(), windowCard.switchOn()
	window.setCable(false)
	for _, s := range []*station{door, window} {
		s.waitForKiosk()
		s.plug(classStick)
		s.waitForText("Annabelle")
		s.pull(classStick)
	}

	t.Log("with the link off, nothing is sent")
	door.assertOffline()
	assert.Empty(t, wire.sentBy(doorPort))

	t.Log("the teacher switches it on, and carries the stick round")
	door.sh("date -s 2039-06-01")
	window.sh("touch /var/lib/keyreef-clock-was-set") // or it would take its date from the stick
	door.openTeachersMenu(firstPIN)
	door.choose("teacher.station", "link.title")
	door.sees("link.next-switch-on")
	door.photograph("link-off")
	door.press(input.KeyEnter)
	door.sees("link.next-stick")
	door.photograph("link-on")
	door.logOut()
	for _, s := range []*station{door, window, door} {
		s.syncWith(classStick)
	}
	assert.Greater(t, door.number("date +%Y")-window.number("date +%Y"), int64(1), "years between the clocks")

	t.Log("the cable comes late")
	window.openTeachersMenu(firstPIN)
	window.choose("teacher.station", "link.title")
	window.sees("link.next-cable")
	window.photograph("link-no-cable")
	window.setCable(true)
	window.sees("link.next-nothing")
	window.photograph("link-in-reach")
	window.logOut()
	door.assertOnlyOnTheLink(wire)

	t.Log("a run crosses")
	window.sh("cp /var/lib/keyreef/keyreef.db /tmp/seen.db; touch /tmp/seen")
	door.typeFirstLesson("Annabelle")
	window.logArrival(map[string]int{"Annabelle": 1})
	door.sees("common.saved")
	door.logOut()

	t.Log("both type with the cable pulled, and one loses its power")
	door.setCable(false)
	door.typeFirstLesson("Bartholomew")
	door.sees("common.saved")
	window.typeFirstLesson("Clementine")
	window.sees("common.saved")
	windowsKey := window.sh("cat /var/lib/keyreef-link/key.pem")
	window.cutPower()
	strangerCard := windowCard.copy()
	strangerCard.hardware = append(wire.cable(), serial(strangerPort)...)
	window = windowCard.switchOn()
	stranger := strangerCard.switchOn()
	window.waitForKiosk()
	door.setCable(true)
	all := map[string]int{"Annabelle": 1, "Bartholomew": 1, "Clementine": 1}
	door.waitForRuns(all)
	window.waitForRuns(all)
	assert.Equal(t, windowsKey, window.sh("cat /var/lib/keyreef-link/key.pem"))
	window.cutPower()

	t.Log("the stranger plugs in a USB adapter, and is turned away")
	stranger.waitUntil("test -e /run/keyreef-ports/open; systemctl -q is-active keyreef-link")
	require.NoError(t, stranger.qmp.Plug(vm.Arguments{"driver": "usb-net", "id": "adapter", "netdev": "cable", "mac": address(strangerPort).String()}))
	assert.NotEqual(t, windowsKey, stranger.sh("cat /var/lib/keyreef-link/key.pem"))
	stranger.waitFor("many handshakes", func() bool {
		return len(slices.DeleteFunc(wire.sentBy(doorPort), func(f frame) bool { return !f.isDataFor(strangerPort) })) >= 12
	})
	assert.Equal(t, map[string]int{"Annabelle": 1, "Clementine": 1}, stranger.runs("/var/lib/keyreef/keyreef.db"))
	packs := func(s *station) []string {
		return strings.Fields(s.sh("ls /var/lib/keyreef-link/folder/keyreef-records"))
	}
	theirs := packs(stranger)
	for _, pack := range packs(door) {
		assert.NotContains(t, theirs, pack)
	}

	t.Log("a wipe leaves no key and no record")
	strangersKey := stranger.sh("cat /var/lib/keyreef-link/key.pem")
	stranger.restartedBy(func() { stranger.sh("touch /var/lib/keyreef/wipe; systemctl restart keyreef") })
	stranger.waitUntil("test -e /var/lib/keyreef-link/folder/keyreef-records")
	assert.NotEqual(t, strangersKey, stranger.sh("cat /var/lib/keyreef-link/key.pem"))
	assert.NotSubset(t, packs(stranger), theirs[:1])
	assert.Equal(t, "1", stranger.sh(`grep -c 'name="station"' /var/lib/keyreef-link/config.xml`))
	stranger.cutPower()

	t.Log("switched off again, it is silent")
	door.logOut()
	door.openTeachersMenu(firstPIN)
	door.choose("teacher.station", "link.title")
	door.sees("link.out-of-reach")
	door.photograph("link-missing")
	door.press(input.KeyEnter)
	door.waitUntil("test ! -e /var/lib/keyreef-link/folder; test ! -e /run/keyreef-ports")
	door.assertOffline()
	sent := len(wire.sentBy(doorPort))
	door.sh("sleep 35") // Syncthing calls out every 30 s
	assert.Len(t, wire.sentBy(doorPort), sent)
	assert.Equal(t, "0", door.sh("systemctl show --value -p NRestarts keyreef"))
	t.Log(door.sh("journalctl -b -u keyreef-link -u keyreef-ports -o cat"))

	assertTellsNothing(t, wire.capture())
}

// The PC has addresses and routes of its own, from the ranges for examples.
func TestImageLinkOnAPC(t *testing.T) {
	wire := newSwitch(t)
	s := bootPC(t, debianForAPC(t, "syncthing", "iproute2"), []string{"1.0"}, wiredTo(wire, doorPort)...)
	port := s.sh("ls /sys/class/net | grep -vx lo")
	s.sh("ip link set " + port + " up; ip address add 192.0.2.10/24 dev " + port + "; ip address add 2001:db8::10/64 nodad dev " + port)
	s.sh("ip route add default via 192.0.2.1; ip route add default via 2001:db8::1")
	s.waitUntil("ip address show scope link -tentative | grep fe80::")
	const settings = "ip -c=never -brief address; ip route; ip -6 route; cat /proc/sys/net/ipv6/conf/*/accept_ra /proc/sys/net/ipv4/tcp_retries2"
	before := s.sh(settings)

	s.sh("dpkg -i /root/keyreef_1.0_amd64.deb; mkdir /etc/keyreef; echo link = true >/etc/keyreef/keyreef.toml; keyreef-station on")
	s.waitFor("Syncthing to call out", func() bool {
		return slices.ContainsFunc(wire.capture(), func(f frame) bool { return f.isIPv6() && f[20] == udp })
	})
	answers := func(address string) bool {
		_, ok := s.try("timeout 3 bash -c ': </dev/tcp/" + address + "/22028'")
		return ok
	}
	assert.True(t, answers("fe80::5054:ff:fe00:1%"+port))
	assert.False(t, answers("2001:db8::10"))
	assert.False(t, answers("192.0.2.10"))
	assert.Equal(t, before, s.sh(settings))

	s.sh("keyreef-station off")
	s.waitUntil("! systemctl -q is-active keyreef-link")
	assert.Equal(t, before, s.sh(settings))
	assertTellsNothing(t, wire.capture())
}

func stickWithOtters(t *testing.T) *stick {
	office, folder := t.TempDir(), t.TempDir()
	keyreef(t, "--data", office, "class", "import", "--class", "Otters", tempFile(t, "otters.csv", linkRoster))
	keyreef(t, "--data", office, "sync", folder)
	stick := newStick(t)
	run(t, "sh", "-c", `mcopy -s -i "$0" "$1"/* ::`, stick.volume, folder)
	return stick
}

// linkCard returns a card that sets itself up from the class stick.
func linkCard(t *testing.T, name, more string) *card {
	c := newCard(t)
	c.put("keyreef.toml", fmt.Sprintf("name = %s\r\npin = %s\r\nclass = Otters\r\nsound = false\r\nscreen_rest_minutes = 0\r\n", name, firstPIN)+cellsOnly+more)
	return c
}

func (c *card) copy() *card {
	file := tempFile(c.t, "card.img", "")
	run(c.t, "cp", "--sparse=always", c.file, file)
	return &card{fat: fat{c.t, file + "@@4M"}, file: file}
}

// serial gives a card the number that its maker would.
func serial(number byte) []string {
	return []string{"-global", fmt.Sprint("virtio-blk-device.serial=card", number)}
}

func wiredTo(wire *networkSwitch, port byte) []string {
	return slices.Concat(wire.cable(), serial(port), []string{"-device", "virtio-net-pci,id=port,netdev=cable,romfile=,mac=" + address(port).String()})
}

func (s *station) setCable(in bool) { s.execute("set_link", vm.Arguments{"name": "port", "up": in}) }

func (s *station) syncWith(classStick *stick) {
	s.t.Helper()
	s.plug(classStick)
	s.openTeachersMenu(firstPIN)
	s.choose("teacher.stick")
	s.sees("stick.pull-out")
	s.pull(classStick)
	s.logOut()
}

// typeFirstLesson returns with the lesson's last key.
func (s *station) typeFirstLesson(child string) {
	s.t.Helper()
	s.sees("login.title")
	s.typeText(strings.ToLower(child[:1]))
	var text string
	s.waitFor("Enter has led to a lesson", func() bool {
		s.press(input.KeyEnter)
		text = regexp.MustCompile(`[fj]+( [fj]+){4,}`).FindString(s.text())
		return text != ""
	})
	s.typeText(text)
}

// runs returns how many each child has, in a copy of a store. Those with none are left out.
func (s *station) runs(store string) map[string]int {
	s.t.Helper()
	var list struct {
		Classes []struct {
			Pupils []struct {
				FirstName string `json:"first_name"`
				Runs      int
			}
		}
	}
	// A copy from the middle of a commit may not open. It then has no runs.
	output, _ := s.try("copy=$(mktemp -d); cp " + store + " $copy/keyreef.db; keyreef --data $copy class list --json")
	_ = json.Unmarshal([]byte(output), &list)
	runs := map[string]int{}
	for _, class := range list.Classes {
		for _, pupil := range class.Pupils {
			if pupil.Runs > 0 {
				runs[pupil.FirstName] += pupil.Runs
			}
		}
	}
	return runs
}

func (s *station) waitForRuns(want map[string]int) {
	s.t.Helper()
	s.waitFor(fmt.Sprint("the runs ", want), func() bool { return assert.ObjectsAreEqual(want, s.runs("/var/lib/keyreef/keyreef.db")) })
}

// logArrival says how long some runs take from now. Reading a store is slow, so
// it watches the file, and takes the time before it reads.
func (s *station) logArrival(want map[string]int) {
	s.t.Helper()
	const (
		uptime = "cut -d. -f1 /proc/uptime"
		change = "db=/var/lib/keyreef/keyreef.db; for i in $(seq 200); do [ $db -nt /tmp/seen ] && break; sleep 0.3; done; sleep 0.3; touch /tmp/seen; cp $db /tmp/seen.db; "
	)
	start, startInside := time.Now(), s.number(uptime)
	s.waitFor("the run", func() bool {
		inside := s.number(change+uptime) - startInside
		outside := time.Since(start)
		arrived := assert.ObjectsAreEqual(want, s.runs("/tmp/seen.db"))
		if arrived {
			s.t.Logf("from the last key to the other station's store: %d s by its clock, %.1f s by the host's", inside, outside.Seconds())
		}
		return arrived
	})
}

func (s *station) assertOffline() {
	s.t.Helper()
	assert.Regexp(s.t, `^lo [^\n]*$`, s.sh("ip -c=never -brief link show up"))
	assert.Contains(s.t, s.sh("ip -c=never -brief link"), address(doorPort).String(), "the port has its driver")
	assert.Empty(s.t, s.sh("ss -Htuwan state connected state listening exclude time-wait; ss -Hlun"))
	assert.Empty(s.t, s.sh("grep -lx syncthing /proc/[0-9]*/comm 2>/dev/null || true"))
}

func (s *station) assertOnlyOnTheLink(wire *networkSwitch) {
	t := s.t
	wire.advertiseRouter()
	s.waitUntil("grep 'Icmp6InRouterAdvertisements.*[1-9]' /proc/net/snmp6")
	assert.Regexp(t, `^\S+ +UP +fe80::\S+/64$`, s.sh("ip -c=never -brief address | grep -v '^lo '"))
	assert.Regexp(t, `^fe80::/64 [^\n]*$`, s.sh("ip route; ip -c=never -6 route"))
	for socket := range strings.Lines(s.sh("ss -Htuwlnp")) {
		assert.Contains(t, socket, `"syncthing"`)
		assert.NotContains(t, socket, "0.0.0.0")
	}
	assert.Regexp(t, `^ *lo:[^\n]*$`, s.sh("grep : /proc/"+s.kiosk()+"/net/dev"), "the kiosk's own network")

	inside := "/proc/" + s.sh("systemctl show --value -p MainPID keyreef-link") + "/root"
	assert.Equal(t, "keyreef-link\nlink", s.sh("ls "+inside+"/var/lib; ls "+inside+"/run/keyreef"), "what Syncthing can see")
	verdict := s.sh("systemd-analyze security keyreef-link | tail -1")
	t.Log(verdict)
	exposure, err := strconv.ParseFloat(regexp.MustCompile(`\d+\.\d`).FindString(verdict), 64)
	require.NoError(t, err)
	assert.Less(t, exposure, 2.0)
	t.Log("memory of the link:", s.number("systemctl show --value -p MemoryCurrent keyreef-link")>>20, "MiB")
}

// assertTellsNothing looks for more than names, since a pack may hide those by being compressed.
func assertTellsNothing(t *testing.T, capture []frame) {
	t.Log(len(capture), "frames")
	for _, f := range capture {
		require.True(t, f.isIPv6(), "% x", f)
		from, to := f.source(), f.destination()
		assert.True(t, from.IsLinkLocalUnicast() || from.IsUnspecified(), "from %s", from)
		assert.True(t, to.IsLinkLocalUnicast() || to.IsLinkLocalMulticast(), "to %s", to)
		for _, word := range []string{"Annabelle", "Bartholomew", "Clementine", "Muster", "Otters", "Window", "keyreef"} {
			assert.False(t, bytes.Contains(f, []byte(word)), word)
		}
	}
}

// The drivers are not loaded at boot, so nothing else shows that a board has them.
func TestImageBoardsHaveTheirNetworkDrivers(t *testing.T) {
	card := newCard(t)
	kernel := readKernel(card)
	for _, board := range boards {
		if slices.Contains(board.filters, "pi3") || slices.Contains(board.filters, "pi02") {
			continue // their port is on USB
		}
		modules, driverless := kernel.driversFor(t, board.deviceTree(t, card), func(n *node) bool {
			return n.kind() == "ethernet" || n.kind() == "mdio" && n.has("compatible")
		})
		t.Log(board.name, modules)
		assert.Empty(t, driverless, board.name)
	}
	for usb, module := range map[string]string{
		"0424pEC00": "smsc95xx", "0424p7800": "lan78xx", // the Pi 3B and 3B+
		"0BDAp8152": "r8152", "0BDAp8153": "r8152", "0B95p772B": "asix", "0B95p1790": "ax88179_178a", // common adapters
	} {
		assert.Regexp(t, regexp.MustCompile(`(?m)^alias usb:v`+usb+`\S+ `+module+`$`), kernel.aliases)
	}
	// The kernel loads these for the chips between a port and its cable.
	for _, module := range []string{"smsc", "microchip", "broadcom"} {
		assert.NotEmpty(t, kernel.depends[module], module)
	}
}
