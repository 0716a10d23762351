package teacher

import (
	"context"

	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// healthCheck shows what keyreef doctor finds, and how the last update went.
type healthCheck struct {
	dialog
	host    *systemd.Host
	version string
}

func newHealthCheck(o Office) healthCheck { return healthCheck{o.dialog(), o.Host, o.Version} }

func (h healthCheck) run() {
	text := h.desk.Text
	title := text.Get("machine.health")
	await(h.busy(title), func(_ context.Context, s *store.Store) ([]form.Entry, error) {
		return h.findings(text, s), nil
	}, func(entries []form.Entry) {
		h.desk.Push(&form.Document{Desk: h.desk, Title: title, Intro: text.Get("machine.version", "Version", h.version), Entries: entries})
	})
}

// findings runs off the event loop.
func (h healthCheck) findings(text *messages.Catalogue, s *store.Store) []form.Entry {
	entries := checkEntries(health.Examine(text, health.Subject{Host: h.host, Store: s}))
	switch outcome, updated := h.host.LastUpdate(); {
	case outcome.FellBack:
		entries = append(entries, form.Entry{Sign: "!", Warning: true, Text: text.Get("machine.fell-back", "Version", outcome.Version)})
	case updated:
		entries = append(entries, form.Entry{Sign: "✓", Text: text.Get("machine.updated", "Version", outcome.Version)})
	}
	return entries
}

func checkEntries(checks []health.Check) (entries []form.Entry) {
	signs := map[health.State]string{health.Good: "✓", health.Note: "•", health.Fault: "!"}
	for _, check := range checks {
		entries = append(entries, form.Entry{Sign: signs[check.State], Warning: check.State == health.Fault, Text: check.Name + " – " + check.Detail})
	}
	return entries
}
