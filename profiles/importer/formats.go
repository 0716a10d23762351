package importer

import (
	"iter"
	"strconv"
	"strings"
)

// Format is a kind of word list or course.
type Format string

// The formats, by the names that the command line takes.
const (
	Plain   Format = "plain"
	TuxType Format = "tuxtype" // never detected: it looks like Plain
	KTouch  Format = "ktouch"
	GTypist Format = "gtypist"
)

// Formats returns every format.
func Formats() []Format { return []Format{Plain, TuxType, KTouch, GTypist} }

// lesson is a list as its file has it.
type lesson struct {
	title string
	lines []line
}

type line struct {
	number int
	text   string
}

// filledLines yields the lines that are not blank, numbering from first.
func filledLines(text string, first int) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := first
		for text := range strings.SplitSeq(text, "\n") {
			if strings.TrimSpace(text) != "" && !yield(line{number, text}) {
				return
			}
			number++
		}
	}
}

func (l line) isComment() bool { return strings.HasPrefix(strings.TrimSpace(l.text), "#") }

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
	case Plain:
		return []lesson{{lines: withoutMarkers(wordLines(text))}}, nil
	case TuxType:
		title, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
		return []lesson{{strings.TrimLeft(title, "# "), wordLines(strings.Replace(text, title, "", 1))}}, nil
	case KTouch:
		return parseKTouch(text)
	case GTypist:
		return parseGTypist(text)
	}
	return nil, Problem{Reason: UnknownFormat, Detail: tidyCell(string(f))}
}

func wordLines(text string) (lines []line) {
	for line := range filledLines(text, 1) {
		if !line.isComment() && len(lines) <= mostRows { // one too many is enough to refuse
			lines = append(lines, line)
		}
	}
	return lines
}

var (
	bullet    = pattern(`^\s*[•·▪●○\x{F0B7}]`)
	dash      = pattern(`^\s*[-–*]\s`)
	numbering = pattern(`^\s*(\d+)[.)]\s`)
)

// withoutMarkers drops a word processor's bullets, and numbers or dashes if they go
// through the whole list, as those of "3. Mai" would not.
func withoutMarkers(lines []line) []line {
	numbered, dashed := len(lines) > 1, len(lines) > 1
	for i, line := range lines {
		match := numbering().FindStringSubmatch(line.text)
		numbered = numbered && match != nil && match[1] == strconv.Itoa(i+1)
		dashed = dashed && dash().MatchString(line.text)
	}
	marker := bullet()
	if numbered {
		marker = numbering()
	} else if dashed {
		marker = dash()
	}
	for i, line := range lines {
		lines[i].text = line.text[len(marker.FindString(line.text)):]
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
	err = walkXML(strings.NewReader(text), func(e *element) error {
		switch {
		case e.is("lesson", "title"):
			current.title = string(e.text)
		case e.is("lesson", "text"):
			for line := range filledLines(string(e.text), e.line) {
				if err := used.take(1, 0); err != nil {
					return err
				}
				current.lines = append(current.lines, line)
			}
		case e.is("lessons", "lesson"):
			lessons, current = append(lessons, current), lesson{}
			return used.take(1, 0)
		}
		return nil
	})
	return lessons, err
}

// command splits a line of a GNU Typist script. A comment has the command '#'.
func (l line) command() (command byte, data string, ok bool) {
	if l.isComment() || l.text[0] == '!' {
		return '#', "", true
	}
	if len(l.text) < 2 || l.text[1] != ':' || strings.IndexByte(" *BDEFGIKMNOPQSTXYdops", l.text[0]) < 0 {
		return 0, "", false
	}
	return l.text[0], l.text[2:], true
}

func isDrill(command byte) bool { return strings.IndexByte("DdSs", command) >= 0 }

// isScript tells a script from a dialogue, whose "S: Hello" has a space.
func isScript(text string) (script bool) {
	for line := range filledLines(text, 1) {
		command, data, ok := line.command()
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
		command, data, ok := line.command()
		if !ok {
			return nil, Problem{Reason: WrongFormat, Line: line.number, Detail: string(GTypist)}
		}
		if command == '#' {
			continue
		}
		inDrill = isDrill(command) || inDrill && command == ' '
		current := &lessons[len(lessons)-1]
		switch line.text = data; {
		case command == 'B' && tidyCell(data) != current.title:
			lessons = append(lessons, lesson{title: tidyCell(data)})
		case inDrill:
			current.lines = append(current.lines, line)
		default:
			continue
		}
		if err := used.take(1, 0); err != nil {
			return nil, err
		}
	}
	return lessons, nil
}
