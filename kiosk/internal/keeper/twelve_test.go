package keeper

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

var (
	seeds = flag.Int("seeds", 2, "how many schools of twelve kiosks to try; every second one is locked")
	terms = flag.Int("terms", 1, "how many terms each of those schools lasts")
)

const (
	kiosks      = 12
	classSize   = 4
	stepsOfTerm = 40
)

// process is a kiosk as its school sees it.
type process struct {
	dir     string
	command *exec.Cmd
	input   io.Writer
	output  *bufio.Scanner
}

// school is twelve kiosks on one folder, and what they have called saved. The seed
// decides what is done; how the processes overlap is up to the machine.
type school struct {
	*testing.T
	random *rand.Rand
	folder string
	kiosks []*process
	step   int

	children, erased []string // the children oldest first
	saved            []string // runs, as "NAME/LABEL"
	late             map[string][]byte
	mishaps          map[string]int
}

func newSchool(t *testing.T, seed uint64) *school {
	s := &school{T: t, random: rand.New(rand.NewPCG(seed, 0)), folder: t.TempDir(), late: map[string][]byte{}, mishaps: map[string]int{}}
	blank := t.TempDir()
	if seed%2 == 1 {
		data, err := store.Open(t.TempDir())
		require.NoError(t, err)
		_, err = exchange.Lock(data)
		require.NoError(t, err)
		require.NoError(t, data.Close())
		require.NoError(t, os.Rename(filepath.Join(data.Folder(), "lock.json"), filepath.Join(blank, "lock.json")))
	}
	for i := range kiosks {
		s.kiosks = append(s.kiosks, &process{dir: t.TempDir()})
		require.NoError(t, os.CopyFS(s.kiosks[i].dir, os.DirFS(blank)))
		s.start(i)
		t.Cleanup(func() { s.kill(i) })
	}
	for range classSize {
		s.enrol(0)
	}
	s.rest()
	return s
}

func (s *school) start(i int) {
	p := s.kiosks[i]
	p.command = exec.Command(os.Args[0], "-test.run=^TestTwelveKiosksEndTheSame$")
	p.command.Env, p.command.Stderr = append(os.Environ(), kioskData+"="+p.dir, kioskLink+"="+s.folder), os.Stderr
	output, err := p.command.StdoutPipe()
	require.NoError(s, err)
	p.output = bufio.NewScanner(output)
	p.output.Buffer(nil, 1<<24)
	p.input, err = p.command.StdinPipe()
	require.NoError(s, err)
	require.NoError(s, p.command.Start())
}

func (s *school) kill(i int) {
	_ = s.kiosks[i].command.Process.Kill()
	_ = s.kiosks[i].command.Wait() // it only says that it was killed
}

// tell gives a kiosk work. Each has a clock of its own, years from the others.
func (s *school) tell(i int, work ...string) {
	clock := time.Date(2000+5*i, time.March, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(s.step) * time.Hour)
	_, _ = fmt.Fprintln(s.kiosks[i].input, clock.Unix(), strings.Join(work, " ")) // ask shows why one has ended
}

func (s *school) ask(i int, work ...string) string {
	s.tell(i, work...)
	var said []string
	for output := s.kiosks[i].output; output.Scan(); said = append(said, output.Text()) {
		if answer, is := strings.CutPrefix(output.Text(), answered); is {
			return answer
		}
	}
	s.Fatalf("kiosk %d has ended:\n%s", i, strings.Join(said, "\n"))
	return ""
}

func (s *school) enrol(i int) {
	name := fmt.Sprintf("Child%016x", s.random.Uint64())
	s.ask(i, "enrol", name)
	s.children = append(s.children, name)
}

// work is one step of a term. A child leaves and another comes twice a term, so the
// school stays one size.
func (s *school) work() {
	s.step++
	i, child, label := s.random.IntN(kiosks), s.children[s.random.IntN(classSize)], fmt.Sprint(s.step)
	if s.ask(i, "type", child, label) != "" {
		s.saved = append(s.saved, child+"/"+label)
	}
	switch leaver := s.children[0]; {
	case s.step%(stepsOfTerm/2) == stepsOfTerm/4 && s.ask(i, "erase", leaver) != "":
		s.children, s.erased = s.children[1:], append(s.erased, leaver)
		s.enrol(i)
	case s.step%stepsOfTerm == stepsOfTerm/2:
		s.ask(i, "week")
	}
	for range 2 {
		s.ask(s.random.IntN(kiosks), "look")
	}
	switch luck := s.random.IntN(8); luck {
	case 0, 1: // at any point of a save, or of the sync that follows
		s.tell(i, "type", child, label+"-cut-off")
		time.Sleep(time.Duration(s.random.Int64N(int64(time.Millisecond << s.random.IntN(6)))))
		s.kill(i)
		s.start(i)
		s.mishaps["kills"]++
	case 2, 3, 4:
		s.harm([]string{"late", "doubled", "cut"}[luck-2])
	case 5:
		s.deliver()
	}
}

// harm does to a recent pack what a bad carrier might.
func (s *school) harm(how string) {
	paths, _ := filepath.Glob(filepath.Join(s.folder, exchange.PackFolder, "*"))
	paths = slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, ".damaged") || strings.HasSuffix(path, ".part") })
	back, share := s.random.IntN(4), s.random.Float64()
	if len(paths) <= back {
		return
	}
	path := paths[len(paths)-1-back]
	content, err := os.ReadFile(path)
	if err != nil {
		return // a kiosk has just tidied
	}
	switch s.mishaps[how]++; how {
	case "late":
		s.late[path] = content
		require.NoError(s, os.RemoveAll(path))
	case "doubled":
		extension := filepath.Ext(path)
		s.late[strings.TrimSuffix(path, extension)+" (1)"+extension] = content
	case "cut":
		require.NoError(s, os.WriteFile(path, content[:int(share*float64(len(content)))], 0o600))
	}
}

// deliver brings the late files, perhaps with a child who has been erased since.
func (s *school) deliver() {
	for path, content := range s.late {
		require.NoError(s, os.WriteFile(path, content, 0o600))
	}
	clear(s.late)
}

// rest lets every kiosk sync until none of them changes the folder.
func (s *school) rest() {
	s.deliver()
	for round, before := 0, uint64(0); before != exchange.Listing(s.folder); round++ {
		require.Less(s, round, 12, "the folder comes to rest")
		s.step++
		before = exchange.Listing(s.folder)
		for i := range kiosks {
			s.ask(i, "rest")
		}
	}
}

func (s *school) requireTheSame() {
	want := s.ask(0, "describe")
	dirs := []string{s.folder}
	for i, p := range s.kiosks {
		require.Equal(s, want, s.ask(i, "describe"), "kiosk %d", i)
		dirs = append(dirs, p.dir)
	}
	require.Equal(s, kiosks, strings.Count(want, "in-step/"))
	s.saved = slices.DeleteFunc(s.saved, func(run string) bool {
		child, _, _ := strings.Cut(run, "/")
		return slices.Contains(s.erased, child)
	})
	require.Subset(s, strings.Fields(want), slices.Concat(s.children, s.saved))
	for _, dir := range dirs {
		s.eachFile(dir, func(path string, content []byte) {
			for _, name := range s.erased {
				require.False(s, bytes.Contains(content, []byte(name)), "%s is in %s", name, path)
			}
		})
	}
}

func (s *school) eachFile(dir string, visit func(path string, content []byte)) {
	require.NoError(s, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || entry.Name() == "lock" { // Windows shares that with nobody
			return err
		}
		content, err := os.ReadFile(path)
		visit(path, content)
		return err
	}))
}

func (s *school) size(dir string) (files, size int) {
	s.eachFile(dir, func(_ string, content []byte) { files, size = files+1, size+len(content) })
	return files, size
}

// leastSize returns the size of a new stick with all that the school has.
func (s *school) leastSize() int {
	card, stick := s.TempDir(), s.TempDir()
	require.NoError(s, os.CopyFS(card, os.DirFS(s.kiosks[0].dir)))
	data, err := store.Open(card)
	require.NoError(s, err)
	defer data.Close()
	_, err = exchange.Sync(data, stick, nil)
	require.NoError(s, err)
	_, size := s.size(stick)
	return size
}

func TestTwelveKiosksEndTheSame(t *testing.T) {
	if dir := os.Getenv(kioskData); dir != "" {
		beKiosk(t, dir, os.Getenv(kioskLink))
		return
	}
	// However long a school lasts, its folder grows only by a marker for each child who has left.
	const mostFiles, mostBytes, marker = 60, 32 << 10, 100
	for seed := range uint64(*seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := newSchool(t, seed)
			for term := range *terms {
				for range stepsOfTerm {
					s.work()
				}
				s.rest()
				s.requireTheSame()
				files, size := s.size(s.folder)
				least := s.leastSize()
				t.Logf("term %d: %d files of %d bytes, where a new stick has %d", term+1, files, size, least)
				require.LessOrEqual(t, files, mostFiles)
				require.LessOrEqual(t, size, mostBytes+marker*len(s.erased))
			}
			t.Log(len(s.erased), "erasures, and", s.mishaps)
		})
	}
}
