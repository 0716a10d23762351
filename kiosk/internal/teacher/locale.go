package teacher

import (
	"cmp"
	"errors"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"keyreef/engine/course"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// locales chooses the language and keyboard layout of a class or of the station.
type locales struct {
	dialog
	of localeFunc
}

func newLocales(o Office) locales { return locales{o.dialog(), o.Room.Locale} }

func languageName(code string) string { return messages.For(code).Get("common.language") }

// languageMenu offers the languages, each with help in its own words.
func (l locales) languageMenu(current string, pick func(language string)) *form.Menu {
	var items []form.Item
	for _, code := range messages.Languages() {
		items = append(items, form.Item{
			Label: languageName(code), Picture: ui.Icon("flag-" + code), Help: messages.For(code).Get("setup.language-help"),
			Pick: func() { pick(code) },
		})
	}
	menu := &form.Menu{Desk: l.desk, Numbered: true, Content: func() form.Content {
		return form.Content{Title: l.desk.Text.Get("setup.language"), Intro: l.desk.Text.Get("setup.language-intro"), Items: items}
	}}
	menu.Chosen = slices.Index(messages.Languages(), current)
	return menu
}

// layoutMenu offers every layout, and accepts one only if it can type the language
// and the teacher has tried its keys. The language's usual layouts come first, then
// the others that fit, then the rest. A letter moves to the next name that starts with it.
func (l locales) layoutMenu(language, current string, pick func(name string)) *form.Menu {
	text, title := l.desk.Text, l.desk.Text.Get("setup.layout")
	var items, misfits []form.Item
	for _, keys := range l.layoutsFor(language) {
		item := form.Item{Label: form.LayoutName(l.desk, keys.Name()), Pick: func() {
			form.CheckKeys(l.desk, keys, func() { pick(keys.Name()) })
		}}
		if course.Fits(language, keys) {
			items = append(items, item)
			continue
		}
		item.Value = text.Get("setup.misfit-short")
		item.Pick = func() { l.tell("keys", title, l.misfit(language, keys), nil) }
		misfits = append(misfits, item)
	}
	items = append(items, misfits...)
	menu := form.Choose(l.desk, title, text.Get("setup.layout-intro", "Language", languageName(language)), items...)
	menu.Numbered = false
	menu.Chosen = max(slices.IndexFunc(items, func(item form.Item) bool { return item.Label == form.LayoutName(l.desk, current) }), 0)
	return menu
}

// layoutsFor returns a language's usual layouts, and then all others in the order of their names.
func (l locales) layoutsFor(code string) []*layout.Layout {
	usual, names := layout.UsualFor(code), collate.New(language.Make(l.desk.Text.Language()))
	rank := func(keys *layout.Layout) int { return slices.Index(append(usual, keys.Name()), keys.Name()) }
	return slices.SortedFunc(slices.Values(form.Layouts()), func(a, b *layout.Layout) int {
		return cmp.Or(rank(a)-rank(b), names.CompareString(form.LayoutName(l.desk, a.Name()), form.LayoutName(l.desk, b.Name())))
	})
}

// misfit says which letters of a language a layout lacks.
func (l locales) misfit(language string, keys *layout.Layout) string {
	_, err := course.New(language, keys)
	mismatch := &course.MismatchError{}
	errors.As(err, &mismatch)
	return l.desk.Text.Get("setup.misfit", "Layout", form.LayoutName(l.desk, keys.Name()),
		"Language", languageName(language), "Missing", naming.Keys([]rune(mismatch.Missing)))
}

// items returns the menu's lines for the language and layout of a class. Set gets
// only a pair that fits together, with "" for the part that stays.
func (l locales) items(class profiles.Class, set func(language, layoutName string)) (languageItem, layoutItem form.Item) {
	text := l.desk.Text
	language, keys := l.of(class)
	changeLanguage := func() {
		back := l.returnHere()
		l.desk.Push(l.languageMenu(language, func(chosen string) {
			finish := func(layoutName string) {
				back()
				set(chosen, layoutName)
			}
			if course.Fits(chosen, keys) {
				finish("")
				return
			}
			l.tell("keys", text.Get("setup.layout"), l.misfit(chosen, keys), func() {
				l.desk.Push(l.layoutMenu(chosen, layout.Usual(chosen), finish))
			})
		}))
	}
	changeLayout := func() {
		back := l.returnHere()
		l.desk.Push(l.layoutMenu(language, keys.Name(), func(name string) {
			back()
			set("", name)
		}))
	}
	return form.Item{Label: text.Get("setup.language"), Value: languageName(language), Picture: ui.Icon("flag-" + language), Pick: changeLanguage},
		form.Item{Label: text.Get("setup.layout"), Value: form.LayoutName(l.desk, keys.Name()), Picture: ui.Icon("keys"), Pick: changeLayout}
}

// stationItems returns the menu's lines for the station's own language and layout.
func (l locales) stationItems() (language, keyboard form.Item) {
	language, keyboard = l.items(l.stationClass(), func(language, layoutName string) { l.setForStation(language, layoutName, func() {}) })
	language.Help, keyboard.Help = l.desk.Text.Get("machine.language-help"), l.desk.Text.Get("machine.layout-help")
	return language, keyboard
}

// setForStation saves the station's language and layout ("" keeps one), and goes
// on. If a flag or keyreef.toml overrules the choice, it says so first.
func (l locales) setForStation(language, layoutName string, then func()) {
	l.keeper.ChangeStation(func(s *profiles.Station) {
		s.Language, s.Layout = cmp.Or(language, s.Language), cmp.Or(layoutName, s.Layout)
	})
	l.applyLocale()
	actual, keys := l.of(profiles.Class{})
	fixed := ""
	l.keeper.ChangeStation(func(s *profiles.Station) {
		if s.Language != "" && s.Language != actual {
			s.Language, fixed = actual, languageName(actual)
		}
		if s.Layout != "" && s.Layout != keys.Name() {
			s.Layout, fixed = keys.Name(), form.LayoutName(l.desk, keys.Name())
		}
	})
	if fixed == "" {
		then()
		return
	}
	l.tell("lock", l.desk.Text.Get("teacher.station"), l.desk.Text.Get("setup.overruled", "Value", fixed), then)
}

// applyLocale gives the desk the station's language and layout, whatever a class is learning.
func (l locales) applyLocale() {
	language, keys := l.of(l.stationClass())
	l.desk.Text = messages.For(language)
	l.desk.SetLayout(keys)
}

// stationClass returns a class whose locale is the station's. A station that was
// never asked for a language or layout follows the class on the login screen.
func (l locales) stationClass() profiles.Class {
	class, _ := l.keeper.ActiveClass()
	if l.keeper.Station().Language != "" {
		class.Settings.Language = ""
	}
	if l.keeper.Station().Layout != "" {
		class.Settings.Layout = ""
	}
	return class
}
