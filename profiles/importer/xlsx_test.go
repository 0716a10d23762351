package importer

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

// spreadsheet has another program write sheets, given as pairs of a name and
// rows with cells between semicolons.
func spreadsheet(t *testing.T, sheets ...string) *excelize.File {
	book := excelize.NewFile()
	for i := 0; i < len(sheets); i += 2 {
		_, err := book.NewSheet(sheets[i])
		require.NoError(t, err)
		for line, text := range strings.Split(sheets[i+1], "\n") {
			cells := strings.Split(text, ";")
			require.NoError(t, book.SetSheetRow(sheets[i], fmt.Sprint("B", line+2), &cells))
		}
	}
	return book
}

func saved(t require.TestingT, book *excelize.File, options ...excelize.Options) []byte {
	var data bytes.Buffer
	require.NoError(t, book.Write(&data, options...))
	return data.Bytes()
}

func zipped(t require.TestingT, method uint16, parts map[string]string) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, content := range parts {
		part, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: method})
		require.NoError(t, err)
		_, err = part.Write([]byte(content))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return data.Bytes()
}

// workbookParts has none of the usual file names.
func workbookParts(shared, sheet string) map[string]string {
	const space = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="` + relationships + `"`
	return packageWith("xl/workbook.xml", map[string]string{
		"xl/workbook.xml": `<workbook` + space + `><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
			`<Relationship Id="a" Type="x/worksheet" Target="/xl/a.xml"/><Relationship Id="s" Type="x/sharedStrings" Target="s.xml"/></Relationships>`,
		"xl/s.xml": "<sst" + space + ">" + shared + "</sst>",
		"xl/a.xml": "<worksheet" + space + ">" + sheet + "</worksheet>",
	})
}

const (
	sharedSample = `<si><r><t>Mi</t></r><r><t>a_x000D_</t></r><rPh><t>mee-ah</t></rPh></si>`
	sheetSample  = `<sheetData><x:row><c t="inlineStr"><is><t>Vorname</t></is></c><c t="str"><f>A9</f><v>Name</v></c></x:row>` +
		`<row r="4"><c r="A4" t="s"><v>0</v></c><c r="B4" t="e"><v>#REF!</v></c></row></sheetData><mergeCell ref="A1:B1"/>`
)

func TestEveryWayOfWritingACell(t *testing.T) {
	tables, err := ReadTables(File{Data: zipped(t, zip.Deflate, workbookParts(sharedSample, sheetSample))})
	require.NoError(t, err)
	assert.Equal(t, []Table{{Sheet: "A", Rows: []Row{{Line: 1, Cells: []string{"Vorname", "Name"}}, {Line: 4, Cells: []string{"Mia"}}}}}, tables)
}

func TestTheClassIsFoundAmongSheets(t *testing.T) {
	for want, sheets := range map[string][]string{
		"Zoë/Weiß":               {"Notes", "Ask the office", "Pupils", "Klassenliste\nVorname;Nachname\nZoë;Weiß"},
		"Mia/":                   {"2a", "Vorname\nOle", "Klasse 2b", "Vorname\nMia"},
		"Ava/":                   {"Jahrgang 1", "Vorname;Klasse\nOle;1b", "Jahrgang 2", "Vorname;Klasse\nAva;2b"},
		"Ida/Ek":                 {"Import", "Vorname,Nachname\nIda,Ek"},
		"Ole/, !other-sheets":    {"Tabelle1", "Vorname\nOle", "Tabelle2", "Vorname\nMia"},
		"refused: no-such-class": {"3a", "Vorname\nOle", "3b", "Vorname\nMia"},
		"refused: empty":         nil,
	} {
		assert.Equal(t, want, outcome(readRoster(saved(t, spreadsheet(t, sheets...)), "2b")))
	}
}

func TestMergedAndHiddenPartsOfAWorkbook(t *testing.T) {
	book := spreadsheet(t, "Old", "Vorname\nEva", "Now", "Klasse;Vorname\n2b;Mia\n;Ava\n2a;Ole")
	require.NoError(t, book.SetSheetVisible("Old", false))
	require.NoError(t, book.MergeCell("Now", "B3", "B4"))
	require.NoError(t, book.SetRowVisible("Now", 4, false))
	assert.Equal(t, "Mia/, Ava/, !hidden-row", outcome(readRoster(saved(t, book), "2b")))
}

func TestBrokenWorkbooksAreRefused(t *testing.T) {
	whole := saved(t, spreadsheet(t, "A", "Vorname\nMia"))
	stored := zipped(t, zip.Store, workbookParts(sharedSample, sheetSample))
	checkRosters(t, "2b", map[string]string{
		string(whole[:len(whole)/2]):                                                        "refused: damaged",
		strings.Replace(string(stored), "<t>Mi", "<t>Mo", 1):                                "refused: damaged",
		string(zipped(t, zip.Store, workbookParts("", sheetSample))):                        "refused: damaged",
		string(saved(t, spreadsheet(t, "A", "Mia"), excelize.Options{Password: "made up"})): "refused: locked",
	})
}
