package input_test

import (
	"fmt"
	"log"

	"keyreef/input"
	"keyreef/input/layout"
)

// A translator turns one keyboard's events into characters. Here a dead key and a letter make one.
func ExampleTranslator() {
	german, err := layout.Load("de")
	if err != nil {
		log.Fatal(err)
	}
	const acuteKey, eKey input.Code = 13, 18 // as evdev numbers them
	translator := input.NewTranslator(german)
	for _, code := range []input.Code{acuteKey, eKey} {
		if key, ok := translator.Feed(input.Event{Code: code, Action: input.Down}); ok && key.IsStroke() {
			fmt.Println(string(key.Rune))
		}
		translator.Feed(input.Event{Code: code, Action: input.Up})
	}
	// Output: é
}
