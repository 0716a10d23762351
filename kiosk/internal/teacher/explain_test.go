package teacher

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/report"
	"keyreef/profiles/exchange"
	"keyreef/profiles/importer"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

func TestEachCauseHasItsOwnWordsInEveryLanguage(t *testing.T) {
	const path = "/media/stick/class.keyreef"
	causes := []error{
		errNoBackup, errors.New("odd"), importer.Problem{Reason: importer.Locked},
		&store.Error{Reason: store.Full}, &store.Error{Reason: store.ReadOnly}, &store.Error{Reason: store.Failed},
		&report.Error{Reason: report.Unknown}, &report.Error{Reason: report.NoPupils},
	}
	for _, reason := range []systemd.Reason{
		systemd.NotAStation, systemd.NoAnswer, systemd.BadDate, systemd.NoUpdate,
		systemd.NotKeyreef, systemd.DamagedUpdate, systemd.WrongArchitecture, systemd.CannotStoreUpdate,
	} {
		causes = append(causes, &systemd.Error{Reason: reason})
	}
	var ofFiles []error
	for _, reason := range []store.Reason{store.Full, store.ReadOnly, store.Gone, store.Damaged, store.Newer, store.TooLarge, store.Failed} {
		ofFiles = append(ofFiles, &exchange.Error{Reason: reason, Path: path})
	}
	for _, reason := range []report.Reason{report.Full, report.ReadOnly, report.NoFolder, report.WriteFailed} {
		ofFiles = append(ofFiles, &report.Error{Reason: reason, Path: path + ".pdf"})
	}
	for _, language := range messages.Languages() {
		text, said := messages.For(language), map[string]bool{}
		for _, err := range append(causes, ofFiles...) {
			words := explain(text, fmt.Errorf("wrapped: %w", err))
			assert.NotContains(t, words, messages.Missing)
			assert.NotContains(t, words, "<no value>")
			assert.False(t, said[words], words)
			said[words] = true
		}
		for _, err := range ofFiles {
			assert.Regexp(t, `[ (]class\.keyreef`, explain(text, err), "the name without its folder")
		}
	}
}
