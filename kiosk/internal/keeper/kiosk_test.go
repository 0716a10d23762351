package keeper

// This file is one of the twelve kiosks in twelve_test.go: a process with a real
// keeper, which takes a line of work at a time where a kiosk would take keys.

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/store"
)

const (
	kioskData = "KEYREEF_TEST_KIOSK"
	kioskLink = "KEYREEF_TEST_LINK"
	answered  = "answer:"
)

type kiosk struct {
	*Keeper
	t     *testing.T
	clock time.Time
}

// beKiosk answers each line, "SECONDS WORK SUBJECT LABEL", once the work is on the
// card. Its link goes on meanwhile. It ends with its input.
func beKiosk(t *testing.T, dir, link string) {
	log.SetOutput(io.Discard)
	data, err := store.Open(dir)
	require.NoError(t, err)
	k := &kiosk{t: t}
	k.Keeper = New(data, func() time.Time { return k.clock })
	k.SetVersion("1")
	k.ChangeStation(func(s *profiles.Station) { s.Name = s.ID.String() })
	k.Follow(link)

	lines := make(chan string)
	go func() {
		defer close(lines)
		for input := bufio.NewScanner(os.Stdin); input.Scan(); {
			lines <- input.Text()
		}
	}()
	for {
		select {
		case finished := <-k.Finished():
			finished()
		case line, open := <-lines:
			if !open {
				return
			}
			var seconds int64
			var work, subject, label string
			_, _ = fmt.Sscan(line, &seconds, &work, &subject, &label) // the last two may be missing
			k.clock = time.Unix(seconds, 0)
			answer := k.do(work, subject, label)
			require.NoError(t, k.Flush())
			fmt.Println(answered + answer)
		}
	}
}

// do returns "done", or "" if the child has not arrived here or has been erased.
func (k *kiosk) do(work, name, label string) string {
	class, hasClass := k.ActiveClass()
	pupils := k.School().Pupils(class.ID)
	at := slices.IndexFunc(pupils, func(p profiles.Pupil) bool { return p.FirstName == name })
	switch {
	case work == "look":
		k.SyncLink()
	case work == "rest":
		for k.SyncLink(); k.Busy(Link) || k.Busy(Card); {
			finishOne(k.Keeper)
		}
		require.NoError(k.t, k.LinkTrouble())
	case work == "describe":
		return k.describe(pupils)
	case work == "week":
		k.Change(func(s *profiles.School) { s.StartWeek(k.clock, false, k.Station().ID) })
	case work == "enrol":
		k.Change(func(s *profiles.School) {
			if !hasClass {
				class = s.AddClass("2b", profiles.DefaultSettings())
			}
			s.AddPupil(class.ID, name, "", "")
		})
	case at < 0:
		return ""
	case work == "erase":
		k.Change(func(s *profiles.School) { s.ErasePupil(pupils[at].ID) })
	default:
		k.SaveRun(pupils[at].ID, profiles.NewProgress(pupils[at].ID), profiles.Run{Subject: label, Text: strings.Repeat("fj ", 100)})
	}
	return "done"
}

// describe lists each child, each run as "NAME/LABEL", the week, and each station.
func (k *kiosk) describe(pupils []profiles.Pupil) string {
	school := k.School()
	facts := []string{"week/" + school.Calendar().LatestMark().String()}
	for _, pupil := range pupils {
		progress, err := k.store.Progress(pupil.ID)
		require.NoError(k.t, err)
		facts = append(facts, pupil.FirstName)
		for _, run := range progress.Summaries() {
			facts = append(facts, pupil.FirstName+"/"+run.Subject)
		}
	}
	for _, station := range school.KnownStations() {
		if !station.LacksErasures && station.Report.Mark == school.Calendar().LatestMark() {
			facts = append(facts, "in-step/"+station.Name)
		}
	}
	slices.Sort(facts)
	return strings.Join(facts, " ")
}
