// Package exchange merges a station with the class stick, or with any folder.
//
// A stick holds export files. A sync reads them all, writes one new file that
// holds everything, reads that back, and only then removes those it has merged.
// So the stick is a full backup at every moment, and may be pulled at any.
//
// An error about the stick is an *Error. One about the station's own card is a
// *store.Error.
package exchange

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/store"
)

// Summary says what a sync did, even one that ended in an error.
type Summary struct {
	Files        int    `json:"files"` // read from the stick
	NewClasses   int    `json:"new_classes"`
	NewPupils    int    `json:"new_pupils"`
	ErasedPupils int    `json:"erased_pupils"` // on this station, because another had erased them
	RunsIn       int    `json:"runs_in"`       // that the station lacked
	RunsOut      int    `json:"runs_out"`      // that the stick lacked
	Doubtful     int    `json:"doubtful"`      // pairs of pupils that wait for the teacher
	Questions    int    `json:"questions"`     // that wait for the teacher, those pairs included
	Unreadable   string `json:"unreadable"`    // a file that is named like Keyreef's and is not; it was left alone
	Written      string `json:"written"`       // the stick's new file; "" if it got none
}

// Error is a failure to read or write the stick, or an export file.
type Error store.Error

func (e *Error) Error() string {
	text := (*store.Error)(e).Error()
	if e.Reason == store.Damaged {
		return text + ": what could be read has been merged; sync the other stations again to make up the rest"
	}
	return text
}

func (e *Error) Unwrap() error { return e.Cause }

// failure returns err as an *Error about path, unless it is nil or about the store.
func failure(path string, err error) error {
	if stored, is := errors.AsType[*store.Error](err); is && stored.Path == path {
		return (*Error)(stored)
	} else if is || err == nil {
		return err
	}
	return (*Error)(store.NewError(path, err))
}

// Sync merges the store and the folder dir, both ways. When it returns, the
// stick may be pulled out. Schools and Progresses read before it are out of date.
//
// A file that is newer or too large stops it before anything changes. A damaged
// one is merged as far as it can be read and set aside; the sync is finished, and
// then the error names that file.
//
// Progress, which may be nil, is called on this goroutine. Others may use the store meanwhile.
func Sync(s *store.Store, dir string, progress func(done, total int)) (Summary, error) {
	files, err := filesIn(dir, isStickFile)
	if err != nil {
		return Summary{}, err
	}
	meter := &meter{report: progress}
	m := merge{store: s, files: files}
	if err := m.survey(meter.stage(15)); err != nil {
		return Summary{}, err
	}
	// A station whose card is full or read-only still gets its own runs out.
	mergeErr := m.apply(meter.stage(55))
	if _, aboutStick := errors.AsType[*Error](mergeErr); aboutStick {
		return m.summary, mergeErr
	}

	path := filepath.Join(dir, prefix+profiles.NewID().String()+suffix)
	runs, err := s.Export(path, meter.stage(95))
	if err != nil {
		return m.summary, failure(path, err)
	}
	m.summary.Written = path
	if mergeErr != nil {
		return m.summary, mergeErr
	}
	m.summary.RunsOut = max(runs-len(m.runs), 0)
	if err := tidy(m.files, s.School()); err != nil {
		return m.summary, err
	}
	meter.stage(100)(1, 1)
	return m.summary, m.damage()
}

var errNoExport = errors.New("there is no Keyreef backup or class stick there")

// Restore merges a backup, a stick's file or a folder of those into the store,
// and changes nothing at path. It only adds, and leaves the station's PIN alone.
func Restore(s *store.Store, path string, progress func(done, total int)) (Summary, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Summary{}, failure(path, err)
	}
	files := []*file{newFile(path, info.Size())}
	if info.IsDir() {
		if files, err = filesIn(path, isRestorable); err != nil {
			return Summary{}, err
		}
	}
	if len(files) == 0 || !info.IsDir() && !info.Mode().IsRegular() {
		return Summary{}, failure(path, errNoExport)
	}
	meter := &meter{report: progress}
	m := merge{store: s, files: files}
	if err := m.survey(meter.stage(25)); err != nil {
		return Summary{}, err
	}
	if !slices.ContainsFunc(files, func(f *file) bool { return !f.foreign() }) {
		return Summary{}, failure(path, errNoExport)
	}
	if err := m.apply(meter.stage(99)); err != nil {
		return m.summary, err
	}
	meter.stage(100)(1, 1)
	return m.summary, m.damage()
}

// meter turns the stages of a job into one rising percentage.
type meter struct {
	report     func(done, total int)
	end, shown int
}

// stage returns the progress function of a stage that ends at that percentage.
func (m *meter) stage(end int) func(done, total int) {
	start := m.end
	m.end = end
	return func(done, total int) {
		percent := start + int(int64(end-start)*int64(min(done, total))/int64(max(total, 1)))
		if m.report != nil && percent > m.shown {
			m.shown = percent
			m.report(percent, 100)
		}
	}
}
