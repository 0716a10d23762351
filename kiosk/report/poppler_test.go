//go:build reference

package report

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/report/internal/paper"
)

// poppler runs one of poppler-utils, which must find nothing to complain of.
func poppler(t *testing.T, tool string, arguments ...string) string {
	var complaints strings.Builder
	command := exec.Command(tool, arguments...)
	command.Stderr = &complaints
	out, err := command.Output()
	require.NoError(t, err)
	require.Empty(t, complaints.String())
	return string(out)
}

var wordBox = regexp.MustCompile(`xMin="([-\d.]+)" yMin="([-\d.]+)" xMax="([-\d.]+)" yMax="([-\d.]+)">([^<]*)`)

// With KEYREEF_PICTURES set to a folder, the PDFs stay there to be looked at.
func TestPopplerReadsEveryNameWholeAndInsideTheMargins(t *testing.T) {
	folder := cmp.Or(os.Getenv("KEYREEF_PICTURES"), t.TempDir())
	unbroken := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for _, language := range messages.Languages() {
		s := crowded(t, language, 300)
		for kind, file := range s.pdfs(t) {
			path := filepath.Join(folder, language+"-"+kind+".pdf")
			require.NoError(t, file.SaveAs(path))
			assert.Regexp(t, `(?s)TrueType +Identity-H +yes`, poppler(t, "pdffonts", path), "the font is embedded")

			text := unbroken(poppler(t, "pdftotext", "-raw", path, "-"))
			for _, pupil := range s.School.Pupils(s.class) {
				assert.True(t, strings.Contains(text, unbroken(paper.Clean(pupil.FullName()))), "%s lacks %s", path, pupil.FullName())
			}
			for _, flaw := range []string{regexp.QuoteMeta(messages.Missing) + `[a-z-]+\.[a-z]`, "…", "\ufffd", "<novalue>"} {
				assert.Empty(t, regexp.MustCompile(flaw).FindString(text), path)
			}
			for _, word := range wordBox.FindAllStringSubmatch(poppler(t, "pdftotext", "-bbox", path, "-"), -1) {
				for i, size := range []float64{paper.Width, paper.Height, paper.Width, paper.Height} {
					points, err := strconv.ParseFloat(word[i+1], 64)
					require.NoError(t, err)
					require.InDelta(t, size/2, points*25.4/72, size/2-10, "%q in %s", word[5], path)
				}
			}
		}
	}
}
