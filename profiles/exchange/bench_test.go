package exchange_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/internal/pack"
	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/testschool"
	"keyreef/profiles/internal/teststore"
)

var (
	classYears = flag.Int("class-years", 10, "the size of the school in BenchmarkSchool; each takes 40 MB of disk")
	runsOfYear = flag.Int("runs", 800, "how many runs each of its children has")
)

// BenchmarkSchool runs the real program under GNU time: a first sync each way, and
// then one after each of some lessons. Run it with -benchtime 1x.
func BenchmarkSchool(b *testing.B) {
	program, data, stick := filepath.Join(b.TempDir(), "keyreef"), b.TempDir(), b.TempDir()
	output, err := exec.Command("go", "build", "-o", program, "keyreef/cmd/keyreef").CombinedOutput()
	require.NoError(b, err, "%s", output)
	syncWith := func(dir string) (seconds, mebibytes float64) {
		output, err := exec.Command("/usr/bin/time", "-f", "\n%U %S %M", program, "--data", data, "sync", dir).CombinedOutput()
		require.NoError(b, err, "%s", output)
		var user, system, kibibytes float64
		lines := strings.Split(strings.TrimSpace(string(output)), "\n")
		_, err = fmt.Sscan(lines[len(lines)-1], &user, &system, &kibibytes)
		require.NoError(b, err)
		return user + system, kibibytes / 1024
	}
	first := func(dir string) func(*testing.B) {
		return func(b *testing.B) {
			seconds, peak := syncWith(dir)
			b.ReportMetric(seconds, "cpu-s")
			b.ReportMetric(peak, "peak-MiB")
		}
	}
	b.Run("to a blank station", first(stickOfClassYears(b, *classYears)))
	b.Run("to an empty stick", first(stick))
	b.Run("after a lesson", func(b *testing.B) {
		const lessons = 25 // so that small packs are joined at least once
		var seconds, written []float64
		random := rand.New(rand.NewPCG(1, 1))
		for range lessons {
			s := teststore.Open(b, data)
			seated := s.School().Pupils(s.School().Classes()[0].ID)[:7] // a quarter of a class
			s.Type(random, 8, seated...)
			require.NoError(b, s.Close())
			before := packSizes(b, stick)
			took, _ := syncWith(stick)
			seconds, written = append(seconds, took), append(written, 0)
			for name, size := range packSizes(b, stick) {
				written[len(written)-1] += float64(size-before[name]) / 1000
			}
		}
		slices.Sort(seconds)
		slices.Sort(written)
		b.ReportMetric(seconds[lessons/2], "median-cpu-s")
		b.ReportMetric(written[lessons/2], "median-kB")
		b.ReportMetric(written[lessons-1], "most-kB")
	})
}

func packSizes(b *testing.B, stick string) map[string]int64 {
	entries, err := os.ReadDir(filepath.Join(stick, exchange.PackFolder))
	require.NoError(b, err)
	sizes := map[string]int64{}
	for _, entry := range entries {
		info, err := entry.Info()
		require.NoError(b, err)
		sizes[entry.Name()] = info.Size()
	}
	return sizes
}

// stickOfClassYears returns a stick with classes of 30 children.
func stickOfClassYears(b *testing.B, classes int) string {
	stick := b.TempDir()
	folder := pack.Folder{Dir: filepath.Join(stick, exchange.PackFolder)}
	require.NoError(b, os.Mkdir(folder.Dir, 0o700))
	write := func(records []profiles.Record) {
		_, _, err := folder.Write(pack.NewName(1, nil), records)
		require.NoError(b, err)
	}
	var changes []profiles.Record
	var pupils []profiles.Pupil
	for class := range classes {
		school, name := profiles.NewSchool(nil), fmt.Sprint(class, "a")
		pupils = append(pupils, testschool.Import(school, name, testschool.Names(name, 30)...)...)
		changes = append(changes, school.Records()...)
	}
	write(changes)

	var year []record.Fields
	for _, run := range testschool.Runs(rand.New(rand.NewPCG(1, 2)), profiles.NewID(), *runsOfYear) {
		var fields record.Fields
		for tag, value := range run.Fields() {
			fields = fields.With(tag, value)
		}
		year = append(year, fields)
	}
	slices.SortFunc(pupils, func(a, b profiles.Pupil) int { return a.ID.Compare(b.ID) }) // as a sync writes them
	for some := range slices.Chunk(pupils, 6) {
		var runs []profiles.Record
		for _, pupil := range some {
			for _, fields := range year {
				runs = append(runs, record.New(record.Run, profiles.NewID(), pupil.ID, fields))
			}
		}
		write(runs)
	}
	return stick
}
