package engine

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// overrun is how far past its end a line may grow, so that a child who types on
// without looking never has much to take back.
const overrun = 3

// Line is one task of an editing lesson.
type Line struct {
	Start string // what already stands there, perhaps with a slip
	Want  string // what must stand there; it ends in Enter if that closes the line
}

// Edit is an editing lesson: open typing of one line after another. A line is
// done when it is right, so every slip must be mended.
type Edit struct {
	lines []Line
	line  int
	open  *Open
	want  []rune
	best  int // the longest right beginning that this line has had

	// run gets the first tries at each character that the child has to type.
	run *Run
}

// NewEdit returns a lesson that waits at its first line.
func NewEdit(lines []Line) *Edit {
	var toType strings.Builder
	for _, line := range lines {
		want := []rune(norm.NFC.String(line.Want))
		toType.WriteString(string(want[commonLength(NewOpen(line.Start).Typed(), want):]))
	}
	e := &Edit{lines: lines, line: -1, run: NewRun(strings.ReplaceAll(toType.String(), string(Enter), ""))}
	e.nextLine()
	return e
}

// nextLine moves on to the first line with something left to do.
func (e *Edit) nextLine() {
	for e.line++; !e.Finished(); e.line++ {
		e.open, e.want = NewOpen(e.lines[e.line].Start), []rune(norm.NFC.String(e.lines[e.line].Want))
		if e.best = e.RightLength(); !slices.Equal(e.open.Typed(), e.want) {
			return
		}
	}
	e.open, e.want = NewOpen(""), nil
}

// Type takes one stroke. It is Right if it is the one that Next names. Enter
// in the wrong place is Wrong and types nothing.
func (e *Edit) Type(stroke Stroke) Outcome {
	next, waiting := e.Next()
	if !waiting {
		return Ignored
	}
	if len(e.Typed()) == e.best && next != Backspace && next != Enter && stroke.Rune != Backspace && stroke.Rune != Enter {
		e.run.Type(stroke)
	}
	fits := stroke.Rune != Enter && len(e.Typed()) < len(e.want)+overrun
	if stroke.Rune == next || stroke.Rune == Backspace || fits {
		e.open.Type(stroke)
	}
	if e.best = max(e.best, e.RightLength()); slices.Equal(e.Typed(), e.want) {
		e.nextLine()
	}
	if stroke.Rune == next {
		return Right
	}
	return Wrong
}

// Next returns the stroke that helps now: Backspace while a slip stands.
func (e *Edit) Next() (rune, bool) {
	switch right := e.RightLength(); {
	case e.Finished():
		return 0, false
	case right < len(e.Typed()):
		return Backspace, true
	default:
		return e.want[right], true
	}
}

// Lines returns all lines. Do not change them.
func (e *Edit) Lines() []Line { return e.lines }

// Line returns the index of the line in hand, which is the number of lines done.
func (e *Edit) Line() int { return e.line }

// Typed returns the line in hand as it stands. It is valid until the next stroke.
func (e *Edit) Typed() []rune { return e.open.Typed() }

// RightLength returns how many characters of Typed come before the first slip.
func (e *Edit) RightLength() int { return commonLength(e.open.Typed(), e.want) }

// Finished reports whether every line is right.
func (e *Edit) Finished() bool { return e.line >= len(e.lines) }

// Run returns the characters that the child had to type, as a run to grade. A
// slip of the child's own is one error, and mending costs nothing.
func (e *Edit) Run() *Run { return e.run }

func commonLength(a, b []rune) int {
	length := 0
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}
