package importer

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// sampleBytes is how much of a file is looked at to guess what it is.
const sampleBytes = 64 << 10

func sample[Text string | []byte](text Text) Text { return text[:min(len(text), sampleBytes)] }

// decode turns any text file into UTF-8 with LF line ends, for all importers.
func decode(data []byte) (text string, warnings []Problem, err error) {
	if wide := wideEncoding(data); wide != nil {
		data, _ = wide.NewDecoder().Bytes(data) // what does not decode becomes U+FFFD
	}
	text = strings.TrimRight(string(data), "\x00\x1a") // padding, and the end mark of DOS
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	text = strings.ReplaceAll(text, "\uFEFF", "")
	switch {
	case isBinary(sample(text)):
		return "", nil, Problem{Reason: NotText}
	case strings.TrimSpace(text) == "":
		return "", nil, Problem{Reason: Empty}
	case strings.Count(text, "\n") > mostLines:
		return "", nil, tooManyRows()
	case utf8.ValidString(text):
		return text, nil, nil
	}
	return decodeLegacy(text)
}

// mostLines lets through all the empty rows that a spreadsheet can save.
const mostLines = 1 << 20

func tooManyRows() Problem { return Problem{Reason: TooManyRows, Count: mostRows} }

// wideEncoding knows UTF-32 by its mark, and UTF-16 by its mark or its zeros.
func wideEncoding(data []byte) encoding.Encoding {
	data = sample(data)
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case starts("\xFF\xFE\x00\x00"), starts("\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xFF\xFE"), starts("\xFE\xFF"), zeros[1]-zeros[0] > len(data)/4:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case zeros[0]-zeros[1] > len(data)/4:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	}
	return nil
}

// isBinary allows a few stray control characters, which tidy drops later.
func isBinary(text string) bool {
	controls := 0
	for _, b := range []byte(text) {
		if b < ' ' && !unicode.IsSpace(rune(b)) && b != '\x1b' {
			controls++
		}
	}
	return controls > 4 && controls > len(text)/20
}

// decodeLegacy goes line by line, since two programs may have written to one file.
func decodeLegacy(text string) (string, []Problem, error) {
	var legacy strings.Builder
	for line := range strings.Lines(text) {
		if legacy.Len() < sampleBytes && !utf8.ValidString(line) {
			legacy.WriteString(sample(line))
		}
	}
	page := codePage(legacy.String())
	if isWindows1251(legacy.String()) {
		page = charmap.Windows1251
	} else if isOtherAlphabet(legacy.String()) {
		return "", nil, Problem{Reason: UnknownEncoding}
	}
	var decoded strings.Builder
	for line := range strings.Lines(text) {
		if !utf8.ValidString(line) {
			line = decodeWith(page, line)
		}
		decoded.WriteString(line)
	}
	// Apostrophes and quotes alone leave no letter to check.
	if page != charmap.Windows1252 && strings.ContainsFunc(decodeWith(page, legacy.String()), isAccented) {
		return decoded.String(), []Problem{{Reason: GuessedEncoding, Detail: page.String()}}, nil
	}
	return decoded.String(), nil, nil
}

func isAccented(r rune) bool { return r >= utf8.RuneSelf && unicode.IsLetter(r) }

func decodeWith(page *charmap.Charmap, text string) string {
	decoded, _ := page.NewDecoder().String(text) // every byte decodes
	return decoded
}

// isOtherAlphabet knows Cyrillic or Greek: many different high bytes, and more
// of them than Latin letters. Read as Windows-1252 they would be nonsense.
func isOtherAlphabet(text string) bool {
	high, latin, distinct := 0, 0, map[byte]bool{}
	for _, b := range []byte(text) {
		if b >= utf8.RuneSelf {
			high++
			distinct[b] = true
		} else if unicode.IsLetter(rune(b)) {
			latin++
		}
	}
	return high > latin && len(distinct) >= 12
}

// codePage is Windows-1252, unless the text is Polish, or that gives nonsense and
// one of Excel's "CSV (MS-DOS)" and "CSV (Macintosh)" gives less.
func codePage(text string) *charmap.Charmap {
	if page := polishCodePage(text); page != nil {
		return page
	}
	best := charmap.Windows1252
	leastOdd, leastRare := strangeness(decodeWith(best, text))
	if leastOdd == 0 {
		return best
	}
	for _, page := range []*charmap.Charmap{charmap.CodePage850, charmap.Macintosh} {
		odd, rare := strangeness(decodeWith(page, text))
		if rare < leastRare && odd <= leastOdd {
			best, leastOdd, leastRare = page, odd, rare
		}
	}
	return best
}

// strangeness counts the characters that cannot stand where they do in a word,
// and those that the four languages seldom use.
func strangeness(text string) (odd, rare int) {
	runes := []rune(" " + text + " ")
	for i, r := range runes {
		if r < utf8.RuneSelf {
			continue
		}
		before, after := runes[i-1], runes[i+1]
		inWord := unicode.IsLetter(before) && unicode.IsLetter(after)
		switch {
		case unicode.IsUpper(r) && (unicode.IsLower(before) || unicode.IsUpper(before) && unicode.IsLower(after)),
			r == 'Õ' && inWord && after != 'E', // a Macintosh's apostrophe; Portuguese has only ÕE
			inWord && !unicode.IsLetter(r) && !strings.ContainsRune("’‘´·–—…\u00A0\u00AD", r):
			odd++
			rare++
		case !strings.ContainsRune("äöüßéèêëàâçîïôùûáíóúñœ’‘“”„–…", unicode.ToLower(r)):
			rare++
		}
	}
	return odd, rare
}
