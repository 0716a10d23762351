package kiosk

import (
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"keyreef/kiosk/internal/sound"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// openStore opens the data folder, after ending any wipe. A worn-out card takes
// no writes, so a damaged store on it is repaired in a copy, for the teacher to rescue.
func openStore(host *systemd.Host, dir string) (*store.Store, error) {
	if err := host.FinishWipe(); err != nil {
		return nil, err
	}
	data, err := store.Open(dir)
	if err == nil && data.Writable() != nil && host.IsStation() {
		if _, err = data.Verify(); err != nil { // opening reads no runs
			data.Close()
			data = nil
		}
	}
	if e, is := errors.AsType[*store.Error](err); !is || e.Reason != store.ReadOnly || !host.IsStation() {
		return data, err
	}
	data, copyErr := openRepairedCopy(dir)
	if copyErr != nil {
		return nil, errors.Join(err, copyErr)
	}
	log.Printf("going on with a copy of the store: %v", err)
	return data, nil
}

// openRepairedCopy returns a store that is read-only like the card: whatever was
// written to it would be gone with the power.
func openRepairedCopy(dir string) (*store.Store, error) {
	spare, err := os.MkdirTemp("", "keyreef") // systemd removes it with the service
	if err != nil {
		return nil, err
	}
	if err := copyWhatReads(dir, spare); err != nil {
		return nil, err
	}
	data, err := store.Open(spare)
	if err != nil {
		return nil, err
	}
	_, err = data.Verify() // which repairs the runs too
	if err = errors.Join(err, data.Close(), protect(spare)); err != nil {
		return nil, err
	}
	return store.Open(spare)
}

// copyWhatReads copies a folder's files, each as far as it can be read.
func copyWhatReads(from, to string) error {
	copied := 0
	err := fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil, name == "updates":
			return fs.SkipDir
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(to, name), 0o700)
		}
		content, _ := os.ReadFile(filepath.Join(from, name)) // the backups make up for the rest
		copied++
		return os.WriteFile(filepath.Join(to, name), content, 0o600)
	})
	if err == nil && copied == 0 {
		return errors.New("the card holds no store")
	}
	return err
}

func protect(dir string) error {
	return filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Chmod(path, 0o500))
	})
}

// resetPIN acts on the admin's file, and reports whether it did.
func resetPIN(host *systemd.Host, data *store.Store) bool {
	if !host.PINResetRequested() {
		return false
	}
	own := data.Station()
	own.ClearPIN()
	err := data.SetStation(own)
	if err == nil {
		err = host.PINResetDone()
	}
	if err != nil {
		log.Printf("cannot finish resetting the PIN: %v", err)
	}
	return !data.Station().HasPIN()
}

// takePIN stores the PIN of keyreef.toml, and only then has it removed from there.
func takePIN(host *systemd.Host, data *store.Store, pin string) {
	if pin == "" {
		return
	}
	own := data.Station()
	own.SetPIN(pin)
	err := data.SetStation(own)
	if err == nil {
		err = errors.Join(host.PINTaken(), data.BackupIfDue()) // or a repair could bring back no PIN
	}
	if err != nil {
		log.Printf("cannot finish taking the PIN from keyreef.toml: %v", err)
	}
}

// takePhrase makes the key of the recovery phrase in keyreef.toml, and has that line overwritten.
func takePhrase(host *systemd.Host, data *store.Store, phrase string) {
	if phrase == "" {
		return
	}
	err := exchange.Unlock(data, "", phrase)
	if err == nil {
		err = host.PINTaken()
	}
	if err != nil {
		log.Printf("cannot finish taking the phrase from keyreef.toml: %v", err)
	}
}

// bestCard leaves the choice to ALSA on a desktop.
func bestCard(host *systemd.Host, wanted systemd.SoundOutput) sound.Card {
	if devices := host.SoundDevices(wanted); host.IsStation() && len(devices) > 0 {
		return sound.CardOf(devices[0])
	}
	return sound.Card{}
}
