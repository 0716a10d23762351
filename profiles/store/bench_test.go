package store_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"keyreef/profiles/internal/testschool"
	"keyreef/profiles/internal/teststore"
	"keyreef/profiles/store"
)

func BenchmarkClassYears(b *testing.B) {
	for _, classes := range []int{1, 10} {
		b.Run(fmt.Sprint(classes), func(b *testing.B) { benchmarkStation(b, teststore.ClassYears(b, classes)) })
	}
}

func benchmarkStation(b *testing.B, s *teststore.Station) {
	pupils := testschool.Everyone(s.School())
	require.NoError(b, s.Close())
	b.Run("open", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			opened, err := store.Open(s.Dir)
			require.NoError(b, err)
			school := opened.School()
			require.Len(b, school.Pupils(school.Classes()[0].ID), 30)
			require.NoError(b, opened.Close())
		}
	})
	s = teststore.Open(b, s.Dir)
	b.Run("everyone's progress", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			for _, pupil := range pupils {
				require.Equal(b, 800, s.ProgressOf(pupil.ID).RunCount())
			}
		}
	})
	b.Run("backup", func(b *testing.B) {
		for b.Loop() {
			require.NoError(b, s.Backup())
		}
	})
	b.Run("save a run", func(b *testing.B) {
		b.ReportAllocs()
		progress, run := s.ProgressOf(pupils[0].ID), testschool.Run(rand.New(rand.NewPCG(1, 1)))
		for b.Loop() {
			require.NoError(b, s.Put(progress.Add(run)))
		}
	})
	b.Run("erase a child", func(b *testing.B) {
		for b.Loop() {
			s.Erase(s.Import("0a", "Gone Soon")[0])
		}
	})
}
