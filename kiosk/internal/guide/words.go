package guide

import (
	"slices"
	"strings"
	"unicode"

	"keyreef/engine/words"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
)

// A word's picture lies on a card of this size.
const cardWidth, cardRows = 16, 5

// Words shows the pictures of a text's words, and speaks each word once it is typed.
type Words struct {
	desk        *ui.Desk
	language    string
	words       []word
	hasPictures bool
}

type word struct {
	text    string // without the marks round it
	end     int    // the position after its last letter
	picture *art.Sprite
	spoken  bool
}

// NewWords returns the words of a text. Taught holds the keys that a course's text
// is made of, and is empty for any other text. Pictures show until the last letter is taught.
func NewWords(p *player.Player, text, taught string) *Words {
	language := p.Course.Language()
	w := &Words{desk: p.Desk, language: p.Desk.WordsLanguage(language.Code()), words: split(text)}
	early := taught != "" && len(taught) < len(p.Course.Taught(p.Course.AllLetters()))
	// Sentences have forms that the list lacks, and never a drill such as "fjf".
	allReal := taught == "" || strings.ContainsFunc(text, unicode.IsUpper) && strings.ContainsAny(text[len(text)-1:], ".!?")
	speaks := p.Desk.SoundOn && !p.Pupil.Support.ReadingHelp // which speaks each word before it is typed
	for i := range w.words {
		word := &w.words[i]
		word.spoken = speaks && (allReal || isWord(language, word.text))
		if picture, exists := art.WordPicture(w.language, word.text); exists && early {
			word.picture, w.hasPictures = picture, true
		}
	}
	return w
}

func split(text string) (list []word) {
	start := 0
	for field := range strings.SplitSeq(text, " ") {
		notLetter := func(r rune) bool { return !unicode.IsLetter(r) }
		if upToEnd := strings.TrimRightFunc(field, notLetter); upToEnd != "" {
			list = append(list, word{text: strings.TrimLeftFunc(upToEnd, notLetter), end: start + len([]rune(upToEnd))})
		}
		start += len([]rune(field)) + 1
	}
	return list
}

func isWord(language *words.Language, text string) bool {
	inPhrase := func(phrase string) bool {
		return strings.Contains(phrase, text) && slices.Contains(strings.Fields(phrase), text)
	}
	return slices.ContainsFunc(language.Words(), func(w words.Word) bool { return strings.EqualFold(w.Text, text) }) ||
		slices.ContainsFunc(language.Phrases(), inPhrase)
}

// Typed speaks the word that ends between two positions, if any.
func (w *Words) Typed(from, to int) {
	for _, word := range w.words {
		if word.spoken && from < word.end && word.end <= to {
			w.desk.Speaker.Say(w.language, word.text)
		}
	}
}

// PictureRows returns the rows that the pictures want at the top of a lesson's canvas.
func (w *Words) PictureRows(c canvas.Canvas) int {
	switch {
	case !w.hasPictures:
		return 0
	case c.Height <= ui.LaneHeight+1 && !c.Sharp(): // the letters need every row
		return cardRows - 1
	default:
		return cardRows
	}
}

// DrawPicture draws the picture of the word at a position at the right end of a
// canvas, and returns the rest. It stays until the space after the word is typed.
func (w *Words) DrawPicture(c canvas.Canvas, position int) canvas.Canvas {
	if !w.hasPictures {
		return c
	}
	card := c.Slice(c.Width-cardWidth, 0, cardWidth, c.Height)
	if at := slices.IndexFunc(w.words, func(word word) bool { return position <= word.end }); at >= 0 && w.words[at].picture != nil {
		picture := w.words[at].picture
		ui.Panel(card, cardColour(picture))
		card.LabelPixels(canvas.Picture, "word-picture:"+w.words[at].text, 0, 0, 1, 1)
		ui.Paste(card, picture, (cardWidth-picture.Width)/2, card.Height-picture.Height/2)
	}
	return c.Slice(0, 0, c.Width-cardWidth, c.Height)
}

// cardColour sets a picture apart from the scenery. One with a white edge would melt into a white card.
func cardColour(picture *art.Sprite) canvas.Colour {
	whiteEdge := 0
	for i := range picture.Width * picture.Height {
		x, y := i%picture.Width, i/picture.Width
		colour, _ := picture.At(x, y)
		_, hasLeft := picture.At(x-1, y)
		_, hasAbove := picture.At(x, y-1)
		if colour == canvas.White && (!hasLeft || !hasAbove) {
			whiteEdge++
		}
	}
	if whiteEdge > 3 {
		return canvas.Blue
	}
	return canvas.White
}
