//go:build unix

package station_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

// BenchmarkKeyWhileFilesComeIn times a key to its frame in a linked school of 600
// children. Every merge that has finished is taken in first, as if the key had come
// at the worst moment. Before every ninth key another station saves a run and an edit.
func BenchmarkKeyWhileFilesComeIn(b *testing.B) {
	b.Run("quiet", func(b *testing.B) { benchmarkLinkedKeys(b, false) })
	b.Run("files", func(b *testing.B) { benchmarkLinkedKeys(b, true) })
}

func benchmarkLinkedKeys(b *testing.B, files bool) {
	r, folder := classroom.New(b), b.TempDir()
	r.Enrol("2b", profiles.DefaultSettings(), madeUp...)
	r.Resize(120, 33)
	typeElsewhere := otherStation(b, folder)
	r.Keeper.Follow(folder)
	fourAtTheirFirstLesson(r)
	d := openDisplay(b, true)
	r.Keeper.SetScheduler(func(_ keeper.Worker, run func(error)) { go run(nil) })

	var times []time.Duration
	merges := r.Keeper.Merges()
	for count := 0; b.Loop(); count++ {
		if files && count%9 == 0 {
			typeElsewhere()
			r.Keeper.SyncLink()
		}
		time.Sleep(5 * time.Millisecond) // so that merges run beside the keys
		codes := []input.Code{[...]input.Code{33, 36, space}[count%3]}
		if count%9 == 8 {
			codes = []input.Code{esc, enter} // before the run is worth saving
		}
		start := time.Now()
		for len(r.Keeper.Finished()) > 0 {
			(<-r.Keeper.Finished())()
		}
		for _, code := range codes {
			r.Station.Press("usb-0", input.Event{At: r.Now, Code: code, Action: input.Down})
			r.Station.Press("usb-0", input.Event{At: r.Now, Code: code, Action: input.Up})
		}
		r.Now += 200 * time.Millisecond
		d.show(func(c canvas.Canvas) { r.Station.Frame(r.Now, c) })
		if len(codes) == 1 {
			times = append(times, time.Since(start))
		}
	}
	for r.Keeper.Busy(keeper.Link) || r.Keeper.Busy(keeper.Card) {
		(<-r.Keeper.Finished())()
	}
	require.Equal(b, files, r.Keeper.Merges() > merges)
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(times[len(times)/2].Microseconds()), "median-µs")
	b.ReportMetric(float64(times[len(times)*99/100].Microseconds()), "p99-µs")
}

// otherStation puts 20 classes into a folder, and returns a way to add a run and an edit.
func otherStation(b *testing.B, folder string) (work func()) {
	data, err := store.Open(b.TempDir())
	require.NoError(b, err)
	b.Cleanup(func() { data.Close() })
	school := data.School()
	var pupil profiles.Pupil
	for class := range 20 {
		id := school.AddClass(fmt.Sprint("Other ", class), profiles.DefaultSettings()).ID
		for range 30 {
			pupil = school.AddPupil(id, profiles.NewID().String(), "", "")
		}
	}
	work = func() {
		pupil.Preferences.LargeText = !pupil.Preferences.LargeText
		school.UpdatePupil(pupil)
		require.NoError(b, data.Put(append(school.TakeUnsaved(), profiles.NewProgress(pupil.ID).Add(profiles.Run{Subject: "en-bumps"}))...))
		_, err := exchange.Sync(data, folder, nil)
		require.NoError(b, err)
	}
	work()
	return work
}
