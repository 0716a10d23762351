// Package xmlwalk reads XML of any size in a little memory.
package xmlwalk

import (
	"bufio"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
)

// Element is an XML element that has just ended. Names have no namespace.
type Element struct {
	Name   string
	Parent *Element // the root's has no name
	Text   []byte   // without that of its children
	Line   int      // where its content starts

	attributes []xml.Attr
	depth      int
}

// Attribute returns an attribute's value, or "".
func (e *Element) Attribute(name string) string {
	if at := slices.IndexFunc(e.attributes, func(a xml.Attr) bool { return a.Name.Local == name }); at >= 0 {
		return e.attributes[at].Value
	}
	return ""
}

// Is reports whether the element and its parent have these names.
func (e *Element) Is(parent, name string) bool { return e.Name == name && e.Parent.Name == parent }

// Within reports whether the element lies in one of these, at any depth.
func (e *Element) Within(names ...string) bool {
	for above := e.Parent; above != nil; above = above.Parent {
		if slices.Contains(names, above.Name) {
			return true
		}
	}
	return false
}

// Error says where a document stops being XML, or passes the bounds of Walk.
type Error struct{ Line int }

func (e Error) Error() string { return fmt.Sprintf("damaged XML in line %d", e.Line) }

// Walk visits each element after its children. It keeps only the open ones,
// and bounds their depth and size, so no document can fill the memory.
func Walk(source io.Reader, visit func(*Element) error) error {
	const deepest, longest = 64, 1 << 20
	limited := &io.LimitedReader{R: source}
	decoder := xml.NewDecoder(bufio.NewReader(limited))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for open := new(Element); ; {
		limited.N = longest
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		switch {
		case limited.N == 0 || open.depth > deepest || len(open.Text) > 8*longest || len(open.attributes) > 1000:
			return Error{line}
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return Error{line}
		}
		switch token := token.(type) {
		case xml.StartElement:
			open = &Element{Name: token.Name.Local, Parent: open, attributes: token.Attr, Line: line, depth: open.depth + 1}
		case xml.CharData:
			open.Text = append(open.Text, token...)
		case xml.EndElement:
			if err := visit(open); err != nil {
				return err
			}
			open = open.Parent
		}
	}
}
