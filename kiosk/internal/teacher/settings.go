package teacher

import (
	"cmp"
	"slices"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// turnLengths are the minutes on offer. Zero is no limit.
var turnLengths = []int{0, 3, 5, 7, 10, 12, 15, 20, 30, 45}

// keyboardHelps are the messages of the choices, in their order.
var keyboardHelps = []string{
	profiles.KeyboardAlways: "settings.always", profiles.KeyboardFading: "settings.fading", profiles.KeyboardNever: "settings.never",
}

// settings is the menu of a class's settings. It saves each change as it is made.
type settings struct {
	dialog
	locales    locales
	soundFixed bool
}

func newSettings(o Office) settings { return settings{o.dialog(), newLocales(o), o.SoundFixed} }

func (m settings) open(of profiles.Class) {
	m.desk.Push(&form.Menu{Desk: m.desk, Numbered: true, Content: func() form.Content {
		text := m.desk.Text
		class, _ := m.school().Class(of.ID)
		s := &class.Settings
		save := func() {
			m.keeper.Change(func(school *profiles.School) {
				school.UpdateClass(class)
				issuePasswords(school, class.ID)
			})
		}
		setting := func(message, icon, value string, turn func(step int)) form.Item {
			item := m.item(message, icon, nil)
			item.Value, item.Turn = value, func(step int) {
				turn(step)
				save()
			}
			return item
		}
		toggle := func(message, icon string, on *bool) form.Item {
			value := text.Get("common.off")
			if *on {
				value = text.Get("common.on")
			}
			return setting(message, icon, value, func(int) { *on = !*on })
		}
		turn := text.Get("settings.no-limit")
		if s.TurnMinutes > 0 {
			turn = text.Count("settings.minutes", s.TurnMinutes)
		}
		sound := toggle("settings.sound", "speaker", &s.Sound)
		if m.soundFixed {
			sound.Help = text.Get("settings.sound-fixed")
		}
		help := cycle(int(s.Keyboard), 0, len(keyboardHelps))
		language, keyboard := m.locales.items(class, func(language, layoutName string) {
			s.Language, s.Layout = cmp.Or(language, s.Language), cmp.Or(layoutName, s.Layout)
			// The station's own layout is not stored, so the class also fits a station with other keyboards.
			open := profiles.Class{Settings: profiles.ClassSettings{Language: s.Language}}
			if _, keys := m.locales.of(open); keys.Name() == s.Layout {
				s.Layout = ""
			}
			save()
		})
		language.Help, keyboard.Help = text.Get("settings.language-help"), text.Get("settings.layout-help")
		return form.Content{Title: text.Get("teacher.settings"), Corner: class.Name, Items: []form.Item{
			setting("settings.turn", "clock", turn, func(step int) {
				at, _ := slices.BinarySearch(turnLengths, s.TurnMinutes)
				s.TurnMinutes = turnLengths[cycle(at, step, len(turnLengths))]
			}),
			toggle("settings.games", "games", &s.Games),
			sound,
			toggle("settings.passwords", "lock", &s.PicturePasswords),
			setting("settings.keyboard", "keys", text.Get(keyboardHelps[help]), func(step int) {
				s.Keyboard = profiles.KeyboardHelp(cycle(help, step, len(keyboardHelps)))
			}),
			toggle("settings.slips", "hand", &s.Slips),
			language, keyboard,
			classPIN{m.dialog}.menuItem(class),
		}}
	}})
}

func cycle(at, step, count int) int { return ((at+step)%count + count) % count }
