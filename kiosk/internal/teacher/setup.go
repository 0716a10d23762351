package teacher

import (
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// setup leads through a new station's first minutes: language, keyboard, PIN and class.
type setup struct {
	dialog
	locales locales
	classes classMaker
	leave   func()

	languageFixed, layoutFixed bool
}

// Setup returns the first screen of a station that has no PIN. One that has
// classes, as after a PIN reset, asks for nothing but the PIN.
func Setup(o Office) ui.Screen {
	s := setup{o.dialog(), newLocales(o), newClassMaker(o), o.Room.Leave, o.LanguageFixed, o.LayoutFixed}
	o.Room.TakeOver()
	s.locales.applyLocale()
	if _, hasClass := o.Keeper.ActiveClass(); hasClass {
		return pinChooser{s.dialog}.screen(s.leave, func() { enterMenu(o) })
	}
	return s.languageStep(s.leave)
}

// languageStep returns the first step that keyreef.toml has left open, like the steps after it.
func (s setup) languageStep(back func()) ui.Screen {
	if s.languageFixed {
		return s.layoutStep(back)
	}
	current, _ := s.locales.of(profiles.Class{})
	menu := s.locales.languageMenu(current, func(language string) {
		s.locales.setForStation(language, "", func() { s.desk.Push(s.layoutStep(s.desk.Pop)) })
	})
	menu.Back = back
	return menu
}

func (s setup) layoutStep(back func()) ui.Screen {
	if s.layoutFixed {
		return s.pinStep(back)
	}
	language, keys := s.locales.of(profiles.Class{})
	menu := s.locales.layoutMenu(language, keys.Name(), func(name string) {
		s.locales.setForStation("", name, func() { s.desk.Push(s.pinStep(s.desk.Pop)) })
	})
	menu.Back = back
	return menu
}

func (s setup) pinStep(back func()) ui.Screen { return pinChooser{s.dialog}.screen(back, s.askClass) }

func (s setup) askClass() {
	text := s.desk.Text
	ready := func(advice string) func() {
		return func() { s.tell("teacher", text.Get("setup.ready-title"), text.Get("setup.ready")+advice, s.leave) }
	}
	// A school that has a stick already has made its choice about the lock.
	fetched := ready("")
	finish := func() {
		await(s.busy(text.Get("setup.ready-title")), readPhrase, func(phrase string) {
			if phrase == "" {
				ready("\n\n" + text.Get("lock.advice"))()
			} else {
				fetched()
			}
		})
	}
	items := append(s.classes.ways(finish, fetched), s.item("setup.later", "guest", finish))
	menu := form.Choose(s.desk, text.Get("setup.class-title"), text.Get("setup.class-intro"), items...)
	menu.Back = finish
	s.desk.Push(menu)
}
