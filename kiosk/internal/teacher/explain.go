package teacher

import (
	"errors"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/kiosk/report"
	"keyreef/profiles/exchange"
	"keyreef/profiles/importer"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// longestDetail keeps text from a file from pushing a message off the screen.
const longestDetail = 240

var errNoBackup = errors.New("no class on the stick")

// explain says in plain words what went wrong, and what to do about it.
func explain(text *messages.Catalogue, err error) string {
	if errors.Is(err, errNoBackup) {
		return text.Get("stick.no-backup")
	}
	if errors.Is(err, errClassStick) {
		return text.Get("recovery.other-stick")
	}
	if problem, is := errors.AsType[importer.Problem](err); is {
		problem.Detail = ui.Shorten(problem.Detail, longestDetail)
		return text.Get(problem.MessageID(), problem.Placeholders()...)
	}
	if e, is := errors.AsType[*exchange.Error](err); is {
		if e.Reason == exchange.HoldsSheet {
			return text.Get("recovery.on-stick", "File", fileName(e.Path))
		}
		return stickTrouble(text, e.Reason, e.Path)
	}
	if _, is := errors.AsType[*store.Error](err); is {
		return health.Trouble(text, "trouble.card", err)
	}
	if e, is := errors.AsType[*report.Error](err); is {
		if e.Reason == report.Unknown || e.Reason == report.NoPupils {
			return text.Get("trouble.report-" + string(e.Reason))
		}
		if e.Reason == report.NoTest || e.Reason == report.NoSpelling {
			return text.Get("print." + string(e.Reason))
		}
		onStick := map[report.Reason]store.Reason{report.Full: store.Full, report.ReadOnly: store.ReadOnly, report.NoFolder: store.Gone}
		return stickTrouble(text, onStick[e.Reason], e.Path)
	}
	if e, is := errors.AsType[*systemd.Error](err); is {
		return text.Get("trouble."+string(e.Reason), "File", fileName(e.File), "Found", e.Found, "Needed", e.Needed)
	}
	return text.Get("trouble.unexpected", "Detail", ui.Shorten(err.Error(), longestDetail))
}

func stickTrouble(text *messages.Catalogue, reason store.Reason, path string) string {
	if !text.Has("trouble.stick-" + string(reason)) {
		reason = store.Failed
	}
	return text.Get("trouble.stick-"+string(reason), "File", fileName(path))
}

// warnings returns an importer's problems as lines of a preview.
func warnings(text *messages.Catalogue, problems []importer.Problem) (entries []form.Entry) {
	for _, problem := range problems {
		entries = append(entries, form.Entry{Sign: "!", Warning: true, Text: explain(text, problem)})
	}
	return entries
}

// fileName returns the last part of a path, fit to be shown.
func fileName(path string) string { return printable(filepath.Base(path)) }

// printable replaces escape codes and other control characters, which a name on a stick may hold.
func printable(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == unicode.ReplacementChar {
			return '?'
		}
		return r
	}, norm.NFC.String(name))
}
