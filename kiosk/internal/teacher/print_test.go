package teacher_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryReportLandsOnTheStickUnderItsOwnName(t *testing.T) {
	r, _ := owls(t)
	folder := r.stick()
	r.keys("6")
	for _, keys := range []string{"1", "2", "3", "4", "5", "9 1", "2", "3", "4"} {
		r.keys(keys)
		r.Sees("You can pull the stick out now", "Saved as")
		r.keys("↵")
	}
	r.keys("⎋")
	for _, keys := range []string{"8↵ 1", "2", "3", "4", "5"} {
		r.keys(keys)
		r.Sees("You can pull the stick out now", "Saved as")
		r.keys("↵")
	}
	for extension, want := range map[string]struct {
		count int
		has   string
	}{"pdf": {10, "%PDF"}, "xlsx": {1, "xl/workbook.xml"}, "csv": {1, "Şükrü"}, "json": {2, "Ada"}} {
		paths, err := filepath.Glob(filepath.Join(folder, "*."+extension))
		require.NoError(t, err)
		assert.Len(t, paths, want.count)
		for _, path := range paths {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			assert.Contains(t, string(data), want.has, path)
		}
	}
}

func TestThePaperIsRememberedAndASecondPrintKeepsTheFirst(t *testing.T) {
	r, _ := owls(t)
	folder := r.stick()
	r.keys("6 1 ↵ 0")
	r.Sees("Letter")
	r.keys("⎋")
	r.keys("6 1")
	r.Sees("Class-report-2.pdf")
	for name, width := range map[string]string{"Keyreef-Owls-Class-report.pdf": "595", "Keyreef-Owls-Class-report-2.pdf": "612"} {
		data, err := os.ReadFile(filepath.Join(folder, name))
		require.NoError(t, err)
		assert.Contains(t, string(data), "/MediaBox [0 0 "+width, name)
	}
	r.keys("↵ 6")
	r.Sees("no test results")
}

func TestWithTwoSticksTheTeacherChooses(t *testing.T) {
	r, _ := owls(t)
	first, second := r.Machine.PlugStick("RED"), r.Machine.PlugStick("BLUE")
	r.keys("6 5")
	r.pick("BLUE")
	for folder, want := range map[string]int{first: 0, second: 1} {
		files, err := os.ReadDir(folder)
		require.NoError(t, err)
		assert.Len(t, files, want)
	}
}
