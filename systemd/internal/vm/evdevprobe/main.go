// Evdevprobe runs in a test machine and prints what package evdev reports, a line each. It handles
// keyboards as the kiosk does, with one translator for each, on the German layout.
//
// `evdevprobe list` prints the keyboards instead, and `evdevprobe save FILE TEXT` writes a file durably.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"keyreef/input"
	"keyreef/input/evdev"
	"keyreef/input/layout"
)

func main() {
	var err error
	switch args := os.Args[1:]; {
	case len(args) == 1 && args[0] == "list":
		err = list()
	case len(args) == 3 && args[0] == "save":
		err = save(args[1], args[2])
	default:
		err = watch()
	}
	if err != nil {
		log.Fatal(err)
	}
}

func list() error {
	keyboards, err := evdev.List()
	for _, keyboard := range keyboards {
		fmt.Println(keyboard.ID, keyboard.Name)
	}
	return err
}

func save(path, text string) error {
	return errors.Join(os.WriteFile(path, []byte(text), 0o644), flush(path), flush(filepath.Dir(path)))
}

func flush(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

func watch() error {
	german, err := layout.Load("de")
	if err != nil {
		return err
	}
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGTERM)
	keyboards, err := evdev.Watch()
	if err != nil {
		return err
	}
	fmt.Println("watching")
	translators := map[evdev.ID]*input.Translator{}
	for {
		select {
		case <-stop:
			return keyboards.Close()
		case r := <-keyboards.Reports():
			if translators[r.Keyboard] == nil {
				translators[r.Keyboard] = input.NewTranslator(german)
			}
			show(r, translators[r.Keyboard])
			keyboards.SetCapsLock(r.Keyboard, translators[r.Keyboard].CapsLock())
		}
	}
}

// show does not reset the translator of an unplugged keyboard, so that tests see evdev's own releases.
func show(r evdev.Report, translator *input.Translator) {
	switch r.Kind {
	case evdev.Plugged:
		fmt.Println("plugged", r.Keyboard)
	case evdev.Unplugged:
		fmt.Println("unplugged", r.Keyboard)
	case evdev.Denied:
		fmt.Println("denied", r.Err)
	case evdev.Busy:
		fmt.Println("busy", r.Keyboard)
	case evdev.Pressed:
		if key, _ := translator.Feed(r.Event); key.IsStroke() {
			fmt.Printf("stroke %s %d %d %d\n", r.Keyboard, key.At, evdev.Now(), key.Rune)
		}
		fmt.Printf("key %d %d\n", r.Event.Code, r.Event.Action)
	}
}
