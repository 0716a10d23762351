// Package kiosk is the full-screen program: it opens the terminal, the keyboards
// and the store, and runs the event loop.
//
// One goroutine owns all state. It waits for a key, a timer or a finished disk
// job, takes whatever else is queued, draws once, and sends the cells that
// changed. What it draws is up to internal/station, which has no devices.
package kiosk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"golang.org/x/term"

	"keyreef/input/evdev"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/console"
	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/station"
	"keyreef/systemd"
)

// Run runs the kiosk on the terminal until it is left or ctx ends. The terminal
// is given back also on a panic.
func Run(ctx context.Context, options Options) error {
	host := systemd.NewHost("/")
	config := station.Config{
		Host: host, Date: time.Now, Version: options.Version, Rand: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
		Language: options.Language, Layout: options.Layout, SystemLanguage: systemLanguage(),
		Terminal: options.Input == "terminal" || options.Input != "evdev" && !console.OnLinuxConsole(),
	}
	config.Settings, config.Mistakes = host.ReadSettings(messages.Languages(), layout.Names())
	for _, mistake := range config.Mistakes {
		log.Print(mistake)
	}
	if err := options.apply(&config); err != nil {
		return err
	}

	if config.Direct != nil {
		config.Keeper = keeper.Without(nil)
	} else if data, err := openStore(host, options.Data); err == nil {
		defer data.Close()
		wasReset := resetPIN(host, data)
		takePhrase(host, data, config.Settings.Phrase)
		takePIN(host, data, config.Settings.PIN)
		config.NeedsPIN = wasReset && !data.Station().HasPIN()
		if host.WasWiped() && config.Settings.PIN == "" {
			config.Settings.Class = "" // or a stick that was left in would bring the children back
		}
		config.Keeper = keeper.New(data, time.Now)
	} else if host.IsStation() {
		// Nobody reads an exit message on a station, and a restart would not help.
		log.Printf("going on for guests alone: %v", err)
		config.Keeper = keeper.Without(err)
	} else {
		return err
	}

	go host.RestSticks()

	speaker := sound.New()
	defer speaker.Close()
	speaker.UseCard(func() sound.Card { return bestCard(host, config.Settings.SoundOutput) })
	config.Speaker = speaker
	return runOnDevices(ctx, config)
}

func runOnDevices(ctx context.Context, config station.Config) (err error) {
	terminal, err := console.Open(config.Settings.SharpOn())
	if err != nil {
		return err
	}
	defer terminal.Close()
	// The log would write over the screen, which says all that matters anyway.
	if term.IsTerminal(int(os.Stderr.Fd())) {
		defer log.SetOutput(log.Writer())
		log.SetOutput(io.Discard)
	}

	l := loop{terminal: terminal}
	if !config.Terminal {
		if l.keyboards, err = evdev.Watch(); err != nil {
			return fmt.Errorf("cannot read keyboards directly (try --input terminal): %w", err)
		}
		defer l.keyboards.Close()
	}
	l.station = station.New(config, evdev.Now())
	l.jobs = config.Keeper.Finished()
	l.run(ctx)

	systemd.Stopping()
	if err := l.station.Close(); err != nil {
		return errors.Join(errors.New("the last runs or changes could not be saved"), err)
	}
	return nil
}

// systemLanguage returns the language of the environment, if it is one of ours.
func systemLanguage() string {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if language := name[:min(len(name), 2)]; slices.Contains(messages.Languages(), language) {
		return language
	}
	return ""
}
