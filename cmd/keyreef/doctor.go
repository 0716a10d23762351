package main

import (
	"errors"
	"strings"

	"keyreef/kiosk"
	"keyreef/profiles/store"
)

type doctorCommand struct {
	JSON        bool `help:"Print JSON."`
	Acknowledge bool `help:"After showing a repair of the store, stop warning about it."`
}

func (c doctorCommand) Run(env *environment) error {
	dir, err := env.dataFolder()
	if err != nil {
		return err
	}
	findings := struct {
		Checks []kiosk.Check `json:"checks"`
	}{kiosk.Doctor(dir)}

	var faults []string
	for _, check := range findings.Checks {
		if check.State == "fault" {
			faults = append(faults, check.Name+": "+check.Detail)
		}
		if !c.JSON {
			env.printf("%-5s  %-13s  %s\n", check.State, check.Name, check.Detail)
		}
	}
	if c.JSON {
		err = printJSON(env, findings)
	}
	if len(faults) > 0 {
		return errors.New(strings.Join(faults, "\n"))
	}
	if err == nil && c.Acknowledge {
		return env.withStore((*store.Store).AcknowledgeRecovery)
	}
	return err
}
