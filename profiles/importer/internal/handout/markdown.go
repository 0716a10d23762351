package handout

import (
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

var (
	hashes    = texts.Pattern(`^#{1,6} +`)
	rule      = texts.Pattern("^([-_*=~] ?){3,}$|^```")
	tableRule = texts.Pattern(`^\|? *:?-+:? *(\| *:?-+:? *)*\|$|^\|? *:?-+:? *(\| *:?-+:? *)+$`)
	link      = texts.Pattern(`!?\[([^\[\]]+)\]\([^()]*\)`)
	emphasis  = texts.Pattern("\\*{2,3}([^*]+)\\*{2,3}|\\B\\*([^* ](?:[^*]*[^* ])?)\\*\\B|\\b_{1,2}([^_ ](?:[^_]*[^_ ])?)_{1,2}\\b|`([^`]+)`")
	allBold   = texts.Pattern(`^\*\*[^*]+\*\*:?$`)
)

// FromText makes rows of a text file's lines, and takes off the marks of
// Markdown. Outside a Markdown file, # starts a comment, unless that names a week.
func FromText(content string, isMarkdown bool) (rows []Row) {
	number := 0
	if rest, found := strings.CutPrefix(content, "---\n"); found && isMarkdown { // front matter
		if matter, body, closed := strings.Cut(rest, "\n---\n"); closed && strings.Contains(matter, ": ") {
			content, number = body, strings.Count(matter, "\n")+3
		}
	}
	var bold []int
	for raw := range strings.SplitSeq(content, "\n") {
		number++
		s := strings.TrimSpace(raw)
		row := Row{Line: number, Cells: []string{raw}}
		follows := len(rows) > 0 && rows[len(rows)-1].Line == number-1
		switch {
		case s == "":
			continue
		case s[0] == '#':
			title := strings.Trim(s, "# ")
			if !isSeriesTitle(title) && (!isMarkdown || !hashes().MatchString(s)) {
				continue
			}
			row.Cells[0], row.Heading = title, true
		case rule().MatchString(s) || tableRule().MatchString(s):
			alone := len(rows) == 1 || follows && rows[len(rows)-2].Line < number-2
			if follows && (alone || s[0] == '=' || strings.Contains(s, "|")) && s[0] != '`' {
				rows[len(rows)-1].Heading = true // it is underlined
			}
			continue
		case s[0] == '|' || isMarkdown && strings.Contains(s, " | "):
			row.Cells = strings.Split(strings.TrimSuffix(strings.TrimPrefix(s, "|"), "|"), "|")
		case strings.HasPrefix(s, "> "):
			row.Cells[0] = s[2:]
		case allBold().MatchString(s):
			bold = append(bold, len(rows))
		}
		for i, cell := range row.Cells {
			if strings.ContainsAny(cell, "*_`[") {
				row.Cells[i] = emphasis().ReplaceAllString(link().ReplaceAllString(cell, "$1"), "$1$2$3$4")
			}
		}
		rows = append(rows, row)
	}
	for _, at := range bold { // a few bold lines, each over bullets, are headings
		rows[at].Heading = 3*len(bold) <= len(rows) && at+1 < len(rows) && bullet().MatchString(strings.TrimSpace(rows[at+1].Cells[0]))
	}
	return rows
}
