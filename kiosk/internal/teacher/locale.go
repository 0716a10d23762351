package teacher

import (
	"errors"
	"slices"

	"keyreef/engine/course"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

func languageName(code string) string { return messages.For(code).Get("common.language") }

// languageMenu speaks each language as it is pointed at.
func (o Office) languageMenu(current string, pick func(language string)) *form.Menu {
	var items []form.Item
	for _, code := range messages.Languages() {
		items = append(items, form.Item{
			Label: languageName(code), Picture: ui.Icon("flag-" + code), Help: messages.For(code).Get("setup.language-help"),
			Pick: func() { pick(code) },
		})
	}
	menu := &form.Menu{Desk: o.Desk, Numbered: true, Content: func() form.Content {
		return form.Content{Title: o.Desk.Text.Get("setup.language"), Intro: o.Desk.Text.Get("setup.language-intro"), Items: items}
	}}
	menu.Chosen = slices.Index(messages.Languages(), current)
	return menu
}

// layoutMenu offers every layout, and picks one that types the language and has been tried.
func (o Office) layoutMenu(language, current string, pick func(name string)) *form.Menu {
	text, layouts := o.Desk.Text, form.Layouts()
	title := text.Get("setup.layout")
	var items []form.Item
	for _, keys := range layouts {
		item := form.Item{Label: form.LayoutName(o.Desk, keys.Name()), Pick: func() {
			form.CheckKeys(o.Desk, keys, func() { pick(keys.Name()) })
		}}
		if !course.Fits(language, keys) {
			item.Value = text.Get("setup.misfit-short")
			item.Pick = func() { o.tell("keys", title, o.misfit(language, keys), nil) }
		}
		items = append(items, item)
	}
	menu := form.Choose(o.Desk, title, text.Get("setup.layout-intro", "Language", languageName(language)), items...)
	menu.Chosen = slices.IndexFunc(layouts, func(keys *layout.Layout) bool { return keys.Name() == current })
	return menu
}

// misfit says which letters of a language a layout lacks.
func (o Office) misfit(language string, keys *layout.Layout) string {
	_, err := course.New(language, keys)
	mismatch := &course.MismatchError{}
	errors.As(err, &mismatch)
	return o.Desk.Text.Get("setup.misfit", "Layout", form.LayoutName(o.Desk, keys.Name()),
		"Language", languageName(language), "Missing", naming.Keys([]rune(mismatch.Missing)))
}

// localeItems returns the menu's lines for the language and layout of a class,
// or with the zero class of the station. The two are only ever set to a pair that fits.
func (o Office) localeItems(class profiles.Class, set func(language, layoutName string)) []form.Item {
	text := o.Desk.Text
	language, keys := o.Room.Locale(class)
	changeLanguage := func() {
		back := o.returnHere()
		o.Desk.Push(o.languageMenu(language, func(chosen string) {
			finish := func(layoutName string) {
				back()
				set(chosen, layoutName)
			}
			if course.Fits(chosen, keys) {
				finish("")
				return
			}
			o.tell("keys", text.Get("setup.layout"), o.misfit(chosen, keys), func() {
				o.Desk.Push(o.layoutMenu(chosen, chosen, finish))
			})
		}))
	}
	changeLayout := func() {
		back := o.returnHere()
		o.Desk.Push(o.layoutMenu(language, keys.Name(), func(name string) {
			back()
			set("", name)
		}))
	}
	return []form.Item{
		{Label: text.Get("setup.language"), Value: languageName(language), Picture: ui.Icon("flag-" + language), Pick: changeLanguage},
		{Label: text.Get("setup.layout"), Value: form.LayoutName(o.Desk, keys.Name()), Picture: ui.Icon("keys"), Pick: changeLayout},
	}
}

// unlessOverruled goes on, but first says so if the station's choice has no effect.
func (o Office) unlessOverruled(then func()) {
	text, own := o.Desk.Text, &o.Keeper.Station
	language, keys := o.Room.Locale(profiles.Class{})
	fixed := ""
	if own.Language != "" && own.Language != language {
		own.Language, fixed = language, languageName(language)
	}
	if own.Layout != "" && own.Layout != keys.Name() {
		own.Layout, fixed = keys.Name(), form.LayoutName(o.Desk, keys.Name())
	}
	if fixed == "" {
		then()
		return
	}
	o.tell("lock", text.Get("teacher.station"), text.Get("setup.overruled", "Value", fixed), then)
}
