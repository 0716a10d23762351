package report

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/messages"
	"keyreef/profiles"
)

func TestWhatGoesHomeIsInTheChildsLanguageAndTheRestInTheClasss(t *testing.T) {
	const language, layout = "uk", "ua"
	s, _ := smallTerm("de")
	ada := s.School.Pupils(s.class)[0].ID
	s.School.SetSupport(ada, profiles.Support{Language: language, Layout: layout})
	text := func(file File, err error) string {
		require.NoError(t, err)
		return textOf(t, file)
	}
	own, german := messages.For(language), messages.For("de")
	parents := text(s.ParentPages(s.class))
	assert.Contains(t, parents, own.Get("parents.title"))
	assert.Contains(t, parents, german.Get("parents.title"))
	assert.Contains(t, text(s.Certificates(ada)), own.Get("report.certificate"))
	page := text(s.Pages(ada))
	assert.Contains(t, page, german.Get("report.heat-map"))
	assert.Contains(t, page, own.Get("common.language"))

	file, err := s.Class(s.class, JSON)
	require.NoError(t, err)
	assert.Contains(t, string(file.Data), `"own_language": "`+language+`"`)
	assert.Contains(t, string(file.Data), `"own_layout": "`+layout+`"`)
}
