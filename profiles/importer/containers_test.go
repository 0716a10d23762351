package importer

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"html"
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

func odsFile(t require.TestingT, method uint16, body string) []byte {
	return zipped(t, method, map[string]string{
		"mimetype": "application/vnd.oasis.opendocument.spreadsheet",
		"content.xml": `<office:document-content><style:style style:name="off"><style:table-properties table:display="false"/></style:style>` +
			"<office:body><office:spreadsheet>" + body + "</office:spreadsheet></office:body></office:document-content>",
	})
}

func packageWith(main string, parts map[string]string) map[string]string {
	all := map[string]string{"_rels/.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
		`<Relationship Id="m" Type="` + relationships + `/officeDocument" Target="` + main + `"/></Relationships>`}
	maps.Copy(all, parts)
	return all
}

const relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

func docxFile(t require.TestingT, method uint16, body string) []byte {
	return zipped(t, method, packageWith("word/document.xml", map[string]string{"word/document.xml": "<w:document><w:body>" + body + "</w:body></w:document>"}))
}

func paragraph(properties, text string) string {
	return "<w:p><w:pPr>" + properties + "</w:pPr><w:r><w:t>" + html.EscapeString(text) + "</w:t></w:r></w:p>"
}

func markup(rows [][]string, row string, cell func(string) string) string {
	var all strings.Builder
	for _, cells := range rows {
		all.WriteString("<" + row + ">")
		for _, text := range cells {
			all.WriteString(cell(text))
		}
		all.WriteString("</" + row + ">")
	}
	return all.String()
}

var containers = []string{"csv", "semicolons.csv", "tsv", "xlsx", "ods", "docx"}

// saveAs writes a table as one of the containers.
func saveAs(t require.TestingT, container string, rows [][]string) File {
	file := File{Name: "made up." + container}
	switch container {
	case "xlsx":
		book := excelize.NewFile()
		for i, cells := range rows {
			require.NoError(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &cells))
		}
		file.Data = saved(t, book)
	case "ods":
		file.Data = odsFile(t, zip.Deflate, `<table:table table:name="Sheet1">`+markup(rows, "table:table-row", func(text string) string {
			return "<table:table-cell><text:p>" + html.EscapeString(text) + "</text:p></table:table-cell>"
		})+"</table:table>")
	case "docx":
		file.Data = docxFile(t, zip.Deflate, "<w:tbl>"+markup(rows, "w:tr", func(text string) string { return "<w:tc>" + paragraph("", text) + "</w:tc>" })+"</w:tbl>")
	default:
		var text bytes.Buffer
		writer, width := csv.NewWriter(&text), 0
		writer.Comma = map[string]rune{"csv": ',', "semicolons.csv": ';', "tsv": '\t'}[container]
		for _, cells := range rows {
			width = max(width, len(cells))
		}
		for _, cells := range rows { // a spreadsheet fills up its rows
			require.NoError(t, writer.Write(append(cells[:len(cells):len(cells)], make([]string, width-len(cells))...)))
		}
		writer.Flush()
		file.Data = text.Bytes()
	}
	return file
}

const odsSample = `<table:table table:name="Old" table:style-name="off"><table:table-row><table:table-cell><text:p>Eva</text:p></table:table-cell></table:table-row></table:table>
<table:table table:name="Now"><table:table-row table:number-rows-repeated="2"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>
<table:table-row><table:table-cell table:number-rows-spanned="2"><text:p>2b</text:p></table:table-cell><table:table-cell table:number-columns-repeated="2"/>
<table:table-cell><office:annotation><text:p>ask</text:p></office:annotation><text:p>Anna<text:s/><text:span>Le</text:span>na</text:p></table:table-cell></table:table-row>
<table:table-row table:visibility="filter"><table:covered-table-cell/>
<table:table-cell table:number-columns-repeated="2" office:value-type="float" office:value="123456789012"><text:p>1.2E+11</text:p></table:table-cell></table:table-row>
<table:table-row table:number-rows-repeated="1048570"><table:table-cell table:number-columns-repeated="16384"/></table:table-row></table:table>`

func TestEveryWayOfWritingAnOpenDocumentCell(t *testing.T) {
	tables, err := ReadTables(File{Data: odsFile(t, zip.Deflate, odsSample)})
	require.NoError(t, err)
	assert.Equal(t, []Table{{Sheet: "Now", Rows: []Row{
		{Line: 3, Cells: []string{"2b", "", "", "Anna Lena"}},
		{Line: 4, Cells: []string{"2b", "123456789012", "123456789012"}, hidden: true},
	}}}, tables)
}

const bulleted = `<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>`

var docxSample = paragraph(`<w:pStyle w:val="berschrift1"/>`, "pond") + paragraph(bulleted, "frog") +
	`<w:p><w:pPr><w:tabs><w:tab w:pos="9"/></w:tabs>` + bulleted + `</w:pPr><w:r><w:t>ne</w:t></w:r><w:del><w:r><w:delText>s</w:delText></w:r></w:del>` +
	`<w:ins><w:r><w:t>wt</w:t><w:br/><w:t>reed</w:t></w:r></w:ins></w:p>` + paragraph("", "") +
	paragraph("", "In the wood") + paragraph(bulleted, "owl") + paragraph("", "Please practise at home.")

func TestTextDocuments(t *testing.T) {
	const want = "pond: frog, newt, reed | In the wood: owl"
	assert.Equal(t, want, listsIn(t, File{"a.docx", docxFile(t, zip.Deflate, docxSample)}))
	odt := zipped(t, zip.Store, map[string]string{"content.xml": `<office:document-content><office:body><office:text><text:h>pond</text:h>
<text:p>frog</text:p><text:p>newt<text:line-break/>reed</text:p><text:h>In the wood</text:h><text:p>owl</text:p></office:text></office:body></office:document-content>`})
	assert.Equal(t, want, listsIn(t, File{"a.odt", odt}))
}

func TestEachSheetOfWordsIsAList(t *testing.T) {
	book := spreadsheet(t, "Week 1", "Word\nknee\nknot\nknife", "Week 2", "Word\nwrap\nwren\nwreck")
	assert.Equal(t, "Week 1: knee, knot, knife | Week 2: wrap, wren, wreck", listsIn(t, File{"term.xlsx", saved(t, book)}))
}
