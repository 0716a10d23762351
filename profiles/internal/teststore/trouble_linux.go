package teststore

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// Alone reports whether the test has a process to itself. If not, it runs the
// test in one, and the caller returns.
func Alone(t *testing.T) bool {
	const mark = "KEYREEF_TEST_ALONE"
	if os.Getenv(mark) != "" {
		return true
	}
	command := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), mark+"=1")
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	require.Contains(t, string(output), "--- PASS: "+t.Name())
	return false
}

// WhileFull calls do while the kernel lets no file grow past size. That holds for
// the whole process, so the test must be Alone.
func WhileFull(t *testing.T, size uint64, do func()) {
	var usual unix.Rlimit
	require.NoError(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &usual))
	require.NoError(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: usual.Max}))
	defer func() { require.NoError(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &usual)) }()
	do()
}

// WhileReadOnly calls do while nothing under dir can be written to.
func WhileReadOnly(t *testing.T, dir string, do func()) {
	chmod := func(writable fs.FileMode) {
		require.NoError(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			return os.Chmod(path, 0o500|writable)
		}))
	}
	chmod(0)
	defer chmod(0o200)

	// Root ignores permissions, unless its thread lays that power down.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var usual [2]unix.CapUserData
	require.NoError(t, unix.Capget(&header, &usual[0]))
	humble := usual
	humble[0].Effective &^= 1 << unix.CAP_DAC_OVERRIDE
	require.NoError(t, unix.Capset(&header, &humble[0]))
	defer func() { require.NoError(t, unix.Capset(&header, &usual[0])) }()
	do()
}
