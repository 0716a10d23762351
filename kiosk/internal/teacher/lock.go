package teacher

import (
	"context"
	"errors"
	"slices"
	"strings"

	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/report"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

var errClassStick = errors.New("the recovery sheet may not go on a class stick")

// locker locks the school's sticks, and shows and takes the recovery phrase.
type locker struct {
	dialog
	sticks sticks
}

func (l locker) title() string { return l.desk.Text.Get("lock.title") }

func (l locker) menuItem() form.Item {
	item := l.item("lock.title", "lock", l.open)
	if needsPhrase(l.keeper.LinkTrouble()) {
		item.Value, item.Warning = l.desk.Text.Get("lock.needed"), true
	}
	return item
}

func needsPhrase(err error) bool {
	failure, is := errors.AsType[*exchange.Error](err)
	return is && failure.Reason == exchange.NeedsPhrase
}

// LinkTrouble says on the login screen why the linked folder is not being followed.
func LinkTrouble(text *messages.Catalogue, err error) string {
	if needsPhrase(err) {
		return text.Get("lock.link-needs-phrase")
	}
	return text.Get("lock.link-failed")
}

func (l locker) open() { await(l.busy(l.title()), readPhrase, l.showMenu) }

// readPhrase gives "" for a key that is lost too, since it can be typed in or made anew.
func readPhrase(_ context.Context, s *store.Store) (string, error) {
	phrase, _ := exchange.Phrase(s)
	return phrase, nil
}

func (l locker) showMenu(phrase string) {
	text, back := l.desk.Text, l.returnHere()
	lock := func() {
		await(l.busy(l.title()), func(_ context.Context, s *store.Store) (string, error) { return exchange.Lock(s) }, func(phrase string) {
			back()
			l.keeper.SyncLink()
			l.showSheet(phrase)
		})
	}
	typeIn := l.item("lock.type", "keys", func() { l.askPhrase(l.keeper.LinkFolder(), text.Get("lock.type-help"), back) })
	if phrase == "" {
		l.desk.Push(form.Choose(l.desk, l.title(), text.Get("lock.is-off"), l.item("lock.lock", "lock", lock), typeIn))
		return
	}
	l.desk.Push(form.Choose(l.desk, l.title(), text.Get("lock.is-on"),
		l.item("lock.show", "eye", func() { l.showSheet(phrase) }),
		typeIn,
		l.item("lock.renew", "retry", func() {
			l.desk.Push(form.Confirm(l.desk, l.title(), text.Get("lock.renew-help"), text.Get("lock.renew"), lock))
		})))
}

func (l locker) showSheet(phrase string) {
	text := l.desk.Text
	var entries []form.Entry
	for words := range slices.Chunk(strings.Fields(phrase), 3) {
		entries = append(entries, form.Entry{Text: "    " + strings.Join(words, "   ")})
	}
	entries = append(entries, form.Entry{}, form.Entry{Text: text.Get("lock.sheet-next")}, form.Entry{Sign: "!", Warning: true, Text: text.Get("lock.sheet-limits")})
	l.desk.Push(&form.Document{
		Desk: l.desk, Title: text.Get("lock.sheet"), Intro: text.Get("lock.sheet-intro"), Entries: entries,
		More: text.Get("recovery.print"), AskedMore: func() { l.printSheet(phrase) },
	})
}

// printSheet saves the phrase as a PDF, on any stick but a class stick.
func (l locker) printSheet(phrase string) {
	text, station := l.desk.Text, l.keeper.Station()
	title := text.Get("lock.sheet")
	station.Language = text.Language()
	l.sticks.pick(title, func(folder string) {
		await(l.sticks.busyWriting(title), func(context.Context, *store.Store) (string, error) {
			if exchange.IsClassStick(folder) {
				return "", errClassStick
			}
			file, err := report.RecoverySheet(station, phrase)
			if err != nil {
				return "", err
			}
			return file.Save(folder)
		}, func(path string) {
			l.tell("check", title, text.Get("stick.pull-out")+"\n\n"+text.Get("recovery.saved", "File", fileName(path)), nil)
		})
	})
}

// askPhrase asks until it has a phrase that opens a folder, which may be "", and then goes on.
func (l locker) askPhrase(folder, intro string, then func()) {
	if l.refuses(l.title()) {
		return
	}
	text, back := l.desk.Text, l.returnHere()
	l.desk.Push(form.Ask(l.desk, l.title(), intro, []form.Question{{Label: text.Get("lock.sheet"), Latin: true}}, func(answers []string) string {
		if !exchange.IsPhrase(answers[0]) {
			return text.Get("lock.no-phrase")
		}
		awaitDone(l.busyWithStick(l.title(), "teacher.wait"), func(_ context.Context, s *store.Store) error {
			return exchange.Unlock(s, folder, answers[0])
		}, func() {
			back()
			l.keeper.SyncLink()
			then()
		})
		return ""
	}))
}
