//go:build vm && linux

package systemd_test

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/profiles"
	"keyreef/profiles/demo"
	"keyreef/profiles/store"
	"keyreef/systemd/internal/vm"
)

var picturesFolder = flag.String("pictures", "", "the folder in which TestScreenshots and TestLook write their pictures")

const (
	newcomer = "Quinn"
	demoPIN  = "2468"
	mapHint  = "Bye"
	pace     = 900 * time.Millisecond // between a child's keys
)

// The places of a pupil's tiles on the map, in a class with no word list.
const (
	gamesTile = iota
	_
	raceTile
	reefTile
	writeTile
	animalsTile
	skinTile
	keysTile
	looksTile
)

// tour walks through the kiosk with a demo class.
type tour struct {
	kiosk
	seat
	keyboard madeUpKeys
	ahead    []int // places on the login screen, of the children with the most stars first
}

// TestScreenshots takes minutes, which is why it is no TestVM. It renews the pictures of docs/children.md.
func TestScreenshots(t *testing.T) {
	m := bootFullHD(t)
	var tour tour
	tour.start(t, m, "/tmp/fresh")
	tour.take("welcome", "Try it now", "Set up")
	tour.stop()
	tour.keyboard.Unplug()

	putStore(t, m, func(data *store.Store) { tour.ahead = fillWithDemo(t, data) })
	tour.start(t, m, vm.DataFolder)
	tour.firstTurn()
	tour.ladders()
	tour.laterTurn()
	tour.games()
}

func TestScreenshotsInLanes(t *testing.T) {
	m := bootFullHD(t)
	var tour tour
	putStore(t, m, func(data *store.Store) { tour.ahead = fillWithDemo(t, data) })
	tour.start(t, m, vm.DataFolder)
	tour.choose(tour.ahead[1])
	tour.passBumps()
	tour.together()
}

func bootFullHD(t *testing.T) *vm.Machine {
	return vm.Boot(t, vm.Config{Binaries: []string{vm.Build(t, keyreefPackage)}, Width: 1920, Height: 1080})
}

func (tour *tour) start(t *testing.T, m *vm.Machine, data string) {
	tour.kiosk, tour.keyboard = startKiosk(t, m, data), plugMadeUp(m)
	tour.seat = seat{keys: tour.keyboard, m: m}
}

func fillWithDemo(t *testing.T, data *store.Store) (ahead []int) {
	options := demo.Defaults()
	options.Pupils--
	require.NoError(t, demo.Records(options, func(records []profiles.Record) error { return data.Put(records...) }))
	school, station := data.School(), data.Station()
	class := school.Classes()[0]
	school.AddPupil(class.ID, newcomer, "Kelp", "")
	require.NoError(t, data.Put(school.TakeUnsaved()...))
	station.SetPIN(demoPIN)
	require.NoError(t, data.SetStation(station))

	var stars []int
	for place, pupil := range school.Pupils(class.ID) {
		progress, err := data.Progress(pupil.ID)
		require.NoError(t, err)
		ahead, stars = append(ahead, place), append(stars, progress.Stars())
	}
	slices.SortStableFunc(ahead, func(a, b int) int { return stars[b] - stars[a] })
	return ahead
}

// take waits for a screen that shows these texts in cells, and takes its picture with the sharp layer.
func (tour *tour) take(name string, texts ...string) {
	for _, text := range texts {
		tour.kiosk.m.WaitFor(text)
	}
	tour.setSharp(true)
	savePicture(tour.t, name, tour.stillPicture())
	tour.setSharp(false)
}

func savePicture(t *testing.T, name string, picture image.Image) {
	if *picturesFolder == "" {
		return
	}
	var file bytes.Buffer
	require.NoError(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, withPalette(picture)))
	require.NoError(t, os.MkdirAll(*picturesFolder, 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(*picturesFolder, name+".png"), file.Bytes(), 0o644))
}

// withPalette makes a picture's file small. It keeps the commonest colours, so only the soft edges
// of letters can change. A picture with shaded hands has too many, and stays as it is.
func withPalette(picture image.Image) image.Image {
	counts, bounds := map[color.Color]int{}, picture.Bounds()
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			counts[picture.At(x, y)]++
		}
	}
	if len(counts) > 1500 {
		return picture
	}
	palette := slices.SortedFunc(maps.Keys(counts), func(a, b color.Color) int { return counts[b] - counts[a] })
	small := image.NewPaletted(bounds, palette[:min(len(palette), 256)])
	draw.Draw(small, bounds, picture, bounds.Min, draw.Src)
	return small
}

func (s seat) choose(place int) {
	s.Tap(input.KeyHome)
	s.Tap(slices.Repeat([]input.Code{input.KeyRight}, place)...)
	s.Tap(input.KeyEnter)
}

func (s seat) openTile(place int) {
	s.Tap(input.KeyDown)
	s.choose(place)
}

// tapUntil is for a key that may be ignored at first, and does no harm if it comes once too often.
func (s seat) tapUntil(code input.Code, text string) {
	s.m.WaitUntil("a key leads to "+text, func() bool {
		s.Tap(code)
		return s.sees(text)
	})
}

func (tour *tour) firstTurn() {
	tour.Type("us", strings.ToLower(newcomer[:1]))
	tour.take("login", loginTitle, newcomer, "Guest")
	tour.Tap(input.KeyEnter)
	tour.waitFor("typed with Keyreef") // the demo has several stations
	tour.Tap(input.KeyEnter)
	tour.take("intro", "Hello, "+newcomer, "Sit up tall")
	tour.Tap(input.KeyEnter, input.KeyEnter)
	tour.take("bumps", "press them")
	tour.passBumps()

	text := tour.nextLesson()
	word := strings.Index(text, " ")
	tour.keyboard.Uinput.Type("us", text[:word]+"kkk", pace)
	tour.take("stuck", "▶ ◀")
	tour.keyboard.Uinput.Type("us", text[word:], pace)
	tour.seat.m.WaitUntil("the animal's name shows above it", func() bool {
		rows := tour.rows()
		return strings.Contains(rows[0], "A new animal!") && strings.Contains(rows[1], "▀")
	})
	tour.take("new-animal", "A new animal!")
	tour.take("result", savedNote, "characters a minute", "Race your ghost")

	tour.Tap(input.KeyUp)
	tour.waitFor("Look what you found!")
	tour.tapUntil(input.KeyEnter, text)
	tour.keyboard.Uinput.Type("us", text[:20], pace/2)
	tour.take("ghost-race", text)
	tour.Tap(input.KeyEsc)
	tour.waitFor(mapHint)
}

// backToMap leaves a result and the news that it brings. It is slow, since one Esc too many ends the turn.
func (s seat) backToMap() {
	s.m.WaitUntil("Esc leads to the map", func() bool {
		if time.Sleep(2 * time.Second); s.sees(mapHint) {
			return true
		}
		s.Tap(input.KeyEsc)
		return false
	})
}

// ladders earns the top rung, so that every animal shows.
func (tour *tour) ladders() {
	tour.keyboard.Uinput.Type("us", tour.nextLesson(), 150*time.Millisecond)
	tour.waitFor("characters a minute")
	tour.backToMap()
	for _, skin := range [][2]string{{"sea", "Orca"}, {"dinosaurs", "Pteranodon"}} {
		tour.openTile(animalsTile)
		tour.take("ladder-"+skin[0], "Animals", skin[1])
		tour.Tap(input.KeyEsc)
		tour.openTile(skinTile)
	}
	tour.tapUntil(input.KeyEsc, loginTitle)
}

func (tour *tour) laterTurn() {
	tour.choose(tour.ahead[1])
	tour.passBumps()
	tour.take("map", mapHint, "Games", "Write")
	tour.goBackToWords()
	text := tour.nextLesson()
	tour.Type("us", text[:strings.Index(text, " ")+2])
	tour.take("lesson", text)
	tour.Tap(input.KeyEsc)
	tour.openTile(keysTile)
	tour.take("my-keys", "strong", "growing")
	tour.Tap(input.KeyEsc)
	tour.openTile(looksTile)
	tour.take("my-screen", "Larger letters")
	tour.Tap(input.KeyEsc)
}

// goBackToWords chooses the latest lesson of words on the map. An editing lesson would have no paper.
func (s seat) goBackToWords() {
	for s.waitFor(mapHint); !s.sees("· Words"); {
		before := s.rows()
		s.Tap(input.KeyLeft)
		s.m.WaitUntil("an earlier lesson is chosen", func() bool { return !slices.Equal(s.rows()[:3], before[:3]) })
	}
}

func (tour *tour) games() {
	tour.openTile(gamesTile)
	tour.take("games", "Letter Catch", "Bubbles", "Word Dash")
	for _, game := range []struct {
		picture, title, underWay string
		option                   int
	}{
		{"catch", "Letter Catch", "♥ 7", 0},
		{"bubbles", "Bubbles", "○ 3", 1},
		{"dash", "Word Dash", "4/5", 0},
	} {
		tour.Tap(input.KeyEnter)
		tour.Tap(slices.Repeat([]input.Code{input.KeyRight}, game.option)...)
		tour.take(game.picture+"-options", game.title, "All keys")
		tour.Tap(input.KeyEnter)
		tour.waitFor("Pause")
		tour.seat.m.WaitUntil(game.title+" is under way", func() bool {
			if key := tour.litKey(); key != "" {
				tour.Type("us", key)
				time.Sleep(pace)
			}
			return strings.Contains(tour.rows()[0], game.underWay)
		})
		tour.take(game.picture, game.title, "Pause")
		tour.waitFor("Play again") // left alone, each game ends within a minute
		tour.take(game.picture+"-end", "Play again")
		// A game's end ignores keys for a moment, so a key that does nothing is held for longer.
		tour.keyboard.Play(input.Event{Code: input.KeyF1, Action: input.Down}, input.Event{Code: input.KeyF1, Action: input.Up, At: time.Second})
		tour.Tap(input.KeyEsc, input.KeyEsc, input.KeyRight)
	}
}

// litKey finds a game's next letter as a child does: it is the key in the colours of the bar.
func (tour *tour) litKey() string {
	const header, keyboardRows = 4, 12
	cells := tour.seat.m.ReadFile("/dev/vcsa1")
	columns, cells := int(cells[1]), cells[header:]
	colours := func(row, column int) byte { return cells[2*(row*columns+column)+1] }
	rows := tour.rows()
	hints := len(rows) - 1
	for row := hints - keyboardRows; row < hints; row++ {
		for column, r := range []rune(rows[row]) {
			if unicode.IsLetter(r) && colours(row, column) == colours(0, 1) {
				return string(unicode.ToLower(r))
			}
		}
	}
	return ""
}

func (tour *tour) together() {
	m := tour.seat.m
	seats := []seat{{tour.keyboard, m, 1}}
	for quarter := 2; quarter <= vm.Ports; quarter++ {
		s := joinIn(m, quarter)
		s.choose(tour.ahead[5*quarter])
		s.passBumps()
		s.quarter = quarter
		seats = append(seats, s)
	}
	typeSome := func() (texts []string) {
		for i, s := range seats {
			text := s.waitForPaper()
			s.Type("us", text[:[]int{9, 4, 13, 7}[i]])
			texts = append(texts, text[:15])
		}
		return texts
	}
	for _, s := range seats {
		s.goBackToWords()
		s.nextLesson()
	}
	tour.take("four-lanes", typeSome()...)

	for _, s := range seats {
		s.Tap(input.KeyEsc)
		s.openTile(raceTile)
	}
	seats[len(seats)-1].waitFor("Fair race")
	tour.take("race-lobby", "Fair race")
	seats[0].Tap(input.KeyEnter)
	tour.take("race", typeSome()...)
}
