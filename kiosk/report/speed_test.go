package report

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/demo"
	"keyreef/profiles/store"
)

// BenchmarkClassYear reads from a real store: 30 children with 800 runs each,
// and with ten times as many.
func BenchmarkClassYear(b *testing.B) {
	for _, runs := range []int{800, 8000} {
		b.Run(fmt.Sprint(runs, "runs"), func(b *testing.B) {
			stored, err := store.Open(b.TempDir())
			require.NoError(b, err)
			defer stored.Close()
			require.NoError(b, demo.Records(demo.Options{Classes: 1, Pupils: 30, Runs: runs}, func(records []profiles.Record) error {
				return stored.Put(records...)
			}))
			source := Source{School: stored.School(), Progress: stored.Progress}
			c, err := source.class(source.School.Classes()[0].ID)
			require.NoError(b, err)
			for _, job := range []struct {
				name string
				do   func() error
			}{
				{"csv", func() error { return errorOf(source.Class(c.ID, CSV)) }},
				{"pdf", func() error { return errorOf(source.Class(c.ID, PDF)) }},
				{"pages", func() error { return errorOf(source.Pages(c.ID)) }},
				{"certificates", func() error { return errorOf(source.Certificates(c.ID)) }},
			} {
				b.Run(job.name, func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						require.NoError(b, job.do())
					}
				})
			}
		})
	}
}

func errorOf[T any](_ T, err error) error { return err }
