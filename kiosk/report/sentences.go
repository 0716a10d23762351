package report

// This file writes the three sentences of the parents' page. Each says the best
// thing that is true, and never that a child has got worse.

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"keyreef/engine/course"
	"keyreef/kiosk/internal/summary"
)

func (c *class) canDo(name string, child summary.Child) string {
	switch {
	case child.Runs == 0:
		return c.Get("parents.can-not-begun", "Name", name)
	case child.Pace.Runs == 0:
		return c.Get("parents.can-begun", "Name", name)
	}
	keys, lessons := c.Get("parents.first-keys"), child.Course.Lessons()
	if count, all := lettersIn(lessons[:child.Learnt]), lettersIn(lessons); count == all {
		keys = c.Get("parents.all-letters")
	} else if count > 0 {
		keys = c.Count("parents.letters", count)
	}
	return c.Get("parents.can-type", "Name", name, "Keys", keys, "Speed", c.Speed(child.Pace), "Accuracy", c.Accuracy(child.Pace))
}

// lettersIn counts the small letters that some lessons teach.
func lettersIn(lessons []course.Lesson) (count int) {
	for _, lesson := range lessons {
		for _, key := range lesson.NewKeys {
			if unicode.IsLower(key) {
				count++
			}
		}
	}
	return count
}

func (c *class) improvement(name string, p summary.Pupil) string {
	term, movedOn := p.Term, 0
	for _, week := range p.Weeks[c.calendar.TermStart(c.week):] {
		movedOn += week.MovedOn
	}
	// A gain counts only if the printed figures show it.
	gain := int(math.RoundToEven(term.Now.Speed) - math.RoundToEven(term.Start.Speed))
	before, now := c.Accuracy(term.Start), c.Accuracy(term.Now)
	switch {
	case term.Runs == 0:
		return c.Get("parents.gain-no-runs", "Name", name)
	case term.Known && gain > 0:
		return c.Count("parents.gain-speed", gain, "Name", name, "From", c.Speed(term.Start), "To", c.Speed(term.Now))
	case term.Known && term.AccuracyChange() > 0 && before != now:
		return c.Get("parents.gain-accuracy", "Name", name, "From", before, "To", now)
	case movedOn > 0:
		return c.Count("parents.gain-lessons", movedOn, "Name", name)
	case term.Known:
		return c.Count("parents.gain-practice", term.Runs, "Name", name)
	default:
		return c.Get("parents.gain-too-early", "Name", name)
	}
}

func (c *class) nextStep(name string, child summary.Child) string {
	const mostNamed = 4
	// Lessons that the teacher let the child skip are not the next step.
	ahead := child.Course.Lessons()[max(child.Learnt, child.Lesson):]
	next := slices.IndexFunc(ahead, func(l course.Lesson) bool { return l.NewKeys != "" })
	switch {
	case len(child.Missed) > 0:
		return c.Get("parents.next-practise", "Name", name, "Keys", c.keyList(child.Missed))
	case child.Need == summary.Stuck:
		return c.Get("parents.next-again", "Name", name)
	case next < 0:
		return c.Get("parents.next-texts", "Name", name)
	}
	keys := []rune(ahead[next].NewKeys)
	if len(keys) > mostNamed {
		return c.Get("parents.next-more-keys", "Name", name)
	}
	return c.Get("parents.next-keys", "Name", name, "Keys", c.keyList(keys))
}

// keyList quotes each key, or a comma would be lost among the commas.
func (c *class) keyList(keys []rune) string {
	var names []string
	for _, key := range keys {
		if key != ' ' {
			names = append(names, c.Get("parents.key", "Key", string(key)))
		}
	}
	if slices.Contains(keys, ' ') {
		names = append(names, c.Get("parents.space-bar"))
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return c.Get("parents.and", "First", strings.Join(names[:last], ", "), "Last", names[last])
}
