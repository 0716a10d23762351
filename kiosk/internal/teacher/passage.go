package teacher

import (
	"strings"

	"keyreef/profiles"
	"keyreef/profiles/importer"
)

// typePassage takes a passage line by line, and keeps it as one paragraph.
func (w wordLists) typePassage(class profiles.Class, list profiles.WordList, done func()) {
	w.typeLines(class, list, "passage.type-intro", done, func(lines []string) (importer.Lists, error) {
		file := importer.File{Name: "typed.txt", Data: []byte(strings.Join(lines, " "))}
		return importer.ReadLists(file, w.listOptions(class, importer.Passage))
	})
}
