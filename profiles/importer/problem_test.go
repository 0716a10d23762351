package importer

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func reasonOf(err error) Reason {
	problem, _ := errors.AsType[Problem](err)
	return problem.Reason
}

func TestEveryReasonHasItsMessageInEveryLanguage(t *testing.T) {
	source, err := os.ReadFile("problem.go")
	require.NoError(t, err)
	reasons := regexp.MustCompile(`Reason = "(.+)"`).FindAllStringSubmatch(string(source), -1)
	require.Len(t, english(), len(reasons))
	for _, language := range []string{"en", "de", "fr", "es"} {
		var messages map[string]string
		_, err := toml.DecodeFile(filepath.Join("../../kiosk/internal/messages/catalogue", language, "importer.toml"), &messages)
		require.NoError(t, err)
		assert.Len(t, messages, len(reasons), language)
		for _, match := range reasons {
			assert.NotEmpty(t, messages[match[1]], "%s lacks %s", language, match[1])
			if language == "en" {
				assert.Equal(t, messages[match[1]], english()[Reason(match[1])])
			}
		}
	}
}

func TestAProblemKeepsTheFilesTextAsText(t *testing.T) {
	problem := Problem{Reason: SameName, Line: 5, Count: 2, Detail: "{{.Line}} %d"}
	assert.EqualError(t, problem, "Lines 2 and 5 both say '{{.Line}} %d'. They count as two children.")
	assert.Equal(t, "importer.same-name", problem.MessageID())
}
