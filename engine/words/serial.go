package words

import "strings"

// Chapters is how many episodes make one serial story.
const Chapters = 5

// Serial holds the parts of stories that never run out. Any text of a chapter
// may follow any text of the chapter before.
type Serial struct {
	// Chapters hold texts with the gaps {hero}, {friend}, {place} and {thing}.
	Chapters [Chapters][]string
	// Names fill the first two gaps. Places and Things have the small words
	// that the gaps need, as in "to the reef" and "a pearl".
	Names, Places, Things []string
}

// parseSerial reads the lines below [names], [places], [things] and [1] to [5].
func parseSerial(lines []string) Serial {
	sections, name := map[string][]string{}, ""
	for _, line := range lines {
		if strings.HasPrefix(line, "[") {
			name = strings.Trim(line, "[]")
		} else {
			sections[name] = append(sections[name], line)
		}
	}
	serial := Serial{Names: sections["names"], Places: sections["places"], Things: sections["things"]}
	for chapter := range Chapters {
		serial.Chapters[chapter] = sections[string(rune('1'+chapter))]
	}
	return serial
}
