package child

import (
	"slices"
	"strconv"

	"keyreef/input"
	"keyreef/kiosk/internal/arcade"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/guide"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/reef"
	"keyreef/kiosk/internal/ui"
	"keyreef/kiosk/internal/writing"
)

// journey is the map of lessons, with everything else that a child can do in a
// strip below it. Every other screen of a turn lies on top of it.
type journey struct {
	*player.Player
	races *Races
	tutor *guide.Tutor

	stone         int // the chosen lesson
	tiles         ui.Tiles
	onTiles       bool
	sincePractice int // lessons
}

// Begin opens a child's turn: the check of the bumps, then the map. The very first
// turn shows how to sit before that, and goes straight on to a lesson.
func Begin(p *player.Player, races *Races) {
	j := &journey{Player: p, races: races, tutor: guide.NewTutor(p)}
	j.stone = j.Current()
	p.Desk.Reset(j)
	reef.Begin(p)
	j.enterStage()
	if p.Earned().Finished {
		j.pointOnward()
	}
	if j.mayHaveTypedElsewhere() {
		j.askIfNew()
	} else {
		j.greet()
	}
}

// greet opens what comes before the map.
func (j *journey) greet() {
	p := j.Player
	if p.Progress.RunCount() > 0 {
		j.tutor.CheckBumps(j.openTurn)
		return
	}
	p.Desk.Push(newIntro(p, func() {
		p.Desk.Pop()
		j.tutor.CheckBumps(j.openTurn)
	}))
}

// openTurn shows what comes first, once the fingers are on the bumps.
func (j *journey) openTurn() {
	switch today := j.newToday(); {
	case today.firstOpen() >= 0:
		j.Desk.Push(today)
	case j.Progress.RunCount() == 0:
		j.startLesson()
	case j.IsHeld():
		j.Desk.Push(j.whileWaiting())
	default:
		j.Desk.Say("map.welcome", "Name", j.Name)
	}
}

func (j *journey) Update(e ui.Event) {
	if e.Kind == ui.Ticked {
		j.enterStage()
		if reef.ShowNews(j.Player, func() {}); j.Desk.Top() != j {
			return
		}
	}
	j.tiles.Items = j.offers()
	switch {
	case e.Kind == ui.Ticked && j.TurnIsOver():
		j.Desk.Say("map.next-child")
		j.Desk.Push(&ui.Notice{
			Desk: j.Desk, Picture: ui.Icon("hand"), Done: j.Leave,
			Title: j.Desk.Text.Get("map.well-done", "Name", j.Name), Text: j.Desk.Text.Get("map.next-child"),
		})
	case e.Back():
		j.Leave()
	case e.Down() != 0:
		j.onTiles = e.Down() > 0
		j.announce()
	case j.onTiles:
		j.tiles.Update(e)
		if e.Across() != 0 {
			j.announce()
		}
	case e.Enter():
		j.startLesson()
	case e.Is(input.KeyHome):
		j.stone = 0
	case e.Is(input.KeyEnd):
		j.stone = j.Reached()
	case e.Across() != 0 || e.Page() != 0:
		j.stone = min(max(j.stone+e.Across()+10*e.Page(), 0), j.Reached())
	}
}

func (j *journey) enterStage() { reef.Enter(j.Desk, j.Course.Lessons()[j.stone].Stage) }

func (j *journey) announce() {
	if j.onTiles {
		j.Desk.Say("map.tile", "Tile", j.tiles.Items[min(j.tiles.Chosen, len(j.tiles.Items)-1)].Name)
	}
}

func (j *journey) start(t task) { j.Desk.Push(newExercise(j.Player, t)) }

// startLesson opens the chosen lesson, after the guide's steps for its new keys.
func (j *journey) startLesson() {
	j.Desk.Push(j.tutor.Before(j.stone, j.lessonTitle(j.stone), func() ui.Screen { return newExercise(j.Player, j.lesson(j.stone)) }))
}

func (j *journey) offers() []ui.Tile {
	tiles := j.tiles.Items[:0]
	offer := func(picture *art.Sprite, name string, pick func()) {
		tiles = append(tiles, ui.Tile{Picture: picture, Name: name, Pick: pick})
	}
	desk, text := j.Desk, j.Desk.Text
	if len(j.ownTasks()) > 0 {
		offer(ui.Icon("teacher"), text.Get("tasks.task"), func() { desk.Push(j.newToday()) })
	}
	if len(j.WordLists) > 0 {
		offer(ui.Icon("words"), text.Get("map.words"), j.chooseWords)
	}
	if j.Settings.Games {
		offer(ui.Icon("games"), text.Get("map.games"), func() { desk.Push(arcade.Menu(j.Player)) })
	}
	offer(ui.Icon("practice"), text.Get("map.practice"), func() { j.start(j.practice()) })
	offer(ui.Icon("race"), text.Get("map.race"), func() { desk.Push(j.races.join(j.Player)) })
	tiles = append(tiles, reef.Tile(j.Player))
	if !j.IsGuest() {
		tiles = append(tiles, writing.Tile(j.Player))
	}
	offer(j.Racer(), text.Get("map.animals"), func() { desk.Push(newAnimals(j.Player)) })
	other := j.nextSkin()
	offer(other.SmallAnimal(emblem), naming.Skin(text, other), func() {
		preferences := j.Pupil.Preferences
		preferences.Skin = other.Name
		j.Prefer(preferences)
	})
	offer(ui.Icon("keys"), text.Get("map.keys"), func() { desk.Push(newMyKeys(j, false)) })
	offer(ui.Icon("palette"), text.Get("map.looks"), func() { desk.Push(&looks{Player: j.Player}) })
	if index, exists := j.Course.NextCheckpoint(j.Reached() + 1); exists && index <= j.LastAllowed() {
		offer(ui.Icon("skip"), text.Get("map.jump"), func() { j.start(j.jump(index)) })
	}
	if j.Course.Finished(j.Card) {
		offer(ui.Icon("trophy"), text.Get("onward.title"), j.chooseOnward)
	}
	offer(ui.Icon("door"), text.Get("map.bye"), j.Leave)
	return tiles
}

// emblem is the rung that stands for a skin: the dolphin, the T. rex.
const emblem = 7

func (j *journey) nextSkin() art.Skin {
	skins := art.Skins()
	at := slices.IndexFunc(skins, func(skin art.Skin) bool { return skin.Name == j.Desk.Theme.Skin.Name })
	return skins[(at+1)%len(skins)]
}

func (j *journey) chooseWords() {
	if len(j.WordLists) == 1 {
		j.startWords(j.WordLists[0])
		return
	}
	menu := &ui.TileMenu{Desk: j.Desk, Title: j.Desk.Text.Get("map.words")}
	for _, list := range j.WordLists {
		menu.Items = append(menu.Items, ui.Tile{Picture: ui.Icon("words"), Name: list.Title, Pick: func() { j.startWords(list) }})
	}
	j.Desk.Push(menu)
}

func (j *journey) Draw(c canvas.Canvas) {
	const tileRows = ui.TileHeight + 1
	desk := j.Desk
	c = desk.Page(c, j.Name, "★ "+strconv.Itoa(j.Progress.Stars()),
		desk.Hint(ui.KeyEnter, "map.start"), desk.Hint(ui.KeyArrows, "common.choose"), desk.Hint(ui.KeyEsc, "map.bye"))
	switch {
	case c.Height >= pathRows+tileRows:
		j.drawPath(c.Rows(0, c.Height-tileRows))
		j.tiles.Draw(c.Rows(c.Height-tileRows, tileRows), desk.Theme, j.onTiles)
	case j.onTiles:
		c.Centre(0, "▲", desk.Theme.Text)
		j.tiles.Draw(c.Middle(c.Width, tileRows), desk.Theme, true)
	default:
		j.drawPath(c)
		c.Right(0, "▼ "+desk.Text.Get("map.more")+" ", desk.Theme.Text)
	}
}
