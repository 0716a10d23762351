package store_test

import (
	"fmt"
	"os"

	"keyreef/profiles"
	"keyreef/profiles/store"
)

// A change is made to a school in memory. Its records are safe once Put has returned.
func ExampleStore_Put() {
	folder, err := os.MkdirTemp("", "keyreef-example")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	data, err := store.Open(folder)
	if err != nil {
		panic(err)
	}
	defer data.Close()

	school := data.School()
	school.AddClass("3b", profiles.DefaultSettings())
	if err := data.Put(school.TakeUnsaved()...); err != nil {
		panic(err)
	}
	fmt.Println(data.School().Classes()[0].Name)
	// Output: 3b
}
