package typeface

import (
	"bytes"
	_ "embed" // Andika
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	shapingfont "github.com/go-text/typesetting/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"keyreef/kiosk/internal/vector"
)

//go:embed andika/Andika-Bold.ttf
var andikaFile []byte

// notoFolders are where Debian's fonts-noto-core and fonts-noto-cjk put their files.
var notoFolders = []string{"/usr/share/fonts/truetype/noto", "/usr/share/fonts/opentype/noto"}

const (
	chineseFile = "NotoSansCJK-Regular.ttc"
	// simplifiedChinese is that face's place in the file. It has kana and hangul too.
	simplifiedChinese = 2
	// unitsPerEm is the size at which outlines and advances are read.
	unitsPerEm = 1024
)

// font is a file from which glyphs are read one by one, so that it is never in memory whole.
type font struct {
	glyphs *sfnt.Font
	// rules reads what joining and placing marks takes. It gives nil for a font that needs none.
	rules func() *shapingfont.Face
}

var andika = sync.OnceValue(func() *font {
	glyphs, err := sfnt.Parse(andikaFile)
	if err != nil {
		panic(err) // The file is embedded, so every test of the package would fail too.
	}
	return &font{glyphs, rulesOf(bytes.NewReader(andikaFile))}
})

func rulesOf(file io.ReaderAt) func() *shapingfont.Face {
	return sync.OnceValue(func() *shapingfont.Face {
		face, _ := shapingfont.ParseTTF(io.NewSectionReader(file, 0, 1<<31)) // nil, if it is damaged
		return face
	})
}

// noto holds the system's fonts by file name, with nil for one that is not there.
var noto vector.Cache[string, *font]

// fontFor returns the font that has a character, or nil.
func fontFor(r rune) *font {
	if !unicode.Is(unicode.Greek, r) && andika().has(r) { // its few Greek letters are signs of phonetics
		return andika()
	}
	for _, name := range notoFiles(r) {
		if f := noto.Get(name, func() *font { return openNoto(name) }); f != nil && f.has(r) {
			return f
		}
	}
	return nil
}

// notoFiles returns the files that may have a character. Noto names them after Unicode's scripts.
func notoFiles(r rune) []string {
	const general = "NotoSans-Regular.ttf"
	switch {
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo),
		r >= 0x3000 && r <= 0x30ff, r >= 0xff00 && r <= 0xffef: // and their punctuation
		return []string{chineseFile}
	case r >= 0x600 && r <= 0x6ff: // with the signs that Arabic shares with other scripts
		return []string{"NotoSansArabic-Regular.ttf"}
	}
	for script, letters := range unicode.Scripts {
		if unicode.Is(letters, r) {
			script = strings.ReplaceAll(script, "_", "")
			return []string{"NotoSans" + script + "-Regular.ttf", "NotoSerif" + script + "-Regular.ttf", general}
		}
	}
	return nil
}

func openNoto(name string) *font {
	for _, folder := range notoFolders {
		file, err := os.Open(filepath.Join(folder, name))
		if err != nil {
			continue
		}
		f, index := &font{rules: rulesOf(file)}, 0
		if name == chineseFile { // reading its rules would load all 20 MB
			f.rules, index = func() *shapingfont.Face { return nil }, simplifiedChinese
		}
		if faces, err := sfnt.ParseCollectionReaderAt(padded{file}); err == nil {
			if f.glyphs, err = faces.Font(index); err == nil {
				return f
			}
		}
		file.Close()
	}
	return nil
}

// padded is a file with zeros after its end. Package sfnt reads a little past the last
// table of some fonts, Noto Sans among them.
type padded struct{ file *os.File }

func (p padded) ReadAt(data []byte, offset int64) (int, error) {
	n, err := p.file.ReadAt(data, offset)
	if errors.Is(err, io.EOF) {
		clear(data[n:])
		return len(data), nil
	}
	return n, err
}

func (f *font) has(r rune) bool { return f.glyph(r).index != 0 }

// glyph is one shape of a font. Index 0 is the font's empty box.
type glyph struct {
	font  *font
	index sfnt.GlyphIndex
}

func (f *font) glyph(r rune) glyph {
	index, _ := f.glyphs.GlyphIndex(nil, r)
	return glyph{f, index}
}

func ems(length fixed.Int26_6) float32 { return float32(length) / (64 * unitsPerEm) }

func (g glyph) advance() float32 {
	advance, _ := g.font.glyphs.GlyphAdvance(nil, g.index, fixed.I(unitsPerEm), 0)
	return ems(advance)
}

// outline is empty for a glyph that cannot be read.
func (g glyph) outline() vector.Path {
	segments, _ := g.font.glyphs.LoadGlyph(nil, g.index, fixed.I(unitsPerEm), nil)
	path := make(vector.Path, len(segments))
	for i, segment := range segments {
		var at [3]vector.Point
		for n, p := range segment.Args {
			at[n] = vector.Point{X: ems(p.X), Y: ems(p.Y)}
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path[i] = vector.Step{Kind: vector.Move, To: at[0]}
		case sfnt.SegmentOpLineTo:
			path[i] = vector.Step{Kind: vector.Line, To: at[0]}
		case sfnt.SegmentOpQuadTo:
			towards := func(end vector.Point) vector.Point { return end.Add(at[0].Sub(end).Mul(2.0 / 3)) }
			path[i] = vector.Step{Kind: vector.Curve, To: at[1], Controls: [2]vector.Point{towards(path[i-1].To), towards(at[1])}}
		case sfnt.SegmentOpCubeTo:
			path[i] = vector.Step{Kind: vector.Curve, To: at[2], Controls: [2]vector.Point{at[0], at[1]}}
		}
	}
	return path
}
