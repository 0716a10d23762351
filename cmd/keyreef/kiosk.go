package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"keyreef/kiosk"
)

// screenFlags are those of every command that takes the terminal.
type screenFlags struct {
	Input    string `help:"Where keys come from: auto, evdev or terminal. Auto takes evdev only on a Linux virtual console." enum:"auto,evdev,terminal" default:"auto"`
	Language string `help:"A language's code, such as de or uk." placeholder:"L"`
	Layout   string `help:"The keyboard layout, by XKB's name, such as us, de or ch-fr." placeholder:"K"`
}

type kioskCommand struct {
	Flags screenFlags `embed:""`
	Link  string      `help:"A folder to keep in step with, which other stations may use too." placeholder:"DIR"`
}

func (c kioskCommand) Run(env *environment) error {
	dir, err := env.dataFolder()
	if err != nil {
		return err
	}
	return c.Flags.open(kiosk.Options{Data: dir, Link: c.Link})
}

func (c screenFlags) open(options kiosk.Options) error {
	options.Input, options.Language, options.Layout, options.Version = c.Input, c.Language, c.Layout, ownVersion()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return kiosk.Run(ctx, options)
}

type practiceCommand struct {
	Text  string      `help:"What to type." required:""`
	Flags screenFlags `embed:""`
}

func (c practiceCommand) Run() error {
	if strings.TrimSpace(c.Text) == "" {
		return errors.New("--text is empty: give a text to type")
	}
	return c.Flags.open(kiosk.Options{Text: c.Text})
}

type playCommand struct {
	Game    string      `arg:"" help:"catch, bubbles or dash." enum:"catch,bubbles,dash"`
	Letters string      `help:"For catch: letters to learn and type in Latin ones, such as hiragana or katakana." placeholder:"SET"`
	Flags   screenFlags `embed:""`
}

func (c playCommand) Run() error {
	return c.Flags.open(kiosk.Options{Game: c.Game, Letters: c.Letters})
}
