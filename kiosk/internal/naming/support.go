package naming

import (
	"strconv"

	"keyreef/grading"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
	"keyreef/profiles"
)

// SupportSign stands by the name of a child with support, where only teachers look.
const SupportSign = "+"

// Support returns a few words for each thing that is set for a child, and none for most children.
func (p Phrases) Support(s profiles.Support) (words []string) {
	add := func(isSet bool, setting, value string) {
		if isSet {
			words = append(words, p.Get("support.pair", "Setting", p.Get(setting), "Value", value))
		}
	}
	if s.Hands != layout.BothHands {
		words = append(words, p.Hands(s.Hands))
	} else if s.StickyShift {
		words = append(words, p.Get("support.sticky"))
	}
	add(s.SteadyKeys > 0, "support.steady", p.Steady(s))
	add(s.PassMark != grading.UsualMark, "support.mark", p.PassMark(s.PassMark))
	if s.ReadingHelp {
		words = append(words, p.Get("support.reading"))
	}
	add(s.Language != "", "setup.language", messages.For(s.Language).Get("common.language"))
	add(s.Layout != "", "setup.layout", p.layoutName(s.Layout))
	add(s.Sound.IsSet, "settings.sound", p.OnOrOff(s.Sound.Value))
	add(s.Slips.IsSet, "settings.slips", p.OnOrOff(s.Slips.Value))
	add(s.Keyboard.IsSet, "settings.keyboard", p.KeyboardHelp(s.Keyboard.Value))
	add(s.Games.IsSet, "settings.games", p.OnOrOff(s.Games.Value))
	add(s.TurnMinutes.IsSet, "settings.turn", p.TurnLength(s.TurnMinutes.Value))
	add(s.PracticeKeys != "", "support.keys", Keys([]rune(s.PracticeKeys)))
	return words
}

// layoutName leaves a layout that only a later release knows as it is stored.
func (p Phrases) layoutName(name string) string {
	if name == "" || !p.Has("layouts."+name) {
		return name
	}
	return p.Get("layouts." + name)
}

// Hands names the hands that a child types with.
func (p Phrases) Hands(hands layout.Hands) string { return p.Get("support.hands-" + hands.String()) }

// Steady returns the time of a child's steady keys.
func (p Phrases) Steady(s profiles.Support) string {
	if s.SteadyKeys == 0 {
		return p.OnOrOff(false)
	}
	return p.Get("support.milliseconds", "Number", strconv.FormatInt(s.SteadyKeys.Milliseconds(), 10))
}

// PassMark says what opens the next lesson.
func (p Phrases) PassMark(mark grading.PassMark) string {
	return p.Get([...]string{"support.mark-usual", "support.mark-one-star", "support.mark-finish"}[mark])
}

// OnOrOff names the state of a switch.
func (p Phrases) OnOrOff(on bool) string {
	if on {
		return p.Get("common.on")
	}
	return p.Get("common.off")
}

// KeyboardHelp says when lessons show the keyboard.
func (p Phrases) KeyboardHelp(help profiles.KeyboardHelp) string {
	return p.Get([...]string{"settings.always", "settings.fading", "settings.never"}[help])
}

// TurnLength names a number of minutes, of which 0 is no limit.
func (p Phrases) TurnLength(minutes int) string {
	if minutes == 0 {
		return p.Get("settings.no-limit")
	}
	return p.Count("settings.minutes", minutes)
}
