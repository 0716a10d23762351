// Package teststore has what the tests of the store and of the stick share.
package teststore

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/internal/testschool"
	"keyreef/profiles/store"
)

// Station is a store whose failures fail the test.
type Station struct {
	*store.Store
	Dir string
	t   testing.TB
}

// New returns a blank station.
func New(t testing.TB) *Station { return Open(t, t.TempDir()) }

// Open opens a data folder until the test ends.
func Open(t testing.TB, dir string) *Station {
	t.Helper()
	s, err := store.Open(dir)
	require.NoError(t, err)
	t.Cleanup(func() { s.Close() })
	return &Station{s, dir, t}
}

// File returns the path of the bbolt file.
func (s *Station) File() string { return filepath.Join(s.Dir, "keyreef.db") }

// Restart closes the store and opens it again.
func (s *Station) Restart() *Station {
	require.NoError(s.t, s.Close())
	return Open(s.t, s.Dir)
}

// Clone returns a station that runs on a copy of the card.
func (s *Station) Clone() *Station { return Open(s.t, Copy(s.t, s.Dir)) }

// Change saves what change does to the school.
func (s *Station) Change(change func(*profiles.School)) {
	s.t.Helper()
	school := s.School()
	change(school)
	require.NoError(s.t, s.Put(school.TakeUnsaved()...))
}

// Import saves a roster.
func (s *Station) Import(class string, names ...string) (pupils []profiles.Pupil) {
	s.Change(func(school *profiles.School) { pupils = testschool.Import(school, class, names...) })
	return pupils
}

// Erase erases a pupil.
func (s *Station) Erase(pupil profiles.Pupil) {
	s.Change(func(school *profiles.School) { school.ErasePupil(pupil.ID) })
}

// AnswerAll gives every question the same answer.
func (s *Station) AnswerAll(yes bool) {
	s.Change(func(school *profiles.School) {
		for len(school.Questions()) > 0 {
			require.True(s.t, school.Answer(school.Questions()[0].ID, yes))
		}
	})
}

// Type saves more runs for each of the pupils.
func (s *Station) Type(random *rand.Rand, runs int, pupils ...profiles.Pupil) {
	s.t.Helper()
	for _, pupil := range pupils {
		progress := s.ProgressOf(pupil.ID)
		records := make([]profiles.Record, runs)
		for i := range records {
			records[i] = progress.Add(testschool.Run(random))
		}
		require.NoError(s.t, s.Put(records...))
	}
}

// ProgressOf returns a pupil's progress.
func (s *Station) ProgressOf(pupil profiles.ID) *profiles.Progress {
	s.t.Helper()
	progress, err := s.Progress(pupil)
	require.NoError(s.t, err)
	return progress
}

// Describe returns the school and every pupil's runs.
func (s *Station) Describe() []string {
	var lines []string
	for _, pupil := range testschool.Everyone(s.School()) {
		progress := s.ProgressOf(pupil.ID)
		require.Equal(s.t, progress.RunCount(), s.RunCount(pupil.ID))
		var runs []profiles.ID
		for _, run := range progress.Summaries() {
			runs = append(runs, run.ID)
		}
		lines = append(lines, fmt.Sprint(pupil.FirstName, progress.Stars(), runs))
	}
	return append(lines, testschool.Describe(s.School())...)
}

// ClassYears returns a station with classes of 30 children, who have 800 runs each.
func ClassYears(t testing.TB, classes int) *Station {
	s, random := New(t), rand.New(rand.NewPCG(1, 2))
	runs := make([]profiles.Run, 800)
	for i := range runs {
		runs[i] = testschool.Run(random)
	}
	for class := range classes {
		name := fmt.Sprint(class, "a")
		for _, pupil := range s.Import(name, testschool.Names(name, 30)...) {
			progress := profiles.NewProgress(pupil.ID)
			var records []profiles.Record
			for _, run := range runs {
				records = append(records, progress.Add(run))
			}
			require.NoError(t, s.Put(records...))
		}
	}
	return s
}

// Copy returns a copy of a folder.
func Copy(t testing.TB, dir string) string {
	to := t.TempDir()
	require.NoError(t, os.CopyFS(to, os.DirFS(dir)))
	return to
}

// Contents returns the bytes of every file under dir, by path.
func Contents(t testing.TB, dir string) map[string][]byte {
	files := map[string][]byte{}
	require.NoError(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && entry.Name() != "lock" { // Windows shares that with nobody
			files[path], err = os.ReadFile(path)
		}
		return err
	}))
	return files
}

// Holding returns the files under dir that have text among their bytes.
func Holding(t testing.TB, dir, text string) (paths []string) {
	for path, content := range Contents(t, dir) {
		if bytes.Contains(content, []byte(text)) {
			paths = append(paths, path)
		}
	}
	return paths
}

// Spoil replaces a file's bytes with what spoil makes of them.
func Spoil(t testing.TB, path string, spoil func([]byte) []byte) {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, spoil(content), 0o600))
}

// FlipIn returns a spoiler that flips a bit just after each place that holds text.
func FlipIn(text string) func([]byte) []byte {
	return func(content []byte) []byte {
		for rest, found := content, true; found; {
			if _, rest, found = bytes.Cut(rest, []byte(text)); found {
				rest[0] ^= 1
			}
		}
		return content
	}
}

// ErrorOf returns err as an E, which it must be.
func ErrorOf[E error](t testing.TB, err error) E {
	t.Helper()
	typed, is := errors.AsType[E](err)
	require.True(t, is, "%v is no %T", err, typed)
	return typed
}
