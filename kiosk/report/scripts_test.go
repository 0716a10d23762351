//go:build reference

package report

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// It needs the Noto fonts. With KEYREEF_PICTURES set to a folder, the PDFs stay there.
func TestNamesInOtherScriptsAreInEveryPDF(t *testing.T) {
	folder := cmp.Or(os.Getenv("KEYREEF_PICTURES"), t.TempDir())
	s := emptyClass("3b", "en")
	names := [][2]string{{"محمد", "عبد الله"}, {"נועה", "כהן"}, {"Αλέξης", "Νικολάου"}, {"प्रिया", "क्षत्रिय"}, {"美咲", "王"}, {"ليلى", "Kelp"}}
	for _, name := range names {
		s.typeLesson(s.School.AddPupil(s.class, name[0], name[1], "").ID, "f j", "f j")
	}
	for kind, file := range s.pdfs(t) {
		assert.Empty(t, file.Unprintable, kind)
		path := filepath.Join(folder, "scripts-"+kind+".pdf")
		require.NoError(t, file.SaveAs(path))
		text := poppler(t, "pdftotext", "-raw", path, "-")
		for _, name := range names {
			backwards := []rune(name[0]) // poppler turns round what runs to the left
			slices.Reverse(backwards)
			assert.True(t, strings.Contains(text, name[0]) || strings.Contains(text, string(backwards)), "%s lacks %s", path, name[0])
		}
		assert.NotContains(t, text, "\ufffd")
	}
}
