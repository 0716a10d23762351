package teacher

import (
	"context"
	"errors"
	"slices"
	"strings"

	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

// locker locks the school's sticks, and shows and takes the recovery phrase.
type locker struct{ dialog }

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

func (l locker) open() {
	await(l.busy(l.title()), func(_ context.Context, s *store.Store) (string, error) {
		phrase, _ := exchange.Phrase(s) // a key that is lost can be typed in or made anew
		return phrase, nil
	}, l.showMenu)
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
	l.desk.Push(&form.Document{Desk: l.desk, Title: text.Get("lock.sheet"), Intro: text.Get("lock.sheet-intro"), Entries: entries})
}

// askPhrase asks until it has a phrase that opens a folder, which may be "", and then goes on.
func (l locker) askPhrase(folder, intro string, then func()) {
	if l.refuses(l.title()) {
		return
	}
	text, back := l.desk.Text, l.returnHere()
	l.desk.Push(form.Ask(l.desk, l.title(), intro, []form.Question{{Label: text.Get("lock.sheet")}}, func(answers []string) string {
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
