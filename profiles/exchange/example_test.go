package exchange_test

import (
	"fmt"
	"os"
	"path/filepath"

	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

// A stick is any folder. It carries a class from one station to the next.
func ExampleSync() {
	check := func(err error) {
		if err != nil {
			panic(err)
		}
	}
	room, err := os.MkdirTemp("", "keyreef-example")
	check(err)
	defer os.RemoveAll(room)
	stick := filepath.Join(room, "stick")
	check(os.Mkdir(stick, 0o700))
	first, err := store.Open(filepath.Join(room, "first"))
	check(err)
	defer first.Close()
	second, err := store.Open(filepath.Join(room, "second"))
	check(err)
	defer second.Close()

	school := first.School()
	school.AddClass("3b", profiles.DefaultSettings())
	check(first.Put(school.TakeUnsaved()...))

	for _, station := range []*store.Store{first, second} {
		summary, err := exchange.Sync(station, stick, nil)
		check(err)
		fmt.Println("new classes:", summary.NewClasses)
	}
	// Output:
	// new classes: 0
	// new classes: 1
}
