// Lacks lists what a translation still needs, a line for each thing:
//
//	go run ./kiosk/internal/lacks uk
//
// With no argument it looks at every language that has words. It fails if it lists anything.
package main

import (
	"fmt"
	"os"

	"keyreef/engine/words"
)

func main() {
	codes := os.Args[1:]
	if len(codes) == 0 {
		codes = words.Languages()
	}
	status := 0
	for _, code := range codes {
		found := gaps(code)
		for _, gap := range found {
			fmt.Printf("%s: %s\n", code, gap)
			status = 1
		}
		if len(found) == 0 {
			fmt.Printf("%s lacks nothing\n", code)
		}
	}
	os.Exit(status)
}
