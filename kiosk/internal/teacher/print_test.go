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
	for _, keys := range []string{"1", "2", "3", "4", "5", "6", "7↵ 1", "2", "3", "4"} {
		r.keys(keys)
		r.Sees("You can pull the stick out now", "Saved as")
		r.keys("↵")
	}
	for extension, want := range map[string]struct {
		count int
		has   string
	}{"pdf": {7, "%PDF"}, "csv": {1, "Şükrü"}, "json": {2, "Ada"}} {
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
