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

// With KEYREEF_PICTURES set to a folder, the PDFs and workbooks stay there to be looked at.
func TestPopplerReadsEveryNameWholeAndInsideTheMargins(t *testing.T) {
	folder := cmp.Or(os.Getenv("KEYREEF_PICTURES"), t.TempDir())
	unbroken := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for _, language := range messages.Languages() {
		s := crowded(t, language, 120)
		s.addTerm()
		files := s.termPDFs(t)
		if s.Station.LetterPaper = language == "es"; s.Station.LetterPaper { // it is the same page, smaller
			for kind, file := range s.termPDFs(t) {
				files[kind+"-letter"] = file
			}
		}
		book, err := s.Class(s.class, XLSX)
		require.NoError(t, err)
		require.NoError(t, book.SaveAs(filepath.Join(folder, language+".xlsx")))
		for kind, file := range files {
			path, sheet := filepath.Join(folder, language+"-"+kind+".pdf"), paper.A4
			if strings.HasSuffix(kind, "-letter") {
				sheet = paper.Letter
			}
			require.NoError(t, file.SaveAs(path))
			assert.Regexp(t, `(?s)TrueType +Identity-H +yes`, poppler(t, "pdffonts", path), "the font is embedded")

			text := unbroken(poppler(t, "pdftotext", "-raw", path, "-"))
			for _, pupil := range s.School.Pupils(s.class) {
				named := strings.Contains(text, unbroken(paper.Clean(pupil.FullName())))
				assert.Equal(t, !strings.HasPrefix(kind, "head"), named, "%s in %s", pupil.FullName(), path)
			}
			for _, flaw := range []string{regexp.QuoteMeta(messages.Missing) + `[a-z-]+\.[a-z]`, "…", "\ufffd", "<novalue>"} {
				assert.Empty(t, regexp.MustCompile(flaw).FindString(text), path)
			}
			for _, word := range wordBox.FindAllStringSubmatch(poppler(t, "pdftotext", "-bbox", path, "-"), -1) {
				for i, size := range []float64{sheet.W, sheet.H, sheet.W, sheet.H} {
					points, err := strconv.ParseFloat(word[i+1], 64)
					require.NoError(t, err)
					require.InDelta(t, size/2, points*25.4/72, size/2-10, "%q in %s", word[5], path)
				}
			}
		}
	}
}
