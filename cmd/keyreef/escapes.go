package main

import (
	"io"
	"os"
	"unicode"

	"golang.org/x/term"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// withoutEscapes replaces control characters, but not line ends and tabs. A file's
// name, or a name from a stick, could otherwise give orders to the terminal.
func withoutEscapes(w io.Writer) io.Writer {
	return transform.NewWriter(w, runes.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return '?'
		}
		return r
	}))
}

// safeOnTerminal is withoutEscapes for a terminal. A file or a pipe gets every byte as it is.
func safeOnTerminal(w io.Writer) io.Writer {
	if file, is := w.(*os.File); is && term.IsTerminal(int(file.Fd())) {
		return withoutEscapes(w)
	}
	return w
}
