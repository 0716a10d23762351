package systemd

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// An update replaces only the program, and never as root. It is stored in the
// kiosk's own folder as VERSION_RANDOM, and symbolic links say what to run:
//
//	trial    the newest update, until it has run for five minutes on end
//	current  the last update that did; without one, /usr/bin/keyreef
//	failed   an update that the script "launch" gave up on
//
// Every change of state is one link made, renamed or removed, so a power cut
// leaves the old state or the new.
const trialLink, currentLink, failedLink = "trial", "current", "failed"

// Update is a checked package that suits this machine.
type Update struct {
	Version string
	File    string
}

// FindUpdate returns the highest version among the packages at the top of a
// stick. It may be older than the running one: that is how an admin goes back.
// If none will do, the [*Error] is about the one that came closest.
func FindUpdate(stickPath string) (Update, error) {
	entries, err := os.ReadDir(stickPath)
	closest := &Error{Reason: NoUpdate, Cause: err}
	closeness := map[Reason]int{NotKeyreef: 1, WrongArchitecture: 2, DamagedUpdate: 3}
	var best Update
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		// A Mac leaves a hidden "._" twin beside every file.
		if !entry.Type().IsRegular() || !strings.HasSuffix(name, ".deb") || name[0] == '.' {
			continue
		}
		update, err := readPackage(filepath.Join(stickPath, entry.Name()), io.Discard)
		if problem, failed := errors.AsType[*Error](err); failed {
			if closeness[problem.Reason] > closeness[closest.Reason] {
				closest = problem
			}
		} else if best.File == "" || compareVersions(update.Version, best.Version) > 0 {
			best = update
		}
	}
	if best.File == "" {
		return Update{}, closest
	}
	return best, nil
}

// InstallUpdate checks the package again, stores its program and has the
// service restarted into it, so the kiosk gets SIGTERM next. Back up first.
func (h *Host) InstallUpdate(update Update) error {
	if !h.station {
		return &Error{Reason: NotAStation}
	}
	var program bytes.Buffer
	update, err := readPackage(update.File, &program)
	if err != nil {
		return err
	}
	if err := storeTrial(h.path(updatesDir), update.Version+"_"+rand.Text()[:8], program.Bytes()); err != nil {
		return &Error{Reason: CannotStoreUpdate, Cause: err}
	}
	return h.request("restart")
}

func storeTrial(dir, name string, program []byte) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	if err := removeUnused(dir); err != nil {
		return err
	}
	file, link := filepath.Join(dir, name), filepath.Join(dir, "next")
	err := errors.Join(os.WriteFile(file, program, 0o700), syncPaths(file, dir, filepath.Dir(dir)))
	if err != nil {
		return errors.Join(err, os.RemoveAll(file)) // a full card needs its space for the class
	}
	if err := os.Symlink(name, link); err != nil {
		return err
	}
	if err := os.Rename(link, filepath.Join(dir, trialLink)); err != nil {
		return err
	}
	return syncPaths(dir)
}

// removeUnused clears away old and failed programs and half-made updates.
func removeUnused(dir string) error {
	used := map[string]bool{trialLink: true, currentLink: true}
	for _, link := range []string{trialLink, currentLink} { // in the order that "launch" renames them
		target, err := os.Readlink(filepath.Join(dir, link))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		used[target] = true
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if !used[entry.Name()] {
			err = errors.Join(err, os.Remove(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

func syncPaths(paths ...string) error {
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		if err := errors.Join(file.Sync(), file.Close()); err != nil {
			return err
		}
	}
	return nil
}

// Outcome is what became of an update.
type Outcome struct {
	Version  string
	FellBack bool // it kept crashing or hanging, and the version before it is back
}

// LastUpdate tells of the last update from a stick, if there was one.
func (h *Host) LastUpdate() (outcome Outcome, found bool) {
	for _, link := range []string{trialLink, failedLink, currentLink} {
		if target, err := os.Readlink(h.path(updatesDir, link)); err == nil {
			version, _, _ := strings.Cut(target, "_")
			return Outcome{Version: version, FellBack: link == failedLink}, true
		}
	}
	return Outcome{}, false
}
