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

// settingsMenu saves each change as it is made.
func (o Office) settingsMenu(of profiles.Class) {
	o.Desk.Push(&form.Menu{Desk: o.Desk, Numbered: true, Content: func() form.Content {
		text := o.Desk.Text
		class, _ := o.school().Class(of.ID)
		s := &class.Settings
		save := func() {
			o.school().UpdateClass(class)
			o.issuePasswords(class.ID)
			o.Keeper.Commit()
		}
		setting := func(message, icon, value string, turn func(step int)) form.Item {
			item := o.item(message, icon, nil)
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
		if o.SoundFixed {
			sound.Help = text.Get("settings.sound-fixed")
		}
		help := cycle(int(s.Keyboard), 0, len(keyboardHelps))
		locale := o.localeItems(class, func(language, layoutName string) {
			s.Language, s.Layout = cmp.Or(language, s.Language), cmp.Or(layoutName, s.Layout)
			// Left open, the layout is right on a station with other keyboards too.
			open := profiles.Class{Settings: profiles.ClassSettings{Language: s.Language}}
			if _, keys := o.Room.Locale(open); keys.Name() == s.Layout {
				s.Layout = ""
			}
			save()
		})
		locale[0].Help, locale[1].Help = text.Get("settings.language-help"), text.Get("settings.layout-help")
		return form.Content{Title: text.Get("teacher.settings"), Corner: class.Name, Items: append([]form.Item{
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
		}, locale...)}
	}})
}

func cycle(at, step, count int) int { return ((at+step)%count + count) % count }
