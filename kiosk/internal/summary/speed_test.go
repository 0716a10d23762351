//go:build unix

package summary

import (
	"fmt"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/engine/course"
	"keyreef/input/layout"
	"keyreef/profiles"
	"keyreef/profiles/demo"
	"keyreef/profiles/store"
)

// BenchmarkOverview reads from a real store: 30 children over 38 weeks with 800
// runs each, and with ten times as many.
func BenchmarkOverview(b *testing.B) {
	us, err := layout.Load("us")
	require.NoError(b, err)
	lessons, err := course.New("en", us)
	require.NoError(b, err)
	for _, runs := range []int{800, 8000} {
		b.Run(fmt.Sprint(runs, "runs"), func(b *testing.B) {
			stored, err := store.Open(b.TempDir())
			require.NoError(b, err)
			defer stored.Close()
			require.NoError(b, demo.Records(demo.Options{Classes: 1, Pupils: 30, Runs: runs, Weeks: 38}, func(records []profiles.Record) error {
				return stored.Put(records...)
			}))
			school := stored.School()
			b.ReportAllocs()
			runtime.GC()
			before := cpuTime(b)
			for b.Loop() {
				_, err := OfClass(school, school.Classes()[0], lessons, stored.Progress)
				require.NoError(b, err)
			}
			b.ReportMetric((cpuTime(b)-before).Seconds()/float64(b.N), "cpu-s/op")
		})
	}
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
