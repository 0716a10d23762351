package importer

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLoadSaysWhatIsWrong(t *testing.T) {
	folder := t.TempDir()
	huge := filepath.Join(folder, "huge.csv")
	require.NoError(t, os.WriteFile(huge, nil, 0o600))
	require.NoError(t, os.Truncate(huge, mostBytes+1))
	for path, want := range map[string]Reason{huge: TooLarge, folder: Unreadable, huge + "x": NotFound} {
		_, err := Load(path)
		assert.Equal(t, want, reasonOf(err))
	}
}

func TestOtherKindsOfFileAreNamed(t *testing.T) {
	for kind, file := range map[string]File{
		"PDF":       {"a.csv", []byte("%PDF-1.7")},
		"RTF":       {"a.txt", []byte(`{\rtf1 Mia}`)},
		"xls, doc":  {"a.xls", []byte("\xD0\xCF\x11\xE0")},
		"HTML, XML": {"a.xls", []byte("<table><tr><td>Mia</td></tr></table>")},
		"pptx":      {"a.pptx", zipped(t, zip.Store, packageWith("ppt/presentation.xml", nil))},
		"zip":       {"a.xlsx", zipped(t, zip.Store, map[string]string{"a.csv": "Mia"})},
	} {
		_, err := ReadTables(file)
		assert.Equal(t, Problem{Reason: NotATable, Detail: kind}, err)
		_, err = ReadLists(file, ListOptions{Layout: keyboard(t, "us")})
		assert.Equal(t, Problem{Reason: NotAList, Detail: kind}, err)
	}
	checkRosters(t, "2b", map[string]string{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x10": "refused: not-text"})
}

func TestThePickerPassesOverClutter(t *testing.T) {
	assert.True(t, MayBeRoster("stick/2b.XLSX"))
	assert.True(t, MayBeList("course.typ"))
	for _, name := range []string{"stick/._2b.csv", "~$2b.xlsx", "photo.jpg"} {
		assert.False(t, MayBeRoster(name) || MayBeList(name), name)
	}
}

type oversized struct {
	name string
	data []byte
	want Reason
}

func oversizedRosters(t testing.TB) []oversized {
	sheet := func(method uint16, xml string) []byte { return zipped(t, method, workbookParts("", xml)) }
	bomb := sheet(zip.Deflate, strings.Repeat("<a/>", 2*megabyte))
	// The same bomb, whose directory claims that the sheet is small.
	liar := bytes.Clone(bomb)
	const sizeBeforeName = 22
	binary.LittleEndian.PutUint32(liar[bytes.LastIndex(liar, []byte("xl/a.xml"))-sizeBeforeName:], 1000)
	return []oversized{
		{"bytes", make([]byte, mostBytes+1), TooLarge},
		{"rows", bytes.Repeat([]byte("Mia;Ek\n"), mostRows+1), TooManyRows},
		{"namesakes", bytes.Repeat([]byte("Mia\n"), 61), AllAlike},
		{"empty lines", append(bytes.Repeat([]byte("\n"), 2*mostLines), 'a'), TooManyRows},
		{"columns", []byte("Vorname;Name\n" + strings.Repeat(";", mostCells) + "a"), TooManyCells},
		{"zip bomb", bomb, TooLargeUnzipped},
		{"lying zip bomb", liar, Damaged},
		{"far cells", sheet(zip.Store, "<sheetData>"+strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 200)+"</sheetData>"), TooManyCells},
		{"deep XML", sheet(zip.Store, strings.Repeat("<a>", 100)+strings.Repeat("</a>", 100)), Damaged},
		{"long XML", sheet(zip.Store, strings.Repeat("a", 2*megabyte)), Damaged},
	}
}

func TestTheLimitsHoldForEveryKindOfDocument(t *testing.T) {
	ods := func(row, cell, text string) []byte {
		return odsFile(t, zip.Deflate, "<table:table><table:table-row "+row+"><table:table-cell "+cell+"><text:p>"+text+
			"</text:p></table:table-cell></table:table-row></table:table>")
	}
	long := strings.Repeat("a", megabyte/2)
	for _, c := range []oversized{
		{"ods rows", ods(`table:number-rows-repeated="999999999"`, "", "Mia"), TooManyRows},
		{"ods cells", ods(`table:number-rows-repeated="400"`, `table:number-columns-repeated="16384"`, "Mia"), TooManyCells},
		{"ods text", ods("", `table:number-columns-repeated="1000"`, long), TooLargeUnzipped},
		{"ods bomb", odsFile(t, zip.Deflate, strings.Repeat("<a/>", megabyte)), TooLargeUnzipped},
		{"ods cut short", odsFile(t, zip.Store, "<table:table>"), Damaged},
		{"ods password", zipped(t, zip.Store, map[string]string{"content.xml": "?", "META-INF/manifest.xml": "<m><manifest:encryption-data/></m>"}), Locked},
		{"docx rows", docxFile(t, zip.Store, "<w:p><w:r>"+strings.Repeat("<w:t>a</w:t><w:br/>", mostRows+1)+"</w:r></w:p>"), TooManyRows},
		{"docx bomb", docxFile(t, zip.Deflate, strings.Repeat("<a/>", megabyte)), TooLargeUnzipped},
		{"docx cut short", docxFile(t, zip.Store, "<w:p>"), Damaged},
		{"xlsx text", zipped(t, zip.Store, workbookParts("<si><t>"+long+"</t></si>",
			"<sheetData><row>"+strings.Repeat(`<c t="s"><v>0</v></c>`, 1000)+"</row></sheetData>")), TooLargeUnzipped},
	} {
		_, err := ReadTables(File{Data: c.data})
		assert.Equal(t, c.want, reasonOf(err), c.name)
		_, err = ReadLists(File{Data: c.data}, ListOptions{Layout: keyboard(t, "us")})
		assert.Equal(t, c.want, reasonOf(err), c.name)
	}
}

func TestOversizedRostersAreRefused(t *testing.T) {
	for _, c := range oversizedRosters(t) {
		_, err := readRoster(c.data, "2b")
		assert.Equal(t, c.want, reasonOf(err), c.name)
	}
}

func TestOversizedListsAreRefused(t *testing.T) {
	for _, c := range []oversized{
		{"bytes", make([]byte, mostBytes+1), TooLarge},
		{"lines", bytes.Repeat([]byte("cat\n"), mostRows+1), TooManyRows},
		{"one line", bytes.Repeat([]byte("cat "), 4*megabyte), TooManyRows},
		{"lessons", bytes.Repeat([]byte("B:a\nD:a\nB:b\nD:b\n"), mostLists), TooManyLists},
	} {
		_, err := ReadLists(File{Data: c.data}, ListOptions{Layout: keyboard(t, "us")})
		assert.Equal(t, c.want, reasonOf(err), c.name)
	}
}

func BenchmarkRefusal(b *testing.B) {
	for _, c := range oversizedRosters(b) {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				_, err := readRoster(c.data, "2b")
				require.Error(b, err)
			}
		})
	}
}
