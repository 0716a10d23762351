package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"keyreef/profiles"
	"keyreef/profiles/store"
)

type pinSetCommand struct{}

func (pinSetCommand) Run(env *environment) error {
	pin, err := readSecret(env, "New PIN: ")
	if err != nil {
		return fmt.Errorf("cannot read the PIN from standard input: %w", err)
	}
	if !profiles.ValidPIN(pin) {
		return fmt.Errorf("a PIN is %d to %d digits, on standard input", profiles.ShortestPIN, profiles.LongestPIN)
	}
	return env.changeStore(func(data *store.Store) error {
		if len(data.School().ClassesWithPIN(pin)) > 0 {
			return errors.New("a class has that PIN, and the station's must differ")
		}
		station := data.Station()
		station.SetPIN(pin)
		if err := data.SetStation(station); err != nil {
			return err
		}
		env.printf("The PIN is set.\n")
		return nil
	})
}

// readSecret returns a line of standard input, which a terminal does not show.
func readSecret(env *environment, prompt string) (string, error) {
	if stdin := int(os.Stdin.Fd()); term.IsTerminal(stdin) {
		fmt.Fprint(env.warnings, prompt)
		defer fmt.Fprintln(env.warnings)
		secret, err := term.ReadPassword(stdin)
		return strings.TrimSpace(string(secret)), err
	}
	const longestLine = 1 << 10
	line, err := bufio.NewReader(io.LimitReader(os.Stdin, longestLine)).ReadString('\n')
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return strings.TrimSpace(line), err
}
