package station

import (
	"cmp"
	"slices"
	"strings"

	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/teacher"
	"keyreef/profiles"
)

// adoptSettings stores what keyreef.toml says, so that reports and the command
// line agree with the kiosk, and other stations know this one by its name.
func (s *Station) adoptSettings() {
	if !s.Keeper.HasStore() {
		return
	}
	s.Keeper.ChangeStation(func(own *profiles.Station) {
		if name := s.Settings.Name; name != "" && own.Name != "" && name != own.Name {
			own.ID = profiles.NewID() // this card may be a copy of one that keeps the old name
		}
		own.Name = cmp.Or(s.Settings.Name, own.Name)
		own.Language = cmp.Or(s.Settings.Language, own.Language)
		own.Layout = cmp.Or(s.Settings.Layout, own.Layout)
		if own.Name == "" && s.Settings.PIN != "" { // set-up would have named it
			language, _ := s.Locale(*own, profiles.Class{})
			own.Name = teacher.StationName(messages.For(language), own.ID)
		}
	})
	s.chooseClass()
}

func (s *Station) locale(class profiles.Class) (string, *layout.Layout) {
	return s.Locale(s.Keeper.Station(), class)
}

// Locale settles a class's language and layout. Flags come first, then the class,
// keyreef.toml and the station's set-up. A name that this release lacks is passed over.
func (c *Config) Locale(own profiles.Station, class profiles.Class) (string, *layout.Layout) {
	language := firstKnown(messages.Languages(), c.Language, class.Settings.Language, c.Settings.Language, own.Language, c.SystemLanguage, player.CommonLanguage)
	name := firstKnown(layout.Names(), c.Layout, class.Settings.Layout, c.Settings.Layout, own.Layout, layout.Usual(language))
	keys, _ := layout.Load(name) // it is a known one
	return language, keys
}

func firstKnown(known []string, wishes ...string) string {
	return wishes[slices.IndexFunc(wishes, func(wish string) bool { return slices.Contains(known, wish) })]
}

// soundOn lets keyreef.toml decide for a station, whatever its classes want.
func (s *Station) soundOn(class profiles.Class) bool {
	if wish := s.Settings.Sound; wish != nil {
		return *wish
	}
	return class.Settings.Sound
}

// wordLists returns a class's lists without what this keyboard cannot type: they
// may have been entered on a station with another layout.
func (s *Station) wordLists(class profiles.Class, keys *layout.Layout) []profiles.WordList {
	var lists []profiles.WordList
	for _, list := range s.Keeper.School().WordLists(class.ID) {
		list.Items = slices.DeleteFunc(slices.Clone(list.Items), func(item string) bool {
			return strings.ContainsFunc(item, func(r rune) bool { return !keys.CanType(r) })
		})
		if len(list.Items) > 0 {
			lists = append(lists, list)
		}
	}
	return lists
}
