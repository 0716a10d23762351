package importer

import (
	"bufio"
	"encoding/xml"
	"errors"
	"io"
	"slices"
)

// element is an XML element that has just ended.
type element struct {
	name       string
	parent     *element
	attributes []xml.Attr
	text       []byte
	line       int // where its content starts
	depth      int
}

func (e *element) attribute(name string) string {
	if at := slices.IndexFunc(e.attributes, func(a xml.Attr) bool { return a.Name.Local == name }); at >= 0 {
		return e.attributes[at].Value
	}
	return ""
}

func (e *element) is(parent, name string) bool { return e.name == name && e.parent.name == parent }

// walkXML visits each element after its children. It keeps only the open ones,
// and bounds their depth and size, so no document can fill the memory.
func walkXML(source io.Reader, visit func(*element) error) error {
	const deepest, longest = 64, megabyte
	limited := &io.LimitedReader{R: source}
	decoder := xml.NewDecoder(bufio.NewReader(limited))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for open := new(element); ; {
		limited.N = longest
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		switch {
		case limited.N == 0 || open.depth > deepest || len(open.text) > 8*longest || len(open.attributes) > 1000:
			return Problem{Reason: Damaged, Line: line}
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return Problem{Reason: Damaged, Line: line}
		}
		switch token := token.(type) {
		case xml.StartElement:
			open = &element{name: token.Name.Local, parent: open, attributes: token.Attr, line: line, depth: open.depth + 1}
		case xml.CharData:
			open.text = append(open.text, token...)
		case xml.EndElement:
			if err := visit(open); err != nil {
				return err
			}
			open = open.parent
		}
	}
}
