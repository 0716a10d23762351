package importer

import (
	"iter"
	"strings"

	"keyreef/profiles/importer/internal/handout"
	"keyreef/profiles/importer/internal/xmlwalk"
)

// Format is a kind of word list or course.
type Format string

// The formats, by the names that the command line takes.
const (
	Plain   Format = "plain"   // lists of words or sentences, however they are laid out
	Passage Format = "passage" // a text in paragraphs, kept whole
	Lines   Format = "lines"   // each line as it stands; never detected
	TuxType Format = "tuxtype" // never detected: it looks like Plain
	KTouch  Format = "ktouch"
	GTypist Format = "gtypist"
)

// Formats returns every format.
func Formats() []Format { return []Format{Plain, Passage, Lines, TuxType, KTouch, GTypist} }

// lesson is a list as its file has it.
type (
	lesson = handout.List
	line   = handout.Line
)

// filledLines yields the lines that are not blank, numbering from first.
func filledLines(text string, first int) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := first
		for text := range strings.SplitSeq(text, "\n") {
			if strings.TrimSpace(text) != "" && !yield(line{Number: number, Text: text}) {
				return
			}
			number++
		}
	}
}

func isComment(l line) bool { return strings.HasPrefix(strings.TrimSpace(l.Text), "#") }

func detectFormat(name, text string) Format {
	switch {
	case isMarkup(text):
		return KTouch
	case extension(name) == ".typ" || isScript(text):
		return GTypist
	}
	return Plain
}

func (f Format) parse(text string) ([]lesson, error) {
	switch f {
	case Lines:
		return []lesson{{Lines: wordLines(text)}}, nil
	case TuxType:
		title, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
		return []lesson{{Title: strings.TrimLeft(title, "# "), Lines: wordLines(strings.Replace(text, title, "", 1))}}, nil
	case KTouch:
		return parseKTouch(text)
	case GTypist:
		return parseGTypist(text)
	}
	return nil, Problem{Reason: UnknownFormat, Detail: tidyCell(string(f))}
}

func wordLines(text string) (lines []line) {
	for line := range filledLines(text, 1) {
		if !isComment(line) && len(lines) <= mostRows { // one too many is enough to refuse
			lines = append(lines, line)
		}
	}
	return lines
}

func parseKTouch(text string) (lessons []lesson, err error) {
	if !isMarkup(text) {
		return nil, Problem{Reason: WrongFormat, Line: 1, Detail: string(KTouch)}
	}
	if !strings.Contains(text, "<course") {
		return nil, Problem{Reason: NotAList, Detail: markupKind}
	}
	var current lesson
	var used allowance
	err = xmlwalk.Walk(strings.NewReader(text), func(e *xmlwalk.Element) error {
		switch {
		case e.Is("lesson", "title"):
			current.Title = string(e.Text)
		case e.Is("lesson", "text"):
			for line := range filledLines(string(e.Text), e.Line) {
				if err := used.take(1, 0); err != nil {
					return err
				}
				current.Lines = append(current.Lines, line)
			}
		case e.Is("lessons", "lesson"):
			lessons, current = append(lessons, current), lesson{}
			return used.take(1, 0)
		}
		return nil
	})
	return lessons, asProblem(err)
}

// commandOf splits a line of a GNU Typist script. A comment has the command '#'.
func commandOf(l line) (command byte, data string, ok bool) {
	if isComment(l) || l.Text[0] == '!' {
		return '#', "", true
	}
	if len(l.Text) < 2 || l.Text[1] != ':' || strings.IndexByte(" *BDEFGIKMNOPQSTXYdops", l.Text[0]) < 0 {
		return 0, "", false
	}
	return l.Text[0], l.Text[2:], true
}

func isDrill(command byte) bool { return strings.IndexByte("DdSs", command) >= 0 }

// isScript tells a script from a dialogue, whose "S: Hello" has a space.
func isScript(text string) (script bool) {
	for line := range filledLines(text, 1) {
		command, data, ok := commandOf(line)
		if !ok {
			return false
		}
		script = script || command == '*' || command == ' ' || isDrill(command) && !strings.HasPrefix(data, " ")
	}
	return script
}

// parseGTypist reads a script from top to bottom, without following its menus.
func parseGTypist(text string) ([]lesson, error) {
	lessons := []lesson{{}}
	var used allowance
	inDrill := false
	for line := range filledLines(text, 1) {
		command, data, ok := commandOf(line)
		if !ok {
			return nil, Problem{Reason: WrongFormat, Line: line.Number, Detail: string(GTypist)}
		}
		if command == '#' {
			continue
		}
		inDrill = isDrill(command) || inDrill && command == ' '
		current := &lessons[len(lessons)-1]
		switch line.Text = data; {
		case command == 'B' && tidyCell(data) != current.Title:
			lessons = append(lessons, lesson{Title: tidyCell(data)})
		case inDrill:
			current.Lines = append(current.Lines, line)
		default:
			continue
		}
		if err := used.take(1, 0); err != nil {
			return nil, err
		}
	}
	return lessons, nil
}
