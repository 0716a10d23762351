package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"keyreef/profiles"
	"keyreef/profiles/store"
)

// environment is what every command is handed.
type environment struct {
	out      *checkedWriter
	warnings io.Writer
	data     string // as given; see dataFolder
}

// checkedWriter remembers a failed write, so that output cut short is an error.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	w.err = cmp.Or(w.err, err)
	return n, err
}

// makeDataFolder creates a folder that was asked for by name. The default one is
// left to the commands that need it.
func (env *environment) makeDataFolder() error {
	if env.data == "" {
		return nil
	}
	if err := os.MkdirAll(env.data, 0o700); err != nil {
		return fmt.Errorf("cannot create the data folder %s (choose another with --data): %w", env.data, err)
	}
	return nil
}

func (env *environment) dataFolder() (string, error) {
	state, _, _ := strings.Cut(os.Getenv("STATE_DIRECTORY"), ":")
	if dir := cmp.Or(env.data, state); dir != "" {
		return dir, nil
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, "keyreef"), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("no data folder (name one with --data): %w", err)
	}
	return filepath.Join(home, ".local", "share", "keyreef"), nil
}

// withStore runs work on the open store, and then tells of any repair, so that
// figures from a damaged store never pass silently.
func (env *environment) withStore(work func(*store.Store) error) error {
	dir, err := env.dataFolder()
	if err != nil {
		return err
	}
	data, err := store.Open(dir)
	if err != nil {
		return err
	}
	err = work(data)
	if recovery, repaired := data.Recovery(); repaired {
		env.warn(describeRecovery(recovery))
	}
	return errors.Join(err, data.Close())
}

// changeStore is withStore for work that writes.
func (env *environment) changeStore(work func(*store.Store) error) error {
	return env.withStore(func(data *store.Store) error {
		if err := work(data); err != nil {
			return err
		}
		if err := data.BackupIfDue(); err != nil {
			env.warn("no backup was made: " + err.Error())
		}
		return nil
	})
}

// changeSchool stores what change does to the school, and then prints done.
func (env *environment) changeSchool(done string, change func(*store.Store, *profiles.School) error) error {
	return env.changeStore(func(data *store.Store) error {
		school := data.School()
		if err := change(data, school); err != nil {
			return err
		}
		if err := data.Put(school.TakeUnsaved()...); err != nil {
			return err
		}
		env.printf("%s", done)
		return nil
	})
}

func describeRecovery(recovery store.Recovery) string {
	loss := "anything since the last backup may be lost"
	if recovery.NothingLost() {
		loss = "nothing was lost"
	} else if recovery.Exact {
		loss = fmt.Sprintf("%d runs and %d changes were lost", recovery.TotalLostRuns(), recovery.LostChanges)
	}
	words := fmt.Sprintf("the store was damaged (%s) and has been repaired; %s", recovery.Damage, loss)
	if recovery.SetAside != "" {
		words += "; the damaged file is kept as " + recovery.SetAside
	}
	return words + `. "keyreef doctor --acknowledge" ends this warning`
}

func (env *environment) warn(warning string) { fmt.Fprintln(env.warnings, "warning:", warning) }

func (env *environment) printf(format string, values ...any) { fmt.Fprintf(env.out, format, values...) }

func printJSON[T any](env *environment, value T) error {
	encoder := json.NewEncoder(env.out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// progress returns a function that reports once a second, so quick work stays silent.
func (env *environment) progress(doing string) func(done, total int) {
	last := time.Now()
	return func(done, total int) {
		if time.Since(last) >= time.Second && total > 0 {
			last = time.Now()
			fmt.Fprintf(env.warnings, "%s: %d %%\n", doing, 100*done/total)
		}
	}
}
