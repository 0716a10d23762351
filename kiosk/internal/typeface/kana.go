package typeface

import (
	_ "embed" // Klee
	"sync"

	"golang.org/x/image/font/sfnt"

	"keyreef/kiosk/internal/vector"
)

// Klee One's kana have the shapes that Japanese children learn to write. Its licence is klee/OFL.txt.
//
//go:embed klee/KleeOne-SemiBold-kana.ttf
var kleeFile []byte

var klee = sync.OnceValue(func() *font {
	glyphs, err := sfnt.Parse(kleeFile)
	if err != nil {
		panic(err) // The file is embedded, so its test would fail too.
	}
	return &font{glyphs: glyphs}
})

var models vector.Cache[rune, *Line]

// Model returns a letter as it is taught. Unlike Letter's, its kana need no font of the system.
func Model(r rune) *Line {
	if !klee().has(r) {
		return Letter(r)
	}
	return models.Get(r, func() *Line {
		g := klee().glyph(r)
		line := &Line{Width: g.advance(), Complete: true, glyphs: []placed{{glyph: g}}}
		line.ink = sync.OnceValues(func() (least, most vector.Point) { return line.Outline().Bounds() })
		return line
	})
}
