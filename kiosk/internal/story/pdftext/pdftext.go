// Package pdftext lets tests read the words of Keyreef's own PDFs, with no other program.
package pdftext

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/require"
)

var (
	pdfStream = regexp.MustCompile(`(?s)stream\n(.*?)\nendstream`)
	pdfText   = regexp.MustCompile(`(?s)Td \(((?:\\.|[^\\)])*)\) ?Tj`)
	pdfEscape = strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
)

// Of returns what a PDF says, with a space after each piece of text.
func Of(t testing.TB, pdf []byte) string {
	var units []uint16
	for _, stream := range pdfStream.FindAllSubmatch(pdf, -1) {
		if packed, err := zlib.NewReader(bytes.NewReader(stream[1])); err == nil {
			content, _ := io.ReadAll(packed)
			for _, piece := range pdfText.FindAllSubmatch(content, -1) {
				for text := pdfEscape.Replace(string(piece[1])) + "\x00 "; len(text) > 1; text = text[2:] {
					units = append(units, uint16(text[0])<<8|uint16(text[1]))
				}
			}
		}
	}
	require.NotEmpty(t, units)
	return string(utf16.Decode(units))
}
