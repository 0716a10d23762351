package teacher

import (
	"slices"
	"strconv"
	"time"

	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// steadyTimes are the times on offer. Zero is off.
var steadyTimes = []time.Duration{
	0, profiles.LeastSteady, 300 * time.Millisecond, 400 * time.Millisecond, 500 * time.Millisecond, 750 * time.Millisecond, profiles.MostSteady,
}

// childSupport is the menu of what is set for one child. It saves each change as it is made.
type childSupport struct {
	dialog
	work childWork

	pupil    profiles.Pupil // as they were when the menu opened
	lessons  *course.Course
	progress *profiles.Progress
}

func newChildSupport(o Office) childSupport {
	return childSupport{dialog: o.dialog(), work: newChildWork(o)}
}

func (m childSupport) menuItem(pupil profiles.Pupil) form.Item {
	item := m.item("support.title", "heart", func() {
		m.work.load(pupil, func(lessons *course.Course, progress *profiles.Progress) {
			m.pupil, m.lessons, m.progress = pupil, lessons, progress
			m.desk.Push(&form.Menu{Desk: m.desk, Numbered: true, Content: m.content})
		})
	})
	if pupil.Support != (profiles.Support{}) {
		item.Value = m.desk.Text.Get("common.on")
	}
	return item
}

// save also keeps open what a gentler pass mark has opened, since nothing ever locks again.
func (m childSupport) save(support profiles.Support) {
	reached := func(mark grading.PassMark) int { return m.lessons.Reached(mark.Cards(m.progress.Card), m.pupil.Opened) }
	m.keeper.Change(func(s *profiles.School) {
		s.SetSupport(m.pupil.ID, support)
		if before := reached(m.pupil.Support.PassMark); reached(support.PassMark) < before {
			s.OpenLesson(m.pupil.ID, m.lessons.Lessons()[before].ID)
		}
	})
}

func (m childSupport) content() form.Content {
	text := naming.In(m.desk.Text)
	pupil, _ := m.school().Pupil(m.pupil.ID)
	s := &pupil.Support
	setting := func(message, icon, value string, change func(step int)) form.Item {
		item := m.item(message, icon, nil)
		item.Value, item.Turn = value, func(step int) {
			change(step)
			m.save(*s)
		}
		return item
	}
	toggle := func(message, icon string, own *profiles.Own[bool]) form.Item {
		return setting(message, icon, ownValue(text, *own, text.OnOrOff), func(step int) { turnOwn(own, step, true, false) })
	}
	keys := m.item("support.keys", "practice", func() { m.askKeys(*s) })
	if keys.Value = naming.Keys([]rune(s.PracticeKeys)); keys.Value == "" {
		keys.Value = text.Get("support.keys-automatic")
	}
	return form.Content{Title: text.Get("support.title"), Corner: pupil.FullName(), Intro: text.Get("support.intro"), Items: []form.Item{
		setting("support.hands", "hand", text.Hands(s.Hands), func(step int) {
			turn(&s.Hands, step, layout.BothHands, layout.LeftHand, layout.RightHand)
		}),
		setting("support.sticky", "keys", text.OnOrOff(s.ShiftSticks()), func(int) { s.StickyShift = !s.ShiftSticks() }),
		setting("support.steady", "clock", text.Steady(*s), func(step int) { turn(&s.SteadyKeys, step, steadyTimes...) }),
		setting("support.mark", "star", text.PassMark(s.PassMark), func(step int) {
			turn(&s.PassMark, step, grading.UsualMark, grading.OneStar, grading.FinishOnly)
		}),
		setting("support.reading", "ear", text.OnOrOff(s.ReadingHelp), func(int) { s.ReadingHelp = !s.ReadingHelp }),
		keys,
		m.languageItem(*s),
		m.layoutItem(*s),
		toggle("settings.sound", "speaker", &s.Sound),
		toggle("settings.slips", "hand", &s.Slips),
		setting("settings.keyboard", "keys", ownValue(text, s.Keyboard, text.KeyboardHelp), func(step int) {
			turnOwn(&s.Keyboard, step, profiles.KeyboardAlways, profiles.KeyboardFading, profiles.KeyboardNever)
		}),
		toggle("settings.games", "games", &s.Games),
		setting("settings.turn", "clock", ownValue(text, s.TurnMinutes, text.TurnLength), func(step int) {
			turnOwn(&s.TurnMinutes, step, turnLengths...)
		}),
	}}
}

func (m childSupport) askKeys(support profiles.Support) {
	text := m.desk.Text
	title, intro := text.Get("support.keys"), text.Get("support.keys-intro", "Most", strconv.Itoa(player.MostChosenKeys))
	m.desk.Push(form.Ask(m.desk, title, intro, []form.Question{{Label: title, Answer: support.PracticeKeys}}, func(answers []string) string {
		var keys, missing []rune
		for _, r := range answers[0] {
			if !m.courseWith(support).Layout().CanType(r) {
				missing = append(missing, r)
			} else if r != ' ' && !slices.Contains(keys, r) {
				keys = append(keys, r)
			}
		}
		switch {
		case len(missing) > 0:
			return text.Get("support.keys-missing", "Keys", short(naming.Keys(missing)))
		case len(keys) > player.MostChosenKeys:
			return intro
		}
		support.PracticeKeys = string(keys)
		m.save(support)
		m.desk.Pop()
		return ""
	}))
}

// turn moves a value some steps round its choices.
func turn[T comparable](value *T, step int, choices ...T) {
	*value = choices[cycle(max(slices.Index(choices, *value), 0), step, len(choices))]
}

// turnOwn is turn with one more choice: to follow the class.
func turnOwn[T comparable](own *profiles.Own[T], step int, choices ...T) {
	all := []profiles.Own[T]{{}}
	for _, choice := range choices {
		all = append(all, profiles.Own[T]{Value: choice, IsSet: true})
	}
	turn(own, step, all...)
}

func ownValue[T comparable](text naming.Phrases, own profiles.Own[T], name func(T) string) string {
	if !own.IsSet {
		return text.Get("support.as-class")
	}
	return name(own.Value)
}
