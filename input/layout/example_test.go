package layout_test

import (
	"fmt"
	"log"

	"keyreef/input/layout"
)

// Presses says how to type a character, which is what the keyboard on the screen shows.
func ExampleLayout_Presses() {
	polish, err := layout.Load("pl")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", polish.Presses('Ł'))
	// Output: [{Code:38 Shift:true AltGr:true CapsLock:false}]
}
