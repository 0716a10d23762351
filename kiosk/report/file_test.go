package report

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestFileNamesStayInsideTheFolder(t *testing.T) {
	assert.Equal(t, "Keyreef-etc-3a-Łucja-B.pdf", safeName(PDF, "../../etc/3a", "", "Łucja B."))
	assert.Equal(t, "Keyreef-CON.csv", safeName(CSV, `CON:\*?`))
	assert.Less(t, len(safeName(JSON, strings.Repeat("语", 500), strings.Repeat("é", 500), strings.Repeat("x", 500))), 255)
	rapid.Check(t, func(t *rapid.T) {
		name := safeName(PDF, rapid.String().Draw(t, "class"), rapid.String().Draw(t, "child"))
		assert.True(t, filepath.IsLocal(name) && utf8.ValidString(name), name)
		assert.NotRegexp(t, `[\x00-\x20/\\:*?"<>|]`, name)
	})
}

func contents(t *testing.T, folder string) map[string]string {
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(folder, entry.Name())) // a folder reads as empty
		files[entry.Name()] = string(data)
	}
	return files
}

func TestSavingNeverWritesIntoTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path, err := File{Name: "a.csv", Data: []byte("old")}.Save(folder)
	require.NoError(t, err)
	require.NoError(t, os.Link(path, filepath.Join(folder, "witness")))
	require.NoError(t, os.Symlink(path, filepath.Join(folder, "link")))
	require.NoError(t, File{Data: []byte("new")}.SaveAs(filepath.Join(folder, "link")))
	assert.Equal(t, map[string]string{"a.csv": "new", "link": "new", "witness": "old"}, contents(t, folder))
}

func TestSavingIntoAFolderNeverReplacesAnything(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(folder, "a-2.pdf"), 0o700))
	require.NoError(t, os.Symlink("nowhere", filepath.Join(folder, "a-3.pdf")))
	for _, save := range [][2]string{{"autumn", "a.pdf"}, {"winter", "a-4.pdf"}} {
		path, err := File{Name: "a.pdf", Data: []byte(save[0])}.Save(folder)
		require.NoError(t, err)
		assert.Equal(t, filepath.Join(folder, save[1]), path)
	}
	assert.Equal(t, map[string]string{"a.pdf": "autumn", "a-2.pdf": "", "a-3.pdf": "", "a-4.pdf": "winter"}, contents(t, folder))
}

func TestAFailedSaveNamesTheFileAndLeavesNothing(t *testing.T) {
	folder, file := t.TempDir(), File{Name: "a.pdf", Data: []byte("new")}
	path, err := file.Save(filepath.Join(folder, "pulled"))
	assert.Equal(t, NoFolder, reasonOf(t, err))
	assert.ErrorContains(t, err, path)

	assert.Equal(t, WriteFailed, reasonOf(t, file.SaveAs(folder)))
	assert.Equal(t, map[string]string{}, contents(t, folder))

	for cause, reason := range map[syscall.Errno]Reason{syscall.ENOSPC: Full, syscall.EROFS: ReadOnly, syscall.EIO: WriteFailed} {
		assert.Equal(t, reason, reasonOf(t, saveError(path, &fs.PathError{Err: cause})))
	}
}
