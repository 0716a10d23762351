package teacher

import (
	"strconv"

	"keyreef/input"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles/importer"
)

// switchable is a preview that the space bar turns into its other reading.
type switchable struct {
	*form.Document
	switched func()
}

func (s *switchable) Update(e ui.Event) {
	if e.Is(input.KeySpace) && !e.Repeat {
		s.switched()
		return
	}
	s.Document.Update(e)
}

// leftOut returns a file's skipped lines as lines of a preview.
func leftOut(text *messages.Catalogue, skipped []importer.Problem) (entries []form.Entry) {
	for _, problem := range skipped {
		entries = append(entries, form.Entry{Sign: "–", Text: text.Get("roster.skipped", "Line", strconv.Itoa(problem.Line), "Why", explain(text, problem))})
	}
	return entries
}
