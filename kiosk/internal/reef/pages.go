package reef

import (
	"slices"
	"strconv"
	"time"

	"keyreef/engine/course"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
)

// telling is the screen that shows pages of the story, one at each Enter.
type telling struct {
	*player.Player
	pages []page
	at    int
	began time.Duration
	guard ui.Guard
	then  func()
}

// tell shows pages, if there are any, and calls then after the last.
func tell(p *player.Player, pages []page, then func()) {
	if len(pages) == 0 {
		then()
		return
	}
	t := &telling{Player: p, pages: pages, guard: ui.NewGuard(p.Desk.Clock), then: then}
	t.turnTo(0)
	p.Desk.Push(t)
}

func (t *telling) turnTo(at int) {
	t.at, t.began = at, t.Desk.Clock.Now()
	scene := t.pages[at].scene
	if scene == finale || scene == party {
		t.Desk.Play(sound.Fanfare)
	}
	t.Desk.Say("reef." + string(scene))
}

func (t *telling) Update(e ui.Event) {
	forward := e.Enter() || e.Across() > 0
	switch {
	case t.guard.Blocks(e), e.Repeat:
	case e.Back(), forward && t.at == len(t.pages)-1:
		t.Desk.Pop()
		t.then()
	case forward:
		t.turnTo(t.at + 1)
	case e.Across() < 0 && t.at > 0:
		t.turnTo(t.at - 1)
	}
}

// actor is a picture in a page's row.
type actor struct {
	picture *art.Sprite
	hops    bool
	cries   bool
	thought bool // in a bubble, as the actor before it thinks of it
	extra   bool // left out where there is no room
}

// The room that a picture needs beside it, for a thought's bubble and dots, or for a tear.
const bubbleMargin, tearWidth = 7, 1

func (a actor) width() int {
	if a.thought {
		return a.picture.Width + bubbleMargin
	}
	if a.cries {
		return a.picture.Width + tearWidth
	}
	return a.picture.Width
}

func (t *telling) Draw(c canvas.Canvas) {
	desk, page := t.Desk, t.pages[t.at]
	place := desk.Theme.Skin.World().Place(string(page.stage))
	count := strconv.Itoa(t.at+1) + "/" + strconv.Itoa(len(t.pages))
	inLane := ui.InLane(c)
	c = desk.Page(c, worldText(desk, "place-"+place.Stage), count, desk.Hint(ui.KeyEnter, "result.next"))
	beat, feet := lively(desk, t.began, 150*time.Millisecond), 2*c.Height-3
	drawGround(c, place.Ground, 0, feet-1)
	switch page.scene {
	case finale:
		drawShower(c, place.Shower, beat)
	case party:
		drawShower(c, confetti, beat)
	}
	scale := 1
	if c.Width >= 100 && c.Height >= 25 {
		scale = 2
	}
	drawActors(c, t.cast(c, place, scale), feet, beat)
	enter := ui.Icon("key-enter")
	if inLane {
		enter.Draw(c, 0, 0)
		return
	}
	words := c.Slice(2, 1, c.Width-enter.Width-6, 3)
	ui.Panel(words, desk.Theme.Panel)
	words.Centre(1, desk.Text.Get("reef."+string(page.scene)), desk.Theme.Text)
	enter.Draw(c, c.Width-enter.Width-2, 1)
}

// cast returns who is on the page, from left to right.
func (t *telling) cast(c canvas.Canvas, place *art.Place, scale int) []actor {
	skin, page := t.Desk.Theme.Skin, t.pages[t.at]
	world := skin.World()
	young, parent := world.Young.Scaled(scale), world.Young.Scaled(scale+1).Mirrored()
	landmark, friend := place.Landmark.Scaled(scale), place.Friend.Scaled(scale)
	guide := func(pose art.Pose) *art.Sprite { return guideFor(c, skin, pose) }
	switch page.scene {
	case lost:
		return []actor{{picture: guide(art.Thinking), extra: true}, {picture: young, cries: true}, {picture: parent, thought: true}}
	case arrive:
		return []actor{{picture: young, hops: true}, {picture: guide(art.Pointing)}, {picture: landmark}}
	case finale:
		return []actor{{picture: guide(art.Cheering), hops: true}, {picture: landmark}, {picture: friend.Mirrored(), hops: true}}
	case way:
		next := world.Place(string(page.next)).Landmark.Scaled(scale)
		return []actor{{picture: young, extra: true}, {picture: friend}, {picture: next, thought: true}}
	case home:
		return []actor{
			{picture: guide(art.Waving), extra: true}, {picture: young, hops: true},
			{picture: ui.Icon("heart").Scaled(scale), hops: true}, {picture: parent},
		}
	default:
		return t.partyGuests(guide(art.Cheering), scale)
	}
}

// partyGuests are the guide, a trophy, the young one and the friends from every place.
func (t *telling) partyGuests(guide *art.Sprite, scale int) []actor {
	world := t.Desk.Theme.Skin.World()
	guests := []actor{{picture: guide, hops: true}, {picture: ui.Icon("trophy").Scaled(scale + 1)}, {picture: world.Young.Mirrored(), hops: true}}
	for i, stage := range stagesUpTo(t.Course, t.Reached()) {
		guests = slices.Insert(guests, i%2*len(guests), friendOf(world, stage))
	}
	return guests
}

func friendOf(world *art.World, stage course.Stage) actor {
	return actor{picture: world.Place(string(stage)).Friend, hops: true, extra: true}
}

// drawActors spreads a row of actors over the ground, without the extras that do not fit.
func drawActors(c canvas.Canvas, actors []actor, feet, beat int) {
	spare := c.Width
	for _, a := range actors {
		if !a.extra {
			spare -= a.width()
		}
	}
	actors = slices.DeleteFunc(actors, func(a actor) bool {
		if a.extra && a.width() >= spare {
			return true
		}
		if a.extra {
			spare -= a.width()
		}
		return false
	})
	gap := min(spare/(len(actors)+1), 6)
	x := (spare - gap*(len(actors)-1)) / 2
	for i, a := range actors {
		top := feet - a.picture.Height
		switch {
		case a.thought:
			drawThought(c, a.picture, x, feet)
		case a.hops:
			a.picture.Draw(c, x, top-(beat/2+i)%2*min(beat, 1))
		default:
			a.picture.Draw(c, x, top)
		}
		if a.cries {
			art.Picture("reef/tear").Draw(c, x+a.picture.Width-1, feet-a.picture.Height*2/3+beat/2%2)
		}
		x += a.width() + gap
	}
}

// drawThought draws a picture in a bubble, with dots that lead down to the left.
func drawThought(c canvas.Canvas, picture *art.Sprite, x, feet int) {
	top := max(feet-picture.Height-10, 0)
	ui.Rounded(c, x+3, top, picture.Width+4, picture.Height+4, canvas.Navy)
	ui.Rounded(c, x+4, top+1, picture.Width+2, picture.Height+2, ui.Backdrop)
	c.Block(x, top+picture.Height-8, 2, 2, canvas.Navy)
	c.Block(x-2, top+picture.Height-5, 1, 1, canvas.Navy)
	picture.Draw(c, x+5, top+2)
}
