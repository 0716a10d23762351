package importer

import (
	"bytes"
	"errors"
	"strings"

	"keyreef/profiles/importer/internal/office"
	"keyreef/profiles/importer/internal/texts"
	"keyreef/profiles/importer/internal/xmlwalk"
)

const zipMark = "PK\x03\x04"

// contents is what a file holds: a text, or the sheets of an office document.
type contents struct {
	text     string
	sheets   []office.Sheet
	warnings []Problem
}

// unpack opens a file for either importer. One of a kind that cannot be read is
// refused for the reason given.
func unpack(file File, otherKind Reason) (c contents, err error) {
	switch kind := documentKind(file); {
	case len(file.Data) > mostBytes:
		return c, tooLarge()
	case kind != "" && isLocked(file.Data):
		return c, Problem{Reason: Locked}
	case bytes.HasPrefix(file.Data, []byte(zipMark)):
		c.sheets, err = office.Read(file.Data, office.Limits{Bytes: mostUnzipped, Rows: mostRows, Cells: mostCells})
		if errors.Is(err, office.ErrOtherKind) {
			return c, Problem{Reason: otherKind, Detail: kind}
		}
		return c, asProblem(err)
	case kind != "":
		return c, Problem{Reason: otherKind, Detail: kind}
	}
	c.text, c.warnings, err = decode(file.Data)
	return c, err
}

// lines returns the text, or the sheets' rows as lines.
func (c contents) lines() string {
	var lines strings.Builder
	for _, sheet := range c.sheets {
		for _, row := range sheet.Rows {
			lines.WriteString(strings.Join(row.Cells, " ") + "\n")
		}
	}
	return c.text + lines.String()
}

// asProblem words an error of the packages below.
func asProblem(err error) error {
	if damage, ok := errors.AsType[xmlwalk.Error](err); ok {
		return Problem{Reason: Damaged, Line: damage.Line}
	}
	switch _, worded := errors.AsType[Problem](err); {
	case err == nil || worded:
		return err
	case errors.Is(err, office.ErrLocked):
		return Problem{Reason: Locked}
	case errors.Is(err, office.ErrTooLarge):
		return Problem{Reason: TooLargeUnzipped}
	case errors.Is(err, office.ErrTooManyRows):
		return tooManyRows()
	case errors.Is(err, office.ErrTooManyCells):
		return Problem{Reason: TooManyCells, Count: mostCells}
	}
	return Problem{Reason: Damaged}
}

// documentKind names a file that is no plain text, or is "".
func documentKind(file File) string {
	kind := strings.TrimPrefix(extension(file.Name), ".")
	starts := func(mark string) bool { return bytes.HasPrefix(file.Data, []byte(mark)) }
	switch {
	case starts(zipMark) && texts.Vocabulary(" pptx odp xlsb numbers pages ").Has(kind):
		return kind
	case starts(zipMark):
		return "zip"
	case starts("\xD0\xCF\x11\xE0"):
		return "xls, doc"
	case starts("%PDF-"):
		return "PDF"
	case starts(`{\rtf`):
		return "RTF"
	}
	return ""
}

// isLocked finds the stream that Office, or LibreOffice, wraps an encrypted file in.
func isLocked(data []byte) bool {
	return bytes.Contains(data, []byte(strings.Join(strings.Split("EncryptedPackage", ""), "\x00"))) ||
		bytes.Contains(sample(data), []byte("encrypted-package"))
}

// isMarkup reports whether a text is XML or HTML.
func isMarkup(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "<?xml") || strings.HasPrefix(text, "<") && strings.Contains(text, "</")
}

const markupKind = "HTML, XML"
