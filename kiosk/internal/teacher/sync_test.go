package teacher_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// TestTheFirstDay is done by keys alone, on two stations that start blank.
func TestTheFirstDay(t *testing.T) {
	list := "First name;Last name;Class\nAda;Reed;2b\nBen;Stone;2b\n"
	for letter := 'A'; letter <= 'Z'; letter++ {
		list += fmt.Sprintf("Kim%c;Made-Up;2b\n", letter)
	}
	window, door := blank(t), blank(t)
	stick := window.stick("2b.csv", list)
	window.keys(toClassStep + "2 ↵")
	window.Sees("New class 2b, with 28 children")
	window.keys("↵↵↵↵")
	window.unlock()
	window.keys("4")
	window.Sees("You can pull the stick out now", "full backup")
	window.keys("↵⎋")

	stick = window.carry(stick, door)
	door.keys(toClassStep + "3")
	door.Sees("New children here: 28")
	door.keys("↵↵")

	// Ben is careful. Ada misses every f, too seldom on either station for it to know.
	for _, station := range []room{window, door} {
		begin := func(keys string) {
			if station.keys(keys); station == door { // only it has heard of another station
				station.Sees("I am new")
				station.keys("↵")
			}
			station.keys("↵↵")
		}
		begin("↵")
		for try := range 6 {
			if try > 0 {
				station.again()
			}
			station.fumble()
		}
		station.walkAway()
		begin("→↵")
		station.Finish(0)
		station.walkAway()
		station.unlock()
		station.keys("1")
		station.Sees("Needs help Nobody", "7 runs here are not on a class stick")
		station.keys("⎋")
	}

	door.keys("4")
	door.Sees("Runs to the stick: 7")
	door.carry(stick, window)
	window.keys("4")
	window.Sees("Runs from the stick: 7", "Runs to the stick: 7", "You can pull the stick out now")
	window.keys("↵ 1")
	window.Sees("28 children", "Needs help Ada (f)", "No turn yet KimA, KimB", "No run is waiting",
		door.Keeper.Station().Name+" (7\u00a0runs)")
	window.Picture("teacher-first-day")
}

func TestAFileCutShortIsNamedAndNothingIsLost(t *testing.T) {
	r, _ := owls(t)
	stick := r.stick()
	r.keys("4 ↵")
	files, err := filepath.Glob(filepath.Join(stick, "*", "*.keyreef"))
	require.NoError(t, err)
	require.NoError(t, os.Truncate(files[0], 100))
	r.keys("4")
	r.Sees(filepath.Base(files[0]), "damaged or cut short")
	assert.Len(t, r.names("Owls"), 3)
}

func TestRestoringFromTheWrongStickSaysWhatToDo(t *testing.T) {
	r, _ := owls(t)
	r.stick("holiday.txt", "sun")
	r.keys("7 6 3")
	r.Sees("No class was found on this stick")
	r.keys("↵")
	r.Sees("Where do the children's names come from?")
}

func TestRestoringSeveralClassesAsksWhichTypesNow(t *testing.T) {
	old, fresh := twoClasses(t), blank(t)
	stick := old.stick()
	old.keys("4")
	old.carry(stick, fresh)
	fresh.keys(toClassStep + "3 ↵")
	fresh.Sees("Which class types now?")
	fresh.keys("2 ↵")
	fresh.Sees("Who are you?", "Ada", "Ben")
}
