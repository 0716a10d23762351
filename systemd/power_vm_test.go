//go:build vm && linux

package systemd_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/systemd/internal/vm"
)

var (
	cutCount = flag.Int("cuts", 3, "how often TestVMPowerCuts cuts the power, 2 or more")
	cutSeed  = flag.Uint64("cut-seed", 1, "chooses the moments of TestVMPowerCuts")
)

const (
	// cutsPerLife is how many cuts a data folder takes before the next one has its first boot.
	cutsPerLife = 5
	// cardSpeed is in requests a second. A slow card draws a commit out, so that cuts fall inside it.
	cardSpeed = 10
	// cutWindow is a little more than a commit then takes.
	cutWindow = time.Second

	typist = "Ada"
)

// powerStrip boots one disk again and again, and remembers what the screen has promised.
type powerStrip struct {
	t      *testing.T
	config vm.Config
	rand   *rand.Rand
	m      *vm.Machine
	folder string

	enrolled bool          // the store has the class
	kept     []profiles.ID // the runs that were there at this boot
	finished int           // lessons typed to the end since
	shown    int           // of those, called saved on the screen or in the journal
	unsynced string        // a file that was written just before the cut

	cachesLost, totalShown, inDoubt, inDoubtKept int
}

func TestVMPowerCuts(t *testing.T) {
	p := &powerStrip{
		t: t, rand: rand.New(rand.NewPCG(*cutSeed, 0)),
		config: vm.Config{Binaries: []string{vm.Build(t, keyreefPackage)}, Keyboards: 1, Disk: vm.NewDisk(t), Width: 800, Height: 480},
	}
	p.boot()
	for cut := range *cutCount {
		switch cut % cutsPerLife {
		case 0:
			p.cutTheFirstBoot(cut / cutsPerLife)
		case 1:
			p.cutASave(p.waitForPromise)
		default:
			p.cutASave(p.waitAMoment)
		}
		if cut < *cutCount-1 {
			p.boot()
		} else {
			p.boot("-snapshot") // the control: from here on the card forgets what it has acknowledged
		}
		require.Zero(t, p.lostRuns(), "cut %d", cut+1)
		t.Logf("cut %d: %d runs in %s", cut+1, len(p.kept), p.folder)
	}
	t.Logf("%d cuts: all %d runs shown as saved survived, and %d of the %d not yet shown; %d cuts lost an unsynced file",
		*cutCount, p.totalShown, p.inDoubtKept, p.inDoubt, p.cachesLost)
	assert.Positive(t, p.cachesLost, "a cut loses what was not synced")

	p.cutASave(p.waitForPromise)
	p.boot()
	shown := p.shown
	assert.Equal(t, shown, p.lostRuns(), "the check notices a loss")
	assert.Positive(t, shown)
}

func (p *powerStrip) boot(flags ...string) {
	p.config.Flags = flags
	p.m = vm.Boot(p.t, p.config)
	makeStation(p.m)
}

func (p *powerStrip) moment() time.Duration { return time.Duration(p.rand.Int64N(int64(cutWindow))) }

func (p *powerStrip) slowTheCard() {
	_, err := p.m.QMP.Execute("block_set_io_throttle", vm.Arguments{
		"device": "virtio0", "iops": cardSpeed, "iops_rd": 0, "iops_wr": 0, "bps": 0, "bps_rd": 0, "bps_wr": 0,
	})
	require.NoError(p.t, err)
}

// cutTheFirstBoot cuts while the kiosk makes its store: soon after the first file, the store's own
// name or the bare folder has appeared.
func (p *powerStrip) cutTheFirstBoot(life int) {
	p.folder, p.kept = fmt.Sprint(vm.DataFolder, "/life", life), nil
	p.slowTheCard()
	p.m.Start(kioskProgram(p.folder))
	sign := p.folder + []string{"/*", "/" + storeFile, ""}[life%3]
	p.m.WaitUntil(sign+" is there", func() bool { return p.m.Glob(sign) != nil })
	time.Sleep(p.moment())
	p.t.Logf("first boot cut with %v", p.m.Glob(p.folder+"/*"))
	p.m.CutPower()
}

// cutASave types a lesson, now and then two, and cuts when wait returns.
func (p *powerStrip) cutASave(wait func(saved func() bool) bool) {
	if !p.enrolled {
		importClass(p.m, p.folder, typist)
	}
	k, s := startKiosk(p.t, p.m, p.folder), usbSeat(p.m, 1)
	require.NotContains(p.t, p.m.Screen(), "repaired")
	s.pick(typist)
	if p.rand.IntN(4) == 0 {
		s.finishLesson()
		s.waitFor(savedNote)
		p.finished, p.shown = 1, 1
	}
	text := s.nextLesson()
	s.Type("us", text[:len(text)-1])
	p.slowTheCard()
	p.unsynced = fmt.Sprint(vm.DataFolder, "/unsynced", p.rand.Uint64())
	p.m.WriteFile(p.unsynced, []byte(p.unsynced))
	s.Type("us", text[len(text)-1:])
	p.finished++
	saved := wait(func() bool { return s.sees(savedNote) || k.runsSaved() == p.finished })
	p.m.CutPower()
	if saved {
		p.shown++
	}
}

func (p *powerStrip) waitForPromise(saved func() bool) bool {
	p.m.WaitUntil("the run is called saved", saved)
	return true
}

func (p *powerStrip) waitAMoment(saved func() bool) bool {
	for deadline := time.Now().Add(p.moment()); time.Now().Before(deadline); {
		if saved() {
			return true
		}
	}
	return false
}

// lostRuns returns how many of the promised runs are missing, and starts a new count.
func (p *powerStrip) lostRuns() (lost int) {
	if p.unsynced != "" && (p.m.Glob(p.unsynced) == nil || string(p.m.ReadFile(p.unsynced)) != p.unsynced) {
		p.cachesLost++
	}
	var runs []profiles.Run
	runs, p.enrolled = storedRuns(p.t, p.m, p.folder)[typist]
	fresh := map[profiles.ID]bool{}
	for _, run := range runs {
		fresh[run.ID] = true
	}
	for _, id := range p.kept {
		if !fresh[id] {
			lost++
		}
		delete(fresh, id)
	}
	require.LessOrEqual(p.t, len(fresh), p.finished, "no run is stored twice")
	lost += max(p.shown-len(fresh), 0)
	p.totalShown, p.inDoubt = p.totalShown+p.shown, p.inDoubt+p.finished-p.shown
	p.inDoubtKept += max(len(fresh)-p.shown, 0)

	p.kept, p.finished, p.shown, p.unsynced = nil, 0, 0, ""
	for _, run := range runs {
		p.kept = append(p.kept, run.ID)
	}
	return lost
}

func TestVMFullAndReadOnlyCard(t *testing.T) {
	m := vm.Boot(t, vm.Config{Binaries: []string{vm.Build(t, keyreefPackage)}, Keyboards: 1, Disk: vm.NewDisk(t)})
	makeStation(m)
	importClass(m, vm.DataFolder, typist)
	k := startKiosk(t, m, vm.DataFolder)
	s := usbSeat(m, 1)
	s.logIn(typist)

	// With all but one of the disk's blocks in ext4's own reserve, it is as full as if files held them.
	const reserve, full = "/sys/fs/ext4/vda/reserved_clusters", "Not saved yet: the card is full."
	m.WriteFile(reserve, []byte("65535"))
	typed := 0
	for ; !s.sees(full); typed++ {
		require.Less(t, typed, 10, "the store's free pages should have run out")
		s.finishLesson()
		m.WaitUntil("the save has ended", func() bool { return s.sees(savedNote) || s.sees(full) })
	}
	s.finishLesson()
	assert.False(t, s.sees(savedNote))
	m.WriteFile(reserve, []byte("0"))
	s.waitFor(savedNote)
	assert.Len(t, storedRuns(t, m, vm.DataFolder)[typist], typed+1, "with room again, every run that waited is saved")

	// The kernel does the same to a card that has failed.
	m.WriteFile("/proc/sysrq-trigger", []byte("u"))
	m.WaitUntil("the card is read-only", func() bool { return strings.Contains(string(m.ReadFile("/proc/mounts")), "ext4 ro") })
	s.finishLesson()
	s.waitFor("Not saved yet: the card is read-only.")
	assert.False(t, s.sees(savedNote))
	k.Signal(syscall.SIGTERM)
	assert.Contains(t, k.Wait().Stderr, "could not be saved")

	startKiosk(t, m, vm.DataFolder)
	s.waitFor("This card is worn out and saves nothing.")
	s.finishLesson()
	s.waitFor("Not saved yet: the card is read-only.")
}
