package importer

import (
	"strings"

	"keyreef/engine/words"
	"keyreef/profiles"
	"keyreef/profiles/importer/internal/texts"
)

// rudeWords judges lists by the class's language and by the one they are written
// in. Only if neither is known does every language count, since one language's
// rude word is often harmless in the next.
func rudeWords(lists []profiles.WordList, classLanguage string) (rude []string) {
	var all []string
	for _, list := range lists {
		for _, item := range append([]string{list.Title}, list.Items...) {
			all = append(all, strings.Fields(item)...)
		}
	}
	text := strings.Join(texts.Distinct(all), " ")
	codes := texts.Distinct([]string{classLanguage, languageOf(sample(text))})
	if len(codes) == 0 {
		return words.Rude(text)
	}
	for _, code := range codes {
		if language, err := words.Load(code); err == nil {
			rude = append(rude, language.Rude(text)...)
		}
	}
	return texts.Distinct(rude)
}

// languageOf returns the language that knows the most of a text's words, or "".
func languageOf(text string) (best string) {
	used := map[string]bool{}
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		used[strings.Trim(word, `.,;:!?"`)] = true
	}
	most := 0
	for _, code := range words.Languages() {
		if language, err := words.Load(code); err == nil {
			if known := texts.Count(language.Words(), func(w words.Word) bool { return used[strings.ToLower(w.Text)] }); known > most {
				best, most = code, known
			}
		}
	}
	return best
}
