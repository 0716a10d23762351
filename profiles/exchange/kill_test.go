package exchange_test

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/internal/testschool"
	"keyreef/profiles/internal/teststore"
)

var kills = flag.Int("kills", 24, "how many times to kill a working station")

const (
	victimFolder = "KEYREEF_TEST_VICTIM"
	victimHasty  = "KEYREEF_TEST_HASTY"
	rosterSize   = 5
)

var jobs = []string{"save", "import", "teach", "sync", "erase"}

// beVictim works until it is killed. It prints "begin JOB SUBJECT" before each
// job and "done JOB SUBJECT" once the store has acknowledged it.
func beVictim(t *testing.T, dir string, hasty bool) {
	random := rand.New(rand.NewPCG(rand.Uint64(), 0))
	job := func(name, subject string, do func()) {
		fmt.Println("begin", name, subject)
		do()
		fmt.Println("done", name, subject)
	}
	var s *teststore.Station
	job("open", "store", func() { s = teststore.Open(t, filepath.Join(dir, "data")) })
	var late []profiles.Record
	for {
		pupils, next := testschool.Everyone(s.School()), testschool.Pick(random, jobs...)
		if len(pupils) == 0 || next == "import" {
			class := profiles.NewID().String()
			job("import", class, func() { s.Import(class, testschool.Names(class, rosterSize)...) })
			continue
		}
		switch pupil := testschool.Pick(random, pupils...); {
		case next == "save" || hasty:
			run := testschool.Runs(random, pupil.ID, 1)
			job("save", pupil.FirstName+"/"+run[0].ID().String(), func() {
				if late = append(late, run...); hasty { // it acknowledges runs, and writes them two saves later
					run, late = late[:max(len(late)-2, 0)], late[max(len(late)-2, 0):]
				}
				require.NoError(t, s.Put(run...))
			})
			job("backup", "store", func() { require.NoError(t, s.BackupIfDue()) })
		case next == "teach":
			note := profiles.NewID().String()
			job("teach", pupil.FirstName+"/"+note, func() {
				s.Change(func(school *profiles.School) { testschool.Teach(school, pupil, note) })
			})
		case next == "sync":
			job("sync", "stick", func() { sync(t, s, filepath.Join(dir, "stick")) })
		default:
			job("erase", pupil.FirstName, func() { s.Erase(pupil) })
		}
	}
}

// witness is what a station has told its user, over many lives.
type witness struct {
	dir    string
	said   []string       // every line
	synced int            // how many of them came before the last sync that was done
	struck map[string]int // kills, by the job that they cut off
}

func newWitness(t *testing.T, struck map[string]int) *witness {
	w := &witness{dir: t.TempDir(), struck: struck}
	require.NoError(t, os.Mkdir(filepath.Join(w.dir, "stick"), 0o700))
	return w
}

// kill starts a victim, and kills it soon after it first prints a line that starts so.
func (w *witness) kill(t *testing.T, after string, env ...string) {
	victim := exec.Command(os.Args[0], "-test.run=^TestAKillLosesNothingAcknowledged$")
	victim.Env = append(append(os.Environ(), victimFolder+"="+w.dir), env...)
	output, err := victim.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, victim.Start())
	var timer *time.Timer
	var life []string
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if life = append(life, lines.Text()); timer == nil && strings.HasPrefix(lines.Text(), after) {
			timer = time.AfterFunc(rand.N(time.Millisecond<<rand.N(5)), func() { _ = victim.Process.Kill() })
		}
	}
	require.Error(t, victim.Wait())
	for _, line := range life {
		require.Regexp(t, `^(begin|done) `, line, "the victim failed by itself:\n%s", strings.Join(life, "\n"))
		if w.said = append(w.said, line); line == "done sync stick" {
			w.synced = len(w.said)
		}
	}
	if last := strings.Fields(life[len(life)-1]); last[0] == "begin" {
		w.struck[last[1]]++
	}
}

// faults returns how a station, whose files are in dir, differs from what the
// first lines promised.
func (w *witness) faults(t *testing.T, s *teststore.Station, dir string, lines int) (faults []string) {
	there := map[string]bool{} // classes, first names, runs and notes, named as the victim does
	for _, class := range s.School().Classes() {
		there[class.Name] = true
		for _, pupil := range s.School().Pupils(class.ID) {
			there[pupil.FirstName] = true
			for _, card := range s.School().Postcards(pupil.ID) {
				there[pupil.FirstName+"/"+card.Text] = testschool.Untaught(s.School(), pupil, card.Text) == nil
			}
			for _, run := range s.ProgressOf(pupil.ID).Summaries() {
				there[pupil.FirstName+"/"+run.ID.String()] = true
			}
		}
	}
	doomed := map[string]bool{}
	for _, line := range w.said {
		if name, found := strings.CutPrefix(line, "begin erase "); found && !there[name] {
			doomed[name] = true
		}
	}
	for i, line := range w.said {
		words := strings.Fields(line)
		promised, job, subject := words[0] == "done" && i < lines, words[1], words[2]
		owner, _, _ := strings.Cut(subject, "/")
		broken := false
		switch job {
		case "save", "teach":
			broken = promised && !there[subject] && !doomed[owner]
		case "import": // whole or not at all
			for _, row := range testschool.Roster(testschool.Names(subject, rosterSize)...) {
				broken = broken || (promised || there[subject]) && !there[row.FirstName] && !doomed[row.FirstName]
			}
		case "erase": // one that was cut off has either not begun, or been finished by the next start
			broken = (promised || doomed[subject] && dir == s.Dir) && len(teststore.Holding(t, dir, subject)) > 0
		}
		if broken {
			faults = append(faults, line)
		}
	}
	return faults
}

// check looks at a copy of the card, so that the next victim meets it as it was left.
func (w *witness) check(t *testing.T) []string {
	s := teststore.Open(t, teststore.Copy(t, filepath.Join(w.dir, "data")))
	defer s.Close()
	health, err := s.Verify()
	require.NoError(t, err)
	require.Empty(t, append(health.SetAside, health.DamagedBackups...))

	stick, blank := filepath.Join(w.dir, "stick"), teststore.New(t)
	defer blank.Close()
	sync(t, blank, teststore.Copy(t, stick))
	return append(w.faults(t, s, s.Dir, len(w.said)), w.faults(t, blank, stick, w.synced)...)
}

func TestAKillLosesNothingAcknowledged(t *testing.T) {
	if dir := os.Getenv(victimFolder); dir != "" {
		beVictim(t, dir, os.Getenv(victimHasty) != "")
	}
	const livesOfACard = 12
	struck := map[string]int{}
	for left := *kills; left > 0; left -= livesOfACard {
		t.Run("card", func(t *testing.T) {
			w := newWitness(t, struck)
			require.NoError(t, os.Mkdir(filepath.Join(w.dir, "data"), 0o700))
			for life := range min(left, livesOfACard) {
				if life == 0 {
					w.kill(t, "begin open")
				} else {
					w.kill(t, "begin "+jobs[life%len(jobs)])
				}
				require.Empty(t, w.check(t))
			}
		})
	}
	t.Log("kills by the job that they cut off:", struck)
}

func TestTheKillTestNoticesALostRun(t *testing.T) {
	w := newWitness(t, map[string]int{})
	w.kill(t, "done save", victimHasty+"=1")
	assert.NotEmpty(t, w.check(t))
}
